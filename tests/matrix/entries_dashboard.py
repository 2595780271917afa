import re
from dataclasses import dataclass

from tests.edges.dashboard.visitor import Visitor
from tests.matrix.entry import OK, PLACE, Reply, Route, public


@dataclass
class Page(Route):
    """Signs in with the key, asks, and signs out. `arguments` is the form."""

    def call(self, api, ids):
        method, path = self.name.format(**ids).split()
        with Visitor(api.url) as visitor:
            entrance = visitor.sign_in(api.key)
            if entrance.is_error:
                # The sign-in page says 400 where the API says 401, and 422 to an empty field.
                return Reply({400: 401, 422: 401}.get(entrance.status_code, 403), entrance.text)
            csrf = visitor.csrf()
            form = {name: value.format(**ids) for name, value in (self.arguments or {}).items()}
            options = {"data": form | {"csrf": csrf}} if method == "POST" else {}
            if self.upload:
                options = {"files": {"file": self.upload}, "headers": {"X-CSRF-Token": csrf}}
            response = visitor.request(method, path, **options)
            visitor.submit("/ui/sign-out")
        assert response.headers.get("location") != "/ui/sign-in"
        status = response.status_code if response.is_error else OK
        return Reply(
            status, re.sub(r'name="once" value="\w+"', "", response.text.replace(csrf, ""))
        )


FACT_BUTTONS = ("pin", "unpin", "dismiss", "undismiss", "confirm", "keep")
SETTLEMENT = {"earlier": "{open}", "later": "{shut}", "keep": "both"}

ENTRIES = [
    *public("GET /", "GET /ui/static/{name}", "GET /ui/{rest}", "GET /ui/sign-in"),
    *public("POST /ui/sign-in", "POST /ui/sign-up", "POST /ui/sign-out"),
    Page("GET /ui", "read"),
    Page("GET /ui?query=walrus", "read"),
    Page("GET /ui?forgotten=1", "read"),
    Page("GET /ui/connect", "read"),
    Page("GET /ui/profile?related_user=ida", "read"),
    Page("GET /ui/facts?related_user=ida", "read"),
    *(Page(f"POST /ui/facts/{{fact}}/{action}", "write") for action in FACT_BUTTONS),
    Page("POST /ui/facts/{fact}/correct", "write", {"text": "I live in Faro"}),
    Page("GET /ui/sources", "read"),
    Page("GET /ui/sources/{imported_source}", "read"),
    Page("GET /ui/passages?session=any", "read"),
    Page("GET /ui/people", "read"),
    Page("GET /ui/people?namespaces=1", "read"),
    Page("GET /ui/people/erase?related_user=ida", "write"),
    Page("POST /ui/people/erase?namespace=private", "write", {"confirm": "erase"}),
    Page("GET /ui/new?supersedes={memory}", "write"),
    Page("POST /ui/new", "write", {"content": "A walrus", **PLACE}, confined=403),
    Page("GET /ui/memories/{memory}", "read"),
    Page("GET /ui/memories/{memory}/edit", "write"),
    Page("POST /ui/memories/{source}/edit", "write", {"content": "A seal", "version": "1"}),
    Page("POST /ui/memories/{memory}/forget", "write"),
    Page("POST /ui/memories/{forgotten}/restore", "write"),
    Page("POST /ui/memories/{replaced}/reinstate", "write"),
    Page("POST /ui/memories/{memory}/delete", "write"),
    Page("GET /ui/recall?query=walrus", "read"),
    Page("GET /ui/brain", "read"),
    Page("GET /ui/entities", "read"),
    Page("GET /ui/entities/{entity}", "read"),
    Page("GET /ui/decay", "read"),
    Page("GET /ui/dreams", "read"),
    Page("POST /ui/dreams?namespace=private&related_user=ida", "write"),
    Page("GET /ui/dreams/{dream}", "read"),
    Page("POST /ui/dreams/{dream}/undo", "write"),
    Page("POST /ui/contradictions", "write", SETTLEMENT),
    Page("POST /ui/schedule", "admin", {"paused": "1"}, confined=403),
    Page("GET /ui/packs", "read"),
    Page("POST /ui/imports", "write", upload=b"A walrus came in with a file."),
    Page("POST /ui/imports/{import}/undo", "write"),
    Page("GET /ui/export", "read"),
    Page("POST /ui/snapshots", "write", confined=403),
    Page("GET /ui/snapshots/{snapshot}/download", "read", confined=403),
    Page("POST /ui/snapshots/{snapshot}/restore", "write", confined=403),
    Page("GET /ui/settings", "read"),
    Page("POST /ui/keys", "admin", {"name": "wider", "scopes": "read", **PLACE}, confined=403),
    Page("POST /ui/keys/{key}/revoke", "admin"),
    Page("POST /ui/apps/{app}/revoke", "admin"),
    Page("GET /ui/audit", "admin", confined=403),
    Page("POST /ui/delete-everything", "admin", {"confirm": "delete everything"}, confined=403),
]
