"""Middleware that every request passes: a cap on its body, and a last catch for failures."""

import logging

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.problems import problem
from app.logs import describe
from app.settings import Settings

log = logging.getLogger(__name__)

UPLOAD_PATHS = ("/v1/imports",)


class LimitBody:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self.settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        is_upload = scope["path"] in UPLOAD_PATHS
        limit = self.settings.max_upload_bytes if is_upload else self.settings.max_body_bytes
        refusal = f"The body is over the limit of {limit:,} bytes ({limit / 2**20:g} MB)."
        if int(Headers(scope=scope).get("content-length", 0)) > limit:
            return await problem(413, "too_large", refusal)(scope, receive, send)
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                # FastAPI would turn any other exception here into a vague 400.
                raise HTTPException(413, refusal)
            return message

        return await self.app(scope, counted, send)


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
