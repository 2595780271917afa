"""Finds the notes that quote a fact which has since ended, or tell of a change that was undone.
The memory that holds such a fact may still be current, so nothing else would withdraw them."""

from collections.abc import Sequence

from app.core.caller import Caller
from app.dreams.journal import quotes_in
from app.dreams.phases.batch import SourceMemory, overlap
from app.dreams.phases.changes import QUESTION
from app.dreams.queries import load_sources
from app.dreams.schemas import Quote
from app.memories.erase import CHUNK
from app.memories.rows import fetch_memories
from app.memories.schemas import Memory
from app.runtime import Runtime

# Emergence is looked at whatever its sources are now, since an undone change leaves no mark.
_SUSPECTS = """SELECT id, memory_id, partition_id FROM dream_notes n
    WHERE id > $1 AND memory_id IS NOT NULL AND (phase = 'emergence' OR (
        SELECT true FROM dream_sources s,
            LATERAL (SELECT * FROM facts WHERE memory_id = s.source_id OFFSET 0) f
        WHERE s.note_id = n.id AND (f.decision = 'dismissed'
            OR (SELECT true FROM fact_replacements WHERE old_id = f.id LIMIT 1)) LIMIT 1))
    ORDER BY id LIMIT $2"""


async def mark_outdated_notes(rt: Runtime, caller: Caller) -> None:
    after = 0
    while True:
        async with rt.transaction(caller) as tx:
            if not (rows := await tx.sql.fetch(_SUSPECTS, after, CHUNK)):
                return
            by_memory = {row["memory_id"]: row for row in rows}
            for note in filter(_only_quotes, await fetch_memories(tx, list(by_memory))):
                note_id, _, partition_id = by_memory[note.id]
                sources = await load_sources(tx, partition_id, note.derived_from, 0)
                if not _holds(note, sources):
                    await tx.sql.execute(
                        "UPDATE dream_notes SET outdated = true WHERE id = $1", note_id
                    )
        after = rows[-1]["id"]


def _only_quotes(note: Memory) -> bool:
    """Not an LLM's note, which may well speak of the past, nor one that a person has edited."""
    quotes = quotes_in(note)
    return note.version == 1 and bool(quotes) and all(f"“{q.text}”" in note.content for q in quotes)


def _holds(note: Memory, sources: Sequence[SourceMemory]) -> bool:
    quotes = quotes_in(note)
    if note.metadata.get("question") == QUESTION:
        changes = [
            (old, Quote(memory_id=s.id, text=new)) for s in sources for old, new in s.changes
        ]
        return all(change in changes for change in zip(quotes[::2], quotes[1::2], strict=False))
    ended = {source.id: source.ended for source in sources}
    return not any(overlap(q.text, ended.get(q.memory_id, ())) for q in quotes)
