"""Markdown and plain text, as a stream of blocks. Markdown libraries need the whole file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from app.imports.readers.documents.blocks import Block, left_out

Lines = Iterable[tuple[int, str]]
MAX_BLOCK = 1024**2  # a longer one is handed on in pieces
BULLET = re.compile(r"[-*+•][ \t\xa0]+")
RULE = re.compile(r"(?:-{3,}|\*{3,}|_{3,}|={3,})\s*$")

_HEADING = re.compile(r"(#{1,6})[ \t\xa0]+(\S.{0,250})$|\*\*([^*]{1,100})\*\*:?$")
_FENCE = re.compile(r"[ \t]*(?:(`{3,}+|~{3,}+)[^`]*$|-----BEGIN [A-Z0-9 ]+-----\s*$)")
_NUMBERED = re.compile(r"\d{1,3}[.)]\s")
_TABLE_RULE = re.compile(r"^[ \t]*\|?[ \t]*:?-+:?[ \t]*\|[-:| \t]*$", re.MULTILINE)
_EMBED = r"!\[\[[^\[\]\n]{1,300}\]\]|!\[[^\[\]\n]{0,300}\]\([^()\n]*\)"
_EMBEDS_ONLY = re.compile(rf"[ \t>]*(?:[-*+][ \t]+)?(?:(?:{_EMBED})[ \t]*)+")
_INLINE_DATA = re.compile(r"!\[[^\[\]\n]{0,300}\]\(data:[^()\n]*\)")
EMBEDDED = "is an image or an embedded file"


@dataclass
class Paragraph:
    """Or a heading, or one bullet with all that is nested in it."""

    line: int
    level: int = 0  # of a heading
    is_bullet: bool = False
    lines: list[str] = field(default_factory=list)
    size: int = 0

    @property
    def text(self) -> str:
        return "".join(self.lines).strip("\n").rstrip()


def blocks(lines: Lines) -> Iterator[Block]:
    """The items of a list are one block."""
    items: list[Block] = []
    size = 0
    for paragraph in paragraphs(lines):
        block, embeds = _block(paragraph)
        yield from [left_out(EMBEDDED, line=paragraph.line)] * embeds
        if not block.text:
            continue
        goes_on = block.kind == "list" or (items and block.text[0] in " \t")
        if items and (not goes_on or size > MAX_BLOCK):
            yield _joined(items)
            items, size = [], 0
        if goes_on:
            items.append(block)
            size += len(block.text)
        else:
            yield block
    if items:
        yield _joined(items)


def _joined(items: list[Block]) -> Block:
    return Block("\n".join(item.text for item in items), "list", line=items[0].line)


def _block(paragraph: Paragraph) -> tuple[Block, int]:
    """With the number of embeds that were taken out of it."""
    text, embeds = paragraph.text, 0
    if paragraph.level:
        return Block(text.rstrip("# ") or text, "heading", paragraph.level, line=paragraph.line), 0
    if _FENCE.match(text.partition("\n")[0]):
        return Block(text, "code", line=paragraph.line), 0
    if "![" in text and "```" not in text:
        text, embeds = _INLINE_DATA.subn("", text)
        lines = text.split("\n")
        kept = [line for line in lines if not _EMBEDS_ONLY.fullmatch(line)]
        text, embeds = "\n".join(kept).strip("\n").rstrip(), embeds + len(lines) - len(kept)
    block = Block(f"- {text}" if paragraph.is_bullet and text else text, line=paragraph.line)
    if paragraph.is_bullet or _NUMBERED.match(text):
        block.kind = "list"
    elif _TABLE_RULE.match(text.partition("\n")[2][:2000]):
        block.kind = "table"
    return block, embeds


def paragraphs(lines: Lines) -> Iterator[Paragraph]:
    block, fence, after_gap = Paragraph(0), None, True
    for number, line in lines:
        if fence:
            fence = None if line.lstrip().startswith(fence) else fence
        elif not line.strip():
            after_gap, line = True, "\n"
        else:
            if new := _begins(block, number, line, after_gap):
                if block.text:
                    yield block
                block = new
            after_gap = False
            if block.level or RULE.match(line):
                after_gap = True
                continue
            if opening := _FENCE.match(line):
                fence = opening[1] or "-----END"
            elif new and new.is_bullet:
                line = BULLET.sub("", line, 1)
            line = line if fence or not line.endswith("\n") else line.rstrip() + "\n"
        block.lines.append(line)
        block.size += len(line) + 50
        if block.size >= MAX_BLOCK:
            if block.text:
                yield block
            block = Paragraph(number)
    if block.text:
        yield block


def _begins(block: Paragraph, number: int, line: str, after_gap: bool) -> Paragraph | None:
    """The block that this line begins, unless it goes on with the one before."""
    if heading := _HEADING.match(line.rstrip()):
        title = (heading[2] or heading[3]).removesuffix(":")
        return Paragraph(number, level=len(heading[1] or "") or 7, lines=[title])
    if RULE.match(line):
        if line[0] in "=-" and not after_gap and len(block.lines) == 1 and not block.is_bullet:
            block.level = (1 if line[0] == "=" else 2) if block.size < 150 else 0
        return None if block.level else Paragraph(number)
    if block.level or not block.line:
        return Paragraph(number, is_bullet=bool(BULLET.match(line)))
    # A list, or code, stays with the sentence that introduces it.
    opening = "".join(block.lines[:1])[-100:]
    introduced = not block.is_bullet and opening.rstrip().endswith(":")
    if BULLET.match(line):
        return None if introduced else Paragraph(number, is_bullet=True)
    if (line[0] in " \t" and block.is_bullet) or (introduced and _FENCE.match(line)):
        return None
    return Paragraph(number) if after_gap else None
