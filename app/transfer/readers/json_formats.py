"""Tells by its keys whose a JSON record is, and hands it to that reader."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from app.transfer.readers import chatgpt, claude, gemini, stores
from app.transfer.readers.drafts import NO_TEXT, Draft, Found
from app.transfer.readers.items import ReadOptions, Skipped
from app.transfer.readers.json_stream import Record, records
from app.transfer.readers.json_text import OVERSIZED
from app.transfer.readers.loose import as_dict
from app.transfer.readers.records import NO_CONTENT_COLUMN, TIMES, match_columns, to_draft
from app.transfer.readers.sources import TOO_LARGE, Source
from app.transfer.readers.times import Dates

# A key that only one kind of record has: its format, what a position calls it, and its reader.
_NESTED: dict[str, tuple[str, str, Callable[[dict[str, Any], str], Found]]] = {
    "mapping": ("chatgpt", "conversation", chatgpt.conversation),
    "chat_messages": ("claude", "conversation", claude.conversation),
    "conversations_memory": ("claude", "record", claude.memories),
    "project_memories": ("claude", "record", claude.memories),
    "prompt_template": ("claude", "project", claude.project),
    "docs": ("claude", "project", claude.project),
    "conversation_turns": ("gemini", "conversation", gemini.workspace_chat),
    "observations": ("mcp-memory", "record", stores.entity),
    "entityType": ("mcp-memory", "record", stores.entity),
    "relationType": ("mcp-memory", "record", stores.relation),
}
_FLAT = {"clude": stores.clude, "memex": stores.memex, "mem0": stores.mem0}
_CLUDE_KEYS = {"memory_type", "decay_factor", "encrypted"}
_IDENTIFYING = {"id", "uuid", "conversation_id", "title", "create_time", "current_node"}
_RECORDS_TO_TELL = 1000


def detect(source: Source, options: ReadOptions) -> str:
    problem = None
    for record in islice(records(source), _RECORDS_TO_TELL):
        if isinstance(record, Record) and (name := _format(record, options)):
            return name
        if isinstance(record, Skipped):
            problem = problem or f"has no line that can be read: the first {record.reason}"
        elif record.value == OVERSIZED:
            problem = f"has a record that {TOO_LARGE}"
        elif name := options.columns.get("content"):
            problem = f"has no field {name}; check the column mapping"
        else:
            problem = f"is not a known export, and {NO_CONTENT_COLUMN}"
    if problem:
        raise source.refuse(problem)
    return "records"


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


def read(source: Source, options: ReadOptions, *, only: str | None = None) -> Found:
    """`only` is the format of every record, if that is known."""
    dates = Dates(options.date_order, lambda: _every_date(source, options))
    activity = gemini.Log()
    for record in records(source):
        if isinstance(record, Skipped):
            yield record
            continue
        fields, position = as_dict(record.value), record.position(source)
        name = only or _format(record, options)
        if record.within == "connections":
            yield stores.clude_link(fields, position)
        elif isinstance(record.value, str):
            yield Draft(record.value, position, {})
        elif name in _FLAT:
            yield _FLAT[name](fields, position, dates)
        elif name == "records":
            yield to_draft(fields, match_columns(fields, options.columns), position, dates)
        elif key := _nested_key(fields):
            _, noun, reader = _NESTED[key]
            yield from reader(fields, record.position(source, noun))
        elif name == "gemini":
            yield from activity.add(fields, position)
        else:
            yield Skipped(NO_TEXT, position)
    yield from activity.turns()


def _every_date(source: Source, options: ReadOptions) -> Iterator[Any]:
    for record in records(source):
        if isinstance(record, Record):
            fields = as_dict(record.value)
            columns = match_columns(fields, options.columns)
            yield from (fields[columns[field]] for field in TIMES if field in columns)
