"""Reads server-sent events, and remembers where to resume."""

import json
from collections.abc import Iterator
from typing import NotRequired

from .types import Event


class StreamedEvent(Event):
    content: NotRequired[str]
    """The text of a `dream.thought`."""


class EventReader:
    def __init__(self, after: int | None) -> None:
        self.after = after
        self.unfinished = b""

    def feed(self, chunk: bytes) -> Iterator[StreamedEvent]:
        # As bytes, because text also splits at U+2028, which a thought may hold.
        *frames, self.unfinished = (self.unfinished + chunk).replace(b"\r\n", b"\n").split(b"\n\n")
        for frame in frames:
            fields = dict(line.partition(b":")[::2] for line in frame.split(b"\n"))
            if b"id" in fields:
                self.after = int(fields[b"id"])
            if b"data" in fields:
                yield json.loads(fields[b"data"])
