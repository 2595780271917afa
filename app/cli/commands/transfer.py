from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from app.cli import output
from app.cli.api.credentials import signed_in
from app.cli.options import AsJson, Url, as_fields

cli = typer.Typer()
snapshots = typer.Typer(help="List, take, download and restore snapshots.", no_args_is_help=True)
cli.add_typer(snapshots, name="snapshots")

Target = Annotated[
    Path | None, Option("--output", "-o", help="The file to write. Default: standard output.")
]
OneUser = Annotated[str | None, Option("--user", "--related-user", help="One end user.")]
SnapshotId = Annotated[int, Argument(metavar="ID", help="As `snapshots list` shows it.")]
_BY_SUFFIX = {".md": "markdown", ".csv": "csv"}


@cli.command()
def export(
    context: typer.Context,
    target: Target = None,
    format: Annotated[
        str | None,
        Option(
            "--format",
            "-f",
            help="json (lossless), markdown, csv, clude, or text to paste: chatgpt, claude, "
            "gemini. Default: by the file's ending, or json.",
        ),
    ] = None,
    namespace: Annotated[str | None, Option(help="This path and those below it.")] = None,
    related_user: OneUser = None,
    types: Annotated[list[str] | None, Option("--type", help="A type. Repeatable.")] = None,
    tags: Annotated[list[str] | None, Option("--tag", "-t", help="A tag. Repeatable.")] = None,
    source: Annotated[str | None, Option(help="From this source.")] = None,
    since: Annotated[str | None, Option(help="What happened from this time on.")] = None,
    until: Annotated[str | None, Option(help="What happened up to this time.")] = None,
    current_only: Annotated[bool, Option("--current-only", help="None superseded.")] = False,
    max_chars: Annotated[int | None, Option(help="The size of text to paste.")] = None,
    url: Url = None,
) -> None:
    """Export memories."""
    from app.cli.api import files

    by_suffix = _BY_SUFFIX.get(target.suffix.lower() if target else "")
    query = as_fields(context, "target") | {"format": format or by_suffix}
    files.download(signed_in(url), "/export", query, target)


@snapshots.command("list")
def list_snapshots(url: Url = None, as_json: AsJson = False) -> None:
    """Show the restore points, newest first."""
    found = signed_in(url).get("/snapshots")
    none = "No snapshots yet. One is taken after each day with a change."
    output.show(as_json, found, "\n".join(map(_describe, found["snapshots"])) or none)


@snapshots.command()
def take(url: Url = None) -> None:
    """Take one now."""
    output.say(_describe(signed_in(url).post("/snapshots", {})))


@snapshots.command()
def download(
    snapshot: SnapshotId, target: Target = None, user: OneUser = None, url: Url = None
) -> None:
    """Export the memories as they were."""
    from app.cli.api import files

    route = f"/snapshots/{snapshot}/download"
    files.download(signed_in(url), route, {"related_user": user}, target)


@snapshots.command()
def restore(snapshot: SnapshotId, url: Url = None) -> None:
    """Undo later edits, forgets and additions. This can itself be undone."""
    done = signed_in(url).post(f"/snapshots/{snapshot}/restore", {})
    counts = "Reverted {reverted:,} edited, brought back {restored:,} and forgot {forgotten:,}."
    output.say(counts.format(**done))
    # An older server sends neither of these two.
    if reopened := done.get("reopened"):
        output.say(f"Contradictions that are open again: {reopened:,}.")
    if lost := done.get("unrecoverable"):
        output.warn(f"{lost:,} of the snapshot's memories cannot come back: erased or expired.")
    if done["conflicts"]:
        output.warn(f"Left as they are, since they would repeat another: {done['conflicts']}")
    output.say(f"To undo: {output.program()} snapshots restore {done['undo_snapshot_id']}")


def _describe(snapshot: dict[str, Any]) -> str:
    when = snapshot["created_at"][:16].replace("T", " ")
    return f"{snapshot['id']}  {when} UTC  {snapshot['memories']:,} memories  {snapshot['trigger']}"
