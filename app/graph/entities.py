"""Reading entities. All that is shown of one comes from the memories that the caller can see."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

import asyncpg
from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.crypto.codec import MARK
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is, visible
from app.core.errors import NotFound
from app.core.inputs import Count, Name, check_limit
from app.graph.extract import EntityType, name_key
from app.memories.filters import Filters, matching, partitions_in_reach
from app.memories.selection import selection
from app.runtime import Runtime

FEW_HIDDEN = 1000
# Each mention `x`, with its name `n` and its memory `m`.
_NAMED = "mentions x JOIN entity_names n ON n.id = x.name_id"
MENTIONS = f"{_NAMED} JOIN memories m ON m.id = x.memory_id"
# A word that only ever started a sentence is not yet an entity.
IS_ENTITY = "count(x.type) > 0"
# "Concept" is what a name is called while nothing more is known of it.
_TYPE = "coalesce(mode() WITHIN GROUP (ORDER BY nullif(x.type, 'concept')), 'concept')"


class Entity(BaseModel):
    id: int
    name: str
    type: EntityType
    aliases: list[str]
    mention_count: int = Field(description="How many memories mention it.")
    first_seen: datetime
    last_seen: datetime
    namespace: str | None
    related_user: str | None


class EntityQuery(Filters):
    """The filters choose the memories whose mentions count."""

    q: Name | None = Field(default=None, description="Part of a name or alias.")
    entity_type: EntityType | None = None
    limit: Count = 50
    cursor: Annotated[str, Field(pattern=r"^[0-9]{1,16}\.[0-9]{1,16}$")] | None = Field(
        default=None, description="The last `next_cursor`."
    )


class EntityPage(BaseModel):
    entities: list[Entity]
    next_cursor: str | None
    total: int


async def list_entities(rt: Runtime, caller: Caller, query: EntityQuery) -> EntityPage:
    """The most mentioned first."""
    check_limit("limit", query.limit, rt.settings.max_limit)
    async with rt.transaction(caller) as tx:
        return await entity_page(tx, query)


async def entity_page(
    tx: Transaction, query: EntityQuery, among: Sequence[int] | None = None
) -> EntityPage:
    """The most mentioned first. `among` are the memories to count, if they are chosen already."""
    params = Params()
    where, having = await selection(tx, query, params, a_page=among is not None), [IS_ENTITY]
    shown = Params(params)
    source, counted = MENTIONS, where
    if among is not None:
        params = Params()
        source, counted = _mentions_in(params(among)), "true"
    everything = among is None and not query.narrowing() and not tx.caller.confined
    if everything and len(hidden := await _hidden(tx)) <= FEW_HIDDEN:
        # Looking up the memory of each mention would be most of the work.
        source, counted = _NAMED, f"x.memory_id <> ALL ({params(hidden)})"
    if query.q:
        names = await _names_holding(tx, query)
        counted += f" AND n.entity_id = ANY ({params([n['entity_id'] for n in names])})"
        having.append(
            f"""bool_or(n.id = ANY ({params([n["id"] for n in names])})
                OR n.entity_id = ANY ({params([n["entity_id"] for n in names if n["alias"]])}))"""
        )
    if query.entity_type:
        having.append(f"{_TYPE} = {params(query.entity_type)}")
    count, entity_id = map(int, (query.cursor or f"{2**62}.0").split("."))
    rows = await tx.sql.fetch(
        f"""WITH counted AS (SELECT n.entity_id, count(DISTINCT x.memory_id) AS mentions
                             FROM {source} WHERE {counted} GROUP BY 1 HAVING {" AND ".join(having)})
            SELECT total, page.* FROM (SELECT count(*) AS total FROM counted) whole LEFT JOIN (
                SELECT * FROM counted
                WHERE (-mentions, entity_id) > ({params(-count)}, {params(entity_id)})
                ORDER BY mentions DESC, entity_id LIMIT {params(query.limit + 1)}) page ON true
            ORDER BY mentions DESC, entity_id""",
        *params,
    )
    ids = [row["entity_id"] for row in rows[: query.limit] if row["entity_id"]]
    last = rows[query.limit - 1] if len(rows) > query.limit else None
    return EntityPage(
        entities=await describe(tx, ids, where, shown)
        if among is None
        else await describe(tx, ids, among=among),
        next_cursor=f"{last['mentions']}.{last['entity_id']}" if last else None,
        total=rows[0]["total"],
    )


def _mentions_in(memory_ids: str) -> str:
    """`_NAMED` for some memories, at one look-up for each however many others there are."""
    return f"""unnest({memory_ids}::bigint[]) chosen
        CROSS JOIN LATERAL (SELECT * FROM mentions WHERE memory_id = chosen OFFSET 0) x
        CROSS JOIN LATERAL (SELECT * FROM entity_names WHERE id = x.name_id LIMIT 1) n"""


async def _hidden(tx: Transaction) -> list[int]:
    return await tx.ids(
        f"""SELECT id FROM memories WHERE forgotten_at IS NOT NULL UNION ALL
            SELECT id FROM memories WHERE expires_at <= $1 LIMIT {FEW_HIDDEN + 1}""",
        tx.now,
    )


async def _names_holding(tx: Transaction, query: EntityQuery) -> list[asyncpg.Record]:
    """Compared again here, because SQL cannot look inside a sealed name."""
    part = name_key(query.q or "")
    params = Params([part, MARK])
    where = "(strpos(key, $1) > 0 OR starts_with(key, $2))"
    if (partitions := await partitions_in_reach(tx, query)) is not None:
        where += f" AND partition_id = ANY ({params(partitions)})"
    names = await tx.sql.fetch(
        f"SELECT id, entity_id, key, alias IS NOT NULL AS alias FROM entity_names WHERE {where}",
        *params,
    )
    return [name for name in names if part and part in tx.codec.open_label(name["key"])]


async def latest_naming(tx: Transaction, query: EntityQuery, most: int) -> tuple[list[int], bool]:
    """The latest memories for each entity that `q` finds, and whether any were left out. Its names
    share `most` evenly, so that a common one cannot crowd out one that was mentioned long ago."""
    entities = [name["entity_id"] for name in await _names_holding(tx, query)]
    names = await tx.ids(
        "SELECT id FROM entity_names WHERE entity_id = ANY ($1) ORDER BY id DESC LIMIT $2",
        *(entities, most + 1),
    )
    share, params = most // max(len(names), 1) or 1, Params([names[:most]])
    wanted = memory_is("x.memory_id", await matching(tx, query, params))
    rows = await tx.sql.fetch(
        f"""SELECT ARRAY(SELECT memory_id FROM mentions x WHERE name_id = n AND {wanted}
                         ORDER BY 1 DESC LIMIT {share + 1}) FROM unnest($1::bigint[]) n""",
        *params,
    )
    ids = {memory_id for (found,) in rows for memory_id in found[:share]}
    return sorted(ids), len(names) > most or any(found[share:] for (found,) in rows)


async def describe(
    tx: Transaction,
    ids: Sequence[int],
    where: str = visible(),
    given: Sequence[object] = (),
    among: Sequence[int] | None = None,
) -> list[Entity]:
    """In the order asked, as the memories that meet `where` show them; `given` are its
    arguments. An entity that none of them mentions is left out. `among` narrows the memories."""
    params = Params(given)
    source = MENTIONS
    if among is not None:
        source = f"""{_mentions_in(params(among))}
                     CROSS JOIN LATERAL (SELECT * FROM memories WHERE id = x.memory_id LIMIT 1) m"""
    rows = await tx.sql.fetch(
        f"""SELECT n.entity_id AS id, {_TYPE} AS type, count(DISTINCT m.id) AS mention_count,
                   min(m.occurred_at) AS first_seen, max(m.occurred_at) AS last_seen,
                   min(m.namespace) AS namespace, min(m.related_user) AS related_user,
                   array_agg(x.spelling) AS spellings,
                   array_agg(x.spelling) FILTER (WHERE n.id = n.entity_id) AS own_spellings,
                   ARRAY(SELECT alias FROM entity_names WHERE entity_id = n.entity_id
                         AND alias IS NOT NULL ORDER BY id) AS stated
            FROM {source} WHERE n.entity_id = ANY ({params(ids)}) AND {where}
            GROUP BY 1 HAVING {IS_ENTITY}""",
        *params,
    )
    entities = {}
    for row in rows:
        spellings = _commonest(row["own_spellings"] or []) + _commonest(row["spellings"])
        by_key: dict[str, str] = {}
        for spelling in map(tx.codec.open_label, spellings + row["stated"]):
            by_key.setdefault(name_key(spelling), spelling)
        name, *aliases = by_key.values()
        entities[row["id"]] = Entity(**row, name=name, aliases=aliases)
    return [entities[entity_id] for entity_id in ids if entity_id in entities]


def _commonest(spellings: list[str]) -> list[str]:
    counts = Counter(spellings)
    return sorted(counts, key=lambda spelling: (-counts[spelling], spelling))


async def require_entity(tx: Transaction, entity_id: int) -> Entity:
    """An entity that was joined to another answers under its old id too."""
    joined = await tx.sql.fetchval("SELECT entity_id FROM entity_names WHERE id = $1", entity_id)
    found = await describe(tx, [entity_id, joined or entity_id])
    if not found:
        raise NotFound(f"There is no entity {entity_id}. List entities to find an id.")
    return found[0]


async def entities_of(tx: Transaction, memory_ids: Sequence[int]) -> dict[int, list[int]]:
    """Each entity's memories among those given, which the caller must be able to see."""
    rows = await tx.sql.fetch(
        """SELECT DISTINCT (SELECT entity_id FROM entity_names WHERE id = x.name_id), memory_id,
                  type IS NOT NULL AS sure
           FROM mentions x WHERE memory_id = ANY ($1)""",
        memory_ids,
    )
    members = defaultdict(set)
    for entity_id, memory_id, _ in rows:
        members[entity_id].add(memory_id)
    sure = sorted({row["entity_id"] for row in rows if row["sure"]})
    return {entity_id: sorted(members[entity_id]) for entity_id in sure}
