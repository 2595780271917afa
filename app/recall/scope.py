from dataclasses import replace

from app.core.db.transaction import Transaction
from app.memories.filters import Filters, matcher, partitions_in_reach, subset
from app.search.scope import SearchScope, measure_scope


async def open_scope(tx: Transaction, filters: Filters) -> SearchScope:
    condition = await matcher(tx, filters)
    is_filtered = bool(filters.narrowing().keys() - {"namespace", "related_user", "metadata"})
    scope = await measure_scope(tx, await partitions_in_reach(tx, filters), condition, is_filtered)
    return replace(scope, subset=await subset(tx, filters))
