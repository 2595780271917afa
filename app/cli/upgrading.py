"""Migrating at the start of a command, and telling the person who waits how far it has come."""

import asyncio
import shlex
import time
import zlib
from collections.abc import Callable
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncConnection

from app.cli import output
from app.core.clock import system_clock
from app.core.db.migrate import current_revision, revisions_after, schema_transaction, upgrade
from app.core.errors import SetupError
from app.ops.backups.create import UNFINISHED, backup_name, create_backup, safety_folder
from app.settings import Settings

REPORT_EVERY_SECONDS = 3
# A server's or a worker's pool gives no name. A worker always has a connection open, but a server
# without one closes its last after five idle minutes, and is then missed.
_OTHERS = """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
             AND backend_type = 'client backend' AND application_name = ''"""


class _Progress:
    def __init__(self) -> None:
        self.began = time.monotonic()
        self.doing: Callable[[], str] = lambda: "Waiting for the database"

    @property
    def seconds(self) -> str:
        return f"{time.monotonic() - self.began:,.0f} s"

    async def keep_reporting(self) -> None:
        while True:
            await asyncio.sleep(REPORT_EVERY_SECONDS)
            output.warn(f"{self.doing()} ({self.seconds})")


async def upgrade_database(running: Settings, is_built_in: bool) -> None:
    """All of it happens under the migration's lock, so a second process only waits."""
    progress = _Progress()
    reporter = asyncio.create_task(progress.keep_reporting())
    try:
        async with schema_transaction(str(running.database_url)) as connection:
            current = await connection.run_sync(current_revision)
            if not (steps := revisions_after(current)):
                return
            if current:
                output.warn("Upgrading the database. If this is stopped, nothing is changed.")
            # Nobody else looks after the built-in database.
            if current and is_built_in:
                await _require_alone(connection, running)
                await _back_up(running, current, progress)
            done: list[str] = []
            progress.doing = lambda: (
                f"Upgrading: step {min(len(done) + 1, len(steps))} of {len(steps)}"
            )
            await connection.run_sync(upgrade, steps[-1], done.append)
    finally:
        reporter.cancel()
    if current:
        output.warn(
            f"Upgraded in {progress.seconds}. `reverie status` shows what is left for the worker."
        )


async def _require_alone(connection: AsyncConnection, running: Settings) -> None:
    if (await connection.exec_driver_sql(_OTHERS)).scalar():
        raise SetupError(
            f"An earlier version of Reverie is still running on {running.data_dir}, and would fail "
            "after the upgrade. Stop it first, with `reverie stop` if an editor started it. "
            "Nothing was changed."
        )


async def _back_up(running: Settings, revision: str, progress: _Progress) -> None:
    """It replaces those of earlier tries, or an upgrade that keeps failing would fill the disk."""
    folder, now = safety_folder(running), system_clock()
    # Two data directories may share a folder, and neither may replace the other's backup.
    whose = zlib.crc32(bytes(running.data_dir.expanduser().resolve()))
    occasion = f"before-upgrade-from-{revision}-{whose:08x}"
    earlier = set(folder.glob(f"reverie-{occasion}-*.zip"))
    for abandoned in folder.glob(f"{UNFINISHED}*"):
        abandoned.unlink()
    path = folder / backup_name(now, occasion)
    progress.doing = lambda: f"Upgrading: backing up, {_megabytes_written(folder):,} MB written"
    await create_backup(str(running.database_url), path, now)
    for replaced in earlier - {path}:
        replaced.unlink()
    saved, data_dir = shlex.quote(str(path)), shlex.quote(str(running.data_dir))
    output.warn(
        "Upgrading: backed up. To go back, install the version you had, then run:\n"
        f"  reverie restore {saved} --replace --data-dir {data_dir}"
    )


def _megabytes_written(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.glob(f"{UNFINISHED}*")) // 10**6
