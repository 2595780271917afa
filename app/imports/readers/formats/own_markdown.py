"""Reverie's own Markdown export: a heading and a fenced block for each memory."""

import re
from typing import Any

from app.imports.readers.columns import TYPES
from app.imports.readers.dates import parse_timestamp
from app.imports.readers.files import InputFile
from app.imports.readers.models import RawEntries, RawMemory, Skipped

_HEADING = re.compile(r"## Memory (\d+) · (\d{4}-\d\d-\d\d \d\d:\d\d) UTC · (.*)")
_REPLACED = re.compile(r"superseded by (\d+)")


def detect(file: InputFile, head: str) -> str | None:
    is_ours = head.lstrip().startswith("# Reverie export") and _HEADING.search(head)
    return "reverie-markdown" if is_ours else None


def read(file: InputFile) -> RawEntries:
    heading, fence, held = None, "", list[str]()
    for number, line in enumerate(file.lines(), 1):
        position = f"{file.name}, line {number}"
        if heading and fence and line.rstrip() == fence:
            yield _memory(heading, "".join(held).removesuffix("\n"), position)
            heading, fence, held = None, "", []
        elif fence:
            held.append(line)
        elif heading and (opening := re.fullmatch(r"(`{3,})text\s*", line)):
            fence = opening[1]
        elif found := _HEADING.match(line.rstrip()):
            heading = found
        elif line.strip() and not line.startswith("# Reverie export"):
            yield Skipped("is outside the block of a memory", position)
    if fence:
        raise file.error("was cut off: its last memory does not end")


def _memory(heading: re.Match[str], content: str, position: str) -> RawMemory:
    kind, *labels = re.sub(r"\\(.)", r"\1", heading[3]).split(" · ")
    replaced = _REPLACED.fullmatch(labels[-1]) if labels else None
    # The heading does not say which label is a namespace, an end user, a speaker or a tag.
    tags = [tag for label in labels[: -1 if replaced else None] for tag in label.split(", ")]
    fields: dict[str, Any] = {"occurred_at": parse_timestamp(heading[2]), "tags": tags}
    fields["type"] = kind if kind in TYPES else None
    fields["speaker"] = next((tag for tag in tags if tag in ("user", "assistant")), None)
    later = replaced[1] if replaced else None
    return RawMemory(content, position, fields, ref=heading[1], superseded_by=later)
