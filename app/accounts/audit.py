"""Who did what: the event log, newest first, with the names of keys and connected apps."""

from datetime import datetime

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.inputs import Count, Id, Input, LastLocalTime, LocalTime, Name, check_limit
from app.core.zones import placed
from app.runtime import Runtime

_ACTOR_NAME = """CASE
    WHEN actor ~ '^key:[0-9]+$'
        THEN (SELECT name FROM api_keys k WHERE k.id = substr(actor, 5)::bigint)
    WHEN actor ~ '^app:[0-9]+$'
        THEN (SELECT name FROM app_names a WHERE a.id = substr(actor, 5)::bigint)
    END"""
_NAME = """CASE split_part(kind, '.', 1)
    WHEN 'key' THEN (SELECT name FROM api_keys k WHERE k.id = subject_id)
    WHEN 'app' THEN (SELECT name FROM app_names a WHERE a.id = subject_id)
    END"""
_WITH_IMPORTS = "CASE WHEN kind LIKE 'snapshot.%' THEN 'import' END"


class AuditQuery(Input):
    kind: Name | None = Field(
        default=None,
        description="`key.revoked`, or `key` for all of them. `import` includes snapshots.",
    )
    actor: Name | None = Field(default=None, description="Such as `key:2`, `app:1` or `operator`.")
    id: Id | None = Field(default=None, description="What it was done to.")
    since: LocalTime | None = None
    until: LastLocalTime | None = None
    cursor: Id | None = None
    limit: Count = 50


class AuditEntry(BaseModel):
    seq: int
    at: datetime
    kind: str
    id: int | None
    name: str | None = Field(description="Of the key or app that it was done to.")
    actor: str
    actor_name: str | None = Field(description="Of the key or app that did it.")


class Audit(BaseModel):
    events: list[AuditEntry]
    next_cursor: int | None


async def read_audit(rt: Runtime, caller: Caller, query: AuditQuery) -> Audit:
    """Who did what, newest first."""
    caller.require_whole_tenant()
    check_limit("limit", query.limit, rt.settings.max_limit)
    params = Params([query.limit + 1])
    tests = [
        (query.kind, f"{{}} IN (kind, split_part(kind, '.', 1), {_WITH_IMPORTS})"),
        (query.actor, "actor = {}"),
        (query.id, "subject_id = {}"),
        (query.since and placed(query.since, caller.zone), "at >= {}"),
        (query.until and placed(query.until, caller.zone), "at <= {}"),
        (query.cursor, "seq < {}"),
    ]
    where = " AND ".join(test.format(params(value)) for value, test in tests if value is not None)
    if query.kind and query.kind.partition(".")[0] != "memory":
        where += " AND NOT starts_with(kind, 'memory.')"  # which an index serves
    async with rt.transaction(caller, "admin") as tx:
        rows = await tx.sql.fetch(
            f"""SELECT seq, at, kind, subject_id AS id, {_NAME} AS name, actor,
                       {_ACTOR_NAME} AS actor_name
                FROM events WHERE {where or "true"} ORDER BY seq DESC LIMIT $1""",
            *params,
        )
    events = [AuditEntry(**row) for row in rows[: query.limit]]
    return Audit(events=events, next_cursor=events[-1].seq if len(rows) > query.limit else None)
