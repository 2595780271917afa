from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from app.core.inputs import Id, Input
from app.edges.http.requests import PathId
from app.edges.rest.routing import ApiRouter, Rt, Who
from app.memories import erase, forget, groups, read, stats, store, supersede, update, versions
from app.memories.schemas import Memory, NewMemory
from app.ops import end_users

router = ApiRouter("memories")
router.serve("POST", "/memories/purge", erase.purge)
router.serve("GET", "/memories/{id}", read.get_memory)
router.serve("PATCH", "/memories/{id}", update.update, name="update_memory")
router.serve("DELETE", "/memories/{id}", erase.delete_memory)
router.serve("POST", "/memories/{id}/forget", forget.forget_memory)
router.serve("POST", "/memories/{id}/restore", forget.restore_memory)
router.serve("POST", "/memories/{id}/reinstate", supersede.undo_supersede, name="reinstate_memory")
router.serve("GET", "/stats", stats.stats, name="get_stats")
router.serve("GET", "/memories", read.list_memories)
router.serve("GET", "/users", groups.list_users)
router.serve("GET", "/namespaces", groups.list_namespaces)


class Batch(Input):
    memories: list[NewMemory]


class Ids(Input):
    ids: list[Id]


class Memories(BaseModel):
    memories: list[Memory]


@router.post(
    "/memories",
    status_code=201,
    responses={200: {"model": store.StoredMemory, "description": "It was already stored."}},
)
async def store_memory(rt: Rt, who: Who, body: NewMemory, response: Response) -> store.StoredMemory:
    """Stores a memory. It is recallable on return."""
    stored = await store.store(rt, who, body)
    response.status_code = 200 if stored.deduplicated else 201
    return stored


@router.post("/memories/batch")
async def store_batch(rt: Rt, who: Who, body: Batch) -> store.StoredBatch:
    """Stores all of them, in order, or none."""
    return await store.store_batch(rt, who, body.memories)


@router.post("/memories/hydrate")
async def hydrate(rt: Rt, who: Who, body: Ids) -> Memories:
    """Whole memories by id, in the order asked. Unknown ids are left out."""
    return Memories(memories=await read.hydrate(rt, who, body.ids))


@router.get("/memories/{id}/history", response_model=versions.History)
async def memory_history(
    rt: Rt, who: Who, id: PathId, query: Annotated[versions.HistoryQuery, Query()]
) -> Response:
    pieces = await versions.history_json(rt, who, id, query)
    return StreamingResponse(pieces, media_type="application/json")


@router.delete("/users/{related_user:path}")
async def erase_user(rt: Rt, who: Who, related_user: str) -> end_users.ErasedUser:
    """Erases all that is held on one end user."""
    return await end_users.erase_user(rt, who, related_user)
