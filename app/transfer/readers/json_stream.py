"""The records of a JSON or JSON Lines file, one at a time and each of bounded size."""

import math
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import ijson

from app.errors import Invalid
from app.transfer.readers.items import Skipped
from app.transfer.readers.json_text import OVERSIZED, safe_json
from app.transfer.readers.shelf import Shelf
from app.transfer.readers.sources import CHUNK, MAX_VALUE, TOO_LARGE, Source

Events = Iterator[tuple[str, Any]]

# In a file that is one object, the lists that hold its records.
_LISTS = {"memories", "connections", "results", "conversations", "entities", "relations"}
_LISTS |= {"records", "items", "notes", "messages", "data"}
_TEXTS = {"content", "text", "memory"}
# In a record, the parts that grow without bound. They go on a shelf.
_LONG_PARTS = {"mapping", "chat_messages", "conversation_turns", "docs"}
_MAX_RECORD_MEMORY = 48 * 1024**2
_MAX_DEPTH = 50


@dataclass(frozen=True, slots=True)
class Record:
    value: Any
    number: int
    within: str = ""  # the key of the list that held it
    is_line: bool = False

    def position(self, source: Source, noun: str = "record") -> str:
        return f"{source.name}, {'line' if self.is_line else noun} {self.number}"


def records(source: Source) -> Iterator[Record | Skipped]:
    if _is_lines(source):
        yield from _lines(source)
        return
    number = 0
    try:
        events = _events(source.chunks())
        for number, (within, value) in enumerate(_documents(events), 1):
            yield Record(value, number, within)
    except (ijson.JSONError, ArithmeticError) as error:
        place = f" after record {number}" if number else ""
        if "EOF" in str(error).partition("\n")[0]:
            raise source.refuse(f"was cut off{place}: its JSON does not end") from None
        raise source.refuse(
            f"is not valid JSON{place}; look for a stray comma, quote, comment or code fence"
        ) from None


def _is_lines(source: Source) -> bool:
    """As opposed to one document, whose first line leaves something open."""
    starts = re.finditer(r"^[ \t]*([\[{].*)", source.head(), re.MULTILINE)
    first = next((line[1].rstrip() for line in starts), "[")
    if first == "{" or first.startswith("["):
        return False
    if source.suffix in (".jsonl", ".ndjson"):
        return True
    return not first.endswith(("[", "{", ",", ":")) and any(line[1][0] == "{" for line in starts)


def _lines(source: Source) -> Iterator[Record | Skipped]:
    lines = source.lines()
    for number, line in enumerate(lines, 1):
        position = f"{source.name}, line {number}"
        if len(line) >= MAX_VALUE:
            while line and not line.endswith("\n"):
                line = next(lines, "")
            yield Skipped(TOO_LARGE, position)
        elif line.strip():
            pieces = (line[start : start + CHUNK] for start in range(0, len(line), CHUNK))
            try:
                events = _events(pieces)
                value = _record(events, *next(events, ("null", None)))
                if next(events, None):
                    raise ijson.JSONError
            except (ijson.JSONError, ArithmeticError, Invalid):
                yield Skipped("is not valid JSON", position)
            else:
                yield Record(value, number, is_line=True)


def _events(chunks: Iterable[str]) -> Events:
    found = ijson.sendable_list()
    parser = ijson.basic_parse_coro(found, multiple_values=True)
    try:
        for piece in filter(None, safe_json(chunks)):
            parser.send(piece)
            yield from found
            found.clear()
        parser.close()
    except ijson.JSONError:
        yield from found  # so that the message can say how far the file was good
        raise
    yield from found


def _documents(events: Events) -> Iterator[tuple[str, Any]]:
    for kind, value in events:
        if kind == "start_array":
            yield from (("", record) for record in _elements(events))
        elif kind == "start_map":
            yield from _object(events)
        else:
            yield "", value


def _elements(events: Events) -> Iterator[Any]:
    for kind, value in events:
        if kind == "end_array":
            return
        yield _record(events, kind, value)


def _object(events: Events) -> Iterator[tuple[str, Any]]:
    """Either wraps lists of records, or is itself the only record."""
    builder = _Builder(events)
    fields: dict[str, Any] = {}
    wraps = False
    for key, kind, value in builder.members():
        if (key, value) == ("format", "reverie"):
            raise Invalid('this Reverie export was rearranged; "format" must be its first key')
        if kind == "start_array" and key.lower() in _LISTS and _TEXTS.isdisjoint(fields):
            wraps = True
            yield from ((key.lower(), record) for record in _elements(events))
        else:
            builder.add_field(fields, key, kind, value)
    if not wraps or not _LONG_PARTS.isdisjoint(fields):
        yield "", fields if builder.room > 0 else OVERSIZED


def _record(events: Events, kind: str, value: Any) -> Any:
    builder = _Builder(events)
    if kind != "start_map":
        return builder.whole(kind, value)
    fields: dict[str, Any] = {}
    for member in builder.members():
        builder.add_field(fields, *member)
    return fields if builder.room > 0 else OVERSIZED


class _Builder:
    """Turns events into a value. Once out of room it reads on, but keeps nothing."""

    def __init__(self, events: Events) -> None:
        self.events = events
        self.room = _MAX_RECORD_MEMORY

    def members(self) -> Iterator[tuple[str, str, Any]]:
        for kind, key in self.events:
            if kind == "end_map":
                return
            self.room -= sys.getsizeof(key)
            yield key, *next(self.events)

    def add_field(self, fields: dict[str, Any], key: str, kind: str, value: Any) -> None:
        if key in _LONG_PARTS and key not in fields and kind in ("start_map", "start_array"):
            value = self._shelve(kind)
        else:
            value = self._value(kind, value, 0)
        if self.room > 0:
            fields[key] = value

    def whole(self, kind: str, value: Any) -> Any:
        value = self._value(kind, value, 0)
        return value if self.room > 0 else OVERSIZED

    def _shelve(self, kind: str) -> Shelf:
        shelf = Shelf()
        if kind == "start_map":
            for key, *first in _Builder(self.events).members():
                shelf.add(key, _Builder(self.events).whole(*first))
        else:
            while (event := next(self.events))[0] != "end_array":
                shelf.add(None, _Builder(self.events).whole(*event))
        return shelf

    def _value(self, kind: str, value: Any, depth: int) -> Any:
        self.room -= 80
        if kind == "string":
            self.room -= sys.getsizeof(value)
        elif kind == "number" and not isinstance(value, int):
            return number if math.isfinite(number := float(value)) else None
        elif kind in ("start_map", "start_array"):
            if depth < _MAX_DEPTH and self.room > 0:
                return self._map(depth + 1) if kind == "start_map" else self._list(depth + 1)
            return self._pass_over()
        return value

    def _map(self, depth: int) -> dict[str, Any]:
        result = {}
        for key, kind, value in self.members():
            value = self._value(kind, value, depth)
            if self.room > 0:
                result[key] = value
        return result

    def _list(self, depth: int) -> list[Any]:
        result = []
        while (event := next(self.events))[0] != "end_array":
            value = self._value(*event, depth)
            if self.room > 0:
                result.append(value)
        return result

    def _pass_over(self) -> str:
        depth = 1
        while depth:
            kind, _ = next(self.events)
            depth += kind.startswith("start_") - kind.startswith("end_")
        return OVERSIZED
