"""Fills tenants from inside this process, where embeddings can be reused."""

import asyncio
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from app.accounts.tenants import Registered, Registration, create_tenant
from app.core.caller import Caller
from app.core.db.migrate import migrate
from app.events.jobs.runner import Handler, run_next_job
from app.memories.schemas import NewMemory
from app.memories.store import store_batch
from app.ops.embedded.servers import local_servers
from app.providers.embedder import Embedder, Purpose, Vectors
from app.providers.embedders import load_embedder
from app.runtime import Runtime
from app.settings import Settings


def default_embedder() -> Embedder:
    if (embedder := load_embedder(Settings())) is None:
        raise SystemExit("This benchmark needs an embedder: unset REVERIE_EMBEDDER.")
    return embedder


class CachedEmbedder:
    def __init__(self, embedder: Embedder, cache: dict[str, Vectors]) -> None:
        self.name, self._embedder, self._cache = embedder.name, embedder, cache
        self.fits = embedder.fits

    async def embed(self, texts: Sequence[str], purpose: Purpose) -> Vectors:
        keys = {t: hashlib.sha256(f"{self.name}/{purpose}/{t}".encode()).hexdigest() for t in texts}
        new = [text for text, key in keys.items() if key not in self._cache]
        for text, vector in zip(new, await self._embedder.embed(new, purpose), strict=True):
            self._cache[keys[text]] = vector
        return np.array([self._cache[keys[text]] for text in texts])

    async def close(self) -> None:
        """It outlives any one runtime."""


@contextmanager
def cached(file: Path | None) -> Iterator[Embedder]:
    """The default embedder, remembering its answers in a file if one is given."""
    cache = dict(zip(*np.load(file).values(), strict=True)) if file and file.exists() else {}
    yield CachedEmbedder(default_embedder(), cache)
    if file:
        with file.open("wb") as opened:
            np.savez(opened, list(cache), list(cache.values()))


@contextmanager
def servers(home: Path, **others: Any) -> Iterator[Settings]:
    """Postgres and Valkey, migrated. A `Service` with the same home shares them."""
    own = Settings(data_dir=home / "data", database_url=None, redis_url=None, **others)
    with local_servers(own) as settings:
        asyncio.run(migrate(str(settings.database_url)))
        yield settings


async def fill(rt: Runtime, memories: Sequence[Mapping[str, Any]]) -> tuple[Registered, list[int]]:
    """A new tenant, and the id that each memory got."""
    tenant = await create_tenant(rt, Registration(name="benchmark"))
    caller, size, ids = Caller.system(tenant.tenant_id), rt.settings.max_batch, []
    for start in range(0, len(memories), size):
        batch = [NewMemory.model_validate(memory) for memory in memories[start : start + size]]
        ids += [result.id for result in (await store_batch(rt, caller, batch)).results]
    return tenant, ids


async def run_due_jobs(rt: Runtime, handlers: Mapping[str, Handler]) -> None:
    while await run_next_job(rt, handlers):
        pass
