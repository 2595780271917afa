"""The dashboard's routes, at `/ui`, and what they share: security headers, and failures shown as
pages. Each module in `pages` has a `router`."""

import re
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import cache, partial
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.responses import RedirectResponse
from starlette.routing import BaseRoute, Route

from app.core.caller import Caller
from app.core.discovery import modules_in
from app.core.errors import Invalid, NotFound, ReverieError, Unauthenticated
from app.edges.dashboard import cookie
from app.edges.dashboard.context import PageContext
from app.edges.dashboard.rendering import STATIC
from app.edges.dashboard.visitors import Anyone, Repeated, SignedIn
from app.edges.http.form_problems import FormProblems
from app.edges.http.pages import page_headers
from app.edges.http.problems import render
from app.edges.http.requests import PathId
from app.runtime import Runtime

Action = Callable[[Runtime, Caller, int], Awaitable[object]]

NO_SUCH_PAGE = "There is no such page."
GONE = "It may have been forgotten or deleted, or it lies beyond this key’s reach."
_HEADERS = page_headers(
    "script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'"
)


class _PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            response = None
            try:
                response = await _answer(request, handle)
            finally:
                if submission := _context(request).submission:
                    await submission.finish(response)
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return guarded


class PageRouter(APIRouter):
    def __init__(self) -> None:
        super().__init__(prefix="/ui", route_class=_PageRoute, include_in_schema=False)

    def button(self, path: str, act: Action, then: str, **query: object) -> None:
        """Runs a feature's operation on the `{id}` in the path, and goes to the page `then`."""

        @self.post(path)
        async def pressed(ctx: SignedIn, id: PathId) -> Response:
            await act(ctx.rt, ctx.caller, id)
            return ctx.go(then.format(id=id), **query)


def back(ctx: PageContext, otherwise: str, **changes: object) -> Response:
    """To the page that the form was on, with its filters."""
    if _go_to_origin(ctx):
        return RedirectResponse(ctx.again(**changes), 303)
    return ctx.go(otherwise, **changes)


def _go_to_origin(ctx: PageContext) -> bool:
    path, _, query = ctx.form.get("from", "none").partition("?")
    if is_known := _page_at(path) is not None:
        ctx.visit(path, dict(parse_qsl(query)))
    return is_known


def _page_at(path: str) -> Callable[[PageContext], Awaitable[Response]] | None:
    for route in _pages():
        if "GET" in (route.methods or ()) and (found := route.path_regex.match(f"/ui{path}")):
            ids = found.groupdict()
            if all(re.fullmatch("[0-9]{1,15}", value) for value in ids.values()):
                return partial(route.endpoint, **{name: int(n) for name, n in ids.items()})
    return None


def _context(request: Request) -> PageContext:
    return getattr(request.state, "ctx", None) or PageContext(request, cookie.read(request))


async def _answer(request: Request, handle: Callable[[Request], Awaitable[Response]]) -> Response:
    try:
        return await handle(request)
    except Repeated as repeated:
        return repeated.reply
    except RequestValidationError:
        return await _failure(_context(request), NotFound(NO_SUCH_PAGE))
    except ReverieError as error:
        return await _failure(_context(request), error)


async def _failure(ctx: PageContext, error: ReverieError) -> Response:
    """A refused form comes back on its own page, as it was typed."""
    is_form = ctx.request.method == "POST"
    if "x-csrf-token" in ctx.request.headers:  # a script asked
        return render(Invalid(" ".join(FormProblems(error).rest())) if error.field else error)
    if isinstance(error, Unauthenticated):
        return ctx.go("/sign-in", next=None if is_form else ctx.here())
    ctx.problem = NotFound(GONE) if isinstance(error, NotFound) and ctx.session else error
    if is_form and ctx.session and not isinstance(error, cookie.Forged):
        has_a_page = _go_to_origin(ctx) or error.status != 403
        if has_a_page and (draw := _page_at(ctx.path)):
            with suppress(ReverieError):
                return await draw(ctx)
    return ctx.page("problem")


_router = PageRouter()


@_router.get("/static/{name}")
async def static_file(name: str) -> Response:
    if name not in STATIC:
        raise NotFound(NO_SUCH_PAGE)
    body, media_type = STATIC[name]
    return Response(body, 200, {"Cache-Control": "max-age=31536000, immutable"}, media_type)


@_router.get("/{rest:path}")
async def anything_else(ctx: Anyone, rest: str) -> Response:
    if rest:
        raise NotFound(NO_SUCH_PAGE)
    return ctx.go()


@cache
def _pages() -> list[APIRoute]:
    modules = modules_in("app.edges.dashboard.pages")
    return [route for module in modules for route in module.router.routes]


def dashboard_routes() -> list[BaseRoute]:
    return [*_pages(), *_router.routes, Route("/", lambda request: PageContext(request, "").go())]
