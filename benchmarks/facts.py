"""How well Reverie knows what is true now, through a real server and its worker.

    python -m benchmarks.facts [--lives FILE...] [--pairs FILE...] [--show USER...]

With no files it runs the exam in training/data/exam, whose README describes the formats. Pairs may
also be JSON Lines with `earlier`, `later` and `label` (`replaces` or `compatible`).
"""

import argparse
import asyncio
import gzip
import json
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import httpx

from app.providers.embedders import load_embedder
from app.settings import Settings
from benchmarks import corpus
from benchmarks.isolation import peak_megabytes
from benchmarks.report import print_table
from benchmarks.service import new_tenant, post, temporary_service

EXAM = Path(__file__).parents[1] / "training/data/exam"
LABELS = ("current", "instructions", "outdated", "noise")
LABELLED = [EXAM / f"{name}.jsonl" for name in ("lives", "lives-2", "questions")]
Json = dict[str, Any]


def read_lines(path: Path) -> list[str]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
        return [line.strip() for line in file if line.strip()]


def read_life(line: str) -> Json:
    life = json.loads(line)
    return {name: life[name] for name in ("user", "lang", "turns", *LABELS)}


def read_pair(line: str) -> Json:
    if line.startswith("{"):
        pair: Json = json.loads(line)
        return pair | {"replaces": pair["label"] == "replaces", "lang": "en"}
    label, language, earlier, later = line.split("\t")
    return {"replaces": label == "R", "lang": language, "earlier": earlier, "later": later}


def group(item: Json) -> str:
    return "English" if item["lang"] == "en" else "other"


def store_and_wait(tenant: httpx.Client, memories: Sequence[Json]) -> list[int]:
    ids = []
    for start in range(0, len(memories), corpus.BATCH):
        batch = {"memories": memories[start : start + corpus.BATCH]}
        ids += [result["id"] for result in post(tenant, "/v1/memories/batch", batch)["results"]]
    while (status := tenant.get("/v1/facts?limit=1").json()["status"]) != "current":
        if status != "reading":
            raise SystemExit(f"Finding facts is {status}.")
        time.sleep(1)
    return ids


def dream(tenant: httpx.Client) -> None:
    started = post(tenant, "/v1/dreams", {})["id"]
    while not tenant.get(f"/v1/dreams/{started}").json()["finished_at"]:
        time.sleep(0.5)


def everything(tenant: httpx.Client, name: str) -> list[Json]:
    found, query = [], {"limit": 100}
    while True:
        page = tenant.get(f"/v1/{name}", params=query).raise_for_status().json()
        found += page[name]
        if not page["next_cursor"]:
            return found
        query["cursor"] = page["next_cursor"]


def turns(lives: Sequence[Json]) -> list[Json]:
    return [
        {"content": turn["text"], "occurred_at": turn["at"], "related_user": life["user"]}
        | {"speaker": turn["speaker"], "session": str(turn["session"])}
        for life in lives
        for turn in life["turns"]
    ]


def score_lives(
    tenant: httpx.Client, lives: Sequence[Json], show: Sequence[str]
) -> list[list[Any]]:
    """The share of each kind of label whose words are in the profile, after one dream."""
    dream(tenant)
    ended = [fact for fact in everything(tenant, "facts") if fact["valid_until"]]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for life in lives:
        query = {"related_user": life["user"], "token_budget": 800}
        text, count = tenant.get("/v1/profile", params=query).json()["text"], counts[group(life)]
        if life["user"] in show:
            print(f"The profile of {life['user']}:\n{text}\n")
        retired = "\n".join(f["text"] for f in ended if f["related_user"] == life["user"]).lower()
        for kind in LABELS:
            for says in (label["says"].lower() for label in life[kind]):
                count.update({kind: 1, f"{kind} shown": says in text.lower()})
                if kind in ("current", "instructions"):
                    count.update({"retired": 1, "retired shown": says in retired})
    kinds = (*LABELS, "retired")
    return [
        [name, *(f"{c[f'{k} shown'] / c[k]:.3f} of {c[k]}" for k in kinds)]
        for name, c in counts.items()
    ]


def score_pairs(tenant: httpx.Client, pairs: Sequence[Json]) -> list[list[Any]]:
    """Each pair has an end user of its own, and every second one is stored later half first."""
    now = datetime.now(UTC)
    times = {"earlier": now - timedelta(days=1), "later": now}
    memories = [
        {"content": pair[half], "speaker": "user", "related_user": str(number)}
        | {"occurred_at": times[half].isoformat()}
        for number, pair in enumerate(pairs)
        for half in sorted(times, reverse=number % 2 == 1)
    ]
    store_and_wait(tenant, memories)
    found = {int(m["related_user"]) for m in everything(tenant, "memories") if m["superseded_by"]}
    rows = []
    for name in sorted({group(pair) for pair in pairs}):
        own = {number for number, pair in enumerate(pairs) if group(pair) == name}
        wanted = {number for number in own if pairs[number]["replaces"]}
        right = len(found & wanted)
        rows.append([name, len(own), right / max(len(found & own), 1), right / len(wanted)])
    return rows


def embedding_seconds(texts: Sequence[str]) -> float:
    async def run() -> float:
        embedder = load_embedder(Settings())
        assert embedder
        began = time.process_time()
        await embedder.embed(texts, "document")
        return time.process_time() - began

    return asyncio.run(run())


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--lives", nargs="*", type=Path, default=LABELLED)
    parser.add_argument("--pairs", nargs="*", type=Path, default=sorted(EXAM.glob("*.tsv")))
    parser.add_argument("--show", nargs="*", default=[], help="print these users' profiles")
    arguments = parser.parse_args()
    try:
        lives = {path: list(map(read_life, read_lines(path))) for path in arguments.lives}
        pairs = {path: list(map(read_pair, read_lines(path))) for path in arguments.pairs}
    except KeyError as error:
        raise SystemExit(f"Cannot read the data: the field {error} is missing.") from None
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot read the data: {error}") from None

    with temporary_service() as service:
        with new_tenant(service.url, "loading the models") as tenant:
            store_and_wait(tenant, [{"content": "I live in Oslo"}])
        worker = service.worker()
        rows, texts, seconds = [], [], 0.0
        for path, some in lives.items():
            with new_tenant(service.url, "lives") as tenant:
                tenant.patch("/v1/schedule", json={"paused": True}).raise_for_status()
                seconds -= sum(worker.cpu_times()[:2])
                store_and_wait(tenant, memories := turns(some))
                seconds += sum(worker.cpu_times()[:2])
                texts += [memory["content"] for memory in memories]
                tenant.patch("/v1/schedule", json={"paused": False}).raise_for_status()
                rows += [[path, *row] for row in score_lives(tenant, some, arguments.show)]
        print_table(["Lives", "Language", *map(str.title, LABELS), "Wrongly retired"], rows)
        rows = []
        for path, some in pairs.items():
            with new_tenant(service.url, "pairs") as tenant:
                tenant.patch("/v1/schedule", json={"paused": True}).raise_for_status()
                rows += [[path, *row] for row in score_pairs(tenant, some)]
        print_table(["Pairs", "Language", "Count", "Precision", "Recall"], rows)
        print(f"The worker's peak memory was {peak_megabytes(worker.pid):,} MB.")
    if texts:
        ratio = seconds / embedding_seconds(texts)
        print(
            f"A turn took it {1000 * seconds / len(texts):.0f} ms of CPU: {ratio:.1f} × embedding."
        )


if __name__ == "__main__":
    main()
