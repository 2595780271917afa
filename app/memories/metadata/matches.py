"""Finds the memories that meet a condition. SQL cannot read encrypted metadata, so the answer is
worked out once for a request, and each of its statements is given it as one bit for each id."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import asyncpg
import numpy as np
from numpy.typing import NDArray

from app.core.crypto.codec import Codec
from app.core.crypto.keyring import PLAIN
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread
from app.memories.metadata import cache
from app.memories.metadata.conditions import (
    RANGES,
    All,
    Column,
    Condition,
    Not,
    Test,
    leaves,
    values_of,
)
from app.memories.metadata.index import REWRITES, TOO_MANY, UNINDEXED_BELOW, digest, open_metadata
from app.memories.metadata.values import Form, current_values, stored_metadata
from app.search.scope import Subset

# Reading this many memories is quicker than an index that spans the tenant.
FEW = 1000
# With more matches than this, it is quicker to keep all of a key's values than to ask the index.
MANY = 2000
# A larger tenant's values would push every other's out of the cache.
LARGEST_KEPT = cache.MOST_BYTES // cache.ENTRY_BYTES // 4
_COUNTER = "coalesce((SELECT value FROM counters WHERE name = '{}'), 0)"
Mask = NDArray[np.bool_]


async def find_matches(
    tx: Transaction,
    condition: Condition,
    partitions: list[int] | None,
    among: list[int] | None = None,
) -> Subset:
    """It may hold memories that are hidden, or outside the partitions. Given `among`, it reads
    those memories and no others."""
    (
        (last, head, unindexed_below, rewrites, has_written, too_many, *database),
    ) = await tx.sql.fetch(
        f"""SELECT (SELECT coalesce(max(id), 0) FROM memories),
                    {", ".join(_COUNTER.format(n) for n in ("events", UNINDEXED_BELOW, REWRITES))},
                    pg_current_xact_id_if_assigned() IS NOT NULL,
                    ARRAY(SELECT memory_id FROM metadata_values WHERE path = {TOO_MANY}),
                    current_database(), pg_postmaster_start_time()"""
    )
    # No event tells of indexing, or of a database that was put back. A write may yet roll back.
    era = None if unindexed_below or has_written else (tx.caller.tenant_id, rewrites, *database)
    finder = _Finder(tx, partitions, among, last + 1, head, era)
    tests = [leaf for leaf in leaves(condition) if isinstance(leaf, Test)]
    reached = np.ones(finder.size, bool)
    is_narrowed = partitions is not None or among is not None
    if is_narrowed and len(few := await finder.in_reach("true", limit=FEW + 1)) <= FEW:
        reached = unindexed = finder.mask(few)
        found = {test: finder.mask([]) for test in tests}
    else:
        unindexed = finder.mask(too_many)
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

    return Subset.of(await meets(condition) & reached, head)


@dataclass
class _Finder:
    tx: Transaction
    partitions: list[int] | None
    among: list[int] | None
    size: int  # higher ids are left out
    head: int
    era: Hashable | None  # within which kept values can be brought up to date; None to keep none

    def mask(self, ids: Sequence[int] | NDArray[np.int64]) -> Mask:
        given, mask = np.asarray(ids, np.int64), np.zeros(self.size, bool)
        mask[given[given < self.size]] = True
        return mask

    async def in_reach(self, sql: str, *values: object, limit: int | None = None) -> list[int]:
        params = Params()
        where = sql.format(*map(params, values))
        if self.partitions is not None:
            where = f"m.partition_id = ANY ({params(self.partitions)}) AND ({where})"
        if self.among is not None:
            where = f"m.id = ANY ({params(self.among)}) AND ({where})"
        select = f"SELECT id FROM memories m WHERE {where} LIMIT {limit or 'ALL'}"
        return await self.tx.ids(select, *params)

    async def by_index(self, test: Test) -> Mask:
        codec = self.tx.codec
        form: Form = "numbers" if test.kind in RANGES else "digests"
        form = "texts" if test.kind == "contains" else form
        path, named = digest(codec, test.path), test.operand if test.kind == "in" else ()
        digests = await in_thread(lambda: [digest(codec, test.path, value) for value in named])
        key = self.era, path, form
        earlier = cache.kept(key)
        if not earlier and (form == "digests" or (form == "numbers" and codec is PLAIN)):
            most = MANY if self.era and self.size <= LARGEST_KEPT else None
            found = await self._indexed(test, path, digests, most)
            if most is None or len(found) <= most:
                return self.mask(found)
        values = await current_values(self.tx, test.path, form, self.head, earlier)
        if self.era:
            cache.keep(key, values)
        return self.mask(await in_thread(values.passing, test, digests))

    async def _indexed(
        self, test: Test, path: int, digests: list[int], most: int | None
    ) -> NDArray[np.int64]:
        """It stops just past `most`."""
        params = Params([path])
        where = "true"
        if test.kind in RANGES:
            where = f"number {RANGES[test.kind][0]} {params(test.operand)}"
        elif test.kind == "in":
            where = f"value = ANY ({params(digests)})"
        packed = await self.tx.sql.fetchval(
            f"""SELECT string_agg(int8send(memory_id), '') FROM (
                    SELECT memory_id FROM metadata_values WHERE path = $1 AND {where}
                    LIMIT {"ALL" if most is None else most + 1}) found""",
            *params,
        )
        return np.frombuffer(packed or b"", ">i8")

    async def by_reading(self, found: dict[Test, Mask], ids: list[int]) -> None:
        async for stored in stored_metadata(self.tx, ids):
            for test, memory_id in await in_thread(_passed, self.tx.codec, list(found), stored):
                found[test][memory_id] = True


def _passed(
    codec: Codec, tests: list[Test], stored: list[asyncpg.Record]
) -> list[tuple[Test, int]]:
    """Each test with each memory that passes it."""
    return [
        (test, memory_id)
        for memory_id, text in stored
        for path, value in values_of(open_metadata(codec, memory_id, text))
        for test in tests
        if test.path == path and test.passes(value)
    ]
