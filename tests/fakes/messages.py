"""A loopback stand-in for Anthropic's Messages API.

with fake_messages() as fake:
    settings = Settings(**fake.settings())
    fake.replies["insights"] = lambda data: [...]  # by the reply's first field; default: empty
    fake.script["insights"] = [429, Raw("{", "max_tokens")]  # used up first

A function gives the value of a reply's one field, or the whole of a reply that has several.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from app.providers.llm import load_llm
from app.settings import Settings
from tests.fakes.serving import serving

KEY = "fake-messages-key"
_REFUSED_FIELDS = {"temperature", "top_p", "top_k", "tool_choice"}


@dataclass
class Raw:
    text: str
    stop_reason: str = "end_turn"


@dataclass
class FakeMessages:
    url: str = ""
    replies: dict = field(default_factory=dict)
    script: dict = field(default_factory=dict)  # statuses, `Raw` texts or whole responses
    stall: bool = False  # hold requests until this is False again
    requests: list = field(default_factory=list)
    tokens: int = 0
    reject: Callable | None = None  # the request's body -> (status, message), or None to accept it
    thinking: dict = field(default_factory=dict)  # tokens spent before the reply, by effort
    query: str = ""  # of the last request
    abandoned: int = 0  # stalled requests whose client hung up
    key: str | None = KEY

    path = "/v1/messages"

    def settings(self):
        return {"anthropic_api_key": KEY, "anthropic_base_url": self.url}

    def reset(self):
        self.__init__(self.url)

    @contextmanager
    def behind(self, service, **settings):
        """Makes it the LLM of a running service."""
        llm = service.runtime.llm = load_llm(Settings(**self.settings() | settings))
        try:
            yield self
        finally:
            service.runtime.llm = None
            service.run(llm.close())

    def asked(self, name):
        """The data of each request for a reply that starts with this field."""
        return [_data(body) for body in self.requests if self._fields(body)[0] == name]

    async def respond(self, request):
        body = await request.json()
        if request.headers.get("authorization") != (self.key and f"Bearer {self.key}"):
            return self.error(401)
        if not self.is_valid(body):
            return self.error(400)
        self.requests.append(body)
        self.query = request.url.query
        if self.reject and (rejection := self.reject(body)):
            return self.error(*rejection)
        while self.stall:
            if await request.is_disconnected():
                self.abandoned += 1
                return Response()
            await asyncio.sleep(0.01)
        reply = self._reply(body)
        if not isinstance(reply, Raw):
            return self.error(reply) if isinstance(reply, int) else reply
        most, effort = self.limits(body)
        read, written = len(json.dumps(body)) // 4, len(reply.text) // 4
        if (written := written + self.thinking.get(effort, 0)) > most:
            reply, written = Raw("", "max_tokens"), most
        self.tokens += read + written
        completion = self.completion(body, reply, read, written)
        return Response(json.dumps(completion), media_type="application/json")

    def _fields(self, body):
        return list(self.schema(body)["properties"])

    def _reply(self, body):
        name, *others = fields = self._fields(body)
        if self.script.get(name):
            return self.script[name].pop(0)
        if name not in self.replies:
            return Raw(json.dumps({each: [] for each in fields}))
        given = self.replies[name](_data(body))
        return Raw(json.dumps(given if others else {name: given}))

    def schema(self, body):
        return body["output_config"]["format"]["schema"]

    def is_valid(self, body):
        bounded = any(word in str(self.schema(body)) for word in ("maxItems", "maxLength"))
        return not _REFUSED_FIELDS & body.keys() and is_closed(self.schema(body)) and not bounded

    def limits(self, body):
        return body["max_tokens"], body["output_config"].get("effort")

    def completion(self, body, reply, read, written):
        return {
            **{"id": "msg_fake", "type": "message", "role": "assistant", "model": body["model"]},
            "content": [
                {"type": "thinking", "thinking": "{}", "signature": ""},
                {"type": "text", "text": reply.text},
            ],
            "stop_reason": reply.stop_reason,
            "usage": {"input_tokens": read, "output_tokens": written},
        }

    def error(self, status, message=f"key {KEY} failed"):
        body = {"type": "error", "error": {"type": "api_error", "message": message}}
        return Response(json.dumps(body), status, {"retry-after-ms": "1"}, "application/json")


def _data(body):
    return json.loads(body["messages"][-1]["content"])


def is_closed(schema):
    """Structured output refuses an object that allows more fields."""
    objects = [schema, *schema.get("$defs", {}).values()]
    return all(each.get("additionalProperties") is False for each in objects)


@contextmanager
def served(fake):
    app = Starlette(routes=[Route(fake.path, fake.respond, methods=["POST"])])
    with serving(app) as fake.url:
        try:
            yield fake
        finally:
            fake.stall = False


@contextmanager
def fake_messages():
    with served(FakeMessages()) as fake:
        yield fake
