import base64
import json
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field, TypeAdapter

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.visibility import restorable, visible
from app.core.errors import Invalid
from app.core.inputs import Count, Fraction, Id, Instant, check_limit
from app.memories.filters import Filters
from app.memories.rows import (
    count_up_to,
    fetch_ids,
    fetch_memories,
    fetch_rows,
    require_row,
    to_memory,
)
from app.memories.schemas import Memory
from app.memories.selection import selection
from app.runtime import Runtime

Order = Literal["created_at", "importance", "last_accessed", "occurred_at"]

# Each order's sort value, and how a cursor holds it. Ids break ties, and rise in order of storing.
_ORDERS: dict[Order, tuple[str, TypeAdapter[int] | TypeAdapter[float] | TypeAdapter[datetime]]] = {
    "created_at": ("m.id", TypeAdapter(Id)),
    "importance": ("m.importance", TypeAdapter(Fraction)),
    "last_accessed": ("coalesce(m.last_accessed, m.created_at)", TypeAdapter(Instant)),
    "occurred_at": ("m.occurred_at", TypeAdapter(Instant)),
}
_ID: TypeAdapter[int] = TypeAdapter(Id)


class ListQuery(Filters):
    order: Order = Field(default="created_at", description="Highest or latest first.")
    limit: Count = 20
    cursor: str | None = Field(default=None, max_length=200, description="The last `next_cursor`.")
    forgotten: bool = Field(default=False, description="List what can be restored instead.")


class Page(BaseModel):
    memories: list[Memory]
    next_cursor: str | None
    total: int


async def get_memory(rt: Runtime, caller: Caller, memory_id: int) -> Memory:
    async with rt.transaction(caller) as tx:
        return to_memory(tx.codec, await require_row(tx, memory_id))


async def hydrate(rt: Runtime, caller: Caller, ids: Sequence[int]) -> list[Memory]:
    """In the order asked. Ids that the caller cannot see are left out."""
    check_limit("ids", len(ids), rt.settings.max_limit, "ids")
    async with rt.transaction(caller) as tx:
        return await fetch_memories(tx, ids)


async def last_id(rt: Runtime, caller: Caller) -> int:
    """Of the whole tenant, whatever the caller may see."""
    async with rt.transaction(caller) as tx:
        return int(await tx.sql.fetchval("SELECT coalesce(max(id), 0) FROM memories"))


async def stored_together(rt: Runtime, caller: Caller, first: int, last: int) -> list[Memory]:
    """The latest of those from one id to another, oldest first. Another end user's memories may
    have been stored in between, so they must share a partition with one of the two."""
    ends = "SELECT partition_id FROM memories WHERE id IN ($1, $2)"
    where = f"id BETWEEN $1 AND $2 AND partition_id IN ({ends}) AND {visible()}"
    async with rt.transaction(caller) as tx:
        ids = await fetch_ids(tx, where, first, last, order="id DESC", limit=rt.settings.max_limit)
        return await fetch_memories(tx, ids[::-1])


async def list_memories(
    rt: Runtime, caller: Caller, query: ListQuery, offset: int = 0, most_counted: int | None = None
) -> Page:
    # `offset` serves clients that count pages. A cursor is steadier while memories change.
    check_limit("limit", query.limit, rt.settings.max_limit)
    position = _read_cursor(query)
    sort, params = _ORDERS[query.order][0], Params()
    base = restorable() if query.forgotten else visible()
    async with rt.transaction(caller) as tx:
        where = await selection(tx, query, params, base, a_page=most_counted is not None)
        counting = where, *params
        if query.order == "occurred_at":
            where += " AND m.occurred_at > '-infinity'"  # which lets the index of times serve it
        if position:
            where += f" AND {sort} <= {params(position[0])}"
            where += f" AND ({sort}, m.id) < ({params(position[0])}, {params(position[1])})"
        found = await tx.sql.fetch(
            f"""SELECT {sort} AS position, m.id FROM memories m WHERE {where}
                ORDER BY 1 DESC, 2 DESC LIMIT {params(query.limit + 1)} OFFSET {params(offset)}""",
            *params,
        )
        is_whole = len(found) <= query.limit and not (position or offset)
        total = len(found) if is_whole else await count_up_to(tx, most_counted, *counting)
        rows = await fetch_rows(tx, [row["id"] for row in found[: query.limit]], base)
        memories = [to_memory(tx.codec, row) for row in rows]
    cursor = _cursor(query.order, *found[query.limit - 1]) if len(found) > query.limit else None
    return Page(memories=memories, next_cursor=cursor, total=total)


def _cursor(order: Order, position: object, memory_id: int) -> str:
    return base64.urlsafe_b64encode(
        json.dumps([order, position, memory_id], default=str).encode()
    ).decode()


def _read_cursor(query: ListQuery) -> tuple[object, int] | None:
    if not query.cursor:
        return None
    try:
        order, position, memory_id = json.loads(base64.urlsafe_b64decode(query.cursor))
        if order == query.order:
            return _ORDERS[order][1].validate_python(position), _ID.validate_python(memory_id)
    except (ValueError, TypeError):
        pass
    raise Invalid("pass the last page's next_cursor, with the same order", field="cursor")
