"""The records of a JSON or JSON Lines file, one at a time and each of bounded size."""

import math
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import ijson

from app.core.errors import Invalid
from app.imports.readers.disk_dict import DiskDict
from app.imports.readers.files import CHUNK, MAX_VALUE, TOO_LARGE, InputFile
from app.imports.readers.json_repair import OVERSIZED, repair_json
from app.imports.readers.models import Skipped

Events = Iterator[tuple[str, Any]]

# In a file that is one object, the lists that hold its records.
_RECORD_LISTS = {"memories", "connections", "results", "conversations", "entities", "relations"}
_RECORD_LISTS |= {"records", "items", "notes", "messages", "data"}
_TEXT_KEYS = {"content", "text", "memory"}
# In a record, the parts that grow without bound. They are kept on disk.
_UNBOUNDED_KEYS = {"mapping", "chat_messages", "conversation_turns", "docs"}
_MAX_RECORD_MEMORY = 48 * 1024**2
_MAX_DEPTH = 50


@dataclass(frozen=True, slots=True)
class Record:
    value: Any
    number: int
    within: str = ""  # the key of the list that held it
    is_line: bool = False

    def position(self, file: InputFile, noun: str = "record") -> str:
        return f"{file.name}, {'line' if self.is_line else noun} {self.number}"


def records(file: InputFile) -> Iterator[Record | Skipped]:
    if _is_lines(file):
        yield from _lines(file)
        return
    number = 0
    try:
        events = parse_events(file.chunks())
        for number, (within, value) in enumerate(_documents(events), 1):
            yield Record(value, number, within)
    except (ijson.JSONError, ArithmeticError) as error:
        place = f" after record {number}" if number else ""
        if "EOF" in str(error).partition("\n")[0]:
            raise file.error(f"was cut off{place}: its JSON does not end") from None
        raise file.error(
            f"is not valid JSON{place}; look for a stray comma, quote, comment or code fence"
        ) from None


def _is_lines(file: InputFile) -> bool:
    """As opposed to one document, whose first line leaves something open."""
    starts = re.finditer(r"^[ \t]*([\[{].*)", file.head(), re.MULTILINE)
    first = next((line[1].rstrip() for line in starts), "[")
    if first == "{" or first.startswith("["):
        return False
    if file.suffix in (".jsonl", ".ndjson"):
        return True
    return not first.endswith(("[", "{", ",", ":")) and any(line[1][0] == "{" for line in starts)


def _lines(file: InputFile) -> Iterator[Record | Skipped]:
    lines = file.lines()
    for number, line in enumerate(lines, 1):
        position = f"{file.name}, line {number}"
        if len(line) >= MAX_VALUE:
            while line and not line.endswith("\n"):
                line = next(lines, "")
            yield Skipped(TOO_LARGE, position)
        elif line.strip():
            pieces = (line[start : start + CHUNK] for start in range(0, len(line), CHUNK))
            try:
                events = parse_events(pieces)
                value = build_record(events, *next(events, ("null", None)))
                if next(events, None):
                    raise ijson.JSONError
            except (ijson.JSONError, ArithmeticError, Invalid):
                yield Skipped("is not valid JSON", position)
            else:
                yield Record(value, number, is_line=True)


def parse_events(chunks: Iterable[str]) -> Events:
    found = ijson.sendable_list()
    parser = ijson.basic_parse_coro(found, multiple_values=True)
    try:
        for piece in filter(None, repair_json(chunks)):
            parser.send(piece)
            yield from found
            found.clear()
        parser.close()
    except ijson.JSONError:
        yield from found  # so that the message can say how far the file was good
        raise
    yield from found


def children(events: Events) -> Iterator[tuple[Any, str, Any]]:
    """The key and first event of each value in the open object or array. An array's key is None."""
    for kind, value in events:
        if kind.startswith("end_"):
            return
        yield (value, *next(events)) if kind == "map_key" else (None, kind, value)


def _documents(events: Events) -> Iterator[tuple[str, Any]]:
    for kind, value in events:
        if kind == "start_array":
            yield from (("", build_record(events, *first)) for _, *first in children(events))
        elif kind == "start_map":
            yield from _object(events)
        else:
            yield "", value


def _object(events: Events) -> Iterator[tuple[str, Any]]:
    """Either wraps lists of records, or is itself the only record."""
    builder = _Builder(events)
    fields: dict[str, Any] = {}
    wraps = False
    for key, kind, value in children(events):
        if (key, value) == ("format", "reverie"):
            raise Invalid('this Reverie export was rearranged; "format" must be its first key')
        if kind == "start_array" and key.lower() in _RECORD_LISTS and _TEXT_KEYS.isdisjoint(fields):
            wraps = True
            yield from (
                (key.lower(), build_record(events, *first)) for _, *first in children(events)
            )
        else:
            builder.add_field(fields, key, kind, value)
    if not wraps or not _UNBOUNDED_KEYS.isdisjoint(fields):
        yield "", fields if builder.budget > 0 else OVERSIZED


def build_record(events: Events, kind: str, value: Any) -> Any:
    builder = _Builder(events)
    if kind != "start_map":
        return builder.build(kind, value)
    fields: dict[str, Any] = {}
    for child in children(events):
        builder.add_field(fields, *child)
    return fields if builder.budget > 0 else OVERSIZED


class _Builder:
    """ijson's own builder has no limits. Past its budget, this one reads on but keeps nothing."""

    def __init__(self, events: Events) -> None:
        self.events = events
        self.budget = _MAX_RECORD_MEMORY

    def add_field(self, fields: dict[str, Any], key: str, kind: str, value: Any) -> None:
        self.budget -= sys.getsizeof(key)
        if key in _UNBOUNDED_KEYS and key not in fields and kind.startswith("start_"):
            value = DiskDict()
            for name, child_kind, child in children(self.events):
                value.add(name, _Builder(self.events).build(child_kind, child))
        else:
            value = self.build(kind, value)
        if self.budget > 0:
            fields[key] = value

    def build(self, kind: str, value: Any, depth: int = 0) -> Any:
        self.budget -= 80
        if kind == "string":
            self.budget -= sys.getsizeof(value)
        elif kind == "number" and not isinstance(value, int):
            value = number if math.isfinite(number := float(value)) else None
        elif kind.startswith("start_") and (depth >= _MAX_DEPTH or self.budget <= 0):
            value, unclosed = OVERSIZED, 1
            while unclosed:
                kind, _ = next(self.events)
                unclosed += kind.startswith("start_") - kind.startswith("end_")
        elif kind.startswith("start_"):
            keys, value = [], []
            for key, child_kind, child in children(self.events):
                self.budget -= 0 if key is None else sys.getsizeof(key)
                child = self.build(child_kind, child, depth + 1)
                if self.budget > 0:
                    keys.append(key)
                    value.append(child)
            if kind == "start_map":
                value = dict(zip(keys, value, strict=True))
        return value if self.budget > 0 else OVERSIZED
