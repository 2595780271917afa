"""What the LLM was used for: tokens by day, key, model and purpose."""

from datetime import UTC, date, timedelta
from typing import Literal

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.inputs import Id, Input, Instant, LastInstant
from app.providers.llm_provider import Tokens
from app.runtime import Runtime

Purpose = Literal["ask", "extraction", "dream", "importance", "query_expansion", "check"]
DEFAULT_SPAN = timedelta(days=30)


class LlmUsageQuery(Input):
    since: Instant | None = Field(default=None, description="Default: 30 days before `until`.")
    until: LastInstant | None = Field(default=None, description="Default: today.")
    key_id: Id | None = Field(default=None, description="Only this key's calls.")


class LlmUsageRow(BaseModel):
    day: date = Field(description="In UTC.")
    key_id: int | None = Field(description="Null for background work.")
    model: str
    purpose: Purpose
    calls: int
    input_tokens: int
    output_tokens: int


class LlmUsage(BaseModel):
    usage: list[LlmUsageRow] = Field(description="The latest day first.")


async def get_llm_usage(rt: Runtime, caller: Caller, query: LlmUsageQuery) -> LlmUsage:
    """The LLM's calls and tokens, by day, key, model and purpose."""
    caller.require_whole_tenant()
    async with rt.transaction(caller, "admin") as tx:
        until = (query.until or tx.now).astimezone(UTC)
        rows = await tx.sql.fetch(
            """SELECT day, nullif(key_id, 0) AS key_id, model, purpose, calls, input_tokens,
                      output_tokens
               FROM llm_calls WHERE day BETWEEN $1 AND $2 AND key_id = coalesce($3, key_id)
               ORDER BY 1 DESC, 2, 3, 4""",
            *((query.since or until - DEFAULT_SPAN).date(), until.date(), query.key_id),
        )
    return LlmUsage(usage=[LlmUsageRow(**row) for row in rows])


async def record_call(
    tx: Transaction, day: date, key_id: int | None, model: str, purpose: Purpose, tokens: Tokens
) -> None:
    await tx.sql.execute(
        """INSERT INTO llm_calls AS c (day, key_id, model, purpose, calls, input_tokens,
                                       output_tokens)
           VALUES ($1, $2, $3, $4, 1, $5, $6) ON CONFLICT (tenant_id, day, key_id, model, purpose)
           DO UPDATE SET calls = c.calls + 1, input_tokens = c.input_tokens + $5,
                         output_tokens = c.output_tokens + $6""",
        *(day, key_id or 0, model, purpose, *tokens),
    )
