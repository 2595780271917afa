"""The candidates of one search, and the turns around the best of them, as arrays."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any

import asyncpg
import numpy as np
from numpy.typing import NDArray

from app.core.crypto.codec import Codec
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.text.citations import FILE_SESSION
from app.memories.decay import DECAY
from app.search.documents import StoredDocuments, unpack
from app.search.scope import SearchScope
from app.search.vectors import Embedding

Array = NDArray[Any]
TURNS_BEFORE, TURNS_AFTER = 1, 2  # an answer follows what names its subject
_EPOCH_ORDINAL = 719163


@dataclass
class Pool:
    """One entry per candidate, in the order of their ids."""

    ids: Array
    partitions: Array
    sessions: Array  # numbered from 0; a memory with no session is alone in one
    turns: Array  # 0 without a session
    speakers: Array
    from_file: Array  # whether it is a passage of a note or document
    days: Array  # ordinals, with the time of day as a fraction
    importance: Array
    decay: Array
    documents: StoredDocuments
    # With the query: of each memory's nearest fragment, and of its first. NaN without a vector.
    cosines: Array
    opening_cosines: Array


async def fetch_pools(
    tx: Transaction,
    scope: SearchScope,
    ids: list[int],
    seeds: list[int],
    embedding: Embedding | None,
) -> tuple[Pool | None, Pool | None]:
    """What was stored, and apart from it what dreams derived."""
    params = Params([ids, seeds, embedding and embedding.model_id])
    query_vector = params(embedding and embedding.vectors[0])
    turns = """SELECT id FROM memories WHERE partition_id = seed.partition_id
               AND session = seed.session AND id {} seed.id ORDER BY id {} LIMIT {}"""
    # Adding zero keeps the planner off the index that leads with the model.
    rows = await tx.sql.fetch(
        f"""SELECT m.*, d.*, v.*
            FROM (SELECT unnest($1::bigint[]) UNION
                  SELECT around.id FROM unnest($2::bigint[]) seeds (id),
                  LATERAL (SELECT id, partition_id, session FROM memories
                           WHERE id = seeds.id LIMIT 1) seed,
                  LATERAL (({turns.format("<", "DESC", TURNS_BEFORE)}) UNION ALL
                           ({turns.format(">", "ASC", TURNS_AFTER)})) around
                  ORDER BY 1) wanted (id),
            LATERAL (SELECT id, partition_id, session, speaker, date_part('epoch', occurred_at),
                            importance, {DECAY}, derived
                     FROM memories m WHERE id = wanted.id AND {scope.matching(params)} LIMIT 1) m,
            LATERAL (SELECT turn, body FROM documents WHERE memory_id = m.id LIMIT 1) d,
            LATERAL (SELECT max(cosine), max(cosine) FILTER (WHERE fragment = 0) FROM (
                     SELECT fragment, -(embedding <#> {query_vector}) AS cosine FROM vectors
                     WHERE memory_id = m.id AND model_id + 0 = $3::bigint) fragments) v""",
        *params,
    )
    return (
        _pool(tx.codec, [row for row in rows if not row["derived"]]),
        _pool(tx.codec, [row for row in rows if row["derived"]]),
    )


def _pool(codec: Codec, rows: list[asyncpg.Record]) -> Pool | None:
    if not rows:
        return None
    found, partitions, sessions, speakers, seconds, *rest = zip(*rows, strict=True)
    importance, decay, _, places, bodies, cosines, opening_cosines = rest
    alone = [session or i for session, i in zip(sessions, found, strict=True)]
    return Pool(
        ids=np.array(found),
        partitions=np.array(partitions),
        sessions=_numbered(zip(partitions, alone, strict=True)),
        turns=np.array([place or 0 for place in places]),
        speakers=np.array([(speaker or "").lower() for speaker in speakers], object),
        from_file=np.array([str(session).startswith(FILE_SESSION) for session in sessions]),
        days=np.array(seconds) / 86400 + _EPOCH_ORDINAL,
        importance=np.array(importance),
        decay=np.array(decay),
        documents=unpack(codec, found, bodies),
        cosines=np.array(cosines, float),
        opening_cosines=np.array(opening_cosines, float),
    )


def _numbered(keys: Iterable[Hashable]) -> Array:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])
