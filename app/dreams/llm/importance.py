from pydantic import BaseModel, Field

from app.accounts.llm_budget import ask_once, meter_for
from app.core.caller import Caller
from app.core.inputs import Input, Name, Text, check_limit
from app.providers.llm import Reply
from app.runtime import Runtime

_SCORE = """Rate how much this text is worth remembering for years, from 0 to 1. Small talk is 0.1,
a routine event 0.4, a decision or lasting preference 0.7, and what bears on health, safety or a
turn in someone's life 0.9."""


class ImportanceRequest(Input):
    content: Text
    related_user: Name | None = Field(default=None, description="Whose share of the budget pays.")


class Importance(BaseModel):
    importance: float = Field(description="0 to 1. Nothing is stored.")


class _Score(Reply):
    importance: float


async def score_importance(rt: Runtime, caller: Caller, request: ImportanceRequest) -> Importance:
    """Has the LLM rate a text. The server needs one."""
    caller.require("write")
    check_limit("content", len(request.content), rt.settings.max_content_chars, "characters")
    _, user = caller.place(None, request.related_user)
    meter = await meter_for(rt, caller, "importance", user)
    reply = await ask_once(meter, _SCORE, request.content, _Score)
    return Importance(importance=min(1, max(0, reply.importance)))
