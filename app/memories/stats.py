from dataclasses import replace
from datetime import datetime
from typing import get_args

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.memories import accents
from app.memories.decay import DECAY
from app.memories.filters import Filters
from app.memories.languages import language_advice
from app.memories.metadata import index as metadata
from app.memories.schemas import MemoryType, Tier
from app.memories.selection import selection
from app.runtime import Runtime
from app.search import vector_index

TOP = 10
NAMESPACES = 100
_BELOW = "id < (SELECT value FROM counters WHERE name = '{}')"


class TagCount(BaseModel):
    tag: str
    count: int


class ConceptCount(BaseModel):
    concept: str
    count: int


class Stats(BaseModel):
    total: int
    by_type: dict[str, int]
    by_tier: dict[str, int]
    by_namespace: dict[str, int] = Field(description='The 100 largest. "" is no namespace.')
    embedded: int = Field(description="Memories that have a vector.")
    superseded: int
    end_users: int
    dreams: int = Field(description="Dreams finished. A confined key is told none.")
    content_bytes: int
    average_importance: float
    average_decay: float
    oldest: datetime | None
    newest: datetime | None
    top_tags: list[TagCount]
    top_concepts: list[ConceptCount]
    language_advice: str | None = Field(
        default=None, description="Set if many memories are in a language the embedder cannot read."
    )
    backlog: dict[str, int] = Field(
        default={},
        description="After an upgrade or a large import, how many older memories have yet to be "
        "read for `facts`, or indexed for `metadata`, `accents` and `vectors`. Zeros are left out.",
    )


def _backlogs(rt: Runtime) -> dict[str, str]:
    """SQL for the memories that each job has yet to reach. Most work from the newest down."""
    unread = """id < (SELECT unread_below FROM fact_progress)
                AND id >= (SELECT unread_from FROM fact_progress)"""
    return {
        "facts": unread if rt.settings.find_facts else "false",
        "metadata": _BELOW.format(metadata.UNINDEXED_BELOW),
        "accents": _BELOW.format(accents.UNINDEXED_BELOW),
        "vectors": vector_index.is_awaited(),
    }


async def stats(rt: Runtime, caller: Caller, filters: Filters) -> Stats:
    params = Params()
    # Clients check their key with this call, and totals name no end user.
    private = caller.must_name_user and not filters.related_user
    counting = replace(caller, require_related_user=False)
    advice = await language_advice(rt, counting, filters)
    async with rt.transaction(counting) as tx:
        chosen = f"FROM memories m WHERE {await selection(tx, filters, params)}"

        async def commonest(value: str, limit: int) -> dict[str, int]:
            rows = await tx.sql.fetch(
                f"""SELECT value, count(*) FROM (SELECT {value} AS value {chosen}) v
                    GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT {limit}""",
                *params,
            )
            return {row["value"]: row["count"] for row in rows}

        jobs = _backlogs(rt)
        waiting = ", ".join(f"count(*) FILTER (WHERE {unreached})" for unreached in jobs.values())
        (totals,) = await tx.sql.fetch(
            f"""SELECT count(*) AS total, count(superseded_by) AS superseded,
                    count((SELECT 1 FROM vectors WHERE memory_id = m.id AND fragment = 0 LIMIT 1))
                        AS embedded,
                    count(DISTINCT related_user) AS end_users,
                    coalesce(sum(octet_length(content)), 0) AS content_bytes,
                    coalesce(avg(importance), 0) AS average_importance,
                    coalesce(avg({DECAY}), 0) AS average_decay,
                    ARRAY[{waiting}] AS waiting,
                    min(occurred_at) AS oldest, max(occurred_at) AS newest {chosen}""",
            *params,
        )
        dreams = await tx.sql.fetchval("SELECT value FROM counters WHERE name = 'dreams_done'")
        # Tags and concepts are end users' words, so the tenant's rule does cover them.
        tags = await commonest("unnest(tags)", 0 if private else TOP)
        concepts = await commonest("unnest(concepts)", 0 if private else TOP)
        return Stats(
            **totals,
            language_advice=advice,
            backlog={job: left for job, left in zip(jobs, totals["waiting"], strict=True) if left},
            dreams=0 if caller.confined else dreams or 0,
            by_type=dict.fromkeys(get_args(MemoryType), 0) | await commonest("type", TOP),
            by_tier=dict.fromkeys(get_args(Tier), 0) | await commonest("tier", TOP),
            by_namespace=await commonest("coalesce(namespace, '')", NAMESPACES),
            top_tags=[TagCount(tag=tag, count=count) for tag, count in tags.items()],
            top_concepts=[
                ConceptCount(concept=tx.codec.open_label(label), count=count)
                for label, count in concepts.items()
            ],
        )
