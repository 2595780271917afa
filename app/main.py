"""Puts the edges together as one ASGI application."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from fastapi import FastAPI

from app.core.clock import Clock, system_clock
from app.core.discovery import modules_in
from app.edges.compat.errors import TranslateErrors
from app.edges.dashboard.routing import dashboard_routes
from app.edges.http.admission import Shares
from app.edges.http.middleware import Observe, add_guards
from app.edges.mcp.chatgpt import chatgpt_endpoint
from app.edges.mcp.endpoint import McpEndpoint
from app.edges.mcp.instructions import INSTRUCTIONS
from app.edges.oauth.server import oauth_routes
from app.edges.rest.application import create_rest_app
from app.ops.startup import open_runtime
from app.providers.embedder import Embedder
from app.settings import Settings


def create_app(
    settings: Settings, embedder: Embedder | None, clock: Clock = system_clock
) -> FastAPI:
    tools = [tool for module in modules_in("app.edges.mcp.tools") for tool in module.TOOLS]
    endpoints = [McpEndpoint(settings, ["/mcp"], tools, INSTRUCTIONS), chatgpt_endpoint(settings)]
    endpoints += _from_dialects("endpoints", settings)
    resources = {path: endpoint.scopes for endpoint in endpoints for path in endpoint.paths}
    shares = Shares(settings)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Any]]:
        async with AsyncExitStack() as stack:
            opening = open_runtime(settings, embedder, clock, settings.statement_timeout)
            runtime = await stack.enter_async_context(opening)
            for endpoint in endpoints:
                await stack.enter_async_context(endpoint.manager.run())
            if settings.grpc_port is not None:
                # Imported late, because its libraries are optional.
                from app.edges.grpc.server import serving

                listening = serving(runtime, shares, settings.grpc_port)
                settings.grpc_port = await stack.enter_async_context(listening)
            yield {"runtime": runtime}

    app = create_rest_app(lifespan)
    app.router.routes += [route for endpoint in endpoints for route in endpoint.routes]
    app.router.routes += [*oauth_routes(resources), *_from_dialects("routes", settings)]
    app.router.routes += dashboard_routes()
    add_guards(app, settings, shares, mcp_paths=list(resources))
    app.add_middleware(TranslateErrors, settings=settings)
    app.add_middleware(Observe)
    return app


def _from_dialects(export: str, settings: Settings) -> list[Any]:
    makers = [getattr(module, export, None) for module in modules_in("app.edges.compat")]
    # In a package, the name may be that of a submodule.
    return [item for make in makers if callable(make) for item in make(settings)]
