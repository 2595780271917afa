"""Vectors, one per fragment and model. Those of different models are never compared."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from app.db.transaction import Transaction
from app.memories.rows import Row
from app.providers.embedder import Embedder, EmbedderError, Purpose, Vectors
from app.text.fragments import fragments

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Embedding:
    model_id: int
    vectors: Vectors


async def embed(embedder: Embedder, texts: Sequence[str], purpose: Purpose) -> Embedding:
    vectors = await embedder.embed(texts, purpose)
    space = hashlib.sha256(f"{embedder.name}/{vectors.shape[1]}".encode()).digest()
    return Embedding(int.from_bytes(space[:8], signed=True), vectors)


async def embed_rows(embedder: Embedder | None, rows: Sequence[Row]) -> list[Embedding] | None:
    """One embedding per open row, or None if there is no embedder or it failed."""
    if embedder is None or not rows:
        return None
    pieces = await asyncio.to_thread(lambda: [_texts(row) for row in rows])
    try:
        whole = await embed(embedder, [text for texts in pieces for text in texts], "document")
    except EmbedderError as error:
        log.warning("The embedder failed: %s", error)
        return None
    parts = np.split(whole.vectors, list(accumulate(map(len, pieces)))[:-1])
    return [Embedding(whole.model_id, vectors) for vectors in parts]


def _texts(row: Row) -> list[str]:
    prefix = f"{row['speaker']}: " if row["speaker"] else ""
    texts = [prefix + piece for piece in fragments(row["content"])]
    summary = (row["summary"] or "").strip()
    return texts if summary in row["content"] else [*texts, summary]


async def save_vectors(tx: Transaction, embedded: Sequence[tuple[Row, Embedding]]) -> None:
    if not embedded:
        return
    await tx.sql.executemany(
        """INSERT INTO vectors (memory_id, partition_id, model_id, fragment, embedding)
           VALUES ($1, $2, $3, $4, $5)""",
        [
            (row["id"], row["partition_id"], embedding.model_id, fragment, vector)
            for row, embedding in embedded
            for fragment, vector in enumerate(embedding.vectors)
        ],
    )
    await tx.sql.execute(
        """INSERT INTO vector_sets (model_id, memories) VALUES ($1, $2)
           ON CONFLICT (tenant_id, model_id) DO UPDATE SET memories = vector_sets.memories + $2""",
        embedded[0][1].model_id,
        len(embedded),
    )


async def drop_vectors(tx: Transaction, ids: Sequence[int]) -> None:
    await tx.sql.execute(
        """WITH gone AS (DELETE FROM vectors WHERE memory_id = ANY ($1)
                         RETURNING model_id, fragment)
           UPDATE vector_sets s SET memories = s.memories - lost.memories
           FROM (SELECT model_id, count(*) AS memories FROM gone WHERE fragment = 0 GROUP BY 1) lost
           WHERE s.model_id = lost.model_id""",
        ids,
    )


async def has_backlog(tx: Transaction, model_id: int) -> bool:
    """Whether some memories have no vector from this model yet."""
    behind: bool = await tx.sql.fetchval(
        """SELECT coalesce((SELECT memories FROM vector_sets WHERE model_id = $1), 0)
                  < coalesce((SELECT value FROM counters WHERE name = 'searchable'), 0)""",
        model_id,
    )
    return behind
