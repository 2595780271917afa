"""Asking Claude for JSON of a given shape. Nothing on the write or read path waits for it."""

import asyncio
import importlib
import json
import re
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ConfigDict

from app.settings import Settings
from app.text.clean import clean_all

if TYPE_CHECKING:
    from anthropic import AsyncAnthropic
    from anthropic.types import Message

DEFAULT_URL = "https://api.anthropic.com"
_BRACES_TRIED = 50
_STOPPED = {"refusal": "The model refused.", "max_tokens": "The model's reply was cut off."}


class Reply(BaseModel):
    """The base of what a model is asked for. Structured output takes closed objects only."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})


Shape = TypeVar("Shape", bound=Reply)


class LlmError(Exception):
    """No usable reply. The message holds no memory text and no key."""

    def __init__(self, message: str, tokens: int = 0) -> None:
        super().__init__(message)
        self.tokens = tokens


class LlmOutage(LlmError):
    """The provider would fail any other request too."""


class Llm:
    def __init__(self, settings: Settings, key: str) -> None:
        self._settings, self._key = settings, key
        self._client: AsyncAnthropic | None = None

    async def ask(
        self, instructions: str, data: str, shape: type[Shape], max_tokens: int
    ) -> tuple[Shape, int]:
        """The reply, and the tokens that it cost."""
        message = await self._send(instructions, data, shape, max_tokens)
        tokens = message.usage.input_tokens + message.usage.output_tokens
        if message.stop_reason != "end_turn":
            reason = _STOPPED.get(message.stop_reason or "", "The model did not finish its reply.")
            raise LlmError(reason, tokens)
        text = "".join(block.text for block in message.content if block.type == "text")
        if (reply := _find_json(text, shape)) is None:
            raise LlmError("The model's reply held no JSON of the shape asked for.", tokens)
        return reply, tokens

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    async def _send(
        self, instructions: str, data: str, shape: type[Reply], max_tokens: int
    ) -> "Message":
        # The import takes seconds, which neither start-up nor the event loop can spare.
        await asyncio.to_thread(importlib.import_module, "anthropic")
        import anthropic

        self._client = self._client or anthropic.AsyncAnthropic(
            api_key=self._key,
            base_url=self._settings.anthropic_base_url or DEFAULT_URL,
            timeout=self._settings.llm_timeout,
        )
        schema = shape.model_json_schema()
        try:
            message = await self._client.messages.create(
                model=self._settings.llm_model,
                max_tokens=max_tokens,
                system=instructions,
                messages=[{"role": "user", "content": data}],
                output_config={"format": {"type": "json_schema", "schema": schema}},
            )
        except anthropic.APIStatusError as error:
            kind = LlmError if error.status_code in (400, 413) else LlmOutage
            raise kind(f"The model's provider answered {error.status_code}.") from None
        except (anthropic.APIError, ValueError):
            raise LlmOutage("The model's provider gave no answer.") from None
        if not getattr(message, "usage", None):
            raise LlmOutage("ANTHROPIC_BASE_URL does not answer as the Messages API does.")
        return message


def load_llm(settings: Settings) -> Llm | None:
    key = settings.anthropic_api_key
    return Llm(settings, key.get_secret_value()) if key else None


def _find_json(text: str, shape: type[Shape]) -> Shape | None:
    """Gateways that ignore the schema let a model wrap its JSON in prose."""
    decoder = json.JSONDecoder()
    for brace in islice(re.finditer(r"\{", text), _BRACES_TRIED):
        with suppress(ValueError, RecursionError):
            return shape.model_validate(clean_all(decoder.raw_decode(text, brace.start())[0]))
    return None
