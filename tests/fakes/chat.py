"""A loopback stand-in for OpenAI's chat completions. It is used as `fake_messages` is."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

from starlette.responses import JSONResponse

from tests.fakes.messages import KEY, FakeMessages, is_closed, served

_FINISH_REASONS = {"end_turn": "stop", "max_tokens": "length", "refusal": "content_filter"}


@dataclass
class FakeChat(FakeMessages):
    path = "/v1/chat/completions"

    def settings(self):
        return {"llm": "openai", "llm_url": f"{self.url}/v1", "llm_api_key": KEY, "llm_model": "m"}

    def schema(self, body):
        """A server with no structured output has only the prompt to go by."""
        if named := body.get("response_format", {}).get("json_schema"):
            return named["schema"]
        return json.loads(body["messages"][0]["content"].partition("this schema: ")[2])

    def is_valid(self, body):
        """Strict mode also wants every field required, and nothing beside a reference."""
        schema = self.schema(body)
        objects = [schema, *schema.get("$defs", {}).values()]
        fields = [field for each in objects for field in each["properties"].values()]
        return (
            is_closed(schema)
            and all(each["required"] == list(each["properties"]) for each in objects)
            and all(len(field) == 1 for field in fields if "$ref" in field)
        )

    def limits(self, body):
        return body.get("max_tokens") or body["max_completion_tokens"], body.get("reasoning_effort")

    def completion(self, body, reply, read, written):
        message = {"role": "assistant", "content": reply.text, "refusal": None}
        finish = _FINISH_REASONS[reply.stop_reason]
        return {
            **{"id": "chatcmpl-fake", "object": "chat.completion", "model": body["model"]},
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {"prompt_tokens": read, "completion_tokens": written},
        }

    def error(self, status, message=f"Incorrect API key provided: {KEY}"):
        error = {"message": message, "type": "invalid_request_error", "param": None, "code": None}
        return JSONResponse({"error": error}, status, {"retry-after-ms": "1"})


@contextmanager
def fake_chat():
    with served(FakeChat()) as fake:
        yield fake
