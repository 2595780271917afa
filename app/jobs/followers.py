"""Derived work follows the event log, so a write only has to say that there is more to read."""

from dataclasses import dataclass

from app.db.transaction import Transaction
from app.jobs.queue import enqueue

# Each is a kind of job with its own place in the log.
FOLLOWERS = ("graph", "facts", "dream_intake")
_NEW_TEXT = ("memory.stored", "memory.updated", "memory.restored")


@dataclass(frozen=True)
class Unread:
    memory_ids: list[int]  # some may have been erased or forgotten since
    through: int  # the last sequence number that they cover
    more: bool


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
