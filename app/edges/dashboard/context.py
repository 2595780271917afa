"""One request to the dashboard: who made it, what it sent, and how to answer."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, get_origin
from urllib.parse import parse_qsl, urlencode

from fastapi import Depends, Request
from starlette.responses import HTMLResponse, RedirectResponse

from app.accounts.auth import Session, resume_session
from app.core.caller import Caller
from app.core.inputs import MAX_ITEMS, Model, check_limit, parse
from app.core.text.clean import clean
from app.edges.dashboard import cookie
from app.edges.dashboard.rendering import STATIC_VERSION, TEMPLATES
from app.edges.http.admission import SMALL_BODY_BYTES, UPLOAD_PATHS
from app.edges.http.requests import runtime_of, with_body
from app.runtime import Runtime
from app.settings import Settings


@dataclass
class PageContext:
    request: Request
    token: str
    form: dict[str, str] = field(default_factory=dict)
    session: Session | None = None

    @property
    def rt(self) -> Runtime:
        return runtime_of(self.request)

    @property
    def caller(self) -> Caller:
        assert self.session
        return self.session.caller

    @property
    def query(self) -> dict[str, str]:
        """Without blanks: a browser sends every field of a form, filled in or not."""
        return {name: clean(v) for name, v in self.request.query_params.items() if v.strip()}

    @property
    def path(self) -> str:
        return str(self.request.scope["path"]).removeprefix("/ui")

    @property
    def prefix(self) -> str:
        return cookie.root(self.request).removesuffix("/ui")

    def asks(self, model: type[Model], **fixed: Any) -> Model:
        """A feature's request, from those of its fields that are in the address."""
        fields = model.model_fields
        given: dict[str, Any] = {
            name: [value] if get_origin(fields[name].annotation) is list else value
            for name, value in self.query.items()
            if name in fields
        }
        return parse(model, given | fixed)

    def filled(self, *names: str) -> dict[str, str]:
        return {name: value for name in names if (value := self.form.get(name, "").strip())}

    def limit(self, wanted: int) -> int:
        return min(wanted, self.rt.settings.max_limit)

    def url(self, path: str = "", /, **query: object) -> str:
        """The chosen end user stays chosen from page to page."""
        query = {"related_user": self.query.get("related_user")} | query
        encoded = urlencode({name: value for name, value in query.items() if value})
        return f"{cookie.root(self.request)}{path}{'?' if encoded else ''}{encoded}"

    def again(self, **changes: object) -> str:
        """This page's address, with some parameters changed."""
        return self.url(self.path, **self.query | {"done": None} | changes)

    def static(self, name: str) -> str:
        return self.url(f"/static/{name}", v=STATIC_VERSION, related_user=None)

    def page(self, template: str, status: int = 200, **values: object) -> HTMLResponse:
        html = TEMPLATES.get_template(f"{template}.html").render(
            ctx=self,
            url=self.url,
            query=self.query,
            caller=self.session and self.caller,
            writes=bool(self.session and self.caller.can("write")),
            csrf=cookie.csrf_token(self.token),
            **values,
        )
        return HTMLResponse(html, status)

    def go(self, path: str = "", **query: object) -> RedirectResponse:
        return RedirectResponse(self.url(path, **query), 303)


async def _anyone(request: Request) -> PageContext:
    ctx = request.state.ctx = PageContext(request, cookie.read(request))
    return await _with_form(ctx)


async def _signed_in(request: Request) -> PageContext:
    ctx = request.state.ctx = PageContext(request, cookie.read(request))
    session = await resume_session(ctx.rt, ctx.token)
    caller = session.caller.in_zone(request.cookies.get("reverie_timezone"))  # set by page.js
    ctx.session = replace(session, caller=caller)
    return await _with_form(ctx)


async def _with_form(ctx: PageContext) -> PageContext:
    """Every page comes through here, so no change can miss the CSRF check."""
    request = ctx.request
    if request.method == "POST":
        # An upload sends the token as a header, so that its body can be streamed.
        if (submitted := request.headers.get("x-csrf-token")) is None:
            is_form = request.headers.get("content-type", "").startswith("application/x-www-form")
            if is_form and request.scope["path"] not in UPLOAD_PATHS:
                ctx.form = await with_body(request, partial(_fields, ctx.rt.settings))
            submitted = ctx.form.get("csrf", "")
        cookie.check_csrf(request, submitted)
    return ctx


def _fields(settings: Settings, body: bytes) -> dict[str, str]:
    # A browser sends up to 12 bytes for a character.
    limit = 12 * (settings.max_content_chars + settings.max_summary_chars) + SMALL_BODY_BYTES
    check_limit("form", len(body), limit, "bytes")
    check_limit("form", body.count(b"&"), MAX_ITEMS, "fields")
    fields = parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
    return {name: clean(value).replace("\r\n", "\n") for name, value in fields}


Anyone = Annotated[PageContext, Depends(_anyone)]
SignedIn = Annotated[PageContext, Depends(_signed_in)]
