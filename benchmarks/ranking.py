"""Whether ranking has become slower than in another checkout, such as that of the last release.

    python -m benchmarks.ranking CHECKOUT [FILE...]

Each checkout serves the first history of every retrieval file, and a chat whose facts were found.
They answer the same questions in turn, and report the time of the ranking stage in their metrics.
"""

import argparse
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path

import httpx

from benchmarks.corpus import Corpus, load, read_files
from benchmarks.facts import store_and_wait
from benchmarks.lives import FITTING_CHATS, read_exam
from benchmarks.report import print_table
from benchmarks.service import Service, new_tenant, running, scratch_folder
from benchmarks.timing import WARM_UP, Ask, Times, interleave, recalling

CHAT, QUERIES = "a chat with facts", 100
TOKEN = "benchmark-metrics-token"
_RANKING = re.compile(r'reverie_recall_stage_seconds_sum\{stage="ranking"\} (\S+)')


@contextmanager
def serving(checkout: Path, corpora: dict[str, Corpus]) -> Iterator[dict[str, httpx.Client]]:
    """A tenant for each corpus. No worker runs by the time that they are handed over."""
    own = {"PYTHONPATH": str(checkout), "PYTHONSAFEPATH": "1", "REVERIE_METRICS_TOKEN": TOKEN}
    with scratch_folder() as home, ExitStack() as stack:
        with running(Service(home, own)) as first, new_tenant(first.url, CHAT) as chat:
            load(chat, corpora[CHAT])
            if chat.get("/v1/facts").is_success:  # the first release had no facts
                store_and_wait(chat, [])
        url = stack.enter_context(running(Service(home, own, worker=False))).url
        tenants = {CHAT: stack.enter_context(httpx.Client(base_url=url, headers=chat.headers))}
        for name in corpora.keys() - {CHAT}:
            tenants[name] = stack.enter_context(new_tenant(url, name))
            load(tenants[name], corpora[name])
        yield tenants


def ranking(tenant: httpx.Client, whole: Times) -> Ask:
    """Also notes what each whole recall took."""

    def spent() -> float:
        reply = tenant.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
        return sum(map(float, _RANKING.findall(reply.raise_for_status().text)))

    def ask(query: str) -> float:
        before = spent()
        whole.append(1000 * recalling(tenant, track_access=False)(query))
        return spent() - before

    return ask


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path, help="the other one; it runs on this Python")
    parser.add_argument("files", type=Path, nargs="*", help="retrieval files")
    arguments = parser.parse_args()
    if not (arguments.checkout / "app/recall").is_dir():
        parser.error(f"{arguments.checkout} is not a checkout of Reverie")
    corpora = {name: own[0] for name, own in read_files(arguments.files).items()}
    corpora[CHAT] = read_exam(FITTING_CHATS)[0]
    rows = []
    with (
        serving(Path(__file__).parents[1], corpora) as ours,
        serving(arguments.checkout.resolve(), corpora) as theirs,
    ):
        for name, corpus in corpora.items():
            queries = [asked.q for asked in islice(cycle(corpus.answerable), WARM_UP + QUERIES)]
            now, then = Times(), Times()
            asks = {"now": ranking(ours[name], now), "then": ranking(theirs[name], then)}
            new, old = (times.p50 for times in interleave(asks, queries).values())
            whole = Times(now[WARM_UP:]).p50 / Times(then[WARM_UP:]).p50
            rows.append([name, new, old, new / old, whole])
    print_table(["Median", "Ranking, ms", "In the other", "Ratio", "Ratio of whole recalls"], rows)


if __name__ == "__main__":
    main()
