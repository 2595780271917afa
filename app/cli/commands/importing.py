import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from app.cli import output
from app.cli.api.client import Client
from app.cli.api.credentials import signed_in
from app.cli.options import AsJson, Url
from app.core.errors import Invalid, SetupError

if TYPE_CHECKING:
    from app.cli.api.files import Upload

cli = typer.Typer()
_DATED_BY = {
    "front matter": "their front matter",
    "name": "their file's name",
    "row": "their row",
    "file time": "their file's time",
    "import": "this import, since their file gives no time",
}


@cli.command("import")
def import_(
    path: Annotated[str | None, Argument(help="A file, a zip, a folder or a web address.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Preview, and store nothing.")] = False,
    namespace: Annotated[str | None, Option(help="Put it all under this path.")] = None,
    user: Annotated[str | None, Option("--user", "--related-user", help="Its end user.")] = None,
    me: Annotated[str | None, Option(metavar="NAME", help="Which speaker you are.")] = None,
    watch: Annotated[bool, Option("--watch", help="Keep importing it as it changes.")] = False,
    prune: Annotated[bool, Option("--prune", help="Forget what deleted files held.")] = False,
    include_erased: Annotated[
        bool, Option("--include-erased", help="Bring back what you erased or forgot.")
    ] = False,
    source: Annotated[
        str | None, Option(help="What later imports know it by. Default: its full path.")
    ] = None,
    claude_code: Annotated[
        bool, Option("--claude-code", help="Import Claude Code's past sessions.")
    ] = False,
    columns: Annotated[
        list[str] | None, Option("--column", help="FIELD=COLUMN, such as content=Note. Repeatable.")
    ] = None,
    date_order: Annotated[str | None, Option(help="dmy or mdy, for 01/02/2026.")] = None,
    timezone: Annotated[str | None, Option(help="Of its times. Default: this machine's.")] = None,
    encoding: Annotated[str | None, Option(help="Such as cp1251. Default: detected.")] = None,
    keep_secrets: Annotated[bool, Option("--keep-secrets", help="Mask no credentials.")] = False,
    undo: Annotated[int | None, Option(metavar="ID", help="Erase what an import added.")] = None,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """Import documents, notes, chat logs, or an export of ChatGPT, Claude, Gemini and others."""
    from app.cli.importing import web
    from app.cli.importing.claude_code import past_sessions

    if (path is not None) + (undo is not None) + claude_code != 1 or (undo is not None and dry_run):
        raise Invalid("Name a file to import, or give only --claude-code, or --undo and an id.")
    is_address = bool(path and path.lower().startswith(("http://", "https://")))
    if watch and (dry_run or is_address or path is None):
        raise Invalid("needs a file or a folder, and no --dry-run", field="--watch")
    client = signed_in(url)
    if undo is not None:
        _undo(client, undo, as_json)
        return
    options = {
        "namespace": namespace,
        "related_user": user,
        "me": me,
        "source": source,
        "date_order": date_order,
        "timezone": timezone,
        "encoding": encoding,
        "columns": json.dumps(_mapping(columns or [])),
        "dry_run": str(dry_run),
        "include_erased": str(True) if include_erased else None,
        "mask_secrets": str(not keep_secrets),
    }
    send = partial(_send, client, options, as_json)
    if path is None:
        for place, upload in past_sessions(keep_secrets):
            output.warn(place := "/".join(filter(None, [namespace, place])))
            _send(client, options | {"namespace": place}, as_json, upload, False)
    elif is_address:
        with web.downloaded(path) as upload:
            send(upload, prune)
    else:
        _import_local(send, Path(path), prune, watch)


def _import_local(
    send: Callable[["Upload", bool], None], path: Path, prune: bool, watch: bool
) -> None:
    from app.cli.importing import local

    sent, left_out = local.listing(path)
    for what, count in left_out.items():
        if count:
            output.warn(f"Left out {what}: {count:,}.")
    with local.opened(path, sent) as upload:
        send(upload, prune)
    if watch:
        output.warn(f"Watching {path}. Press Ctrl-C to stop.")
    while watch:
        now = local.next_change(path, sent)
        try:
            if changed := local.to_send(sent, now, prune):
                with local.opened(path, changed) as upload:
                    send(upload, prune and changed == now)
        except _Failed as error:
            output.warn(str(error))
        except SetupError as error:  # It did not arrive, so it is sent again.
            output.warn(str(error))
            continue
        sent = now


class _Failed(SetupError):
    """The server read the upload, and could not import it."""


def _send(
    client: Client, options: dict[str, str | None], as_json: bool, upload: "Upload", prune: bool
) -> None:
    from app.cli.api import files

    record = files.upload(client, upload, options | {"prune": str(prune)})
    output.warn(f"Uploaded as import {record['id']}. It carries on if you stop this command.")
    record = files.follow(client, record)
    if as_json:
        output.say_json(record)
    elif record["imported"] or record["skipped"] or not record["error"]:
        output.say("\n".join(_report(record)))
    if record["error"]:
        raise _Failed(record["error"])


def _undo(client: Client, import_id: int, as_json: bool) -> None:
    erased = client.post(f"/imports/{import_id}/undo", {})
    output.show(as_json, erased, f"Erased {erased['deleted']:,}.")
    if (rest := client.get(f"/imports/{import_id}")["imported"] - erased["deleted"]) > 0:
        output.warn(f"The other {rest:,} were gone already, or stay for a later import or store.")


def _mapping(pairs: list[str]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise Invalid("must be FIELD=COLUMN, such as content=Note", field="--column")
    return dict(pair.split("=", 1) for pair in pairs)


def _report(record: dict[str, Any]) -> list[str]:
    verb = "Would import" if record["dry_run"] else "Imported"
    counts = "{imported:,} ({format}); {duplicates:,} already there; {skipped:,} skipped."
    lines = [f"{verb} {counts.format(**record)}"]
    for reason, count in record["reasons"].items():
        places = [skip["position"] for skip in record["skips"] if skip["reason"] == reason]
        lines.append(
            f"  {count:,} skipped: {reason}" + (f" (first: {places[0]})" if places else "")
        )
    if any("erased or forgotten" in reason for reason in record["reasons"]):
        lines.append("To bring back what was erased or forgotten, add --include-erased.")
    if record["superseded"]:
        lines.append(f"Passages that changed, and are superseded: {record['superseded']:,}.")
    if record["removed"]:
        lines.append(f"Passages of deleted files, to be forgotten: {record['removed']:,}.")
    lines += [f"Memories dated by {_DATED_BY[by]}: {n:,}." for by, n in record["dated_by"].items()]
    if encoding := record["encoding"]:
        lines.append(f"Read as {encoding}. If the text looks wrong, name another with --encoding.")
    if record["masked"]:
        lines.append(f"Credentials masked: {record['masked']:,}.")
    lines += [f"  > {' '.join(memory['content'].split())[:100]}" for memory in record["preview"]]
    if record["imported"] and not record["dry_run"]:
        lines.append(f"To undo: {output.program()} import --undo {record['id']}")
    return lines
