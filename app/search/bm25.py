"""BM25. A memory scores the sum, over the words that it holds, of weight times saturation."""

import math
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.search.postings import ID_SHIFT, MEMORY_ID, PARTS, newest_entries
from app.search.scope import SearchScope

K1, B = 1.2, 0.7


def idf(uses: int, size: int) -> float:
    return math.log(1 + (max(size - uses, 0) + 0.5) / (uses + 0.5))


def saturation(frequency: NDArray[Any], length: NDArray[Any], mean_length: float) -> NDArray[Any]:
    """From 0 to 1. `_best` has Postgres work out the same, so that postings need not be fetched."""
    saturated: NDArray[Any] = frequency / (frequency + K1 * (1 - B + B * length / mean_length))
    return saturated


def best_by_terms(
    scope: SearchScope,
    terms: Sequence[tuple[str, float, int]],
    count: int,
    params: Params,
    span: tuple[str, str] | None = None,
) -> str:
    """SQL: an array of memories, best first. Each term comes as its label, its weight, and how many
    of its newest postings to read. `span` has SQL for the lowest and highest id to look at."""
    labels, weights, mosts = (params([term[n] for term in terms]) for n in range(3))
    blocks, wanted = f"term = label AND {scope.indexed(params)}", scope.in_subset(MEMORY_ID, params)
    if span:
        lowest, highest = span
        blocks += f" AND first_id <= {highest} AND {lowest} << {ID_SHIFT} <= ANY (entries)"
        wanted += f" AND {MEMORY_ID} BETWEEN {lowest} AND {highest}"
    hits = f"""SELECT weight, {PARTS} FROM unnest({labels}::text[], {weights}::float8[],
                                                  {mosts}::bigint[]) w (label, weight, most),
               LATERAL (SELECT entry FROM {newest_entries(blocks)} WHERE {wanted} LIMIT most) p"""
    return f"ARRAY(SELECT memory_id FROM {_best(scope, hits, params, 1, count)})"


async def best_by_words(
    tx: Transaction,
    scope: SearchScope,
    words: Sequence[set[str]],
    fewest: int,
    count: int,
    after: int = 0,
    among: list[int] | None = None,
) -> dict[int, float]:
    """Among stored and derived memories alike. A word is the labels of the terms that match it, and
    a memory needs at least `fewest` of the words, and an id above `after`. Only those `among`
    the given ones are scored, which changes no score."""
    pairs = [(label, word) for word, labels in enumerate(words, 1) for label in labels]
    if not pairs or among == []:
        return {}
    params = Params([*zip(*pairs, strict=True)])
    blocks, wanted = f"term = label AND {scope.indexed(params, both_kinds=True)}", "true"
    if after:
        lowest = f"{params((after + 1) << ID_SHIFT)}::bigint"
        blocks, wanted = f"{blocks} AND {lowest} <= ANY (entries)", f"entry >= {lowest}"
    postings = f"""unnest($1::text[], $2::integer[]) w (label, word),
                   LATERAL (SELECT {PARTS} FROM {newest_entries(blocks)} WHERE {wanted}) p"""
    listed = (
        f"(memory_id IN (SELECT unnest({params(among)}::bigint[]))) IS TRUE" if among else "true"
    )
    counted = f"""SELECT word, count(DISTINCT memory_id) FROM {postings}
                  WHERE EXISTS (SELECT FROM {postings} WHERE {listed}) GROUP BY 1"""
    if not (uses := {row["word"]: row["count"] for row in await tx.sql.fetch(counted, *params)}):
        return {}
    size = scope.size + scope.derived_size
    weights = [(K1 + 1) * idf(uses.get(word, 0), size) for word in range(1, len(words) + 1)]
    hits = f"""SELECT ({params(weights)}::float8[])[word] AS weight, memory_id,
                      max(frequency) AS frequency, max(length) AS length
               FROM {postings} WHERE {listed} GROUP BY word, memory_id"""
    best = _best(scope, hits, params, fewest, count)
    rows = await tx.sql.fetch(f"SELECT scored.* FROM {best}", *params)
    return {row["memory_id"]: row["score"] for row in rows}


def _best(scope: SearchScope, hits: str, params: Params, fewest: int, count: int) -> str:
    """SQL, from after a FROM: each `memory_id` with its `score`, best first."""
    norm = f"{K1 * (1 - B)}::float8 + {params(K1 * B / scope.mean_length)}::float8 * length"
    return f"""(SELECT memory_id, sum(weight * frequency / (frequency + {norm})) AS score
                FROM ({hits}) hits GROUP BY 1 HAVING count(*) >= {params(fewest)}
                ORDER BY 2 DESC, 1 DESC OFFSET 0) scored,
               {scope.admits(params)} LIMIT {params(count)}"""
