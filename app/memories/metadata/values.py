"""Reads all the values of a key. Where the index has only a digest, it opens a memory for each."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any, Literal

import asyncpg
import numpy as np
from numpy.typing import NDArray

from app.core.crypto.codec import Codec
from app.core.crypto.keyring import PLAIN
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.memories.metadata.cache import Values
from app.memories.metadata.conditions import as_number, canonical, values_of
from app.memories.metadata.index import digest, open_metadata

Form = Literal["digests", "numbers", "texts"]
PAGE = 2000


async def current_values(
    tx: Transaction, path: str, form: Form, head: int, earlier: Values | None
) -> Values:
    """As of the event `head`, or later. Given earlier ones, it reads only what has changed."""
    if earlier is None:
        return await _read(tx, path, form, head, None)
    if earlier.head >= head:
        return earlier
    changed = await tx.ids(
        """SELECT DISTINCT subject_id FROM events WHERE seq > $1
           AND kind IN ('memory.stored', 'memory.updated', 'memory.deleted')""",
        earlier.head,
    )
    if not changed:
        return replace(earlier, head=head)
    return await in_thread(earlier.updated, changed, await _read(tx, path, form, head, changed))


async def stored_metadata(tx: Transaction, ids: list[int]) -> AsyncIterator[list[asyncpg.Record]]:
    for start in range(0, len(ids), PAGE):
        yield await tx.sql.fetch(
            """SELECT id, metadata FROM unnest($1::bigint[]) wanted (id),
               LATERAL (SELECT metadata FROM memories WHERE id = wanted.id LIMIT 1) m""",
            ids[start : start + PAGE],
        )


async def _read(
    tx: Transaction, path: str, form: Form, head: int, among: list[int] | None
) -> Values:
    if form == "numbers" and tx.codec is PLAIN:
        return Values(head, *await _entries(tx, path, "number", among))
    ids, digests = await _entries(tx, path, "value", among)
    if form == "digests":
        return Values(head, ids, digests)
    opened = await _opened(tx, path, ids, digests)

    def convert() -> Values:
        if form == "texts":
            texts = {key: value for key, value in opened.items() if isinstance(value, str)}
            return Values(head, ids, digests, texts)
        numbers = {key: as_number(value) for key, value in opened.items()}
        # None becomes NaN, which is in no range.
        return Values(head, ids, np.array([numbers.get(d) for d in digests.tolist()], np.float64))

    return await in_thread(convert)


async def _entries(
    tx: Transaction, path: str, column: Literal["value", "number"], among: list[int] | None
) -> tuple[NDArray[np.int64], NDArray[Any]]:
    send, kind = ("int8send", "i8") if column == "value" else ("float8send", "f8")
    source = """unnest($2::bigint[]) id,
                LATERAL (SELECT * FROM metadata_values WHERE memory_id = id OFFSET 0) v"""
    packed = await tx.sql.fetchval(
        f"""SELECT string_agg(int8send(memory_id) || {send}({column}), '')
            FROM {source if among else "metadata_values"}
            WHERE path = $1 AND {column} IS NOT NULL""",
        digest(tx.codec, path),
        *([among] if among else []),
    )
    entries = np.frombuffer(packed or b"", [("id", ">i8"), ("value", f">{kind}")])
    return entries["id"].astype("i8"), entries["value"].astype(kind)


async def _opened(
    tx: Transaction, path: str, ids: NDArray[np.int64], digests: NDArray[np.int64]
) -> dict[int, Any]:
    """The values, by digest."""
    opened: dict[int, Any] = {}

    async def read(holders: NDArray[np.int64]) -> None:
        async for stored in stored_metadata(tx, np.unique(holders).tolist()):
            opened.update(await in_thread(_by_digest, tx.codec, path, stored))

    distinct, firsts = await in_thread(lambda: np.unique(digests, return_index=True))
    await read(ids[firsts])
    # The memory that stood for a value may be damaged, or have been changed just now.
    if missing := await in_thread(lambda: [d for d in distinct.tolist() if d not in opened]):
        await read(ids[np.isin(digests, missing)])
    return opened


def _by_digest(codec: Codec, path: str, stored: list[asyncpg.Record]) -> dict[int, Any]:
    return {
        digest(codec, path, canonical(value)): value
        for memory_id, text in stored
        for found, value in values_of(open_metadata(codec, memory_id, text))
        if found == path
    }
