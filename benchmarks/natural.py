"""Natural questions over exam lives, through a real server and its worker."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import httpx
import numpy as np

from app.providers.embedder import Embedder
from app.search.vectors import embed_rows
from benchmarks.corpus import TOP, Corpus, Question
from benchmarks.facts import dream, store_and_wait
from benchmarks.kept import Kept
from benchmarks.lives import KINDS, score
from benchmarks.service import post

COLUMNS = (*KINDS, "wrongly empty")
# A question's corpus, the question, its score, and whether anything was found.
Answered = tuple[Corpus, Question, float, bool]


def stored_once(url: str, file: Path, lives: Sequence[Corpus]) -> Kept:
    """Each life is an end user. Its facts are found, and then one dream runs."""
    if not file.exists():
        turns = [m.as_request() | {"related_user": c.corpus} for c in lives for m in c.memories]
        with httpx.Client(base_url=url) as anyone:
            kept = Kept.model_validate(
                post(anyone, "/v1/register", {"name": "lives"}) | {"ids": []}
            )
        with kept.client(url) as tenant:
            tenant.patch("/v1/schedule", json={"paused": True}).raise_for_status()
            kept.ids = store_and_wait(tenant, turns)
            tenant.patch("/v1/schedule", json={"paused": False}).raise_for_status()
            dream(tenant)
        file.write_text(kept.model_dump_json())
    return Kept.model_validate_json(file.read_text())


def through_api(
    tenant: httpx.Client, lives: Sequence[Corpus], ids: list[int]
) -> Iterator[Answered]:
    """What the dream wrote takes up places, and earns nothing."""
    remaining = iter(ids)
    for life in lives:
        stored = {memory.id: next(remaining) for memory in life.memories}
        for question in life.questions:
            request = life.recall_request(question) | {"related_user": life.corpus}
            found = [hit["id"] for hit in post(tenant, "/v1/recall", request)["memories"]]
            yield life, question, score(question, found, stored), bool(found)


def by_cosine(embedder: Embedder, corpora: Iterable[Corpus]) -> Iterator[Answered]:
    """The baseline: the nearest ten, without the assistant's turns."""
    for corpus in corpora:
        memories = [memory for memory in corpus.memories if memory.speaker != "assistant"]
        bare = dict.fromkeys(("summary", "source")) | dict.fromkeys(("tags", "concepts"), ())
        rows = [{"content": memory.text, **bare} for memory in memories]
        embeddings = asyncio.run(embed_rows(embedder, rows)) or []
        queries = asyncio.run(embedder.embed([asked.q for asked in corpus.questions], "query"))
        cosines = np.array([(queries @ each.vectors.T).max(1) for each in embeddings]).T
        places = {m.id: place for place, m in enumerate(corpus.memories)}
        for question, row in zip(corpus.questions, cosines, strict=True):
            if question.evidence or question.category == "never":
                found = [places[memories[n].id] for n in np.argsort(-row)[:TOP]]
                yield corpus, question, score(question, found, places), True


def rows(answers: Iterable[Answered]) -> dict[str, list[str]]:
    """For English lives, and for the others: each column's mean, and how many questions it has."""
    scores: dict[str, dict[str | None, list[float]]] = defaultdict(lambda: defaultdict(list))
    for life, question, earned, found in answers:
        group = scores["English" if life.language == "en" else "other"]
        group[question.category].append(earned)
        if question.evidence:
            group["wrongly empty"].append(not found)
    return {
        name: [f"{fmean(own[c]):.2f} of {len(own[c])}" if own[c] else "" for c in COLUMNS]
        for name, own in scores.items()
    }
