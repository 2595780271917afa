"""Finds the memories that meet a condition. SQL cannot read encrypted metadata, so the answer is
worked out once for a request, and each of its statements is given it as one bit for each id."""

from collections.abc import Sequence
from dataclasses import dataclass

import asyncpg
import numpy as np
from numpy.typing import NDArray

from app.core.crypto.codec import Codec
from app.core.crypto.keyring import PLAIN
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.memories.metadata.conditions import (
    RANGES,
    All,
    Column,
    Condition,
    Not,
    Test,
    canonical,
    leaves,
    values_of,
)
from app.memories.metadata.index import TOO_MANY, UNINDEXED_BELOW, digest, open_metadata
from app.search.scope import Subset

# Reading this many memories is quicker than an index that spans the tenant.
FEW = 1000
PAGE = 2000
Mask = NDArray[np.bool_]


async def find_matches(
    tx: Transaction, condition: Condition, partitions: list[int] | None
) -> Subset:
    """It may hold memories that are hidden, or outside the partitions."""
    ((last, unindexed_below),) = await tx.sql.fetch(
        """SELECT (SELECT coalesce(max(id), 0) FROM memories),
                  coalesce((SELECT value FROM counters WHERE name = $1), 0)""",
        UNINDEXED_BELOW,
    )
    finder = _Finder(tx, partitions, last + 1)
    tests = [leaf for leaf in leaves(condition) if isinstance(leaf, Test)]
    reached = np.ones(finder.size, bool)
    if partitions is not None and len(few := await finder.in_reach("true", limit=FEW + 1)) <= FEW:
        reached = unindexed = finder.mask(few)
        found = {test: finder.mask([]) for test in tests}
    else:
        unindexed = await finder.indexed("path = $1", TOO_MANY)
        if unindexed_below and tests:
            unindexed |= finder.mask(await finder.in_reach("m.id < {}", unindexed_below))
        found = {test: await finder.by_index(test) for test in tests}
    await finder.by_reading(found, np.flatnonzero(unindexed).tolist() if tests else [])

    async def meets(part: Condition) -> Mask:
        if isinstance(part, Test):
            return found[part]
        if isinstance(part, Column):
            return finder.mask(await finder.in_reach(part.sql, part.value))
        if isinstance(part, Not):
            return ~await meets(part.part)
        masks = np.array([await meets(each) for each in part.parts], bool).reshape(-1, finder.size)
        return np.asarray(masks.all(0) if isinstance(part, All) else masks.any(0))

    return Subset.of(await meets(condition) & reached)


@dataclass
class _Finder:
    tx: Transaction
    partitions: list[int] | None
    size: int  # what is stored from now on is left out

    def mask(self, ids: Sequence[int] | NDArray[np.int64]) -> Mask:
        given, mask = np.asarray(ids, np.int64), np.zeros(self.size, bool)
        mask[given[given < self.size]] = True
        return mask

    async def in_reach(self, sql: str, *values: object, limit: int | None = None) -> list[int]:
        params = Params()
        where = sql.format(*map(params, values))
        if self.partitions is not None:
            where = f"m.partition_id = ANY ({params(self.partitions)}) AND ({where})"
        select = f"SELECT id FROM memories m WHERE {where} LIMIT {limit or 'ALL'}"
        return await self.tx.ids(select, *params)

    async def indexed(self, where: str, *args: object) -> Mask:
        packed = await self.tx.sql.fetchval(
            f"SELECT string_agg(int8send(memory_id), '') FROM metadata_values WHERE {where}", *args
        )
        return self.mask(np.frombuffer(packed or b"", ">i8"))

    async def by_index(self, test: Test) -> Mask:
        codec = self.tx.codec
        path = digest(codec, test.path)
        if test.kind == "exists":
            return await self.indexed("path = $1", path)
        if test.kind in RANGES and codec is PLAIN:
            compared = f"path = $1 AND number {RANGES[test.kind][0]} $2"
            return await self.indexed(compared, path, test.operand)
        values = test.operand if test.kind == "in" else await self._passing(test, path)
        digests = await in_thread(lambda: [digest(codec, test.path, value) for value in values])
        return await self.indexed("path = $1 AND value = ANY ($2)", path, digests)

    async def _passing(self, test: Test, path: int) -> set[str]:
        """A digest does not tell whether its value passes, so one memory is read for each."""
        holders = await self.tx.ids(
            "SELECT min(memory_id) FROM metadata_values WHERE path = $1 GROUP BY value", path
        )
        passing: set[str] = set()
        for page in _pages(sorted(set(holders))):
            found = await in_thread(_passed, self.tx.codec, [test], await self._stored(page))
            passing.update(value for _, _, value in found)
        return passing

    async def by_reading(self, found: dict[Test, Mask], ids: list[int]) -> None:
        for page in _pages(ids):
            stored = await self._stored(page)
            for test, memory_id, _ in await in_thread(_passed, self.tx.codec, list(found), stored):
                found[test][memory_id] = True

    async def _stored(self, ids: list[int]) -> list[asyncpg.Record]:
        return await self.tx.sql.fetch(
            """SELECT id, metadata FROM unnest($1::bigint[]) wanted (id),
               LATERAL (SELECT metadata FROM memories WHERE id = wanted.id LIMIT 1) m""",
            ids,
        )


def _pages(ids: list[int]) -> list[list[int]]:
    return [ids[start : start + PAGE] for start in range(0, len(ids), PAGE)]


def _passed(
    codec: Codec, tests: list[Test], stored: list[asyncpg.Record]
) -> list[tuple[Test, int, str]]:
    """Each test with each memory and value that passes it."""
    return [
        (test, memory_id, canonical(value))
        for memory_id, text in stored
        for path, value in values_of(open_metadata(codec, memory_id, text))
        for test in tests
        if test.path == path and test.passes(value)
    ]
