"""A sample of memories, placed in three dimensions by meaning."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import memory_is
from app.core.fairness import in_thread
from app.edges.dashboard.views.geometry import landmarks, project, word_vectors
from app.graph.links import Link, links_among
from app.memories.filters import Filters, matching
from app.memories.lookups import LOOKED_AT, latest_matching
from app.memories.rows import fetch_ids, fetch_memories
from app.memories.schemas import Memory
from app.runtime import Runtime
from app.search.vectors import MAIN_MODEL

SAMPLE, FILTERED_SAMPLE = 500, 150
SELF_MODEL = 12
MOST_LINKS = 1000
ENOUGH_EMBEDDED = 0.9
_SHUFFLED = "hashint8(id)"


@dataclass(frozen=True)
class Brain:
    memories: list[Memory]
    points: list[list[float]]  # one for each memory
    topics: dict[str, list[int]]  # words that name a region, with their memories' positions
    links: list[Link]
    more_links: bool
    self_model: list[Memory]
    total: int | None  # None if there are too many to count
    by_meaning: bool  # or else by shared concepts, for want of vectors


async def brain(rt: Runtime, caller: Caller, filters: Filters) -> Brain:
    is_filtered = filters.narrowing().keys() - {"namespace", "related_user"}
    most = FILTERED_SAMPLE if is_filtered else SAMPLE
    async with rt.transaction(caller) as tx:
        total, own, sample = await _sample(tx, filters, most)
        # Hardly any two of a thin sample are linked, so half of it brings a partner along.
        half = sample[: most // 2]
        partners = await _partners(tx, filters, half) if total is None or total > most else []
        ids = list(dict.fromkeys(own + half + partners + sample))
        memories = await fetch_memories(tx, ids[:most])
        self_model = [memory for memory in memories if memory.id in own]
        vectors = await _vectors(tx, [memory.id for memory in memories])
        if by_meaning := len(vectors) >= ENOUGH_EMBEDDED * len(memories):
            memories = [memory for memory in memories if memory.id in vectors]
        links = await links_among(tx, [memory.id for memory in memories])

    def place() -> tuple[list[list[float]], dict[str, list[int]]]:
        words = [[*memory.tags, *memory.concepts] for memory in memories]
        if by_meaning:
            points = project(np.array([vectors[m.id].to_numpy() for m in memories], np.float64))
        else:
            points = project(word_vectors(words))
        return points.round(3).tolist(), landmarks(points, words)

    points, topics = await in_thread(place) if memories else ([], {})
    links.sort(key=lambda link: (link.origin == "auto", -link.strength))
    shown, more = links[:MOST_LINKS], len(links) > MOST_LINKS
    return Brain(memories, points, topics, shown, more, self_model, total, by_meaning)


async def _sample(
    tx: Transaction, filters: Filters, most: int
) -> tuple[int | None, list[int], list[int]]:
    """The total, the self-model, and an even sample: by a hash, so that it holds still."""
    own = await _self_model(tx, filters)
    latest, has_more = await latest_matching(tx, filters, LOOKED_AT, most_of_many=most)
    if not has_more:
        shuffled = f"SELECT id FROM unnest($1::bigint[]) id ORDER BY {_SHUFFLED} LIMIT {SAMPLE}"
        return len(latest), own, await tx.ids(shuffled, latest)
    # Of more, it tries evenly spaced ids, and makes up for those that miss with the latest.
    params = Params()
    spaced = await tx.ids(
        f"""SELECT id FROM counters,
                generate_series(1, value, greatest(value / {2 * SAMPLE}, 1)) n (id)
            WHERE name = 'memories' AND {memory_is("n.id", await matching(tx, filters, params))}
            ORDER BY {_SHUFFLED} LIMIT {SAMPLE}""",
        *params,
    )
    return None, own, spaced + latest


async def _self_model(tx: Transaction, filters: Filters) -> list[int]:
    """The most important of the latest."""
    if filters.types and "self_model" not in filters.types:
        return []
    wanted = filters.model_copy(update={"types": ["self_model"]})
    latest, _ = await latest_matching(tx, wanted, SAMPLE)
    current = "id = ANY ($1) AND superseded_by IS NULL"
    return await fetch_ids(tx, current, latest, order="importance DESC, id", limit=SELF_MODEL)


async def _partners(tx: Transaction, filters: Filters, ids: list[int]) -> list[int]:
    """The other end of each one's strongest link, if the filters allow it."""
    params = Params([ids])
    return await tx.ids(
        f"""SELECT m.id FROM unnest($1::bigint[]) source,
                LATERAL (SELECT target_id FROM links WHERE source_id = source
                         ORDER BY strength DESC, target_id LIMIT 1) k,
                LATERAL (SELECT id FROM memories m WHERE id = k.target_id
                         AND {await matching(tx, filters, params)} LIMIT 1) m""",
        *params,
    )


async def _vectors(tx: Transaction, ids: list[int]) -> dict[int, Any]:
    """Of one model, the one that has embedded the most."""
    rows = await tx.sql.fetch(
        f"""SELECT id, embedding FROM unnest($1::bigint[]) id, LATERAL (
               SELECT embedding FROM vectors WHERE memory_id = id AND fragment = 0 AND model_id + 0
                   = {MAIN_MODEL} LIMIT 1) v""",
        ids,
    )
    return {row["id"]: row["embedding"] for row in rows}
