"""Times several things in turn, so that the machine's other work falls on all of them alike."""

import time
from collections.abc import Callable, Mapping, Sequence

import httpx
import numpy as np

from benchmarks.service import post

WARM_UP = 20
ROUND = 20  # queries before the next takes over

Ask = Callable[[str], float]  # answers a query, and returns the seconds that it took


class Times(list[float]):
    """In milliseconds."""

    @property
    def p50(self) -> float:
        return float(np.percentile(self, 50))

    @property
    def p95(self) -> float:
        return float(np.percentile(self, 95))


def timed(work: Callable[[str], object]) -> Ask:
    def ask(query: str) -> float:
        started = time.perf_counter()
        work(query)
        return time.perf_counter() - started

    return ask


def recalling(client: httpx.Client, **filters: object) -> Ask:
    return timed(lambda query: post(client, "/v1/recall", {"query": query, **filters}))


def interleave(subjects: Mapping[str, Ask], queries: Sequence[str]) -> dict[str, Times]:
    """Each subject gets each query once. The first few warm it up and are not counted."""
    times = {name: Times() for name in subjects}
    for start in range(0, len(queries), ROUND):
        for name, ask in subjects.items():
            seconds = [ask(query) for query in queries[start : start + ROUND]]
            if start >= WARM_UP:
                times[name] += [1000 * each for each in seconds]
    return times
