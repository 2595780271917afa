"""Gives memories from before `accented_words` their terms. A migration asks for it, once."""

from collections.abc import Sequence
from contextlib import suppress

import asyncpg

from app.core.crypto.codec import Codec
from app.core.errors import Damaged
from app.core.fairness import in_thread
from app.core.text.terms import accented_words
from app.events.jobs.runner import Job
from app.memories.rows import fetch_ids, fetch_rows, open_row
from app.runtime import Runtime
from app.search.service import reindex

ACCENTS_JOB = "index_accents"
BATCH = 200


async def accents_job(rt: Runtime, job: Job) -> None:
    ids = [0]
    while ids:
        async with rt.transaction(job.caller) as tx:
            ids = await fetch_ids(tx, "id > $1", ids[-1], limit=BATCH)
            stored = await fetch_rows(tx, ids, "true")
        for memory_id in await in_thread(_affected, tx.codec, stored):
            async with rt.writing(job.caller) as tx:
                for row in await fetch_rows(tx, [memory_id], "true"):
                    await reindex(tx, open_row(tx.codec, row))


def _affected(codec: Codec, stored: Sequence[asyncpg.Record]) -> list[int]:
    ids = []
    for sealed in stored:
        with suppress(Damaged):
            row = open_row(codec, sealed)
            labels = [row["summary"] or "", row["speaker"] or "", *row["tags"], *row["concepts"]]
            if accented_words("\n".join([row["content"], *labels])):
                ids.append(row["id"])
    return ids
