"""Reading the log of changes. Events hold ids, never text."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from app.access import Caller
from app.db.visibility import within_wall
from app.inputs import MAX_ID, Count, Input, check_limit
from app.runtime import Runtime


class LogQuery(Input):
    after: Annotated[int, Field(ge=0, le=MAX_ID)] = 0
    limit: Count = 100


class Event(BaseModel):
    seq: int
    kind: str = Field(examples=["memory.stored"])
    id: int | None = Field(description="The memory, key or other thing that `kind` names.")
    actor: str
    at: datetime


async def read_log(rt: Runtime, caller: Caller, query: LogQuery) -> list[Event]:
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.reading(caller) as tx:
        rows = await tx.sql.fetch(
            f"""SELECT seq, kind, subject_id AS id, actor, at FROM events
                WHERE seq > $1 AND ($3 OR partition_id IN (
                    SELECT id FROM partitions p WHERE {within_wall("p")}))
                ORDER BY seq LIMIT $2""",
            query.after,
            query.limit,
            not caller.confined,
        )
    return [Event(**row) for row in rows]
