from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import visible
from app.core.inputs import Count, Id, Input, check_limit
from app.graph.entities import (
    MENTIONS,
    Entity,
    EntityQuery,
    describe,
    entities_of,
    entity_page,
    latest_naming,
    require_entity,
)
from app.memories.filters import Filters
from app.memories.lookups import latest_matching
from app.memories.rows import fetch_ids, fetch_memories
from app.memories.schemas import Memory
from app.memories.selection import selection
from app.runtime import Runtime

SAMPLE = 5000
MAX_RELATED = 20
MAX_PAIRS = 500


class MemberQuery(Input):
    limit: Count = 20
    cursor: Id | None = Field(default=None, description="The last `next_cursor`.")


class RelatedEntity(Entity):
    shared_memories: int


class EntityDetail(Entity):
    memories: list[Memory] = Field(description="The latest stored first.")
    next_cursor: int | None
    related: list[RelatedEntity]
    sampled: bool = Field(description=f"`related` comes from its latest {SAMPLE:,} memories only.")


class CoOccurrence(BaseModel):
    source_id: int
    target_id: int
    shared_memories: int


class EntityMap(BaseModel):
    entities: list[Entity]
    co_occurrences: list[CoOccurrence]
    total: int
    sampled: bool = Field(description=f"Only the latest {SAMPLE:,} memories were counted.")


async def get_entity(
    rt: Runtime, caller: Caller, entity_id: int, query: MemberQuery
) -> EntityDetail:
    """With its memories, and the entities mentioned beside it."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.transaction(caller) as tx:
        entity = await require_entity(tx, entity_id)
        ids = await tx.ids(
            f"""SELECT DISTINCT m.id FROM {MENTIONS}
                WHERE n.entity_id = $1 AND {visible()} ORDER BY 1 DESC""",
            entity.id,
        )
        members = await entities_of(tx, ids[:SAMPLE])
        shared = Counter({other: len(m) for other, m in members.items() if other != entity.id})
        related = await describe(tx, [other for other, _ in shared.most_common(MAX_RELATED)])
        rest = [memory_id for memory_id in ids if not query.cursor or memory_id < query.cursor]
        memories = await fetch_memories(tx, rest[: query.limit])
    return EntityDetail(
        **dict(entity),
        memories=memories,
        next_cursor=rest[query.limit - 1] if len(rest) > query.limit else None,
        related=[RelatedEntity(**dict(e), shared_memories=shared[e.id]) for e in related],
        sampled=len(ids) > SAMPLE,
    )


async def entity_map(rt: Runtime, caller: Caller, query: EntityQuery) -> EntityMap:
    """The most mentioned entities, and how often they are mentioned together."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.transaction(caller) as tx:
        ids = await latest_ids(tx, query, SAMPLE + 1)
        return await _map_of(tx, query, ids[:SAMPLE], len(ids) > SAMPLE)


async def map_of_latest(rt: Runtime, caller: Caller, query: EntityQuery, sample: int) -> EntityMap:
    """`entity_map`, at a cost that no filter can raise."""
    async with rt.transaction(caller) as tx:
        return await _map_of(tx, query, *await latest_matching(tx, query, sample))


async def map_of_name(rt: Runtime, caller: Caller, query: EntityQuery, sample: int) -> EntityMap:
    """The entities that `q` finds, however long ago they were mentioned."""
    async with rt.transaction(caller) as tx:
        return await _map_of(tx, query, *await latest_naming(tx, query, sample))


async def _map_of(tx: Transaction, query: EntityQuery, ids: list[int], sampled: bool) -> EntityMap:
    page = await entity_page(tx, query, among=ids)
    members = await entities_of(tx, ids)
    return EntityMap(
        entities=page.entities,
        co_occurrences=co_occurrences({e.id: members.get(e.id, []) for e in page.entities}),
        total=page.total,
        sampled=sampled,
    )


async def latest_ids(tx: Transaction, filters: Filters, limit: int) -> list[int]:
    params = Params()
    where = await selection(tx, filters, params)
    return await fetch_ids(tx, where, *params, order="id DESC", limit=limit)


def co_occurrences(members: Mapping[int, Sequence[int]]) -> list[CoOccurrence]:
    """The commonest pairs, given each entity's memories."""
    mentioned = defaultdict(list)
    for entity_id in sorted(members):
        for memory_id in members[entity_id]:
            mentioned[memory_id].append(entity_id)
    pairs = Counter(pair for ids in mentioned.values() for pair in combinations(ids, 2))
    return [
        CoOccurrence(source_id=source, target_id=target, shared_memories=count)
        for (source, target), count in pairs.most_common(MAX_PAIRS)
    ]
