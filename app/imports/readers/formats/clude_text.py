"""Clude's two Markdown exports, and its texts to paste into ChatGPT, Claude and Gemini."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from app.imports.readers.coerce import non_empty
from app.imports.readers.columns import TYPES, labels
from app.imports.readers.dates import parse_timestamp
from app.imports.readers.documents.markdown import BULLET, MAX_BLOCK, RULE
from app.imports.readers.files import InputFile
from app.imports.readers.models import RawEntries, RawMemory, Skipped

_SECTION_NAMES = {
    "semantic": ("semantic", "key facts", "what i know", "knowledge"),
    "procedural": ("procedural", "learned behaviors", "how i work", "behaviors"),
    "self_model": ("self model", "about myself"),
    "episodic": ("episodic", "personal context", "recent history"),
    "introspective": ("introspective", "introspection"),
}
_SECTIONS = {name: kind for kind, names in _SECTION_NAMES.items() for name in names}
_SECTION = re.compile(r"#+\s([^(\n]*)|</?(\w+)>\s*$")
_PREFIX = re.compile(r"\[(?:([01](?:\.\d+)?)|([A-Z][a-z]{2} \d{1,2}|\d{4}-\d\d-\d\d))\] ")
_BULLETS_FILE = re.compile(
    r"\A\s*# Clude Memory Export"
    r"|\A\s*# Memory Context\s(?s:.*)^## (?:What I Know|How I Work|About Myself|Recent History)"
    r"|^## (?:Key Facts|Learned Behaviors|Personal Context) \((?:semantic|procedural|episodic) mem"
    r"|^<(?:knowledge|behaviors|self_model|recent_history|introspection)>\s*^- ",
    re.MULTILINE,
)
_PACK_HEADING = re.compile(rf"## \[({'|'.join(TYPES)})\] ?(.*)")


def detect_bullets(file: InputFile, head: str) -> str | None:
    return "clude-text" if _BULLETS_FILE.search(head.replace("\xa0", " ")) else None


def detect_pack(file: InputFile, head: str) -> str | None:
    is_pack = head.lstrip().startswith("# Memory Pack:") and _PACK_HEADING.search(head)
    return "clude-text" if is_pack else None


def read_bullets(file: InputFile) -> RawEntries:
    """What is not a bullet is a preamble, addressed to the model."""
    kind = None
    for number, text in _segments(file, _ends_bullet):
        position = f"{file.name}, line {number}"
        if section := _SECTION.match(text.partition("\n")[0].replace("\xa0", " ")):
            name = (section[1] or section[2] or "").strip().lower().replace("_", " ")
            kind = None if text.startswith("</") else _SECTIONS.get(name)
        elif (bullet := BULLET.match(text)) and kind:
            yield _bullet(text[bullet.end() :].strip(), kind, position)
        elif bullet:
            yield Skipped("is not under a heading for a type of memory", position)


def _ends_bullet(line: str) -> bool:
    return bool(not line.strip() or BULLET.match(line) or _SECTION.match(line) or RULE.match(line))


def _bullet(text: str, kind: str, position: str) -> RawMemory:
    fields: dict[str, Any] = {"type": kind, "source": "clude"}
    if not (prefix := _PREFIX.match(text)):
        return RawMemory(text, position, fields)
    importance, day = prefix.groups()
    # "Mar 5" has no year, so it is kept as it stands and no time is made up.
    fields |= non_empty(importance=importance, occurred_at=parse_timestamp(day))
    fields["metadata"] = non_empty(date=day)
    return RawMemory(text[prefix.end() :], position, fields, context=day or "")


def read_pack(file: InputFile) -> RawEntries:
    kind = None
    for number, text in _segments(file, lambda line: bool(_PACK_HEADING.match(line))):
        fields: dict[str, Any] = {"source": "clude"}
        if heading := _PACK_HEADING.match(text):
            kind, fields["summary"], text = heading[1], heading[2].strip(), text[heading.end() :]
        if not kind:
            continue
        text = text.strip().removesuffix("---").rstrip()
        for label in ("Importance", "Tags"):
            rest, _, last = text.rpartition("\n")
            name, _, value = last.replace("*", "").partition(":")
            if name == label:
                fields[label.lower()] = labels(value) if label == "Tags" else value.strip()
                text = rest.rstrip()
        content = text or fields.get("summary", "")
        yield RawMemory(content, f"{file.name}, line {number}", fields | {"type": kind})


def _segments(file: InputFile, begins: Callable[[str], bool]) -> Iterator[tuple[int, str]]:
    """The text from each line that begins something to the next, with its line number."""
    first, held, size = 1, [""], 0
    for number, line in enumerate(file.lines(MAX_BLOCK), 1):
        if begins(line) or size > 4 * MAX_BLOCK:
            yield first, "".join(held)
            first, held, size = number, [], 0
        held.append(line.rstrip() + "\n" if line.endswith("\n") else line)
        size += len(line)
    yield first, "".join(held)
