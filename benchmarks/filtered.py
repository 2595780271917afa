"""What a filter on metadata adds to a recall, as ratios within one run.

python -m benchmarks.filtered FILE [--size 100000] [--encrypted] [--home DIRECTORY [--load-only]]
"""

import argparse
import asyncio
import base64
import json
import random
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import httpx
from pydantic import SecretBytes

from app.core.caller import Caller
from app.ops.startup import open_runtime
from app.providers.embedder import Embedder
from app.settings import Settings
from benchmarks.copies import build_index, multiply
from benchmarks.corpus import Corpus, read_files
from benchmarks.direct import cached, fill, servers
from benchmarks.report import print_table
from benchmarks.service import REQUEST_TIMEOUT_SECONDS, Service, running, scratch_folder
from benchmarks.synthetic import PairEmbedder, turns
from benchmarks.timing import WARM_UP, interleave, recalling

ORIGINALS = 2000
MASTER_KEY = bytes(32)
FILTERS: dict[str, dict[str, Any]] = {
    "Equal, keeping 50%": {"half": 0},
    "Equal, 10%": {"topic": "topic 3"},
    "Equal, 1%": {"project": 7},
    "Equal, 0.1%": {"customer": "c7"},
    "Not equal, 90%": {"topic": {"$ne": "topic 3"}},
    "In, 2%": {"project": {"$in": [4, 5]}},
    "In, 3%": {"project": {"$in": [1, 2, 3]}},
    "And, or and not, 10%": {
        "$not": {"half": 0},
        "$or": [{"topic": "topic 1"}, {"topic": "topic 2"}],
    },
    "Contains, over 10 values, 10%": {"topic": {"$contains": "3"}},
    "Range, over 100 values, 20%": {"project": {"$lt": 20}},
    "Range, over values that all differ, 5%": {"price": {"$gte": 0.95}},
}


def made_up_metadata(chance: random.Random) -> dict[str, Any]:
    return {
        "half": chance.randrange(2),
        "topic": f"topic {chance.randrange(10)}",
        "project": chance.randrange(100),
        "customer": f"c{chance.randrange(1000)}",
        "price": chance.random(),
    }


async def load(settings: Settings, embedder: Embedder, corpora: list[Corpus], size: int) -> str:
    """Returns the tenant's key."""
    metadata, began = partial(made_up_metadata, random.Random(0)), time.monotonic()

    def done(step: str) -> None:
        print(f"{step} after {time.monotonic() - began:.0f} s", flush=True)

    made = [each.as_request() | {"metadata": metadata()} for each in turns(corpora, ORIGINALS, 4)]
    async with open_runtime(settings, embedder) as rt:
        tenant, _ = await fill(rt, made)
        done("Stored the originals")
        await multiply(rt, Caller.system(tenant.tenant_id), size, metadata)
        done("Copied them")
        await build_index(rt)
        done("Built the vector index")
    return tenant.api_key


def matched(client: httpx.Client, wanted: dict[str, Any]) -> int:
    reply = client.get("/v1/memories", params={"metadata": json.dumps(wanted), "limit": 1})
    return int(reply.raise_for_status().json()["total"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path, help="a retrieval file, or LoCoMo's own")
    parser.add_argument("--size", type=int, default=100_000, help="memories in the tenant")
    parser.add_argument("--queries", type=int, default=60, help="timed for each filter")
    parser.add_argument("--encrypted", action="store_true")
    parser.add_argument("--home", type=Path, help="keeps the memories and embeddings")
    parser.add_argument("--load-only", action="store_true", help="needs no quiet machine")
    arguments = parser.parse_args()
    (corpora,) = read_files([arguments.file]).values()
    chance = random.Random(0)
    questions = sorted({question.q for corpus in corpora for question in corpus.answerable})
    queries = chance.sample(questions, min(WARM_UP + arguments.queries, len(questions)))
    secret = {"REVERIE_MASTER_KEY": base64.b64encode(MASTER_KEY).decode()}

    with nullcontext(arguments.home) if arguments.home else scratch_folder() as folder:
        home = folder / f"{arguments.size}-{'encrypted' if arguments.encrypted else 'plain'}"
        home.mkdir(parents=True, exist_ok=True)
        if not (key := home / "key").exists():
            with cached(folder / "embeddings.npz") as embedder, servers(home) as settings:
                settings.master_key = SecretBytes(MASTER_KEY) if arguments.encrypted else None
                loading = load(settings, PairEmbedder(embedder), corpora, arguments.size)
                key.write_text(asyncio.run(loading))
        if arguments.load_only:
            return
        service = Service(home, secret if arguments.encrypted else {}, worker=False)
        client = httpx.Client(base_url=service.url, timeout=REQUEST_TIMEOUT_SECONDS)
        client.headers["Authorization"] = f"Bearer {key.read_text()}"
        with running(service), client:
            subjects = {name: recalling(client, metadata=given) for name, given in FILTERS.items()}
            subjects = {"None": recalling(client), **subjects}
            subjects["None"](queries[0])
            first = {name: 1000 * ask(queries[0]) for name, ask in subjects.items()}
            times = interleave(subjects, queries)
            kept = {name: matched(client, FILTERS.get(name, {})) for name in times}
    usual = times["None"].p50
    rows = [
        [name, f"{kept[name]:,}", f"{first[name]:.0f}", f"{t.p50:.1f}", f"{t.p50 / usual:.2f}"]
        for name, t in times.items()
    ]
    print_table(["Filter", "Memories", "First ms", "p50 ms", "÷ unfiltered (at most 2)"], rows)


if __name__ == "__main__":
    main()
