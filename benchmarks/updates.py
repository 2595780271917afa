"""How well outdated facts are noticed, through a real server and its worker.

    python -m benchmarks.updates PAIRS... [--conversations FILE...]

A file of pairs is JSON Lines with `earlier`, `later` and `label` (`replaces` or `compatible`), or
text with one `label | earlier | later` a line. Each pair is stored for an end user of its own,
and every second one is stored later half first.

A conversation is a retrieval file (see corpus.py). It has no labels, so every memory that gets
superseded is printed to be read, with the evidence that it takes from any question.
"""

import argparse
import gzip
import json
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import uuid4

import httpx

from benchmarks import corpus
from benchmarks.report import print_table
from benchmarks.service import new_tenant, post, temporary_service

WAIT_SECONDS = 600


def read_pairs(path: Path) -> list[dict[str, str]]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig") as file:
        lines = [line.strip() for line in file if line.strip() and not line.startswith("#")]
    fields = ("label", "earlier", "later")
    return [
        json.loads(line) if line[0] == "{" else dict(zip(fields, line.split(" | "), strict=True))
        for line in lines
    ]


def score_pairs(tenant: httpx.Client, pairs: Sequence[dict[str, str]]) -> list[object]:
    now = datetime.now(UTC)
    times = {"earlier": now - timedelta(days=1), "later": now}
    memories = [
        {
            "content": pair[half],
            "speaker": "user",
            "related_user": str(number),
            "occurred_at": times[half].isoformat(),
        }
        for number, pair in enumerate(pairs)
        for half in sorted(times, reverse=number % 2 == 1)
    ]
    for start in range(0, len(memories), corpus.BATCH):
        post(tenant, "/v1/memories/batch", {"memories": memories[start : start + corpus.BATCH]})
    found = {int(memory["related_user"]) for memory, _ in superseded(tenant)}
    wanted = {number for number, pair in enumerate(pairs) if pair["label"] == "replaces"}
    right = len(found & wanted)
    precision, recall = right / max(len(found), 1), right / max(len(wanted), 1)
    return [len(pairs), len(wanted), len(found), precision, recall]


def review_conversations(url: str, corpora: Sequence[corpus.Corpus]) -> list[object]:
    replaced = 0
    for history in corpora:
        with new_tenant(url, history.corpus) as tenant:
            stored = corpus.load(tenant, history)
            for old, new in superseded(tenant):
                asked = sum(old["id"] in map(stored.get, q.evidence) for q in history.questions)
                print(f"{old['content']!r}\n  by {new['content'][:600]!r}\n  evidence for {asked}")
                replaced += 1
    return [sum(len(history.memories) for history in corpora), replaced]


def superseded(tenant: httpx.Client) -> list[tuple[Any, Any]]:
    """Each superseded memory with its replacement, once the worker has read everything."""
    marker = _wait_for_worker(tenant)
    memories: dict[int, Any] = {}
    page: dict[str, Any] = {"next_cursor": ""}
    while page["next_cursor"] is not None:
        query = {"limit": 100, "cursor": page["next_cursor"]}
        page = tenant.get("/v1/memories", params=query).raise_for_status().json()
        memories |= {m["id"]: m for m in page["memories"] if m["related_user"] != marker}
    return [(m, memories[m["superseded_by"]]) for m in memories.values() if m["superseded_by"]]


def _wait_for_worker(tenant: httpx.Client) -> str:
    """Memories are read in order, so a last pair being settled means that all are."""
    marker = uuid4().hex
    old, _ = (
        post(tenant, "/v1/memories", {"content": f"I live in {town}", "related_user": marker})
        for town in ("Oslo", "Rome")
    )
    deadline = time.monotonic() + WAIT_SECONDS
    while not tenant.get(f"/v1/memories/{old['id']}").json()["superseded_by"]:
        if time.monotonic() > deadline:
            raise SystemExit("The worker did not finish.")
        time.sleep(0.1)
    return marker


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pairs", nargs="+", type=Path)
    parser.add_argument("--conversations", nargs="*", type=Path, default=[])
    arguments = parser.parse_args()
    try:
        files = {path.name: read_pairs(path) for path in arguments.pairs}
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot read the pairs: {error}") from None
    conversations = corpus.read_files(arguments.conversations)

    # The detector uses no vectors, so embedding would only slow the run.
    with temporary_service({"REVERIE_EMBEDDER": "none", "REVERIE_AUTO_DREAM": "0"}) as service:
        rows = []
        for name, pairs in files.items():
            with new_tenant(service.url, name) as tenant:
                rows.append([name, *score_pairs(tenant, pairs)])
        print_table(["File", "Pairs", "Replacing", "Superseded", "Precision", "Recall"], rows)
        rows = [[n, *review_conversations(service.url, c)] for n, c in conversations.items()]
        if rows:
            print_table(["File", "Memories", "Superseded"], rows)


if __name__ == "__main__":
    main()
