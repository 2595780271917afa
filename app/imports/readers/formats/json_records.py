"""JSON and JSON Lines. The keys of each record decide which function reads it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import ijson

from app.imports.readers.coerce import as_dict
from app.imports.readers.columns import NO_CONTENT_COLUMN, TIMES, match_columns, to_memory
from app.imports.readers.dates import DateParser
from app.imports.readers.files import TOO_LARGE, InputFile
from app.imports.readers.formats import chatgpt, claude, gemini, memory_stores
from app.imports.readers.json_repair import OVERSIZED, repaired_file
from app.imports.readers.json_stream import Record, records
from app.imports.readers.models import (
    NO_TEXT,
    OWN_FORMAT,
    RawEntries,
    RawMemory,
    ReadOptions,
    Skipped,
)

SUFFIXES = (".json", ".jsonl", ".ndjson")

_OWN = re.compile(r'\s*\{\s*"format"\s*:\s*"reverie"')
_MAYBE_OWN = re.compile(r'"format"\s*:\s*"reverie"|"forgotten_with_source"')
# Notes begin with brackets too: [[a link]], [ ] a task, [2026-03-01] an entry.
_JSON = re.compile(r'\s*(?:\{\s*(?:["}]|\Z)|\[\s*(?:[{"]|null|\[\s*[\[{"]|\]?\s*\Z))')
# To add a kind of record, list it here, or in _FLAT and `_format` if it is one memory.
# A key that only one kind of record has: its format, what a position calls it, and its reader.
_NESTED: dict[str, tuple[str, str, Callable[[dict[str, Any], str], RawEntries]]] = {
    "mapping": ("chatgpt", "conversation", chatgpt.conversation),
    "chat_messages": ("claude", "conversation", claude.conversation),
    "conversations_memory": ("claude", "record", claude.memories),
    "project_memories": ("claude", "record", claude.memories),
    "memory_files": ("claude", "record", claude.memories),
    "prompt_template": ("claude", "project", claude.project),
    "docs": ("claude", "project", claude.project),
    "conversation_turns": ("gemini", "conversation", gemini.workspace_chat),
    "observations": ("mcp-memory", "record", memory_stores.entity),
    "entityType": ("mcp-memory", "record", memory_stores.entity),
    "relationType": ("mcp-memory", "record", memory_stores.relation),
}
_FLAT = {"clude": memory_stores.clude, "memex": memory_stores.memex, "mem0": memory_stores.mem0}
_CLUDE_KEYS = {"memory_type", "decay_factor", "encrypted"}
_IDENTIFYING = {"id", "uuid", "conversation_id", "title", "create_time", "current_node"}
_RECORDS_TO_DETECT = 1000


def detect(file: InputFile, head: str) -> str | None:
    if _is_own_export(file, head):
        return OWN_FORMAT
    if not _JSON.match(head) and not (file.suffix in SUFFIXES and re.search(r"(?m)^[\[{]", head)):
        return None
    if _lists_downloads(file, head):
        raise file.error(
            "only lists the parts of a claude.ai export; download the zips that it links to, "
            "such as conversations-000.zip and memories-000.zip, and import those"
        )
    problem = None
    for record in islice(records(file), _RECORDS_TO_DETECT):
        if isinstance(record, Record) and (name := _format(record, file.options)):
            return name
        if isinstance(record, Skipped):
            problem = problem or f"has no line that can be read: the first {record.reason}"
        elif record.value == OVERSIZED:
            problem = f"has a record that {TOO_LARGE}"
        elif name := file.options.columns.get("content"):
            problem = f"has no field {name}; check the column mapping"
        else:
            problem = f"is not a known export, and {NO_CONTENT_COLUMN}"
    if problem:
        raise file.error(problem)
    return "records"


def _lists_downloads(file: InputFile, head: str) -> bool:
    is_manifest = file.path.name.startswith("manifest") or '"export_url"' in head
    return is_manifest and ".zip" in head and "https:" in head


def _is_own_export(file: InputFile, head: str) -> bool:
    """Also after a tool such as `jq -S` has put its keys in another order."""
    if _OWN.match(head):
        return True
    if head.lstrip().startswith("{") and _MAYBE_OWN.search(head):
        with suppress(ijson.JSONError, ArithmeticError):
            return bool(next(ijson.items(repaired_file(file.chunks()), "format"), "") == OWN_FORMAT)
    return False


def _format(record: Record, options: ReadOptions) -> str | None:
    if isinstance(record.value, str) and record.value != OVERSIZED:
        return "records"
    fields = as_dict(record.value)
    has_text = "content" in match_columns(fields, options.columns)
    if has_text and options.columns:
        return "records"
    if key := _nested_key(fields):
        return _NESTED[key][0]
    if "header" in fields and ("products" in fields or "time" in fields) and not has_text:
        return "gemini"
    if isinstance(fields.get("memory"), str) and "content" not in fields:
        return "mem0"
    if "content" in fields and "tier" in fields and fields.keys() & {"project", "content_hash"}:
        return "memex"
    is_clude = record.within == "memories" or not _CLUDE_KEYS.isdisjoint(fields)
    if is_clude and ("content" in fields or "summary" in fields):
        return "clude"
    return "records" if has_text else None


def _nested_key(fields: dict[str, Any]) -> str | None:
    if "content" in fields or "text" in fields:
        return None
    # Configuration files have docs and mappings too.
    is_named = len(fields) == 1 or not _IDENTIFYING.isdisjoint(fields)
    keys = (key for key in _NESTED if key in fields)
    return next((key for key in keys if is_named or key not in ("docs", "mapping")), None)


def read(file: InputFile, *, only: str | None = None) -> RawEntries:
    """`only` is the format of every record, if that is known."""
    dates = DateParser(file.options.date_order, lambda: _every_date(file))
    activity = gemini.ActivityLog()
    for record in records(file):
        if isinstance(record, Skipped):
            yield record
            continue
        fields, position = as_dict(record.value), record.position(file)
        name = only or _format(record, file.options)
        if record.within == "connections":
            yield memory_stores.clude_link(fields, position)
        elif isinstance(record.value, str):
            yield RawMemory(record.value, position, {})
        elif name in _FLAT:
            yield _FLAT[name](fields, position, dates)
        elif name == "records":
            yield to_memory(fields, match_columns(fields, file.options.columns), position, dates)
        elif key := _nested_key(fields):
            _, noun, reader = _NESTED[key]
            yield from reader(fields, record.position(file, noun))
        elif name == "gemini":
            yield from activity.add(fields, position)
        else:
            yield Skipped(NO_TEXT, position)
    yield from activity.turns()


def _every_date(file: InputFile) -> Iterator[Any]:
    for record in records(file):
        if isinstance(record, Record):
            fields = as_dict(record.value)
            columns = match_columns(fields, file.options.columns)
            yield from (fields[columns[field]] for field in TIMES if field in columns)
