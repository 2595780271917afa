"""What the dashboard and the consent page share: templates, security headers, form checks, and a
wallet's button with the site that it signs for."""

import hmac
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request

from app.accounts.auth import authenticate
from app.accounts.grants.clients import is_loopback
from app.accounts.wallets.attached import Attachment, Wallet, attach_wallet
from app.accounts.wallets.sign_in import WalletSignIn, wallet_caller
from app.core.caller import Caller
from app.core.errors import Forbidden, Invalid, Unauthenticated
from app.core.inputs import parse
from app.edges.http.origins import canonical, issuer
from app.edges.http.requests import address_of, runtime_of

WALLET_SCRIPT = Path(__file__).with_name("wallet.js").read_text(encoding="utf-8")


def templates_in(folder: Path) -> Environment:
    return Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def page_headers(allowed: str) -> dict[str, str]:
    """A page is never in a frame, and loads only what these CSP directives allow."""
    policy = f"default-src 'none'; {allowed}; base-uri 'none'; frame-ancestors 'none'"
    return {
        "Content-Security-Policy": policy,
        "X-Frame-Options": "DENY",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-store",
    }


def passes_csrf(request: Request, expected: str, submitted: str) -> bool:
    from_here = request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
    return from_here and hmac.compare_digest(expected.encode(), submitted.encode())


async def caller_from_key(request: Request, key: str | None) -> Caller:
    if not key:
        raise Invalid("Paste your API key to continue.", field="api_key")
    try:
        return await authenticate(runtime_of(request), f"Bearer {key}", address_of(request))
    except Unauthenticated as error:
        raise Unauthenticated(str(error), field="api_key") from None


def signing_origin(request: Request) -> str:
    """The site that a challenge names. A stranger must never be able to choose it, or a page of
    theirs could pass our challenge off as its own."""
    settings = request.state.runtime.settings
    own = urlsplit(issuer(request))
    origin = f"{own.scheme}://{own.netloc}"
    if not settings.public_url and not is_loopback(origin):
        raise Forbidden("Wallets work at this address once the operator sets REVERIE_PUBLIC_URL.")
    page = canonical(request.headers.get("origin", "null"))
    if page in ("null", origin):
        return origin
    if page == "*" or page not in map(canonical, settings.allowed_origins):
        raise Forbidden(f"Wallets sign in at {origin}, or at a site in REVERIE_ALLOWED_ORIGINS.")
    return page


async def caller_from_form(request: Request, form: Mapping[str, str], sign_up: bool) -> Caller:
    extras = {name: form[name] for name in ("name", "invite") if form.get(name)}
    asked = parse(WalletSignIn, {**_proof(form), **extras, "sign_up": sign_up})
    rt, origin = request.state.runtime, signing_origin(request)
    return await wallet_caller(rt, asked, origin, address_of(request))


async def attach_from_form(request: Request, caller: Caller, form: Mapping[str, str]) -> Wallet:
    rt, asked = request.state.runtime, parse(Attachment, _proof(form))
    try:
        return await attach_wallet(rt, caller, asked, signing_origin(request), address_of(request))
    except Unauthenticated as error:
        # The visitor is still signed in, and would be sent to sign in with no word of why.
        raise Invalid(str(error)) from None


def _proof(form: Mapping[str, str]) -> dict[str, str]:
    proof = {name: form.get(name, "") for name in ("wallet", "message", "signature")}
    # A browser posts every line break as CRLF.
    return proof | {"message": proof["message"].replace("\r\n", "\n")}
