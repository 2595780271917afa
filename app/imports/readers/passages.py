"""Cuts a document's blocks into passages, each of which begins with its title and headings.

No passage runs past a heading or a page, so an edit changes few of them.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from itertools import chain
from typing import Any

from app.core.errors import Invalid
from app.core.text.clean import single_spaced
from app.core.text.secrets import mask_secrets
from app.imports.readers.coerce import non_empty
from app.imports.readers.dates import DateParser
from app.imports.readers.documents.blocks import Block
from app.imports.readers.files import InputFile
from app.imports.readers.models import NO_TEXT, RawEntries, RawMemory, Skipped
from app.imports.readers.normalize import digest, split
from app.memories.origin import NOTES

LONGEST = 1000  # characters, without the headings
SHORT = 200  # a shorter introduction is repeated above each piece of its list
_LONGEST_NAME = 150
_YEAR_FIRST = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_./ ]?)(\d\d)\2(\d\d)(?:\d{4}|\d{6})?(?!\d)")
_YEAR_LAST = re.compile(
    r"(?<!\d)\d\d?([-.])\d\d?\1\d{4}(?!\d)"
    r"|[^\W\d_]{3,9} \d\d?(?:st|nd|rd|th)?,? \d{4}(?!\d)"
    r"|(?<!\d)\d\d?\.? [^\W\d_]{3,9},? \d{4}(?!\d)"
)
_EXPORT_ID = re.compile(r" [0-9a-f]{32}$")  # as Notion ends each name


@dataclass
class About:
    """What the passages of one file share."""

    file: InputFile
    format: str
    title: str = ""
    written: datetime | None = None  # by its front matter
    tags: list[str] = field(default_factory=list)
    metadata: dict[str, Any] = field(default_factory=dict)
    dates: DateParser | None = None  # for rows


def passages(about: About, blocks: Iterable[Block]) -> RawEntries:
    file, is_note = about.file, about.format == NOTES
    name = _EXPORT_ID.sub("", file.path.stem) if file.suffix or file.archive else ""
    title = _name(about.title or name)
    dated, repeats, found = _date(about), Counter[str](), False
    for headings, block in _sections(blocks, packed=not is_note):
        if not is_note and not headings and title and block.text == title:
            continue  # a title page; every passage has the title
        found = True
        place = (
            f", page {block.page}" if block.page else f", line {block.line}" if block.line else ""
        )
        if block.kind == "left out":
            yield Skipped(block.text, file.name + place)
            continue
        # Before it is cut, which could hide a credential.
        text, masked = mask_secrets(block.text) if file.options.mask_secrets else (block.text, 0)
        is_title = headings and _letters(headings[0]) == _letters(title)
        trail = " > ".join(headings if is_title else filter(None, [title, *headings]))
        row_date = about.dates.read(block.date, file.name + place) if about.dates else None
        when, dated_by = (_local(file, row_date), "row") if row_date else dated
        origin = non_empty(
            file=file.shown, title=title, heading=" > ".join(headings), page=block.page
        )
        fields = {
            "type": "semantic",
            "source": about.format,
            "session": file.session,
            "occurred_at": when,
            "tags": [*about.tags, *headings, name * bool(file.archive)] if is_note else [],
            "metadata": about.metadata | origin | {"dated_by": dated_by},
        }
        for piece in _pieces(replace(block, text=text)):
            content = unicodedata.normalize("NFC", f"{trail}\n{piece}" if trail else piece)
            repeats[key := digest(file.session, content)] += 1
            own = {"source_id": f"passage:{digest(key, repeats[key])}"}
            yield RawMemory(
                content, file.name + place, fields | own, known_by_id=True, masked=masked
            )
            masked = 0
    if not found:
        yield Skipped(NO_TEXT, file.name)


def _name(text: str) -> str:
    return unicodedata.normalize("NFC", single_spaced(text)[:_LONGEST_NAME])


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _sections(blocks: Iterable[Block], packed: bool) -> Iterator[tuple[list[str], Block]]:
    """Each block with the headings above it, and joined with those that belong with it. If
    `packed`, also with as many of the next as fit."""
    above: list[Block] = []
    held, is_bare = None, False
    for block in chain(blocks, [Block("", "heading", level=0)]):
        headings = [_name(heading.text) for heading in above]
        if block.kind == "left out":
            yield [], block
        elif held and _belong_together(held, block, packed):
            held = replace(held, text=f"{held.text}\n\n{block.text}", kind=block.kind)
        else:
            if held:
                yield headings, held
            # A heading with nothing under it is a note in itself, and one that is cut is kept too.
            elif is_bare and (
                (block.kind == "heading" and block.level <= above[-1].level)
                or len(above[-1].text) > _LONGEST_NAME
            ):
                yield headings[:-1], replace(above[-1], kind="text")
            is_bare = block.kind == "heading"
            held = None if is_bare else block
            if is_bare:
                above = [*(heading for heading in above if heading.level < block.level), block]


def _belong_together(held: Block, block: Block, packed: bool) -> bool:
    if {held.kind, block.kind} & {"heading", "row"} or held.page != block.page:
        return False
    fits = len(held.text) + len(block.text) < LONGEST
    introduces = held.kind == "text" and held.text.endswith(":") and block.kind != "text"
    if introduces and block.kind == "list" and len(held.text) < SHORT:
        return True  # and is repeated above each piece of the list
    is_wanted_by_next = block.text.endswith(":") and len(held.text) >= SHORT
    return fits and (introduces or block.kind == "code" or (packed and not is_wanted_by_next))


def _pieces(block: Block) -> Iterator[str]:
    """A long list is cut between items and a table between rows. Each piece keeps the header."""
    text, header = block.text, ""
    if len(text) <= LONGEST or block.kind == "row":
        yield text
        return
    first, _, rest = text.partition("\n")
    if block.kind == "table":
        rule, _, text = rest.partition("\n")
        header = f"{first}\n{rule}\n"
    elif first.endswith(":") and len(first) < SHORT:
        header, text = f"{first}\n", rest.lstrip("\n")
    elif block.kind != "list":
        yield from (piece.strip("\n").rstrip() for piece in split(text, LONGEST))
        return
    held = ""
    for item in re.split(r"(?<!\n)\n+(?=\S)", text):
        for part in split(item, LONGEST) if block.kind != "table" else [item]:
            if held and len(held) + len(part) > LONGEST - min(len(header), SHORT):
                yield header + held.rstrip()
                held = ""
            held += f"{part}\n"
    yield (header + held).rstrip()


def _date(about: About) -> tuple[datetime | None, str]:
    file = about.file
    if about.written:
        return _local(file, about.written), "front matter"
    if named := _date_in_name(file):
        return _local(file, named), "name"
    return (file.modified, "file time") if file.modified else (None, "import")


def _local(file: InputFile, moment: datetime) -> datetime:
    """A date with no time is that day where its writer lives."""
    return moment.replace(tzinfo=file.options.zone) if moment.time() == time() else moment


def _date_in_name(file: InputFile) -> datetime | None:
    """As in 2024-03-04.md, 2024/03/04.md and March 4th, 2024.md."""
    stem, dates = _EXPORT_ID.sub("", file.path.stem), DateParser(file.options.date_order, list)
    folders = "/".join([*file.path.parent.parts[-2:], stem])
    if found := _YEAR_FIRST.search(stem) or _YEAR_FIRST.match(folders):
        return dates.read(f"{found[1]}-{found[3]}-{found[4]}", file.name)
    with suppress(Invalid):  # it could be either of two days
        return dates.read(found[0], file.name) if (found := _YEAR_LAST.search(stem)) else None
    return None
