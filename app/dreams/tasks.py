"""Queuing each new memory for the phases that will read it, and running a tenant's dreams, one at
a time. Progress is in Postgres, so any worker can go on."""

import logging
import time
from collections import deque
from datetime import UTC, datetime, timedelta

import asyncpg

from app.accounts.llm_budget import RECENT, Meter, account_of
from app.accounts.quotas import QuotaExceeded, llm_budget
from app.core.caller import Caller
from app.core.db.locks import Lock
from app.core.db.transaction import Transaction
from app.core.errors import Unavailable
from app.core.logs import describe
from app.core.metrics import DREAMS
from app.dreams.contradictions import FOR_A_DREAM, pairs
from app.dreams.fading import CAN_FADE, FADES_AT, mark_faded
from app.dreams.outdated import mark_outdated_notes
from app.dreams.pipeline import PHASES, run_batch
from app.dreams.save import Step
from app.dreams.schedule import INTAKE_JOB, plan
from app.events.followers import Follower, mark_read, unread
from app.events.jobs.runner import Job
from app.facts.tasks import FACTS
from app.graph.tasks import GRAPH
from app.memories.erase import CHUNK, erase
from app.providers.llm import LlmOutage
from app.runtime import Runtime

log = logging.getLogger(__name__)

TURN_SECONDS = 10  # then the worker is offered to other tenants
MOST_ATTEMPTS = 3
KEPT = timedelta(days=7)  # previews, and dreams that left nothing to show or undo
_LEFT_A_MARK = "(written + linked > 0 OR phase = 'resolution' AND tokens > 0)"
_NEXT = "SELECT * FROM dreams WHERE finished_at IS NULL ORDER BY id LIMIT 1"


async def _take_some(rt: Runtime, caller: Caller, size: int) -> bool:
    async with rt.writing(caller, lock=Lock.FOLLOWING) as tx:
        batch = await unread(tx, INTAKE_JOB, size)
        if await mark_read(tx, INTAKE_JOB, batch) and batch.memory_ids:
            await _queue(tx, batch.memory_ids)
        await plan(tx, rt.settings)
        if not await tx.sql.fetchval("SELECT true FROM dream_notes WHERE outdated LIMIT 1"):
            return batch.more
    async with rt.writing(caller) as tx:
        withdrawn = await _withdraw_outdated(tx)
        await plan(tx, rt.settings)
    return batch.more or withdrawn == CHUNK


async def _withdraw_outdated(tx: Transaction) -> int:
    """A note that rests on a superseded fact would go on stating it as current."""
    notes = await tx.sql.fetch(
        "SELECT id, memory_id FROM dream_notes WHERE outdated LIMIT $1", CHUNK
    )
    if notes:
        await erase(tx, [note["memory_id"] for note in notes if note["memory_id"]])
        await tx.sql.execute("SELECT dream_again($1)", [note["id"] for note in notes])
    return len(notes)


async def _queue(tx: Transaction, ids: list[int]) -> None:
    await tx.sql.execute(
        f"""WITH fresh AS (SELECT * FROM memories m WHERE id = ANY ($1) AND NOT derived),
            queued AS (
                INSERT INTO dream_input (memory_id, partition_id, phase, fades_at)
                SELECT m.id, m.partition_id, phase, fades_at FROM fresh m, LATERAL (VALUES
                    ('consolidation', m.type = 'episodic', NULL),
                    ('compaction', {CAN_FADE}, {FADES_AT}),
                    ('reflection', true, NULL),
                    ('emergence', true, NULL)) phases (phase, wanted, fades_at)
                WHERE wanted AND NOT EXISTS (  -- an import can bring notes along with their sources
                    SELECT FROM dream_sources s, LATERAL (
                        SELECT FROM dream_notes n WHERE n.id = s.note_id AND n.phase = phases.phase
                        AND n.memory_id IS NOT NULL LIMIT 1) n WHERE s.source_id = m.id)
                ON CONFLICT (tenant_id, memory_id, phase) DO UPDATE
                SET partition_id = excluded.partition_id, fades_at = excluded.fades_at)
            INSERT INTO dream_schedules (importance)
            SELECT coalesce(sum(importance), 0) FROM fresh WHERE type = 'episodic'
            ON CONFLICT (tenant_id) DO UPDATE
            SET importance = dream_schedules.importance + excluded.importance""",
        ids,
    )


INTAKE = Follower(INTAKE_JOB, CHUNK, _take_some)


async def dream_job(rt: Runtime, job: Job) -> datetime | None:
    caller = Caller.system(job.caller.tenant_id, "dream")
    async with rt.transaction(caller) as tx:
        if not (dream := await tx.sql.fetchrow(_NEXT)):
            return None
    error = None
    try:
        if dream["status"] == "queued":
            dream = await _begin(rt, caller, dream)
        if not await _take_a_turn(rt, caller, dream):
            return rt.clock()
    except (LlmOutage, QuotaExceeded) as cause:
        error = str(cause)
    except Exception as cause:
        if job.attempt < MOST_ATTEMPTS or isinstance(cause, Unavailable):
            raise
        log.error("A dream was given up: %s", describe(cause))
        error = "It kept failing on an internal error. The server's log has the cause."
    async with rt.writing(caller) as tx:
        await _finish(tx, dream, error)
        await plan(tx, rt.settings)
        return tx.now if await tx.sql.fetchrow(_NEXT) else None


async def mark_all_faded(rt: Runtime, caller: Caller) -> int:
    total, checked = 0, CHUNK
    while checked == CHUNK:
        async with rt.writing(caller) as tx:
            checked, faded = await mark_faded(tx)
        total += faded
    return total


async def _begin(rt: Runtime, caller: Caller, dream: asyncpg.Record) -> asyncpg.Record:
    async with rt.writing(caller) as tx:
        last_id = await tx.sql.fetchval("SELECT value FROM counters WHERE name = 'memories'")
        # From here on, a new request gets a dream of its own.
        await tx.sql.execute("UPDATE dreams SET started_at = $2 WHERE id = $1", dream["id"], tx.now)
    await FACTS.catch_up(rt, caller)
    await mark_outdated_notes(rt, caller)
    for follower in (GRAPH, INTAKE):
        await follower.catch_up(rt, caller)
    await mark_all_faded(rt, caller)
    async with rt.writing(caller) as tx:
        await tx.sql.execute(
            f"""INSERT INTO dream_input (memory_id, partition_id, phase)
                SELECT DISTINCT high_id, partition_id, 'resolution' FROM {pairs()}
                WHERE {FOR_A_DREAM} AND ($1::integer[] IS NULL OR partition_id = ANY ($1))
                ON CONFLICT (tenant_id, memory_id, phase)
                DO UPDATE SET partition_id = excluded.partition_id""",
            dream["partitions"],
        )
        await tx.sql.execute("DELETE FROM dreams WHERE kept_until < $1", tx.now)
        if dream["partitions"] is None and not dream["preview"]:
            await tx.sql.execute(
                "UPDATE dream_schedules SET importance = 0, dreamed_at = $1", tx.now
            )
        (running,) = await tx.sql.fetch(
            "UPDATE dreams SET status = 'running', last_memory_id = $2 WHERE id = $1 RETURNING *",
            dream["id"],
            last_id or 0,
        )
    return running


async def _take_a_turn(rt: Runtime, caller: Caller, dream: asyncpg.Record) -> bool:
    """Gives each partition one batch of each phase, round after round. True when none is left."""
    ends = time.monotonic() + TURN_SECONDS
    async with rt.transaction(caller) as tx:
        waiting = await _waiting_partitions(tx, dream)
        llm = rt.llm if await llm_budget(tx, rt.settings) else None
    sharers = len({partition["account"] for partition in waiting})
    line = deque((p, [name for name in PHASES if name in p["phases"]]) for p in waiting)
    while line:
        partition, phases = line.popleft()
        unfinished = []
        for phase in phases:
            step = Step(
                *(caller, dream["id"], dream["preview"], dream["last_memory_id"], phase),
                *(partition["id"], partition["namespace"], partition["related_user"]),
            )
            meter = Meter(rt, llm, caller, "dream", partition["account"], sharers) if llm else None
            if await run_batch(rt, step, meter):
                unfinished.append(phase)
        if unfinished:
            line.append((partition, unfinished))
        if line and time.monotonic() > ends:
            return False
    return True


async def _waiting_partitions(tx: Transaction, dream: asyncpg.Record) -> list[asyncpg.Record]:
    """Those of the end users who have had the least of the LLM lately come first."""
    within = "$3::integer[] IS NULL" if dream["partitions"] is None else "partition_id = ANY ($3)"
    return await tx.sql.fetch(
        f"""SELECT * FROM (
                SELECT p.*, phases, {account_of("p.related_user")} AS account FROM (
                    SELECT partition_id, array_agg(DISTINCT phase) AS phases FROM dream_input
                    WHERE fades_at IS NULL AND tried_by < $1 AND memory_id <= $2
                    AND {within} GROUP BY 1) i,
                LATERAL (SELECT * FROM partitions WHERE id = i.partition_id LIMIT 1) p) p
            LEFT JOIN (SELECT account, sum(tokens) AS spent FROM llm_usage WHERE day >= $4
                       GROUP BY 1) u USING (account)
            ORDER BY spent NULLS FIRST, id""",
        dream["id"],
        dream["last_memory_id"],
        dream["partitions"],
        tx.now.astimezone(UTC).date() - RECENT,
    )


async def _finish(tx: Transaction, dream: asyncpg.Record, error: str | None) -> None:
    error = error or await tx.sql.fetchval(
        """SELECT format('The %s phase failed. %s', phase, error) FROM dream_reports
           WHERE dream_id = $1 AND error IS NOT NULL LIMIT 1""",
        dream["id"],
    )
    status = "failed" if error else "done"
    if await tx.sql.fetchval(
        f"""UPDATE dreams SET status = $2, error = $3, finished_at = $4, kept_until = CASE
               WHEN preview OR NOT EXISTS (SELECT FROM dream_reports WHERE dream_id = $1
                                           AND {_LEFT_A_MARK}) THEN $5::timestamptz END
           WHERE id = $1 AND finished_at IS NULL RETURNING true""",
        *(dream["id"], status, error, tx.now, tx.now + KEPT),
    ):
        DREAMS.labels(status).inc()
        if not dream["preview"]:
            await tx.count("dreams_done", int(not error))
            await tx.log(f"dream.{status}", [(dream["id"], None)])
