"""Between a memory and its row: the only place that knows which columns pass through the codec,
and which stored memory, if any, a write repeats."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import asyncpg

from app.core.crypto.codec import Codec
from app.core.db.transaction import Transaction
from app.core.db.visibility import unexpired, visible
from app.core.errors import NotFound
from app.memories.decay import DECAY
from app.memories.infer import infer_concepts, infer_importance, summarise
from app.memories.schemas import LIFETIMES, Memory, NewMemory, encode_metadata
from app.memories.source_ids import open_source_id, seal_source_id

Row = dict[str, Any]
_SEALED = ("content", "summary", "metadata")

# What `to_memory` needs, from the memory aliased `m`.
COLUMNS = f"""m.*, {DECAY} AS decay_factor,
    ARRAY(SELECT d.source_id FROM derivations d WHERE d.memory_id = m.id ORDER BY 1)
    AS derived_from"""
# With no time or source id a restated fact is news, not a replay, so it may be stored again.
_OUTDATED = f"""(NOT {unexpired("m")} OR
    (m.superseded_by IS NOT NULL AND NOT m.occurred_at_stated AND m.source_id IS NULL))"""
_SAME = "m.fingerprint = ANY ($1) AND m.forgotten_at IS NULL"


def to_memory(codec: Codec, stored: asyncpg.Record | Row) -> Memory:
    return Memory.model_validate(memory_fields(codec, stored))


def memory_fields(codec: Codec, stored: asyncpg.Record | Row) -> Row:
    row = open_row(codec, stored)
    if row["summary"] is None:
        row["summary"] = summarise(row["content"])
    return row


def open_row(codec: Codec, stored: asyncpg.Record | Row) -> Row:
    row = dict(stored)
    for column in _SEALED:
        if row[column] is not None:
            row[column] = codec.open(row[column], f"memories/{row['id']}/{column}")
    row["metadata"] = json.loads(row["metadata"])
    row["concepts"] = [codec.open_label(concept) for concept in row["concepts"]]
    row["source_id"] = row["source_id"] and open_source_id(codec, row["source_id"])
    return row


def open_content(codec: Codec, memory_id: int, stored: str) -> str:
    return codec.open(stored, f"memories/{memory_id}/content")


def seal_row(codec: Codec, opened: Row) -> Row:
    row = opened | {"metadata": encode_metadata(opened["metadata"])}
    for column in _SEALED:
        if row[column] is not None:
            row[column] = codec.seal(row[column], f"memories/{row['id']}/{column}")
    row["concepts"] = [codec.seal_label(concept) for concept in row["concepts"]]
    row["source_id"] = row["source_id"] and seal_source_id(codec, row["source_id"])
    return row


def new_row(memory: NewMemory, now: datetime) -> Row:
    """An open row, with what the writer left out filled in. It has no id or partition yet."""
    row = dict(memory) | {
        "occurred_at": memory.occurred_at or now,
        "occurred_at_stated": memory.occurred_at is not None,
        "expires_at": memory.expires_at or expiry(memory.tier, now),
        "concepts_inferred": memory.concepts is None,
        "created_at": now,
        "updated_at": now,
        "derived": False,
        "version": 1,
        "access_count": 0,
        "last_accessed": None,
    }
    return with_inferred(row)


def with_inferred(row: Row) -> Row:
    if row["concepts_inferred"]:
        row["concepts"] = infer_concepts(row["content"])
    if row["importance"] is None:
        row["importance"] = infer_importance(row["content"], row["type"])
    return row


def expiry(tier: str, now: datetime) -> datetime | None:
    return now + LIFETIMES[tier] if tier in LIFETIMES else None


def fingerprint(codec: Codec, row: Row) -> bytes:
    """Equal for two memories that are the same memory."""
    stated = row["occurred_at"].isoformat() if row["occurred_at_stated"] else None
    names = ("namespace", "related_user", "content", "speaker", "session", "tier", "key")
    return codec.digest(json.dumps([*(row[name] for name in names), row["source_id"], stated]))


async def fetch_rows(
    tx: Transaction, ids: Sequence[int], condition: str = visible()
) -> list[asyncpg.Record]:
    """In the order asked, without those that the caller cannot see."""
    # IS TRUE keeps the planner on the id: the index of forgotten memories may only look small.
    return await tx.sql.fetch(
        f"""SELECT m.* FROM unnest($1::bigint[]) WITH ORDINALITY AS wanted (id, position),
            LATERAL (SELECT {COLUMNS} FROM memories m
                     WHERE m.id = wanted.id AND ({condition}) IS TRUE LIMIT 1) m
            ORDER BY position""",
        list(dict.fromkeys(ids)),
    )


async def fetch_ids(
    tx: Transaction, where: str, *args: object, order: str = "id", limit: int | None = None
) -> list[int]:
    """The memories, aliased `m`, that meet a condition."""
    most = "ALL" if limit is None else limit
    return await tx.ids(
        f"SELECT id FROM memories m WHERE {where} ORDER BY {order} LIMIT {most}", *args
    )


async def count_up_to(tx: Transaction, most: int | None, where: str, *args: object) -> int:
    """How many memories, aliased `m`, meet a condition. It stops counting at `most`."""
    some = f"SELECT FROM memories m WHERE {where} LIMIT {most or 'ALL'}"
    return int(await tx.sql.fetchval(f"SELECT count(*) FROM ({some}) m", *args))


async def fetch_memories(tx: Transaction, ids: Sequence[int]) -> list[Memory]:
    return [to_memory(tx.codec, row) for row in await fetch_rows(tx, ids)]


async def require_row(
    tx: Transaction, memory_id: int, condition: str = visible()
) -> asyncpg.Record:
    """One answer for missing, hidden and someone else's, so that none can be told from another."""
    rows = await fetch_rows(tx, [memory_id], condition)
    if not rows:
        raise no_such_memory(memory_id)
    return rows[0]


def no_such_memory(memory_id: int) -> NotFound:
    return NotFound(f"There is no memory {memory_id}. Recall or list memories to find an id.")


def subjects(rows: Sequence[asyncpg.Record | Row]) -> list[tuple[int, int]]:
    """Rows as `Transaction.log` takes them."""
    return [(row["id"], row["partition_id"]) for row in rows]


def is_restatement(row: Row) -> bool:
    """Whether an open row, if it repeats a memory, says it anew rather than replays it."""
    return not row["occurred_at_stated"] and row["source_id"] is None


async def find_duplicates(tx: Transaction, fingerprints: Sequence[bytes]) -> dict[bytes, int]:
    rows = await tx.sql.fetch(
        f"SELECT fingerprint, id FROM memories m WHERE {_SAME} AND NOT {_OUTDATED}", fingerprints
    )
    return {row["fingerprint"]: row["id"] for row in rows}


async def claim_fingerprints(tx: Transaction, fingerprints: Sequence[bytes]) -> dict[bytes, int]:
    """Frees the fingerprints of memories that no longer match, and returns those still taken."""
    await tx.sql.execute(
        f"UPDATE memories m SET fingerprint = NULL WHERE {_SAME} AND {_OUTDATED}", fingerprints
    )
    return await find_duplicates(tx, fingerprints)
