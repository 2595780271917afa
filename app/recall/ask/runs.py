"""What each run did. A record holds no question, query, answer or end user's name."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.inputs import Count, Id, Input, check_limit
from app.recall.ask.schemas import Action, AskStep, AskUsage, Outcome
from app.runtime import Runtime

KEPT = 10_000
RunOutcome = Literal[Outcome, "cancelled", "error"]


class AskRunQuery(Input):
    limit: Count = 50
    before: Id | None = Field(default=None, description="The last `next_before`.")


class AskRun(AskUsage):
    id: int
    at: datetime
    key_id: int | None
    outcome: RunOutcome
    lookups: list[Action]
    memory_ids: list[int] = Field(description="Those that the lookups found.")
    cited_ids: list[int]


class AskRuns(BaseModel):
    runs: list[AskRun]
    next_before: int | None


async def list_ask_runs(rt: Runtime, caller: Caller, query: AskRunQuery) -> AskRuns:
    """The records of the latest questions, newest first."""
    caller.require_whole_tenant()
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.transaction(caller, "admin") as tx:
        rows = await tx.sql.fetch(
            """SELECT *, input_tokens + output_tokens AS tokens FROM ask_runs
               WHERE id < coalesce($1, id + 1) ORDER BY id DESC LIMIT $2""",
            *(query.before, query.limit + 1),
        )
    runs = [AskRun(**row) for row in rows[: query.limit]]
    return AskRuns(runs=runs, next_before=runs[-1].id if len(rows) > query.limit else None)


async def record_run(
    rt: Runtime,
    caller: Caller,
    outcome: RunOutcome,
    steps: Sequence[AskStep],
    cited: Sequence[int],
    usage: AskUsage,
) -> None:
    found = sorted({memory_id for step in steps for memory_id in step.found})
    async with rt.transaction(caller) as tx:
        (run_id,) = await tx.next_ids("ask_runs")
        await tx.sql.execute(
            f"""WITH old AS (DELETE FROM ask_runs WHERE id <= $1::bigint - {KEPT})
                INSERT INTO ask_runs (id, at, key_id, outcome, lookups, memory_ids, cited_ids,
                                      model, steps, input_tokens, output_tokens)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)""",
            *(run_id, tx.now, caller.key_id, outcome, [step.action for step in steps], found),
            *(cited, usage.model, usage.steps, usage.input_tokens, usage.output_tokens),
        )
