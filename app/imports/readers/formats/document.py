"""PDF, Word, Excel, HTML and EPUB."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

from app.imports.readers.dates import DateParser
from app.imports.readers.disk_dict import DiskDict
from app.imports.readers.documents import process
from app.imports.readers.documents.blocks import Block, Unreadable
from app.imports.readers.files import CHUNK, InputFile
from app.imports.readers.models import RawEntries
from app.imports.readers.passages import About, passages

FORMATS = ("pdf", "docx", "xlsx", "html", "epub")
SUFFIXES = {".pdf", ".docx", ".xlsx", ".xlsm", ".epub", ".html", ".htm", ".xhtml"}
SUFFIXES |= {".doc", ".xls"}  # to say why they are not read

_PACKAGES = {"word/document": "docx", "xl/workbook.xml": "xlsx", "META-INF/container.xml": "epub"}
_OTHER_PACKAGES = ("[Content_Types].xml", "mimetype")
_CONVERTED = WeakKeyDictionary[InputFile, DiskDict]()  # for as long as the upload is open
_HTML = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,2000}?-->\s*){0,5}<(?:!doctype html|html|head|body)\b",
    re.IGNORECASE | re.DOTALL,
)


def detect_binary(file: InputFile) -> str | None:
    start = file.start(1024)
    if start.lstrip().startswith(b"%PDF-") or (file.suffix == ".pdf" and b"%PDF-" in start):
        return "pdf"
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        raise file.error(
            "is locked with a password, or is in an old Office format; "
            "save it as .docx or .xlsx with no password"
        )
    if start.startswith(b"PK\x03\x04") and file.suffix in (".docx", ".xlsx", ".xlsm", ".epub"):
        return file.suffix[1:].replace("xlsm", "xlsx")
    return _package(file) if start.startswith(b"PK\x03\x04") and file.suffix != ".zip" else None


def _package(file: InputFile) -> str | None:
    """For one that came without its name. Its first bytes tell, so that no index is loaded."""
    start = file.start(64 * 1024)
    first = start[30 : 30 + int.from_bytes(start[26:28], "little")].decode(errors="replace")
    if first not in _OTHER_PACKAGES and not first.startswith(
        ("_rels/", "docProps/", "word/", "xl/")
    ):
        return None
    for name, format in _PACKAGES.items():
        if name.encode() in start:
            return format
    if first in _OTHER_PACKAGES:
        raise file.error("is a kind of document that is not read; save it as PDF, .docx or .xlsx")
    return None


def detect_page(file: InputFile, head: str) -> str | None:
    is_named = file.suffix in (".html", ".htm", ".xhtml")
    if not is_named and not (_HTML.match(head) and file.suffix not in (".md", ".json", ".jsonl")):
        return None
    if 'class="message default clearfix' in head:
        raise file.error("is a Telegram chat in HTML; export it again, and choose JSON")
    return "html"


def read(file: InputFile) -> RawEntries:
    """Refuses the file at once, or not at all."""
    format = detect_binary(file) or "html"
    if file.size > process.MAX_BYTES:
        raise file.error(f"is over the limit of {process.MAX_BYTES // 1024**2} MB for a document")
    # An import goes through its files twice.
    kept, key = _CONVERTED.setdefault(file.archive or file, DiskDict()), format + file.digest
    if not kept.get(key):
        kept.add(key, _convert(file, format, kept, key))
    if "error" in (found := kept.get(key)):
        raise file.error(found["error"])

    def blocks() -> Iterator[Block]:
        for part in range(found["parts"]):
            yield from (Block(*fields) for fields in kept.get(f"{key}/{part}"))

    if all(block.kind == "left out" for block in blocks()):
        raise file.error("has no text")
    dates = DateParser(file.options.date_order, lambda: (block.date for block in blocks()))
    return passages(About(file, format, found["title"], dates=dates), blocks())


def _convert(file: InputFile, format: str, kept: DiskDict, key: str) -> dict[str, Any]:
    """Keeps its blocks in numbered parts."""
    with file.open() as stream:
        data: Iterator[bytes] = iter(lambda: stream.read(CHUNK), b"")
        if format == "html":
            # Without the mark, the parser would go by what the page says of itself.
            data = (text.encode() for text in chain(["\ufeff"], file.chunks()))
        parts, count = process.convert(format, data), 0
        try:
            title = next(parts)
            for part in parts:
                kept.add(f"{key}/{count}", part)
                count += 1
        except Unreadable as cause:
            return {"error": str(cause)}
    return {"title": title, "parts": count}
