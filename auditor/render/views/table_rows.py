"""Quoting the rows of a CSV file so that each value stands under its column's name."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

from auditor.render.views.spotting import Span


@dataclass(frozen=True)
class NarrowRow:
    """`cells` has the span of each kept cell in the whole row, and its start in `text`."""

    text: str
    cells: list[tuple[Span, int]]

    def moved(self, start: int, end: int) -> Span:
        """Where a span of the whole row lies in this one."""
        kept = [
            (at + max(start, first) - first, at + min(end, last) - first)
            for (first, last), at in self.cells
            if first < end and start < last
        ]
        return (kept[0][0], kept[-1][1]) if kept else (0, len(self.text))


class TableRows:
    def __init__(self, header: str, delimiter: str) -> None:
        self._delimiter, each = delimiter, re.escape(delimiter)
        self._cell = re.compile(rf'{each} *+((?:"[^"]*+")*+[^{each}]*+)')
        self._cells = cache(self._split)
        self._names = [header[first:last].strip('"') for first, last in self._cells(header)]

    def cell(self, row: str, excerpt: str) -> Span | None:
        """The cell that an excerpt such as `val_acc: 0.9 at epoch 20` is about."""
        cells = zip(self._names, self._cells(row), strict=False)
        return next((cell for name, cell in cells if excerpt.startswith(f"{name}: ")), None)

    def columns(self, row: str, spans: Iterable[Span]) -> set[int]:
        cells = list(enumerate(self._cells(row)))
        return {
            column
            for start, end in spans
            for column, (first, last) in cells
            if first < end and start < last
        }

    def narrowed(self, row: str, columns: Collection[int]) -> NarrowRow:
        text, cells = "", []
        for column, (first, last) in enumerate(self._cells(row)):
            joint = f"{self._delimiter} " if column else ""
            if column in columns:
                cells.append(((first, last), len(text + joint)))
                text += joint + row[first:last]
            elif column - 1 in columns:
                text += f"{joint}…"
        return NarrowRow(text, cells)

    def _split(self, row: str) -> list[Span]:
        # The delimiter in front lets an empty first cell match as the others do.
        found = self._cell.finditer(self._delimiter + row)
        return [(each.start(1) - 1, each.start(1) - 1 + len(each[1].rstrip())) for each in found]
