"""Saying a replaced fact again makes it current. A write cannot wait to learn whether the memory
that it repeats has been replaced, so it counts as a duplicate and is looked at again later."""

from contextlib import suppress

from app.core.caller import Caller
from app.core.errors import Forbidden
from app.memories.inserting import insert
from app.memories.rows import fetch_rows, new_row, open_row
from app.memories.schemas import NewMemory
from app.runtime import Runtime
from app.search.service import prepare


async def revive_next(rt: Runtime, caller: Caller) -> bool:
    """Call it when every write has been read for facts. Stores anew the first restatement whose
    memory had been replaced by then, as the write itself would have. False if there is none."""
    async with rt.transaction(caller) as tx:
        waiting = await tx.sql.fetch(
            """SELECT memory_id, at, (SELECT valid_until <= at FROM memories WHERE id = memory_id)
               FROM restatements ORDER BY at LIMIT 500"""
        )
        if not waiting:
            return False
        last = next((n for n, row in enumerate(waiting) if row[2]), len(waiting) - 1)
        memory_id, at, replaced = waiting[last]
        said = [
            open_row(tx.codec, row) for row in await fetch_rows(tx, [memory_id] * bool(replaced))
        ]
    rows = []
    for old in said:
        fields = {name: old[name] for name in NewMemory.model_fields}
        fields |= {"occurred_at": None, "supersedes": None}
        fields |= {"concepts": None} if old["concepts_inferred"] else {}
        rows.append(new_row(NewMemory.model_construct(**fields), at))
    if items := await prepare(rt, rows):
        with suppress(Forbidden):  # over the quota
            async with rt.writing(caller) as tx:
                # It may have been edited or erased meanwhile.
                now = await fetch_rows(tx, [old["id"] for old in said])
                if [row["version"] for row in now] == [said[0]["version"]]:
                    await insert(tx, items)
    async with rt.transaction(caller) as tx:
        await tx.sql.executemany(
            "DELETE FROM restatements WHERE memory_id = $1 AND at = $2",
            [row[:2] for row in waiting[: last + 1]],
        )
    return True
