"""What a recall and a memory cost: disk, round trips, throughput and neighbours.

    python -m benchmarks.readers FILE --home DIRECTORY [--released CHECKOUT] [--parts ...]

The file supplies sentences and questions. What is loaded stays in the home folder, and
`--load-only` does just that. The things compared take turns, with no worker running.
"""

import argparse
import asyncio
import random
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import fmean

import httpx

from app.accounts.tenants import Registered
from app.runtime import Runtime
from app.search.vector_index import INDEX_JOB, index_job
from benchmarks.corpus import Corpus, load, read_files
from benchmarks.direct import fill, run_due_jobs, servers
from benchmarks.distance import distant
from benchmarks.report import print_table
from benchmarks.scale import parts
from benchmarks.scale.store import api_keys, copy_tenants, empty_tenants, index_all, many_tenants
from benchmarks.scale.traffic import Request, send
from benchmarks.service import (
    Service,
    new_tenant,
    post,
    running,
    scratch_folder,
    served,
)
from benchmarks.synthetic import turns
from benchmarks.timing import Ask, Times, interleave, recalling, timed

CLIENTS, ROUNDS, PROCESSED_TENANTS = 8, 3, 20
PARTS = ("disk", "trips", "released", "neighbours")
Rows = Iterator[tuple[str, str, str]]  # what was measured, the figure and its target
Home = tuple[Path, list[str]]  # and its tenants' keys


@dataclass
class Run:
    given: argparse.Namespace
    corpora: list[Corpus]
    queries: list[str]

    def processed(self) -> Home:
        """One tenant's facts, links and dream are worked out, and the others are its copies."""
        size = self.given.processed
        make = partial(many_tenants, corpora=self.corpora, count=PROCESSED_TENANTS)
        return self._loaded(f"processed-{size}", partial(make, written=1, size=size))

    def large(self) -> Home:
        size = self.given.large
        return self._loaded(f"1-of-{size}", partial(self._searchable, sizes=[size]))

    def alone_and_crowded(self) -> list[Home]:
        """Each starts with the same two tenants: one of the neighbours' size, and a large one."""
        neighbours, size = self.given.neighbours

        async def make(rt: Runtime, count: int) -> list[Registered]:
            timed = await self._searchable(rt, [size, self.given.large])
            copies = await empty_tenants(rt, count)
            # Built first, and so empty. Nobody searches them, and that they exist is all that
            # another tenant can notice.
            await index_all(rt, copies)
            await copy_tenants(rt, timed[:1], copies)
            return timed + copies

        name = f"{size}-and-{self.given.large}-beside"
        return [self._loaded(f"{name}-{n}", partial(make, count=n)) for n in (0, neighbours)]

    async def _searchable(self, rt: Runtime, sizes: list[int]) -> list[Registered]:
        """With no facts or links."""
        contents = ([m.as_request() for m in turns(self.corpora, size, 0)] for size in sizes)
        tenants = [(await fill(rt, memories))[0] for memories in contents]
        await run_due_jobs(rt, {INDEX_JOB: index_job})
        return tenants

    def _loaded(self, name: str, make: Callable[[Runtime], Awaitable[list[Registered]]]) -> Home:
        return self.given.home / name, api_keys(self.given.home / name, make)


def disk(run: Run) -> Rows:
    written, packed = parts.size(parts.Load(*run.processed(), run.corpora))
    figure = f"{written:,} as written; {packed:,} after the nightly repacking"
    yield "Disk for a memory, all tables", figure, "at most 4,500 bytes"


def trips(run: Run) -> Rows:
    for name, (home, keys) in (("processed", run.processed()), ("large", run.large())):
        with servers(home) as settings, distant(str(settings.database_url), 0) as link:
            urls = {"REVERIE_DATABASE_URL": link.url, "REVERIE_REDIS_URL": str(settings.redis_url)}
            with served(Service(home, urls, worker=False), keys[0]) as client:
                counts = []
                # The first time through, the connection prepares its statements.
                for query in run.queries[:60] * 2:
                    before = link.trips
                    recalling(client)(query)
                    counts.append(link.trips - before)
        counts = counts[len(counts) // 2 :]
        ((usual, times),) = Counter(counts).most_common(1)
        figure = f"{usual} in {times / len(counts):.0%}; mean {fmean(counts):.1f}"
        yield f"Round trips for a recall, in the {name} tenant", figure, "at most 8"


def compared(one: Times, other: Times) -> str:
    return f"{one.p50 / other.p50:.2f} ({one.p50:.1f} and {other.p50:.1f} ms)"


def released(run: Run) -> Rows:
    if not run.given.released:
        return
    # Without the second, Python would look in the current directory first.
    checkout = {"PYTHONPATH": str(run.given.released.resolve()), "PYTHONSAFEPATH": "1"}
    memories, queries = turns(run.corpora, run.given.processed, 0), cycle(run.queries)

    def rate(url: str, key: str) -> float:
        def recall() -> Request:
            return key, "/v1/recall", {"query": next(queries)}

        traffic = asyncio.run(send(url, recall, CLIENTS, run.given.seconds))
        if traffic.refused:
            raise SystemExit(f"Recalls were refused: {traffic.refused}")
        return len(traffic.times) / traffic.seconds

    with ExitStack() as stack:
        sides = []
        for environment, processes in ((checkout, 1), ({}, 1), ({}, 2)):
            home = stack.enter_context(scratch_folder())
            url = stack.enter_context(running(Service(home, environment, False, processes))).url
            with new_tenant(url, "readers") as client:
                load(client, Corpus(corpus="", memories=memories, questions=[]))
                sides.append((url, client.headers["Authorization"].removeprefix("Bearer ")))
        # The first round warms them up.
        _, *rounds = ([rate(*side) for side in sides] for _ in range(1 + ROUNDS))
    then, *rates = map(fmean, zip(*rounds, strict=True))
    for name, now in zip(("one process", "--workers 2"), rates, strict=True):
        figure = f"{now / then:.2f} ({now:.0f} and {then:.0f} a second)"
        yield f"Recalls at 8 clients ÷ released, with {name}", figure, "at least 1.8"


def neighbours(run: Run) -> Rows:
    def storing(client: httpx.Client) -> Ask:
        return timed(lambda text: post(client, "/v1/memories", {"content": text}))

    # New on every run, or they would be duplicates.
    texts = [m.text for m in turns(run.corpora, len(run.queries), random.getrandbits(32))]
    neighbours, size = run.given.neighbours
    with ExitStack() as stack:
        sides = [
            (stack.enter_context(served(Service(home, worker=False), keys[0])), keys)
            for home, keys in run.alone_and_crowded()
        ]
        (alone, _), (beside, _) = sides
        for place, own in enumerate((size, run.given.large)):
            for client, keys in sides:
                client.headers["Authorization"] = f"Bearer {keys[place]}"
            for name, ask, asked in (("Recall", recalling, run.queries), ("Store", storing, texts)):
                title = f"{name} at {own:,} beside {neighbours:,} indexed tenants of {size:,}"
                times = interleave({"beside": ask(beside), "alone": ask(alone)}, asked)
                yield f"{title} ÷ alone", compared(*times.values()), "at most 1.2"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path, help="a retrieval file, or LoCoMo's own")
    parser.add_argument("--home", type=Path, required=True, help="keeps the loaded memories")
    parser.add_argument("--released", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--load-only", action="store_true", help="needs no quiet machine")
    parser.add_argument("--processed", type=int, default=1000, help="memories in a small tenant")
    parser.add_argument("--large", type=int, default=10_000, help="memories in the large one")
    parser.add_argument("--neighbours", type=int, nargs=2, default=[200, 5000], help="and size")
    parser.add_argument("--queries", type=int, default=220)
    parser.add_argument("--seconds", type=float, default=3, help="of recalling, in each turn")
    given = parser.parse_args()
    (corpora,) = read_files([given.file]).values()
    questions = sorted({question.q for corpus in corpora for question in corpus.answerable})
    queries = random.Random(0).sample(questions, min(given.queries, len(questions)))
    run = Run(given, corpora, queries)
    if given.load_only:
        run.processed(), run.large(), run.alone_and_crowded()
        return
    chosen = [p for p in (disk, trips, released, neighbours) if p.__name__ in given.parts]
    print_table(["Measure", "Figure", "Target"], [row for part in chosen for row in part(run)])


if __name__ == "__main__":
    main()
