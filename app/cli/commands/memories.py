"""Storing, finding and forgetting. The server checks every value, so its rules are stated once."""

import json
import sys
import textwrap
from datetime import tzinfo
from typing import Annotated, Any

import typer
from typer import Argument, Option

from app.cli import output
from app.cli.api.client import Client, Refused
from app.cli.api.credentials import signed_in
from app.cli.local_time import day
from app.cli.options import AsJson, Url, as_fields
from app.core.errors import Invalid
from app.core.text.citations import origin_of
from app.core.text.inert import inert
from app.core.zones import find_zone

cli = typer.Typer()

TYPES = "episodic, semantic, procedural, self_model or introspective"

Namespace = Annotated[str | None, Option(help="A path such as acme/notes.")]
User = Annotated[str | None, Option("--user", "--related-user", help="The end user concerned.")]
Source = Annotated[str | None, Option(help="Where it came from.")]
Speaker = Annotated[str | None, Option(help="Who said it.")]
Session = Annotated[str | None, Option(help="The conversation it belongs to.")]
Tier = Annotated[str | None, Option(help="How long it is kept: L1 72 hours, L2 90 days, L3 ever.")]
Types = Annotated[list[str] | None, Option("--type", help=f"{TYPES}. May be repeated.")]
Scope = Annotated[str | None, Option(help="self, descendants (default) or inherited.")]
Since = Annotated[str | None, Option(help="Only what happened from this time on.")]
Until = Annotated[str | None, Option(help="Only what happened up to this time.")]
Limit = Annotated[int | None, Option("--limit", "-n", help="The most to show.")]
CurrentOnly = Annotated[bool, Option("--current-only", help="Leave out what was superseded.")]
Metadata = Annotated[
    str | None,
    Option(metavar="JSON", help="""A filter on metadata, such as '{"genre": "jazz"}'."""),
]
Tags = Annotated[list[str] | None, Option("--tag", "-t", help="A tag. May be repeated.")]


@cli.command()
def remember(
    context: typer.Context,
    text: Annotated[list[str], Argument(help="What to remember, or - to read standard input.")],
    type: Annotated[str | None, Option("--type", help=f"One of {TYPES}.")] = None,
    tags: Tags = None,
    summary: Annotated[str | None, Option(help="A short form. Default: derived.")] = None,
    importance: Annotated[float | None, Option(help="From 0 to 1. Default: inferred.")] = None,
    namespace: Namespace = None,
    related_user: User = None,
    source: Source = None,
    source_id: Annotated[str | None, Option(help="Its id at the source.")] = None,
    speaker: Speaker = None,
    session: Session = None,
    occurred_at: Annotated[str | None, Option(help="When it happened, in ISO 8601.")] = None,
    tier: Tier = None,
    key: Annotated[str | None, Option(help="A slot: its latest value replaces the rest.")] = None,
    supersedes: Annotated[int | None, Option(metavar="ID", help="The memory it replaces.")] = None,
    metadata: Annotated[str | None, Option(help="A JSON object to keep with it.")] = None,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """Store a memory."""
    client, fields = signed_in(url), as_fields(context, "text")
    fields["content"] = _read_stdin() if text == ["-"] else " ".join(text)
    if metadata is not None:
        fields["metadata"] = _parse_metadata(metadata)
    memory = client.post("/memories", fields)
    verb = "Already remembered" if memory.get("deduplicated") else "Remembered"
    merged = [name for name in memory.get("merged", []) if name != "last_accessed"]
    added = f" Updated its {', '.join(merged)}." * bool(merged)
    output.show(as_json, memory, f"{verb} as #{memory['id']}.{added}")
    if memory.get("degraded"):
        output.warn("The embedder is unavailable. Keywords find this memory until it is back.")


@cli.command()
def recall(
    context: typer.Context,
    query: Annotated[
        list[str] | None, Argument(help="A question. Default: what is most important and recent.")
    ] = None,
    limit: Limit = None,
    types: Types = None,
    tags: Tags = None,
    namespace: Namespace = None,
    scope: Scope = None,
    related_user: User = None,
    source: Source = None,
    speaker: Speaker = None,
    session: Session = None,
    tier: Tier = None,
    since: Since = None,
    until: Until = None,
    as_of: Annotated[str | None, Option(help="What held true at this time.")] = None,
    current_only: CurrentOnly = False,
    min_importance: Annotated[float | None, Option(help="From 0 to 1.")] = None,
    metadata: Metadata = None,
    min_relevance: Annotated[float | None, Option(help="From 0 to 1.")] = None,
    timezone: Annotated[str | None, Option(help="For dates. Default: this machine's.")] = None,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """Find the memories that best answer a question."""
    request = as_fields(context) | {"query": " ".join(query) if query else None}
    found = signed_in(url).post("/recall", request)
    zone = find_zone(timezone) if timezone else None
    described = "\n\n".join(_describe(memory, zone) for memory in found["memories"])
    output.show(as_json, found, described or "Nothing found.")
    if found.get("degraded"):
        output.warn("The embedder is unavailable, so this search used keywords only.")


@cli.command("list")
def list_memories(
    context: typer.Context,
    limit: Limit = None,
    order: Annotated[
        str | None, Option(help="created_at (default), occurred_at, importance or last_accessed.")
    ] = None,
    cursor: Annotated[str | None, Option(help="Go on from where a listing ended.")] = None,
    forgotten: Annotated[bool, Option("--forgotten", help="What can be restored.")] = False,
    types: Types = None,
    tags: Tags = None,
    namespace: Namespace = None,
    scope: Scope = None,
    related_user: User = None,
    source: Source = None,
    speaker: Speaker = None,
    session: Session = None,
    tier: Tier = None,
    since: Since = None,
    until: Until = None,
    current_only: CurrentOnly = False,
    metadata: Metadata = None,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """List memories, newest first."""
    page = signed_in(url).get("/memories", as_fields(context))
    output.show(as_json, page, "\n\n".join(map(_describe, page["memories"])) or "Nothing found.")
    if page["next_cursor"] and not as_json:
        shown = f"{len(page['memories'])} of {page['total']:,}"
        output.warn(f"\n{shown}. For the next, add --cursor {page['next_cursor']}")


def _read_stdin() -> str:
    raw = sys.stdin.buffer.read()
    try:
        return raw.decode(json.detect_encoding(raw)).rstrip("\r\n")
    except UnicodeDecodeError as error:
        raise Invalid(
            f"Standard input is not UTF-8 or UTF-16 text (byte {error.start}). Save it as UTF-8."
        ) from error


def _parse_metadata(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Invalid(f"must be a JSON object ({error})", field="--metadata") from error


def _describe(memory: dict[str, Any], zone: tzinfo | None = None) -> str:
    facts = [
        f"#{memory['id']}",
        day(memory["occurred_at"], zone),
        memory["type"],
        memory.get("namespace"),
        memory.get("speaker"),
        origin_of(memory, heading=False),
        memory["tags"] and f"[{', '.join(memory['tags'])}]",
        memory.get("relevance") and f"relevance {memory['relevance']:.2f}",
        memory.get("superseded_by") and f"superseded by #{memory['superseded_by']}",
    ]
    heading = "  ".join(filter(None, facts)).replace("\n", " ")
    return f"{heading}\n{textwrap.indent(inert(memory['content']), '  ')}"


@cli.command()
def forget(
    ids: Annotated[list[int], Argument(help="As `list` and `recall` show them, without the #.")],
    erase: Annotated[bool, Option("--erase", help="Erase now, for good.")] = False,
    undo: Annotated[bool, Option("--undo", help="Restore what was forgotten.")] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Erase without asking.")] = False,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """Hide memories. They can be restored for 30 days, and are then erased."""
    if erase and undo:
        raise typer.BadParameter("give --erase or --undo, not both")
    client = signed_in(url)
    if erase and not yes and output.can_ask():
        listed = ", ".join(f"#{memory_id}" for memory_id in ids)
        typer.confirm(f"Erase {listed} for good?", abort=True, err=True)
    act = _erase if erase else _restore if undo else _forget
    results = []
    for memory_id in dict.fromkeys(ids):
        try:
            reply, report = act(client, memory_id)
        except Refused as refusal:
            results.append({"id": memory_id, "error": str(refusal)})
            output.warn(f"Error: #{memory_id}: {refusal}")
        else:
            results.append({"id": memory_id, **reply})
            if not as_json:
                output.say(report)
    if as_json:
        output.say_json({"results": results})
    if any("error" in result for result in results):
        raise typer.Exit(1)


def _forget(client: Client, memory_id: int) -> tuple[dict[str, Any], str]:
    reply = client.post(f"/memories/{memory_id}/forget", {})
    return reply, (
        f"Forgot {_with_derived(memory_id, reply['forgotten'])}. Until "
        f"{day(reply['restorable_until'])}, `reverie forget --undo {memory_id}` restores it."
    )


def _erase(client: Client, memory_id: int) -> tuple[dict[str, Any], str]:
    reply = client.delete(f"/memories/{memory_id}")
    return reply, f"Erased {_with_derived(memory_id, reply['deleted'])}."


def _restore(client: Client, memory_id: int) -> tuple[dict[str, Any], str]:
    return client.post(f"/memories/{memory_id}/restore", {}), f"Restored #{memory_id}."


def _with_derived(memory_id: int, count: int) -> str:
    return f"#{memory_id}" + (f" and {count - 1} derived from it" if count > 1 else "")
