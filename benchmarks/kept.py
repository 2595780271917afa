"""Tenants that are loaded once, and kept in a benchmark's home folder for its later runs."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from uuid import UUID

import httpx
from pydantic import BaseModel

from app.runtime import Runtime
from benchmarks.corpus import Memory
from benchmarks.direct import fill
from benchmarks.service import REQUEST_TIMEOUT_SECONDS, scratch_folder


class Kept(BaseModel):
    tenant_id: UUID
    api_key: str
    ids: list[int]  # of its memories, in the order that they were given

    def stored(self, memories: Sequence[Memory]) -> dict[str | int, int]:
        return dict(zip((memory.id for memory in memories), self.ids, strict=True))

    def client(self, url: str) -> httpx.Client:
        headers = {"Authorization": f"Bearer {self.api_key}"}
        return httpx.Client(base_url=url, headers=headers, timeout=REQUEST_TIMEOUT_SECONDS)


@contextmanager
def home_folder(given: Path | None) -> Iterator[Path]:
    with scratch_folder() as scratch:
        (given or scratch).mkdir(parents=True, exist_ok=True)
        yield given or scratch


async def keep(rt: Runtime, home: Path, name: str, memories: Sequence[Memory]) -> Kept:
    file = home / "tenants" / f"{name}.json"
    if not file.exists():
        tenant, ids = await fill(rt, [memory.as_request() for memory in memories])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(tenant.model_dump(mode="json") | {"ids": ids}))
    return Kept.model_validate_json(file.read_text())
