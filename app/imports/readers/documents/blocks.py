"""What every kind of document is read into."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Literal

_ROWS_TO_FIND_HEADER = 30


class Unreadable(Exception):
    """With the cause, as it reads after the file's name."""


@dataclass
class Block:
    text: str
    kind: Literal["text", "heading", "list", "code", "table", "row", "left out"] = "text"
    level: int = 0  # of a heading
    page: int | None = None
    line: int | None = None
    date: str | None = None  # of a row, as the file spells it


@dataclass
class Document:
    title: str = ""
    blocks: list[Block] = field(default_factory=list)


def left_out(reason: str, page: int | None = None, line: int | None = None) -> Block:
    return Block(reason, "left out", page=page, line=line)


def whole_row(names: Sequence[str], cells: Sequence[str]) -> str:
    named = zip(chain(names, [""] * len(cells)), cells, strict=False)
    filled = ((" ".join(name.split()), cell.strip()) for name, cell in named if cell.strip())
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in filled)


def filled(row: Sequence[str]) -> int:
    return sum(1 for cell in row if cell.strip())


def table_rows(rows: Iterable[tuple[int, list[str]]]) -> Iterator[Block]:
    """A sheet's numbered rows, each whole and with its column names. A title may stand above."""
    rows = ((line, row) for line, row in rows if filled(row))
    first = list(islice(rows, _ROWS_TO_FIND_HEADER))
    widest = max((filled(row) for _, row in first), default=0)
    start = next((n for n, (_, row) in enumerate(first) if _is_wide(row, widest)), 0)
    names: list[str] = []
    if len(first) > start + 1 and _is_header(first[start][1]):
        names = first.pop(start)[1]
    dated = next((n for n, name in enumerate(names) if name.strip().lower() == "date"), None)
    for number, (line, row) in enumerate(chain(first, rows)):
        if number < start:
            yield Block(" ".join(cell.strip() for cell in row if cell.strip()), "row", line=line)
        elif row != names:
            date = row[dated] if dated is not None and dated < len(row) else None
            yield Block(whole_row(names, row), "row", line=line, date=date)


def _is_wide(row: list[str], widest: int) -> bool:
    is_label = next(cell.strip() for cell in row if cell.strip()).endswith(":")
    return filled(row) > widest / 2 and not is_label


def _is_header(row: list[str]) -> bool:
    """Names are words, though years may stand among them."""
    cells = [cell.strip() for cell in row if cell.strip()]
    return all(any(map(str.isalpha, c)) or (c.isdigit() and len(c) == 4) for c in cells[:2])
