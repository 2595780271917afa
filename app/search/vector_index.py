"""A large tenant gets an HNSW index of its own, built while its writes go on.

One index for all tenants would return too few rows for the small ones, and an index for each on the
shared table would slow every tenant's inserts. So each is on a table of its own, with a copy of
the tenant's vectors that a trigger keeps in step. The SQL function `search_index` reads it.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from math import log10

import asyncpg

from app.core.caller import Caller
from app.core.db.connect import index_connection
from app.core.db.index_tables import IS_INDEX_TABLE, drop_index_table
from app.core.db.locks import Lock
from app.core.db.transaction import Transaction
from app.events.jobs.queue import enqueue
from app.events.jobs.runner import Job
from app.runtime import Runtime

INDEX_JOB = "index_vectors"
# Memories. Below this an exact scan takes only milliseconds more, and an index with its copy takes
# twice as much disk as the vectors do.
LARGE = 8000
MAX_DIMENSIONS = 4000  # the most that pgvector can index
NARROWEST, WIDEST = 100, 1000  # of a search; the second is the most that pgvector takes
WIDER_EACH_TENFOLD = 100  # of memories, or a larger index would miss more of the nearest
COPIED_AT_ONCE = 2000  # vectors, while the tenant's edits wait
RETRY_AFTER = timedelta(seconds=10)


def widths(enough: int, share: float = 1, size: int = LARGE) -> list[int]:
    """How many fragments to ask the index for, in each try. Knowing the `share` of memories that
    will pass saves a try that is too narrow, and one that is wider than it need be."""
    least = NARROWEST + round(WIDER_EACH_TENFOLD * log10(max(size / LARGE, 1)))
    likely = round(2 * enough / share / 50) * 50 if share < 1 else 0
    return sorted({min(max(least, likely), WIDEST), WIDEST})


def is_awaited() -> str:
    """SQL: whether a worker has yet to finish the tenant's index."""
    return f"""EXISTS (SELECT FROM jobs WHERE kind = '{INDEX_JOB}') AND EXISTS (
        SELECT FROM vector_sets GROUP BY model_id HAVING sum(memories) >= {LARGE} AND NOT EXISTS (
            SELECT FROM pg_index WHERE indisvalid
            AND indexrelid = to_regclass(index_table(current_tenant(), model_id) || '_hnsw')))"""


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
        if await _is_building(sql):
            return rt.clock() + RETRY_AFTER
        await _drop_unused(rt, sql)
        for model_id, dimensions in large:
            if dimensions > MAX_DIMENSIONS:
                continue
            if not await build(rt, sql, job.caller, model_id, dimensions):
                return rt.clock() + RETRY_AFTER
    return None


async def _is_building(sql: asyncpg.Connection) -> bool:
    """A build takes much memory, and an index being built looks like a failed one."""
    return bool(
        await sql.fetch(
            f"""SELECT FROM pg_stat_progress_create_index JOIN pg_class c ON c.oid = relid
                WHERE datname = current_database() AND {IS_INDEX_TABLE}"""
        )
    )


async def build(
    rt: Runtime, sql: asyncpg.Connection, caller: Caller, model_id: int, dimensions: int
) -> bool:
    """Finishes what an earlier try left, unless another build begins first. Returns whether the
    index is there. `sql` is an `index_connection`."""
    ((table, exists, is_built, schema),) = await sql.fetch(
        """SELECT name, to_regclass('reverie.' || name) IS NOT NULL,
                  (SELECT indisvalid FROM pg_index
                   WHERE indexrelid = to_regclass('reverie.' || name || '_hnsw')),
                  extnamespace::regnamespace::text
           FROM reverie.index_table($1, $2) name, pg_extension WHERE extname = 'vector'""",
        *(caller.tenant_id, model_id),
    )
    if is_built:
        return True
    if not exists:
        # Under the lock, no write can miss the table. It is made on the lock's own connection,
        # because behind a pooler the writers that wait may hold all the others.
        async with rt.writing(caller) as tx:
            tx.with_commit(_creating(table, dimensions))
    await sql.execute(f"DROP INDEX CONCURRENTLY IF EXISTS reverie.{table}_hnsw")
    await _copy_vectors(rt, caller, table, model_id)
    if await _is_building(sql):
        return False
    await sql.execute(
        f"""CREATE INDEX CONCURRENTLY {table}_hnsw ON reverie.{table}
            USING hnsw (embedding {schema}.halfvec_ip_ops)"""
    )
    return True


def _creating(table: str, dimensions: int) -> str:
    # A delete that cascades from a memory may run the trigger as the owner, hence the last line.
    return f"""
        SET LOCAL role = DEFAULT; SET LOCAL statement_timeout = 0;
        CREATE TABLE {table} (
            tenant_id uuid, memory_id bigint, fragment integer,
            embedding halfvec({dimensions}) NOT NULL, PRIMARY KEY (tenant_id, memory_id, fragment));
        ALTER TABLE {table} ALTER embedding SET STORAGE MAIN, ALTER embedding SET STATISTICS 0;
        CALL isolate('{table}');
        ALTER POLICY tenant ON {table} TO PUBLIC"""


async def _copy_vectors(rt: Runtime, caller: Caller, table: str, model_id: int) -> None:
    """Under a lock that keeps out whatever deletes a vector."""
    last: asyncpg.Record | tuple[int, int] | None = (0, 0)
    while last:
        async with rt.writing(caller, lock=Lock.FOLLOWING) as tx:
            # Adding zero keeps the planner off the index that leads with the model.
            last = await tx.sql.fetchrow(
                f"""WITH batch AS (
                        SELECT tenant_id, memory_id, fragment, embedding FROM vectors
                        WHERE model_id + 0 = $1::bigint AND memory_id >= $2
                          AND (memory_id > $2 OR fragment > $3)
                        ORDER BY memory_id, model_id, fragment LIMIT {COPIED_AT_ONCE}),
                    copied AS (INSERT INTO {table} SELECT * FROM batch ON CONFLICT DO NOTHING)
                    SELECT memory_id, fragment FROM batch ORDER BY 1 DESC, 2 DESC LIMIT 1""",
                *(model_id, *last),
            )


async def _drop_unused(rt: Runtime, sql: asyncpg.Connection) -> None:
    """The tables whose tenant or model is gone."""
    async with rt.db.maintenance() as everyone:
        unused = await everyone.fetch(
            f"""SELECT relname::text FROM pg_class c WHERE {IS_INDEX_TABLE}
                EXCEPT SELECT index_table(tenant_id, model_id) FROM vector_sets"""
        )
    for (table,) in unused:
        await drop_index_table(sql, table)
