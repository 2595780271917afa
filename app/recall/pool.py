"""The candidates of one search, and the turns around the best of them, as arrays."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import asyncpg
import numpy as np
from numpy.typing import NDArray

from app.db.codec import Codec
from app.db.params import Params
from app.db.transaction import Transaction
from app.memories.decay import DECAY
from app.memories.documents import StoredDocuments, unpack
from app.memories.vectors import Embedding
from app.recall.scope import Scope

Array = NDArray[Any]
TURNS_AROUND = 2
_EPOCH_ORDINAL = 719163


@dataclass
class Pool:
    """One entry per candidate, in the order of their ids."""

    ids: Array
    partitions: Array  # numbered from 0, as sessions are
    sessions: Array  # a memory with no session is alone in one
    turns: Array  # 0 without a session
    speakers: Array
    days: Array  # ordinals, with the time of day as a fraction
    importance: Array
    decay: Array
    documents: StoredDocuments
    vectors: Array | None  # of each memory's nearest fragment; zeros where it has none yet
    fragments: Array  # which fragment that is


async def fetch_pools(
    tx: Transaction, scope: Scope, ids: list[int], seeds: list[int], embedding: Embedding | None
) -> tuple[Pool | None, Pool | None]:
    """What was stored, and apart from it what dreams derived."""
    params = Params([ids, seeds, embedding and embedding.model_id])
    query_vector = params(embedding and embedding.vectors[0])
    turns = """SELECT id FROM memories WHERE partition_id = seed.partition_id
               AND session = seed.session AND id {} seed.id ORDER BY id {} LIMIT {}"""
    # Adding zero keeps the planner off the index that leads with the model.
    rows = await tx.sql.fetch(
        f"""SELECT m.*, turn, body, coalesce(fragment, 0), halfvec_send(embedding)
            FROM (SELECT unnest($1::bigint[]) UNION
                  SELECT around.id FROM unnest($2::bigint[]) seeds (id),
                  LATERAL (SELECT id, partition_id, session FROM memories
                           WHERE id = seeds.id LIMIT 1) seed,
                  LATERAL (({turns.format("<", "DESC", TURNS_AROUND)}) UNION ALL
                           ({turns.format(">", "ASC", TURNS_AROUND)})) around
                  ORDER BY 1) wanted (id),
            LATERAL (SELECT id, partition_id, session, speaker, date_part('epoch', occurred_at),
                            importance, {DECAY},
                            CASE WHEN source = 'dream' THEN (SELECT true FROM derivations
                                 WHERE memory_id = m.id LIMIT 1) END AS derived
                     FROM memories m WHERE id = wanted.id AND {scope.matching(params)} LIMIT 1) m,
            LATERAL (SELECT turn, body FROM documents WHERE memory_id = m.id LIMIT 1) d
            LEFT JOIN LATERAL (SELECT fragment, embedding FROM vectors
                               WHERE memory_id = m.id AND model_id + 0 = $3::bigint
                               ORDER BY embedding <#> {query_vector} LIMIT 1) v ON true""",
        *params,
    )
    dimensions = embedding.vectors.shape[1] if embedding else 0
    return (
        _pool(tx.codec, [row for row in rows if not row["derived"]], dimensions),
        _pool(tx.codec, [row for row in rows if row["derived"]], dimensions),
    )


def _pool(codec: Codec, rows: list[asyncpg.Record], dimensions: int) -> Pool | None:
    if not rows:
        return None
    found, partitions, sessions, speakers, seconds, *rest = zip(*rows, strict=True)
    importance, decay, _, places, bodies, fragments, vectors = rest
    alone = [session or i for session, i in zip(sessions, found, strict=True)]
    return Pool(
        ids=np.array(found),
        partitions=_numbered(partitions),
        sessions=_numbered(zip(partitions, alone, strict=True)),
        turns=np.array([place or 0 for place in places]),
        speakers=np.array([(speaker or "").lower() for speaker in speakers], object),
        days=np.array(seconds) / 86400 + _EPOCH_ORDINAL,
        importance=np.array(importance),
        decay=np.array(decay),
        documents=unpack(codec, found, bodies),
        vectors=_matrix(vectors, dimensions) if any(vectors) else None,
        fragments=np.array(fragments),
    )


def _numbered(keys: Iterable[Hashable]) -> Array:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def _matrix(sent: Sequence[bytes | None], dimensions: int) -> Array:
    """pgvector sends a four-byte header and then big-endian half floats."""
    missing = bytes(4 + 2 * dimensions)
    codes = np.frombuffer(b"".join(vector or missing for vector in sent), ">u2")
    return _HALF_FLOATS.take(codes.reshape(len(sent), -1)[:, 2:])


# Several times as quick as numpy's own conversion.
_HALF_FLOATS = np.arange(2**16, dtype=np.uint16).view(np.float16).astype(np.float32)
