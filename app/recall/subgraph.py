from collections.abc import Sequence

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is
from app.core.inputs import Count, check_limit
from app.graph.entities import Entity, describe, entities_of
from app.graph.links import Link, links_among
from app.graph.neighbourhood import CoOccurrence, co_occurrences, latest_ids
from app.memories.filters import Filters, matching
from app.memories.rows import fetch_memories
from app.memories.schemas import MemorySummary
from app.recall.schemas import RecallRequest
from app.recall.service import find
from app.runtime import Runtime

MAX_MEMORIES = 1000
MAX_ENTITIES = 100
SEEDS = 10


class SubgraphQuery(Filters):
    query: str | None = Field(default=None, description="Without one: the latest memories.")
    limit: Count = Field(default=100, description=f"Memories, up to {MAX_MEMORIES:,}.")


class MemoryNode(MemorySummary):
    matched: bool = Field(description="Found by the query, rather than linked to what it found.")


class EntityNode(Entity):
    memory_ids: list[int]


class Subgraph(BaseModel):
    memories: list[MemoryNode]
    links: list[Link]
    entities: list[EntityNode] = Field(description="As these memories show them.")
    co_occurrences: list[CoOccurrence]
    truncated: bool = Field(description="There were more memories or entities than are shown.")


async def subgraph(rt: Runtime, caller: Caller, request: SubgraphQuery) -> Subgraph:
    """The memories around a query, or the latest ones, with their links and entities."""
    check_limit("limit", request.limit, MAX_MEMORIES)
    seeds = await _seeds(rt, caller, request)
    async with rt.transaction(caller) as tx:
        if seeds is None:
            found = await latest_ids(tx, request, request.limit + 1)
        else:
            found = list(dict.fromkeys([*seeds, *await _linked_to(tx, request, seeds)]))
        memories = await fetch_memories(tx, found[: request.limit])
        ids = [memory.id for memory in memories]
        members = await entities_of(tx, ids)
        commonest = sorted(members, key=lambda entity_id: -len(members[entity_id]))[:MAX_ENTITIES]
        entities = await describe(tx, commonest, "m.id = ANY ($1)", [ids])
        links = await links_among(tx, ids)
    return Subgraph(
        memories=[MemoryNode(**dict(m), matched=m.id in (seeds or ())) for m in memories],
        links=links,
        entities=[EntityNode(**dict(e), memory_ids=members[e.id]) for e in entities],
        co_occurrences=co_occurrences({entity.id: members[entity.id] for entity in entities}),
        truncated=len(found) > request.limit or len(members) > MAX_ENTITIES,
    )


async def _seeds(rt: Runtime, caller: Caller, request: SubgraphQuery) -> list[int] | None:
    if not (request.query or "").strip():
        return None
    limit = min(request.limit, SEEDS, rt.settings.max_limit)
    asked = RecallRequest.model_validate(request.model_dump(exclude_defaults=True))
    found = await find(
        rt, caller, asked.model_copy(update={"limit": limit, "skip_expansion": True})
    )
    return [hit.id for hit in found.hits]


async def _linked_to(tx: Transaction, request: SubgraphQuery, ids: Sequence[int]) -> list[int]:
    """The strongest first."""
    params = Params([ids])
    return await tx.ids(
        f"""SELECT id FROM (
                SELECT target_id AS id, strength FROM links WHERE source_id = ANY ($1) UNION ALL
                SELECT source_id, strength FROM links WHERE target_id = ANY ($1)) l
            WHERE {memory_is("l.id", await matching(tx, request, params))}
            GROUP BY id ORDER BY max(strength) DESC, id DESC LIMIT {params(request.limit + 1)}""",
        *params,
    )
