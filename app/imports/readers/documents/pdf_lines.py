"""The lines of a PDF's page, with the size and place that its structure is told from."""

import ctypes
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium

_CELL_GAP = 1.1  # times the size of the type
_FIXED_WIDTH = (b"mono", b"courier", b"consol", b"menlo", b"cmtt")
# PDFium puts these where it has joined a word that was broken at the end of a line.
_BROKEN_WORD = dict.fromkeys((0x02, 0xFFFE, 0xAD))


@dataclass
class Line:
    page: int
    y: float  # of the baseline, from the foot of the page
    size: float
    bold: bool
    fixed_width: bool
    right: float
    last_y: float  # differs from `y` if a broken word carries it on to the next line
    cells: list[tuple[float, str]] = field(default_factory=list)  # each with its left edge
    words: list[tuple[float, str]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(text for _, text in self.cells)

    @property
    def left(self) -> float:
        return self.cells[0][0]


def lines_of(text_page: Any, number: int) -> Iterator[Line]:
    line = None
    for first, last, word in _words(text_page):
        size, y = _size(text_page, first), _baseline(text_page, first)
        left, right = text_page.get_charbox(first, True)[0], text_page.get_charbox(last, True)[2]
        font = _font(text_page, first)
        bold, fixed = b"bold" in font, any(name in font for name in _FIXED_WIDTH)
        if line is None or abs(y - line.last_y) > 0.6 * max(size, line.size):
            if line:
                yield line
            line = Line(number, y, size, bold, fixed, right, y, [(left, word)])
        elif left - line.right > _CELL_GAP * size:
            line.cells.append((left, word))
        else:
            line.cells[-1] = line.cells[-1][0], f"{line.cells[-1][1]} {word}"
        line.right, line.last_y = right, _baseline(text_page, last)
        line.bold, line.fixed_width = line.bold and bold, line.fixed_width and fixed
        line.words.append((left, word))
    if line:
        yield line


def _words(text_page: Any) -> Iterator[tuple[int, int, str]]:
    """Each with the index of its first and last character."""
    handle, count = text_page.raw, text_page.count_chars()
    letters: list[str] = []
    for index in range(count + 1):
        code = pdfium.FPDFText_GetUnicode(handle, index) if index < count else 0
        if 0 < code <= 0x10FFFF and not chr(code).isspace():
            letters.append(chr(code))
        elif letters:
            yield index - len(letters), index - 1, "".join(letters).translate(_BROKEN_WORD)
            letters = []


def _baseline(text_page: Any, index: int) -> float:
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.FPDFText_GetCharOrigin(text_page.raw, index, x, y)
    return y.value


def _size(text_page: Any, index: int) -> float:
    """Many programs set all type at one size, and scale it."""
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(text_page.raw, index, matrix)
    size: float = pdfium.FPDFText_GetFontSize(text_page.raw, index)
    return round(abs(size) * math.hypot(matrix.c, matrix.d), 1) or 1


def _font(text_page: Any, index: int) -> bytes:
    name = ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetFontInfo(text_page.raw, index, name, len(name), None)
    return name.value.lower()
