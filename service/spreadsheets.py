"""Tables as CSV files that a spreadsheet opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int

_ONLY_TEXT = re.compile(r"(?!(true|false)$)[^\W\d_]\D*( \(\d+\))?|", re.IGNORECASE)
"""What no spreadsheet takes for a formula, a number, a date or a truth value."""
_MARKS = re.compile("[\u2066-\u2069]")


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(map(_inert, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, int):
        return cell
    text = _MARKS.sub("", cell)
    return text if _ONLY_TEXT.fullmatch(text) else f"'{text}"
