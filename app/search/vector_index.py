"""A large tenant gets an HNSW index of its own, built while its writes go on.

One index for all tenants would return too few rows for the small ones.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

import asyncpg

from app.core.db.connect import index_connection
from app.core.db.params import Params
from app.core.db.transaction import Transaction
from app.events.jobs.queue import enqueue
from app.events.jobs.runner import Job
from app.providers.embedder import Vectors
from app.runtime import Runtime

INDEX_JOB = "index_vectors"
# Memories. Below this an exact scan takes only milliseconds more, and each index slows every
# tenant's inserts a little.
LARGE = 8000
MAX_DIMENSIONS = 4000  # the most that pgvector can index
NARROWEST, WIDEST = 100, 1000  # of a search; the second is the most that pgvector takes
RETRY_AFTER = timedelta(seconds=10)
_PREFIX = "vectors_hnsw_"
# Without sorting, the index is the only plan, however stale the statistics are. An earlier
# statement than the search must say so, and the search turns it on again.
SORTING_OFF = "set_config('enable_sort', 'off', true)"
SORTING_ON = "set_config('enable_sort', 'on', true)"


def index_name(tenant_id: UUID, model_id: int) -> str:
    return f"{_PREFIX}{tenant_id.hex}_{model_id % 2**64:x}"


def indexed_rows(tenant_id: UUID, model_id: int) -> str:
    """The index's predicate. A query uses the index only if it says the same, in literals."""
    return f"tenant_id = '{tenant_id}'::uuid AND model_id = '{model_id:d}'::bigint"


def indexed_models(tenant_id: UUID, params: Params) -> str:
    """SQL: an array of the models for which the tenant has a usable index."""
    name = f"{params(f'{_PREFIX}{tenant_id.hex}_')}::text || to_hex(model_id)"
    return f"""ARRAY(SELECT DISTINCT model_id FROM vector_sets WHERE
                     (SELECT indisvalid FROM pg_index WHERE indexrelid = to_regclass({name})))"""


async def search_index(
    tx: Transaction,
    model_id: int,
    vector: Vectors,
    condition: str,
    params: Params,
    enough: int,
    share: float = 1,
    is_ready: bool = False,
    among: str = "true",
) -> dict[int, float] | None:
    """Cosines by memory, nearest first, of those that meet the condition on `m`. None if there is
    no index, or it gave too few: the caller then searches exactly. Knowing the `share` of memories
    that meet it saves a try that is too narrow, and one that is wider than it need be.
    `is_ready` says that the index exists and that sorting is off, which saves a round trip.
    `among` is a condition on `memory_id` alone, which saves looking up those that fail it."""
    distance = f"embedding::halfvec({len(vector)}) <#> ${len(params) + 1}"
    likely = round(2 * enough / share / 50) * 50 if share < 1 else 0
    for width in sorted({min(max(NARROWEST, likely), WIDEST), WIDEST}):
        if not is_ready and not await tx.sql.fetchval(
            f"SELECT {SORTING_OFF} FROM pg_index WHERE indexrelid = to_regclass($1) AND indisvalid",
            index_name(tx.caller.tenant_id, model_id),
        ):
            return None
        is_ready = False
        # Its last lines run once, after planning and before the scan.
        rows = await tx.sql.fetch(
            f"""SELECT memory_id, -distance FROM (
                    SELECT memory_id, {distance} AS distance FROM vectors
                    WHERE {indexed_rows(tx.caller.tenant_id, model_id)}
                    ORDER BY 2 LIMIT {width}) v,
                LATERAL (SELECT FROM memories m WHERE {among} AND m.id = memory_id
                         AND {condition} LIMIT 1) m
                WHERE (SELECT {SORTING_ON} || set_config('hnsw.ef_search', '{width}', true))
                      IS NOT NULL""",
            *params,
            vector,
        )
        found: dict[int, float] = {}
        for memory_id, cosine in rows:
            found.setdefault(memory_id, cosine)
        if len(found) >= enough:
            return found
    return None


async def request_index(tx: Transaction, memory_ids: Sequence[int]) -> None:
    """Has the job look every so often. It goes by ids, since no writer knows the exact total."""
    if any(memory_id >= LARGE and 4 * memory_id % LARGE == 0 for memory_id in memory_ids):
        await enqueue(tx, INDEX_JOB)


async def index_job(rt: Runtime, job: Job) -> datetime | None:
    async with rt.transaction(job.caller) as tx:
        large = await tx.sql.fetch(
            """SELECT model_id, (SELECT vector_dims(embedding) FROM vectors
                                 WHERE model_id = s.model_id LIMIT 1)
               FROM vector_sets s GROUP BY 1 HAVING sum(memories) >= $1""",
            LARGE,
        )
    async with index_connection(str(rt.settings.database_url), rt.db.pooled) as sql:
        # Two builds on one table can deadlock, and an index being built looks like a failed one.
        if await sql.fetch(
            "SELECT FROM pg_stat_progress_create_index WHERE relid = 'reverie.vectors'::regclass"
            " AND datname = current_database()"
        ):
            return rt.clock() + RETRY_AFTER
        await _drop_unused(rt, sql)
        for model_id, dimensions in large:
            if dimensions <= MAX_DIMENSIONS:
                await _build(sql, job.caller.tenant_id, model_id, dimensions)
    return None


async def _build(sql: asyncpg.Connection, tenant_id: UUID, model_id: int, dimensions: int) -> None:
    schema = await sql.fetchval(
        "SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'vector'"
    )
    await sql.execute(
        f"""CREATE INDEX CONCURRENTLY IF NOT EXISTS {index_name(tenant_id, model_id)}
            ON reverie.vectors
            USING hnsw ((embedding::{schema}.halfvec({dimensions})) {schema}.halfvec_ip_ops)
            WHERE {indexed_rows(tenant_id, model_id)}"""
    )


async def _drop_unused(rt: Runtime, sql: asyncpg.Connection) -> None:
    """Those whose build was cut short, and those whose tenant or model is gone."""
    indexes = await sql.fetch(
        """SELECT relname::text, indisvalid FROM pg_index JOIN pg_class c ON c.oid = indexrelid
           WHERE indrelid = 'reverie.vectors'::regclass AND starts_with(relname, $1)""",
        _PREFIX,
    )
    async with rt.db.maintenance() as everyone:
        sets = await everyone.fetch("SELECT tenant_id, model_id FROM vector_sets")
    wanted = {index_name(tenant_id, model_id) for tenant_id, model_id in sets}
    for name, valid in indexes:
        if not valid or name not in wanted:
            await sql.execute(f'DROP INDEX CONCURRENTLY IF EXISTS reverie."{name}"')
