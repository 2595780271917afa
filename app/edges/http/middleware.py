"""Middleware that every request passes: its id, log line and metrics, who sent it, which pages may
read the reply, whether there is room for it, and a last catch for failures."""

import logging
import re
import secrets
import time
from collections.abc import Sequence
from functools import partial

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.core.logs import describe, request_id
from app.core.metrics import REQUEST_SECONDS, REQUESTS
from app.edges.http.admission import Admission, Shares
from app.edges.http.origins import browser_origins
from app.edges.http.problems import problem
from app.settings import Settings

log = logging.getLogger(__name__)

# OAuth's discovery and token endpoints give a page nothing that it did not already hold.
_FOR_ANY_PAGE = ("/.well-known/", "/register", "/token", "/revoke")
request_log = logging.getLogger("app.requests")

_USABLE_ID = re.compile(r"[A-Za-z0-9-]{1,64}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
_PROBES = ("/v1/health", "/v1/live", "/metrics", "/reverie.kb.v1.KnowledgeBrain/Health")


def add_guards(
    app: Starlette, settings: Settings, shares: Shares, mcp_paths: Sequence[str]
) -> None:
    """The last one added is the first that a request meets."""
    app.add_middleware(Admission, settings=settings, shares=shares)
    app.add_middleware(CatchFailures)
    app.add_middleware(ShareWithPages, settings=settings, mcp_paths=mcp_paths)
    if proxies := [str(network) for network in settings.trusted_proxies]:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=proxies)


class ShareWithPages:
    """CORS, never with cookies, and never for the service's own pages."""

    def __init__(self, app: ASGIApp, settings: Settings, mcp_paths: Sequence[str]) -> None:
        cors = partial(
            CORSMiddleware,
            app,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=["WWW-Authenticate", "Retry-After", "Content-Disposition"],
            allow_private_network=True,
            max_age=3600,
        )
        origins = browser_origins(settings)
        pattern = "|".join(re.escape(origin).replace(r":\*", r":\d+") for origin in origins)
        self.app, self.api_paths = app, ("/v1/", "/api/", "/mem0/", *mcp_paths)
        self.any_page = cors(allow_origins=["*"])
        self.known_pages = self.any_page if "*" in origins else cors(allow_origin_regex=pattern)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path.startswith(self.api_paths):
            return await self.known_pages(scope, receive, send)
        if path.startswith(_FOR_ANY_PAGE):
            return await self.any_page(scope, receive, send)
        return await self.app(scope, receive, send)


class CatchFailures:
    """Starlette's own catch would log the exception's message, which may quote a memory."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started = False

        async def watched(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self.app(scope, receive, watched)
        except ClientDisconnect:
            pass
        except Exception as error:
            log.error("A request failed: %s", describe(error))
            # A reply that has begun is left unfinished, so that the client sees it was cut.
            if not started:
                detail = "Something failed on the server. Its log has the cause."
                await problem(500, "internal", detail)(scope, receive, send)
        return None


class Observe:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        identity = name_request(Headers(scope=scope).get("x-request-id", ""))
        began = time.perf_counter()

        async def observed(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-request-id", identity.encode())]
                _record(scope, message["status"], time.perf_counter() - began)
            await send(message)

        return await self.app(scope, receive, observed)


def name_request(given: str) -> str:
    """Sets the id that its log lines carry, and returns it."""
    identity = given if _USABLE_ID.fullmatch(given) else secrets.token_hex(8)
    request_id.set(identity)
    return identity


def _record(scope: Scope, status: int, seconds: float) -> None:
    # The route's pattern, never the path: a path can hold an end user's name.
    method = scope["method"] if scope["method"] in _METHODS else "OTHER"
    record_request(method, _pattern(scope), status, seconds)


def record_request(method: str, route: str, status: int, seconds: float) -> None:
    REQUESTS.labels(method, route, status).inc()
    REQUEST_SECONDS.labels(method, route).observe(seconds)
    if route not in _PROBES or status >= 400:
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1e3, 1)}
        request_log.info("request", extra={"fields": fields})


def _pattern(scope: Scope) -> str:
    if "route" not in scope:
        # Plain Starlette routes leave only their endpoint. With no parameters, the path is theirs.
        return scope["path"] if "endpoint" in scope and not scope["path_params"] else "unmatched"
    pattern: str = scope["route"].path_format
    # A route inside an included router does not know its prefix.
    unprefixed = scope["path"].startswith("/v1/") and not pattern.startswith("/v1/")
    return f"/v1{pattern}" if unprefixed else pattern
