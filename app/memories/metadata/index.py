"""The index of metadata. It holds digests, so that it works, and hides the words, under encryption.

Older memories may be missing from it, after an upgrade or once a tenant is encrypted. A counter
says which, and filters read those memories themselves until a job has indexed them.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import islice
from typing import Any

from app.core.crypto.codec import Codec
from app.core.crypto.keyring import PLAIN
from app.core.db.transaction import Transaction
from app.core.errors import UNREADABLE
from app.core.fairness import in_thread
from app.events.jobs.queue import enqueue
from app.events.jobs.runner import Job
from app.memories.metadata.conditions import as_number, canonical, values_of
from app.memories.rows import Row
from app.runtime import Runtime

METADATA_JOB = "index_metadata"
UNINDEXED_BELOW = "metadata_unindexed_below"
REWRITES = "metadata_rewrites"  # counts the changes that no event records
# A memory with more values gets one entry under `TOO_MANY`, and filters read the memory itself.
MOST_VALUES, TOO_MANY = 64, 0
BATCH = 500
INSERT_ENTRIES = """INSERT INTO metadata_values (memory_id, path, value, number)
    SELECT $1, * FROM unnest($2::bigint[], $3::bigint[], $4::float8[]) ON CONFLICT DO NOTHING"""

Entry = tuple[int, int, float | None]  # the digests of a path and of its value, and its number


def digest(codec: Codec, path: str, value: str = "") -> int:
    """Of a path, or of a path and a `canonical` value."""
    return int.from_bytes(codec.digest(json.dumps(["metadata", path, value]))[:8], signed=True)


def open_metadata(codec: Codec, memory_id: int, stored: str) -> dict[str, Any]:
    """A damaged memory matches nothing, and must not fail every filter of its tenant."""
    with suppress(*UNREADABLE):
        return dict(json.loads(codec.open(stored, f"memories/{memory_id}/metadata")))
    return {}


async def metadata_entries(codec: Codec, rows: Sequence[Row]) -> list[list[Entry]]:
    """For each open row."""

    def work() -> list[list[Entry]]:
        return [list(_entries(codec, row["metadata"])) for row in rows]

    return await in_thread(work) if sum(bool(row["metadata"]) for row in rows) > 1 else work()


async def index_metadata(tx: Transaction, rows: Sequence[Row]) -> None:
    """For open rows that have no entries yet."""
    found = zip(rows, await metadata_entries(tx.codec, rows), strict=True)
    if filled := [entry_columns(row["id"], entries) for row, entries in found if entries]:
        await tx.sql.executemany(INSERT_ENTRIES, filled)


def entry_columns(memory_id: int, entries: Sequence[Entry]) -> list[object]:
    """The arguments of `INSERT_ENTRIES`."""
    return [memory_id, *([entry[n] for entry in entries] for n in range(3))]


async def reindex_metadata(tx: Transaction, row: Row) -> None:
    await tx.sql.execute("DELETE FROM metadata_values WHERE memory_id = $1", row["id"])
    await index_metadata(tx, [row])


async def start_over(tx: Transaction) -> None:
    """For when the tenant's digests change. Needs the tenant's lock."""
    await tx.sql.execute("DELETE FROM metadata_values")
    end = await tx.sql.fetchval("SELECT coalesce(max(id), 0) + 1 FROM memories")
    await tx.count(UNINDEXED_BELOW, end - await tx.count(UNINDEXED_BELOW, 0))
    await enqueue(tx, METADATA_JOB)


async def metadata_job(rt: Runtime, job: Job) -> datetime | None:
    """One batch, the newest first."""
    async with rt.writing(job.caller) as tx:
        below = await tx.count(UNINDEXED_BELOW, 0)
        stored = await tx.sql.fetch(
            f"SELECT id, metadata FROM memories WHERE id < $1 ORDER BY id DESC LIMIT {BATCH}", below
        )
        rows = await in_thread(
            lambda: [{"id": n, "metadata": open_metadata(tx.codec, n, text)} for n, text in stored]
        )
        await index_metadata(tx, rows)
        left = stored[-1]["id"] if len(stored) == BATCH else 0
        await tx.count(UNINDEXED_BELOW, left - below)
    return rt.clock() if left else None


def _entries(codec: Codec, metadata: dict[str, Any]) -> Iterator[Entry]:
    values = list(islice(values_of(metadata), MOST_VALUES + 1))
    if len(values) > MOST_VALUES:
        yield TOO_MANY, 0, None
        return
    for path, value in values:
        # Kept in order, numbers would give away what encryption hides.
        number = as_number(value) if codec is PLAIN else None
        yield digest(codec, path), digest(codec, path, canonical(value)), number
