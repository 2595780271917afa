"""Reads a bounded part of what a filter matches, for views that show a sample.

A scan that stops at enough matches can still read every memory. So these start from the narrowest
index that the filters allow, and limit what they look at.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is
from app.memories.filters import Filters, matching, partitions_in_reach, subset

LOOKED_AT = 2000
MOST_PARTITIONS = 20
# For each index: its rows, as `id` and `occurred_at`, for one `value`; and the value's type.
_MEMORIES = "SELECT id, occurred_at FROM memories WHERE"
_INDEXES = {
    "id": (f"{_MEMORIES} id = value", "bigint"),
    "session": (f"{_MEMORIES} session = value", "text"),
    "tag": (
        "SELECT memory_id AS id, occurred_at FROM memory_tags WHERE key = tag_key(value)",
        "text",
    ),
    "speaker": (f"{_MEMORIES} speaker > '' AND speaker = value", "text"),
    "type": (f"{_MEMORIES} type > '' AND type = value", "text"),
    "partition": (f"{_MEMORIES} partition_id > 0 AND partition_id = value", "integer"),
    "time": (f"{_MEMORIES} occurred_at > '-infinity'", "text"),
}


@dataclass(frozen=True)
class Lookup:
    index: str
    values: list[Any]
    since: datetime | None
    until: datetime | None

    def latest(self, params: Params, each: int, within: str = "true") -> str:
        """SQL for the `value`, `id` and `occurred_at` of each value's latest memories. They have
        yet to be checked against the filters."""
        rows, kind = _INDEXES[self.index]
        within += f" AND occurred_at >= {params(self.since)}" if self.since else ""
        within += f" AND occurred_at <= {params(self.until)}" if self.until else ""
        return f"""SELECT value, found.* FROM unnest({params(self.values)}::{kind}[]) value,
                   LATERAL ({rows} AND {within} ORDER BY occurred_at DESC LIMIT {each}) found"""


async def narrowest(tx: Transaction, filters: Filters) -> tuple[Lookup, bool]:
    """And whether it has more than `LOOKED_AT` memories."""
    listed = await subset(tx, filters)
    named: dict[str, list[Any] | None] = {
        "id": listed.ids if listed else None,
        "session": [filters.session] if filters.session else None,
        "tag": list(set(filters.tags or filters.all_tags[:1])) or None,
        "speaker": [filters.speaker] if filters.speaker else None,
        "type": list(set(filters.types)) or None,
        "partition": await partitions_in_reach(tx, filters, MOST_PARTITIONS),
    }
    given = {index: values for index, values in named.items() if values is not None}
    span, params = filters.span(tx.caller), Params()
    lookups = [Lookup(*pair, *span) for pair in (given or {"time": [""]}).items()]
    most = LOOKED_AT + 1
    counts = ", ".join(
        f"(SELECT count(*) FROM ({each.latest(params, most)} LIMIT {most}) found)"
        for each in lookups
    )
    (sizes,) = await tx.sql.fetch(f"SELECT {counts}", *params)
    size, lookup = min(zip(sizes, lookups, strict=True), key=lambda pair: pair[0])
    return lookup, size > LOOKED_AT


async def latest_matching(
    tx: Transaction, filters: Filters, most: int, most_of_many: int = LOOKED_AT
) -> tuple[list[int], bool]:
    """The latest first, and whether there may be more. The second limit holds as well when there
    are too many to look at them all."""
    lookup, is_large = await narrowest(tx, filters)
    params, most = Params(), min(most, most_of_many) if is_large else most
    each = LOOKED_AT // len(lookup.values) + 1 if is_large else LOOKED_AT
    ids = await tx.ids(
        f"""SELECT id FROM (SELECT id FROM ({lookup.latest(params, each)}) found
                            GROUP BY id, occurred_at ORDER BY occurred_at DESC, id DESC OFFSET 0) w
            WHERE {memory_is("w.id", await matching(tx, filters, params))} LIMIT {most + 1}""",
        *params,
    )
    return ids[:most], is_large or len(ids) > most
