"""Taking on trust what was written while the log was off, or under another key.

Only the operator starts this: done by itself, it would also chain whatever had been planted.
"""

from uuid import UUID

from app.core.caller import Caller
from app.memories.rows import subjects
from app.ops.verifiable.chain import append, bare_entry, lock_chain
from app.ops.verifiable.entries import LogKey
from app.runtime import Runtime

ADOPTED_EVENT = "log.adopted"
# What one hold of the tenant's lock covers.
EVENTS_AT_ONCE = 1000
MEMORIES_AT_ONCE = 200

_EVENTS = """
    SELECT *, (SELECT true FROM log_entries l WHERE l.seq = e.seq LIMIT 1) AS chained
    FROM events e WHERE seq > $1 ORDER BY seq LIMIT $2
"""
_MEMORIES = """
    SELECT id, partition_id,
        ARRAY(SELECT version FROM log_salts WHERE memory_id = m.id)
        @> (ARRAY(SELECT version FROM memory_versions WHERE memory_id = m.id) || m.version)
        AS covered
    FROM memories m WHERE id > $1 ORDER BY id LIMIT $2
"""


async def adopt(rt: Runtime, tenant_id: UUID) -> None:
    """Safe to stop and run again. Entries are only added, so what failed against one still does."""
    caller = Caller.system(tenant_id, "operator")
    for batch in (_adopt_events, _adopt_memories):
        after: int | None = 0
        while after is not None:
            after = await batch(rt, caller, after)
    async with rt.writing(caller) as tx:
        await tx.log(ADOPTED_EVENT, [(None, None)])


async def _adopt_events(rt: Runtime, caller: Caller, after: int) -> int | None:
    async with rt.writing(caller) as tx:
        events = await tx.sql.fetch(_EVENTS, after, EVENTS_AT_ONCE)
        if entries := [bare_entry(event, adopted=True) for event in events if not event["chained"]]:
            await append(tx, LogKey(rt.settings), await lock_chain(tx), entries)
    return events[-1]["seq"] if len(events) == EVENTS_AT_ONCE else None


async def _adopt_memories(rt: Runtime, caller: Caller, after: int) -> int | None:
    async with rt.writing(caller) as tx:
        memories = await tx.sql.fetch(_MEMORIES, after, MEMORIES_AT_ONCE)
        await tx.log("history.adopted", subjects([m for m in memories if not m["covered"]]))
    return memories[-1]["id"] if len(memories) == MEMORIES_AT_ONCE else None
