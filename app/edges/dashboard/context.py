"""One request to the dashboard: who made it, what it sent, and how to answer."""

from dataclasses import dataclass, field
from typing import Any, get_origin
from urllib.parse import urlencode

from fastapi import Request
from starlette.responses import HTMLResponse, RedirectResponse

from app.accounts.auth import Session
from app.core.caller import Caller
from app.core.errors import Invalid, ReverieError, Unauthenticated
from app.core.inputs import Model, parse
from app.core.text.clean import clean
from app.edges.dashboard import cookie
from app.edges.dashboard.rendering import STATIC_VERSION, TEMPLATES
from app.edges.http.form_problems import FormProblems
from app.edges.http.repeats import Submission, new_once
from app.edges.http.requests import runtime_of
from app.memories.filters import Filters
from app.runtime import Runtime

# Whose memories are shown. These two stay chosen from page to page.
WHOSE = ("related_user", "namespace")
FILTERS = tuple(name for name in Filters.model_fields if name not in WHOSE)
# These concern the whole account, so they never stand under one person's name.
_ACCOUNT_SECTIONS = {
    *("people", "packs", "imports", "export", "snapshots", "connect", "settings", "audit"),
    *("keys", "apps", "wallets", "delete-everything", "sign-in", "sign-up", "sign-out", "static"),
}


@dataclass
class PageContext:
    request: Request
    token: str
    form: dict[str, str] = field(default_factory=dict)
    session: Session | None = None
    submission: Submission | None = None
    problem: ReverieError | None = None  # shown by the page that is drawn next
    has_end_users: bool = False

    def __post_init__(self) -> None:
        path = str(self.request.scope["path"]).removeprefix("/ui")
        self.visit(path, dict(self.request.query_params))

    def visit(self, path: str, query: dict[str, str]) -> None:
        self.path = path
        # Without blanks: a browser sends every field of a form, filled in or not.
        self.typed = {name: clean(value) for name, value in query.items() if value.strip()}
        self.query = dict(self.typed)  # without what `reads` has refused

    @property
    def rt(self) -> Runtime:
        return runtime_of(self.request)

    @property
    def caller(self) -> Caller:
        assert self.session
        return self.session.caller

    @property
    def prefix(self) -> str:
        return cookie.root(self.request).removesuffix("/ui")

    @property
    def whose(self) -> dict[str, str]:
        return {name: self.query[name] for name in WHOSE if name in self.query}

    @property
    def filters(self) -> dict[str, str]:
        return {name: self.query[name] for name in FILTERS if name in self.query}

    @property
    def is_account_page(self) -> bool:
        return _section(self.path) in _ACCOUNT_SECTIONS

    def belongs_to(self, related_user: str | None, namespace: str | None) -> None:
        """A page about one thing must not stand under someone else's name."""
        if self.query.get("related_user", related_user) != related_user:
            del self.query["related_user"]
            self.query |= {"related_user": related_user} if related_user else {}
        chosen = self.query.get("namespace")
        if chosen and not f"{namespace or ''}/".startswith(f"{chosen}/"):
            del self.query["namespace"]
        self.has_end_users = False

    def asks(self, model: type[Model], **fixed: Any) -> Model:
        """A feature's request, from those of its fields that are in the address."""
        fields = model.model_fields
        given: dict[str, Any] = {
            name: [value] if get_origin(fields[name].annotation) is list else value
            for name, value in self.query.items()
            if name in fields
        }
        return parse(model, given | fixed)

    def reads(self, model: type[Model], **fixed: Any) -> Model:
        """`asks`, for a page that only shows: it leaves out a wrong filter, and says so."""
        try:
            return self.asks(model, **fixed)
        except Invalid as error:
            wrong = {path.partition("[")[0] for path in error.reasons} & set(self.query)
            if not wrong:
                raise
            self.problem = error
            self.query = {name: value for name, value in self.query.items() if name not in wrong}
            return self.reads(model, **fixed)

    def filled(self, *names: str) -> dict[str, str]:
        return {name: value for name in names if (value := self.form.get(name, "").strip())}

    def limit(self, wanted: int) -> int:
        return min(wanted, self.rt.settings.max_limit)

    def url(self, path: str = "", /, **query: object) -> str:
        if _section(path) not in _ACCOUNT_SECTIONS and not self.is_account_page:
            query = self.whose | query
        encoded = urlencode({name: value for name, value in query.items() if value})
        return f"{cookie.root(self.request)}{path}{'?' if encoded else ''}{encoded}"

    def filtered(self, path: str = "", /, **changes: object) -> str:
        """Another view of the same memories."""
        return self.url(path, **self.filters | changes)

    def again(self, **changes: object) -> str:
        """This page's address, with some parameters changed."""
        return self.url(self.path, **self.query | {"done": None} | changes)

    def here(self) -> str:
        """`again`, below the dashboard's own path."""
        return self.again().removeprefix(cookie.root(self.request))

    def static(self, name: str) -> str:
        return self.url(f"/static/{name}", v=STATIC_VERSION)

    def page(self, template: str, **values: object) -> HTMLResponse:
        html = TEMPLATES.get_template(f"{template}.html").render(
            ctx=self,
            url=self.url,
            query=self.query,
            caller=self.session and self.caller,
            writes=bool(self.session and self.caller.can("write")),
            csrf=cookie.csrf_token(self.token),
            once=new_once(),
            here=self.here(),
            problems=FormProblems(self.problem),
            **values,
        )
        if not (problem := self.problem):
            return HTMLResponse(html)
        # Never a 401, which would need a challenge.
        status = 400 if isinstance(problem, Unauthenticated) else problem.status
        return HTMLResponse(html, status, problem.headers)

    def go(self, path: str = "", **query: object) -> RedirectResponse:
        return RedirectResponse(self.url(path, **query), 303)


def _section(path: str) -> str:
    return path.lstrip("/").partition("/")[0]
