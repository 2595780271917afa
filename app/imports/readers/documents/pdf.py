"""PDF holds only letters and their places. Headings, paragraphs and tables are inferred."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

import pypdfium2
import pypdfium2.raw as pdfium

from app.imports.readers.documents.blocks import Block, Document, Unreadable, left_out
from app.imports.readers.documents.markdown import EMBEDDED
from app.imports.readers.documents.pdf_lines import Line, lines_of
from app.imports.readers.documents.pdf_tables import table_at

_LARGER = 1.1  # than the body's type, for a heading
_LONGEST_HEADING = 150
_ITEM = re.compile(r"([•◦▪‣●○■–*\uf0a7\uf0b7-])\s+|\(?\d{1,3}[.)]\s+")
_ENDS_SENTENCE = re.compile(r"[.!?:。][\"'”’)]?(?:\s|$)")
_PAGE_NUMBER = re.compile(r"\d+|^[ivxl]+$")
_LEADER = re.compile(r"(?: ?\.){5,}")  # in a table of contents
_NO_TITLE = re.compile(r"untitled|microsoft \w+ - .*|.*\.\w{2,4}|about:blank", re.IGNORECASE)
_SCANNED = "is a scan with no text in it; run it through OCR first"


@dataclass
class _Layout:
    body_size: float
    spacing: float  # between the lines of a paragraph
    right: float  # where full lines end
    bookmarks: dict[tuple[int, str], int]  # the level, by page and text
    levels: dict[float, int]  # by size

    def level(self, line: Line) -> int:
        """0 if it is no heading."""
        if len(line.text) > _LONGEST_HEADING or not any(map(str.isalpha, line.text)):
            return 0
        if line.size in self.levels and len(line.cells) < 3:
            return self.levels[line.size]
        if marked := self.bookmarks.get((line.page, _letters(line.text))):
            return len(self.levels) + marked if line.bold or line.size > self.body_size else 0
        return 0


def read_pdf(data: bytes) -> Document:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise Unreadable("is locked with a password; save a copy without one") from None
        raise
    pages, skipped = [], []
    for number, page in enumerate(pdf, 1):
        pages.append(list(lines_of(page.get_textpage(), number)))
        if images := len(list(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))):
            skipped += (
                [left_out(EMBEDDED, number)] * images if pages[-1] else [left_out(_SCANNED, number)]
            )
        elif not pages[-1] and next(page.get_objects(), None):
            skipped.append(left_out("is a page with drawings and no text", number))
        skipped += _annotations(page, number)
        page.close()
    if not any(pages):
        raise Unreadable(_SCANNED if skipped else "has no text")
    layout = _layout(pdf, pages)
    skipped += _drop_running_lines(pages, layout)
    if not any(pages):  # a scanner's stamp on each page was all the text there was
        raise Unreadable(_SCANNED)
    skipped += [left_out(EMBEDDED)] * pdf.count_attachments()
    title = pdf.get_metadata_value("Title").strip()
    blocks = list(_mend_page_breaks(list(_blocks(list(chain(*pages)), layout))))
    return Document("" if _NO_TITLE.fullmatch(title) else title, blocks + skipped)


def _annotations(page: pypdfium2.PdfPage, number: int) -> Iterator[Block]:
    """What was typed into a form, or written in its margin, is no part of the page's text."""
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        kind = pdfium.FPDFAnnot_GetSubtype(annotation)
        has_text = pdfium.FPDFAnnot_HasKey(annotation, b"Contents")
        pdfium.FPDFPage_CloseAnnot(annotation)
        if kind == pdfium.FPDF_ANNOT_WIDGET:
            yield left_out("is a field of a form; print the file to PDF to keep it", number)
        elif has_text and kind not in (pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_POPUP):
            yield left_out("is a comment in the margin", number)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.casefold()))


def _layout(pdf: pypdfium2.PdfDocument, pages: list[list[Line]]) -> _Layout:
    lines, sizes = list(chain(*pages)), Counter[float]()
    for line in lines:
        sizes[line.size] += len(line.text)
    body = sizes.most_common(1)[0][0]
    right = sorted(line.right for line in lines)[len(lines) * 9 // 10]
    # A long line that ends no sentence goes on in the next.
    steps = Counter(
        round(one.last_y - other.y)
        for one, other in pairwise(lines)
        if one.size == body and len(one.text) > 30 and one.text[-1] not in ".!?:"
        if other.text[:1].islower() and 0 < one.last_y - other.y < 3 * body
    )
    bookmarks = {
        ((place.get_index() or 0) + 1, _letters(mark.get_title())): mark.level + 1
        for mark in pdf.get_toc()
        if (place := mark.get_dest())
    }
    larger = sorted((size for size in sizes if size >= _LARGER * body), reverse=True)
    levels = {size: level for level, size in enumerate(larger, 1)}
    return _Layout(
        body, steps.most_common(1)[0][0] if steps else 1.2 * body, right, bookmarks, levels
    )


def _drop_running_lines(pages: list[list[Line]], layout: _Layout) -> list[Block]:
    """Page numbers, and what else stands apart at the same edge of several pages."""
    edges = []
    for lines in pages:
        by_height = sorted(lines, key=lambda line: line.y)
        for edge, *inner in filter(None, (by_height[:2], by_height[:-3:-1] if lines[1:] else [])):
            is_apart = not inner or abs(edge.y - inner[0].y) > 1.5 * layout.spacing
            if is_apart and edge.size not in layout.levels and len(edge.text) < 100:
                edges.append((lines, edge, (round(edge.y), _PAGE_NUMBER.sub("", edge.text))))
    times, dropped = Counter(mark for _, _, mark in edges), []
    for lines, edge, mark in edges:
        is_number = edge.text == str(edge.page)
        if is_number or times[mark] >= max(2, min(3, len(pages))):
            lines.remove(edge)
            dropped.append(left_out("is a page header or footer", edge.page))
    return dropped


def _blocks(lines: list[Line], layout: _Layout) -> Iterator[Block]:
    block, before, index = None, None, 0
    levels = [layout.level(line) for line in lines]
    headings = [*(number for number, level in enumerate(levels) if level), len(lines)]
    while index < len(lines):
        line, level = lines[index], levels[index]
        stop = headings[bisect_left(headings, index)]
        item = None if level or line.fixed_width else _ITEM.match(line.text)
        if not level and not item and (table := table_at(lines, index, stop, layout.spacing)):
            yield from filter(None, [block])
            yield from table[0]
            block, index = None, table[1]
            continue
        text = f"- {line.text[item.end() :]}" if item and item[1] else line.text
        text = _LEADER.sub(" …", text)
        following = lines[index + 1] if index + 1 < len(lines) else None
        is_next = bool(block and before and _follows(before, line, layout))
        if not level and line.bold and not is_next and not item and following:
            is_label = len(text) < 80 and text[-1] not in ".,;" and not following.bold
            level = 99 if is_label and line.size >= layout.body_size else 0
        if block and item and block.kind == "list" and block.page == line.page:
            block.text += f"\n{text}"
        elif block and before and is_next and block.level == level and not item:
            # A line that stops well short of the margin was ended on purpose.
            stopped = before.right < 0.75 * layout.right and not text[:1].islower()
            stopped = stopped or (before.fixed_width and line.fixed_width)
            block.text += f"\n{text}" if stopped and not level else f" {text}"
        else:
            yield from filter(None, [block])
            block = Block(
                text, "heading" if level else "list" if item else "text", level, line.page
            )
        before, index = line, index + 1
    yield from filter(None, [block])


def _follows(before: Line, line: Line, layout: _Layout) -> bool:
    """Whether they are lines of one paragraph."""
    step, usual = before.last_y - line.y, layout.spacing * max(1, line.size / layout.body_size)
    ended = _ENDS_SENTENCE.search(before.text[-2:])
    if ended and 0.8 * line.size < line.left - before.left < 4 * line.size:
        return bool(_ITEM.match(before.text))  # an indent begins a paragraph, but not in a list
    next_column = step < 0 and not ended and line.left > before.right
    return before.page == line.page and (0 < step < 1.2 * usual or next_column)


def _mend_page_breaks(blocks: list[Block]) -> Iterator[Block]:
    """A sentence that runs over the page counts as on the page where it begins."""
    for block, following in pairwise([*blocks, Block("")]):
        runs_on = block.kind in ("text", "list") and not _ENDS_SENTENCE.search(block.text[-2:])
        turned = following.page != block.page and following.kind == "text"
        if block.text and runs_on and turned and following.text[:1].islower():
            ending = _ENDS_SENTENCE.search(following.text)
            cut = ending.end() if ending else len(following.text)
            block.text += f" {following.text[:cut].strip()}"
            following.text = following.text[cut:]
        if block.text:
            yield block
