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
    SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::float8[])
    ON CONFLICT DO NOTHING"""


def digest(codec: Codec, path: str, value: str = "") -> int:
    """Of a path, or of a path and a `canonical` value."""
    return int.from_bytes(codec.digest(json.dumps(["metadata", path, value]))[:8], signed=True)


def open_metadata(codec: Codec, memory_id: int, stored: str) -> dict[str, Any]:
    """A damaged memory matches nothing, and must not fail every filter of its tenant."""
    with suppress(*UNREADABLE):
        return dict(json.loads(codec.open(stored, f"memories/{memory_id}/metadata")))
    return {}


async def entry_columns(codec: Codec, rows: Sequence[Row]) -> list[Sequence[object]]:
    """The arguments of `INSERT_ENTRIES`, for open rows."""
    rows = [row for row in rows if row["metadata"]]

    def work() -> list[tuple[int, int, int, float | None]]:
        return [(row["id"], *each) for row in rows for each in _entries(codec, row["metadata"])]

    entries = await in_thread(work) if len(rows) > 1 else work()
    return [[entry[column] for entry in entries] for column in range(4)]


async def index_metadata(tx: Transaction, rows: Sequence[Row]) -> None:
    """For open rows that have no entries yet."""
    if any(columns := await entry_columns(tx.codec, rows)):
        await tx.sql.execute(INSERT_ENTRIES, *columns)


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


def _entries(codec: Codec, metadata: dict[str, Any]) -> Iterator[tuple[int, int, float | None]]:
    values = list(islice(values_of(metadata), MOST_VALUES + 1))
    if len(values) > MOST_VALUES:
        yield TOO_MANY, 0, None
        return
    for path, value in values:
        # Kept in order, numbers would give away what encryption hides.
        number = as_number(value) if codec is PLAIN else None
        yield digest(codec, path), digest(codec, path, canonical(value)), number
