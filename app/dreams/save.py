"""Writing what a phase found: memories, links and verdicts, or for a preview only the record."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.dreams.contradictions import add_verdict
from app.dreams.phases.batch import Batch, Findings, Note
from app.dreams.schemas import PhaseName
from app.facts.queries import has_pinned_fact
from app.graph.links import Edge, links_among, put_links
from app.memories.inserting import insert
from app.memories.provenance import add_sources
from app.memories.rows import Row, fetch_rows
from app.memories.schemas import NewMemory
from app.memories.store import to_rows
from app.memories.supersede import supersede
from app.runtime import Runtime
from app.search.service import Prepared, prepare

IMPORTANCE = {"semantic": 0.6, "procedural": 0.65, "self_model": 0.75, "introspective": 0.5}
GIST_IMPORTANCE = 0.5


@dataclass(frozen=True)
class Step:
    """One phase of one dream, in one partition."""

    caller: Caller
    dream_id: int
    preview: bool
    last_memory_id: int
    phase: PhaseName
    partition_id: int
    namespace: str | None
    related_user: str | None


def draft_place(note_id: int) -> str:
    return f"dream_notes/{note_id}/draft"


async def prepare_notes(rt: Runtime, step: Step, batch: Batch, notes: list[Note]) -> list[Prepared]:
    if step.preview or not notes:
        return []
    memories = [_as_memory(step, batch, note) for note in notes]
    rows = await to_rows(rt, step.caller, memories)
    return await prepare(rt, [row | {"derived": True} for row in rows])


async def save_notes(tx: Transaction, step: Step, notes: list[Note], items: list[Prepared]) -> int:
    """Needs the tenant's lock, and sources that have not changed. Returns how many were new."""
    if step.preview:
        for note in notes:
            await _record(tx, step, note, None)
        return len(notes)
    written = 0
    for note, outcome in zip(notes, await insert(tx, items) if items else [], strict=True):
        if outcome.deduplicated:
            continue
        written += 1
        await add_sources(tx, outcome.id, note.source_ids)
        await _record(tx, step, note, outcome.id)
        for old in await fetch_rows(tx, [note.replaces] if note.replaces else [], "true"):
            if old["partition_id"] == step.partition_id:
                await supersede(tx, old["id"], outcome.id, "dream")
        if step.phase == "emergence":
            await tx.log("dream.thought", [(outcome.id, step.partition_id)])
    return written


async def save_links(tx: Transaction, step: Step, batch: Batch, findings: Findings) -> int:
    """Returns how many were new. Only those are recorded, so that undoing removes no others."""
    judged = set(findings.verdicts) if step.preview else await _save_verdicts(tx, step, findings)
    made = []
    for edge in findings.links:
        ends = min(edge.source_id, edge.target_id), max(edge.source_id, edge.target_id)
        if edge.type == "resolves" and not (
            ends in judged and (step.preview or await _retire(tx, batch, edge))
        ):
            continue
        if all(link.type != edge.type for link in await links_among(tx, ends)):
            made.append(edge)
    await tx.sql.executemany(
        """INSERT INTO dream_links (dream_id, source_id, target_id, type) VALUES ($1, $2, $3, $4)
           ON CONFLICT DO NOTHING""",
        [(step.dream_id, *edge[:3]) for edge in made],
    )
    if not step.preview:
        await put_links(tx, made, "dream")
        await tx.log("link.stored", [(edge.source_id, step.partition_id) for edge in made])
    return len(made)


async def _save_verdicts(tx: Transaction, step: Step, findings: Findings) -> set[tuple[int, int]]:
    """Returns the pairs that no user has settled in the meantime."""
    return {
        pair
        for pair, verdict in findings.verdicts.items()
        if await add_verdict(tx, pair, verdict, step.dream_id)
    }


async def _retire(tx: Transaction, batch: Batch, edge: Edge) -> bool:
    winner, loser = edge.source_id, edge.target_id
    if batch.sources[loser].superseded_by == winner:
        return True
    return not await has_pinned_fact(tx, loser) and await supersede(tx, loser, winner, "dream")


async def _record(tx: Transaction, step: Step, note: Note, memory_id: int | None) -> None:
    (note_id,) = await tx.next_ids("dream_notes")
    draft = None if memory_id else tx.codec.seal(note.model_dump_json(), draft_place(note_id))
    await tx.sql.execute(
        """WITH note AS (
               INSERT INTO dream_notes (id, dream_id, partition_id, phase, memory_id, draft)
               VALUES ($1, $2, $3, $4, $5, $6))
           INSERT INTO dream_sources (note_id, source_id) SELECT $1, unnest($7::bigint[])""",
        *(note_id, step.dream_id, step.partition_id, step.phase, memory_id, draft),
        note.source_ids,
    )


def _as_memory(step: Step, batch: Batch, note: Note) -> NewMemory:
    sources = [batch.sources[source_id] for source_id in note.source_ids]
    return NewMemory(
        content=note.content,
        type=note.type,
        importance=GIST_IMPORTANCE if step.phase == "compaction" else IMPORTANCE[note.type],
        source="dream",
        namespace=step.namespace,
        related_user=step.related_user,
        # It holds only since its last source did, and only while its first still lasts.
        occurred_at=max(source.occurred_at for source in sources),
        expires_at=min((s.expires_at for s in sources if s.expires_at), default=None),
        metadata={"dream_id": step.dream_id, "phase": step.phase}
        | note.model_dump(include={"question", "quotes"}, exclude_none=True),
    )


async def add_import_dream(tx: Transaction) -> int:
    """A finished dream for one import's notes, so that dreams neither repeat nor neglect them."""
    (dream_id,) = await tx.next_ids("dreams")
    await tx.sql.execute(
        """INSERT INTO dreams (id, status, trigger, actor, created_at, started_at, finished_at)
           VALUES ($1, 'done', 'import', $2, $3, $3, $3)""",
        *(dream_id, tx.caller.actor, tx.now),
    )
    return dream_id


async def add_imported_note(
    tx: Transaction, dream_id: int, row: Row, phase: str, sources: Sequence[int]
) -> None:
    (note_id,) = await tx.next_ids("dream_notes")
    await tx.sql.execute(
        """WITH note AS (INSERT INTO dream_notes (id, dream_id, partition_id, phase, memory_id)
                         VALUES ($1, $2, $3, $4, $5)),
                read AS (DELETE FROM dream_input WHERE memory_id = ANY ($6) AND phase = $4)
           INSERT INTO dream_sources (note_id, source_id) SELECT $1, unnest($6::bigint[])""",
        *(note_id, dream_id, row["partition_id"], phase, row["id"], sources),
    )
