"""Erasing what has expired, or been forgotten for longer than it can be restored."""

from datetime import UTC, datetime, time, timedelta

from app.db.transaction import Transaction
from app.db.visibility import RESTORE_WINDOW
from app.jobs.queue import enqueue
from app.jobs.runner import Job
from app.memories.erase import CHUNK, erase
from app.runtime import Runtime

ERASE_JOB = "erase"
NIGHTLY_AT = time(3, tzinfo=UTC)


def next_night(moment: datetime) -> datetime:
    night = datetime.combine(moment.astimezone(UTC).date(), NIGHTLY_AT)
    return night if night >= moment else night + timedelta(days=1)


async def schedule_erasure(tx: Transaction, due: datetime) -> None:
    """Readers stop seeing a memory on time either way, so erasing can wait for the night."""
    await enqueue(tx, ERASE_JOB, run_at=next_night(max(due, tx.now)))


async def erase_job(rt: Runtime, job: Job) -> datetime | None:
    async with rt.writing(job.caller) as tx:
        due = await tx.sql.fetchval(
            """SELECT ARRAY(SELECT id FROM memories WHERE expires_at <= $1 UNION ALL
                            SELECT id FROM memories WHERE forgotten_at <= $2 LIMIT $3)""",
            tx.now,
            tx.now - RESTORE_WINDOW,
            CHUNK,
        )
        if await erase(tx, due):
            return tx.now
        ((expires, forgotten),) = await tx.sql.fetch(
            """SELECT (SELECT min(expires_at) FROM memories),
                      (SELECT min(forgotten_at) FROM memories)"""
        )
    upcoming = [moment for moment in (expires, forgotten and forgotten + RESTORE_WINDOW) if moment]
    return next_night(min(upcoming)) if upcoming else None
