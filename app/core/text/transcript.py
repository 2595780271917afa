"""What the user and the assistant said, from a transcript of Claude Code's or of Codex's.
Each has one JSON record a line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

MEMORIES_TAG = "reverie-memories"
LONGEST_MEMORY_CHARS = 20_000
_NOT_SPOKEN = (
    "isMeta",
    "isSidechain",
    "isCompactSummary",
    "isVisibleInTranscriptOnly",
    "isApiErrorMessage",
    "toolUseResult",
)
# Claude Code and hooks put these into the user's messages.
_INSERTED = re.compile(
    rf"<({MEMORIES_TAG}|system-reminder|task-notification|teammate-message|ide_[a-z_]{{1,30}}"
    r"|(?:local-)?command-[a-z]{1,20}|bash-[a-z]{1,20}|[a-z-]{1,30}-hook)(?: [^<>]{0,300})?>"
)
_CLOSING = re.compile(r"</([a-z_-]{1,40})>")
_CODEX_SPEAKERS = {"UserMessage": "user", "AgentMessage": "assistant"}
_CODEX_SPEAKERS |= {"user_message": "user", "agent_message": "assistant"}
_INTERRUPTED = "[Request interrupted by user"


@dataclass(frozen=True)
class Turn:
    id: str
    speaker: str
    text: str
    time: datetime
    source: str = "claude-code"


def read_turns(path: Path, offset: int) -> Iterator[tuple[Turn | None, int]]:
    """For each whole line from `offset` on: its turn, if it is one, and where it ends."""
    with path.open("rb") as file:
        file.seek(offset)
        for line in file:
            if not line.endswith(b"\n"):  # It is still being written.
                return
            offset += len(line)
            yield turn_of(line), offset


def turn_of(line: str | bytes) -> Turn | None:
    try:
        record = json.loads(line)
        return _codex_turn(record) if record["type"] == "event_msg" else _turn(record)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def parts(turn_id: str, text: str) -> list[tuple[str, str]]:
    """The `source_id` and the content of each memory that a turn becomes."""
    return [
        (f"{turn_id}/{start}" if start else turn_id, part)
        for start in range(0, len(text), LONGEST_MEMORY_CHARS)
        if (part := text[start : start + LONGEST_MEMORY_CHARS]).replace("\0", "").strip()
    ]


def spoken(text: str) -> str:
    """`text` without what programs have put into it."""
    last_closed = {found[1]: found.start() for found in _CLOSING.finditer(text)}
    kept, position = [], 0
    for opening in _INSERTED.finditer(text):
        if opening.start() < position:
            continue
        if last_closed.get(opening[1], 0) >= opening.end():
            closing = f"</{opening[1]}>"
            kept.append(text[position : opening.start()])
            position = text.index(closing, opening.end()) + len(closing)
        elif opening.start() == 0:  # It was cut short. Elsewhere, this is only talk of a tag.
            return ""
    return "".join([*kept, text[position:]]).strip()


def _turn(record: dict[str, Any]) -> Turn | None:
    if any(record.get(flag) for flag in _NOT_SPOKEN) or record.get("promptSource") == "system":
        return None
    speaker, message = record["type"], record.get("message")
    if speaker == "attachment" and record["attachment"]["type"] == "queued_command":
        # Typed while the assistant was working.
        record = record | record["attachment"] | {"uuid": record["uuid"]}
        speaker, message = record.get("commandMode", "prompt"), {"content": record["prompt"]}
        speaker = "user" if speaker == "prompt" else None
    if speaker not in ("user", "assistant") or not message or message.get("model") == "<synthetic>":
        return None
    if (record.get("origin") or {}).get("kind", "human") != "human":
        return None
    text = "\n\n".join(filter(None, map(spoken, _texts(message["content"]))))
    if not text.replace("\0", "").strip() or text.startswith(_INTERRUPTED):
        return None
    time = datetime.fromisoformat(record["timestamp"]).astimezone()
    return Turn(str(record["uuid"]), speaker, text, time)


def _codex_turn(record: dict[str, Any]) -> Turn | None:
    """From the events that it shows. What it sends to the model also holds its own insertions."""
    event = record["payload"]
    item = event["item"] if event["type"] == "item_completed" else event
    if not (speaker := _CODEX_SPEAKERS.get(item["type"])):
        return None
    if "message" in item:  # A conversation that an older Codex began keeps its form, with no ids.
        name, parts = f"{record['timestamp']} {speaker}", [item["message"]]
    else:
        name = str(item["id"])
        parts = [part["text"] for part in item["content"] if part["type"].lower() == "text"]
    if not (text := "\n\n".join(filter(None, map(spoken, parts)))).replace("\0", "").strip():
        return None
    time = datetime.fromisoformat(record["timestamp"]).astimezone()
    return Turn(name, speaker, text, time, "codex")


def _texts(content: Any) -> list[str]:
    if isinstance(content, str):
        return [content]
    if any(block["type"] == "tool_result" for block in content):
        return []
    return [block["text"] for block in content if block["type"] == "text"]
