import textwrap
import time
from typing import Annotated, Any
from urllib.parse import urlencode

import typer

from app.cli import output
from app.cli.api.client import Client
from app.cli.api.credentials import signed_in
from app.cli.options import AsJson, Url
from app.core.errors import SetupError

POLL_SECONDS = 0.5
PATIENCE_SECONDS = 15
_COUNTS = ("read", "written", "linked", "dropped", "waiting", "tokens")

cli = typer.Typer()


@cli.command()
def dream(
    preview: Annotated[
        bool, typer.Option("--preview", help="Show what it would write, and write nothing.")
    ] = False,
    namespace: Annotated[str | None, typer.Option(help="Only this namespace and below.")] = None,
    user: Annotated[
        str | None, typer.Option("--user", "--related-user", help="Only this end user's memories.")
    ] = None,
    undo: Annotated[
        int | None, typer.Option(metavar="ID", min=1, help="Undo this dream instead.")
    ] = None,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """Consolidate what is new, and show what was written."""
    if undo and (preview or namespace is not None or user is not None):
        raise typer.BadParameter("--undo takes no --preview, --namespace or --user")
    client = signed_in(url)
    if undo:
        result = client.post(f"/dreams/{undo}/undo", {})
        text = f"Undid dream {undo}: " + ", ".join(f"{n} {what}" for what, n in result.items())
    else:
        request = {"preview": preview, "namespace": namespace, "related_user": user}
        result = _wait_for(client, client.post("/dreams", request)["id"], user)
        text = _describe(result)
    output.show(as_json, result, text)
    if result.get("status") == "failed":
        raise SetupError(result["error"])


def _wait_for(client: Client, dream_id: int, user: str | None) -> dict[str, Any]:
    path = f"/dreams/{dream_id}" + (f"?{urlencode({'related_user': user})}" if user else "")
    warn_at: float | None = time.monotonic() + PATIENCE_SECONDS
    while not (found := client.get(path))["finished_at"]:
        if warn_at and time.monotonic() > warn_at:
            hint = "" if found["started_at"] else " Is a worker running?"
            output.warn(f"Still waiting for dream {dream_id}; Ctrl-C leaves it to run.{hint}")
            warn_at = None
        time.sleep(POLL_SECONDS)
    return found


def _describe(found: dict[str, Any]) -> str:
    lines = [f"Dream {found['id']}" + (" (a preview: nothing was written)" * found["preview"])]
    for phase in found["phases"]:
        counts = ", ".join(f"{phase[name]} {name}" for name in _COUNTS if phase[name])
        status = phase["status"].replace("_", " ")
        lines.append(f"  {phase['phase']:<15}{status:<15}{counts}".rstrip())
    if found.get("why_nothing"):
        lines += ["", found["why_nothing"]]
    for note in found["notes"]:
        name = f"#{note['memory_id']} " if note["memory_id"] else ""
        sources = ", ".join(f"#{source}" for source in note["derived_from"])
        lines += [
            "",
            f"{name}{note['type']}, from {sources}",
            textwrap.indent(note["content"], "  "),
        ]
    if found["next_after"]:
        lines += ["", f"These are the first {len(found['notes'])} notes."]
    return "\n".join(lines)
