import asyncio
import json
import time

from pydantic import Field

from app.core.caller import Caller
from app.core.inputs import Id
from app.core.text.tokens import estimate_tokens
from app.dreams.journal import get_dream
from app.dreams.schemas import Dream, DreamQuery, DreamRequest
from app.dreams.service import request_dream
from app.edges.mcp.results import DEFAULT_BUDGET
from app.edges.mcp.tool import Json, Tool
from app.runtime import Runtime

WAIT_SECONDS = 20
POLL_SECONDS = 0.2


class DreamArguments(DreamRequest):
    id: Id | None = Field(default=None, description="Check on this dream instead of starting one.")


async def dream(rt: Runtime, caller: Caller, args: DreamArguments) -> Json:
    """Consolidate what is new in memory into a few notes that cite their sources. It also happens
    by itself, so call it only when asked."""
    caller.require("read")
    request = DreamRequest(**args.model_dump(exclude={"id"}, exclude_unset=True))
    dream_id = args.id or (await request_dream(rt, caller, request)).id
    query, deadline = DreamQuery(related_user=args.related_user), time.monotonic() + WAIT_SECONDS
    while not (found := await get_dream(rt, caller, dream_id, query)).finished_at:
        if time.monotonic() > deadline:
            return {"id": dream_id, "status": found.status, "note": "Call again with this `id`."}
        await asyncio.sleep(POLL_SECONDS)
    return _shown(found)


def _shown(found: Dream) -> Json:
    result = found.model_dump(
        include={"id", "status", "preview", "error", "why_nothing"}, exclude_none=True
    )
    result["phases"] = [phase.model_dump(exclude_defaults=True) for phase in found.phases]
    result["notes"], left = [], DEFAULT_BUDGET
    for note in found.notes:
        item = note.model_dump(exclude={"id", "quotes", "question"}, exclude_none=True)
        if (left := left - estimate_tokens(json.dumps(item, ensure_ascii=False))) > 0:
            result["notes"].append(item)
    if left <= 0 or found.next_after:
        result |= {"truncated": True, "note": 'Cut to fit. List memories with source "dream".'}
    return result


TOOLS = [Tool("dream", "Dream", dream, scope="write")]
