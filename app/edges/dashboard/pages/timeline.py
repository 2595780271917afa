from fastapi import Response

from app.core.errors import Invalid
from app.edges.dashboard.rendering import MARKS
from app.edges.dashboard.routing import PageRouter
from app.edges.dashboard.views.forgotten import ForgottenQuery, forgotten
from app.edges.dashboard.visitors import SignedIn
from app.memories.languages import language_advice
from app.memories.read import ListQuery, last_id, list_memories
from app.recall.keyword_search import SearchRequest, search_after
from app.recall.schemas import Hit, RecallRequest
from app.recall.service import recall

router = PageRouter()

PAGE = 30
MATCHES = 50
SEARCHED_FIRST = 4000  # the newest memories; if they fill the page, the rest are not searched
COUNTED = 1000
COUNTED_WITH_A_FILTER = 100  # which takes reading many memories that do not meet it
NOTICEABLE = 0.005


@router.get("")
async def timeline(ctx: SignedIn) -> Response:
    if "forgotten" in ctx.query:
        query = ctx.reads(ForgottenQuery, limit=ctx.limit(PAGE))
        memories, cursor = await forgotten(ctx.rt, ctx.caller, query)
        return ctx.page("forgotten", memories=memories, next_cursor=cursor)
    if "query" in ctx.query:
        return await _search(ctx)
    listing = ctx.reads(ListQuery, order="occurred_at", limit=ctx.limit(PAGE))
    counted = COUNTED_WITH_A_FILTER if ctx.filters else COUNTED
    page = await list_memories(ctx.rt, ctx.caller, listing, most_counted=counted + 1)
    advice = None if ctx.filters else await language_advice(ctx.rt, ctx.caller, listing)
    return ctx.page("timeline", memories=page.memories, page=page, counted=counted, advice=advice)


async def _search(ctx: SignedIn) -> Response:
    marks = {"mark_start": MARKS[0], "mark_end": MARKS[1], "snippet_words": 60}
    search, found = ctx.reads(SearchRequest, limit=ctx.limit(MATCHES), **marks), []
    after = max(await last_id(ctx.rt, ctx.caller) - SEARCHED_FIRST, 0)
    try:
        found = (await search_after(ctx.rt, ctx.caller, search, after)).memories
        if after and len(found) < search.limit:
            found, after = (await search_after(ctx.rt, ctx.caller, search, 0)).memories, 0
    except Invalid as error:
        _beside_the_search_box(ctx, error)
    cut = len(found) == search.limit
    return ctx.page("timeline", memories=found, page=None, cut=cut, only_newest=bool(after))


@router.get("/recall")
async def playground(ctx: SignedIn) -> Response:
    if "query" not in ctx.query:
        return ctx.page("recall", results=None)
    # Trying a question out must not strengthen what it finds.
    request = ctx.reads(RecallRequest, limit=ctx.limit(10), track_access=False)
    try:
        found = await recall(ctx.rt, ctx.caller, request)
    except Invalid as error:
        _beside_the_search_box(ctx, error)
        return ctx.page("recall", results=None)
    results = [
        (hit, _reasons(hit), _standing(hit, found.memories, request)) for hit in found.memories
    ]
    scale = max((abs(value) for _, reasons, _ in results for _, value in reasons), default=1)
    return ctx.page("recall", results=results, scale=scale, degraded=found.degraded)


def _beside_the_search_box(ctx: SignedIn, error: Invalid) -> None:
    if error.field != "query":
        raise error
    ctx.problem = error


def _standing(hit: Hit, hits: list[Hit], request: RecallRequest) -> str | None:
    """What to show in place of its relevance. An old answer often shares more of a question's
    words than the one that replaced it, so their figures would point the wrong way."""
    if hit.superseded_by and not request.as_of:
        return "No longer current"
    if hit.outdated:
        return "Partly outdated"
    for rank, old in enumerate(hits, 1):
        if hit.id in (old.superseded_by, *(part.replacement_memory_id for part in old.outdated)):
            return f"Updates result {rank}"
    return None


def _reasons(hit: Hit) -> list[tuple[str, float]]:
    """The strongest first, whichever way they pull."""
    reasons = [(name, value) for name, value in hit.components.items() if abs(value) >= NOTICEABLE]
    return sorted(reasons, key=lambda reason: -abs(reason[1]))
