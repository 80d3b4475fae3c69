"""The lines that give the same numbers under the same names, in order."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Self
from weakref import WeakValueDictionary

import numpy as np
from msgspec import Struct, field
from msgspec.structs import replace
from numpy.typing import NDArray

from auditor.lexicon.names import TRAIN, Name
from auditor.lexicon.words import Terms
from auditor.model.decision import Decision
from auditor.model.fact import Evidence
from auditor.scan.excerpts import Excerpts
from auditor.scan.labels import Label
from auditor.scan.numbers import Floats, Printing
from auditor.scan.planning.plans import DONE, RANK, TOTAL
from auditor.scan.position import Positions

__all__ = ["DONE", "RANK", "TOTAL"]
STEP, STEPS, EPOCH, EPOCHS, BEST_EPOCH = "step", "steps", "epoch", "epochs", "best epoch"
ROUND = "round"  # a step that is no step of the optimizer

Mask = NDArray[np.bool_]

_LONG = 100_000


class Role(Enum):
    MEASURE = auto()
    BEST = auto()  # the best so far of some measure
    SUMMARY = auto()  # a closing summary's repeat of one


class Column(Struct, frozen=True, eq=False):
    """`stored` holds the values times `scale`. `spelling` is its name within its phase."""

    label: Label
    spelling: str
    stored: Floats | NDArray[np.int32]
    printing: Printing
    role: Role = Role.MEASURE
    phase: str = ""
    decisions: tuple[Decision, ...] = ()
    is_a_part: bool = False
    scale: float = 1

    @property
    def name(self) -> Name:
        return self.label.name

    @property
    def values(self) -> Floats:
        return self.stored / self.scale if self.scale != 1 else np.asarray(self.stored, float)

    def compact(self) -> Self:
        """Long columns of few digits take half the memory as integers, and lose nothing."""
        if len(self.stored) < _LONG or self.printing.scientific_digits:
            return self
        scale = 10.0 ** min(max(self.printing.decades, default=0), 9)
        with np.errstate(all="ignore"):
            spare = self.stored * scale
            whole = np.rint(spare, out=spare).astype(np.int32)
        is_exact = np.divide(whole, scale, out=spare).view(np.int64) == self.stored.view(np.int64)
        return replace(self, stored=whole, scale=scale) if is_exact.all() else self


class Table(Struct, frozen=True, eq=False):
    """One without columns is a heading, or a bar or line that only counts."""

    positions: Positions
    counters: Mapping[str, Floats]
    columns: tuple[Column, ...]
    excerpts: Excerpts
    wordings: tuple[tuple[str, ...], ...] = ((),)  # the words of its lines that name no number
    wording: NDArray[np.int32] | None = None  # each line's index in those, if there are several
    parts: Mapping[str, Floats] = field(default_factory=dict)  # the 3 of `class 3 acc 0.9`
    announced: tuple[Column, ...] = ()  # a best so far, or a summary's repeat of a value
    unit: str = ""  # what the step counts: `step`, `round`, or nothing where it has no name
    label: str = ""  # the text before a bar
    phase: str = ""  # the one that the lines name
    cues: Terms = frozenset()
    logged: bool = False
    drops_numbers: bool = False  # whether a number that may be a measure is in no column
    carried: tuple[str, ...] = ()  # the counters that were taken from a heading above
    decisions: tuple[Decision, ...] = ()  # those on the numbers that no column holds

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def has_results(self) -> bool:
        return any(column.name.is_result for column in self.columns)

    @property
    def is_training(self) -> bool:
        return any(
            column.phase == TRAIN and column.spelling != "learning_rate" for column in self.columns
        )

    @property
    def heads_an_epoch(self) -> bool:
        """It gives the epoch, and at most its learning rate."""
        only_a_rate = all(each.name.has_head("learning rate") for each in self.columns)
        return EPOCH in self.counters and only_a_rate

    def never_falls(self, role: str) -> bool:
        return bool((np.diff(self.counters[role]) >= 0).all())

    def between(self, start: int, end: int) -> Self:
        first, stop = self.positions.searchsorted([start, end]).tolist()
        return self if stop - first == len(self) else self._take(slice(first, stop))

    def where(self, keep: Mask) -> Self:
        return self if keep.all() else self._take(keep)

    def _take(self, rows: Mask | slice) -> Self:
        return replace(
            self,
            positions=self.positions[rows],
            counters={role: values[rows] for role, values in self.counters.items()},
            columns=tuple(replace(each, stored=each.stored[rows]) for each in self.columns),
            announced=tuple(replace(each, stored=each.stored[rows]) for each in self.announced),
            wording=None if self.wording is None else self.wording[rows],
            parts={name: values[rows] for name, values in self.parts.items()},
        )

    def cite(self, row: int, column: Column | None = None) -> Evidence:
        position, column = int(self.positions[row]), column or next(iter(self.columns), None)
        if not column:
            return self.excerpts.cite(position)
        return self.excerpts.cite(position, column.name.printed, column.stored[row] / column.scale)


class MergedTables:
    """Several tables, read together in the order of their lines."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self.tables = list(tables)
        self.positions = tables[0].positions
        # For each table, the rows that its lines have after the merge.
        self.rows: list[NDArray[np.int32] | slice] = [slice(None)]
        if len(tables) > 1:
            self.positions = np.concatenate([table.positions for table in tables])
            order = np.argsort(self.positions, kind="stable").astype(np.int32)
            self.positions.sort()
            rows = np.empty(len(order), np.int32)
            rows[order] = np.arange(len(order), dtype=np.int32)
            self.rows = list(np.split(rows, np.cumsum([len(table) for table in tables[:-1]])))

    def __len__(self) -> int:
        return len(self.positions)

    def merge(self, parts: Iterable[Floats | float]) -> Floats:
        """One value for each line, from each table's values or its one value."""
        merged = np.empty(len(self))
        for rows, part in zip(self.rows, parts, strict=True):
            if isinstance(rows, slice) and isinstance(part, np.ndarray):
                return part
            merged[rows] = part
        return merged

    def has(self, role: str) -> bool:
        return any(role in table.counters for table in self.tables)

    def counter(self, role: str) -> Floats:
        """NaN for the lines that lack it."""
        return self.merge([table.counters.get(role, np.nan) for table in self.tables])

    def locate(self, row: int) -> tuple[Table, int]:
        row %= len(self)
        for table, rows in zip(self.tables, self.rows, strict=True):
            if isinstance(rows, slice):
                return table, row
            at = int(rows.searchsorted(np.int32(row)))
            if at < len(rows) and rows[at] == row:
                return table, at
        raise IndexError(row)

    def counters_at(self, row: int, roles: Sequence[str]) -> list[float]:
        table, at = self.locate(row)
        return [float(table.counters[role][at]) for role in roles if role in table.counters]

    def cite(self, row: int) -> Evidence:
        table, at = self.locate(row)
        return table.cite(at)


_merged: WeakValueDictionary[tuple[Table, ...], MergedTables] = WeakValueDictionary()


def merge_tables(tables: Sequence[Table]) -> MergedTables:
    """Several stages ask for the training lines, whose order takes 12 bytes a line."""
    merged = _merged.get(tuple(tables))
    return _merged.setdefault(tuple(tables), MergedTables(tables)) if merged is None else merged


def latest(positions: Positions, before: Positions) -> NDArray[np.intp]:
    """For each of `before`, the index of the last position at or before it, or -1."""
    return np.searchsorted(positions, before, "right") - 1
