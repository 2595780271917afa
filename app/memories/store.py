"""Storing memories. They are recallable as soon as the call returns."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta

import asyncpg
from pydantic import BaseModel, Field

from app.accounts.quotas import HAS_QUOTA
from app.core.caller import Caller
from app.core.crypto.codec import Codec
from app.core.db.locks import MOST_PLACES, Lock
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread_if_long
from app.core.inputs import check_limit
from app.memories.inserting import Outcome, insert_all, publish, write_rows
from app.memories.merge import additions, merge
from app.memories.partitions import PARTITION_IDS, place_of
from app.memories.provenance import mark_stored_again
from app.memories.rows import (
    Row,
    find_duplicates,
    fingerprint,
    new_row,
    open_row,
    require_row,
    seal_row,
    to_memory,
)
from app.memories.schemas import Memory, NewMemory, check_size
from app.runtime import Runtime
from app.search.service import Prepared, check_fits, prepare
from app.settings import Settings

_DEGRADED = Field(description="The embedder failed. Keywords find it now; a job embeds it later.")
_UNTOUCHED: Row = {
    "decay_factor": 1,
    "superseded_by": None,
    "valid_until": None,
    "derived_from": [],
}


class StoredMemory(Outcome, Memory):
    degraded: bool = _DEGRADED


class StoredBatch(BaseModel):
    results: list[Outcome]
    degraded: bool = _DEGRADED


@dataclass
class _Write:
    """The keys are positions in the batch."""

    memories: Sequence[NewMemory]
    rows: list[Row]
    items: dict[int, Prepared] = field(default_factory=dict)
    all_new: bool = False  # as far as is known, none repeats or replaces a memory
    stored: asyncpg.Record | None = None  # a lone memory's row, if it was simply added

    @property
    def lock(self) -> Lock:
        if len(self.rows) > MOST_PLACES:
            return Lock.TENANT
        return Lock.ADDING if self.all_new else Lock.CHANGING

    @property
    def degraded(self) -> bool:
        return any(item.degraded for item in self.items.values())


class _GoRound(Exception):
    """Undoes the write. It has the positions of those that turned out to need embedding."""


async def store(rt: Runtime, caller: Caller, memory: NewMemory) -> StoredMemory:
    check_size(rt.settings, memory)
    async with _written(rt, caller, [memory]) as (tx, write, (outcome,)):
        stored = dict(write.stored or await require_row(tx, outcome.id, "true"))
        if outcome.deduplicated and not caller.can("read"):
            # A key that cannot read learns nothing of the memory that was there first.
            stored |= seal_row(tx.codec, write.rows[0]) | _UNTOUCHED
        fields = dict(to_memory(tx.codec, stored)) | dict(outcome)
    return StoredMemory(**fields, degraded=write.degraded)


async def store_batch(rt: Runtime, caller: Caller, memories: Sequence[NewMemory]) -> StoredBatch:
    """All or nothing, with the same result as storing them one by one in order."""
    check_limit("memories", len(memories), rt.settings.max_batch, "memories in a batch")
    for position, memory in enumerate(memories):
        check_size(rt.settings, memory, f"memories[{position}].")
    async with _written(rt, caller, memories) as (_, write, outcomes):
        return StoredBatch(results=outcomes, degraded=write.degraded)


@asynccontextmanager
async def _written(
    rt: Runtime, caller: Caller, memories: Sequence[NewMemory]
) -> AsyncIterator[tuple[Transaction, _Write, list[Outcome]]]:
    """Embeds only what looks new. That happens outside the lock, so it may have to go round."""
    write = _Write(memories, await to_rows(rt, caller, memories))
    wanted = await _look_ahead(rt, caller, write)
    while True:
        if wanted:
            items = await prepare(rt, [write.rows[n] for n in wanted])
            write.items |= zip(wanted, items, strict=True)
        try:
            places = set() if write.lock is Lock.TENANT else set(map(place_of, write.rows))
            async with rt.writing(caller, lock=write.lock, places=places) as tx:
                applying = _add(tx, write) if write.all_new else _apply(tx, rt.settings, write)
                yield tx, write, await applying
                return
        except _GoRound as error:
            write.all_new, (wanted,) = False, error.args


async def _look_ahead(rt: Runtime, caller: Caller, write: _Write) -> list[int]:
    """Returns the positions of those that are not stored yet."""
    rows = write.rows
    if rows and (codec := rt.keyring.known_codec(caller.tenant_id)):
        prints = await _fingerprints(codec, rows)
        if len(set(prints)) == len(rows):
            size = sum(len(row["content"]) for row in rows)
            ((new_and_fit,),) = await rt.db.control(
                "are_new_and_fit", caller.tenant_id, prints, size
            )
            if new_and_fit:
                write.all_new = not any(row["key"] or row["supersedes"] for row in rows)
                for row, mark in zip(rows, prints, strict=True):
                    row["fingerprint"] = mark
                return list(range(len(rows)))
    async with rt.transaction(caller, "write") as tx:
        prints = await _fingerprints(tx.codec, rows)
        held = await find_duplicates(tx, prints)
        first = {mark: n for n, mark in reversed(list(enumerate(prints))) if mark not in held}
        new = sorted(first.values())
        await check_fits(tx, [rows[n] for n in new])
    return new


async def _fingerprints(codec: Codec, rows: Sequence[Row]) -> list[bytes]:
    texts = [row["content"] for row in rows]
    return await in_thread_if_long(texts, lambda: [fingerprint(codec, row) for row in rows])


async def _add(tx: Transaction, write: _Write) -> list[Outcome]:
    """The usual store, in the fewest round trips."""
    rows = write.rows
    ((partitions, ids, repeated, tx.has_quota),) = await tx.sql.fetch(
        f"SELECT {PARTITION_IDS}, next_ids('memories', $3), any_stored($4), {HAS_QUOTA}",
        *zip(*map(place_of, rows), strict=True),
        *(len(rows), [row["fingerprint"] for row in rows]),
    )
    if repeated:  # another writer was quicker
        raise _GoRound([])
    for row, *found in zip(rows, partitions, ids, strict=True):
        row["partition_id"], row["id"] = found
    write.stored = await write_rows(tx, rows)
    await publish(tx, list(write.items.values()))
    return [Outcome(id=memory_id, deduplicated=False) for memory_id in ids]


async def _apply(tx: Transaction, settings: Settings, write: _Write) -> list[Outcome]:
    outcomes = await insert_all(tx, write.rows)
    fresh = [n for n, outcome in enumerate(outcomes) if not outcome.deduplicated]
    if missing := [n for n in fresh if n not in write.items]:
        raise _GoRound(missing)
    await publish(tx, [write.items[n] for n in fresh])
    for n, outcome in enumerate(outcomes):
        if not outcome.deduplicated:
            continue
        old = open_row(tx.codec, await require_row(tx, outcome.id, "true"))
        changes = await additions(tx, settings, old, write.memories[n])
        item = write.items.get(n) if "summary" in changes else None
        if "summary" in changes and not item:
            missing.append(n)
            continue
        merged = await merge(tx, old, write.rows[n], changes, item)
        outcome.merged = merged if tx.caller.can("read") else []
    if missing:
        raise _GoRound(missing)
    await mark_stored_again(tx, [outcome.id for outcome in outcomes if outcome.deduplicated])
    return outcomes


async def to_rows(rt: Runtime, caller: Caller, memories: Sequence[NewMemory]) -> list[Row]:
    """Refuses a write that is not allowed before any time goes into embedding it."""
    caller.require("write")
    # A microsecond apart, so that a memory which is said again has a place among the others.
    times = [rt.clock()]
    times += [times[0] + timedelta(microseconds=n) for n in range(1, len(memories))]
    texts = [memory.content for memory in memories]
    rows = await in_thread_if_long(texts, lambda: list(map(new_row, memories, times)))
    for row in rows:
        row["namespace"], row["related_user"] = caller.place(row["namespace"], row["related_user"])
    return rows
