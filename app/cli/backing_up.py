"""`reverie backup` and `restore`. Neither migrates first: they must work on any schema."""

import asyncio
from contextlib import suppress
from pathlib import Path

from app.backups.archive import Manifest
from app.backups.create import NothingToBackUp, backup_name, create_backup
from app.backups.restore import restore_backup
from app.cli import output
from app.cli.host import safety_backup, servers
from app.clock import system_clock
from app.errors import SetupError
from app.settings import Settings


def back_up(settings: Settings, target: Path | None, as_json: bool) -> None:
    if not settings.database_url and not (settings.data_dir.expanduser() / "postgres").exists():
        raise SetupError(f"{settings.data_dir} holds no database. Name one with --data-dir.")
    now = system_clock()
    path = target or settings.backup_dir or Path()
    if path.is_dir() or not path.suffix:
        path /= backup_name(now, "manual")
    with servers(settings) as running:
        manifest = asyncio.run(create_backup(str(running.database_url), path, now))
    assert manifest
    _report("Backed up {} to {}", manifest, path, as_json)


def restore(settings: Settings, path: Path, replace: bool, as_json: bool) -> None:
    if not path.is_file():
        raise SetupError(f"There is no file at {path}.")
    with servers(settings) as running:
        if replace:
            with suppress(NothingToBackUp):
                saved = safety_backup(running, "before-restore")
                output.warn(f"Saved what the database held to {saved}")
        manifest = asyncio.run(restore_backup(str(running.database_url), path, replace))
    _report("Restored {} from {}", manifest, path, as_json)


def _report(template: str, manifest: Manifest, path: Path, as_json: bool) -> None:
    counts = {name: manifest.rows(name) for name in ("tenants", "memories")}
    if as_json:
        output.say_json({"path": str(path.resolve()), **counts})
    else:
        what = f"{counts['memories']:,} memories of {counts['tenants']:,} tenants"
        output.say(template.format(what, path))
