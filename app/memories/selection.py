"""Words a filter's condition so that an index can serve it."""

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import visible
from app.memories.filters import Filters, matching, partitions_in_reach, subset

# Up to this many memories of a tag or a speaker are looked up. With more, a scan soon meets enough.
FEW = 2000
MANY_PARTITIONS = 500
_TAGGED = "memory_id FROM memory_tags WHERE key = ANY (ARRAY(SELECT tag_key(unnest({}::text[]))))"


async def selection(
    tx: Transaction, filters: Filters, params: Params, base: str = visible(), a_page: bool = False
) -> str:
    """`matching`, with what lets an index serve a statement that scans `memories m`. For `a_page`,
    a scan meets enough matches sooner than thousands of partitions could be listed, and a single
    value is named as such, since only then does its index give the rows in order."""
    # The planner takes `base` to leave almost nothing, and would sort where it could stop early.
    condition = await matching(tx, filters, params, f"coalesce({base}, false)" if a_page else base)
    if (found := await subset(tx, filters)) and found.ids is not None:
        return f"m.id = ANY ({params(found.ids)}) AND {condition}"
    if (few := await _few(tx, filters)) is not None:
        condition = f"m.id = ANY ({params(few)}) AND {condition}"
    elif any(filters.span(tx.caller)):
        condition += " AND m.occurred_at > '-infinity'"  # the predicate of the index on time
    if a_page and few is None and filters.tags and (filters.types or filters.speaker):
        # The two may seldom meet, and a hash of ids is quicker to ask than each memory's tags.
        condition += f" AND (m.id IN (SELECT {_TAGGED.format(params(filters.tags))})) IS TRUE"
    if a_page and len(filters.types) == 1:
        condition += f" AND m.type > '' AND m.type = {params(filters.types[0])}"
    partitions = await partitions_in_reach(tx, filters, MANY_PARTITIONS if a_page else None)
    if partitions is None:
        return condition
    if a_page and len(partitions) == 1:
        return f"m.partition_id = {params(partitions[0])} AND m.partition_id > 0 AND {condition}"
    return f"m.partition_id = ANY ({params(partitions)}) AND {condition}"


async def _few(tx: Transaction, filters: Filters) -> list[int] | None:
    """The memories that may have the tags, or else the speaker, unless there are many."""
    tagged = _TAGGED.format("$1")
    spoken = "id FROM memories WHERE speaker > '' AND speaker = $1 ORDER BY occurred_at"
    for rows, wanted in ((tagged, filters.tags or filters.all_tags[:1]), (spoken, filters.speaker)):
        if wanted and len(ids := await tx.ids(f"SELECT {rows} LIMIT {FEW + 1}", wanted)) <= FEW:
            return ids
    return None
