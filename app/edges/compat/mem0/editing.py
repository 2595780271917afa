"""Updating and deleting. One fact among several is dismissed, and its turn stays as it was."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import FailFast, Field, model_validator

from app.core.caller import Caller
from app.core.db.visibility import within_restriction
from app.core.errors import Invalid
from app.core.inputs import Instant, LastInstant, Text
from app.edges.compat.mem0.arguments import ENTITIES, Loose, One, Selecting
from app.edges.compat.mem0.items import OWN, SOURCE, Item, encode_id, find_item, is_turn, own_notes
from app.edges.compat.mem0.resending import hand_on
from app.edges.mcp.tool import Json
from app.facts.schemas import Fact
from app.facts.service import mark
from app.memories import update as edits
from app.memories.erase import delete_memory, erase, sweep
from app.memories.filters import Filters
from app.memories.schemas import Memory, MemoryChanges, NewMemory, check_size
from app.memories.store import store
from app.runtime import Runtime

_BATCH = Field(min_length=1, max_length=1000)


class Change(Loose):
    text: Text | None = None
    metadata: Json | None = None
    timestamp: Instant | None = None
    expiration_date: LastInstant | None = None
    keeps_null: ClassVar[tuple[str, ...]] = ("expiration_date",)

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.fields():
            raise ValueError("give text, metadata, timestamp or expiration_date")
        return self

    def fields(self) -> Json:
        given = {"content": self.text, "metadata": self.metadata, "occurred_at": self.timestamp}
        fields: Json = {name: value for name, value in given.items() if value is not None}
        if "expiration_date" in self.model_fields_set:
            fields["expires_at"] = self.expiration_date
        return fields


class Update(Change, One):
    pass


class Delete(One):
    unsupported: ClassVar[tuple[str, ...]] = ("delete_linked",)


class Named(Loose):
    memory_id: str = Field(max_length=64)


class NamedChange(Change, Named):
    pass


class Updates(Loose):
    uncounted = ("memories",)
    memories: Annotated[list[NamedChange], _BATCH, FailFast()]


class Deletions(Loose):
    uncounted = ("memories",)
    memories: Annotated[list[Named], _BATCH, FailFast()]


class DeleteAll(Selecting):
    """It refuses unknown fields, which may have been meant to narrow it."""

    keeps_null: ClassVar[tuple[str, ...]] = ENTITIES

    org_id: str | None = None
    project_id: str | None = None
    source: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _no_python_literal(cls, data: Any) -> Any:
        if unset := [name for name in ENTITIES if data.get(name, "") is None]:
            raise ValueError(f"{unset[0]}: must not be null")
        if isinstance(data.get("filters"), str):
            raise ValueError('filters: the URL holds no JSON; call delete_all(user_id="…") instead')
        return data


async def update(rt: Runtime, caller: Caller, args: Update) -> Json:
    (item,) = await _to_change(rt, caller, [args.id])
    return (await _apply(rt, caller, item, args)).shown()


async def update_batch(rt: Runtime, caller: Caller, args: Updates) -> Json:
    await _to_change(rt, caller, [change.memory_id for change in args.memories])
    for change in args.memories:
        check_size(rt.settings, MemoryChanges(**change.fields()))
    for change in args.memories:
        await _apply(rt, caller, await find_item(rt, caller, change.memory_id), change)
    return {"message": f"Successfully updated {len(args.memories)} memories"}


async def _to_change(rt: Runtime, caller: Caller, ids: Sequence[str]) -> list[Item]:
    """All are looked up first, so that a wrong id leaves the others as they were."""
    caller.require("write")
    caller.require("read")
    return [await find_item(rt, caller, given) for given in ids]


async def _apply(rt: Runtime, caller: Caller, item: Item, change: Change) -> Item:
    fields, memory = change.fields(), item.memory
    check_size(rt.settings, MemoryChanges(**fields))
    if item.part:
        memory = await _split_off(rt, caller, item, item.part)
    if "metadata" in fields:
        theirs = {key: value for key, value in fields["metadata"].items() if key != OWN}
        fields["metadata"] = theirs | ({OWN: notes} if (notes := own_notes(memory)) else {})
    if "content" in fields and is_turn(memory):
        fields["type"] = "semantic"
    await edits.update(rt, caller, memory.id, MemoryChanges(**fields))
    return await find_item(rt, caller, item.id)


async def _split_off(rt: Runtime, caller: Caller, item: Item, fact: Fact) -> Memory:
    """Makes the fact a memory of its own, which keeps its id."""
    turn = item.memory
    kept = {"namespace", "related_user", "session", "speaker", "tags", "occurred_at", "expires_at"}
    own = NewMemory(
        **turn.model_dump(include=kept),
        content=fact.quote,
        type="semantic",
        source=SOURCE,
        source_id=item.id,
        metadata=turn.metadata | {OWN: {"id": item.id}},
    )
    stored = await store(rt, caller, own)
    await mark(rt, caller, fact.id, "dismissed")
    return stored


async def delete(rt: Runtime, caller: Caller, args: Delete) -> Json:
    await _delete(rt, caller, [args.id])
    return {"message": "Memory deleted successfully!"}


async def delete_batch(rt: Runtime, caller: Caller, args: Deletions) -> Json:
    count = await _delete(rt, caller, [each.memory_id for each in args.memories])
    return {"message": f"Successfully deleted {count} memories"}


async def _delete(rt: Runtime, caller: Caller, ids: Sequence[str]) -> int:
    items = {item.id: item for item in await _to_change(rt, caller, ids)}.values()
    going = {item.part.id for item in items if item.part}
    # A turn goes with the last of its facts.
    whole = {
        item.memory.id: item.memory
        for item in items
        if not item.part or all(fact.dismissed or fact.id in going for fact in item.facts)
    }
    for item in items:
        if item.part and item.memory.id not in whole:
            await mark(rt, caller, item.part.id, "dismissed")
    for memory_id in whole:
        await delete_memory(rt, caller, memory_id)
    for memory_id in sorted(whole):
        await hand_on(rt, caller, whole[memory_id])
    return len(items)


async def delete_all(rt: Runtime, caller: Caller, args: DeleteAll) -> Json:
    caller.require("write")
    if not (args.named or args.filters):
        raise Invalid(f"Give at least one of {', '.join(ENTITIES)}, or every memory would go.")
    filters = args.select(caller, Filters)
    deleted = await sweep(rt, caller, filters, within_restriction("m"), erase)
    return {"message": f"Deleted {deleted:,} memories.", "event_id": encode_id(0)}
