"""The dashboard's session cookie, and the CSRF token that follows from it.

A visitor who has not signed in gets a token that stands for nothing, so that the sign-in form is
checked like any other. Signing in replaces it.
"""

import hmac
from typing import Any
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from app.accounts.auth import SESSION_LIFETIME
from app.core.errors import Forbidden
from app.edges.http.pages import passes_csrf

NAME = "reverie_session"


class Forged(Forbidden):
    """What such a form holds is never shown, or another site could fill in ours."""


def root(request: Request) -> str:
    """The dashboard's path as a browser sees it. A proxy may serve it under a prefix."""
    return f"{urlsplit(request.state.runtime.settings.base_url).path}/ui"


def read(request: Request) -> str:
    return request.cookies.get(NAME, "")


def write(request: Request, response: Response, token: str) -> None:
    response.set_cookie(NAME, token, int(SESSION_LIFETIME.total_seconds()), **_attributes(request))


def clear(request: Request, response: Response) -> None:
    response.delete_cookie(NAME, **_attributes(request))


def csrf_token(token: str) -> str:
    return hmac.new(token.encode(), b"csrf", "sha256").hexdigest()


def check_csrf(request: Request, submitted: str) -> None:
    token = read(request)
    if not (token and passes_csrf(request, csrf_token(token), submitted)):
        raise Forged(
            "This form is out of date or came from another site, or cookies are blocked. "
            "Reload the page and try again."
        )


def _attributes(request: Request) -> dict[str, Any]:
    public = urlsplit(request.state.runtime.settings.base_url)
    schemes = [request.scope["scheme"], request.headers.get("x-forwarded-proto")]
    if public.netloc == request.headers.get("host"):
        schemes.append(public.scheme)
    # Lax, so that a link to a memory from a chat arrives signed in. No GET changes anything.
    return {
        "path": root(request),
        "httponly": True,
        "samesite": "lax",
        "secure": "https" in schemes,
    }
