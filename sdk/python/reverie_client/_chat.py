"""A chat's messages as memories that come out the same however often they are sent."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .errors import Invalid

_NOT_SAID = ("system", "developer", "tool", "function")
# Within the server's default limits, even if every character needs 12 bytes of JSON.
_CONTENT_CHARS, _BATCH_CHARS, _BATCH_MEMORIES = 100_000, 500_000, 100


def turns(messages: Iterable[Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
    seen: Counter[tuple[str, str]] = Counter()
    for position, message in enumerate(messages):
        if not isinstance(message, Mapping) or not isinstance(message.get("role"), str):
            raise Invalid(f"messages[{position}] must be a dict with a role and content.")
        if message["role"] in _NOT_SAID:
            continue
        speaker, text = message["role"], _text(message.get("content"))
        for start in range(0, len(text), _CONTENT_CHARS):
            content = text[start : start + _CONTENT_CHARS]
            if content.strip():
                # Counting repeats, not positions, lets a caller drop or insert other messages.
                seen[speaker, content] += 1
                given = message.get("id")
                mark = f"said:{seen[speaker, content]}" if given is None else f"{given}:{start}"
                when = {"occurred_at": message["occurred_at"]} if "occurred_at" in message else {}
                yield {"content": content, "speaker": speaker, "source_id": mark, **when}


def _text(content: Any) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list | tuple):
        return "\n".join(filter(None, map(_text, content)))
    # A block is a dict, or an object of a provider's SDK.
    text = content.get("text") if isinstance(content, Mapping) else getattr(content, "text", None)
    return text if isinstance(text, str) else ""


def batches(memories: list[Any]) -> Iterator[list[Any]]:
    batch: list[Any] = []
    size = 0
    for memory in memories:
        if len(batch) == _BATCH_MEMORIES or size + len(memory["content"]) > _BATCH_CHARS:
            yield batch
            batch, size = [], 0
        batch.append(memory)
        size += len(memory["content"])
    if batch:
        yield batch
