"""Metric lines' own text: all of it in a small log, the ends of each batch in a large one."""

from array import array
from functools import cached_property, lru_cache

import numpy as np

from auditor.extract.scan.numbers import Matrix
from auditor.extract.scan.position import Positions, line_of
from auditor.logtext import clean
from auditor.logtext.line import Line
from auditor.model.fact import Evidence

_WHOLE_BYTES = 4 << 20
_EDGES = np.arange(-4, 4)
_ORIGINALS = 2000


class Excerpts:
    def __init__(self, source: int) -> None:
        self._source, self._size = source, 0
        self._positions, self._widths, self._text = bytearray(), array("i"), bytearray()
        self._originals: dict[int, Line] = {}
        self.line = lru_cache(16)(self._line)  # a line of many metrics is cited by each

    def keep(self, positions: Positions, lines: Matrix) -> None:
        self._size += lines.nbytes
        if self._size > _WHOLE_BYTES and len(lines) > len(_EDGES):
            positions, lines = positions.take(_EDGES), lines.take(_EDGES, axis=0)
        self._positions += positions.data
        self._widths += array("i", lines.shape[1:]) * len(lines)
        self._text += lines.data

    def stands_for(self, position: int, line: Line) -> None:
        """What was restated is cited by the line that the log really holds."""
        if len(self._originals) > 4 * _ORIGINALS:
            for middle in list(self._originals)[_ORIGINALS:-_ORIGINALS]:
                del self._originals[middle]
        self._originals[position] = line

    def _line(self, position: int) -> Line | None:
        """The message that stands at a position. Call it only once the scan is over."""
        if position in self._originals:
            return self._originals[position]
        starts, begins, ends = self._index
        at = int(np.searchsorted(starts, position, "right")) - 1
        if at < 0:
            return None
        raw, offset = bytes(self._text[begins[at] : ends[at]]), position - int(starts[at])
        if offset >= len(raw):
            return None
        before = len(clean.visible(raw[:offset].decode("utf-8", "replace")))
        found = clean.lines(raw[: offset + 4096], line_of(position), self._source)
        return next((line for line, piece in found if piece.end > before), None)

    def cite(self, position: int, otherwise: str) -> Evidence:
        return (self.line(position) or Line(otherwise, line_of(position), self._source)).cite()[0]

    @cached_property
    def _index(self) -> tuple[Positions, Positions, Positions]:
        """Where each kept line stands in the log, and where it begins and ends in the text."""
        starts, widths = np.frombuffer(self._positions, np.int64), np.asarray(self._widths)
        order, ends = np.argsort(starts, kind="stable"), widths.cumsum(dtype=np.int64)
        return starts[order], (ends - widths)[order], ends[order]
