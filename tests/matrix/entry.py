"""An entry says how to call one route or tool, and who may.

Each `entries_*.py` beside this file has a list named `ENTRIES`, and may have a function
`seed(service, api)`. That stores something in `PLACE` with `SECRET` in its text, and returns ids
by name. An entry writes `{name}` for such an id, in its path or its arguments. No request may hold
`SECRET`, since no reply to a stranger may.
"""

import json
import re
from dataclasses import KW_ONLY, dataclass

SECRET = "zq9secret"
PLACE = {"namespace": "private", "related_user": "ida"}
OK = 200  # any success


@dataclass
class Reply:
    status: int
    text: str


@dataclass
class Entry:
    name: str
    scope: str | None  # None: it needs no key
    arguments: dict | None = None
    _: KW_ONLY
    # What a confined admin key and another tenant get. Default: 404 if it names an id, else OK.
    confined: int | None = None
    stranger: int | None = None
    owner: int = OK
    any_scope: bool = False  # a key that can only write may call it too

    def expected(self, who):
        names_an_id = re.search(r"\{\w+\}", self.name + json.dumps(self.arguments))
        return getattr(self, who) or (404 if names_an_id else OK)


@dataclass
class Route(Entry):
    """`name` is such as `GET /v1/memories/{memory}?order=newest`. `arguments` is the JSON body."""

    _: KW_ONLY
    upload: bytes | None = None
    until: str | None = None  # for an endless reply: the text after which to hang up

    @property
    def covers(self):
        return shape(self.name.partition("?")[0])

    def call(self, api, ids):
        method, path = self.name.format(**ids).split()
        options = {"json": filled(self.arguments, ids)}
        if self.upload:
            options = {"files": {"file": ("upload", self.upload)}}
        with api.stream(method, api.url + path, **options) as response:
            text = ""
            for piece in response.iter_text():
                text += piece
                if self.until and self.until in text:
                    break
        return Reply(OK if response.is_success else response.status_code, text)


@dataclass
class Tool(Entry):
    """`name` is an MCP endpoint and a tool, such as `/mcp store_memory`."""

    @property
    def covers(self):
        return self.name

    def call(self, api, ids):
        path, tool = self.name.split()
        params = {"name": tool, "arguments": filled(self.arguments or {}, ids)}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        response = api.post(api.url + path, json=message)
        if not response.is_success or not response.json()["result"].get("isError"):
            return Reply(response.status_code, response.text)
        # A tool's failure has no status, so its wording stands in for one.
        wordings = {403: "scope|confined", 404: "[Tt]here is no (?!such tool)"}
        known = (status for status, words in wordings.items() if re.search(words, response.text))
        return Reply(next(known, 422), response.text)


def public(*names):
    """Routes that need no key. Their own tests say what they give away."""
    return [Route(name, None) for name in names]


def shape(route):
    return re.sub(r"\{[^}]*\}", "{}", route)


def filled(value, ids):
    if isinstance(value, dict):
        return {name: filled(item, ids) for name, item in value.items()}
    if isinstance(value, list):
        return [filled(item, ids) for item in value]
    if isinstance(value, str) and (named := re.fullmatch(r"\{(\w+)\}", value)):
        return ids[named[1]]
    return value
