"""Erasing: the text, its versions, its words and vectors, and all that was derived from it."""

from collections.abc import Awaitable, Callable, Sequence

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.locks import place_keys
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import within_restriction
from app.core.errors import Invalid
from app.events.followers import notify_followers
from app.memories import removed_turns
from app.memories.filters import Filters, meeting_metadata
from app.memories.partitions import drop_empty_partitions
from app.memories.rows import fetch_ids, no_such_memory, require_row, subjects
from app.memories.selection import selection
from app.memories.supersede import detach
from app.runtime import Runtime
from app.search.service import remove_from_search

# What one hold of the tenant's lock erases.
CHUNK = 500
# Forgotten and expired memories are still stored, so erasing must reach them too.
_STORED = within_restriction("m")
_RESTING = """WITH RECURSIVE resting (id) AS (
    SELECT unnest($1::bigint[]) UNION
    SELECT unnest(ARRAY(SELECT memory_id FROM derivations WHERE source_id = resting.id))
    FROM resting)"""


class Purge(Filters):
    dry_run: bool = Field(default=False, description="Count, and erase nothing.")


class Erased(BaseModel):
    deleted: int = Field(description="Memories erased, with those derived from them.")


class Purged(Erased):
    dry_run: bool


async def delete_memory(rt: Runtime, caller: Caller, memory_id: int) -> Erased:
    """Erases it for good, with its versions and all that was derived from it."""
    async with rt.writing(caller, erasing=True) as tx:
        await require_row(tx, memory_id, _STORED)
        return Erased(deleted=await erase(tx, [memory_id]))


async def purge(rt: Runtime, caller: Caller, request: Purge) -> Purged:
    """Erases every memory that matches, forgotten and expired ones too. Needs a filter."""
    caller.require("write")
    if not request.narrowing():
        raise Invalid("A purge needs at least one filter, such as namespace, tags or until.")
    if not request.dry_run:
        return Purged(deleted=await sweep(rt, caller, request, _STORED, erase), dry_run=False)
    async with rt.transaction(caller, "write") as tx:
        ids = await stored_ids(tx, request)
        return Purged(deleted=len(await with_derived(tx, ids)), dry_run=True)


async def stored_ids(tx: Transaction, filters: Filters) -> list[int]:
    params = Params()
    return await fetch_ids(tx, await selection(tx, filters.literally(), params, _STORED), *params)


async def sweep(
    rt: Runtime,
    caller: Caller,
    filters: Filters,
    base: str,
    act: Callable[[Transaction, Sequence[int]], Awaitable[int]],
) -> int:
    """Acts on every memory that matches, a chunk to each hold of the lock, and adds up."""
    params = Params()
    async with rt.transaction(caller, "write") as tx:
        where = await selection(tx, filters.literally(), params, base)
        ids = await fetch_ids(tx, where, *params)
    count, in_chunk = 0, f"id = ANY (${len(params) + 1}) AND {where}"
    for start in range(0, len(ids), CHUNK):
        async with rt.writing(caller, erasing=True) as tx:
            still_matching = await fetch_ids(tx, in_chunk, *params, ids[start : start + CHUNK])
            count += await act(tx, await meeting_metadata(tx, filters, still_matching))
    return count


async def erase(tx: Transaction, ids: Sequence[int], *, may_return: bool = False) -> int:
    """Needs their places' locks, and ids that the caller may erase. Returns how many went.
    If they `may_return`, turns among them can be imported again."""
    doomed = await with_derived(tx, ids)
    if not doomed:
        return 0
    await detach(tx, doomed)
    await remove_from_search(tx, doomed)
    gone = await tx.sql.fetch(
        f"DELETE FROM memories WHERE id = ANY ($1) RETURNING {removed_turns.COLUMNS}", doomed
    )
    if not may_return:
        await removed_turns.note_removed(tx, gone)
    await drop_empty_partitions(tx, (row["partition_id"] for row in gone))
    await tx.log("memory.deleted", subjects(gone))
    await notify_followers(tx)  # what these had replaced may hold again
    return len(gone)


async def with_derived(tx: Transaction, ids: Sequence[int]) -> list[int]:
    """The memories, and all that rest on them at any remove."""
    return await tx.ids(f"{_RESTING} SELECT id FROM resting ORDER BY id", ids)


async def lock_memory(tx: Transaction, memory_id: int) -> None:
    """Call it first under `Lock.CHANGING`. It takes the memory's place, and those of all that rest
    on it, which differ only if a derived memory has been moved."""
    places = await tx.sql.fetch(
        f"""{_RESTING} SELECT DISTINCT namespace, related_user FROM resting,
            LATERAL (SELECT * FROM memories WHERE id = resting.id LIMIT 1) m""",
        [memory_id],
    )
    if not places:  # it may be stored a moment later, in a place that this does not hold
        raise no_such_memory(memory_id)
    await tx.sql.execute(
        "SELECT lock_places($1)", place_keys(tx.caller.tenant_id, map(tuple, places))
    )
