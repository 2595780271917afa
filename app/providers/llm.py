"""Asking an LLM for JSON of a given shape. Retries, deadlines and errors are the same for every
provider. No store and no plain recall waits for it."""

import asyncio
import json
import logging
import re
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SecretStr

from app.core.errors import SetupError
from app.core.text.clean import clean_all
from app.providers.anthropic_messages import AnthropicMessages
from app.providers.llm_provider import Completion, Prompt, Provider, Rejected, Tokens
from app.providers.openai_chat import OpenAIChat
from app.providers.urls import OPENAI_URL, checked_url
from app.settings import Settings

log = logging.getLogger(__name__)

ANTHROPIC_URL = "https://api.anthropic.com"
RETRY_DELAYS, LONGEST_RETRY_WAIT = (0.5, 1.5), 20
_BRACES_TRIED = 50
# Faults of the account come as a 400 or a 429, and only their wording tells them apart.
_CAUSE_BY_WORDING = {
    "credit balance|insufficient.(quota|credits)": "The server's account there has no credit left.",
    "usage limit|spend.limit": "The server's account there has reached its spend limit.",
    "organization has been disabled": "The server's account there is disabled.",
    "context.(length|size|window)": "The model's context window is too small.",
}
_CAUSE_BY_STATUS = {
    200: "That was not a reply of its API. Check the server's REVERIE_LLM and REVERIE_LLM_URL.",
    400: "It refuses every request. The server's log has its reason.",
    401: "It does not accept the server's key (REVERIE_LLM_API_KEY, or the provider's variable).",
    402: "The server's account there has a billing problem.",
    403: "The server's key may not use this model.",
    404: "Check the server's REVERIE_LLM_MODEL and REVERIE_LLM_URL, which usually ends in /v1.",
    429: "Its rate limit is used up.",
}
_MAYBE_THE_DATA = (400, 403, 413, 422)  # OpenRouter's moderation answers 403
_NO_DATA = "[]"


class Reply(BaseModel):
    """The base of what a model is asked for. Structured output takes closed objects only, and
    OpenAI's takes no field with a default."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})


Shape = TypeVar("Shape", bound=Reply)


def at_most(items: int = 0, characters: int = 0, description: str | None = None) -> Any:
    """A field's bound, which stops a model that repeats itself. Not every server enforces it, so a
    longer reply is still valid. llama.cpp refuses a bound of 2,000."""
    bound: dict[str, Any] = {"maxItems": items} if items else {"maxLength": characters}
    return Field(description=description, json_schema_extra=bound)


class LlmError(Exception):
    """No usable reply. The message holds no memory text and no key."""

    def __init__(self, message: str, tokens: Tokens | None = None) -> None:
        super().__init__(message)
        self.tokens = tokens or Tokens()


class LlmOutage(LlmError):
    """The provider would fail any other request too."""


class LlmTimeout(LlmOutage):
    """A shorter request might have been answered in time."""


class Llm:
    def __init__(self, provider: Provider, model: str, key: str | None, timeout: float) -> None:
        self.model = model
        self._provider, self._key, self._timeout = provider, key, timeout
        self._refused: frozenset[str] = frozenset()  # the options that this model does not take

    async def ask(
        self, instructions: str, data: str, shape: type[Shape], max_tokens: int
    ) -> tuple[Shape, Tokens]:
        """The reply, and the tokens that it cost. Thinking counts toward `max_tokens`."""
        prompt = Prompt(instructions, data, shape.model_json_schema(), max_tokens)
        try:
            text, tokens, stopped = await self._complete(prompt)
        except LlmOutage as outage:
            log.warning("The LLM is unavailable: %s", outage)
            raise
        if stopped:
            raise LlmError(stopped, tokens)
        if (reply := _find_json(text, shape)) is None:
            raise LlmError("The model's reply held no JSON of the shape asked for.", tokens)
        return reply, tokens

    async def close(self) -> None:
        await self._provider.close()

    async def _complete(self, prompt: Prompt) -> Completion:
        try:
            return await self._adapting(prompt)
        except Rejected as rejected:
            if (status := rejected.status) not in _MAYBE_THE_DATA:
                raise _outage(rejected) from None
            cause = _named_cause(rejected) or ""
        # The data is to blame only if the same request is accepted without it.
        try:
            trial = await self._adapting(prompt._replace(data=_NO_DATA))
        except Rejected as rejected:
            reason = rejected.words.replace(self._key, "[key]") if self._key else rejected.words
            log.warning("The LLM's provider refused a request with no memories: %r", reason[:500])
            raise _outage(rejected) from None
        message = f"The model's provider answered {status} to this text. {cause}"
        raise LlmError(message.strip(), trial.tokens)

    async def _adapting(self, prompt: Prompt) -> Completion:
        """Asks again without an option that is refused. If that helps, it stays left out."""
        without = self._refused
        while True:
            try:
                completion = await self._retrying(prompt, without)
            except Rejected as rejected:
                options = self._provider.optional.items()
                named = [n for n, said in options if re.search(said, rejected.words, re.I)]
                named = [name for name in named if name not in without]
                if rejected.status not in (400, 422) or not named:
                    raise
                without |= {named[0]}
            else:
                self._refused |= without
                return completion

    async def _retrying(self, prompt: Prompt, without: frozenset[str]) -> Completion:
        for delay in RETRY_DELAYS:
            try:
                return await self._once(prompt, without)
            except Rejected as rejected:
                status, asked = rejected.status, rejected.retry_after
                passing = status is None or status in (408, 409, 429) or status >= 500
                if not passing or _named_cause(rejected) or (asked or 0) > LONGEST_RETRY_WAIT:
                    raise
            await asyncio.sleep(delay if asked is None else asked)
        return await self._once(prompt, without)

    async def _once(self, prompt: Prompt, without: frozenset[str]) -> Completion:
        try:
            async with asyncio.timeout(self._timeout):
                return await self._provider.complete(prompt, without)
        except TimeoutError:
            raise LlmTimeout(
                f"The model's provider gave no answer within {self._timeout:g} seconds. "
                "A slow model needs a longer REVERIE_LLM_TIMEOUT."
            ) from None


def load_llm(settings: Settings) -> Llm | None:
    url, model = checked_url("REVERIE_LLM_URL", settings.llm_url), settings.llm_model
    provider: Provider
    if settings.llm is None and (url or settings.llm_api_key):
        raise SetupError("Set REVERIE_LLM to anthropic or openai, to say which API the LLM has.")
    if settings.extract_facts and (settings.llm_provider == "none" or not settings.find_facts):
        raise SetupError("REVERIE_EXTRACT_FACTS needs REVERIE_LLM, and REVERIE_FIND_FACTS left on.")
    if settings.llm_provider == "none":
        return None
    if settings.llm_provider == "anthropic":
        if not (key := _key(settings.llm_api_key or settings.anthropic_api_key)):
            raise SetupError(
                "REVERIE_LLM=anthropic needs REVERIE_LLM_API_KEY or ANTHROPIC_API_KEY."
            )
        address = url or settings.anthropic_base_url or ANTHROPIC_URL
        provider = AnthropicMessages(address, key, model)
    else:
        if "llm_model" not in settings.model_fields_set:
            raise SetupError("REVERIE_LLM=openai needs the model's name in REVERIE_LLM_MODEL.")
        # OPENAI_API_KEY goes only to OpenAI. A server of one's own often needs no key.
        at_openai = (url or OPENAI_URL).rstrip("/") == OPENAI_URL
        key = _key(settings.llm_api_key or (settings.openai_api_key if at_openai else None))
        if at_openai and not key:
            raise SetupError("REVERIE_LLM=openai needs REVERIE_LLM_API_KEY or REVERIE_LLM_URL.")
        provider = OpenAIChat(url or OPENAI_URL, key, model)
    return Llm(provider, model, key, settings.llm_timeout)


def _key(secret: SecretStr | None) -> str | None:
    key = secret.get_secret_value().strip() if secret else ""
    if not re.fullmatch(r"[ -~]*", key):
        raise SetupError("The LLM's API key holds characters that no key has.")
    return key or None


def _named_cause(rejected: Rejected) -> str | None:
    causes = _CAUSE_BY_WORDING.items()
    return next((cause for said, cause in causes if re.search(said, rejected.words, re.I)), None)


def _outage(rejected: Rejected) -> LlmOutage:
    if rejected.status is None:
        return LlmOutage("The model's provider gave no answer. Check the server's REVERIE_LLM_URL.")
    cause = _named_cause(rejected) or _CAUSE_BY_STATUS.get(rejected.status, "")
    return LlmOutage(f"The model's provider answered {rejected.status}. {cause}".strip())


def _find_json(text: str, shape: type[Shape]) -> Shape | None:
    """Servers that ignore the schema let a model wrap its JSON in prose."""
    decoder = json.JSONDecoder()
    for brace in islice(re.finditer(r"\{", text), _BRACES_TRIED):
        with suppress(ValueError, RecursionError):
            return shape.model_validate(clean_all(decoder.raw_decode(text, brace.start())[0]))
    return None
