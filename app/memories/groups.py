"""The end users and the namespaces that hold memories."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.inputs import Count, Name, check_limit
from app.memories.filters import Filters, matching, partitions_in_reach
from app.runtime import Runtime


class GroupQuery(Filters):
    """The filters choose the memories that count."""

    limit: Count = Field(default=50, description="How many at most.")
    cursor: Name | None = Field(default=None, description="The last `next_cursor`.")


class _Activity(BaseModel):
    memory_count: int
    last_activity: datetime = Field(description="When one of them was last stored or edited.")


class UserSummary(_Activity):
    related_user: str


class NamespaceSummary(_Activity):
    namespace: str


class UserPage(BaseModel):
    users: list[UserSummary]
    next_cursor: str | None


class NamespacePage(BaseModel):
    namespaces: list[NamespaceSummary]
    next_cursor: str | None


async def list_users(rt: Runtime, caller: Caller, query: GroupQuery) -> UserPage:
    """The end users who have memories, in order of name."""
    rows, cursor = await _page(rt, caller, query, "related_user")
    return UserPage(users=[UserSummary(**row) for row in rows], next_cursor=cursor)


async def list_namespaces(rt: Runtime, caller: Caller, query: GroupQuery) -> NamespacePage:
    """The namespaces that hold memories, in order of name. A count leaves out those below it."""
    rows, cursor = await _page(rt, caller, query, "namespace")
    return NamespacePage(namespaces=[NamespaceSummary(**row) for row in rows], next_cursor=cursor)


async def _page(
    rt: Runtime, caller: Caller, query: GroupQuery, column: str
) -> tuple[list[Any], str | None]:
    """It starts from the partitions, so that it counts only the memories of one page."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.transaction(caller) as tx:
        params = Params([query.cursor or "", await partitions_in_reach(tx, query), query.limit + 1])
        rows = await tx.sql.fetch(
            f"""SELECT p.{column}, counted.* FROM (
                    SELECT {column}, array_agg(id) AS ids FROM partitions
                    WHERE {column} > $1 AND ($2::integer[] IS NULL OR id = ANY ($2))
                    GROUP BY 1 ORDER BY 1 OFFSET 0) p,
                LATERAL (SELECT count(*) AS memory_count, max(updated_at) AS last_activity
                         FROM memories m WHERE m.partition_id = ANY (p.ids)
                         AND {await matching(tx, query, params)}) counted
                WHERE memory_count > 0 ORDER BY 1 LIMIT $3""",
            *params,
        )
    page = rows[: query.limit]
    return page, page[-1][column] if len(rows) > query.limit else None
