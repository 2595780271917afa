"""Markdown and plain text."""

import re
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import yaml

from app.imports.readers.coerce import as_text
from app.imports.readers.columns import labels
from app.imports.readers.dates import DateParser
from app.imports.readers.documents import markdown
from app.imports.readers.documents.blocks import Block
from app.imports.readers.files import InputFile
from app.imports.readers.models import RawEntries
from app.imports.readers.passages import About, passages
from app.memories.origin import NOTES, ORIGIN_KEYS

_NOT_NOTES = (".json", ".jsonl", ".ndjson", ".zip", ".zst", ".gz", ".tgz", ".tar", ".db", ".sqlite")
_MAX_FRONT_MATTER = 8 * 1024
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_DATES = ("date", "created", "date created", "created_at", "creation date")
# These become the note's own fields, or say only how an editor shows it.
_NOT_PROPERTIES = {*_DATES, "title", "tags", "cssclass", "cssclasses", "modified", "updated"}


def detect(file: InputFile, head: str) -> str | None:
    """Any text will do, unless its name says that it should have been something else."""
    if file.name.endswith(".excalidraw.md"):
        raise file.error("is a drawing")
    return None if file.suffix in _NOT_NOTES else NOTES


def read(file: InputFile) -> RawEntries:
    front, used = _front_matter(file.head())
    dates = DateParser(file.options.date_order, list)
    written = {key: dates.read(front[key], file.name) for key in _DATES if key in front}
    title = as_text(front.get("title"))
    about = About(file, NOTES, title, next(filter(None, written.values()), None))
    about.tags = [*labels(front.get("tags")), title]
    about.metadata = {k: v for k, v in front.items() if isinstance(v, str) and k not in ORIGIN_KEYS}
    properties = "\n".join(
        f"{key}: {text}"
        for key, value in front.items()
        if (key not in _NOT_PROPERTIES or not written.get(key, True)) and (text := _shown(value))
    )
    lines = islice(enumerate(file.lines(markdown.MAX_BLOCK), 1), used, None)
    first = [Block(properties, "list", line=1)] if properties else []
    return passages(about, chain(first, markdown.blocks(lines)))


def _front_matter(head: str) -> tuple[dict[str, Any], int]:
    """The YAML between two rules at the top of a note, and how many lines it takes."""
    if not (match := _FRONT_MATTER.match(head[:_MAX_FRONT_MATTER])):
        return {}, 0
    with suppress(yaml.YAMLError, RecursionError, ValueError):
        # An alias can stand for any amount of text.
        if not re.search(r"[\s\[,]&\w", text := match[1] or ""):
            front = yaml.load(text, yaml.BaseLoader) or {}  # only strings, lists and dicts
            if isinstance(front, dict) and all(key.count(" ") < 3 for key in list(front)[:1]):
                used = match[0].rstrip("\n").count("\n") + 1
                return {key.lower(): value for key, value in front.items()}, used
    return {}, 0


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_shown(item)}" for key, item in value.items())
    return ", ".join(map(_shown, value)) if isinstance(value, list) else str(value).strip()
