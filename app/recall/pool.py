"""The candidates of one search, and the memories around the best of them, as arrays."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import asyncpg
import numpy as np
from numpy.typing import NDArray

from app.core.crypto.codec import Codec
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.text.citations import FILE_SESSION
from app.facts.queries import ENDER, TOPICS
from app.memories.decay import DECAY
from app.search.calibration import Calibration
from app.search.documents import StoredDocuments, unpack
from app.search.scope import SearchScope
from app.search.vectors import Embedding

Array = NDArray[Any]
TURNS_BEFORE, TURNS_AFTER = 1, 2  # an answer follows what names its subject
NOTES_AROUND = 3  # stored just before or after a good match, and from the same day
_EPOCH_ORDINAL = 719163
_TOPIC_NUMBERS = {topic: number for number, topic in enumerate(TOPICS)}


@dataclass
class Facts:
    """Of each candidate's facts, the one that is nearest to the query. Zeros if it has none."""

    accepted: Array  # whether the model was sure that it is a fact
    topics: Array  # places in `TOPICS`, or -1
    change: Array  # the log odds that it ends something
    vectors: Array  # of unit length, and near for facts about the same thing
    enders: Array  # the id of the memory that ends it, or may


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
    key_cosines: Array  # of the nearest quote of a fact, if one was embedded by itself
    facts: Facts


async def fetch_pools(
    tx: Transaction,
    scope: SearchScope,
    chosen: str,
    params: Params,
    embedding: Embedding | None,
    calibration: Calibration,
    with_facts: bool,
) -> tuple[Pool | None, Pool | None]:
    """What was stored, and apart from it what dreams derived. `chosen` is SQL for one row with
    the arrays `ids`, `seeds` and `note_seeds`."""
    model_id = params(embedding and embedding.model_id)
    query_vector = params(embedding and embedding.vectors[0])
    cosine = f"""-(embedding <#> {query_vector}) AS cosine FROM vectors
                 WHERE memory_id = m.id AND model_id + 0 = {model_id}::bigint"""
    turns = """SELECT id FROM memories WHERE partition_id = seed.partition_id
               AND session = seed.session AND id {} seed.id ORDER BY id {} LIMIT {}"""
    notes = """SELECT id, occurred_at FROM memories WHERE partition_id = seed.partition_id
               AND session IS NULL AND NOT derived AND id {} seed.id ORDER BY id {} LIMIT {}"""
    facts = f"""LEFT JOIN LATERAL (
        SELECT id, accepted, topic, change, vector, decision FROM facts
        WHERE memory_id = m.id AND decision IS DISTINCT FROM 'dismissed'
        ORDER BY id = -v.nearest_key DESC, accepted DESC, id LIMIT 1) f ON true {ENDER}"""
    # Adding zero keeps the planner off the index that leads with the model.
    rows = await tx.sql.fetch(
        f"""WITH chosen AS MATERIALIZED ({chosen})
            SELECT m.id, m.partition_id, session, speaker, date_part('epoch', m.occurred_at),
                   importance, decay, derived, d.*, v.*
                   {", f.accepted, f.topic, f.change, f.vector, e.memory_id" if with_facts else ""}
            FROM (SELECT unnest(ids) FROM chosen UNION
                  SELECT around.id FROM (SELECT DISTINCT unnest(seeds) FROM chosen) seeds (id),
                  LATERAL (SELECT id, partition_id, session FROM memories
                           WHERE id = seeds.id LIMIT 1) seed,
                  LATERAL (({turns.format("<", "DESC", TURNS_BEFORE)}) UNION ALL
                           ({turns.format(">", "ASC", TURNS_AFTER)})) around
                  UNION SELECT around.id
                  FROM (SELECT DISTINCT unnest(note_seeds) FROM chosen) seeds (id),
                  LATERAL (SELECT id, partition_id, occurred_at FROM memories WHERE id = seeds.id
                           AND session IS NULL AND occurred_at_stated LIMIT 1) seed,
                  LATERAL (({notes.format("<", "DESC", NOTES_AROUND)}) UNION ALL
                           ({notes.format(">", "ASC", NOTES_AROUND)})) around
                  WHERE around.occurred_at - seed.occurred_at BETWEEN '-1 day' AND '1 day'
                  ORDER BY 1) wanted (id),
            LATERAL (SELECT id, partition_id, session, speaker, occurred_at, superseded_by,
                            importance, {DECAY} AS decay, derived
                     FROM memories m WHERE id = wanted.id AND {scope.matching(params)} LIMIT 1) m
            CROSS JOIN LATERAL (SELECT turn, body FROM documents WHERE memory_id = m.id LIMIT 1) d
            CROSS JOIN LATERAL (
                SELECT max(cosine) FILTER (WHERE fragment >= 0),
                       max(cosine) FILTER (WHERE fragment = 0),
                       max(cosine) FILTER (WHERE fragment < 0),
                       (max(ARRAY[cosine, fragment]) FILTER (WHERE fragment < 0))[2] AS nearest_key
                FROM (SELECT fragment, {cosine} OFFSET 0) fragments) v
            {facts if with_facts else ""}""",
        *params,
    )
    return (
        _pool(tx.codec, calibration, [row for row in rows if not row["derived"]]),
        _pool(tx.codec, calibration, [row for row in rows if row["derived"]]),
    )


def _pool(codec: Codec, calibration: Calibration, rows: list[asyncpg.Record]) -> Pool | None:
    if not rows:
        return None
    found, partitions, sessions, speakers, seconds, *rest = zip(*rows, strict=True)
    importance, decay, _, places, bodies = rest[:5]
    cosines, opening_cosines, key_cosines = calibration.scaled(np.array(rest[5:8], float))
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
        cosines=cosines,
        opening_cosines=opening_cosines,
        key_cosines=key_cosines,
        facts=_facts(*rest[9:]) if rest[9:] else _no_facts(len(rows)),
    )


def _no_facts(size: int) -> Facts:
    zeros, vectors = np.zeros(size, int), np.zeros((size, 0), np.float32)
    return Facts(zeros > 0, zeros - 1, zeros, vectors, zeros)


def _facts(*columns: Sequence[Any]) -> Facts:
    accepted, topics, change, packed, enders = columns
    # After a change of fact model, vectors of two sizes may be stored for a while.
    size = max(len(vector or b"") for vector in packed)
    joined = b"".join((vector or b"").ljust(size, b"\0") for vector in packed)
    vectors = np.frombuffer(joined, np.int8).reshape(len(packed), size).astype(np.float32)
    return Facts(
        accepted=np.array(accepted, bool),
        topics=np.array([_TOPIC_NUMBERS.get(topic, -1) for topic in topics]),
        change=np.array([odds or 0 for odds in change]),
        vectors=vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1),
        enders=np.array([ender or 0 for ender in enders]),
    )


def _numbered(keys: Iterable[Hashable]) -> Array:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])
