"""A conversation is the memories of one session in one partition, in order of storing."""

from datetime import datetime

import asyncpg
from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import visible
from app.core.errors import NotFound
from app.core.inputs import check_limit
from app.graph.neighbourhood import MemberQuery
from app.memories.filters import Filters
from app.memories.rows import fetch_memories, fetch_rows
from app.memories.schemas import Memory
from app.memories.selection import selection
from app.runtime import Runtime

_TOTALS = """min(m.id) AS id, max(m.id) AS last_id, m.session, count(*) AS memory_count,
    min(m.namespace) AS namespace, min(m.related_user) AS related_user,
    array_remove(array_agg(DISTINCT m.speaker), NULL) AS speakers,
    min(m.occurred_at) AS started_at, max(m.occurred_at) AS ended_at"""


class Conversation(BaseModel):
    id: int = Field(description="The id of its first memory. Any member's id finds it too.")
    session: str
    namespace: str | None
    related_user: str | None
    opening: str = Field(description="The summary of its first memory.")
    speakers: list[str]
    memory_count: int
    started_at: datetime
    ended_at: datetime


class ConversationQuery(Filters, MemberQuery):
    """The filters choose the memories that count."""


class ConversationPage(BaseModel):
    conversations: list[Conversation]
    next_cursor: int | None
    total: int


class ConversationDetail(Conversation):
    memories: list[Memory]
    next_cursor: int | None


async def list_conversations(
    rt: Runtime, caller: Caller, query: ConversationQuery
) -> ConversationPage:
    """The one last added to comes first."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    params = Params()
    async with rt.transaction(caller) as tx:
        rows = await tx.sql.fetch(
            f"""WITH sessions AS (
                    SELECT {_TOTALS} FROM memories m WHERE m.session IS NOT NULL
                    AND {await selection(tx, query, params)} GROUP BY m.partition_id, m.session)
                SELECT total, page.* FROM (SELECT count(*) AS total FROM sessions) whole LEFT JOIN (
                    SELECT * FROM sessions WHERE last_id < {params(query.cursor or 2**62)}
                    ORDER BY last_id DESC LIMIT {params(query.limit + 1)}) page ON true
                ORDER BY last_id DESC""",
            *params,
        )
        conversations = await _opened(tx, [row for row in rows[: query.limit] if row["id"]])
    cursor = rows[query.limit - 1]["last_id"] if len(rows) > query.limit else None
    return ConversationPage(conversations=conversations, next_cursor=cursor, total=rows[0]["total"])


async def get_conversation(
    rt: Runtime, caller: Caller, memory_id: int, query: MemberQuery
) -> ConversationDetail:
    """With its memories, in order of storing."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.transaction(caller) as tx:
        rows = [
            totals
            for member in await fetch_rows(tx, [memory_id])
            for totals in await tx.sql.fetch(
                f"""SELECT {_TOTALS}, array_agg(m.id ORDER BY m.id) AS ids FROM memories m
                    WHERE partition_id = $1 AND session = $2 AND {visible()} GROUP BY m.session""",
                member["partition_id"],
                member["session"],
            )
        ]
        found = await _opened(tx, rows)
        if not found:
            raise NotFound(f"There is no conversation {memory_id}. List them to find an id.")
        rest = [member_id for member_id in rows[0]["ids"] if member_id > (query.cursor or 0)]
        memories = await fetch_memories(tx, rest[: query.limit])
    cursor = rest[query.limit - 1] if len(rest) > query.limit else None
    return ConversationDetail(**dict(found[0]), memories=memories, next_cursor=cursor)


async def _opened(tx: Transaction, rows: list[asyncpg.Record]) -> list[Conversation]:
    first = {m.id: m.summary for m in await fetch_memories(tx, [row["id"] for row in rows])}
    return [Conversation(**row, opening=first[row["id"]]) for row in rows if row["id"] in first]
