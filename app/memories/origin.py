"""Where an imported passage came from. It is in the memory's own fields, so an export keeps it."""

from collections.abc import Collection, Mapping
from typing import Any

from app.core.db.transaction import Transaction
from app.core.text.citations import FILE_SESSION
from app.memories.rows import fetch_rows, open_row

NOTES = "notes"  # the `source` of a passage of Markdown or plain text
ORIGIN_KEYS = ("file", "heading", "page", "dated_by")  # in the metadata
DATED_BY = ("front matter", "name", "row", "file time", "import")


def is_passage(memory: Mapping[str, Any]) -> bool:
    return str(memory["session"]).startswith(FILE_SESSION)


def body_start(passage: Mapping[str, Any]) -> int:
    """Where its text begins, after the line of its title and headings."""
    first, gap, _ = passage["content"].partition("\n")
    trail = passage["metadata"].get("heading") or passage["metadata"].get("title")
    return len(first) + 1 if gap and trail and first.endswith(str(trail)) else 0


async def undated_among(tx: Transaction, ids: Collection[int]) -> set[int]:
    """Those whose file gave no time, so that `occurred_at` says only when they were imported."""
    rows = await fetch_rows(tx, list(ids), "NOT occurred_at_stated AND source_id IS NOT NULL")
    opened = (open_row(tx.codec, row) for row in rows)
    return {row["id"] for row in opened if row["metadata"].get("dated_by") == "import"}
