"""Runs one phase on one batch: reads it, thinks with no transaction open, then commits all of
the findings or none."""

from dataclasses import astuple, dataclass

from app.accounts.llm_budget import Meter, OverBudget
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.dreams.llm.citations import fitting
from app.dreams.phases import compaction, consolidation, emergence, reflection, resolution
from app.dreams.phases.batch import Batch, Findings, Phase
from app.dreams.queries import load_sources, unchanged
from app.dreams.save import Step, prepare_notes, save_links, save_notes
from app.dreams.schemas import PhaseName
from app.providers.llm import LlmError, LlmOutage
from app.runtime import Runtime

PHASES: dict[PhaseName, Phase] = {
    module.PHASE.name: module.PHASE
    for module in (consolidation, compaction, reflection, resolution, emergence)
}
BATCH_SIZE = 100
PROMPT_TOKENS = 4000
# A batch that the LLM fails on this often is read without it, so that nothing is retried for ever.
MOST_FAILURES = 3
_UNTRIED = """partition_id = $1 AND phase = $2 AND fades_at IS NULL AND tried_by < $3
    AND memory_id <= $4"""


@dataclass
class Tally:
    read: int = 0
    written: int = 0
    linked: int = 0
    dropped: int = 0
    waiting: int = 0
    tokens: int = 0
    error: str | None = None


async def run_batch(rt: Runtime, step: Step, meter: Meter | None) -> bool:
    """False if there was nothing left to read."""
    async with rt.transaction(step.caller) as tx:
        queued = await tx.sql.fetch(
            f"""SELECT memory_id, failures FROM dream_input WHERE {_UNTRIED}
                ORDER BY 1 LIMIT {BATCH_SIZE}""",
            *_place(step),
        )
        if not queued:
            return False
        meter = meter if queued[0]["failures"] < MOST_FAILURES else None
        ids, batch = await _gather(tx, step, [row["memory_id"] for row in queued], bool(meter))
    try:
        findings = await _find(step, batch, meter)
    except OverBudget:
        await _leave(rt, step, None, Tally(tokens=meter.spent if meter else 0))
    except LlmError as error:
        tally = Tally(tokens=meter.spent if meter else 0, error=str(error))
        await _leave(rt, step, ids, tally, blame=not isinstance(error, LlmOutage))
        if isinstance(error, LlmOutage):
            raise
    else:
        await _commit(rt, step, ids, batch, findings, meter.spent if meter else 0)
    return True


def _place(step: Step) -> tuple[int, str, int, int]:
    return step.partition_id, step.phase, step.dream_id, step.last_memory_id


async def _gather(
    tx: Transaction, step: Step, ids: list[int], for_llm: bool
) -> tuple[list[int], Batch]:
    """The queued ids that are taken on, and the batch made of them."""
    new = await load_sources(tx, step.partition_id, ids, step.dream_id)
    if for_llm and len(shown := fitting(new, PROMPT_TOKENS)) < len(new):
        new, ids = shown, [memory_id for memory_id in ids if memory_id <= shown[-1].id]
    batch = Batch(step.dream_id, step.partition_id, new)
    if new:
        wanted = dict.fromkeys(await PHASES[step.phase].gather(tx, batch))
        earlier = [memory_id for memory_id in wanted if memory_id not in batch.new_ids]
        batch.earlier = await load_sources(tx, step.partition_id, earlier, step.dream_id)
    return ids, batch


async def _find(step: Step, batch: Batch, meter: Meter | None) -> Findings:
    phase = PHASES[step.phase]
    if not batch.new:
        return Findings()
    if meter is None:
        return await in_thread(phase.extract, batch)
    await in_thread(lambda: [source.key_sentence for source in batch.sources.values()])
    return await phase.think(meter, batch)


async def _commit(
    rt: Runtime, step: Step, ids: list[int], batch: Batch, findings: Findings, tokens: int
) -> None:
    items = await prepare_notes(rt, step, batch, findings.notes)
    async with rt.writing(step.caller) as tx:
        tally = Tally(tokens=tokens)
        chosen, values = f"{_UNTRIED} AND memory_id = ANY ($5)", (*_place(step), ids)
        queued = await tx.sql.fetchval(f"SELECT count(*) FROM dream_input WHERE {chosen}", *values)
        # A source changed meanwhile, or another worker got here first: the batch is read again.
        if queued < len(ids) or not await unchanged(tx, batch):
            await tx.sql.execute(
                f"""UPDATE dream_input SET failures = failures + 1, tried_by =
                    CASE WHEN failures < {MOST_FAILURES} THEN tried_by ELSE $3 END
                    WHERE {chosen}""",
                *values,
            )
        else:
            done = (
                "UPDATE dream_input SET tried_by = $3"
                if step.preview
                else "DELETE FROM dream_input"
            )
            await tx.sql.execute(f"{done} WHERE {chosen}", *values)
            tally.read = len(batch.new)
            tally.written = await save_notes(tx, step, findings.notes, items)
            tally.linked = await save_links(tx, step, batch, findings)
            tally.dropped, tally.waiting = findings.dropped, findings.waiting
        await _report(tx, step, tally)


async def _leave(
    rt: Runtime, step: Step, ids: list[int] | None, tally: Tally, blame: bool = False
) -> None:
    """Leaves the batch, or with no ids all of the phase's input here, to a later dream."""
    async with rt.writing(step.caller) as tx:
        tally.waiting = await tx.sql.fetchval(
            f"""WITH left_over AS (
                    UPDATE dream_input SET tried_by = $3, failures = failures + $6 WHERE {_UNTRIED}
                    AND ($5::bigint[] IS NULL OR memory_id = ANY ($5)) RETURNING 1)
                SELECT count(*) FROM left_over""",
            *_place(step),
            ids,
            int(blame and not step.preview),
        )
        await _report(tx, step, tally)


async def _report(tx: Transaction, step: Step, tally: Tally) -> None:
    await tx.sql.execute(
        """INSERT INTO dream_reports AS r (dream_id, partition_id, phase,
                                           read, written, linked, dropped, waiting, tokens, error)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
           ON CONFLICT (tenant_id, dream_id, partition_id, phase) DO UPDATE
           SET read = r.read + $4, written = r.written + $5, linked = r.linked + $6,
               dropped = r.dropped + $7, waiting = r.waiting + $8, tokens = r.tokens + $9,
               error = coalesce(r.error, $10)""",
        step.dream_id,
        step.partition_id,
        step.phase,
        *astuple(tally),
    )
