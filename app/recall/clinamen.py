"""Clinamen: important memories that have nothing to do with the matter at hand, for a new angle."""

from datetime import timedelta

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.inputs import Count, Fraction, Text, check_limit
from app.core.text.terms import query_terms
from app.memories.filters import Filters
from app.memories.rows import COLUMNS, to_memory
from app.memories.schemas import Memory
from app.memories.selection import selection
from app.recall.service import embed_query
from app.runtime import Runtime

POOL = 100
MIN_AGE = timedelta(hours=24)


class ClinamenRequest(Filters):
    context: Text = Field(description="What you are thinking about now.")
    limit: Count = Field(default=3, description="How many memories at most.")
    min_importance: Fraction | None = Field(default=0.6, description="At least this important.")
    max_relevance: Fraction = Field(default=0.35, description="At most this like the context.")


class Swerve(Memory):
    relevance: float
    divergence: float = Field(description="importance × (1 − relevance)")


class Clinamen(BaseModel):
    memories: list[Swerve]


async def find_clinamen(rt: Runtime, caller: Caller, request: ClinamenRequest) -> Clinamen:
    """Important memories, over a day old, that are unlike the context."""
    caller.require("read")
    check_limit("limit", request.limit, rt.settings.max_limit)
    check_limit("context", len(request.context), rt.settings.max_query_chars, "characters")
    embedding = await embed_query(rt, request.context)
    params = Params([embedding and embedding.model_id, embedding and embedding.vectors[0]])
    async with rt.transaction(caller) as tx:
        rows = await tx.sql.fetch(
            f"""SELECT {COLUMNS}, (SELECT -min(embedding <#> $2) FROM vectors
                                   WHERE memory_id = m.id AND model_id = $1) AS cosine
                FROM (SELECT * FROM memories m WHERE {await selection(tx, request, params)}
                        AND m.occurred_at <= {params(tx.now - MIN_AGE)} AND m.superseded_by IS NULL
                        AND NOT m.derived
                      ORDER BY m.importance DESC, m.id DESC LIMIT {POOL}) m""",
            *params,
        )
        pool = [(to_memory(tx.codec, row), row["cosine"]) for row in rows]
    words = set(query_terms(request.context))
    swerves = []
    for memory, cosine in pool:
        relevance = _shared_words(words, memory) if cosine is None else min(max(cosine, 0), 1)
        if relevance <= request.max_relevance:
            divergence = memory.importance * (1 - relevance)
            swerves.append(Swerve(**dict(memory), relevance=relevance, divergence=divergence))
    swerves.sort(key=lambda swerve: -swerve.divergence)
    return Clinamen(memories=swerves[: request.limit])


def _shared_words(words: set[str], memory: Memory) -> float:
    """Stands in for the cosine where there is no vector."""
    own = set(query_terms(memory.summary))
    return len(words & own) / max(min(len(words), len(own)), 1)
