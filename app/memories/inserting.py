"""Inserts memories in a transaction that holds their lock: rows, ids, duplicates and events."""

from collections.abc import Iterator, Sequence

import asyncpg
from pydantic import BaseModel, Field
from pydantic_core import to_json

from app.accounts.quotas import check_quota
from app.core.db.params import as_text
from app.core.db.transaction import Transaction
from app.core.db.visibility import RESTORE_WINDOW
from app.core.errors import Invalid, NotFound
from app.events.followers import notify_followers
from app.events.log import log_head
from app.memories.metadata.index import INSERT_ENTRIES, entry_columns
from app.memories.partitions import assign_partitions
from app.memories.retention import schedule_erasure
from app.memories.rows import (
    COLUMNS,
    Row,
    claim_fingerprints,
    fetch_rows,
    fingerprint,
    require_row,
    seal_row,
    subjects,
)
from app.memories.supersede import place_in_slot, supersede
from app.search.service import Prepared, add_to_search

CHARS_AT_ONCE = 300_000  # the event loop encodes a statement's arguments


class Outcome(BaseModel):
    id: int
    deduplicated: bool
    merged: list[str] = Field(
        default=[], description="The fields that a duplicate changed. Needs the `read` scope."
    )


async def insert(tx: Transaction, items: Sequence[Prepared]) -> list[Outcome]:
    """Needs the tenant's lock. Sets each row's `id`. It merges nothing into a duplicate."""
    outcomes = await insert_all(tx, [item.row for item in items])
    pairs = zip(items, outcomes, strict=True)
    await publish(tx, [item for item, outcome in pairs if not outcome.deduplicated])
    return outcomes


async def insert_exported(tx: Transaction, items: Sequence[Prepared]) -> list[int]:
    """Like `insert`, for rows that bring their own fingerprint and state, and may be forgotten.
    None may be a duplicate, and none replaces another. Returns the number of each one's event."""
    rows = [item.row for item in items]
    await assign_partitions(tx, rows)
    await claim_fingerprints(tx, [row["fingerprint"] for row in rows if not row["forgotten_at"]])
    await _give_ids(tx, rows)
    await write_rows(tx, rows)
    head = await log_head(tx)
    await publish(tx, items)
    if forgotten := [row for row in rows if row["forgotten_at"]]:
        await tx.log("memory.forgotten", subjects(forgotten))
        await schedule_erasure(tx, min(row["forgotten_at"] for row in forgotten) + RESTORE_WINDOW)
    return list(range(head - len(rows) + 1, head + 1))


async def insert_all(tx: Transaction, rows: Sequence[Row]) -> list[Outcome]:
    await assign_partitions(tx, rows)
    outcomes: list[Outcome] = []
    for run in _runs(rows):
        results = await _insert_rows(tx, run)
        await _replace_earlier(tx, run[-1], results[-1])
        outcomes += results
    return outcomes


async def publish(tx: Transaction, fresh: Sequence[Prepared]) -> None:
    if not fresh:
        return
    await check_quota(tx, "memories", "bytes")
    await add_to_search(tx, fresh)
    await notify_followers(tx)
    if expiries := [item.row["expires_at"] for item in fresh if item.row["expires_at"]]:
        await schedule_erasure(tx, min(expiries))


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
        await _give_ids(tx, list(fresh.values()))
        await write_rows(tx, list(fresh.values()))
    ids |= {mark: row["id"] for mark, row in fresh.items()}
    for row in rows:
        row["id"] = ids[row["fingerprint"]]
    return [Outcome(id=r["id"], deduplicated=fresh.get(r["fingerprint"]) is not r) for r in rows]


async def _give_ids(tx: Transaction, rows: Sequence[Row]) -> None:
    for row, memory_id in zip(rows, await tx.next_ids("memories", len(rows)), strict=True):
        row["id"] = memory_id


async def write_rows(tx: Transaction, rows: Sequence[Row]) -> asyncpg.Record | None:
    """Returns the stored row, if there is only one."""
    step = max(CHARS_AT_ONCE // max(len(row["content"]) for row in rows), 1)
    for start in range(0, len(rows), step):
        part = rows[start : start + step]
        sealed = [seal_row(tx.codec, row) for row in part]
        for row in sealed:
            row["fingerprint"] = row["fingerprint"] and as_text(row["fingerprint"])
        columns = ", ".join(sealed[0])
        # As JSON, because one statement is far quicker than many, and arrays cannot hold tags.
        stored = await tx.sql.fetchrow(
            f"""WITH metadata_entries AS ({INSERT_ENTRIES})
                INSERT INTO memories AS m ({columns})
                SELECT {columns} FROM json_populate_recordset(NULL::memories, $5)
                {f"RETURNING {COLUMNS}" if len(rows) == 1 else ""}""",
            *await entry_columns(tx.codec, part),
            to_json(sealed).decode(),
        )
    await tx.log("memory.stored", subjects(rows))
    return stored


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
