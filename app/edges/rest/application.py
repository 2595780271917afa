from typing import Any

from fastapi import FastAPI
from starlette.types import Lifespan

from app import __version__
from app.core.discovery import modules_in
from app.edges.http.problems import MEDIA_TYPE, Problem, handle_errors
from app.edges.rest import manual
from app.edges.rest.metrics import metrics

_PROBLEM = {"content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}


def create_rest_app(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    app = FastAPI(
        title="Reverie",
        version=__version__,
        summary="Long-term memory for AI agents",
        lifespan=lifespan,
        # The interactive pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    handle_errors(app)
    failures: dict[int | str, dict[str, Any]] = {
        "default": {"description": "A problem document (RFC 9457).", **_PROBLEM}
    }
    modules = modules_in("app.edges.rest.routes")
    if lifespan:  # it will serve, and routes are tried in turn; the published spec keeps its order
        modules.sort(key=lambda module: not module.__name__.endswith((".memories", ".recall")))
    for module in modules:
        app.include_router(module.router, prefix="/v1", responses=failures)
    app.add_route("/metrics", metrics, include_in_schema=False)
    app.router.routes += manual.ROUTES
    return app
