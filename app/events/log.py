"""The log of changes, and how far background work is behind it. Events hold ids, never text. A
confined key is told only of the events within its restriction."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.db.visibility import within_restriction
from app.core.inputs import MAX_ID, Count, Input, check_limit
from app.runtime import Runtime

Seq = Annotated[int, Field(ge=0, le=MAX_ID)]
# SQL: whether a confined caller may see an event.
WITHIN_RESTRICTION = f"""partition_id IN (
    SELECT id FROM (
        SELECT id, namespace, related_user FROM partitions UNION ALL
        SELECT past.partition_id, past.namespace, k.related_user
        FROM past_partitions past JOIN api_keys k ON k.id = past.key_id) p
    WHERE {within_restriction("p")})"""
_SEEN = f"($1 OR {WITHIN_RESTRICTION})"


class LogQuery(Input):
    after: Seq = 0
    limit: Count = 100


class Event(BaseModel):
    seq: int
    kind: str = Field(examples=["memory.stored"])
    id: int | None = Field(description="The memory, key or other thing that `kind` names.")
    actor: str
    at: datetime


class Log(BaseModel):
    events: list[Event]


async def read_log(rt: Runtime, caller: Caller, query: LogQuery) -> Log:
    """Changes in commit order, after a sequence number. Events hold ids, never text."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.transaction(caller) as tx:
        return Log(events=await events_after(tx, query.after, query.limit))


async def events_after(tx: Transaction, after: int, limit: int) -> list[Event]:
    rows = await tx.sql.fetch(
        f"""SELECT seq, kind, subject_id AS id, actor, at FROM events
            WHERE seq > $1 AND ($3 OR {WITHIN_RESTRICTION}) ORDER BY seq LIMIT $2""",
        after,
        limit,
        not tx.caller.confined,
    )
    return [Event(**row) for row in rows]


async def log_head(tx: Transaction) -> int:
    """The last sequence number. Every event up to it has committed."""
    return await tx.sql.fetchval("SELECT value FROM counters WHERE name = 'events'") or 0


async def close_log(tx: Transaction) -> None:
    """Every write looks for the log's counter, so none can start afterwards."""
    await tx.sql.execute("DELETE FROM counters WHERE name = 'events'")


class Progress(BaseModel):
    log_head: int
    lag: dict[str, int] = Field(description="The writes that each kind of work has yet to read.")


async def progress(rt: Runtime, caller: Caller) -> Progress:
    whole = not caller.confined
    async with rt.transaction(caller) as tx:
        head = await tx.sql.fetchval(
            f"SELECT seq FROM events WHERE {_SEEN} ORDER BY seq DESC LIMIT 1", whole
        )
        behind = await tx.sql.fetch(
            f"""SELECT follower, (
                    SELECT count(*) FROM events WHERE {_SEEN}
                    AND kind IN ('memory.stored', 'memory.updated', 'memory.restored')
                    AND seq > coalesce(
                        (SELECT value FROM counters WHERE name = 'read:' || follower), 0))
                FROM unnest($2::text[]) follower""",
            whole,
            [kind for kind in tx.hooks.followers if kind not in tx.hooks.switched_off(rt.settings)],
        )
    return Progress(log_head=head or 0, lag={row["follower"]: row["count"] for row in behind})


async def seq_of(rt: Runtime, caller: Caller, kind: str, subject_id: int) -> int:
    """Tells a writer the number of the event that recorded its write. 0 if there is none."""
    async with rt.transaction(caller, "write") as tx:
        seq = await tx.sql.fetchval(
            f"""SELECT seq FROM events WHERE {_SEEN} AND kind = $2 AND subject_id = $3
                ORDER BY seq DESC LIMIT 1""",
            not caller.confined,
            kind,
            subject_id,
        )
    return seq or 0
