from contextlib import suppress
from datetime import datetime
from typing import Any

from fastapi import Response

from app.core.caller import Caller
from app.core.errors import Conflict, Invalid
from app.core.inputs import Id, Input, parse
from app.edges.dashboard.routing import PageRouter
from app.edges.dashboard.views.forgotten import is_forgotten
from app.edges.dashboard.views.lineage import dreamed_from, lineage
from app.edges.dashboard.visitors import SignedIn
from app.edges.http.requests import PathId
from app.memories import erase, forget, read, store, supersede, update
from app.memories.infer import summarise
from app.memories.schemas import Memory, MemoryChanges, NewMemory
from app.runtime import Runtime

_FIELDS = ("content", "summary", "type", "tags", "importance", "tier", "namespace")
_WHEN = ("occurred_at", "occurred_time")
_AS_IT_IS = "until"  # in place of a tier, for a memory that has a time to expire


class _Replacing(Input):
    supersedes: Id | None = None


# A button whose work has been done already, perhaps in another tab, is no error.
async def _forget(rt: Runtime, caller: Caller, memory_id: int) -> None:
    caller.require("write")
    if not await is_forgotten(rt, caller, memory_id):
        await forget.forget_memory(rt, caller, memory_id)


async def _restore(rt: Runtime, caller: Caller, memory_id: int) -> None:
    caller.require("write")
    if not await read.hydrate(rt, caller, [memory_id]):
        await forget.restore_memory(rt, caller, memory_id)


async def _reinstate(rt: Runtime, caller: Caller, memory_id: int) -> None:
    with suppress(Conflict):
        await supersede.undo_supersede(rt, caller, memory_id)


_ONE = "/memories/{id}"
router = PageRouter()
router.button(f"{_ONE}/forget", _forget, "", forgotten=1, done="forgotten")
router.button(f"{_ONE}/restore", _restore, _ONE, done="restored")
router.button(f"{_ONE}/reinstate", _reinstate, _ONE, done="reinstated")
router.button(f"{_ONE}/delete", erase.delete_memory, "", done="deleted")


@router.get("/new")
async def new_memory(ctx: SignedIn) -> Response:
    ctx.caller.require("write")
    values, old = dict(ctx.query), None
    if replaced := ctx.asks(_Replacing).supersedes:
        old = await read.get_memory(ctx.rt, ctx.caller, replaced)
        ctx.belongs_to(old.related_user, old.namespace)
        kept = {name: _as_typed(ctx, old)[name] for name in ("type", "tags", "namespace")}
        values |= kept | {"related_user": old.related_user or ""}
    return ctx.page("edit", memory=None, replaces=old, values=ctx.form or values)


@router.post("/new")
async def store_memory(ctx: SignedIn) -> Response:
    typed = {n: ctx.form[n] for n in ctx.filled(*_FIELDS, *_WHEN, "related_user", "supersedes")}
    new = parse(NewMemory, _as_fields(ctx, typed) | {"source": "dashboard"})
    stored = await store.store(ctx.rt, ctx.caller, new)
    return ctx.go(f"/memories/{stored.id}", done="duplicate" if stored.deduplicated else "stored")


@router.get("/memories/{id}")
async def memory_page(ctx: SignedIn, id: PathId) -> Response:
    memory = await read.get_memory(ctx.rt, ctx.caller, id)
    ctx.belongs_to(memory.related_user, memory.namespace)
    around = await lineage(ctx.rt, ctx.caller, memory)
    dreamed, summary = await dreamed_from(ctx.rt, ctx.caller, id), _own_summary(memory)
    return ctx.page("memory", memory=memory, around=around, dreamed=dreamed, summary=summary)


@router.get("/memories/{id}/edit")
async def edit_memory(ctx: SignedIn, id: PathId) -> Response:
    ctx.caller.require("write")
    memory = await read.get_memory(ctx.rt, ctx.caller, id)
    ctx.belongs_to(memory.related_user, memory.namespace)
    dreamed = await dreamed_from(ctx.rt, ctx.caller, id)
    values = _as_typed(ctx, memory) | ctx.form
    return ctx.page("edit", memory=memory, replaces=None, values=values, dreamed=dreamed)


@router.post("/memories/{id}/edit")
async def save_memory(ctx: SignedIn, id: PathId) -> Response:
    ctx.caller.require("write")
    memory = await read.get_memory(ctx.rt, ctx.caller, id)
    # A form cannot hold every value exactly, such as a tag with a comma: untouched fields stay.
    shown = _as_typed(ctx, memory)
    changed = {name: ctx.form[name] for name, v in shown.items() if ctx.form.get(name, v) != v}
    if changed and ctx.form.get("version") != str(memory.version):
        raise Conflict("It has changed since you opened it. Save again to overwrite that.")
    if changed:
        await update.update(ctx.rt, ctx.caller, id, _changes(ctx, shown | changed, set(changed)))
    return ctx.go(f"/memories/{id}", done="saved")


def _changes(ctx: SignedIn, typed: dict[str, str], changed: set[str]) -> MemoryChanges:
    if "content" in changed:
        changed.add("summary")  # or new text would drop the summary that the form shows
    if changed.intersection(_WHEN):
        changed.update(_WHEN)
        if not typed["occurred_at"].strip():
            raise Invalid("is required", field="occurred_at")
    fields = _as_fields(ctx, {name: typed[name] for name in changed})
    return parse(MemoryChanges, fields | ({"expires_at": None} if "tier" in changed else {}))


def _own_summary(memory: Memory) -> str:
    return "" if memory.summary == summarise(memory.content) else memory.summary


def _as_typed(ctx: SignedIn, memory: Memory) -> dict[str, str]:
    """Each field as a browser sends it back when it is left alone."""
    occurred_at = memory.occurred_at.astimezone(ctx.caller.zone)
    return {
        "content": memory.content.replace("\r\n", "\n").replace("\r", "\n"),
        "summary": _one_line(_own_summary(memory)),
        "type": memory.type,
        "tags": _one_line(", ".join(memory.tags)),
        "importance": f"{memory.importance:.2f}",
        "occurred_at": f"{occurred_at:%Y-%m-%d}",
        "occurred_time": f"{occurred_at:%H:%M}",
        "tier": _AS_IT_IS if memory.expires_at else memory.tier,
        "namespace": _one_line(memory.namespace or ""),
    }


def _one_line(text: str) -> str:
    return text.replace("\r", "").replace("\n", "")


def _as_fields(ctx: SignedIn, typed: dict[str, str]) -> dict[str, Any]:
    fields: dict[str, Any] = {name: value.strip() or None for name, value in typed.items()}
    time_of_day = fields.pop("occurred_time", None)
    if "content" in typed:
        fields["content"] = typed["content"]
    if "tags" in typed:
        fields["tags"] = [tag.strip() for tag in typed["tags"].split(",") if tag.strip()]
    if day := fields.get("occurred_at"):
        with suppress(ValueError):  # the model says what is wrong with it
            joined = f"{day}T{time_of_day}" if time_of_day and "T" not in day else day
            fields["occurred_at"] = joined
            moment = datetime.fromisoformat(joined)
            fields["occurred_at"] = moment.replace(tzinfo=moment.tzinfo or ctx.caller.zone)
    elif time_of_day:
        raise Invalid("Give the day as well as the time.", field="occurred_at")
    return fields
