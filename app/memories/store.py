"""Storing memories. They are recallable as soon as the call returns."""

import asyncio
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from app.access import Caller
from app.db.transaction import Transaction
from app.errors import Invalid, NotFound
from app.inputs import check_limit
from app.jobs.followers import notify_followers
from app.memories.duplicates import claim_fingerprints
from app.memories.limits import check_size
from app.memories.models import Memory, NewMemory
from app.memories.partitions import assign_partitions
from app.memories.retention import schedule_erasure
from app.memories.rows import (
    Row,
    fetch_rows,
    fingerprint,
    new_row,
    require_row,
    seal_row,
    subjects,
    to_memory,
)
from app.memories.searchable import Prepared, add_to_search, prepare
from app.memories.supersede import place_in_slot, supersede
from app.runtime import Runtime
from app.tenants.quotas import check_quota

_DEGRADED = Field(description="The embedder failed. Keywords find it now; a job embeds it later.")


class StoredMemory(Memory):
    deduplicated: bool
    degraded: bool = _DEGRADED


class Outcome(BaseModel):
    id: int
    deduplicated: bool


class StoredBatch(BaseModel):
    results: list[Outcome]
    degraded: bool = _DEGRADED


async def store(rt: Runtime, caller: Caller, memory: NewMemory) -> StoredMemory:
    check_size(rt.settings, memory)
    (item,) = await prepare(rt, await to_rows(rt, caller, [memory]))
    async with rt.writing(caller) as tx:
        (outcome,) = await insert(tx, [item])
        stored = dict(await require_row(tx, outcome.id, "true"))
        if outcome.deduplicated and not caller.can("read"):
            # A key that cannot read learns nothing of the memory that was there first.
            stored |= seal_row(tx.codec, item.row)
        fields = dict(to_memory(tx.codec, stored))
    return StoredMemory(**fields, deduplicated=outcome.deduplicated, degraded=item.degraded)


async def store_batch(rt: Runtime, caller: Caller, memories: Sequence[NewMemory]) -> StoredBatch:
    """All or nothing, with the same result as storing them one by one in order."""
    check_limit("memories", len(memories), rt.settings.max_batch, "memories in a batch")
    for position, memory in enumerate(memories):
        check_size(rt.settings, memory, f"memories[{position}].")
    items = await prepare(rt, await to_rows(rt, caller, memories))
    async with rt.writing(caller) as tx:
        outcomes = await insert(tx, items)
    return StoredBatch(results=outcomes, degraded=any(item.degraded for item in items))


async def to_rows(rt: Runtime, caller: Caller, memories: Sequence[NewMemory]) -> list[Row]:
    """Refuses a write that is not allowed before any time goes into embedding it."""
    caller.require("write")
    now = rt.clock()
    rows = await asyncio.to_thread(lambda: [new_row(memory, now) for memory in memories])
    for row in rows:
        row["namespace"], row["related_user"] = caller.place(row["namespace"], row["related_user"])
    return rows


async def insert(tx: Transaction, items: Sequence[Prepared]) -> list[Outcome]:
    """Needs the tenant's lock. Sets each row's `id`."""
    await assign_partitions(tx, [item.row for item in items])
    outcomes: list[Outcome] = []
    for run in _runs([item.row for item in items]):
        outcomes += await _insert_rows(tx, run)
        await _replace_earlier(tx, run[-1], outcomes[-1])
    fresh = [item for item, result in zip(items, outcomes, strict=True) if not result.deduplicated]
    if fresh:
        await check_quota(tx, "memories", "bytes")
    await add_to_search(tx, fresh)
    if fresh:
        await notify_followers(tx)
    if expiries := [item.row["expires_at"] for item in fresh if item.row["expires_at"]]:
        await schedule_erasure(tx, min(expiries))
    return outcomes


def _runs(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """A run ends at a memory that replaces another, which changes what later ones duplicate."""
    start = 0
    for end, row in enumerate(rows, 1):
        if row["key"] or row["supersedes"] or end == len(rows):
            yield rows[start:end]
            start = end


async def _insert_rows(tx: Transaction, rows: Sequence[Row]) -> list[Outcome]:
    for row in rows:
        row["fingerprint"] = fingerprint(tx.codec, row)
    ids = await claim_fingerprints(tx, [row["fingerprint"] for row in rows])
    fresh: dict[bytes, Row] = {}
    for row in rows:
        if row["fingerprint"] not in ids:
            fresh.setdefault(row["fingerprint"], row)
    if fresh:
        ids |= zip(fresh, await tx.next_ids("memories", len(fresh)), strict=True)
    for row in rows:
        row["id"] = ids[row["fingerprint"]]
    if sealed := [seal_row(tx.codec, row) for row in fresh.values()]:
        columns = list(sealed[0])
        slots = ", ".join(f"${n}" for n in range(1, len(columns) + 1))
        await tx.sql.executemany(
            f"INSERT INTO memories ({', '.join(columns)}) VALUES ({slots})",
            [[row[column] for column in columns] for row in sealed],
        )
        await tx.log("memory.stored", subjects(sealed))
    return [Outcome(id=r["id"], deduplicated=fresh.get(r["fingerprint"]) is not r) for r in rows]


async def _replace_earlier(tx: Transaction, row: Row, outcome: Outcome) -> None:
    if outcome.deduplicated:
        first = await require_row(tx, outcome.id, "true")
        # A retry changes nothing, and a replay revives nothing.
        if first["supersedes"] == row["supersedes"] or first["superseded_by"]:
            return
    elif row["key"]:
        await place_in_slot(tx, row)
    if row["supersedes"]:
        found = await fetch_rows(tx, [row["supersedes"]])
        # A new memory may have been given the very id that it names.
        if not found or (row["supersedes"] == row["id"] and not outcome.deduplicated):
            raise NotFound(f"there is no memory {row['supersedes']}", field="supersedes")
        if found[0]["partition_id"] != row["partition_id"]:
            raise Invalid(
                "give the same namespace and related_user as the memory that this replaces",
                field="supersedes",
            )
        await supersede(tx, row["supersedes"], row["id"], "stated")
