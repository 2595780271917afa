"""Tells a file's format from its content. Its name only settles what content cannot."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath

import ijson

from app.errors import Invalid
from app.transfer.readers import brain, clude_text, gemini, json_formats, notes, tables
from app.transfer.readers.drafts import Draft, Found
from app.transfer.readers.items import ReadOptions, Skipped
from app.transfer.readers.json_text import as_file, safe_json
from app.transfer.readers.sources import DAMAGED, Source

OWN_FORMAT = "reverie"

Reader = Callable[[Source, ReadOptions], Found]

_OWN = re.compile(r'\s*\{\s*"format"\s*:\s*"reverie"')
_MAYBE_OWN = re.compile(r'"format"\s*:\s*"reverie"|"forgotten_with_source"')
# Notes begin with brackets too: [[a link]], [ ] a task, [2026-03-01] an entry.
_JSON = re.compile(r'\s*(?:\{\s*(?:["}]|\Z)|\[\s*(?:[{"]|null|\[\s*[\[{"]|\]?\s*\Z))')
_HTML = re.compile(r"\s*<(?:!doctype html|html|head|body|div class=.?(?:outer-cell|mdl))", re.I)
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_BINARY_SUFFIXES = (".zip", ".zst", ".gz", ".tgz", ".tar", ".db", ".sqlite")
# The files of an archive that are looked at.
_READABLE = {*_JSON_SUFFIXES, ".md", ".markdown", ".txt", ".text", ".csv", ".tsv", ".html", ""}
_READABLE |= {".db", ".sqlite"}
# These come with files that hold no memories: account details, feedback, attachments.
_BUNDLES = {"chatgpt", "claude", "gemini", "clude-memorypack"}
_BUNDLE_FILE = re.compile(r"(conversations(-\d+)?|memories|projects|MyActivity)\.json", re.I)


@dataclass(frozen=True)
class Part:
    format: str
    source: Source
    read: Reader


def detect(source: Source, options: ReadOptions, log: Source | None = None) -> Part:
    if source.start(len(brain.MAGIC)) == brain.MAGIC:
        return Part("clude-brain", source, partial(brain.read, log))
    head = source.head()
    if not head.strip() and source.size <= 64 * 1024:
        raise source.refuse("is empty")
    if _is_own(source, head):
        return Part(OWN_FORMAT, source, json_formats.read)
    if _JSON.match(head) or (source.suffix in _JSON_SUFFIXES and re.search(r"(?m)^[\[{]", head)):
        return Part(json_formats.detect(source, options), source, json_formats.read)
    if _HTML.match(head):
        if not gemini.is_page(source):
            raise source.refuse("is a web page, but not Gemini's activity; save it as text")
        return Part("gemini", source, gemini.read_page)
    if clude_text.is_pack(head):
        return Part("clude-text", source, clude_text.read_pack)
    if clude_text.is_bullets(head):
        return Part("clude-text", source, clude_text.read_bullets)
    if header := tables.find_header(source, head, options):
        return Part("csv", source, partial(tables.read, header))
    if source.suffix in (*_JSON_SUFFIXES, *_BINARY_SUFFIXES):
        raise source.refuse(f"is not a valid {source.suffix} file; if it is notes, name it .txt")
    return Part("notes", source, notes.read)


def _is_own(source: Source, head: str) -> bool:
    """Also after a tool such as `jq -S` has put its keys in another order."""
    if _OWN.match(head):
        return True
    if head.lstrip().startswith("{") and _MAYBE_OWN.search(head):
        with suppress(ijson.JSONError, ArithmeticError):
            formats = ijson.items(as_file(safe_json(source.chunks())), "format")
            return bool(next(formats, None) == OWN_FORMAT)
    return False


def detect_all(files: list[Source], options: ReadOptions) -> tuple[str, list[Part]]:
    """The format of an archive, and how to read each file in it that matters."""
    by_path = {file.path: file for file in files}
    if pack := _memory_pack(by_path):
        return "clude-memorypack", pack
    parts, failures = [], []
    for file in files:
        if file.name.endswith((".db-wal", ".db-shm")):
            continue
        try:
            if file.suffix not in _READABLE:
                raise file.refuse("is not a kind of file that can be imported")
            log = by_path.get(file.path.parent / f"{file.path.name}-wal")
            parts.append(detect(file, options, log))
        except Invalid as error:
            if str(error) == DAMAGED or _BUNDLE_FILE.fullmatch(file.path.name):
                raise
            failures.append((file, str(error).removeprefix(f"{file.name} ")))
    return _choose(parts, failures)


def _choose(parts: list[Part], failures: list[tuple[Source, str]]) -> tuple[str, list[Part]]:
    if not parts:
        causes = [f": {file.name} {why}" for file, why in failures if file.suffix in _READABLE]
        raise Invalid(f"the archive holds nothing that can be imported{''.join(causes[:1])}")
    formats = {part.format for part in parts}
    if OWN_FORMAT in formats:
        if len(parts) > 1:
            raise Invalid("the archive holds a Reverie export and more; import the export alone")
        return OWN_FORMAT, parts
    if formats & _BUNDLES:
        parts = [part for part in parts if part.format != "records"]
        failures = [
            (part.source, "is an attachment to the export; import it by itself")
            for part in parts
            if part.format in ("notes", "csv")
        ]
        parts = [part for part in parts if part.format not in ("notes", "csv")]
        formats = {part.format for part in parts}
    parts = [replace(p, read=_titled) if p.format == "notes" else p for p in parts]
    parts += [Part("", file, partial(_skip, why)) for file, why in failures]
    return formats.pop() if len(formats) == 1 else "mixed", parts


def _memory_pack(by_path: dict[PurePosixPath, Source]) -> list[Part]:
    return [
        Part("clude-memorypack", file, partial(json_formats.read, only="clude"))
        for path, file in by_path.items()
        if path.name == "records.jsonl"
        and (manifest := by_path.get(path.with_name("manifest.json")))
        and "memorypack_version" in manifest.head()
    ]


def _titled(source: Source, options: ReadOptions) -> Found:
    """Among many notes, the file's name is often the only title. A tag identifies nothing."""
    for found in notes.read(source, options):
        if isinstance(found, Draft):
            found.fields["tags"].append(source.path.stem)
        yield found


def _skip(reason: str, source: Source, options: ReadOptions) -> Found:
    yield Skipped(reason, source.name)
