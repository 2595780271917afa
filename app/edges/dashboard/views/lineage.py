"""A memory with all that stands around it: sources, versions, replacements, links and entities."""

from dataclasses import dataclass

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.facts.queries import SHOWN, by, select_facts, to_fact, with_quotes
from app.graph.entities import describe, entities_of
from app.graph.links import Link, LinkQuery, list_links
from app.memories.erase import with_derived
from app.memories.rows import fetch_memories
from app.memories.schemas import Memory
from app.memories.versions import history
from app.runtime import Runtime

MOST = 20  # of each kind of neighbour
_DERIVED = "SELECT memory_id FROM derivations WHERE source_id = $1"


@dataclass(frozen=True)
class Dreamed:
    total: int  # at any remove, forgotten ones too
    latest: list[Memory]


async def lineage(rt: Runtime, caller: Caller, memory: Memory) -> dict[str, object]:
    memory_id, after = memory.id, memory.version - MOST - 1
    *earlier, _ = (await history(rt, caller, memory_id, after, MOST + 1)).versions
    links = await _links(rt, caller, memory)
    async with rt.transaction(caller) as tx:
        linked = {other.id: other for other in await fetch_memories(tx, [i for _, i in links])}
        replaces = """SELECT old_id FROM supersessions WHERE new_id = $1
                      AND (SELECT superseded_by FROM memories WHERE id = old_id) = $1"""
        facts = await select_facts(
            tx, by("memory_id", "$1"), SHOWN, [[memory_id]], "ORDER BY f.start_at"
        )
        mentioned = list(await entities_of(tx, [memory_id]))
        replacement = [memory.superseded_by] if memory.superseded_by else []
        return {
            "facts": [to_fact(*quoted) for quoted in await with_quotes(tx, facts)],
            "earlier_versions": earlier[::-1],
            "replaced_by": await fetch_memories(tx, replacement),
            "replaces": await _found_by(tx, replaces, memory_id),
            "sources": await fetch_memories(tx, memory.derived_from[:MOST]),
            "derived": await _found_by(tx, _DERIVED, memory_id),
            "links": [(link, linked[other]) for link, other in links if other in linked],
            "entities": await describe(tx, mentioned, among=[memory_id]),
        }


async def dreamed_from(rt: Runtime, caller: Caller, memory_id: int) -> Dreamed:
    """The notes that deleting it, or a change to its text, would erase."""
    async with rt.transaction(caller) as tx:
        ids = [n for n in await with_derived(tx, [memory_id]) if n != memory_id]
        return Dreamed(len(ids), await fetch_memories(tx, ids[::-1][:MOST]))


async def _links(rt: Runtime, caller: Caller, memory: Memory) -> list[tuple[Link, int]]:
    """Each with the id at its other end."""
    query = LinkQuery(memory_id=memory.id, limit=min(MOST, rt.settings.max_limit))
    if caller.require_related_user:
        if not memory.related_user:
            return []
        query.related_user = memory.related_user
    links = (await list_links(rt, caller, query)).links
    return [(k, k.target_id if k.source_id == memory.id else k.source_id) for k in links]


async def _found_by(tx: Transaction, select: str, memory_id: int) -> list[Memory]:
    ids = await tx.ids(f"{select} ORDER BY 1 DESC LIMIT {MOST}", memory_id)
    return await fetch_memories(tx, ids)
