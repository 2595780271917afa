"""The import job. It reads the file through once, then stores it a batch at a time, each with the
place to resume from."""

import io
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from itertools import islice
from math import inf
from typing import IO

import asyncpg

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.errors import Forbidden, Invalid, TooLarge
from app.core.fairness import in_thread
from app.events.jobs.runner import Job
from app.imports import batches, syncing, uploads
from app.imports import service as imports
from app.imports.batches import Batch
from app.imports.exclusions import leave_out_erased
from app.imports.export_format import ExportEntry, Record, export_entries
from app.imports.readers.files import InputFile
from app.imports.readers.models import OWN_FORMAT, Entry, Item, LastImport
from app.imports.readers.pipeline import ParsedFile, read
from app.imports.readers.scratch import scratch_file
from app.imports.schemas import Import, ImportOptions, Preview, Skip
from app.imports.service import Run
from app.runtime import Runtime

BATCH_ENTRIES, BATCH_CHARS = 200, 200_000
# After a turn the worker serves other tenants. Finding the place again means reading up to it, so
# a turn also lasts several times as long as that took: the total stays linear.
TURN_SECONDS, TURN_FACTOR = 10.0, 10
MAX_ATTEMPTS = 6
MAX_SKIPS, MAX_PREVIEWED, PREVIEW_CHARS = 100, 10, 300
_REFUSALS = (Invalid, TooLarge, Forbidden)
_BROKEN = "It failed on the server, whose log has the cause. Import the file again to continue."


async def import_job(rt: Runtime, job: Job) -> datetime | None:
    """A tenant's imports run in order, so that one tenant never takes more than one worker."""
    async with rt.writing(job.caller, erasing=True) as tx:
        row = await tx.sql.fetchrow(
            """UPDATE imports SET status = 'running' WHERE id = (
                   SELECT min(id) FROM imports WHERE finished_at IS NULL AND status <> 'uploading')
               AND finished_at IS NULL RETURNING *"""
        )
        if row is None:
            return None
        if job.attempt > MAX_ATTEMPTS:
            await imports.finish(tx, row["id"], _BROKEN)
            await uploads.schedule_sweep(tx)
            return tx.now
        request = imports.open_request(tx, row)
    namespace, user = request.wall
    caller = replace(job.caller, actor=row["actor"], namespace=namespace, related_user=user)
    run = Run(row["id"], caller, request, row["position"], row["total"])
    run.files_done, run.files_done_at = row["files_done"], row["files_done_at"]
    began = time.monotonic()
    with scratch_file() as file:
        await uploads.download(rt, run, file)
        try:
            if await _work(rt, run, file, began):
                await _finish(rt, run, await _why_nothing_came(rt, run))
        except _REFUSALS as error:
            await _finish(rt, run, str(error))
    return rt.clock()


async def import_now(rt: Runtime, caller: Caller, data: bytes, options: ImportOptions) -> Import:
    """Imports a document that came in a request's body, and raises what would fail a job."""
    async with uploads.uploading(rt, caller) as upload:
        async with rt.transaction(caller, "write") as tx:
            run = await upload.describe(tx, "import.json", options)
        try:
            await _work(rt, run, io.BytesIO(data), inf)
        except _REFUSALS as error:
            await _finish(rt, run, str(error))
            raise
        await _finish(rt, run)
    return await imports.get_import(rt, caller, run.id)


async def _work(rt: Runtime, run: Run, file: IO[bytes], began: float) -> bool:
    """One turn. False if it ended early, which it never does if `began` is infinite."""
    with ExitStack() as stack:
        opening = read(file, run.request.name, run.request.options, rt.settings)
        reading = await in_thread(stack.enter_context, opening)
        recorded = await syncing.last_imports(rt, run, reading)
        if run.total is None:
            await _validate(rt, run, reading, _entries(run, reading, recorded))
        run.encoding = await in_thread(reading.other_encodings)
        entries = _entries(run, reading, recorded)
        chunk = await in_thread(_next_chunk, entries)
        ready = time.monotonic()
        turn_ends = max(began, ready) + max(TURN_SECONDS, TURN_FACTOR * (ready - began))
        while chunk:
            batch = await in_thread(batches.build_batch, run, chunk, rt.settings, rt.clock())
            if not await _commit(rt, batch, reading.address) or time.monotonic() > turn_ends:
                return False
            chunk = await in_thread(_next_chunk, entries)
        if run.request.options.prune:
            await syncing.prune(rt, run, reading)
    return True


async def _why_nothing_came(rt: Runtime, run: Run) -> str | None:
    """A file that gave nothing but skips was not understood, or was the wrong one."""
    async with rt.transaction(run.caller, "write") as tx:
        reasons = await tx.sql.fetchval(
            """SELECT reasons FROM imports
               WHERE id = $1 AND imported + duplicates + removed = 0 AND format <> $2""",
            *(run.id, OWN_FORMAT),
        )
    commonest = Counter(json.loads(reasons or "{}")).most_common(1)
    return next((f"Nothing was imported. Skipped {n:,}: {why}." for why, n in commonest), None)


async def _validate(
    rt: Runtime, run: Run, reading: ParsedFile, entries: Iterator[Entry | ExportEntry]
) -> None:
    """Reads to the end first, so that an unreadable file stores nothing."""
    total, speakers = run.position, Counter[str]()
    while chunk := await in_thread(_next_chunk, entries):
        total += len(chunk)
        if run.request.options.me:
            turns = (entry.memory.speaker for entry in chunk if isinstance(entry, Item))
            speakers.update(filter(None, turns))
    if speakers and "user" not in speakers:
        names = ", ".join(name for name, _ in speakers.most_common(20))
        raise Invalid(f"must be one of the speakers: {names}", field="me")
    async with rt.transaction(run.caller, "write") as tx:
        await tx.sql.execute(
            "UPDATE imports SET total = $2, format = $3 WHERE id = $1",
            run.id,
            total,
            reading.format,
        )


def _entries(
    run: Run, reading: ParsedFile, recorded: Callable[[InputFile], LastImport]
) -> Iterator[Entry | ExportEntry]:
    if reading.format == OWN_FORMAT:
        return export_entries(reading, reading.settings, run.position)
    entries = reading.entries(run.files_done, recorded)
    return islice(entries, run.position - run.files_done_at, None)


def _next_chunk(entries: Iterator[Entry | ExportEntry]) -> list[Entry | ExportEntry]:
    chunk, chars = [], 0
    for entry in entries:
        chunk.append(entry)
        if isinstance(entry, Item):
            chars += len(entry.memory.content)
        elif isinstance(entry, ExportEntry) and isinstance(record := entry.value, Record):
            chars += sum(len(wording.content) for wording in (record, *record.history))
        if len(chunk) == BATCH_ENTRIES or chars >= BATCH_CHARS:
            break
    return chunk


async def _commit(rt: Runtime, batch: Batch, source: str) -> bool:
    """False if the import was undone meanwhile, or another worker has taken it over."""
    run, dry_run = batch.run, batch.run.request.options.dry_run
    changes = None  # once the batch is stored: what its files have replaced
    while True:
        if not dry_run and changes is None:
            async with rt.transaction(run.caller, "write") as tx:
                await leave_out_erased(tx, batch)  # before the embedder is sent their text
            await batches.embed_new(rt, batch)
        async with rt.writing(run.caller) as tx:
            row = await tx.sql.fetchrow(
                "SELECT * FROM imports WHERE id = $1 AND position = $2 AND finished_at IS NULL",
                run.id,
                run.position,
            )
            if row is None:
                return False
            if changes is None:
                await leave_out_erased(tx, batch)
                if dry_run:
                    await batches.dry_run(tx, batch)
                elif not await batches.store(tx, batch):
                    continue
                changes = await syncing.find_changes(tx, batch)
            if not dry_run and not await syncing.apply_some(tx, batch, changes, source):
                continue
            await _record(tx, row, batch)
        run.position += batch.size
        return True


async def _record(tx: Transaction, row: asyncpg.Record, batch: Batch) -> None:
    tally, details = batch.tally, imports.open_details(tx, row)
    run = batch.run
    details.encoding = run.encoding
    details.dated_by = Counter(details.dated_by) + tally.dated_by
    if batch.ends:
        run.files_done = batch.ends[-1].number + 1
        run.files_done_at = run.position + batch.through_last_end
    reasons = Counter(json.loads(row["reasons"])) + Counter(skip.reason for skip in tally.skipped)
    for skip in tally.skipped[: MAX_SKIPS - len(details.skips)]:
        details.skips.append(Skip(reason=skip.reason, position=skip.position[:500]))
    for new in tally.previewed[: MAX_PREVIEWED - len(details.preview)]:
        stated = new["occurred_at"] if new["occurred_at_stated"] else None
        shown = new | {"content": new["content"][:PREVIEW_CHARS], "occurred_at": stated}
        details.preview.append(Preview.model_validate(shown))
    await tx.sql.execute(
        """UPDATE imports SET position = position + $2, reasons = $3, details = $4, touched_at = $5,
               imported = imported + $6, duplicates = duplicates + $7, masked = masked + $8,
               links = links + $9, superseded = superseded + $10, files_done = $11,
               files_done_at = $12 WHERE id = $1""",
        *(row["id"], batch.size, json.dumps(reasons), imports.seal(tx, row["id"], details), tx.now),
        *(
            tally.counts[name]
            for name in ("imported", "duplicates", "masked", "links", "superseded")
        ),
        *(run.files_done, run.files_done_at),
    )
    await imports.drop_quotes_if_erased(tx, row["id"])


async def _finish(rt: Runtime, run: Run, error: str | None = None) -> None:
    # It erases the upload, so it must work on a full disk.
    async with rt.writing(run.caller, erasing=True) as tx:
        await imports.finish(tx, run.id, error)
        await uploads.schedule_sweep(tx)
