"""All that programs can rely on, by name: routes, tools, commands and settings.

Each has a schema for what it `takes`, perhaps one for what it `gives`, and `fixed` facts. Names
that start with `#` are schemas that others refer to.
"""

from pydantic import PydanticSchemaGenerationError, TypeAdapter
from typer.main import get_command

from app.cli.root import build
from app.edges.mcp.endpoint import McpEndpoint
from app.main import create_app
from app.settings import Settings

_PROSE = {"title", "description", "examples", "readOnly", "writeOnly", "deprecated"}


def current_surface():
    app = create_app(Settings(), None)
    return {
        **operations(app.openapi()),
        **other_routes(app.router.routes),
        **commands(get_command(build()), "reverie"),
        **variables(Settings),
    }


def operations(spec):
    found = {f"#{name}": bare(schema) for name, schema in spec["components"]["schemas"].items()}
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            parameters = operation.get("parameters", [])
            takes = {f"{p['in']} {p['name']}": p["schema"] for p in parameters}
            required = [f"{p['in']} {p['name']}" for p in parameters if p.get("required")]
            if body := operation.get("requestBody"):
                takes["body"] = _object(_by_media_type(body))
                required += ["body"] if body.get("required") else []
            replies = {
                status: _object(_by_media_type(reply))
                for status, reply in operation["responses"].items()
            }
            found[f"{method.upper()} {path}"] = {
                # The clients' methods are named after the id.
                "fixed": {"id": operation["operationId"], "key": "security" in operation},
                "takes": bare(_object(takes, required)),
                "gives": bare(_object(replies)),
            }
    return found


def other_routes(routes):
    """MCP, OAuth and the dialects. The dashboard is for people, and may change."""
    found = {}
    for route in routes:
        path = getattr(route, "path", "")
        model = getattr(route, "arguments", None)
        # A final slash marks an alias, except in mem0's dialect.
        if not path or path.startswith("/ui/") or (path.endswith("/") and not model):
            continue
        if isinstance(route.endpoint, McpEndpoint):
            found |= {
                f"tool {path} {name}": tool_entry(tool)
                for name, tool in route.endpoint.tools.items()
            }
            continue
        for method in route.methods - {"HEAD"}:
            found[f"{method} {path}"] = {"takes": _schema_of(model)} if model else {}
    return found


def tool_entry(tool):
    listed = dict.fromkeys(tool.listing.input_schema["properties"], True)
    return {"fixed": {"scope": tool.scope, "listed": listed}, "takes": _schema_of(tool.arguments)}


def commands(command, name):
    takes, required = {}, []
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    for parameter in command.params:
        spellings = [*parameter.opts, *parameter.secondary_opts]
        if parameter in arguments:
            spellings = [f"argument {arguments.index(parameter) + 1}"]
        takes |= dict.fromkeys(spellings, _parameter(parameter))
        required += spellings[:1] if parameter.required else []
    found = {name: {"takes": bare(_object(takes, required))}}
    for word, below in getattr(command, "commands", {}).items():
        found |= commands(below, f"{name} {word}")
    return found


def variables(settings):
    found = {}
    for name, schema in _schema_of(settings)["properties"].items():
        variable = name if name.isupper() else f"REVERIE_{name.upper()}"
        found[f"setting {variable}"] = {"takes": schema}
    required = [name for name, field in settings.model_fields.items() if field.is_required()]
    return found | {"settings": {"takes": bare(_object({}, required))}}


def bare(schema, definitions=None):
    """Without prose. References to `definitions` are filled in."""
    if not isinstance(schema, dict):
        return schema
    kept = {key: value for key, value in schema.items() if key not in _PROSE | {"$defs"}}
    if reference := kept.pop("$ref", None):
        name = reference.rpartition("/")[2]
        if definitions:
            return bare(definitions[name] | kept, definitions)
        kept["$ref"] = f"#{name}"
    if "const" in kept:
        kept["enum"] = [kept.pop("const")]
    for key in {"items", "additionalProperties"} & kept.keys():
        kept[key] = bare(kept[key], definitions)
    for key in {"anyOf", "prefixItems"} & kept.keys():
        kept[key] = [bare(each, definitions) for each in kept[key]]
    if "properties" in kept:
        kept["properties"] = {k: bare(v, definitions) for k, v in kept["properties"].items()}
    return {key: value for key, value in kept.items() if value not in (None, [], {})}


def _schema_of(model):
    schema = model.model_json_schema()
    return bare(schema, schema.get("$defs"))


def _object(properties, required=()):
    return {"properties": properties, "required": list(required)}


def _by_media_type(message):
    return {kind: about.get("schema", {}) for kind, about in message.get("content", {}).items()}


def _parameter(parameter):
    try:
        schema = TypeAdapter(parameter.type_descriptor.annotation).json_schema()
    except PydanticSchemaGenerationError:
        schema = {"type": "string"}  # the name of a file that Typer opens
    default = parameter.default if isinstance(parameter.default, str | int | float) else None
    return schema | {"minimum": parameter.min, "maximum": parameter.max, "default": default}
