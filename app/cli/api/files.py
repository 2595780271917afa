"""Moving files to and from a server, with progress on a terminal."""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any

import httpx
from rich.console import Console
from rich.progress import Progress

from app.cli import output
from app.cli.api.client import Client, without_none
from app.core.errors import SetupError

POLL_SECONDS = 0.3


@dataclass
class Upload:
    name: str
    file: IO[bytes]
    options: dict[str, str | None]  # what is known of it, unless the user says otherwise


def upload(client: Client, given: Upload, options: dict[str, str | None]) -> dict[str, Any]:
    client.get("/imports?limit=1")  # Finds a wrong address or key before gigabytes are sent.
    with _bars() as bars:
        size = given.file.seek(0, os.SEEK_END)
        given.file.seek(0)
        counted = bars.wrap_file(given.file, size, description="Uploading")  # type: ignore[arg-type]
        form = without_none(given.options) | without_none(options)
        files = {"file": (given.name, counted)}
        with client.stream("POST", "/v1/imports", {}, files=files, data=form) as reply:
            if not reply.is_success:
                raise client.refusal(reply)
            started: dict[str, Any] = json.loads(reply.read())
    return started


def follow(client: Client, record: dict[str, Any]) -> dict[str, Any]:
    """The import, once it has ended."""
    with _bars() as bars:
        task = bars.add_task("Waiting for a worker", total=1)
        while not record["finished_at"]:
            time.sleep(POLL_SECONDS)
            record = client.get(f"/imports/{record['id']}")
            if record["status"] == "running":
                stage = "Importing" if record["format"] else "Checking the file"
                bars.update(task, description=stage, completed=record["progress"])
    return record


def download(client: Client, route: str, query: dict[str, Any], target: Path | None) -> None:
    """To standard output if there is no target. A file is replaced only by a whole download."""
    with client.stream("GET", f"/v1{route}", {}, params=without_none(query)) as reply:
        # A wrong address may answer 200 with a web page, which must not replace a good export.
        if not reply.is_success or "content-disposition" not in reply.headers:
            raise client.refusal(reply)
        if target is None and sys.stdout.isatty():
            for line in reply.iter_lines():
                output.say(line)
        elif target is None:
            sys.stdout.buffer.writelines(reply.iter_bytes())
        else:
            _save(reply, target)


def _save(reply: httpx.Response, target: Path) -> None:
    try:
        with _replacing(target) as file, _bars() as bars:
            task = bars.add_task("Downloading", total=None)
            for data in reply.iter_bytes():
                file.write(data)
                bars.update(task, description=f"Downloading, {file.tell() / 1e6:.1f} MB")
    except OSError as error:
        raise SetupError(f"Cannot write {target}: {error.strerror}.") from error
    output.warn(f"Saved {target} ({target.stat().st_size:,} bytes).")


@contextmanager
def _replacing(target: Path) -> Iterator[IO[bytes]]:
    if target.exists() and not target.is_file():
        raise SetupError(f"{target} is not a file. Name one, or leave it out to print the export.")
    with NamedTemporaryFile(dir=target.parent, prefix=".reverie-", delete=False) as partial:
        try:
            yield partial
            partial.close()
            os.replace(partial.name, target)
        finally:
            Path(partial.name).unlink(missing_ok=True)


def _bars() -> Progress:
    return Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
