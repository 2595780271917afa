from typing import Annotated, Any, cast

from pydantic import Field, WithJsonSchema

from app.core.caller import Caller
from app.core.errors import ReverieError
from app.core.inputs import Id, Input, parse
from app.edges.mcp.tool import Json, Tool
from app.memories import erase, store, update
from app.memories.schemas import MemoryChanges, MemoryType, NewMemory
from app.runtime import Runtime

MAX_BATCH = 50  # the docstring of `batch_store_memories` tells the agent so


async def store_memory(rt: Runtime, caller: Caller, memory: NewMemory) -> Json:
    """Remember one thing for later conversations. Write it so that it makes sense alone. Storing
    the same thing twice is harmless."""
    stored = await store.store(rt, caller, memory)
    notes = stored.model_dump(include={"deduplicated", "merged", "degraded"})
    return {"stored": True, "memory_id": stored.id} | {k: v for k, v in notes.items() if v}


STORE = Tool("store_memory", "Store a memory", store_memory, scope="write")

_ITEM = {
    "type": "object",
    "description": "Takes every argument of store_memory.",
    "properties": {n: STORE.schema["properties"][n] for n in ("content", "type", "tags", "source")},
    "required": ["content"],
}


class BatchArguments(Input):
    # Checked one by one, so that a bad item fails alone.
    memories: list[Annotated[dict[str, Any], WithJsonSchema(_ITEM)]] = Field(
        min_length=1, max_length=MAX_BATCH, description="The memories, in order."
    )


class Target(Input):
    memory_id: Id = Field(description="The memory's id.")


class UpdateArguments(Target, MemoryChanges):
    memory_type: MemoryType | None = Field(default=None, description="Its new type.")


async def batch_store_memories(rt: Runtime, caller: Caller, args: BatchArguments) -> Json:
    """Store up to 50 memories in one call. Each succeeds or fails by itself."""
    results = []
    for index, item in enumerate(args.memories):
        try:
            outcome = cast(Json, await STORE.call(rt, caller, item))
        except ReverieError as error:
            outcome = {"stored": False, "memory_id": None, "error": str(error)}
        results.append({"index": index, **outcome})
    total, stored = len(results), sum(result["stored"] for result in results)
    return {"total": total, "stored": stored, "failed": total - stored, "results": results}


async def update_memory(rt: Runtime, caller: Caller, args: UpdateArguments) -> Json:
    """Fix a memory that was wrong. Only the fields given change, and tags are replaced. If the fact
    itself has changed, use store_memory with `supersedes`."""
    fields = args.model_dump(exclude_unset=True, exclude={"memory_id", "memory_type"})
    if args.memory_type:
        fields["type"] = args.memory_type
    await update.update(rt, caller, args.memory_id, parse(MemoryChanges, fields))
    return {"updated": True, "memory_id": args.memory_id}


async def delete_memory(rt: Runtime, caller: Caller, args: Target) -> Json:
    """Erase a memory for good, with all that was derived from it. This cannot be undone."""
    await erase.delete_memory(rt, caller, args.memory_id)
    return {"deleted": True, "memory_id": args.memory_id}


_EDITED_OFTEN = ("content", "summary", "tags", "importance", "occurred_at", "tier")
TOOLS = [
    STORE,
    Tool("batch_store_memories", "Store several memories", batch_store_memories, scope="write"),
    Tool(
        "update_memory",
        "Correct a memory",
        update_memory,
        scope="write",
        destructive=True,
        unlisted=tuple(name for name in MemoryChanges.model_fields if name not in _EDITED_OFTEN),
    ),
    Tool("delete_memory", "Erase a memory", delete_memory, scope="write", destructive=True),
]
