"""What a route can ask for: the runtime, the caller, an id from the path."""

from typing import Annotated

from fastapi import Depends, Path, Request
from fastapi.security import HTTPBearer

from app.access import Caller
from app.errors import Invalid
from app.inputs import MAX_ID
from app.runtime import Runtime
from app.tenants.auth import authenticate


async def _runtime(request: Request) -> Runtime:
    runtime: Runtime = request.state.runtime
    return runtime


def address_of(request: Request) -> str | None:
    """The client's address. Behind a trusted proxy, the one that the proxy forwarded."""
    return request.client.host if request.client else None


class _Bearer(HTTPBearer):
    """Subclassed, so that one dependency both documents the key and checks it."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        credential = request.headers.get("authorization")
        caller = await authenticate(request.state.runtime, credential, address_of(request))
        # A filter put in the URL by mistake must not be ignored: it may guard a user's privacy.
        if request.scope["query_string"] and not request.scope["route"].dependant.query_params:
            name = next(iter(request.query_params), "")[:80]
            raise Invalid("this route takes no parameters in the URL", field=name)
        return caller


Rt = Annotated[Runtime, Depends(_runtime)]
Who = Annotated[Caller, Depends(_Bearer(scheme_name="ApiKey"))]
PathId = Annotated[int, Path(ge=-MAX_ID, le=MAX_ID)]
