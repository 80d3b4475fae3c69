"""Collecting metric lines as columns of numbers, one table for each layout."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from auditor.extract.scan import numbers
from auditor.extract.scan.chunk import as_strings, groups
from auditor.extract.scan.excerpts import Excerpts
from auditor.extract.scan.numbers import Matrix, Printing
from auditor.extract.scan.plans import Cut, Plan
from auditor.extract.scan.position import Positions
from auditor.logtext import clean
from auditor.model import limits
from auditor.privacy.secrets import redact
from auditor.syntax.records import Kind

_BATCH_BYTES = 1 << 18
_AFTER_OVERFLOW = 50
_PENDING_BYTES = 6 << 20


@dataclass(frozen=True, slots=True)
class Layout:
    """`fields` holds each column's printed name and the phase that its line gives it."""

    kind: Kind
    fields: tuple[tuple[str, str], ...]
    counters: tuple[str, ...]
    phase: str
    label: str
    unit: str
    logged: bool


@dataclass
class Batches:
    """Packed numbers in the order of their conversion, which is not that of their lines.

    They are kept row by row, since many buffers that grow side by side would fragment the heap.
    """

    printings: list[Printing]
    rows: bytearray = field(default_factory=bytearray)
    positions: bytearray = field(default_factory=bytearray)


class Rows:
    """Lines wait by plan, so that each conversion covers many of them."""

    def __init__(self, source: int) -> None:
        self.tables: dict[Layout, Batches] = {}
        self.excerpts = Excerpts(source)
        self.overflowed = False
        self._pending: dict[bytes, tuple[Plan, list[Positions], list[Matrix]]] = {}
        self._sizes: dict[bytes, int] = {}
        self._pending_bytes = 0
        self._names: set[str] = set()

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

    def flush(self) -> None:
        for shape in list(self._pending):
            self._convert(shape)

    def _convert(self, shape: bytes) -> None:
        plan, waiting_positions, waiting = self._pending.pop(shape)
        self._pending_bytes -= self._sizes.pop(shape) + 300 * len(waiting)
        positions, lines = np.concatenate(waiting_positions), np.concatenate(waiting)
        self.excerpts.keep(positions, lines)
        for cut in plan.cuts:
            for chosen in islice(
                _by_names(cut, shape, lines), _AFTER_OVERFLOW if self.overflowed else None
            ):
                self._store(cut, shape, positions[chosen] + cut.offset, lines[chosen])

    def _store(self, cut: Cut, shape: bytes, positions: Positions, lines: Matrix) -> None:
        record, first = cut.record, lines[0].tobytes()
        fields = tuple(
            (name if isinstance(name, str) else _name(first[name[0] : name[1]]), phase)
            for name, _, phase in record.fields
        )
        roles = tuple(sorted(record.counters))
        layout = Layout(
            record.kind, fields, roles, record.phase, record.label, record.unit, cut.logged
        )
        spans = [value for _, value, _ in record.fields if value]
        spans += [record.counters[role] for role in roles]
        if layout not in self.tables:
            new_names = {name for name, _ in fields} - self._names
            crowded = new_names and len(self._names) + len(new_names) > limits.SERIES
            if crowded or len(self.tables) >= limits.LAYOUTS:
                self.overflowed = True
                return
            self._names |= new_names
            self.tables[layout] = Batches([Printing() for _ in fields])
        table = self.tables[layout]
        if record.decimal_comma:
            shape, lines = shape.replace(b",", b"."), np.where(lines == 44, np.uint8(46), lines)
        columns = numbers.convert(lines, shape, spans)
        sizes = np.abs(columns)
        smallest, largest = sizes.min(axis=1).tolist(), sizes.max(axis=1).tolist()
        for at, printing in enumerate(table.printings[: len(spans)]):
            printing.add(shape[slice(*spans[at])], smallest[at], largest[at])
        table.positions += positions.data
        table.rows += columns.T.tobytes()


@lru_cache(4096)
def _name(raw: bytes) -> str:
    return redact(clean.visible(raw.decode("utf-8", "replace")))


def _by_names(cut: Cut, shape: bytes, lines: Matrix) -> Iterator[slice | NDArray[np.intp]]:
    """Part the lines whose names differ where the shape does not."""
    spans = [name for name, _, _ in cut.record.fields if not isinstance(name, str)]
    places = [at for span in spans for at in range(*span) if shape[at] == ord("0")]
    if not places or len(lines) == 1 or (lines[:, places] == lines[0, places]).all():
        yield slice(None)
        return
    _, group = np.unique(as_strings(np.ascontiguousarray(lines[:, places])), return_inverse=True)
    yield from groups(group)
