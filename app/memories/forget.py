"""Forgetting hides a memory and what was derived from it. For 30 days it can be restored."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.locks import Lock
from app.core.db.transaction import Transaction
from app.core.db.visibility import RESTORE_WINDOW, restorable, visible
from app.core.errors import Conflict, Invalid
from app.events.followers import notify_followers
from app.memories import removed_turns
from app.memories.erase import lock_memory, sweep, with_derived
from app.memories.filters import Filters
from app.memories.retention import schedule_erasure
from app.memories.rows import claim_fingerprints, open_row, require_row, subjects, to_memory
from app.memories.schemas import Memory
from app.memories.supersede import place_in_slot, refresh_before
from app.runtime import Runtime


class Forgotten(BaseModel):
    forgotten: int = Field(description="Memories hidden, with those derived from them.")
    restorable_until: datetime


async def forget_memory(rt: Runtime, caller: Caller, memory_id: int) -> Forgotten:
    """Hides it. It can be restored for 30 days, and is then erased."""
    async with rt.writing(caller, erasing=True, lock=Lock.CHANGING) as tx:
        await lock_memory(tx, memory_id)
        await require_row(tx, memory_id)
        hidden = await forget(tx, [memory_id])
    return Forgotten(forgotten=hidden, restorable_until=tx.now + RESTORE_WINDOW)


async def forget_matching(rt: Runtime, caller: Caller, filters: Filters) -> Forgotten:
    caller.require("write")
    if not filters.narrowing():
        raise Invalid("Give at least one filter, or every memory would be forgotten.")
    until = rt.clock() + RESTORE_WINDOW
    hidden = await sweep(rt, caller, filters, visible(), forget)
    return Forgotten(forgotten=hidden, restorable_until=until)


async def forget(tx: Transaction, ids: Sequence[int]) -> int:
    """Needs their places' locks, and ids that the caller may see. Returns how many it hid."""
    hidden = await tx.sql.fetch(
        f"""UPDATE memories SET forgotten_at = $3, forgotten_with_source = id <> ALL ($2)
           WHERE id = ANY ($1) AND forgotten_at IS NULL RETURNING {removed_turns.COLUMNS}""",
        await with_derived(tx, ids),
        ids,
        tx.now,
    )
    await removed_turns.note_removed(tx, hidden)
    await tx.log("memory.forgotten", subjects(hidden))
    await refresh_before(tx, [row["id"] for row in hidden])
    await schedule_erasure(tx, tx.now + RESTORE_WINDOW)
    await notify_followers(tx)
    return len(hidden)


async def restore_memory(rt: Runtime, caller: Caller, memory_id: int) -> Memory:
    caller.require("read")
    async with rt.writing(caller) as tx:
        await restore(tx, memory_id)
        return to_memory(tx.codec, await require_row(tx, memory_id))


async def restore(tx: Transaction, memory_id: int) -> None:
    """Brings back a memory, and what was hidden only because of it."""
    row = await require_row(tx, memory_id, restorable())
    if twins := await claim_fingerprints(tx, [row["fingerprint"]]):
        raise Conflict(f"It has been stored again, as memory {twins[row['fingerprint']]}.")
    if not await _unhide(tx, memory_id, "true"):
        raise Conflict("It was derived from a forgotten memory. Restore that one instead.")
    # In order of id, so that each memory's sources come back before it does.
    for derived_id in await with_derived(tx, [memory_id]):
        await _unhide(tx, derived_id, "m.forgotten_with_source")
    if row["key"]:
        await place_in_slot(tx, open_row(tx.codec, row))
    await notify_followers(tx)


async def _unhide(tx: Transaction, memory_id: int, condition: str) -> bool:
    # IS TRUE, for the reason given in `fetch_rows`.
    restored = await tx.sql.fetch(
        f"""UPDATE memories m SET forgotten_at = NULL, forgotten_with_source = false
            WHERE id = $1 AND (forgotten_at IS NOT NULL) IS TRUE AND {condition}
              AND NOT EXISTS (SELECT FROM derivations d JOIN memories s ON s.id = d.source_id
                              WHERE d.memory_id = $1 AND (s.forgotten_at IS NOT NULL) IS TRUE)
              AND NOT EXISTS (SELECT FROM memories twin WHERE twin.fingerprint = m.fingerprint
                              AND twin.forgotten_at IS NULL)
            RETURNING id, partition_id""",
        memory_id,
    )
    await tx.log("memory.restored", subjects(restored))
    await refresh_before(tx, [row["id"] for row in restored])
    return bool(restored)
