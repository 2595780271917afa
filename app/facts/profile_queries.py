"""Reads what a profile is made of: current facts, and notes that were stored on purpose."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.text.citations import FILE_SESSION
from app.facts.queries import (
    SHOWN,
    TOPICS,
    VALID_UNTIL,
    by,
    facts_query,
    holding,
    select_facts,
    to_fact,
    with_quotes,
)
from app.facts.schemas import Fact
from app.facts.speakers import ASSISTANTS
from app.memories import origin
from app.memories.filters import Filters, matching, reach
from app.memories.rows import fetch_memories
from app.memories.schemas import Memory, MemoryType

NOTES, FACTS_OF_A_TOPIC = 200, 100
NOTE_IMPORTANCE = 0.7


@dataclass
class Material:
    facts: list[tuple[Fact, MemoryType]]
    notes: list[Memory]
    more: bool


async def gather(tx: Transaction, query: Filters) -> Material:
    query = query.model_copy(update={"current_only": True})
    facts = await _current_facts(tx, query)
    ids = await _note_ids(tx, query)
    notes = await fetch_memories(tx, await _not_from_assistant(tx, ids))
    stale = await _partly_ended(tx, query, [n for m in notes for n in (m.id, *m.derived_from)])
    notes = [note for note in notes if stale.isdisjoint((note.id, *note.derived_from))]
    if facts:
        notes = [note for note in notes if not _only_quotes(note)]
    most = max(Counter(fact.topic for fact, _ in facts).values(), default=0)
    return Material(facts, notes, more=len(ids) == NOTES or most >= FACTS_OF_A_TOPIC)


def reached_partitions(tx: Transaction, query: Filters, params: Params) -> str:
    """SQL for their ids. A profile goes into one person's conversation, so it never mixes end
    users."""
    whose = "true" if query.related_user or tx.caller.related_user else "related_user IS NULL"
    within = reach(tx.caller, query, params) or "true"
    return f"SELECT id FROM partitions p WHERE {whose} AND {within}"


async def _current_facts(tx: Transaction, query: Filters) -> list[tuple[Fact, MemoryType]]:
    params = Params([TOPICS])
    wanted = f"f.partition_id = reached.id AND {SHOWN} AND {await holding(tx, query, params)}"
    if as_of := query.as_of_for(tx.caller):
        wanted += f" AND f.occurred_at <= {params(as_of)}"  # so that the index can start there
    newest = f"ORDER BY f.occurred_at DESC LIMIT {FACTS_OF_A_TOPIC}"
    of_topic = facts_query("facts f", f"f.topic = t.topic AND {wanted}", newest)
    pinned = facts_query("facts f", f"f.decision = 'pinned' AND {wanted}")
    rows = await tx.sql.fetch(
        f"""WITH reached AS ({reached_partitions(tx, query, params)})
            SELECT f.* FROM unnest($1::text[]) t (topic),
                LATERAL (SELECT f.* FROM reached, LATERAL ({of_topic}) f {newest}) f
            UNION SELECT f.* FROM reached, LATERAL ({pinned}) f""",
        *params,
    )
    return [(to_fact(row, quote), row["type"]) for row, quote in await with_quotes(tx, rows)]


async def _note_ids(tx: Transaction, query: Filters) -> list[int]:
    """The self-model and the other notes in turn. The index `memories_for_profile` has this order,
    and only the memories that meet these conditions."""
    params, assistants = Params(), ",".join(ASSISTANTS)
    # A vault must not crowd out the rest, and a document says nothing of the user.
    from_file = f"starts_with(coalesce(session, ''), '{FILE_SESSION}')"
    order = f"""ORDER BY key IS NULL, derived, {from_file}, importance DESC, occurred_at DESC,
                id DESC"""
    return await tx.ids(
        f"""SELECT id FROM (
                SELECT m.id, own, row_number() OVER (PARTITION BY own {order}) AS place
                FROM ({reached_partitions(tx, query, params)}) reached (partition),
                    unnest(ARRAY[true, false]) own, LATERAL (
                    SELECT id, key, derived, session, importance, occurred_at FROM memories m
                    WHERE partition_id = partition AND (type = 'self_model') = own
                        AND type <> 'introspective'
                        AND (type <> 'episodic' OR key IS NOT NULL
                             OR importance >= {NOTE_IMPORTANCE})
                        AND (NOT {from_file} OR source = '{origin.NOTES}' OR key IS NOT NULL)
                        AND lower(coalesce(speaker, '')) <> ALL ('{{{assistants}}}')
                        AND ({await matching(tx, query, params)}) IS TRUE
                    {order} LIMIT {NOTES}) m
            ) ranked ORDER BY place, own LIMIT {NOTES}""",
        *params,
    )


async def _partly_ended(tx: Transaction, query: Filters, ids: Sequence[int]) -> set[int]:
    """Those with a fact that has ended or was dismissed."""
    ended = f"{VALID_UNTIL} <= coalesce($2::timestamptz, 'infinity')"
    where = f"f.accepted AND (f.decision = 'dismissed' OR {ended})"
    params = [list(set(ids)), query.as_of_for(tx.caller)]
    rows = await select_facts(tx, by("memory_id", "$1"), where, params)
    return {row["memory_id"] for row in rows}


def _only_quotes(note: Memory) -> bool:
    """A dream with no LLM lists sentences of its sources, whose facts are here already."""
    quotes = note.metadata.get("quotes") if note.derived_from else None
    return isinstance(quotes, list) and note.content.count("\n- ") >= len(quotes) > 0


async def _not_from_assistant(tx: Transaction, ids: Sequence[int]) -> list[int]:
    """Those that rest, at any remove, on something that the assistant did not say."""
    rows = await tx.sql.fetch(
        """WITH RECURSIVE origin (id, source_id) AS (
               SELECT id, id FROM unnest($1::bigint[]) id UNION
               SELECT id, unnest(ARRAY(SELECT d.source_id FROM derivations d
                                       WHERE d.memory_id = origin.source_id)) FROM origin)
           SELECT DISTINCT id FROM origin
           WHERE (SELECT NOT derived AND lower(coalesce(speaker, '')) <> ALL ($2) FROM memories
                  WHERE id = origin.source_id)""",
        ids,
        ASSISTANTS,
    )
    grounded = {row["id"] for row in rows}
    return [memory_id for memory_id in ids if memory_id in grounded]
