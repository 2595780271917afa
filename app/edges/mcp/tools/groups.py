from typing import Literal

from pydantic import Field

from app.core.caller import Caller
from app.edges.mcp.filters import ToolFilters, filters_but
from app.edges.mcp.tool import Json, Tool
from app.memories.groups import GroupQuery, list_namespaces, list_users
from app.runtime import Runtime


class GroupArguments(ToolFilters, GroupQuery):
    by: Literal["namespace", "user"] = Field(default="namespace", description="What to list.")


async def list_groups(rt: Runtime, caller: Caller, args: GroupArguments) -> Json:
    """List the namespaces or the end users that have memories, with counts."""
    page = await (list_users if args.by == "user" else list_namespaces)(rt, caller, args)
    return page.model_dump(mode="json")


TOOLS = [
    Tool("list_groups", "List namespaces or users", list_groups, unlisted=(*filters_but(), "limit"))
]
