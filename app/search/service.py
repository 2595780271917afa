"""Making memories findable. The slow half happens before any lock is taken."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from app.accounts.quotas import check_room_for
from app.core.db.transaction import Transaction
from app.core.fairness import in_thread, in_thread_if_long
from app.events.jobs.queue import enqueue
from app.runtime import Runtime
from app.search.documents import Document, Row, describe, text_of
from app.search.keywords import index_words, unindex_words
from app.search.scope import index_partition
from app.search.vector_index import request_index
from app.search.vectors import Embedding, drop_vectors, embed_rows, saving_vectors

EMBED_JOB = "embed"
EMBEDDED_FIELDS = ("content", "summary")
# A change to any of these changes what the memory is found by.
INDEXED_FIELDS = (
    *EMBEDDED_FIELDS,
    "concepts_inferred",
    "speaker",
    "tags",
    "concepts",
    "namespace",
    "related_user",
    "session",
    "occurred_at",
)


@dataclass
class Prepared:
    row: Row
    document: Document
    embedding: Embedding | None
    degraded: bool  # the embedder failed, so a job must embed it later


async def check_fits(tx: Transaction, rows: Sequence[Row]) -> None:
    """Refuses new memories that cannot fit the quota, before any time goes into embedding them."""
    if texts := {row["content"] for row in rows}:
        await check_room_for(tx, memories=len(texts), size=sum(map(len, texts)))


async def prepare(rt: Runtime, rows: Sequence[Row]) -> list[Prepared]:
    embeddings, documents = await asyncio.gather(
        embed_rows(rt.embedder, rows),
        in_thread_if_long(list(map(text_of, rows)), lambda: [describe(row) for row in rows]),
    )
    degraded = rt.embedder is not None and embeddings is None
    return [
        Prepared(row, documents[i], embeddings[i] if embeddings else None, degraded)
        for i, row in enumerate(rows)
    ]


async def add_to_search(tx: Transaction, items: Sequence[Prepared]) -> None:
    if not items:
        return
    embedded = [(item.row, item.embedding) for item in items if item.embedding]
    vectors = partial(saving_vectors, embedded) if embedded else None
    await index_words(tx, [(item.row, item.document) for item in items], vectors)
    await request_index(tx, [row["id"] for row, _ in embedded])
    if any(item.degraded for item in items):
        await enqueue(tx, EMBED_JOB)


async def reindex(tx: Transaction, row: Row) -> None:
    """For an edit that leaves the embedded text alone, so that its vectors stay."""
    await unindex_words(tx, [row["id"]])
    await index_words(tx, [(row, await in_thread(describe, row))])
    await tx.sql.execute(
        "UPDATE vectors SET partition_id = $2 WHERE memory_id = $1 AND partition_id <> $2",
        row["id"],
        index_partition(row),
    )
    embedded = "SELECT true FROM vectors WHERE memory_id = $1 AND fragment = 0"
    if not await tx.sql.fetchval(embedded, row["id"]):
        await enqueue(tx, EMBED_JOB)  # one that is under way passes over an edited memory


async def remove_from_search(tx: Transaction, ids: Sequence[int]) -> None:
    await unindex_words(tx, ids)
    await drop_vectors(tx, ids)
