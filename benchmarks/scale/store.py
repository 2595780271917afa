"""Fills the two databases that the scale benchmark measures."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import UUID

from app.accounts.tenants import Registered, Registration, create_tenant
from app.core.caller import Caller
from app.dreams.fading import next_night
from app.dreams.schemas import DreamRequest
from app.dreams.service import request_dream
from app.events.jobs.runner import Handler
from app.ops.registry import HANDLERS
from app.ops.startup import open_runtime
from app.runtime import Runtime
from app.search.vector_index import INDEX_JOB, index_job
from benchmarks.corpus import Corpus
from benchmarks.direct import cached, fill, run_due_jobs, servers
from benchmarks.synthetic import PairEmbedder, turns
from workers.worker import JOBS_AT_ONCE

PER_TENANT = 1000
ORIGINALS = 4
EXPIRING_EVERY = 100
# What signing up has made already, or what is unique across tenants.
_NOT_COPIED = ["tenants", "api_keys"]
_TENANT_TABLES = """
    SELECT table_name::text, array_agg(quote_ident(column_name)) FILTER (
               WHERE column_name <> 'tenant_id' AND is_generated = 'NEVER')
    FROM information_schema.columns WHERE table_schema = 'reverie' AND table_name <> ALL ($1)
    GROUP BY 1 HAVING bool_or(column_name = 'tenant_id')"""


async def work_until_idle(rt: Runtime, handlers: Mapping[str, Handler] = HANDLERS) -> None:
    """As one worker would."""
    await asyncio.gather(*(run_due_jobs(rt, handlers) for _ in range(JOBS_AT_ONCE)))


def _history(corpora: list[Corpus], count: int, seed: int) -> list[dict[str, Any]]:
    """Three years of turns that end now."""
    made = turns(corpora, count, seed)
    times = [memory.at for memory in made if memory.at]
    shift = datetime.now(UTC) - max(times)
    return [m.as_request() | {"occurred_at": at + shift} for m, at in zip(made, times, strict=True)]


async def many_tenants(
    rt: Runtime, corpora: list[Corpus], count: int, written: int = ORIGINALS, size: int = PER_TENANT
) -> list[Registered]:
    """A few are written, linked and dreamed over as any tenant is. The rest are their copies."""
    expiry = next_night(rt.clock() + timedelta(days=7)) - timedelta(minutes=1)
    originals = []
    for seed in range(min(written, count)):
        memories = _history(corpora, size, seed)
        for memory in memories[::EXPIRING_EVERY]:
            memory["expires_at"] = expiry
        tenant, _ = await fill(rt, memories)
        await work_until_idle(rt)
        await request_dream(rt, Caller.system(tenant.tenant_id), DreamRequest())
        await work_until_idle(rt)
        originals.append(tenant)
    return await with_copies(rt, originals, count)


async def with_copies(rt: Runtime, originals: list[Registered], count: int) -> list[Registered]:
    copies = [
        await create_tenant(rt, Registration(name="copy")) for _ in range(count - len(originals))
    ]
    for number, copy in enumerate(copies):
        await _copy_rows(rt, originals[number % len(originals)].tenant_id, copy.tenant_id)
    return originals + copies


async def _copy_rows(rt: Runtime, original: UUID, copy: UUID) -> None:
    async with rt.db.maintenance() as sql:
        await sql.execute("SET LOCAL session_replication_role = replica")  # runs no trigger
        for table, columns in await sql.fetch(_TENANT_TABLES, _NOT_COPIED):
            listed = ", ".join(columns)
            await sql.execute(f"DELETE FROM {table} WHERE tenant_id = $1", copy)
            await sql.execute(
                f"""INSERT INTO {table} (tenant_id, {listed})
                    SELECT $2, {listed} FROM {table} WHERE tenant_id = $1""",
                original,
                copy,
            )


async def many_end_users(rt: Runtime, corpora: list[Corpus], count: int) -> list[Registered]:
    """One memory each. Links, facts and dreams are left for the worker to do during the run."""
    memories = _history(corpora, count, ORIGINALS)
    tenant, _ = await fill(rt, [m | {"related_user": f"user-{n}"} for n, m in enumerate(memories)])
    await work_until_idle(rt, {INDEX_JOB: index_job})
    return [tenant]


def api_keys(home: Path, make: Callable[[Runtime], Awaitable[list[Registered]]]) -> list[str]:
    """Of the tenants in `home`, which are made on the first call."""
    saved = home / "keys.json"
    if not saved.exists():
        home.mkdir(parents=True, exist_ok=True)
        with cached(home.parent / "embeddings.npz") as embedder, servers(home) as settings:

            async def load() -> list[Registered]:
                async with open_runtime(settings, PairEmbedder(embedder)) as rt:
                    tenants = await make(rt)
                    await rt.db.pool.execute("VACUUM ANALYZE")
                    return tenants

            saved.write_text(json.dumps([tenant.api_key for tenant in asyncio.run(load())]))
    return list(json.loads(saved.read_text()))
