"""Derived work follows the event log, so a write only has to say that there is more to read."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from app.access import Caller
from app.db.transaction import Transaction
from app.jobs.queue import enqueue
from app.jobs.runner import Job
from app.runtime import Runtime

# Each is a kind of job with its own place in the log.
FOLLOWERS = ("graph", "facts", "dream_intake")
_NEW_TEXT = ("memory.stored", "memory.updated", "memory.restored")


@dataclass(frozen=True)
class Unread:
    memory_ids: list[int]  # some may have been erased or forgotten since
    through: int  # the last sequence number that they cover
    more: bool


@dataclass(frozen=True)
class Follower:
    read_batch: Callable[[Runtime, Caller], Awaitable[bool]]  # returns whether there is more

    async def job(self, rt: Runtime, job: Job) -> datetime | None:
        """One batch a turn, so that an import does not keep a worker from other tenants."""
        return rt.clock() if await self.read_batch(rt, job.caller) else None

    async def catch_up(self, rt: Runtime, caller: Caller) -> None:
        """Finishes the tenant's pending work now."""
        # The place in the log is the whole tenant's, so a caller's wall must hide nothing here.
        while await self.read_batch(rt, Caller.system(caller.tenant_id)):
            pass


async def notify_followers(tx: Transaction) -> None:
    await enqueue(tx, *FOLLOWERS)


async def unread(tx: Transaction, follower: str, limit: int) -> Unread:
    """The memories stored, edited or restored in the next `limit` events."""
    place = await tx.sql.fetchval("SELECT value FROM counters WHERE name = $1", f"read:{follower}")
    events = await tx.sql.fetch(
        "SELECT seq, kind, subject_id FROM events WHERE seq > $1 ORDER BY seq LIMIT $2",
        place or 0,
        limit,
    )
    changed = dict.fromkeys(event["subject_id"] for event in events if event["kind"] in _NEW_TEXT)
    return Unread(list(changed), events[-1]["seq"] if events else place or 0, len(events) == limit)


async def mark_read(tx: Transaction, follower: str, batch: Unread) -> bool:
    """Call it first in the transaction that saves the work. False if another worker got there."""
    moved = await tx.sql.fetchval(
        """INSERT INTO counters (name, value) VALUES ($1, $2) ON CONFLICT (tenant_id, name)
           DO UPDATE SET value = $2 WHERE counters.value < $2 RETURNING true""",
        f"read:{follower}",
        batch.through,
    )
    return bool(moved)
