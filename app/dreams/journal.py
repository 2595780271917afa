from collections import defaultdict
from contextlib import suppress
from typing import get_args

import asyncpg
from pydantic import TypeAdapter, ValidationError

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is, visible
from app.core.errors import NotFound
from app.core.inputs import MAX_ID, check_limit
from app.dreams.phases.batch import Note
from app.dreams.save import draft_place
from app.dreams.schemas import (
    Dream,
    DreamLink,
    DreamList,
    DreamListQuery,
    DreamNote,
    DreamQuery,
    DreamSummary,
    PhaseName,
    PhaseReport,
    Quote,
)
from app.memories.filters import Filters, partitions_in_reach
from app.memories.rows import fetch_memories
from app.memories.schemas import Memory
from app.runtime import Runtime

_QUOTES = TypeAdapter(list[Quote])
# $1 is the partitions that the caller can reach, or null for all.
_IN_REACH = "($1::integer[] IS NULL OR partition_id = ANY ($1))"
_KNOWN = """($1::integer[] IS NULL OR actor = $2 OR (
    SELECT true FROM dream_reports WHERE dream_id = d.id AND partition_id = ANY ($1) LIMIT 1))"""


async def list_dreams(rt: Runtime, caller: Caller, query: DreamListQuery) -> DreamList:
    """The latest first."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.transaction(caller) as tx:
        reach = await partitions_in_reach(tx, Filters())
        rows = await tx.sql.fetch(
            f"SELECT * FROM dreams d WHERE {_KNOWN} AND id < $3 ORDER BY id DESC LIMIT $4",
            *(reach, caller.actor, query.before or MAX_ID, query.limit + 1),
        )
        dreams = await _summaries(tx, rows[: query.limit], reach)
    return DreamList(dreams=dreams, next_before=dreams[-1].id if rows[query.limit :] else None)


async def get_dream(rt: Runtime, caller: Caller, dream_id: int, query: DreamQuery) -> Dream:
    """Each phase's report, and what the dream wrote, with its evidence."""
    check_limit("limit", query.limit, max(100, rt.settings.max_limit))
    async with rt.transaction(caller) as tx:
        summary = await summarise(tx, dream_id)
        user = query.related_user or caller.related_user
        reach = await partitions_in_reach(tx, Filters(related_user=user) if user else Filters())
        reach = [] if caller.require_related_user and not user else reach
        rows = await tx.sql.fetch(
            f"""SELECT * FROM dream_notes n WHERE dream_id = $2 AND id > $3 AND {_IN_REACH}
                AND (memory_id IS NOT NULL OR draft IS NOT NULL) AND NOT EXISTS (
                    SELECT FROM dream_sources s WHERE s.note_id = n.id
                    AND {memory_is("s.source_id", visible())} IS NULL)
                ORDER BY id LIMIT $4""",
            *(reach, dream_id, query.after, query.limit + 1),
        )
        notes = await _notes(tx, rows[: query.limit])
        seen = memory_is("{}", f"{_IN_REACH} AND {visible()}")
        links = await tx.sql.fetch(
            f"""SELECT * FROM dream_links l WHERE dream_id = $2 AND {seen.format("l.source_id")}
                AND {seen.format("l.target_id")} ORDER BY source_id, target_id LIMIT $3""",
            *(reach, dream_id, query.limit),
        )
    return Dream(
        **dict(summary),
        notes=notes,
        next_after=rows[query.limit - 1]["id"] if rows[query.limit :] else None,
        links=[DreamLink(**link) for link in links],
        thought=next((note.content for note in notes if note.phase == "emergence"), None),
    )


async def summarise(tx: Transaction, dream_id: int) -> DreamSummary:
    """A confined key knows the dreams that it asked for, and those within its restriction."""
    reach = await partitions_in_reach(tx, Filters())
    rows = await tx.sql.fetch(
        f"SELECT * FROM dreams d WHERE {_KNOWN} AND id = $3", reach, tx.caller.actor, dream_id
    )
    if not rows:
        raise NotFound(f"There is no dream {dream_id}. List dreams to find an id.")
    return (await _summaries(tx, rows, reach))[0]


async def _summaries(
    tx: Transaction, dreams: list[asyncpg.Record], reach: list[int] | None
) -> list[DreamSummary]:
    reports: dict[int, dict[str, PhaseReport]] = defaultdict(dict)
    for row in await tx.sql.fetch(
        f"""SELECT dream_id, phase, sum(read) AS read, sum(written) AS written,
                sum(linked) AS linked, sum(dropped) AS dropped, sum(waiting) AS waiting,
                sum(tokens) AS tokens, min(error) AS error,
                CASE WHEN count(error) > 0 THEN 'failed' WHEN sum(written + linked) > 0 THEN 'done'
                     WHEN sum(waiting) > 0 THEN 'waiting' ELSE 'nothing_found' END AS status
            FROM dream_reports WHERE dream_id = ANY ($2) AND {_IN_REACH} GROUP BY 1, 2""",
        reach,
        [dream["id"] for dream in dreams],
    ):
        reports[row["dream_id"]][row["phase"]] = PhaseReport(**row)
    summaries = [DreamSummary(**d, phases=_in_order(d, reports[d["id"]])) for d in dreams]
    for summary in summaries:
        summary.why_nothing = _why_nothing(summary)
    return summaries


def _why_nothing(dream: DreamSummary) -> str | None:
    if dream.status != "done" or dream.trigger == "import" or any(p.written for p in dream.phases):
        return None
    writing = [phase for phase in dream.phases if phase.phase != "resolution"]
    if any(phase.waiting for phase in writing):
        return "The LLM's budget for today is used up, so the new memories wait for a later dream."
    if not (read := max(phase.read for phase in writing)):
        return "There was nothing new to read: earlier dreams have seen all that is stored."
    if any(phase.dropped for phase in writing):
        return "What the LLM wrote was not backed by real quotes, so it was discarded."
    found = (
        "the LLM found nothing to add"
        if any(phase.tokens for phase in writing)
        else "found no changed fact, and no topic raised often enough that other notes lack"
    )
    return f"It read {read:,} new {'memory' if read == 1 else 'memories'}, and {found}."


def _in_order(dream: asyncpg.Record, reports: dict[str, PhaseReport]) -> list[PhaseReport]:
    return [
        reports.get(phase) or PhaseReport(phase=phase, status="nothing_found")
        for phase in get_args(PhaseName)
        if phase in reports or dream["status"] == "done"
    ]


async def _notes(tx: Transaction, rows: list[asyncpg.Record]) -> list[DreamNote]:
    found = await fetch_memories(tx, [row["memory_id"] for row in rows if row["memory_id"]])
    memories, notes = {memory.id: memory for memory in found}, []
    for row in rows:
        if row["draft"]:
            draft = Note.model_validate_json(tx.codec.open(row["draft"], draft_place(row["id"])))
            notes.append(DreamNote(**row, **dict(draft), derived_from=draft.source_ids))
        elif memory := memories.get(row["memory_id"]):
            notes.append(_written_note(row, memory))
    return notes


def quotes_in(note: Memory) -> list[Quote]:
    with suppress(ValidationError):  # a user may have edited the metadata
        return _QUOTES.validate_python(note.metadata.get("quotes"))
    return []


def _written_note(row: asyncpg.Record, memory: Memory) -> DreamNote:
    question = memory.metadata.get("question")
    return DreamNote(
        **row,
        type=memory.type,
        content=memory.content,
        question=question if isinstance(question, str) else None,
        derived_from=memory.derived_from,
        quotes=quotes_in(memory),
    )
