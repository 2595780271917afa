from contextlib import suppress
from datetime import datetime
from typing import Any

from fastapi import Response

from app.core.errors import Conflict, Invalid, RateLimited, TooLarge, Unavailable
from app.core.inputs import Id, Input, parse
from app.edges.dashboard.context import SignedIn
from app.edges.dashboard.rendering import MARKS
from app.edges.dashboard.routing import PageRouter, refusal
from app.edges.dashboard.views.lineage import lineage
from app.edges.http.requests import PathId
from app.memories import erase, forget, read, store, supersede, update
from app.memories.schemas import Memory, MemoryChanges, NewMemory
from app.recall.keyword_search import SearchRequest, keyword_search
from app.recall.schemas import Hit, RecallRequest
from app.recall.service import recall

_ONE = "/memories/{id}"
router = PageRouter()
router.button(f"{_ONE}/forget", forget.forget_memory, "", forgotten=1, done="forgotten")
router.button(f"{_ONE}/restore", forget.restore_memory, _ONE, done="restored")
router.button(f"{_ONE}/reinstate", supersede.undo_supersede, _ONE, done="reinstated")
router.button(f"{_ONE}/delete", erase.delete_memory, "", done="deleted")

PAGE = 30
MATCHES = 50
_FIELDS = ("content", "type", "tags", "importance", "occurred_at", "tier", "namespace")
_FIELDS_OF_NEW = (*_FIELDS, "related_user", "supersedes")
# After these the form comes back as it was typed.
_CAN_RETRY = (Invalid, Conflict, TooLarge, RateLimited, Unavailable)
NOTICEABLE = 0.005


class _Replacing(Input):
    supersedes: Id | None = None


@router.get("")
async def timeline(ctx: SignedIn) -> Response:
    if "query" in ctx.query and "forgotten" not in ctx.query:
        marks = {"mark_start": MARKS[0], "mark_end": MARKS[1], "snippet_words": 60}
        search = ctx.asks(SearchRequest, limit=ctx.limit(MATCHES), **marks)
        found = (await keyword_search(ctx.rt, ctx.caller, search)).memories
        return ctx.page("timeline", memories=found, page=None, cut=len(found) == search.limit)
    listing = ctx.asks(read.ListQuery, order="occurred_at", limit=ctx.limit(PAGE))
    page = await read.list_memories(ctx.rt, ctx.caller, listing)
    return ctx.page("timeline", memories=page.memories, page=page)


@router.get("/new")
async def new_memory(ctx: SignedIn) -> Response:
    ctx.caller.require("write")
    values = ctx.query
    if replaced := ctx.asks(_Replacing).supersedes:
        old = await read.get_memory(ctx.rt, ctx.caller, replaced)
        kept = {name: _as_typed(ctx, old)[name] for name in ("type", "tags", "namespace")}
        values |= kept | {"related_user": old.related_user or ""}
    return ctx.page("edit", memory=None, values=values)


@router.post("/new")
async def store_memory(ctx: SignedIn) -> Response:
    try:
        typed = {name: ctx.form[name] for name in ctx.filled(*_FIELDS_OF_NEW)}
        new = parse(NewMemory, _as_fields(ctx, typed) | {"source": "dashboard"})
        stored = await store.store(ctx.rt, ctx.caller, new)
    except _CAN_RETRY as error:
        return refusal(ctx, "edit", error, memory=None, values=ctx.form)
    return ctx.go(f"/memories/{stored.id}", done="duplicate" if stored.deduplicated else "stored")


@router.get("/memories/{id}")
async def memory_page(ctx: SignedIn, id: PathId) -> Response:
    return ctx.page("memory", around=await lineage(ctx.rt, ctx.caller, id))


@router.get("/memories/{id}/edit")
async def edit_memory(ctx: SignedIn, id: PathId) -> Response:
    ctx.caller.require("write")
    memory = await read.get_memory(ctx.rt, ctx.caller, id)
    return ctx.page("edit", memory=memory, values=_as_typed(ctx, memory))


@router.post("/memories/{id}/edit")
async def save_memory(ctx: SignedIn, id: PathId) -> Response:
    ctx.caller.require("write")
    memory = await read.get_memory(ctx.rt, ctx.caller, id)
    # A form cannot hold every value exactly, such as a tag with a comma: untouched fields stay.
    changed = {k: ctx.form[k] for k, v in _as_typed(ctx, memory).items() if ctx.form.get(k, v) != v}
    try:
        if ctx.form.get("version") != str(memory.version):
            raise Conflict("It has changed since you opened it. Save again to overwrite that.")
        if changed:
            changes = parse(MemoryChanges, _as_fields(ctx, changed))
            await update.update(ctx.rt, ctx.caller, id, changes)
    except _CAN_RETRY as error:
        return refusal(ctx, "edit", error, memory=memory, values=ctx.form)
    return ctx.go(f"/memories/{id}", done="saved")


def _as_typed(ctx: SignedIn, memory: Memory) -> dict[str, str]:
    """Each field as a browser sends it back when it is left alone."""
    return {
        "content": memory.content.replace("\r\n", "\n").replace("\r", "\n"),
        "type": memory.type,
        "tags": _one_line(", ".join(memory.tags)),
        "importance": f"{memory.importance:.2f}",
        "occurred_at": f"{memory.occurred_at.astimezone(ctx.caller.zone):%Y-%m-%dT%H:%M}",
        "tier": memory.tier,
        "namespace": _one_line(memory.namespace or ""),
    }


def _one_line(text: str) -> str:
    return text.replace("\r", "").replace("\n", "")


def _as_fields(ctx: SignedIn, typed: dict[str, str]) -> dict[str, Any]:
    fields: dict[str, Any] = {name: value.strip() or None for name, value in typed.items()}
    fields["content"] = typed.get("content", "")
    fields["tags"] = [tag.strip() for tag in typed.get("tags", "").split(",") if tag.strip()]
    with suppress(ValueError):  # the model says what is wrong with it
        moment = datetime.fromisoformat(fields.get("occurred_at") or "")
        fields["occurred_at"] = moment.replace(tzinfo=moment.tzinfo or ctx.caller.zone)
    return {name: fields[name] for name in typed}


@router.get("/recall")
async def playground(ctx: SignedIn) -> Response:
    if "query" not in ctx.query:
        return ctx.page("recall", results=None)
    # Trying a question out must not strengthen what it finds.
    request = ctx.asks(RecallRequest, limit=ctx.limit(10), track_access=False)
    found = await recall(ctx.rt, ctx.caller, request)
    results = [(hit, _reasons(hit)) for hit in found.memories]
    scale = max((abs(value) for _, reasons in results for _, value in reasons), default=1)
    return ctx.page("recall", results=results, scale=scale, degraded=found.degraded)


def _reasons(hit: Hit) -> list[tuple[str, float]]:
    """The strongest first, whichever way they pull."""
    reasons = [(name, value) for name, value in hit.components.items() if abs(value) >= NOTICEABLE]
    return sorted(reasons, key=lambda reason: -abs(reason[1]))
