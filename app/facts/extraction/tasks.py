"""The job that gives the LLM one batch a turn. Until it has, the local models' facts stand."""

from datetime import datetime, timedelta

from app.accounts.llm_budget import OverBudget, OverShare, meter_for
from app.core.caller import Caller
from app.core.fairness import in_thread
from app.events.jobs.queue import enqueue_missing
from app.events.jobs.runner import Job
from app.facts.extraction.batch import Batch, next_batch
from app.facts.extraction.prompt import Findings, extract
from app.facts.extraction.queue import EXTRACTION_JOB, WAITING, is_on
from app.facts.extraction.saving import save
from app.facts.search_keys import add_keys
from app.facts.tasks import fact_model
from app.providers.llm import LlmError, LlmOutage, LlmTimeout
from app.runtime import Runtime

AFTER_AN_OUTAGE = timedelta(minutes=5)
# A batch that fails waits a minute, and four times as long each time, up to about 11 days.
_PUT_OFF = """UPDATE fact_readings SET extract_failures = extract_failures + 1,
    extract_after = $2::timestamptz + interval '1 minute' * 4 ^ least(extract_failures, 7)
    WHERE memory_id = ANY ($1)"""


async def extraction_job(rt: Runtime, job: Job) -> datetime | None:
    over_share: set[int] = set()
    renewed_at = None
    while True:
        async with rt.transaction(job.caller) as tx:
            if not await is_on(rt, tx):
                return None
            if (batch := await next_batch(tx, over_share)) is None:
                due = f"SELECT min(extract_after) FROM {WAITING} AND extract_after > $1"
                retry_at = await tx.sql.fetchval(due, tx.now)
                return min(filter(None, (retry_at, renewed_at)), default=None)
        try:
            await _read(rt, job.caller, batch)
            return rt.clock()
        except OverBudget as error:
            await _note(rt, job.caller, error)
            renewed_at = rt.clock() + timedelta(seconds=error.retry_after or 0)
            if not isinstance(error, OverShare):
                return renewed_at
            over_share.add(batch.partition_id)
        except LlmError as error:
            is_outage = isinstance(error, LlmOutage)
            blamed = isinstance(error, LlmTimeout) or not is_outage
            await _note(rt, job.caller, error, batch if blamed else None)
            return rt.clock() + AFTER_AN_OUTAGE * is_outage


async def sweep_extraction(rt: Runtime) -> None:
    """Finds the tenants whose memories were read while extraction was off on the server."""
    if rt.settings.extract_facts:
        waiting = """SELECT tenant_id FROM fact_progress p WHERE NOT extraction_off AND EXISTS (
            SELECT FROM fact_readings WHERE tenant_id = p.tenant_id AND extract_from IS NOT NULL)"""
        async with rt.db.maintenance() as sql:
            await enqueue_missing(sql, EXTRACTION_JOB, waiting, rt.clock())


async def _read(rt: Runtime, caller: Caller, batch: Batch) -> None:
    findings, model = Findings(), await fact_model(rt)
    if batch.wanted:
        meter = await meter_for(rt, caller, "extraction", batch.related_user)
        findings = await extract(meter, batch)
    for fact in findings.facts:
        if model:
            found = await in_thread(list, model.find(fact.own_words))
            fact.local = max(found, key=lambda each: each.confidence, default=None)
    async with rt.writing(caller) as tx:
        await save(tx, batch, findings, model.id if model else 0)
        await tx.sql.execute("UPDATE fact_progress SET extraction_problem = NULL")
    await add_keys(rt, caller, list(batch.wanted))


async def _note(rt: Runtime, caller: Caller, error: Exception, blamed: Batch | None = None) -> None:
    async with rt.writing(caller) as tx:
        await tx.sql.execute("UPDATE fact_progress SET extraction_problem = $1", str(error))
        if blamed:
            await tx.sql.execute(_PUT_OFF, list(blamed.progress), tx.now)
