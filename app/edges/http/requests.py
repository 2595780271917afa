"""What every edge reads from a request: the runtime, the sender, an id in the path and the body.
A large body is parsed and validated in a thread."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import Path, Request

from app.accounts.auth import authenticate
from app.core.caller import Caller
from app.core.errors import Invalid, Unavailable
from app.core.fairness import in_thread
from app.core.inputs import MAX_ID, load_json
from app.runtime import Runtime

PathId = Annotated[int, Path(ge=-MAX_ID, le=MAX_ID)]
Result = TypeVar("Result")

INLINE_BYTES = 4096  # up to this size, a thread would cost more than the work
NOT_AN_OBJECT = "Send a JSON object, with the header `Content-Type: application/json`."


def runtime_of(request: Request) -> Runtime:
    runtime: Runtime = request.state.runtime
    return runtime


def address_of(request: Request) -> str | None:
    """The client's address. Behind a trusted proxy, the one that the proxy forwarded."""
    return request.client.host if request.client else None


async def caller_of(request: Request, resource: str | None = None) -> Caller:
    credential = request.headers.get("authorization")
    caller = await authenticate(runtime_of(request), credential, address_of(request), resource)
    return caller.in_zone(request.headers.get("reverie-timezone"))


async def with_body(request: Request, work: Callable[[bytes], Result]) -> Result:
    body = await request.body()
    return work(body) if len(body) <= INLINE_BYTES else await in_thread(work, body)


async def while_connected(request: Request, work: Coroutine[Any, Any, Result]) -> Result:
    """Cancels the work if the client hangs up. The body must have been read."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, gone = asyncio.create_task(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Unavailable("The client hung up.")
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


def json_object(request: Request, body: bytes, **options: Any) -> dict[str, Any]:
    # A web page can send the other content types without the browser's asking us first.
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if not (media_type.startswith("application/") and media_type.endswith(("/json", "+json"))):
        raise Invalid(NOT_AN_OBJECT)
    try:
        data = load_json(body, request.state.runtime.settings, **options)
    except ValueError as error:
        raise Invalid(f"The body is not valid JSON: {error}.") from None
    if not isinstance(data, dict):
        raise Invalid(NOT_AN_OBJECT)
    return data
