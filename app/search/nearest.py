"""Finds the memories whose vectors are nearest to a query's, or to another memory's."""

from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.db.visibility import visible
from app.search.scope import SearchScope, reuse_plans
from app.search.vector_index import LARGE, search_index
from app.search.vectors import Embedding


async def nearest(
    tx: Transaction, scope: SearchScope, embedding: Embedding, count: int
) -> list[int]:
    """Nearest first. A search that filters leave short is done again, exactly."""
    if scope.size >= LARGE and not scope.is_listed:
        params, vector = Params(), embedding.vectors[0]
        share = scope.subset.size / scope.size if scope.subset else 1
        if close := await search_index(
            tx, embedding.model_id, vector, scope.includes(params), params, count // 2, share
        ):
            return list(close)[:count]
    if not scope.is_filtered and not scope.subset:
        found = await _by_scan(tx, scope, embedding, count)
        if len(found) >= min(count // 2, scope.size):
            return found
    return await _filtered_first(tx, scope, embedding, count)


async def nearest_among(
    tx: Transaction, scope: SearchScope, embedding: Embedding, ids: list[int], count: int
) -> list[int]:
    params = Params([embedding.model_id, embedding.vectors[0]])
    rows = f"""SELECT memory_id, embedding <#> $2 AS distance FROM vectors
               WHERE memory_id = ANY ({params(ids)}) AND model_id + 0 = $1"""
    return await _admitted(tx, scope, rows, params, count)


async def nearest_in_partition(
    tx: Transaction, memory_id: int, limit: int
) -> list[tuple[int, float]]:
    """The visible memories most like the start of this one, with their cosines, nearest first.
    Stored and derived ones are never compared."""
    await reuse_plans(tx)
    own = await tx.sql.fetchrow(
        """SELECT model_id, partition_id, embedding,
                  (SELECT memories FROM index_sizes WHERE partition_id = v.partition_id) AS size
           FROM vectors v WHERE memory_id = $1 AND fragment = 0
           ORDER BY (SELECT sum(memories) FROM vector_sets WHERE model_id = v.model_id) DESC
           LIMIT 1""",
        memory_id,
    )
    if own is None:
        return []
    model_id, vector = own["model_id"], own["embedding"].to_numpy()
    params = Params([memory_id, own["partition_id"]])
    same_place = "m.partition_id = abs($2::integer) AND m.derived = ($2 < 0)"
    condition = f"m.id <> $1 AND {same_place} AND {visible()}"
    if (own["size"] or 0) >= LARGE and (
        found := await search_index(tx, model_id, vector, condition, params, limit)
    ):
        return list(found.items())[:limit]
    rows = await tx.sql.fetch(
        f"""SELECT memory_id, cosine FROM (
                SELECT memory_id, -min(embedding <#> {params(vector)}) AS cosine FROM vectors
                WHERE model_id = {params(model_id)} AND partition_id = $2 AND fragment >= 0
                GROUP BY 1 ORDER BY 2 DESC, 1 DESC OFFSET 0) v,
            LATERAL (SELECT FROM memories m WHERE m.id = memory_id AND {condition} LIMIT 1) m
            LIMIT {params(limit)}""",
        *params,
    )
    return [(other, cosine) for other, cosine in rows]


async def _by_scan(
    tx: Transaction, scope: SearchScope, embedding: Embedding, count: int
) -> list[int]:
    params = Params([embedding.model_id, embedding.vectors[0]])
    # With room for several fragments of one memory, and for memories that are hidden.
    rows = f"""SELECT memory_id, embedding <#> $2 AS distance FROM vectors
               WHERE model_id = $1 AND {scope.indexed(params)}
               ORDER BY 2 LIMIT {params(count * 3)}"""
    return await _admitted(tx, scope, rows, params, count)


async def _admitted(
    tx: Transaction, scope: SearchScope, fragments: str, params: Params, count: int
) -> list[int]:
    return await tx.ids(
        f"""SELECT memory_id FROM (SELECT memory_id FROM ({fragments}) f
                                   GROUP BY 1 ORDER BY min(distance), 1 DESC OFFSET 0) v,
            {scope.admits(params)} LIMIT {params(count)}""",
        *params,
    )


async def _filtered_first(
    tx: Transaction, scope: SearchScope, embedding: Embedding, count: int
) -> list[int]:
    params = Params([embedding.model_id, embedding.vectors[0], count])
    return await tx.ids(
        f"""SELECT m.id FROM memories m,
            LATERAL (SELECT min(embedding <#> $2) AS distance FROM vectors
                     WHERE memory_id = m.id AND model_id + 0 = $1) v
            WHERE {scope.within(params)} AND {scope.includes(params)} AND distance IS NOT NULL
            ORDER BY distance, m.id DESC LIMIT $3""",
        *params,
    )
