from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, model_validator

from app.core.caller import Caller
from app.core.inputs import Count, Id, Number, check_limit
from app.core.text.tokens import estimate_tokens
from app.edges.mcp.brief import brief
from app.edges.mcp.filters import RARELY_USED, ToolFilters, filters_but
from app.edges.mcp.results import BRIEF, DEFAULT_BUDGET, LARGEST_BUDGET, fit, shown
from app.edges.mcp.tool import Json, Tool
from app.facts.profile import ProfileQuery, profile
from app.memories import read
from app.memories.filters import Filters
from app.memories.read import hydrate
from app.memories.stats import stats
from app.recall.clinamen import ClinamenRequest, find_clinamen
from app.recall.reinforce import reinforce
from app.recall.schemas import Hit, RecallRequest
from app.recall.service import find
from app.runtime import Runtime

_WHOLE = (*BRIEF, "content")


class RecallArguments(ToolFilters, RecallRequest):
    brief: bool = Field(default=False, description="A line of text for each hit. Use it.")
    token_budget: Count = Field(default=DEFAULT_BUDGET, description="The size of the result.")
    profile: bool = Field(
        default=False,
        description="Load the standing profile; call once when a conversation starts.",
    )
    ids: list[Id] = Field(default=[], description="Fetch these memories instead of searching.")
    content_offset: Annotated[int, Field(ge=0), Number] = Field(
        default=0, description="With ids: read on from this character."
    )


class ClinamenArguments(ClinamenRequest, ToolFilters):
    query: str | None = Field(default=None, description="Another name for context.")

    @model_validator(mode="before")
    @classmethod
    def _query_as_context(cls, data: Any) -> Any:
        return {"context": data["query"]} | data if "query" in data else data


async def recall_memories(rt: Runtime, caller: Caller, args: RecallArguments) -> Json | str:
    """Search long-term memory by meaning and keyword. Use it before answering anything that may
    depend on earlier conversations. Results come best first."""
    budget = min(args.token_budget, LARGEST_BUDGET)
    if args.ids:
        start = args.content_offset
        memories = await hydrate(rt, caller, args.ids)
        items = [
            shown(m, _WHOLE, content=m.content[start:])
            | ({"metadata": m.metadata} if m.metadata and not start else {})
            for m in memories
        ]
        return await fit(items, budget, start)
    standing = {}
    if args.profile:
        caller = replace(caller, zone=args.zone(caller))
        filters = args.model_dump(include=set(Filters.model_fields), exclude_unset=True)
        share = min(ProfileQuery().token_budget, (budget + 1) // 2)
        text = (await profile(rt, caller, ProfileQuery(**filters, token_budget=share))).text
        standing, budget = {"profile": text}, budget - estimate_tokens(text)
    if args.brief:
        return "\n\n".join([*standing.values(), await brief(rt, caller, args, budget)]).lstrip()
    found = await find(rt, caller, args)
    items = [
        shown(hit, _WHOLE, relevance_score=round(hit.relevance, 3), **_outdated(hit))
        | ({"passage": hit.passage} if hit.passage_start else {})
        | ({"origin": hit.origin} if hit.origin else {})
        for hit in found.hits
    ]
    result = await fit(items, budget)
    if args.track_access:
        await reinforce(rt, caller, [item["id"] for item in result["memories"]])
    return standing | result | ({"degraded": True} if found.degraded else {})


def _outdated(hit: Hit) -> Json:
    parts = [part.model_dump(include={"quote", "replacement"}) for part in hit.outdated]
    return {"outdated": parts} if parts and not hit.superseded_by else {}


async def clinamen(rt: Runtime, caller: Caller, args: ClinamenArguments) -> Json:
    """Find important, older memories that are unrelated to the context. Use it when stuck or
    brainstorming."""
    found = await find_clinamen(rt, caller, args)
    fields = ("id", "type", "summary", "content", "importance")
    return await fit(
        [
            shown(m, fields, divergence=round(m.divergence, 3), relevance_sim=round(m.relevance, 3))
            for m in found.memories
        ]
    )


class ListArguments(ToolFilters, read.ListQuery):
    page: Count = Field(default=1, description="Counted from 1.")
    page_size: Count = Field(default=20, description="Up to 100.")


async def list_memories(rt: Runtime, caller: Caller, args: ListArguments) -> Json:
    """Page through summaries of memories, without a search. To find something, use
    recall_memories."""
    size = args.limit if "limit" in args.model_fields_set else args.page_size
    check_limit("page_size", size, rt.settings.max_limit)
    query = args.model_copy(update={"limit": size})
    page = await read.list_memories(rt, caller, query, offset=(args.page - 1) * size)
    items = [shown(memory, (*BRIEF, "last_accessed")) for memory in page.memories]
    pages = -(-page.total // size)
    position = {"total": page.total, "page": args.page, "page_size": size, "pages": pages}
    return position | await fit(items, LARGEST_BUDGET)


async def get_memory_stats(rt: Runtime, caller: Caller, args: ToolFilters) -> Json:
    """Count what is remembered, by type, tag and concept."""
    counted = (await stats(rt, caller, args)).model_dump(mode="json")
    return {
        "total": counted["total"],
        "byType": counted["by_type"],
        "avgImportance": round(counted["average_importance"], 3),
        "avgDecay": round(counted["average_decay"], 3),
        "oldestMemory": counted["oldest"],
        "newestMemory": counted["newest"],
        "totalDreamSessions": counted["dreams"],
        "uniqueUsers": counted["end_users"],
        "topTags": counted["top_tags"],
        "topConcepts": counted["top_concepts"],
        "embeddedCount": counted["embedded"],
    }


SEARCHING = [
    Tool(
        "recall_memories",
        "Recall memories",
        recall_memories,
        unlisted=(*RARELY_USED, "memory_type", "skip_chatter", "with_facts"),
    ),
    Tool(
        "find_clinamen",
        "Find a new angle",
        clinamen,
        unlisted=(
            *filters_but("memory_types", "min_importance", "namespace", "related_user"),
            "query",
        ),
    ),
]
SURVEYING = [
    Tool(
        "list_memories",
        "List memories",
        list_memories,
        unlisted=(
            *filters_but("memory_type", "min_importance", "tags", "namespace", "related_user"),
            *("limit", "cursor", "forgotten"),
        ),
    ),
    Tool("get_memory_stats", "Memory statistics", get_memory_stats, unlisted=filters_but()),
]
TOOLS = [*SEARCHING, *SURVEYING]
