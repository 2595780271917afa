"""A large import takes hours to read for facts, and what is stored after it must not wait for that.
So its memories are passed over in the log, and read with the older ones, newest first."""

from itertools import takewhile

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.events.followers import Unread, mark_read, unread
from app.events.jobs.queue import enqueue
from app.runtime import Runtime

LARGE_IMPORT = 200  # entries
EVENTS_AT_ONCE = 1000
_NOTHING_TO_READ = ("memory.superseded", "link.stored")  # an import logs these too


async def pass_over_import(rt: Runtime, caller: Caller, follower: str, model_id: int) -> bool:
    """False if the next events are not those of a large import."""
    async with rt.transaction(caller) as tx:
        ahead = await unread(tx, follower, EVENTS_AT_ONCE)
        if len(ahead.memory_ids) < 2:
            return False
        imported = await tx.ids(
            """SELECT memory_id FROM imported_memories WHERE memory_id = ANY ($1)
               AND (SELECT total > $2 FROM imports WHERE id = import_id)""",
            *(ahead.memory_ids, LARGE_IMPORT),
        )
    stored = {("memory.stored", memory_id) for memory_id in imported}
    passed = list(
        takewhile(
            lambda e: (e["kind"], e["subject_id"]) in stored or e["kind"] in _NOTHING_TO_READ,
            ahead.events,
        )
    )
    if not (ids := [event["subject_id"] for event in passed if event["kind"] == "memory.stored"]):
        return False
    async with rt.writing(caller) as tx:
        if await mark_read(tx, follower, Unread(ids, passed[-1]["seq"], True, passed)):
            await tx.sql.execute(
                """INSERT INTO fact_progress AS p (model_id, unread_from, unread_below)
                   VALUES ($1, $2, $3) ON CONFLICT (tenant_id) DO UPDATE
                   SET unread_below = greatest(p.unread_below, $3), unread_from =
                       CASE WHEN p.unread_below > 1 THEN least(p.unread_from, $2) ELSE $2 END""",
                *(model_id, min(ids), max(ids) + 1),
            )
            await enqueue(tx, follower)
    return True


async def is_importing(tx: Transaction) -> bool:
    """While a large import runs, the processors are better spent on making it searchable."""
    running = "SELECT true FROM imports WHERE finished_at IS NULL AND total > $1 LIMIT 1"
    return bool(await tx.sql.fetchval(running, LARGE_IMPORT))
