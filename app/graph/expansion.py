"""What the graph adds to a recall, and what a recall adds to the graph.

Only what someone stated can push another result out. Automatic links join memories that a search
already finds together, so they are never followed, however strong they grow.
"""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is
from app.graph.extract import phrases
from app.graph.links import WEIGHTS
from app.memories.filters import Filters, matching

HEBBIAN_STEP = 0.05
MIN_STRENGTH = 0.2
STRONG_PULL = 0.3  # strength times weight, from which a stated link may take a place
ALIAS_PULL = 0.6
RARE_PULL = 0.2
RARE_MENTIONS = 5
QUERY_WORDS = 32
_GAP = 0.001  # keeps scores in the order of the results
_FAN_OUT = 20
_WEIGHT = "CASE type " + " ".join(f"WHEN '{t}' THEN {w}" for t, w in WEIGHTS.items()) + " END"


Tie = tuple[int, int | None, float, bool]  # a memory, its hit, the pull, and whether it was stated


class Pulled(NamedTuple):
    id: int
    score: float  # on the scale of the ranking, and above any score that the memory had in it
    via: int | None  # the hit that it is tied to; None if the query named it by an alias
    pull: float  # 0 to 1: how much of that hit's relevance it can claim


async def expand(
    tx: Transaction,
    filters: Filters,
    query: str,
    ranked: Mapping[int, float],
    limit: int,
    partitions: Sequence[int] | None = None,
) -> list[Pulled]:
    """The memories to add to a ranking, or raise in it, within the filters. One round trip.

    `ranked` holds scores by id, best first. Its first `limit` are the hits; any more help to choose
    among the memories of an entity. `partitions` is what `partitions_in_reach` gave.
    """
    params = Params()
    ties = await find_ties(tx, filters, query, list(ranked), limit, partitions, params)
    return place(json.loads(await tx.sql.fetchval(f"SELECT {ties}", *params)), ranked, limit)


async def find_ties(
    tx: Transaction,
    filters: Filters,
    query: str,
    ranked: list[int],
    limit: int,
    partitions: Sequence[int] | None,
    params: Params,
) -> str:
    """SQL for the first half of `expand`: a JSON list of each `Tie`, which `place` takes."""
    pool = f"{params(ranked)}::bigint[]"
    hits = f"({pool})[1:{params(limit)}]"
    keys = params([tx.codec.seal_label(key) for key in phrases(query, QUERY_WORDS)])
    asked = f"asked.key = ANY ({keys})"
    if partitions is not None:
        asked += f" AND asked.partition_id = ANY ({params(partitions)})"
    wanted = await matching(tx, filters, params)
    branches = [_linked(hits, wanted), _aliased(asked, pool, wanted)]
    if len(ranked) < limit:
        branches.append(_sharing_a_rare_name(pool, wanted))
    return f"""(SELECT coalesce(json_agg(json_build_array(id, via, pull, stated)), '[]')
                FROM ({" UNION ALL ".join(f"({sql})" for sql in branches)}) ties)"""


def _linked(hits: str, wanted: str) -> str:
    return f"""SELECT l.id, via, l.pull, l.stated FROM unnest({hits}) via, LATERAL (
            SELECT id, strength * {_WEIGHT} AS pull, origin = 'stated' AS stated
            FROM (SELECT target_id AS id, * FROM links WHERE source_id = via UNION ALL
                  SELECT source_id, * FROM links WHERE target_id = via) both_ways
            WHERE origin <> 'auto' AND strength >= {MIN_STRENGTH}
            ORDER BY 2 DESC LIMIT {_FAN_OUT}) l
        WHERE {memory_is("l.id", wanted)}"""


def _aliased(asked: str, pool: str, wanted: str) -> str:
    """Memories that call an entity by another name than the query does."""
    return f"""SELECT x.memory_id, NULL::bigint, {ALIAS_PULL}::float8, true
        FROM entity_names asked,
        LATERAL (SELECT id FROM entity_names WHERE entity_id = asked.entity_id AND id <> asked.id
                 OFFSET 0) other,
        LATERAL (SELECT memory_id FROM mentions WHERE name_id = other.id
                 ORDER BY memory_id DESC LIMIT 200) x
        WHERE asked.settled AND {asked} AND {memory_is("x.memory_id", wanted)}
        ORDER BY array_position({pool}, x.memory_id), x.memory_id DESC LIMIT 3"""


def _sharing_a_rare_name(pool: str, wanted: str) -> str:
    return f"""SELECT unnest(shared.ids), x.memory_id, {RARE_PULL}::float8, false
        FROM mentions x, LATERAL (SELECT ARRAY(
            SELECT memory_id FROM (SELECT memory_id FROM mentions WHERE name_id = x.name_id
                                   LIMIT {_FAN_OUT}) o
            WHERE {memory_is("o.memory_id", wanted)}) AS ids OFFSET 0) shared
        WHERE x.memory_id = ANY (({pool})[1:3]) AND x.type IS NOT NULL
          AND cardinality(shared.ids) <= {RARE_MENTIONS}"""


def place(found: list[Tie], ranked: Mapping[int, float], limit: int) -> list[Pulled]:
    """A strong tie lands between its hit and the last hit. A weak one only fills a free place."""
    hits = dict(list(ranked.items())[:limit])
    top, floor = max(hits.values(), default=1.0), min(hits.values(), default=0.0) - _GAP
    strong, weak = [], []
    for memory_id, via, pull, stated in found:
        if stated and pull >= STRONG_PULL:
            anchor = (top if via is None else hits[via]) - _GAP / 2
            strong.append(Pulled(memory_id, floor + (anchor - floor) * pull, via, pull))
        else:
            weak.append(Pulled(memory_id, floor - _GAP * (1 - pull), via, pull))
    placed: dict[int, Pulled] = {}
    free = limit - len(hits)
    # Whatever is linked, two thirds of the places stay with what the search found.
    for ties, places in ((strong, max(free, limit // 3, 1)), (weak, free)):
        for tie in sorted(ties, key=lambda tie: (-tie.score, -tie.id)):
            if tie.id in hits:
                if tie.score > hits[tie.id]:
                    placed.setdefault(tie.id, tie)
            elif len(placed.keys() - hits.keys()) < places:
                placed.setdefault(tie.id, tie)
    return list(placed.values())


def strengthen_links(tx: Transaction, ids: Sequence[int]) -> None:
    """The Hebbian step, for memories recalled together. It goes with the commit and never waits:
    a link that someone else holds is passed over."""
    if len(ids) > 1:
        tx.with_commit("SELECT strengthen_links($1, $2)", list(ids), HEBBIAN_STEP)
