"""Keeps the graph up with the event log, a batch at a time."""

from app.core.caller import Caller
from app.core.db.locks import Lock
from app.core.fairness import in_thread
from app.events.followers import Follower, mark_read, unread
from app.graph.autolink import ORIGINAL, find_alike, save_auto_links
from app.graph.mentions import names_in, save_mentions, stated_aliases
from app.memories.rows import fetch_rows, open_row
from app.runtime import Runtime

GRAPH_JOB = "graph"
BATCH = 100


async def _follow(rt: Runtime, caller: Caller, size: int) -> bool:
    async with rt.transaction(caller) as tx:
        batch = await unread(tx, GRAPH_JOB, size)
        stored = await fetch_rows(tx, batch.memory_ids, ORIGINAL)
        rows = [open_row(tx.codec, row) for row in stored]
        aliases = await stated_aliases(tx, rows)
        alike = await find_alike(tx, rows)
    read = await in_thread(
        lambda: [(row, names_in(row, aliases.get(row["partition_id"], []))) for row in rows]
    )
    async with rt.writing(caller, lock=Lock.FOLLOWING) as tx:
        if await mark_read(tx, GRAPH_JOB, batch) and rows:
            current = await fetch_rows(tx, batch.memory_ids, "true")
            # One that was erased meanwhile must leave nothing; one that was edited comes again.
            unchanged = {(row["id"], row["version"]) for row in current}
            read = [(row, names) for row, names in read if (row["id"], row["version"]) in unchanged]
            await save_mentions(tx, read)
            await save_auto_links(tx, [row for row, _ in read], alike)
    return batch.more


GRAPH = Follower(GRAPH_JOB, BATCH, _follow)
