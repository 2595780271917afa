"""A conversation of a ChatGPT data export."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from app.imports.readers.coerce import as_dict, as_items, as_name, as_text, join_texts
from app.imports.readers.dates import parse_timestamp
from app.imports.readers.disk_dict import DiskDict
from app.imports.readers.files import TOO_LARGE
from app.imports.readers.json_repair import OVERSIZED
from app.imports.readers.models import RawEntries, RawMemory, Skipped
from app.imports.readers.normalize import conversation_fields
from app.imports.readers.turns import ATTACHMENT, OTHER_BRANCH

_TEXT_CONTENT_TYPES = (None, "text", "multimodal_text", "code")
# What ChatGPT draws as a citation or a card: private-use marks around a kind and its data.
_WIDGET = re.compile(" ?\ue200([^\ue200-\ue202]*)\ue202?([^\ue200\ue201]*)\ue201")
_OLD_CITATION = re.compile(r" ?【\d[^【】†]{0,30}†[^【】]{0,200}】|[\ue203-\ue206]")
# The type of memory, its key in the message's metadata, and its key in the content.
_INSTRUCTIONS = (
    ("semantic", "about_user_message", "user_profile"),
    ("procedural", "about_model_message", "user_instructions"),
)


def conversation(chat: dict[str, Any], position: str) -> RawEntries:
    if chat.get("is_do_not_remember"):
        yield Skipped("is marked as not to be remembered", position)
        return
    nodes = chat.get("mapping")
    if not isinstance(nodes, DiskDict) or not (last := _last_node(nodes, chat.get("current_node"))):
        yield Skipped("has no messages", position)
        return
    time = parse_timestamp(chat.get("create_time"))
    session = chat.get("conversation_id") or chat.get("id")
    shared = conversation_fields("chatgpt", session, chat.get("title"), time)
    number = 0
    for number, (key, message) in enumerate(_branch(nodes, last), 1):
        place = f"{position}, message {number}"
        if message == OVERSIZED:
            yield Skipped(TOO_LARGE, place)
            continue
        time = _time(message) or time
        yield from _message(message, place, shared | {"source_id": key, "occurred_at": time})
    in_all = sum(bool(as_dict(as_dict(node).get("message"))) for _, node in nodes.items())
    yield from (Skipped(OTHER_BRANCH, position) for _ in range(in_all - number))


def _last_node(nodes: DiskDict, current: Any) -> str | None:
    """The end of the branch that the user last saw; failing that, the newest leaf."""
    if nodes.get(as_name(current)) is not None:
        return as_name(current)
    parents = DiskDict()
    for _, node in nodes.items():
        parents.add(as_name(as_dict(node).get("parent")), True)

    def rank(key: str, node: Any) -> tuple[bool, float, str]:
        time = _time(as_dict(as_dict(node).get("message")))
        return not parents.get(key), time.timestamp() if time else 0, key

    ranks = (rank(key, node) for key, node in nodes.items() if key)
    return max(ranks, default=(False, 0, None))[2]


def _branch(nodes: DiskDict, last: str) -> Iterator[tuple[str, Any]]:
    """Edits and regenerated answers are on other branches."""
    path = DiskDict()
    key: str | None = last
    while (node := nodes.get(key)) is not None:
        message = OVERSIZED if node == OVERSIZED else as_dict(as_dict(node).get("message"))
        if not path.add(key, message):
            break  # a cycle
        key = as_name(as_dict(node).get("parent"))
    return ((key, message) for key, message in path.items("rowid DESC") if message)


def _time(message: dict[str, Any]) -> datetime | None:
    return parse_timestamp(message.get("create_time") or None)


def _message(message: dict[str, Any], position: str, fields: dict[str, Any]) -> RawEntries:
    content, metadata = as_dict(message.get("content")), as_dict(message.get("metadata"))
    role = as_text(as_dict(message.get("author")).get("role")).strip().lower()
    stated = as_dict(metadata.get("user_context_message_data"))
    if stated or content.get("content_type") == "user_editable_context":
        yield from _instructions(stated, content, position)
        return
    given = content.get("parts") or content.get("text") or as_text(message.get("content"))
    parts = list(as_items(given))
    text = join_texts(part.get("text") if isinstance(part, dict) else part for part in parts)
    if role == "assistant" and message.get("recipient") == "bio":
        saved = {"type": "semantic", "tags": ["saved-memory"], "session": None}
        yield RawMemory(text, position, fields | saved)
    elif role == "system" and not text:
        return  # every conversation opens with one
    elif role not in ("user", "assistant"):
        yield Skipped("is not from the user or the assistant", position)
    elif as_text(message.get("recipient")).startswith("canmore.") and (drafted := _canvas(text)):
        yield RawMemory(drafted, position, fields | {"speaker": role})
    elif message.get("recipient") not in (None, "", "all"):
        yield Skipped("is a call to a tool", position)
    elif metadata.get("is_visually_hidden_from_conversation"):
        yield Skipped("is hidden from the conversation", position)
    elif content.get("content_type") not in _TEXT_CONTENT_TYPES:
        yield Skipped("is reasoning, browsing or other content that is not speech", position)
    else:
        media = sum("asset_pointer" in as_text(as_dict(part).get("content_type")) for part in parts)
        attached = max(media, len(list(as_items(metadata.get("attachments")))))
        yield from [Skipped(ATTACHMENT, position)] * attached
        if role == "assistant":
            text = _OLD_CITATION.sub("", _WIDGET.sub(_as_seen, text))
        if text or not attached:
            yield RawMemory(text, position, fields | {"speaker": role})


def _canvas(call: str) -> str:
    """The text that a call writes into a canvas: a new document, or the parts that it replaces."""
    with suppress(ValueError, RecursionError):
        written = as_dict(json.loads(call))
        changed = (as_dict(one).get("replacement") for one in as_items(written.get("updates")))
        if text := join_texts([written.get("content"), *changed]):
            return join_texts([written.get("name"), text])
    return ""


def _as_seen(widget: re.Match[str]) -> str:
    """A name or a link's title is part of the sentence. A citation is not."""
    kind, data, name = widget[1], widget[2], ""
    if kind in ("url", "video"):
        name = data.partition("\ue202")[0]
    elif kind.endswith("entity"):
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            name = as_text(json.loads(data)[1])
    return name and " " * widget[0].startswith(" ") + name


def _instructions(stated: dict[str, Any], content: dict[str, Any], position: str) -> RawEntries:
    """Every conversation repeats them. With no time or session they are stored once."""
    for kind, plain, wrapped in _INSTRUCTIONS:
        if text := as_text(stated.get(plain)) or _unwrapped(as_text(content.get(wrapped))):
            fields = {"type": kind, "tags": ["custom-instructions"], "speaker": "user"}
            yield RawMemory(text.strip(), position, fields | {"source": "chatgpt"})


def _unwrapped(text: str) -> str:
    """ChatGPT puts the user's words in a code fence, after a preamble of its own."""
    if text.startswith("The user provided") and text.count("```") > 1:
        return text.partition("```")[2].rpartition("```")[0]
    return text
