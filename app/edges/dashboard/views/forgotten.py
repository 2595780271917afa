"""What can be restored, the latest forgotten first."""

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.visibility import restorable
from app.core.inputs import Count, Id
from app.memories.filters import Filters
from app.memories.rows import fetch_ids, fetch_rows, to_memory
from app.memories.schemas import Memory
from app.memories.selection import selection
from app.runtime import Runtime


class ForgottenQuery(Filters):
    cursor: Id | None = None
    limit: Count


async def forgotten(
    rt: Runtime, caller: Caller, query: ForgottenQuery
) -> tuple[list[Memory], int | None]:
    """And the next cursor. A note that went with its source is left out: it comes back with it."""
    params = Params()
    async with rt.transaction(caller) as tx:
        where = f"{await selection(tx, query, params, restorable())} AND NOT forgotten_with_source"
        if query.cursor:
            last = f"SELECT forgotten_at, id FROM memories WHERE id = {params(query.cursor)}"
            where += f" AND (forgotten_at, id) < ({last})"
        order, most = "forgotten_at DESC, id DESC", query.limit
        ids = await fetch_ids(tx, where, *params, order=order, limit=most + 1)
        rows = await fetch_rows(tx, ids[:most], restorable())
        return [to_memory(tx.codec, row) for row in rows], ids[most - 1] if ids[most:] else None


async def is_forgotten(rt: Runtime, caller: Caller, memory_id: int) -> bool:
    async with rt.transaction(caller) as tx:
        return bool(await fetch_rows(tx, [memory_id], restorable()))
