"""Which memories wait for the LLM, and the tenant's switch."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

from pydantic import BaseModel, Field, StrictBool

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.inputs import Input
from app.events.jobs.queue import enqueue
from app.facts.reading import READABLE
from app.runtime import Runtime
from app.search.vectors import drop_keys

EXTRACTION_JOB = "extraction"
# Each reading `r` that waits, with its memory `m`.
WAITING = f"""fact_readings r, LATERAL (SELECT * FROM memories m WHERE m.id = r.memory_id LIMIT 1) m
    WHERE r.extract_from IS NOT NULL AND {READABLE}"""


class Extraction(BaseModel):
    status: Literal["on", "off", "unavailable"] = Field(
        description="`off` is the tenant's choice, and `unavailable` the server's."
    )
    waiting: int = Field(description="Memories that the LLM has yet to read.")
    problem: str | None = Field(description="Why the last call did not succeed.")


class ExtractionChanges(Input):
    enabled: StrictBool = Field(description="What was extracted stays when it is turned off.")


async def get_extraction(rt: Runtime, caller: Caller) -> Extraction:
    """Whether the LLM extracts this tenant's facts, and how far it has come."""
    caller.require_whole_tenant()
    async with rt.transaction(caller) as tx:
        return await _describe(rt, tx)


async def update_extraction(rt: Runtime, caller: Caller, changes: ExtractionChanges) -> Extraction:
    """Turns the extraction of facts by the LLM on or off for this tenant."""
    caller.require_whole_tenant()
    async with rt.writing(caller, "admin") as tx:
        await tx.sql.execute(
            """INSERT INTO fact_progress (model_id, unread_below, extraction_off) VALUES (0, 0, $1)
               ON CONFLICT (tenant_id) DO UPDATE SET extraction_off = $1""",
            not changes.enabled,
        )
        await tx.log("tenant.updated", [(None, None)])
        await request_extraction(rt, tx)
        return await _describe(rt, tx)


async def request_extraction(rt: Runtime, tx: Transaction) -> None:
    """After a pause, so that one call covers several turns."""
    if rt.settings.extract_facts:
        pause = timedelta(seconds=rt.settings.extract_delay)
        await enqueue(tx, EXTRACTION_JOB, run_at=tx.now + pause)


async def is_on(rt: Runtime, tx: Transaction) -> bool:
    off = "SELECT extraction_off FROM fact_progress"
    return rt.settings.extract_facts and rt.llm is not None and not await tx.sql.fetchval(off)


async def _describe(rt: Runtime, tx: Transaction) -> Extraction:
    if not await is_on(rt, tx):
        status: Literal["off", "unavailable"] = (
            "off" if rt.settings.extract_facts else "unavailable"
        )
        return Extraction(status=status, waiting=0, problem=None)
    waiting = await tx.sql.fetchval(f"SELECT count(*) FROM {WAITING}")
    problem = await tx.sql.fetchval("SELECT extraction_problem FROM fact_progress")
    return Extraction(status="on", waiting=waiting, problem=problem if waiting else None)


async def extract_again(tx: Transaction, memory_ids: Sequence[int]) -> None:
    """For edited memories. What the LLM made of them no longer counts."""
    if memory_ids:
        worded = "SELECT memory_id, id FROM facts WHERE memory_id = ANY ($1) AND text IS NOT NULL"
        for memory_id, fact_id in await tx.sql.fetch(worded, memory_ids):
            await drop_keys(tx, memory_id, [fact_id])
        await tx.sql.execute(
            """WITH reset AS (UPDATE facts SET text = NULL,
                                               extracted = extracted AND decision IS NOT NULL
                              WHERE memory_id = ANY ($1) RETURNING id),
                    sources AS (DELETE FROM fact_sources
                                WHERE fact_id = ANY (ARRAY(SELECT id FROM reset))),
                    verdicts AS (UPDATE fact_replacements SET llm_ended = NULL
                                 WHERE old_id = ANY (ARRAY(SELECT id FROM reset))
                                    OR new_memory_id = ANY ($1))
               UPDATE fact_readings SET extract_from = 0, extract_failures = 0, extract_after = NULL
               WHERE memory_id = ANY ($1)""",
            memory_ids,
        )
