from app.core.caller import Caller
from app.edges.mcp.filters import ToolFilters, filters_but
from app.edges.mcp.tool import Json, Tool
from app.recall.ask.schemas import AskRequest
from app.recall.ask.service import ask
from app.runtime import Runtime


class AskArguments(ToolFilters, AskRequest):
    pass


async def ask_memories(rt: Runtime, caller: Caller, args: AskArguments) -> Json:
    """Get one answer from long-term memory, with quotes. It suits "how many", "list all" and
    "what changed", and is slower than recall_memories. The answer is null if nothing is known."""
    asked = await ask(rt, caller, args)
    shown = asked.model_dump(mode="json", exclude={"lookups", "usage"}, exclude_none=True)
    return {"answer": asked.answer} | shown


TOOLS = [
    Tool(
        "ask_memories",
        "Ask a question",
        ask_memories,
        stops_with_client=True,
        unlisted=(*filters_but("namespace", "related_user"), "max_steps", "max_tokens", "now"),
    )
]
