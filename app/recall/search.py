"""Finds and ranks the memories that match a query: BM25 and cosine, fused by score."""

import numpy as np

from app.db.params import Params
from app.db.transaction import Transaction
from app.memories.decay import DECAY
from app.memories.filters import matching, partitions_in_reach, selection
from app.memories.indexing import find_terms
from app.memories.vectors import Embedding
from app.recall.models import Match, RecallRequest
from app.text.terms import query_terms

POOL = 100
K1, B = 0.9, 0.4
WEIGHTS = {"cosine": 1.5, "centred_cosine": 3.1, "keyword": 2.4, "importance": 0.1, "decay": 0.1}
MIN_COSINE = 0.2


async def search(
    tx: Transaction, request: RecallRequest, query: str, embedding: Embedding | None
) -> list[Match]:
    """The best matches, best first, all of them visible and within the request's filters."""
    keyword = await _bm25(tx, request, query)
    nearest = await _nearest(tx, request, embedding) if embedding else []
    rows = await tx.sql.fetch(
        f"""SELECT m.id, m.importance, {DECAY} AS decay,
               (SELECT embedding FROM vectors WHERE memory_id = m.id AND model_id = $2
                ORDER BY embedding <#> $3 LIMIT 1) FROM memories m WHERE m.id = ANY ($1)""",
        list({*keyword, *nearest}),
        embedding and embedding.model_id,
        embedding and embedding.vectors[0],
    )
    signals = {row["id"]: {"importance": row["importance"], "decay": row["decay"]} for row in rows}
    if embedding and (embedded := [row for row in rows if row["embedding"] is not None]):
        vectors = np.array([row["embedding"].to_numpy() for row in embedded], np.float32)
        mean = vectors.sum(0) / (len(vectors) + 10)
        centred, asked = vectors - mean, embedding.vectors[0] - mean
        cosines = centred @ asked / np.linalg.norm(centred, axis=1) / np.linalg.norm(asked)
        for row, vector, cosine in zip(embedded, vectors, cosines, strict=True):
            signals[row["id"]] |= {
                "cosine": float(vector @ embedding.vectors[0]),
                "centred_cosine": float(cosine),
            }
    best = max(keyword.values(), default=1.0)
    matches = []
    for memory_id, values in signals.items():
        bm25, cosine = keyword.get(memory_id, 0.0), values.get("cosine", 0.0)
        if bm25 or cosine >= MIN_COSINE:
            parts = {k: WEIGHTS[k] * v for k, v in (values | {"keyword": bm25 / best}).items()}
            relevance = min(1.0, max(cosine, bm25 / (bm25 + 5)))
            matches.append(
                Match(
                    id=memory_id, score=sum(parts.values()), relevance=relevance, components=parts
                )
            )
    return sorted(matches, key=lambda match: (-match.score, -match.id))[: request.limit]


async def _bm25(tx: Transaction, request: RecallRequest, query: str) -> dict[int, float]:
    params = Params([list((await find_terms(tx, query_terms(query))).values())])
    partitions = await partitions_in_reach(tx, request)
    reach = "true" if partitions is None else f"partition_id = ANY ({params(partitions)})"
    rows = await tx.sql.fetch(
        f"""WITH corpus AS MATERIALIZED (
                SELECT count(*)::float8 AS size, avg(length)::float8 AS length
                FROM documents WHERE {reach}),
            hits AS (SELECT *, count(*) OVER (PARTITION BY term_id) AS uses
                     FROM postings WHERE term_id = ANY ($1) AND {reach}),
            scored AS (
                SELECT memory_id, sum(ln(1 + (c.size - uses + 0.5) / (uses + 0.5)) * frequency
                    * {K1 + 1} / (frequency + {K1} * ({1 - B} + {B} * hits.length / c.length)))
                    AS score
                FROM hits, corpus c GROUP BY 1 ORDER BY 2 DESC)
            SELECT memory_id, score FROM scored, LATERAL (SELECT FROM memories m
                WHERE m.id = memory_id AND {matching(tx.caller, request, params)} LIMIT 1) m
            ORDER BY 2 DESC LIMIT {POOL}""",
        *params,
    )
    return {row["memory_id"]: row["score"] for row in rows}


async def _nearest(tx: Transaction, request: RecallRequest, embedding: Embedding) -> list[int]:
    params = Params([embedding.model_id, embedding.vectors[0]])
    rows = await tx.sql.fetch(
        f"""SELECT m.id FROM memories m, LATERAL (SELECT min(embedding <#> $2) AS distance
                FROM vectors WHERE memory_id = m.id AND model_id = $1) v
            WHERE {await selection(tx, request, params)} AND distance IS NOT NULL
            ORDER BY distance LIMIT {POOL}""",
        *params,
    )
    return [row["id"] for row in rows]
