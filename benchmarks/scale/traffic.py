"""Many clients at once, over HTTP."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import aiohttp

from benchmarks.timing import Times

Request = tuple[str, str, dict[str, Any]]  # an API key, a path and a body


@dataclass
class Traffic:
    seconds: float = 0
    times: Times = field(default_factory=Times)
    ids: list[int] = field(default_factory=list)  # of the memories that were acknowledged
    refused: Counter[int] = field(default_factory=Counter)

    def row(self) -> list[object]:
        figures = (len(self.times) / self.seconds, self.times.p50, self.times.p95)
        return [*(f"{figure:.0f}" for figure in figures), dict(self.refused) or 0]


COLUMNS = ["Per second", "p50 ms", "p95 ms", "Refused"]


async def send(
    url: str, next_request: Callable[[], Request], clients: int, seconds: float, pause: float = 0
) -> Traffic:
    """Each client sends its next request when it has the answer to the last, and has paused."""
    traffic, started = Traffic(), time.perf_counter()

    async def client(http: aiohttp.ClientSession) -> None:
        while (sent := time.perf_counter()) < started + seconds:
            key, path, body = next_request()
            headers = {"Authorization": f"Bearer {key}"}
            async with http.post(path, json=body, headers=headers) as reply:
                answer = await reply.json()
            if reply.ok:
                traffic.times.append(1000 * (time.perf_counter() - sent))
                traffic.ids += [answer["id"]] if "id" in answer else []
            else:
                traffic.refused[reply.status] += 1
            await asyncio.sleep(pause)

    async with aiohttp.ClientSession(url) as http:
        await asyncio.gather(*(client(http) for _ in range(clients)))
    traffic.seconds = time.perf_counter() - started
    return traffic
