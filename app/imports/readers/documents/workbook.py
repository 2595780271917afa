"""Excel: each sheet is a heading, and each row stands alone with its column names."""

import io
import re
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from openpyxl import load_workbook

from app.imports.readers.documents.blocks import Block, Document, left_out, table_rows

_NO_VALUE = "is a formula with no saved result; open the file in a spreadsheet and save it"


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
    return Document(blocks=blocks)


def _rows(sheet: Any, written: Any, blocks: list[Block]) -> Iterator[tuple[int, list[str]]]:
    # Some programs state a wrong size, and rows beyond it would be lost.
    sheet.reset_dimensions()
    written.reset_dimensions()
    for number, (row, sources) in enumerate(zip(sheet.rows, written.rows, strict=True), 1):
        for cell, source in zip(row, sources, strict=True):
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                blocks.append(left_out(_NO_VALUE, line=number))
        yield number, [_text(cell) for cell in row]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d}" if value.time() == time() else f"{value:%Y-%m-%d %H:%M}"
    if type(value) in (int, float):
        if "%" in cell.number_format:
            return f"{value * 100:.12g}%"
        # Postcodes and the like, whose leading zeros are only in the format.
        width = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 1
        return f"{value:0{width}.15g}"
    return "" if value is None else str(value)
