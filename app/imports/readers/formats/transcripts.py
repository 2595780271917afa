"""The transcripts that Claude Code and Codex keep of their sessions: one JSON record a line."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from app.core.text.secrets import mask_secrets
from app.core.text.transcript import parts, turn_of
from app.imports.readers.coerce import as_dict, as_name
from app.imports.readers.files import MAX_VALUE, TOO_LARGE, InputFile
from app.imports.readers.models import RawEntries, RawMemory, Skipped

_CLAUDE_CODE = re.compile(r'"(?:sessionId|leafUuid)"\s*:|"type"\s*:\s*"file-history-snapshot"')
_CLAUDE_CODE_KEYS = re.compile(r'"(?:uuid|parentUuid|leafUuid|messageId|operation)"\s*:')
_CODEX = re.compile(r'"type"\s*:\s*"(?:session_meta|response_item)"')
# A shorter id may start again in each session. One with a space is only a time and a speaker.
_UNIQUE = re.compile(r"\S{16,}")
_NOT_SPEECH = "is a tool's work, or something else that nobody said"


def detect(file: InputFile, head: str) -> str | None:
    if not re.match(r'\s*\{[ \t]*"', head) or '"type"' not in head:
        return None
    if _CODEX.search(head) and '"payload"' in head:
        return "codex"
    return "claude-code" if _CLAUDE_CODE.search(head) and _CLAUDE_CODE_KEYS.search(head) else None


def read(file: InputFile) -> RawEntries:
    """Each turn gets the id that the hooks give it, so that neither doubles the other's."""
    source, session = detect(file, file.head()), file.path.stem
    for position, line in _lines(file):
        record = None
        with suppress(ValueError, RecursionError):
            record = as_dict(json.loads(line))
        if record is None:
            yield Skipped("is not valid JSON" if line else TOO_LARGE, position)
            continue
        if record.get("type") == "session_meta":
            session = as_name(as_dict(record.get("payload")).get("id")) or session
        if not (turn := turn_of(line)):
            yield Skipped(_NOT_SPEECH, position)
            continue
        fields = {"source": source, "speaker": turn.speaker, "occurred_at": turn.time}
        fields["session"] = as_name(record.get("sessionId")) or session
        text, masked = mask_secrets(turn.text) if file.options.mask_secrets else (turn.text, 0)
        is_unique = bool(_UNIQUE.fullmatch(turn.id))
        for source_id, part in parts(turn.id, text):
            own = fields | {"source_id": source_id}
            yield RawMemory(part, position, own, known_by_id=is_unique, masked=masked)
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
