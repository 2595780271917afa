"""An upload waits in Postgres, so that it reaches a worker on any machine."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count
from typing import IO

from app.accounts.quotas import check_allowances, check_upload_quota
from app.core.caller import Caller
from app.core.db.database import check_room
from app.core.db.transaction import Transaction
from app.core.errors import Conflict, RateLimited, ReverieError
from app.core.fairness import in_thread
from app.core.text.clean import clean
from app.events.jobs.queue import enqueue
from app.events.jobs.runner import Job
from app.imports.schemas import Details, ImportOptions, ImportRequest
from app.imports.service import Run, drop_quotes_if_erased, exclusions, seal
from app.runtime import Runtime

IMPORT_JOB, SWEEP_JOB = "import", "sweep_imports"
CHUNK_BYTES = 1024**2
MAX_UNFINISHED = 20
ABANDONED_AFTER = timedelta(hours=1)

_IDLE = "status = 'uploading' AND finished_at IS NULL"
_PREVIEWED = "dry_run AND details IS NOT NULL AND finished_at IS NOT NULL"


@dataclass
class Upload:
    rt: Runtime
    caller: Caller
    id: int
    _chunks: int = 0
    _buffer: bytearray = field(default_factory=bytearray)

    async def write(self, data: bytes) -> None:
        self._buffer += data
        if len(self._buffer) >= CHUNK_BYTES:
            await self._flush()

    async def submit(self, name: str, options: ImportOptions) -> None:
        """Hands the import to the workers."""
        await self._flush()
        async with self.rt.transaction(self.caller, "write") as tx:
            await self.describe(tx, name, options)
            await tx.sql.execute("UPDATE imports SET status = 'queued' WHERE id = $1", self.id)
            await enqueue(tx, IMPORT_JOB)

    async def describe(self, tx: Transaction, name: str, options: ImportOptions) -> Run:
        self.caller.place(options.namespace, options.related_user)
        zone = self.caller.zone
        zone_name = options.timezone or getattr(zone, "key", f"{tx.now.astimezone(zone):%z}")
        options = options.model_copy(update={"timezone": zone_name})
        restriction = self.caller.namespace, self.caller.related_user
        request = ImportRequest(name=clean(name)[-255:], options=options, wall=restriction)
        await tx.sql.execute(
            """UPDATE imports SET dry_run = $2, request = $3, details = $4, namespace = $5,
                   related_user = $6 WHERE id = $1""",
            self.id,
            options.dry_run,
            seal(tx, self.id, request),
            seal(tx, self.id, Details(name=request.name)),
            *request.place,
        )
        if erased := await exclusions(tx, self.id):
            if erased.cover(*request.place):
                raise Conflict("Its end user was erased during the upload, so nothing was kept.")
            await drop_quotes_if_erased(tx, self.id)
        return Run(self.id, self.caller, request)

    async def _flush(self) -> None:
        check_room(self.rt.settings)
        body = b64encode(await in_thread(zlib.compress, self._buffer, 1)).decode()
        async with self.rt.transaction(self.caller, "write") as tx:
            if not await tx.sql.fetchval(
                "UPDATE imports SET touched_at = $2 WHERE id = $1 RETURNING true", self.id, tx.now
            ):
                raise Conflict("The upload stood still for too long. Send the file again.")
            await tx.sql.execute(
                "INSERT INTO upload_chunks (import_id, number, body) VALUES ($1, $2, $3)",
                self.id,
                self._chunks,
                tx.codec.seal(body, _place(self.id, self._chunks)),
            )
            await check_upload_quota(tx)
        self._chunks += 1
        self._buffer.clear()


@asynccontextmanager
async def uploading(rt: Runtime, caller: Caller) -> AsyncIterator[Upload]:
    """No transaction stays open meanwhile. If the block fails, the upload is gone."""
    async with rt.writing(caller) as tx:
        waiting = await tx.sql.fetchval("SELECT count(*) FROM imports WHERE finished_at IS NULL")
        if waiting >= MAX_UNFINISHED:
            raise RateLimited(
                f"The limit is {MAX_UNFINISHED} unfinished imports. Wait for one to end.",
                retry_after=10,
            )
        (import_id,) = await tx.next_ids("imports")
        await tx.sql.execute(
            "INSERT INTO imports (id, actor, created_at, touched_at) VALUES ($1, $2, $3, $3)",
            import_id,
            caller.actor,
            tx.now,
        )
        await check_allowances(tx, "imports", "log entries")
        await schedule_sweep(tx)
    try:
        yield Upload(rt, caller, import_id)
    except Exception:
        with suppress(ReverieError):  # the sweep will see to it
            async with rt.transaction(caller, "write") as tx:
                await tx.sql.execute(f"DELETE FROM imports WHERE id = $1 AND {_IDLE}", import_id)
        raise


async def download(rt: Runtime, run: Run, file: IO[bytes]) -> None:
    for number in count():
        async with rt.transaction(run.caller, "write") as tx:
            stored = await tx.sql.fetchval(
                "SELECT body FROM upload_chunks WHERE import_id = $1 AND number = $2",
                run.id,
                number,
            )
            if stored is None:
                break
            body = tx.codec.open(stored, _place(run.id, number))
        await in_thread(lambda text: file.write(zlib.decompress(b64decode(text))), body)


async def schedule_sweep(tx: Transaction) -> None:
    await enqueue(tx, SWEEP_JOB, run_at=tx.now + ABANDONED_AFTER)


async def sweep_job(rt: Runtime, job: Job) -> datetime | None:
    """Removes uploads whose sender or server went away, and old previews."""
    async with rt.transaction(job.caller) as tx:
        old = tx.now - ABANDONED_AFTER
        await tx.sql.execute(f"DELETE FROM imports WHERE {_IDLE} AND touched_at <= $1", old)
        await tx.sql.execute(
            f"UPDATE imports SET details = NULL WHERE {_PREVIEWED} AND touched_at <= $1", old
        )
        oldest: datetime | None = await tx.sql.fetchval(
            f"SELECT min(touched_at) FROM imports WHERE ({_IDLE}) OR ({_PREVIEWED})"
        )
    return oldest + ABANDONED_AFTER if oldest else None


def _place(import_id: int, number: int) -> str:
    return f"upload_chunks/{import_id}/{number}"
