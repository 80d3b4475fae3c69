"""The text of the lines that gave numbers, so that any point can be cited.

A layout's first lines are all kept. Of the rest, each batch keeps its ends and its extremes.
"""

from array import array
from functools import cached_property, lru_cache

import numpy as np

from auditor.logtext import clean
from auditor.logtext.line import Line
from auditor.model import limits
from auditor.model.fact import Evidence
from auditor.patterns import lazy
from auditor.scan.numbers import Matrix, number
from auditor.scan.position import Positions, line_of
from auditor.syntax.slots import NUMBER

_ORIGINALS = 20_000
_A_NUMBER = lazy(rf"(?<![\d.]){NUMBER}")


class Excerpts:
    def __init__(self, source: int) -> None:
        self._source = source
        self._positions, self._widths, self._text = bytearray(), array("i"), bytearray()
        self._originals: dict[int, Line] = {}
        self.line = lru_cache(16)(self._line)  # a line of many metrics is cited by each

    def keep(self, positions: Positions, lines: Matrix) -> None:
        self._positions += positions.data
        self._widths += array("i", lines.shape[1:]) * len(lines)
        self._text += lines.data

    def stands_for(self, position: int, line: Line) -> None:
        """What a format observed is cited by the line that it read."""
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
        found = clean.lines(raw[: offset + 65536], line_of(position), self._source)
        return next((line for line, piece in found if piece.end > before), None)

    def cite(self, position: int, name: str = "", value: float | None = None) -> Evidence:
        """A long line is cut around the value. One that was not kept is given by name and value."""
        line = self.line(position) or Line(f"{name} {value}", line_of(position), self._source)
        if value is None or len(line.text) <= limits.EXCERPT_CHARACTERS:
            return line.cite()[0]
        numbers = _A_NUMBER.finditer(line.text, max(0, line.text.find(name)))
        shown = (each for each in numbers if repr(number(each[0].encode())) == repr(float(value)))
        return line.cite(next((each.start() for each in shown), 0))[0]

    @cached_property
    def _index(self) -> tuple[Positions, Positions, Positions]:
        """Where each kept line stands in the log, and where it begins and ends in the text."""
        starts, widths = np.frombuffer(self._positions, np.int64), np.asarray(self._widths)
        order, ends = np.argsort(starts, kind="stable"), widths.cumsum(dtype=np.int64)
        return starts[order], (ends - widths)[order], ends[order]
