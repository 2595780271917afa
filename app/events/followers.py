"""Derived work follows the event log, so a write only has to say that there is more to read."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

import asyncpg

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.logs import describe
from app.events.jobs.queue import enqueue
from app.events.jobs.runner import Job, is_outage
from app.events.jobs.set_aside import retried_event, set_aside
from app.runtime import Runtime

log = logging.getLogger(__name__)

_NEW_TEXT = ("memory.stored", "memory.updated", "memory.restored")
# Short enough that a memory which hangs is found within the job's deadline.
BATCH_SECONDS = 120


@dataclass(frozen=True)
class Unread:
    memory_ids: list[int]  # some may have been erased or forgotten since
    through: int  # the last sequence number that they cover
    more: bool
    events: Sequence[asyncpg.Record]

    def subjects(self, *kinds: str) -> list[int]:
        return [event["subject_id"] for event in self.events if event["kind"] in kinds]


@dataclass(frozen=True)
class Follower:
    """A kind of job with its own place in the log."""

    kind: str
    batch_size: int
    # Reads up to this many events, and returns whether there are more.
    read_batch: Callable[[Runtime, Caller, int], Awaitable[bool]]

    async def job(self, rt: Runtime, job: Job) -> datetime | None:
        """One batch a turn, so that an import does not keep a worker from other tenants."""
        return rt.clock() if await self._advance(rt, job.caller) else None

    async def catch_up(self, rt: Runtime, caller: Caller) -> None:
        """Finishes the tenant's pending work now."""
        # The place in the log is the whole tenant's, so no restriction may hide anything here.
        while await self._advance(rt, Caller.system(caller.tenant_id)):
            pass

    async def _advance(self, rt: Runtime, caller: Caller) -> bool:
        """Halves a batch that fails, down to the memory at fault. Returns whether there is more."""
        size, left, suspect = self.batch_size, self.batch_size, None
        while left > 0:
            if size == 1:
                async with rt.transaction(caller) as tx:
                    suspect = await unread(tx, self.kind, 1)
            try:
                if not await self._read(rt, caller, size):
                    return False
                left -= size
            except Exception as error:
                if is_outage(error):
                    raise
                # If an empty batch fails too, no memory is to blame, and the job has failed.
                await self._read(rt, caller, 0)
                if suspect:
                    await self._go_past(rt, caller, suspect, error)
                    break
                size //= 2
        return True

    async def _read(self, rt: Runtime, caller: Caller, size: int) -> bool:
        async with asyncio.timeout(BATCH_SECONDS):
            return await self.read_batch(rt, caller, size)

    async def _go_past(self, rt: Runtime, caller: Caller, one: Unread, error: Exception) -> None:
        if not one.memory_ids:
            raise error
        log.error("Job %s failed on a single memory: %s", self.kind, describe(error))
        async with rt.writing(caller) as tx:
            if await mark_read(tx, self.kind, one):
                await set_aside(tx, self.kind, one.memory_ids[0], type(error).__name__)


async def notify_followers(tx: Transaction) -> None:
    await enqueue(tx, *tx.hooks.followers)


async def unread(tx: Transaction, follower: str, limit: int) -> Unread:
    """The memories stored, edited, restored or retried in the next `limit` events."""
    rows = await tx.sql.fetch(
        """SELECT place, e.* FROM coalesce((SELECT value FROM counters WHERE name = $1), 0) place
           LEFT JOIN LATERAL (SELECT seq, kind, subject_id FROM events
                              WHERE seq > place ORDER BY seq LIMIT $2) e ON true ORDER BY seq""",
        *(f"read:{follower}", limit),
    )
    events = [row for row in rows if row["seq"]]
    kinds = (*_NEW_TEXT, retried_event(follower))
    changed = dict.fromkeys(event["subject_id"] for event in events if event["kind"] in kinds)
    through = events[-1]["seq"] if events else rows[0]["place"]
    return Unread(list(changed), through, len(events) == limit, events)


async def mark_read(tx: Transaction, follower: str, batch: Unread) -> bool:
    """Call it first in the transaction that saves the work. False if another worker got there."""
    moved = await tx.sql.fetchval(
        """INSERT INTO counters (name, value) VALUES ($1, $2) ON CONFLICT (tenant_id, name)
           DO UPDATE SET value = $2 WHERE counters.value < $2 RETURNING true""",
        f"read:{follower}",
        batch.through,
    )
    return bool(moved)
