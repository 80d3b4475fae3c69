"""Collecting the numbers of the proposed lines as columns, one table for each layout."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray

from auditor import arrays
from auditor.logtext import clean
from auditor.logtext.shapes import SHAPE
from auditor.model import limits
from auditor.patterns import lazy
from auditor.scan import numbers
from auditor.scan.chunk import as_strings, groups
from auditor.scan.excerpts import Excerpts
from auditor.scan.labels import label
from auditor.scan.numbers import Matrix, Printing
from auditor.scan.planning.plans import Cut, Layout, Plan
from auditor.scan.position import Positions
from auditor.syntax import slots

_BATCH_BYTES = 1 << 18
_PENDING_BYTES = 6 << 20
# Up to here, Python converts faster than NumPy.
_FEW_LINES = 4
# Each layout's lines are kept whole up to the first size, and those of all up to the second.
_KEPT_BYTES, _ALL_KEPT_BYTES = 1 << 20, 12 << 20
_EDGES = np.arange(-4, 4)
# A word that takes more forms than this in a sample of lines is free text, such as a file's name.
_MOST_FORMS, _SAMPLE = 200, 400
_WORD = lazy(rb"[\w.@-]+")


class Batches(Struct):
    """Packed numbers in the order of their conversion, which is not that of their lines.

    They are kept row by row, since many buffers that grow side by side would fragment the heap.
    """

    printings: list[Printing]
    rows: bytearray = field(default_factory=bytearray)
    positions: bytearray = field(default_factory=bytearray)
    size: int = 0


class Rows:
    """Lines wait by plan, so that each conversion covers many of them."""

    def __init__(self, source: int) -> None:
        self.tables: dict[Layout, Batches] = {}
        self.excerpts = Excerpts(source)
        self.overflowed = False
        self._pending: dict[bytes, tuple[Plan, list[Positions], list[Matrix]]] = {}
        self._sizes: dict[bytes, int] = {}
        self._pending_bytes = self._kept_bytes = 0

    def add(self, plan: Plan, positions: Positions, lines: Matrix) -> None:
        _, waiting_positions, waiting = self._pending.setdefault(plan.shape, (plan, [], []))
        waiting_positions.append(positions)
        waiting.append(lines)
        self._sizes[plan.shape] = self._sizes.get(plan.shape, 0) + lines.nbytes
        self._pending_bytes += lines.nbytes + 300
        if self._sizes[plan.shape] > _BATCH_BYTES:
            self._convert(plan.shape)
        if self._pending_bytes > _PENDING_BYTES:
            # Rare shapes go on waiting, since a conversion of few lines costs as much as of many.
            for shape in sorted(self._sizes, key=self._sizes.__getitem__, reverse=True):
                self._convert(shape)
                if self._pending_bytes < _PENDING_BYTES * 2 // 3:
                    break

    def add_row(self, layout: Layout, position: int, cells: Sequence[bytes]) -> None:
        if table := self._table(layout, len(cells)):
            values = array("d", map(numbers.number, cells))
            for cell, value, printing in zip(cells, values, table.printings, strict=True):
                printing.add(cell.translate(SHAPE), abs(value), abs(value))
            table.positions += array("q", [position])
            table.rows += values

    def flush(self) -> None:
        for shape in list(self._pending):
            self._convert(shape)

    def _convert(self, shape: bytes) -> None:
        plan, waiting_positions, waiting = self._pending.pop(shape)
        self._pending_bytes -= self._sizes.pop(shape) + 300 * len(waiting)
        positions, lines = concatenated(waiting_positions), concatenated(waiting)
        if len(lines) <= _FEW_LINES:
            self.excerpts.keep(positions, lines)
            for position, line in zip(positions.tolist(), map(bytes, lines), strict=True):
                for cut in plan.cuts:
                    cells = [line[start:end] for start, end in cut.spans]
                    self.add_row(_layout(cut, shape, line), position + cut.offset, cells)
            return
        for cut in plan.cuts:
            for layout, chosen in _by_layout(cut, shape, lines):
                self._store(layout, cut, shape, positions[chosen], lines[chosen])

    def _store(
        self, layout: Layout, cut: Cut, shape: bytes, positions: Positions, lines: Matrix
    ) -> None:
        if not (table := self._table(layout, len(cut.spans))):
            return
        columns = numbers.convert(lines, shape, cut.spans)
        sizes = np.abs(columns)
        smallest, largest = sizes.min(axis=1).tolist(), sizes.max(axis=1).tolist()
        for at, printing in enumerate(table.printings):
            printing.add(shape[slice(*cut.spans[at])], smallest[at], largest[at])
        table.positions += (positions + cut.offset).data
        table.rows += columns.T.tobytes()
        table.size += lines.nbytes
        if table.size > _KEPT_BYTES or self._kept_bytes > _ALL_KEPT_BYTES:
            kept = np.r_[_EDGES, columns.argmin(axis=1), columns.argmax(axis=1)] % len(lines)
            positions, lines = (
                positions.take(kept := arrays.distinct(kept)),
                lines.take(kept, axis=0),
            )
        self._kept_bytes += lines.nbytes
        self.excerpts.keep(positions, lines)

    def _table(self, layout: Layout, width: int) -> Batches | None:
        """Half of the room is saved for lines that name a metric, so that free text takes none."""
        if layout not in self.tables:
            if len(self.tables) >= limits.LAYOUTS // 2:
                labels = label(layout.template).labels
                if not layout.names and not any(each.name.is_known for each in labels):
                    return None
                if len(self.tables) >= limits.LAYOUTS:
                    self.overflowed = True
                    return None
            self.tables[layout] = Batches([Printing() for _ in range(width)])
        return self.tables[layout]


def concatenated(parts: list[NDArray[Any]]) -> NDArray[Any]:
    """Without a copy where there is one part."""
    return parts[0] if len(parts) == 1 else np.concatenate(parts)


def _layout(cut: Cut, shape: bytes, line: bytes) -> Layout:
    """The layout with the line's own words, since `top1` and `top5` have one shape."""
    if cut.layout.names:
        return cut.layout
    gaps = cut.gaps()
    if all(line[start:end] == shape[start:end] for start, end in gaps):
        return cut.layout
    texts = (clean.visible(line[start:end].decode("utf-8", "replace")) for start, end in gaps)
    return cut.layout._replace(template=slots.template(texts, (hole.mark for hole in cut.holes)))


def _by_layout(
    cut: Cut, shape: bytes, lines: Matrix
) -> Iterator[tuple[Layout, slice | NDArray[np.intp]]]:
    """Parts the lines whose words differ where their plan does not."""
    varies = (lines.min(axis=0) != lines.max(axis=0)).tobytes()
    places: list[int] = []
    free: list[tuple[int, int]] = []
    for start, end in cut.gaps() if not cut.layout.names else ():
        for word in _WORD.finditer(shape, start, end) if 1 in varies[start:end] else ():
            if 1 in varies[word.start() : word.end()]:
                sample = np.ascontiguousarray(lines[:_SAMPLE, word.start() : word.end()])
                if len(arrays.distinct(as_strings(sample))) > _MOST_FORMS:
                    free.append(word.span())
                else:
                    places += range(*word.span())
    parts: Iterable[slice | NDArray[np.intp]] = [slice(None)]
    if places:
        words = as_strings(np.ascontiguousarray(lines[:, places]))
        parts = groups(np.unique(words, return_inverse=True)[1])
    for chosen in parts:
        line = bytearray(lines[chosen][0])
        for start, end in free:
            line[start:end] = b"#" * (end - start)
        yield _layout(cut, shape, bytes(line)), chosen
