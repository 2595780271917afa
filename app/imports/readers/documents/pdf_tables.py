"""Tables in a PDF, told from how words line up. Programs draw them a cell at a time."""

from collections.abc import Sequence

from app.imports.readers.documents.blocks import Block
from app.imports.readers.documents.pdf_lines import Line

_ALIGNED = 1.0  # points
_LINES_IN_A_CELL = 6


def table_at(
    lines: Sequence[Line], start: int, stop: int, spacing: float
) -> tuple[list[Block], int] | None:
    """The table whose header begins with this line, as a block for each page, and where it ends."""
    header = lines[start]
    lefts = [left for left, _ in header.cells]
    if len(lefts) == 1 and start + 1 < stop:
        # The second cell of the header has more lines than the first, and so begins higher.
        beside = lines[start + 1]
        if beside.left > header.right and 0 < beside.y - header.y < 3 * spacing:
            lefts.append(beside.left)
    if len(lefts) < 2 or header.fixed_width:
        return None
    end = _end(lines, start, stop, lefts[1], spacing)
    rows = _rows(lines[start:end], lefts)
    if len(rows) < 2:
        return None
    # Headers may stand so close that only the cells below tell them apart.
    below = {left for line in lines[rows[1][0] + start : end] for left, _ in line.cells}
    for line in lines[start : start + rows[1][0]]:
        for left, _ in line.words:
            if _is_among(left, below) and not _is_among(left, lefts):
                lefts.append(left)
    (_, names), *rows = _rows(lines[start:end], sorted(lefts))
    top = f"| {' | '.join(names)} |\n|{'---|' * len(names)}"
    by_page: dict[int, list[str]] = {}
    for first, cells in rows:
        by_page.setdefault(lines[start + first].page, [top]).append(f"| {' | '.join(cells)} |")
    blocks = [Block("\n".join(text), "table", page=page) for page, text in by_page.items()]
    return (blocks, end) if blocks else None


def _is_among(left: float, columns: Sequence[float] | set[float]) -> bool:
    return any(abs(left - column) < _ALIGNED for column in columns)


def _end(lines: Sequence[Line], start: int, stop: int, second: float, spacing: float) -> int:
    edge, lowest = second - 2 * lines[start].size, lines[start].last_y

    def leads_to_other_cells(index: int) -> bool:
        for line in lines[index : min(stop, index + _LINES_IN_A_CELL)]:
            is_split = (
                _is_among(second, [left for left, _ in line.words]) and line.right < 2 * second
            )
            if line.cells[-1][0] >= edge or is_split:
                return True
            if line.right > second:
                break
        return False

    for index in range(start + 1, stop):
        line, same_page = lines[index], lines[index].page == lines[index - 1].page
        if (same_page and lowest - line.y > 3 * spacing) or not leads_to_other_cells(index):
            return index
        lowest = min(lowest, line.last_y) if same_page else line.last_y
    return stop


def _rows(lines: Sequence[Line], lefts: list[float]) -> list[tuple[int, list[str]]]:
    """Each with the index of its first line."""
    # Cells may be centred, or set to the right.
    edges = [left - 2 * lines[0].size for left in lefts[1:]]
    rows: list[tuple[int, list[str]]] = []
    column = len(edges)
    for index, line in enumerate(lines):
        starts = [left for left, _ in line.cells]
        for left, word in line.words:
            before = column
            if len(starts) == len(lefts):
                column = starts.index(left) if left in starts else column
            elif left in starts or _is_among(left, lefts):
                column = sum(left >= edge for edge in edges)
            if not rows or (not column and before):
                rows.append((index, [""] * len(lefts)))
            rows[-1][1][column] = f"{rows[-1][1][column]} {word}".strip()
        if len(rows) > 1 and rows[-1][1] == rows[0][1]:  # the header again, on a new page
            rows.pop()
    return rows
