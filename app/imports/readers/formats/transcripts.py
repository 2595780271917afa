"""The transcripts that Claude Code and Codex keep of their sessions: one JSON record a line."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from app.core.text.secrets import mask_secrets
from app.core.text.transcript import Turn, parts, turn_of
from app.imports.readers.coerce import as_dict, as_name, as_text
from app.imports.readers.dates import parse_timestamp
from app.imports.readers.files import MAX_VALUE, TOO_LARGE, InputFile
from app.imports.readers.models import RawEntries, RawMemory, Skipped
from app.imports.readers.normalize import digest

_CLAUDE_CODE = re.compile(r'"(?:sessionId|leafUuid)"\s*:|"type"\s*:\s*"file-history-snapshot"')
_CLAUDE_CODE_KEYS = re.compile(r'"(?:uuid|parentUuid|leafUuid|messageId|operation)"\s*:')
_CODEX = re.compile(r'"type"\s*:\s*"(?:session_meta|response_item)"\s*,\s*"payload"')
_UNIQUE = 16  # a shorter id may be a number that each session starts again
_NOT_SPEECH = "is a tool's work, or something else that nobody said"
_CODEX_SPEAKERS = {"user_message": "user", "agent_message": "assistant"}


def detect(file: InputFile, head: str) -> str | None:
    if not re.match(r'\s*\{[ \t]*"', head) or '"type"' not in head:
        return None
    if _CODEX.search(head):
        return "codex"
    return "claude-code" if _CLAUDE_CODE.search(head) and _CLAUDE_CODE_KEYS.search(head) else None


def read(file: InputFile) -> RawEntries:
    """Each turn gets the id that the hooks give it, so that neither doubles the other's."""
    source, session = detect(file, file.head()), file.path.stem
    last = None
    for position, line in _lines(file):
        record = None
        with suppress(ValueError, RecursionError):
            record = as_dict(json.loads(line))
        if record is None:
            yield Skipped("is not valid JSON" if line else TOO_LARGE, position)
            continue
        if record.get("type") == "session_meta":
            session = as_name(as_dict(record.get("payload")).get("id")) or session
        if not (turn := turn_of(line) or _older_codex_turn(record)):
            yield Skipped(_NOT_SPEECH, position)
            continue
        is_older = turn.id == digest(turn.speaker, turn.time, turn.text)
        if last == (not is_older, turn.speaker, turn.text):
            continue  # Some versions of Codex write each message in both ways.
        last = is_older, turn.speaker, turn.text
        fields = {"source": source, "speaker": turn.speaker, "occurred_at": turn.time}
        fields["session"] = as_name(record.get("sessionId")) or session
        text, masked = mask_secrets(turn.text) if file.options.mask_secrets else (turn.text, 0)
        for source_id, part in parts(turn.id, text):
            own = fields | {"source_id": source_id}
            yield RawMemory(part, position, own, known_by_id=len(turn.id) >= _UNIQUE, masked=masked)
            masked = 0


def _lines(file: InputFile) -> Iterator[tuple[str, str]]:
    """Empty for one that is too long."""
    lines = file.lines()
    for number, line in enumerate(lines, 1):
        if is_too_long := len(line) >= MAX_VALUE:
            while line and not line.endswith("\n"):
                line = next(lines, "")
        if is_too_long or line.strip():
            yield f"{file.name}, line {number}", "" if is_too_long else line


def _older_codex_turn(record: dict[str, Any]) -> Turn | None:
    """From before Codex gave its messages ids."""
    event, time = as_dict(record.get("payload")), parse_timestamp(record.get("timestamp"))
    speaker, text = _CODEX_SPEAKERS.get(as_text(event.get("type"))), as_text(event.get("message"))
    if record.get("type") != "event_msg" or not (speaker and time and text.strip()):
        return None
    return Turn(digest(speaker, time, text), speaker, text, time)
