from fastapi import Response

from app.core.db.params import Params
from app.core.inputs import Id, Name
from app.edges.dashboard.routing import PageRouter
from app.edges.dashboard.views.sources import FILES_COUNTED, source_lines
from app.edges.dashboard.visitors import SignedIn
from app.edges.http.requests import PathId
from app.imports.sources import SourceQuery, list_source_files
from app.memories.filters import Filters
from app.memories.rows import fetch_ids, fetch_memories
from app.memories.selection import selection

router = PageRouter()

PAGE = 30


class _PassageQuery(Filters):
    session: Name
    cursor: Id | None = None


@router.get("/sources")
async def sources(ctx: SignedIn) -> Response:
    query = ctx.reads(SourceQuery, limit=ctx.limit(PAGE))
    found, cursor = await source_lines(ctx.rt, ctx.caller, query)
    return ctx.page("sources", sources=found, next_cursor=cursor, counted=FILES_COUNTED)


@router.get("/sources/{id}")
async def source_files(ctx: SignedIn, id: PathId) -> Response:
    query = ctx.reads(SourceQuery, limit=ctx.limit(PAGE))
    page = await list_source_files(ctx.rt, ctx.caller, id, query)
    this_one = query.model_copy(update={"cursor": id + 1, "limit": 1})
    found, _ = await source_lines(ctx.rt, ctx.caller, this_one)
    return ctx.page("source", page=page, source=next((s for s in found if s.id == id), None))


@router.get("/passages")
async def passages(ctx: SignedIn) -> Response:
    """The current ones of one file, in the order in which they were stored."""
    query, params = ctx.reads(_PassageQuery, current_only=True), Params()
    async with ctx.rt.transaction(ctx.caller) as tx:
        where = f"{await selection(tx, query, params)} AND id > {params(query.cursor or 0)}"
        ids = await fetch_ids(tx, where, *params, limit=PAGE + 1)
        found = await fetch_memories(tx, ids[:PAGE])
    return ctx.page("passages", passages=found, next_cursor=ids[PAGE - 1] if ids[PAGE:] else None)
