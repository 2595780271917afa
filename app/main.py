"""Puts the edges together as one ASGI application."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from fastapi import FastAPI

from app.api.guards import CatchFailures, LimitBody
from app.api.rest import create_rest_app
from app.clock import Clock, system_clock
from app.mcp.server import memory_endpoint
from app.providers.embedder import Embedder
from app.runtime import open_runtime
from app.settings import Settings


def create_app(
    settings: Settings, embedder: Embedder | None, clock: Clock = system_clock
) -> FastAPI:
    endpoints = [memory_endpoint(settings)]

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Any]]:
        async with AsyncExitStack() as stack:
            runtime = await stack.enter_async_context(open_runtime(settings, embedder, clock))
            for endpoint in endpoints:
                await stack.enter_async_context(endpoint.manager.run())
            yield {"runtime": runtime}

    app = create_rest_app(lifespan)
    app.router.routes += [route for endpoint in endpoints for route in endpoint.routes]
    app.add_middleware(LimitBody, settings=settings)
    app.add_middleware(CatchFailures)
    return app
