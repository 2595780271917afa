"""`reverie mcp-serve`: MCP on standard input and output, passed on to a server. The bridge answers
the handshake itself, so that an editor never waits for a server to start."""

import asyncio
import json
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from app import __version__
from app.cli import config, output, repository
from app.cli.api import local_server
from app.cli.api.client import MCP_VERSION, Client, Unreachable
from app.cli.api.credentials import signed_in
from app.core.errors import SetupError
from app.edges.mcp.instructions import INSTRUCTIONS

Json = dict[str, Any]
EVERYWHERE = "/"
READING_TOOLS = (
    "recall_memories",
    "find_clinamen",
    "list_memories",
    "get_memory_stats",
    "ask_memories",
)
PATHS = {"reverie": "/mcp", "memex": "/memex/mcp"}
QUICK_SECONDS = 3
_HELLO = {
    "protocolVersion": MCP_VERSION,
    "capabilities": {},
    "clientInfo": {"name": "reverie mcp-serve", "version": __version__},
}


@dataclass(frozen=True)
class InRepository:
    """Fills in where a tool call stores and searches, when the agent has not said."""

    namespace: str
    namespace_of: Callable[[Any], str | None]

    @property
    def advice(self) -> str:
        return (
            f"You are in a git repository. Memories are stored in its namespace, {self.namespace}, "
            "and recalled from it and from the user's general memories. For something that holds "
            f'in every project, such as a personal preference, pass namespace "{EVERYWHERE}".'
        )

    def __call__(self, tool: str, arguments: Json) -> Json:
        """An update is never touched: a namespace there would move the memory."""
        if tool == "store_memory":
            return self._stored(arguments)
        if tool == "batch_store_memories" and (items := _as_list(arguments.get("memories"))):
            placed = [self._stored(item) if isinstance(item, dict) else item for item in items]
            return arguments | {"memories": placed}
        if tool in READING_TOOLS and not arguments.get("namespace"):
            scope = arguments.get("scope") or "inherited"
            return arguments | {"namespace": self.namespace, "scope": scope}
        return _within(arguments, arguments["namespace"]) if tool in READING_TOOLS else arguments

    def _stored(self, memory: Json) -> Json:
        if memory.get("namespace"):
            return _within(memory, memory["namespace"])
        # A replacement must live beside what it replaces, which may be a general memory.
        replaced = memory.get("supersedes")
        return _within(memory, self.namespace_of(replaced) if replaced else self.namespace)


def with_project(project: str | None, tool: str, arguments: Json) -> Json:
    if project and tool == "memory_append" and not arguments.get("project"):
        return arguments | {"project": project}
    return arguments


def _within(arguments: Json, namespace: Any) -> Json:
    return arguments | {"namespace": None if namespace == EVERYWHERE else namespace}


def _as_list(value: Any) -> list[Any]:
    """Some clients send a list as JSON in a string."""
    with suppress(ValueError, RecursionError):
        value = json.loads(value) if isinstance(value, str) else value
    return value if isinstance(value, list) else []


class Upstream:
    """The server behind the bridge. Its MCP endpoints are stateless, so each call stands alone."""

    def __init__(self, given_url: str | None, path: str) -> None:
        self._given_url, self.path = given_url, path
        self.is_local = local_server.is_wanted(given_url)
        self._ready_at: str | None = None
        self._connecting = threading.Lock()

    def client(self) -> Client:
        """Waits for the local server, and starts it again if it has stopped."""
        if not self.is_local:
            return signed_in(self._given_url)
        with self._connecting:
            server = local_server.running()
            url = self._ready_at
            if not (url and server and server["url"] == url):
                url = self._ready_at = local_server.ensure_ready()
        return Client(url, config.key_for(url))

    def call(self, method: str, params: Json) -> Json:
        try:
            return self.client().mcp(self.path, method, params)
        except Unreachable:
            if not self.is_local:
                raise
            # Another editor is starting it again. Nothing was sent, so nothing is done twice.
            self._ready_at = None
            return self.client().mcp(self.path, method, params)

    def ask_quickly(self, method: str, params: Json, seconds: float) -> Json:
        """Never waits for the server to start."""
        url = config.server_url(self._given_url)
        if self.is_local and not (config.is_local(url) and local_server.running()):
            raise SetupError("The local server is not running yet.")
        return Client(url, config.key_for(url), seconds).mcp(self.path, method, params)


def serve(given_url: str | None, tools: str, use_repository: bool) -> None:
    upstream = Upstream(given_url, PATHS[tools])
    if upstream.is_local:
        threading.Thread(target=_warm_up, args=[upstream], daemon=True).start()
    instructions = _instructions(upstream)
    project = os.environ.get("MEMEX_DEFAULT_PROJECT")
    place: Callable[[str, Json], Json] = partial(with_project, project)
    if tools == "reverie" and use_repository and (found := repository.find(_project_folder())):
        place = InRepository(found.namespace, partial(_namespace_of, upstream))
        instructions += f"\n\n{place.advice}"
    asyncio.run(_run(upstream, instructions, place))


async def _run(upstream: Upstream, instructions: str, place: Callable[[str, Json], Json]) -> None:
    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        listed = await _in_thread(lambda: _tools(upstream))
        return types.ListToolsResult.model_validate(listed)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        def call() -> Json:
            arguments = place(params.name, params.arguments or {})
            return upstream.call("tools/call", {"name": params.name, "arguments": arguments})

        try:
            return types.CallToolResult.model_validate(await _in_thread(call))
        except SetupError as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)

    server = Server(
        "reverie",
        title="Reverie",
        version=__version__,
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        get_tool_input_schema=lambda name: None,  # or else each call would list the tools first
    )
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())


async def _in_thread(work: Callable[[], Json]) -> Json:
    """Unlike a pool's, this thread does not keep the process alive after the editor has left."""
    outcome: Future[Json] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def _warm_up(upstream: Upstream) -> None:
    try:
        upstream.client()
    except SetupError as error:
        output.warn(str(error))


def _instructions(upstream: Upstream) -> str:
    with suppress(SetupError):
        return upstream.ask_quickly("initialize", _HELLO, QUICK_SECONDS).get("instructions") or ""
    return INSTRUCTIONS if upstream.path == PATHS["reverie"] else ""


def _tools(upstream: Upstream) -> Json:
    """The server's or, while it does not answer, those that this version would serve."""
    with suppress(SetupError):
        return upstream.ask_quickly("tools/list", {}, QUICK_SECONDS)

    from app.main import create_app
    from app.settings import Settings

    routes: list[Any] = create_app(Settings.model_construct(), None).routes
    [route] = [route for route in routes if getattr(route, "path", None) == upstream.path]
    return {"tools": [tool.listing for tool in route.endpoint.tools.values()]}


def _namespace_of(upstream: Upstream, memory_id: Any) -> str | None:
    found = upstream.client().post("/memories/hydrate", {"ids": [memory_id]})["memories"]
    return found[0]["namespace"] if found else None


def _project_folder() -> Path:
    """Cursor starts a user's servers outside the project, and names its open folders."""
    first_open = os.environ.get("WORKSPACE_FOLDER_PATHS", "").split(",")[0]
    return Path(os.environ.get("CLAUDE_PROJECT_DIR") or first_open or ".")
