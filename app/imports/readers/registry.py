"""Tells a file's format from its content. Its name only settles what content cannot."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath

from app.core.errors import Invalid
from app.imports.readers.files import DAMAGED, MAX_VALUE, InputFile
from app.imports.readers.formats import (
    clude_text,
    csv_table,
    document,
    gemini,
    json_records,
    memory_stores,
    notes,
    own_markdown,
    slack,
    telegram,
    transcripts,
    whatsapp,
)
from app.imports.readers.models import OWN_FORMAT, RawEntries, Skipped

Detector = Callable[[InputFile, str], str | None]
Reader = Callable[[InputFile], RawEntries]

# To add a text format, write a module in formats/ and list its two functions here. `detect` gets
# the file and the start of its text, and returns the format's name or None. The first match wins.
# A new kind of JSON record needs only an entry in formats/json_records.py.
READERS: tuple[tuple[Detector, Reader], ...] = (
    (transcripts.detect, transcripts.read),
    (slack.detect, slack.read),
    (telegram.detect, telegram.read),
    (json_records.detect, json_records.read),
    (gemini.detect_page, gemini.read_page),
    (document.detect_page, document.read),
    (own_markdown.detect, own_markdown.read),
    (whatsapp.detect, whatsapp.read),
    (clude_text.detect_pack, clude_text.read_pack),
    (clude_text.detect_bullets, clude_text.read_bullets),
    (csv_table.detect, csv_table.read),
    (notes.detect, notes.read),
)
# Inside an archive, only files with these suffixes are looked at.
_READABLE = {*json_records.SUFFIXES, ".md", ".markdown", ".txt", ".text", ".csv", ".tsv"}
_READABLE |= {*document.SUFFIXES, ".db", ".sqlite", ""}
# These are cut into passages, and kept in step with their files.
PASSAGE_FORMATS = {*document.FORMATS, "notes", "table"}
# These come with files that hold no memories: account details, feedback, attachments.
_VENDOR_EXPORTS = {"chatgpt", "claude", "gemini", "clude-memorypack", "slack"}
_COMPANION = "comes with the export, and holds no conversation"
_ATTACHMENT = "is an attachment to the export; import it by itself"
_FENCED_JSON = re.compile(r"(?i)\s*(?:`{3,}+|~{3,}+)[ \t]*+(?:\w*json\w*)?[ \t]*\n\s*[\[{]")
_FENCE = re.compile(r"(?m)^[ \t]*+(?:`{3,}+|~{3,}+)[ \t\w]*+$")
_VENDOR_FILE = re.compile(r"(conversations(-\d+)?|memories|projects|MyActivity)\.json", re.I)


@dataclass(frozen=True)
class DetectedFile:
    format: str
    file: InputFile
    read: Reader


def detect(file: InputFile, wal: InputFile | None = None) -> DetectedFile:
    if file.start(len(memory_stores.SQLITE_MAGIC)) == memory_stores.SQLITE_MAGIC:
        return DetectedFile("clude-brain", file, partial(memory_stores.read_sqlite, wal=wal))
    if format := document.detect_binary(file):
        return DetectedFile(format, file, document.read)
    head = file.head()
    if not head.strip() and file.size <= 64 * 1024:
        raise file.error("is empty")
    if fenced := _fenced_json(file, head):
        return fenced
    for detect_format, read in READERS:
        if format := detect_format(file, head):
            return DetectedFile(format, file, read)
    raise file.error(f"is not a valid {file.suffix} file; if it is notes, name it .txt")


def _fenced_json(file: InputFile, head: str) -> DetectedFile | None:
    """A file that is one code block of JSON, as copied from a chat, is read as that JSON.
    Markdown that is in a vault, or holds no memories, is a note that keeps a snippet."""
    is_markdown = file.suffix in (".md", ".markdown")
    if not _FENCED_JSON.match(head) or (is_markdown and file.archive):
        return None
    if file.size > MAX_VALUE:
        raise file.error("is JSON inside a code fence; remove the fence")
    _, inside, *after = _FENCE.split("".join(file.chunks()), 2)
    if "".join(after).strip():
        return None
    try:
        found = detect(file.with_text(inside))
    except Invalid:
        if is_markdown:
            return None
        raise
    return None if found.format in PASSAGE_FORMATS else found


def detect_archive(files: list[InputFile]) -> tuple[str, list[DetectedFile]]:
    """The format of an archive, and how to read each file in it that matters."""
    by_path = {file.path: file for file in files}
    if pack := _memory_pack(by_path):
        return "clude-memorypack", pack
    parts, failures = [], []
    for file in files:
        if file.name.endswith((".db-wal", ".db-shm")):
            continue
        try:
            if by_path[file.path] is not file:
                raise file.error("is replaced by a later file of the same name")
            if file.path.name.startswith((".", "~$")):
                raise file.error("is a hidden file")
            if file.suffix not in _READABLE:
                raise file.error("is not a kind of file that can be imported")
            wal = by_path.get(file.path.parent / f"{file.path.name}-wal")
            parts.append(detect(file, wal))
        except Invalid as error:
            if str(error) == DAMAGED or _VENDOR_FILE.fullmatch(file.path.name):
                raise
            failures.append((file, str(error).removeprefix(f"{file.name} ")))
    return _select_files(parts, failures)


def _select_files(
    parts: list[DetectedFile], failures: list[tuple[InputFile, str]]
) -> tuple[str, list[DetectedFile]]:
    if not parts:
        causes = [f": {file.name} {why}" for file, why in failures if file.suffix in _READABLE]
        raise Invalid(f"the archive holds nothing that can be imported{''.join(causes[:1])}")
    formats = {part.format for part in parts}
    if OWN_FORMAT in formats:
        if len(parts) > 1:
            raise Invalid("the archive holds a Reverie export and more; import the export alone")
        return OWN_FORMAT, parts
    if "slack" in formats:
        everything = [*(part.file for part in parts), *(file for file, _ in failures)]
        names = slack.read_names(file for file in everything if file.path.name in slack.USER_LISTS)
        read_slack = partial(slack.read, names=names)
        parts = [replace(p, read=read_slack) if p.format == "slack" else p for p in parts]
    # An export fills its folder. What is beside that folder is the user's own.
    folders = {_export_folder(part) for part in parts if part.format in _VENDOR_EXPORTS}
    failures = [(f, _COMPANION if _is_in(f, folders) else why) for f, why in failures]
    kept = []
    for part in parts:
        if part.format in (*PASSAGE_FORMATS, "csv", "records") and _is_in(part.file, folders):
            is_own = part.format == "records" or part.file.path.name == "chat.html"
            failures.append((part.file, _COMPANION if is_own else _ATTACHMENT))
        else:
            kept.append(part)
    formats = {part.format for part in kept}
    kept += [DetectedFile("", file, partial(_skip, why)) for file, why in failures]
    return formats.pop() if len(formats) == 1 else "mixed", kept


def _export_folder(part: DetectedFile) -> PurePosixPath:
    folder = part.file.path.parent
    return folder.parent if part.format == "slack" or folder.suffix == ".zip" else folder


def _is_in(file: InputFile, folders: set[PurePosixPath]) -> bool:
    return not folders.isdisjoint(file.path.parents)


def _memory_pack(by_path: dict[PurePosixPath, InputFile]) -> list[DetectedFile]:
    return [
        DetectedFile("clude-memorypack", file, partial(json_records.read, only="clude"))
        for path, file in by_path.items()
        if path.name == "records.jsonl"
        and (manifest := by_path.get(path.with_name("manifest.json")))
        and "memorypack_version" in manifest.head()
    ]


def _skip(reason: str, file: InputFile) -> RawEntries:
    yield Skipped(reason, file.name)
