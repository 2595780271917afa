"""What Reverie takes to be true: the profile, its facts, and correcting them."""

from typing import Annotated, Any

import typer

from app.cli import output
from app.cli.api.credentials import signed_in
from app.cli.local_time import day
from app.cli.options import AsJson, Url

cli = typer.Typer()
facts = typer.Typer(no_args_is_help=True, help="List and correct the facts found in memories.")
cli.add_typer(facts, name="facts")

FactId = Annotated[int, typer.Argument(min=1, help="As `reverie facts list` shows it.")]
Namespace = Annotated[str | None, typer.Option(help="Only this namespace and below.")]
User = Annotated[str | None, typer.Option("--user", "--related-user", help="Only this end user.")]
AsOf = Annotated[str | None, typer.Option(help="What held true at this date.")]
Remove = Annotated[bool, typer.Option("--remove", help="Take it back.")]
STATUS = {
    "reading": "Some memories have yet to be read. If this lasts, check that a worker is running.",
    "unavailable": "The worker cannot load the models that find facts. Its log has the cause.",
    "off": "This server does not look for facts, because REVERIE_FIND_FACTS is off.",
}


@cli.command()
def profile(
    namespace: Namespace = None,
    user: User = None,
    as_of: AsOf = None,
    tokens: Annotated[int, typer.Option(min=1, help="The most that it may take.")] = 800,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """Show what an agent is told when a conversation starts."""
    query = {"namespace": namespace, "related_user": user, "as_of": as_of, "token_budget": tokens}
    client = signed_in(url)
    found = client.get("/profile", query)
    output.show(as_json, found, found["text"] or "Nothing is known yet.")
    if not as_json:
        _explain(client.get("/facts", {"namespace": namespace, "related_user": user, "limit": 1}))


@facts.command("list")
def list_facts(
    namespace: Namespace = None,
    user: User = None,
    as_of: AsOf = None,
    current: Annotated[bool, typer.Option("--current", help="Leave out ended ones.")] = False,
    unsure: Annotated[
        bool, typer.Option("--unsure", help="Only those that may have ended.")
    ] = False,
    dismissed: Annotated[bool, typer.Option("--dismissed", help="Only dismissed ones.")] = False,
    limit: Annotated[int, typer.Option(min=1, help="The most to show.")] = 50,
    cursor: Annotated[int | None, typer.Option(min=1, help="Start below this id.")] = None,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """List facts, the most recently found first."""
    query = {"namespace": namespace, "related_user": user, "as_of": as_of, "current_only": current}
    paging = {"unsure": unsure, "dismissed": dismissed, "limit": limit, "cursor": cursor}
    page = signed_in(url).get("/facts", query | paging)
    lines = [_line(fact) for fact in page["facts"]] or ["No facts."]
    lines += [f"For more, add --cursor {page['next_cursor']}."] if page["next_cursor"] else []
    output.show(as_json, page, "\n".join(lines))
    _explain(page)


@facts.command()
def dismiss(id: FactId, remove: Remove = False, url: Url = None, as_json: AsJson = False) -> None:
    """Say that this is no fact. Its memory stays."""
    _decide(id, "dismiss", url, as_json, remove)


@facts.command()
def pin(id: FactId, remove: Remove = False, url: Url = None, as_json: AsJson = False) -> None:
    """Put a fact first in the profile, where no model can end it."""
    _decide(id, "pin", url, as_json, remove)


@facts.command()
def confirm(id: FactId, url: Url = None, as_json: AsJson = False) -> None:
    """Say that a fact which may have ended has ended."""
    _decide(id, "confirm", url, as_json)


@facts.command()
def undo(id: FactId, url: Url = None, as_json: AsJson = False) -> None:
    """Say that a fact which was taken to have ended still holds."""
    _decide(id, "undo", url, as_json)


def _decide(fact_id: int, what: str, url: str | None, as_json: bool, remove: bool = False) -> None:
    client, path = signed_in(url), f"/facts/{fact_id}/{what}"
    fact = client.delete(path) if remove else client.post(path, {})
    output.show(as_json, fact, _line(fact))


def _line(fact: dict[str, Any]) -> str:
    notes = [day(fact["valid_from"]), *(name for name in ("pinned", "dismissed") if fact[name])]
    if fact["valid_until"]:
        notes.append(f"ended {day(fact['valid_until'])}")
    elif fact["maybe_superseded_by"]:
        notes.append(f"may be ended by {fact['maybe_superseded_by']}")
    return (
        f"{fact['id']:>5}  {fact['topic']:<9}{output.one_line(fact['text'])}  ({', '.join(notes)})"
    )


def _explain(page: dict[str, Any]) -> None:
    """Why facts may be missing."""
    if page["status"] in STATUS:
        output.warn(STATUS[page["status"]])
