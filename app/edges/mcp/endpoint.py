"""Serves a set of tools over stateless streamable HTTP, so any replica can answer any call."""

import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from mcp.shared.exceptions import MCPError
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Message, Receive, Scope, Send

from app import __version__
from app.accounts.grants.consent import GRANTABLE
from app.core.errors import Invalid, ReverieError, TooLarge, Unauthenticated
from app.core.fairness import in_thread
from app.core.inputs import load_json
from app.core.logs import describe
from app.core.text.clean import clean, clean_all
from app.core.text.inert import inert_json
from app.edges.http.admission import SMALL_BODY_BYTES
from app.edges.http.origins import browser_origins, issuer, own_hosts
from app.edges.http.problems import render
from app.edges.http.requests import caller_of, while_connected, with_body
from app.edges.mcp.tool import Json, Tool
from app.edges.oauth.discovery import challenge
from app.settings import Settings

log = logging.getLogger(__name__)

Context = ServerRequestContext[Any, Any]


class McpEndpoint:
    """An instance rather than a function, so that Starlette treats it as raw ASGI."""

    def __init__(
        self,
        settings: Settings,
        paths: Sequence[str],
        tools: Sequence[Tool],
        instructions: str,
        *,
        name: str = "reverie",
        event_stream: bool = False,
        prompt: str | None = None,
    ) -> None:
        """`event_stream` answers in SSE rather than JSON. `prompt` offers the instructions as a
        prompt of that name too."""
        self.paths = paths
        self.tools = {tool.name: tool for tool in tools}
        writes = any(tool.scope != "read" for tool in tools)
        self.scopes = [scope for scope in GRANTABLE if writes or scope == "read"]
        server = Server(
            name,
            title="Reverie",
            version=__version__,
            instructions=instructions,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            get_tool_input_schema=lambda n: self.tools[n].schema if n in self.tools else None,
            **(_prompt_handlers(prompt, instructions) if prompt else {}),
        )
        self.manager = StreamableHTTPSessionManager(
            server,
            json_response=not event_stream,
            stateless=True,
            security_settings=_allowed_hosts(settings),
            max_request_body_size=settings.max_body_bytes,
        )
        # With and without the slash, because clients give up on a redirect.
        self.routes = [Route(path + end, self) for path in paths for end in ("", "/")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            resource = issuer(request) + scope["path"].removesuffix("/")
            request.state.caller = await caller_of(request, resource)
        except ReverieError as error:
            refusal = render(error)
            if isinstance(error, Unauthenticated):
                refusal.headers["WWW-Authenticate"] = challenge(request, self.scopes)
            return await refusal(scope, receive, send)
        if request.method != "POST":
            return await self.without_session(request.method)(scope, receive, send)
        if "accept" not in request.headers:
            scope["headers"] = [*scope["headers"], (b"accept", b"*/*")]
        envelope = await with_body(request, partial(_take_arguments, request))
        unread = [{"type": "http.request", "body": envelope}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.manager.handle_request(scope, replay, send)

    def without_session(self, method: str) -> Response:
        """The reply to a GET or DELETE: there is no session to stream from or to end."""
        return Response(status_code=405, headers={"Allow": "POST"})

    async def _list_tools(
        self, context: Context, params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        caller = _state(context).caller
        return types.ListToolsResult(
            tools=[tool.listing for tool in self.tools.values() if caller.can(tool.scope)]
        )

    async def _call_tool(
        self, context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        state = _state(context)
        try:
            if params.name not in self.tools:
                raise Invalid(f"There is no such tool. The tools are: {', '.join(self.tools)}.")
            tool = self.tools[params.name]
            call = tool.call(state.runtime, state.caller, state.arguments)
            if tool.stops_with_client and context.request:
                call = while_connected(context.request, call)
            data = await call
            return await in_thread(_result, data)
        except ReverieError as error:
            return _result({"error": clean(str(error))}, failed=True)
        except Exception as error:
            log.error("The tool %s failed: %s", params.name, describe(error))
            return _result({"error": "Something failed on the server."}, failed=True)


def _prompt_handlers(name: str, text: str) -> dict[str, Any]:
    async def list_prompts(context: Context, params: Any) -> types.ListPromptsResult:
        prompt = types.Prompt(name=name, description="When to recall, store and correct memories.")
        return types.ListPromptsResult(prompts=[prompt])

    async def get_prompt(context: Context, params: Any) -> types.GetPromptResult:
        if params.name != name:
            raise MCPError(types.INVALID_PARAMS, f"The only prompt is {name}.")
        message = types.PromptMessage(role="user", content=types.TextContent(text=text))
        return types.GetPromptResult(messages=[message])

    return {"on_list_prompts": list_prompts, "on_get_prompt": get_prompt}


def _take_arguments(request: Request, body: bytes) -> bytes:
    """Keeps a tool's arguments from the SDK, which would parse them on the event loop, and refuse
    the whole message over half an emoji."""
    request.state.arguments = {}
    with suppress(ValueError):  # the SDK says what is wrong with it
        message = load_json(body, request.state.runtime.settings)
        match message:
            case {"method": "tools/call", "params": {"arguments": dict()} as params}:
                request.state.arguments = params.pop("arguments")
        body = json.dumps(clean_all(message)).encode()
    if len(body) > SMALL_BODY_BYTES:
        raise TooLarge(f"Apart from a tool's arguments, the limit is {SMALL_BODY_BYTES:,} bytes.")
    return body


def _state(context: Context) -> Any:
    assert context.request is not None
    return context.request.state


def _result(data: Json | str, failed: bool = False) -> types.CallToolResult:
    if isinstance(data, str):
        return types.CallToolResult(content=[types.TextContent(text=data)])
    text = inert_json(data)
    return types.CallToolResult(
        content=[types.TextContent(text=text)], structured_content=data, is_error=failed
    )


def _allowed_hosts(settings: Settings) -> TransportSecuritySettings:
    """Guards against DNS rebinding wherever the service knows its own names."""
    return TransportSecuritySettings(
        validate_host=settings.is_private or settings.public_url is not None,
        allowed_hosts=own_hosts(settings),
        validate_origin="*" not in settings.allowed_origins,
        allowed_origins=browser_origins(settings),
    )
