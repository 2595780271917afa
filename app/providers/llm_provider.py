"""What `Llm` needs from a provider: one request, with no retry and no deadline."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, Protocol

REFUSED = "The model refused."
CUT_OFF = "The model's reply was cut off."
UNFINISHED = "The model did not finish its reply."


class Prompt(NamedTuple):
    instructions: str
    data: str
    schema: dict[str, Any]
    max_tokens: int  # of the reply, thinking included


def unbounded(schema: Any) -> Any:
    """Without its limits on length, for the servers that refuse them."""
    if not isinstance(schema, dict):
        return schema
    return {k: unbounded(v) for k, v in schema.items() if k not in ("maxItems", "maxLength")}


class Tokens(NamedTuple):
    input: int = 0
    output: int = 0


class Completion(NamedTuple):
    text: str
    tokens: Tokens
    stopped: str | None  # why the text is of no use, if the model stopped early


class Rejected(Exception):
    """No completion. The status is None if nothing answered, and 200 if something else than this
    API did. The provider's words may quote the request, so they are never shown."""

    def __init__(
        self, status: int | None, words: str = "", headers: Mapping[str, str] | None = None
    ) -> None:
        self.status, self.words = status, words
        self.retry_after: float | None = None
        for name, seconds in (("retry-after", 1), ("retry-after-ms", 0.001)):
            if (value := (headers or {}).get(name, "")).isdecimal():
                self.retry_after = int(value) * seconds


class Provider(Protocol):
    # The options that some models refuse, each with a pattern for the words of that refusal.
    optional: dict[str, str]

    async def complete(self, prompt: Prompt, without: Collection[str]) -> Completion:
        """Leaves out these options. Raises `Rejected`."""

    async def close(self) -> None: ...
