"""One small, real call, which shows whether the server's LLM works."""

from typing import Literal

from pydantic import BaseModel, Field

from app.accounts.llm_budget import OverBudget, meter_for
from app.core.caller import Caller
from app.providers.llm import LlmError, Reply
from app.runtime import Runtime

_TASK = "Say which colour the text names, in one word."


class LlmCheck(BaseModel):
    status: Literal["ok", "off", "over_budget", "failed"]
    provider: Literal["anthropic", "openai", "none"]
    model: str | None = None
    problem: str | None = Field(default=None, description="What is wrong, and what to do.")


class _Colour(Reply):
    colour: str


async def check_llm(rt: Runtime, caller: Caller) -> LlmCheck:
    """Makes one small call to the LLM, with no memory in it. The daily budget pays."""
    caller.require("read")
    if rt.llm is None:
        return LlmCheck(status="off", provider="none")
    check = LlmCheck(status="ok", provider=rt.settings.llm_provider, model=rt.llm.model)
    meter = await meter_for(rt, caller, "check", caller.related_user)
    try:
        # With the reply's usual limit, so that a context window too small for that shows here.
        await meter(_TASK, {"text": "The door is green."}, _Colour)
    except OverBudget as error:
        check.status, check.problem = "over_budget", str(error)
    except LlmError as error:
        check.status, check.problem = "failed", str(error)
    return check
