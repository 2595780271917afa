from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from app.core.db.transaction import Transaction
from app.memories.filters import Filters, matcher, reach, subset
from app.search.measure import measure_scope
from app.search.scope import SearchScope


async def open_scope(tx: Transaction, filters: Filters, terms: Iterable[str] = ()) -> SearchScope:
    condition = await matcher(tx, filters)
    is_filtered = bool(filters.narrowing().keys() - {"namespace", "related_user", "metadata"})
    partitions = partial(reach, tx.caller, filters)
    scope = await measure_scope(tx, partitions, condition, is_filtered, terms)
    return replace(scope, subset=await subset(tx, filters), is_by_type=bool(filters.types))
