"""Excel: each sheet is a heading, and each row stands alone with its column names."""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple

from app.imports.readers.documents.blocks import Block, Document, left_out, table_rows
from app.imports.readers.documents.markdown import EMBEDDED

_NO_VALUE = "is a formula with no saved result; open the file in a spreadsheet and save it"
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+):[A-Z]+(\d+)"')
_CURRENCY = re.compile(r"\[\$([^]-]+)|(?<!\[)([$€£¥₹])")


def read_xlsx(data: bytes) -> Document:
    values, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
    )
    blocks: list[Block] = []
    for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state != "visible":
            blocks.append(left_out("is a hidden sheet"))
        elif rows := list(table_rows(_rows(sheet, written, blocks))):
            blocks += [Block(sheet.title, "heading", 1), *rows]
    return Document(blocks=[*blocks, *_outside_the_cells(data)])


def _outside_the_cells(data: bytes) -> Iterator[Block]:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        for name in package.namelist():
            if re.fullmatch(r"xl/(media/.+|charts/chart\d*\.xml)", name):
                yield left_out(EMBEDDED)
            elif re.fullmatch(r"xl/comments[/\w]*\.xml", name):
                yield from [left_out("is a comment on a cell")] * package.read(name).count(
                    b"<comment "
                )


def _merged_cells(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By their first row: the index of the column, and the last row."""
    merged: dict[int, list[tuple[int, int]]] = {}
    with sheet._get_source() as xml:  # a sheet that is read as a stream does not list them
        for first, last in _MERGED.findall(xml.read()):
            row, column = coordinate_to_tuple(first.decode())
            merged.setdefault(row, []).append((column - 1, int(last)))
    return merged


def _rows(sheet: Any, written: Any, blocks: list[Block]) -> Iterator[tuple[int, list[str]]]:
    # Some programs state a wrong size, and rows beyond it would be lost.
    sheet.reset_dimensions()
    written.reset_dimensions()
    merged, spanning = _merged_cells(sheet), list[tuple[int, int, str]]()
    for number, (row, sources) in enumerate(zip(sheet.rows, written.rows, strict=True), 1):
        for cell, source in zip(row, sources, strict=True):
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                blocks.append(left_out(_NO_VALUE, line=number))
        cells = [_text(cell) for cell in row]
        # A cell that spans rows belongs to each of them.
        spanning = [span for span in spanning if span[1] >= number]
        for column, _, text in spanning if any(cells) else ():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = text
        spanning += [(n, last, cells[n]) for n, last in merged.get(number, ()) if n < len(cells)]
        yield number, cells


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d}" if value.time() == time() else f"{value:%Y-%m-%d %H:%M}"
    if type(value) in (int, float):
        if "%" in cell.number_format:
            return f"{value * 100:.12g}%"
        # Postcodes and the like, whose leading zeros are only in the format.
        width = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 1
        money = _CURRENCY.search(cell.number_format)
        return f"{value:0{width}.15g}" + (f" {money[1] or money[2]}" if money else "")
    return "" if value is None else str(value)
