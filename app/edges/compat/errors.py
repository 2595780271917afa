"""Rewrites each problem document on a dialect's paths as that dialect's clients read errors. It
stands outside the guards, so that their refusals are rewritten too."""

import json
from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.core.text.clean import clean
from app.edges.http.problems import MEDIA_TYPE
from app.edges.mcp.tool import Json
from app.settings import Settings

_DIALECTS = ("/api/", "/memex/", "/kb/", "/mem0/")
_JSON_RPC = ("/api/mcp", "/memex/mcp", "/kb/mcp", "/kb")
_SIGN_UPS = ("/register", "/verify")  # limited by address, not by key
UNAUTHENTICATED, REFUSED = -32001, -32000


class TranslateErrors:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self.settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removesuffix("/")
        if scope["type"] != "http" or not f"{path}/".startswith(_DIALECTS):
            return await self.app(scope, receive, send)
        headers: Headers | None = None

        async def translated(message: Message) -> None:
            nonlocal headers
            if headers is not None:
                response = self._translate(scope, path, json.loads(message["body"]), headers)
                return await response(scope, receive, send)
            sent = Headers(raw=list(message.get("headers", [])))
            if sent.get("content-type") != MEDIA_TYPE:
                return await send(message)
            headers = sent
            return None

        return await self.app(scope, receive, translated)

    def _translate(self, scope: Scope, path: str, problem: Json, headers: Headers) -> JSONResponse:
        status, detail = problem["status"], problem["detail"]
        body: Json = {"error": detail}
        if path in _JSON_RPC:
            code = UNAUTHENTICATED if status == HTTPStatus.UNAUTHORIZED else REFUSED
            body = {"jsonrpc": "2.0", "id": None, "error": {"code": code, "message": detail}}
        elif path.startswith("/mem0/"):
            if "route" not in scope and status == HTTPStatus.NOT_FOUND:
                # Its clients would report a 404 as a memory that is missing.
                status = HTTPStatus.BAD_REQUEST
                detail = f"Reverie does not support {scope['method']} {clean(scope['path'])[:200]}."
            body = {"detail": detail, "error": detail}
        elif status == HTTPStatus.TOO_MANY_REQUESTS and not path.endswith(_SIGN_UPS):
            body |= {"limit": self.settings.rate_limit, "window": "1m"}
        kept = {name: value for name, value in headers.items() if not name.startswith("content-")}
        invalid = status == HTTPStatus.UNPROCESSABLE_ENTITY
        return JSONResponse(body, HTTPStatus.BAD_REQUEST if invalid else status, kept)
