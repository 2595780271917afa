"""Clude's wallet sign-in."""

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from app.api.deps import address_of
from app.errors import Invalid, ReverieError
from app.inputs import parse
from app.settings import Settings
from app.wallets.sign_in import WalletSignIn, sign_in_by_clude


def routes(settings: Settings) -> list[Route]:
    return [Route("/api/wallet-auth/verify", _verify, methods=["POST"])]


async def _verify(request: Request) -> JSONResponse:
    try:
        asked = await _read(request)
        made = await sign_in_by_clude(request.state.runtime, asked, address_of(request))
    except ReverieError as error:
        status = 400 if isinstance(error, Invalid) else error.status
        headers = {"Retry-After": str(error.retry_after)} if error.retry_after else {}
        return JSONResponse({"error": str(error)}, status, headers)
    return JSONResponse(
        {
            "api_key": made.api_key,
            "agent_id": str(made.tenant_id),
            "wallet": asked.wallet,
            "created": made.created,
        }
    )


async def _read(request: Request) -> WalletSignIn:
    try:
        body = await request.json()
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Invalid("Send a JSON object with `wallet`, `message` and `signature`.")
    known = body.keys() & WalletSignIn.model_fields.keys()
    return parse(WalletSignIn, {name: body[name] for name in known})
