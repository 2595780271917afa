"""A dialect's REST route. As a tool does, it takes one set of arguments, read loosely."""

import json
import math
from collections.abc import Awaitable, Callable, Iterable
from typing import Annotated, Any

from fastapi.routing import APIRoute
from pydantic import BaseModel, Field
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from app.core.caller import Caller
from app.core.errors import Invalid
from app.core.inputs import MAX_ID, Number
from app.edges.http.requests import caller_of, json_object, with_body
from app.edges.mcp.tool import Json, parse_loosely
from app.runtime import Runtime

Reply = Awaitable[Json | list[Json] | Response]
Offset = Annotated[int, Field(ge=0, le=MAX_ID, description="How many to skip."), Number]
# A blank one is passed on to be refused.
_NEVER_EVERYONE = ("related_user", "user_id", "agent_id", "app_id", "run_id")


class DialectRoute(APIRoute):
    # These routes are in no OpenAPI spec, so the compatibility check reads their arguments here.
    arguments: type[BaseModel] | None = None


def keyed(
    method: str, path: str, model: type[BaseModel], run: Callable[[Runtime, Caller, Any], Reply]
) -> DialectRoute:
    async def serve(rt: Runtime, request: Request) -> Json | list[Json] | Response:
        caller = await caller_of(request)
        return await run(rt, caller, await arguments(request, model))

    route = keyless(method, path, serve)
    route.arguments = model
    return route


def keyless(method: str, path: str, serve: Callable[[Runtime, Request], Reply]) -> DialectRoute:
    async def endpoint(request: Request) -> Response:
        reply = await serve(request.state.runtime, request)
        if isinstance(reply, Response):
            return reply
        return Response(to_json(reply), media_type="application/json")

    return DialectRoute(path, endpoint, methods=[method], include_in_schema=False)


async def arguments(request: Request, model: type[BaseModel]) -> Any:
    def read(body: bytes) -> Any:
        finite = {"parse_float": _finite, "parse_constant": _finite}
        given = json_object(request, body, **finite) if body else {}
        settings = request.state.runtime.settings
        return parse_loosely(model, _query(request) | given | request.path_params, settings)

    return await with_body(request, read)


def as_document(records: Iterable[Json]) -> bytes:
    """A document to import. One call for all of it would stop every other thread meanwhile."""
    return b'{"memories": [%b]}' % ",\n".join(json.dumps(record) for record in records).encode()


def capped(rt: Runtime, *limits: int) -> int:
    """These products' clients expect a large limit to be lowered, not refused."""
    return min(rt.settings.max_limit, *limits)


def _query(request: Request) -> Json:
    given: dict[str, list[str]] = {}
    for name, value in request.query_params.multi_items():
        if value or name in _NEVER_EVERYONE:
            given.setdefault(name, []).append(value)
    return {name: values if len(values) > 1 else values[0] for name, values in given.items()}


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise Invalid("JSON has no NaN or Infinity.")
    return number
