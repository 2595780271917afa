"""Saves each turn once. A bookmark says how far, so that an erased turn is not saved again."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic, sleep, time
from typing import Any

from app.cli import config
from app.cli.hooks.server import Server
from app.core.text.secrets import mask_secrets
from app.core.text.transcript import Turn, parts, read_turns, spoken

BATCH = 20
BATCH_SECONDS = 30
FLUSH_WITHIN_SECONDS = 2


@dataclass
class Bookmark:
    transcript: Path
    offset: int = 0
    # A resumed or forked conversation starts with a copy of turns that are not new.
    not_before: float = 0
    # Each time that the project had opted out: from which offset, and until when.
    opted_out: list[tuple[int, float]] = field(default_factory=list)

    def __post_init__(self) -> None:
        name = hashlib.sha256(os.fsencode(self.transcript)).hexdigest()[:32]
        self._file = config.state_folder() / f"conversation-{name}.json"
        try:
            self.offset, self.not_before, *rest = json.loads(self._file.read_bytes())
            # Reverie 0.1.0 did not note why it passed over the past.
            self.opted_out = rest[0] if rest else [(0, self.not_before)]
            self.is_new = False
        except (FileNotFoundError, ValueError):
            self.is_new = True

    def skip_the_past(self) -> None:
        self.not_before = time()
        self.move_to(self.offset)

    def opt_out(self) -> None:
        self.opted_out = list((dict(self.opted_out) | {self.offset: time()}).items())
        self.skip_the_past()

    def private_turns(self) -> set[str]:
        """The ids of those that were said while the project had opted out."""
        return {
            turn.id
            for offset, until in self.opted_out
            for turn, _ in read_turns(self.transcript, offset)
            if turn and turn.time.timestamp() < until
        }

    def move_to(self, offset: int) -> None:
        self.offset = offset
        draft = self._file.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps([self.offset, self.not_before, self.opted_out]))
        draft.replace(self._file)


def save_turns(server: Server, bookmark: Bookmark, place: dict[str, str], last_words: str) -> None:
    """The agent may call before it has written its reply, whose `last_words` it passes."""
    ending = spoken(last_words)[-40:]
    deadline = monotonic() + FLUSH_WITHIN_SECONDS
    while True:
        last = _save_new(server, bookmark, place)
        arrived = last and last.speaker == "assistant" and ending.endswith(last.text[-40:])
        if arrived or not ending or monotonic() > deadline:
            return
        sleep(0.1)


def _save_new(server: Server, bookmark: Bookmark, place: dict[str, str]) -> Turn | None:
    """Returns the last turn that it saved."""
    if not bookmark.transcript.exists():
        return None
    rewritten = bookmark.transcript.stat().st_size < bookmark.offset
    end, last = 0 if rewritten else bookmark.offset, None
    waiting: list[dict[str, Any]] = []

    def send() -> None:
        while waiting:
            server.post("/memories/batch", {"memories": waiting[:BATCH]}, BATCH_SECONDS)
            del waiting[:BATCH]
        bookmark.move_to(end)

    for turn, end in read_turns(bookmark.transcript, end):  # noqa: B007, B020
        if turn and turn.time.timestamp() >= bookmark.not_before:
            waiting += [memory | place for memory in _memories(turn)]
            last = turn
        if len(waiting) >= BATCH:
            send()
    send()
    return last


def _memories(turn: Turn) -> list[dict[str, Any]]:
    text, _ = mask_secrets(turn.text)
    return [
        {
            "content": part,
            "speaker": turn.speaker,
            "source": turn.source,
            "source_id": source_id,
            "occurred_at": turn.time.isoformat(),
        }
        for source_id, part in parts(turn.id, text)
    ]
