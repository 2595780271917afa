"""Times a quiet tenant beside each heavy or invalid request, with the server's memory capped.

python -m benchmarks.isolation [WORD ...]   runs the loads whose names hold one of the words
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count, cycle
from threading import Event

import aiohttp
import httpx
import psutil

from benchmarks.heavy_requests import LOADS, LOADS_WITHOUT_MODELS, Load
from benchmarks.service import new_tenant, post, temporary_service
from benchmarks.timing import Times, timed

MEMORY_CAP = 2 * 1024**3
SECONDS = 8  # of each load that repeats, and of idling
PAUSE_SECONDS, PROBE_SECONDS = 0.05, 0.02
# The heavy sender stands for a machine on a gigabit link, which opens 200 connections a second.
LINK_BYTES_A_SECOND, CLIENT_START_SECONDS = 125e6, 0.005
MOST_SLOWDOWN, PARSE_FACTOR, STALL_MS = 3, 3, 50
NO_MODELS = {"REVERIE_EMBEDDER": "none", "REVERIE_FIND_FACTS": "false"}
_THINGS = ["garden", "bicycle", "dentist", "piano", "invoice", "holiday", "kitchen", "exam"]
_numbers = count()


def note() -> dict[str, str]:
    number = next(_numbers)
    return {"content": f"On day {number} I spent an hour on the {_THINGS[number % len(_THINGS)]}."}


def watch(quiet: httpx.Client, finished: Callable[[], bool]) -> tuple[Times, Times, float]:
    """The quiet tenant's recalls and stores, and the longest stall, until `finished`."""
    recall = timed(lambda thing: post(quiet, "/v1/recall", {"query": f"what about the {thing}?"}))
    store = timed(lambda _: post(quiet, "/v1/memories", note()))
    recalls, stores, stop = Times(), Times(), Event()
    with ThreadPoolExecutor(1) as pool:
        stall = pool.submit(longest_stall, str(quiet.base_url), stop)
        try:
            for thing in cycle(_THINGS):
                if finished():
                    break
                recalls.append(1000 * recall(thing))
                stores.append(1000 * store(thing))
                time.sleep(PAUSE_SECONDS)
        finally:
            stop.set()
    return recalls, stores, stall.result()


def longest_stall(url: str, stop: Event) -> float:
    """`/v1/live` does no work, so its slowest answer bounds how long the event loop was held."""
    with closing(HTTPConnection(url.removeprefix("http://"))) as connection:
        longest = 0.0
        while not stop.wait(PROBE_SECONDS):
            started = time.perf_counter()
            connection.request("GET", "/v1/live")
            connection.getresponse().read()
            longest = max(longest, time.perf_counter() - started)
    return 1000 * longest


def send(url: str, authorization: str, load: Load) -> int:
    """Runs in a process of its own. Returns how many requests were answered as they should be."""
    os.nice(19)
    requests = iter(load.requests) if load.once else cycle(load.requests)
    end = time.monotonic() + SECONDS

    async def client(session: aiohttp.ClientSession, number: int) -> int:
        await asyncio.sleep(number * CLIENT_START_SECONDS)
        answered = 0
        for request in requests:
            headers = {"Content-Type": "application/json"}
            headers |= {"Authorization": authorization} if request.with_key else {}
            async with session.request(
                request.method, request.path, data=request.content, headers=headers
            ) as reply:
                body = await reply.read()
            await asyncio.sleep(len(request.content) / LINK_BYTES_A_SECOND)
            if reply.status == 503 and load.clients > 1:
                await asyncio.sleep(int(reply.headers["Retry-After"]))
            elif reply.status != request.status:
                raise RuntimeError(f"{request.path} answered {reply.status}: {body[:300]!r}")
            else:
                answered += 1
            if not load.once and time.monotonic() > end:
                break
        return answered

    async def run() -> int:
        unlimited = aiohttp.TCPConnector(limit=0)
        patient = aiohttp.ClientTimeout(total=3600)
        async with aiohttp.ClientSession(url, connector=unlimited, timeout=patient) as session:
            return sum(await asyncio.gather(*(client(session, n) for n in range(load.clients))))

    return asyncio.run(run())


def parse_ms(load: Load) -> float:
    largest = max((request.content for request in load.requests), key=len) or b"0"
    return 1000 * timed(lambda _: json.loads(largest))("")


def peak_megabytes(pid: int) -> int:
    with open(f"/proc/{pid}/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) // 1024


def measure(url: str, pid: int, name: str, sender: ProcessPoolExecutor) -> bool:
    """Prints one row. Each has a new quiet tenant, which is timed alone first."""
    with new_tenant(url, "quiet") as quiet, new_tenant(url, "heavy") as heavy:
        post(quiet, "/v1/memories/batch", {"memories": [note() for _ in range(200)]})
        load = (LOADS | LOADS_WITHOUT_MODELS)[name](heavy)
        allowed = PARSE_FACTOR * parse_ms(load) + STALL_MS
        for client in (quiet, heavy):
            while any(client.get("/kb/v1/stats").json()["lag"].values()):
                time.sleep(0.5)
        end = time.monotonic() + SECONDS
        idle = watch(quiet, lambda: time.monotonic() > end)
        sending = sender.submit(send, url, heavy.headers["Authorization"], load)
        recalls, stores, stall = watch(quiet, sending.done)
        answered = sending.result()
        # Or the worker would still be reading its memories during the next row.
        confirm = heavy.get("/v1/tenant").json()["tenant_id"]
        heavy.delete("/v1/tenant", params={"confirm": confirm}).raise_for_status()
    slowdowns = recalls.p95 / idle[0].p95, stores.p95 / idle[1].p95
    print(
        f"| {name} | {answered:,} | {idle[0].p95:.0f}, {idle[1].p95:.0f} "
        f"| {slowdowns[0]:.1f} | {slowdowns[1]:.1f} | {stall:.0f} of {allowed:.0f} "
        f"| {peak_megabytes(pid):,} |",
        flush=True,
    )
    return max(slowdowns) <= MOST_SLOWDOWN and stall <= allowed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    words = parser.parse_args().words or [""]
    print(
        "| Beside | Requests | Idle p95 in ms: recall, store | Recall ÷ idle | Store ÷ idle "
        "| Longest stall in ms, of allowed | Peak MB |\n|---|---|---|---|---|---|---|"
    )
    held = []
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as sender:
        for settings, loads in (({}, LOADS), (NO_MODELS, LOADS_WITHOUT_MODELS)):
            if names := [name for name in loads if any(word in name for word in words)]:
                with temporary_service(settings) as service:
                    assert service.process
                    server = psutil.Process(service.process.pid)
                    server.rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
                    held += [measure(service.url, server.pid, name, sender) for name in names]
    sys.exit(0 if all(held) else "A limit was passed.")


if __name__ == "__main__":
    main()
