"""Training examples: each question's candidates and signals, as the service works them out."""

import asyncio
import hashlib
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from app.access import Caller
from app.db.migrate import migrate
from app.embedded.servers import local_servers
from app.memories.models import NewMemory
from app.memories.store import store_batch
from app.providers.embedder import Embedder, Purpose, Vectors
from app.providers.embedders import load_embedder
from app.recall.models import RecallRequest
from app.recall.search import Search, begin_search, gather_evidence
from app.recall.signals import Evidence
from app.runtime import Runtime, open_runtime
from app.settings import Settings
from app.tenants.accounts import Registration, create_tenant
from benchmarks.corpus import BATCH, Corpus


@dataclass
class Example:
    file: str
    corpus: int
    search: Search
    evidence: Evidence
    answers: list[int]  # the stored id of each piece of evidence


class CachedEmbedder:
    def __init__(self, embedder: Embedder, cache: dict[str, Vectors]) -> None:
        self.name, self._embedder, self._cache = embedder.name, embedder, cache

    async def embed(self, texts: Sequence[str], purpose: Purpose) -> Vectors:
        keys = {t: hashlib.sha256(f"{self.name}/{purpose}/{t}".encode()).hexdigest() for t in texts}
        new = [text for text, key in keys.items() if key not in self._cache]
        for text, vector in zip(new, await self._embedder.embed(new, purpose), strict=True):
            self._cache[keys[text]] = vector
        return np.array([self._cache[keys[text]] for text in texts])

    async def close(self) -> None:
        await self._embedder.close()


@contextmanager
def scratch_servers() -> Iterator[Settings]:
    with tempfile.TemporaryDirectory(prefix="reverie-") as home:
        Path(home).chmod(0o711)  # under root, Postgres runs as another user
        own = Settings(data_dir=Path(home, "data"), database_url=None, redis_url=None)
        with local_servers(own) as settings:
            asyncio.run(migrate(str(settings.database_url)))
            yield settings


def collect(files: Mapping[str, list[Corpus]], cache_file: Path) -> list[Example]:
    """Two examples for each question: with the embedder, and by keywords alone."""

    async def run(settings: Settings, embedder: Embedder) -> list[Example]:
        async with open_runtime(settings, embedder) as rt:
            return [
                example
                for file, corpora in files.items()
                for number, corpus in enumerate(corpora)
                for example in await _examples(rt, file, number, corpus)
            ]

    cache = dict(zip(*np.load(cache_file).values(), strict=True)) if cache_file.exists() else {}
    with scratch_servers() as settings:
        if (embedder := load_embedder(settings)) is None:
            raise SystemExit("Fitting needs an embedder.")
        examples = asyncio.run(run(settings, CachedEmbedder(embedder, cache)))
    with cache_file.open("wb") as file:
        np.savez(file, list(cache), list(cache.values()))
    return examples


async def _examples(rt: Runtime, file: str, number: int, corpus: Corpus) -> list[Example]:
    caller = Caller.system((await create_tenant(rt, Registration(name="fit"))).tenant_id)
    ids = []
    for start in range(0, len(corpus.memories), BATCH):
        batch = [NewMemory.model_validate(m.as_request()) for m in corpus.memories[start:][:BATCH]]
        ids += [result.id for result in (await store_batch(rt, caller, batch)).results]
    stored = dict(zip((memory.id for memory in corpus.memories), ids, strict=True))
    examples = []
    for question in corpus.answerable:
        request = RecallRequest.model_validate(corpus.recall_request(question))
        search = await begin_search(rt, caller, request, question.q)
        answers = [stored.get(item, 0) for item in set(question.evidence)]
        for variant in [search, replace(search, embedding=None)] if search.embedding else [search]:
            async with rt.reading(caller) as tx:
                if evidence := (await gather_evidence(tx, variant))[0]:
                    examples.append(Example(file, number, search, evidence, answers))
    return examples
