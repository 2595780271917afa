"""One entity, as its latest mentions show it."""

from dataclasses import dataclass

from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is, visible
from app.core.inputs import MAX_ID
from app.graph.entities import Entity, describe, entities_of, require_entity
from app.graph.neighbourhood import MAX_RELATED, MemberQuery
from app.memories.rows import fetch_memories
from app.memories.schemas import Memory
from app.runtime import Runtime

SAMPLE = 200


@dataclass(frozen=True)
class EntityView:
    entity: Entity
    sampled: bool
    related: list[Entity]  # each counts the memories that it shares with this one
    memories: list[Memory]
    next_cursor: int | None


async def entity_view(
    rt: Runtime, caller: Caller, entity_id: int, query: MemberQuery
) -> EntityView:
    async with rt.transaction(caller) as tx:
        latest = await _mentions(tx, entity_id, MAX_ID, SAMPLE + 1)
        sample = latest[:SAMPLE]
        members = await entities_of(tx, sample)
        others = sorted(set(members) - {entity_id}, key=lambda n: -len(members[n]))[:MAX_RELATED]
        described = await describe(tx, [entity_id, *others], among=sample)
        own = [entity for entity in described if entity.id == entity_id]
        entity = own[0] if own else await require_entity(tx, entity_id)
        ids = await _mentions(tx, entity.id, query.cursor or MAX_ID, query.limit + 1)
        return EntityView(
            entity=entity,
            sampled=len(latest) > SAMPLE,
            related=[other for other in described if other.id != entity.id],
            memories=await fetch_memories(tx, ids[: query.limit]),
            next_cursor=ids[query.limit - 1] if ids[query.limit :] else None,
        )


async def _mentions(tx: Transaction, entity_id: int, before: int, most: int) -> list[int]:
    return await tx.ids(
        f"""SELECT DISTINCT memory_id FROM entity_names n, LATERAL (
                SELECT memory_id FROM mentions x WHERE name_id = n.id AND memory_id < $2
                AND {memory_is("x.memory_id", visible())} ORDER BY 1 DESC LIMIT $3) x
            WHERE n.entity_id = $1 ORDER BY 1 DESC LIMIT $3""",
        *(entity_id, before, most),
    )
