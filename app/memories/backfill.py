"""Embeds what has no vector from the current model: after an outage, or a change of model."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from app.access import Caller
from app.jobs.runner import Job
from app.memories.rows import Row, open_row
from app.memories.vectors import embed, embed_rows, save_vectors
from app.providers.embedder import Embedder, EmbedderError
from app.runtime import Runtime

BATCH = 64
RETRY_AFTER = timedelta(seconds=10)
FAILURES_THAT_MEAN_AN_OUTAGE = 3
_UNEMBEDDED = "(SELECT 1 FROM vectors WHERE memory_id = m.id AND model_id = $1 LIMIT 1) IS NULL"


async def current_model_id(embedder: Embedder) -> int:
    """Asks the model, since only its answer tells its dimensions."""
    return (await embed(embedder, ["model"], "query")).model_id


async def backlog(rt: Runtime, model_id: int) -> dict[UUID, int]:
    """How many memories each tenant has left to embed. For operators."""
    async with rt.db.maintenance() as sql:
        rows = await sql.fetch(
            """SELECT c.tenant_id, c.value - coalesce(s.memories, 0) AS missing FROM counters c
               LEFT JOIN vector_sets s ON s.tenant_id = c.tenant_id AND s.model_id = $1
               WHERE c.name = 'searchable' AND c.value > coalesce(s.memories, 0)""",
            model_id,
        )
    return {row["tenant_id"]: row["missing"] for row in rows}


async def drop_other_models(rt: Runtime, model_id: int) -> None:
    async with rt.db.maintenance() as sql:
        stale = await sql.fetch(
            "SELECT DISTINCT tenant_id FROM vector_sets WHERE model_id <> $1", model_id
        )
    for row in stale:
        async with rt.writing(Caller.system(row["tenant_id"])) as tx:
            await tx.sql.execute("DELETE FROM vectors WHERE model_id <> $1", model_id)
            await tx.sql.execute("DELETE FROM vector_sets WHERE model_id <> $1", model_id)


async def embed_job(rt: Runtime, job: Job) -> datetime | None:
    if rt.embedder is None:
        return None
    try:
        async for _ in embed_missing(rt, job.caller, await current_model_id(rt.embedder)):
            pass
    except EmbedderError:
        return rt.clock() + RETRY_AFTER
    return None


async def embed_missing(rt: Runtime, caller: Caller, model_id: int) -> AsyncIterator[int]:
    """Yields how many memories each committed step embedded. Stopping loses nothing."""
    after, failures = 0, 0
    while failures < FAILURES_THAT_MEAN_AN_OUTAGE:
        async with rt.reading(caller) as tx:
            stored = await tx.sql.fetch(
                f"""SELECT * FROM memories m WHERE id > $2 AND {_UNEMBEDDED}
                    ORDER BY id LIMIT {BATCH}""",
                model_id,
                after,
            )
            rows = [open_row(tx.codec, row) for row in stored]
        if not rows:
            break
        after = rows[-1]["id"]
        if await _embed_and_save(rt, caller, rows):
            yield len(rows)
            continue
        # One text that the provider refuses must not hold back the others.
        for row in rows:
            if await _embed_and_save(rt, caller, [row]):
                yield 1
            elif (failures := failures + 1) == FAILURES_THAT_MEAN_AN_OUTAGE:
                break
    if failures:
        raise EmbedderError("some memories could not be embedded")


async def _embed_and_save(rt: Runtime, caller: Caller, rows: Sequence[Row]) -> bool:
    embeddings = await embed_rows(rt.embedder, rows)
    if embeddings is None:
        return False
    async with rt.writing(caller) as tx:
        # Meanwhile a memory may have been edited, erased or embedded by another worker.
        waiting = await tx.sql.fetch(
            f"SELECT id, version FROM memories m WHERE id = ANY ($2) AND {_UNEMBEDDED}",
            embeddings[0].model_id,
            [row["id"] for row in rows],
        )
        versions = {row["id"]: row["version"] for row in waiting}
        pairs = zip(rows, embeddings, strict=True)
        await save_vectors(tx, [(r, e) for r, e in pairs if versions.get(r["id"]) == r["version"]])
    return True
