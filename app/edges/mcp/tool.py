"""An MCP tool: its arguments, how they are advertised, and how loosely they may be sent."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from inspect import signature
from typing import Any

from mcp import types
from pydantic import BaseModel

from app.core.caller import Caller, Scope
from app.core.fairness import in_thread
from app.core.inputs import load_json, parse
from app.memories.filters import Filters
from app.runtime import Runtime
from app.settings import Settings

Json = dict[str, Any]
_NOISE = ("title", "$defs", "additionalProperties", "format", "minLength", "maxLength")


@dataclass(frozen=True)
class Tool:
    """`run` describes it: the agent is shown its docstring and the model of its arguments."""

    name: str
    title: str
    run: Callable[[Runtime, Caller, Any], Awaitable[Json | str]]
    scope: Scope = "read"
    destructive: bool = False
    stops_with_client: bool = False  # for slow work that is of no use once the client has gone
    # Accepted, but left out of the listing: every argument shown costs the agent context.
    unlisted: tuple[str, ...] = ()
    takes: type[BaseModel] | None = None  # in place of the model that `run` names

    @cached_property
    def arguments(self) -> type[BaseModel]:
        _, _, model = signature(self.run).parameters.values()
        return self.takes or model.annotation

    @property
    def schema(self) -> Json:
        return flat_schema(self.arguments)

    @cached_property
    def listing(self) -> types.Tool:
        listed = {k: v for k, v in self.schema["properties"].items() if k not in self.unlisted}
        return types.Tool(
            name=self.name,
            title=self.title,
            description=" ".join((self.run.__doc__ or "").split()),
            input_schema=self.schema | {"properties": listed},
            annotations=types.ToolAnnotations(
                title=self.title,
                read_only_hint=self.scope == "read",
                destructive_hint=self.destructive,
                open_world_hint=False,
            ),
        )

    async def call(self, rt: Runtime, caller: Caller, given: Json) -> Json | str:
        caller.require(self.scope)
        arguments = await in_thread(parse_loosely, self.arguments, given, rt.settings)
        return await self.run(rt, caller, arguments)


def parse_loosely(model: type[BaseModel], given: Json, settings: Settings) -> Any:
    properties = flat_schema(model)["properties"]
    # Some clients send null for all that they leave out. A null end user must still be refused.
    kept = ("related_user",) if issubclass(model, Filters) else getattr(model, "keeps_null", ())
    return parse(
        model,
        {
            name: _decoded(value, properties[name], settings) if name in properties else value
            for name, value in given.items()
            if value is not None or name in kept
        },
        settings,
    )


@cache
def flat_schema(model: type[BaseModel]) -> Json:
    """Without references or unions: some clients reject every tool over one of those."""
    schema = model.model_json_schema()
    schema.pop("description", None)
    return _flatten(schema, schema.get("$defs", {}))


def _flatten(node: Json, definitions: Json) -> Json:
    node = dict(node)
    if reference := node.pop("$ref", None):
        node = definitions[reference.rpartition("/")[2]] | node
    if choices := node.pop("anyOf", None):
        return _flatten(choices[0] | node, definitions)
    flat = {k: v for k, v in node.items() if k not in _NOISE and v not in (None, [], {})}
    if flat.get("maximum", 0) >= 2**31 - 1:
        del flat["maximum"]
    if "items" in node:
        flat["items"] = _flatten(node["items"], definitions)
    if "properties" in node:
        flat["properties"] = {k: _flatten(v, definitions) for k, v in node["properties"].items()}
    return flat


def _decoded(value: Any, schema: Json, settings: Settings) -> Any:
    """Reads the encodings that clients really send, where they can mean only one thing."""
    wanted = schema.get("type")
    if wanted == "string" and type(value) is int:
        return str(value)
    if wanted in ("array", "object") and isinstance(value, str):
        with suppress(ValueError):
            if isinstance(decoded := load_json(value, settings), list | dict):
                return decoded
        if wanted == "array" and not value.lstrip().startswith(("[", "{")):
            return [
                part.strip() for part in value.split(",", settings.max_body_values) if part.strip()
            ]
    return [value] if wanted == "array" and type(value) is int else value
