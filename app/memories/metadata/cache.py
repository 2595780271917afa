"""All the values of a key, kept in this process for filters that the index cannot answer quickly.

Before each use they are brought up to date from the event log, so every process answers alike.
"""

import asyncio
import sys
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.memories.metadata.conditions import RANGES, Test

MOST_BYTES = 64 * 2**20
IDLE_SECONDS = 3600
ENTRY_BYTES = 16
_OVERHEAD_BYTES, _TEXT_OVERHEAD_BYTES = 2000, 80


@dataclass(frozen=True)
class Values:
    """One entry for each value of each memory."""

    head: int  # no event up to this one is missing
    ids: NDArray[np.int64]
    values: NDArray[Any]  # numbers for a range, and otherwise digests
    texts: dict[int, str] = field(default_factory=dict)  # by digest, for `contains`

    @cached_property
    def bytes(self) -> int:
        texts = sum(map(sys.getsizeof, self.texts.values()))
        texts += _TEXT_OVERHEAD_BYTES * len(self.texts)
        return _OVERHEAD_BYTES + ENTRY_BYTES * len(self.ids) + texts

    def passing(self, test: Test, digests: list[int]) -> NDArray[np.int64]:
        """`digests` are those of the values that an `in` names."""
        if test.kind == "exists":
            return self.ids
        if test.kind in RANGES:
            return self.ids.compress(RANGES[test.kind][1](self.values, test.operand))
        if test.kind == "contains":
            digests = [digest for digest, text in self.texts.items() if test.operand in text]
        return self.ids.compress(np.isin(self.values, np.array(digests, np.int64)))

    def updated(self, changed: list[int], fresh: "Values") -> "Values":
        """`fresh` has what the changed memories hold now."""
        stale = np.isin(self.ids, changed)
        ids = np.concatenate([self.ids[~stale], fresh.ids])
        values = np.concatenate([self.values[~stale], fresh.values])
        texts = self.texts | fresh.texts
        if texts and len(dropped := self.values[stale]):
            for unused in set(dropped[~np.isin(dropped, values)].tolist()):
                texts.pop(unused, None)
        return Values(fresh.head, ids, values, texts)


# The least recently used first.
_kept: dict[Hashable, tuple[Values, asyncio.TimerHandle]] = {}


def kept(key: Hashable) -> Values | None:
    return _kept[key][0] if key in _kept else None


def keep(key: Hashable, values: Values) -> None:
    """Also marks them as used."""
    has_changed = kept(key) is not values
    _drop(key)
    if values.bytes > MOST_BYTES:
        return
    _kept[key] = values, asyncio.get_running_loop().call_later(IDLE_SECONDS, _drop, key)
    excess = sum(each.bytes for each, _ in _kept.values()) - MOST_BYTES if has_changed else 0
    while excess > 0:
        excess -= _kept[oldest := next(iter(_kept))][0].bytes
        _drop(oldest)


def _drop(key: Hashable) -> None:
    if entry := _kept.pop(key, None):
        entry[1].cancel()
