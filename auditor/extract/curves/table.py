"""The metric lines of one layout, in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from auditor.extract.scan.excerpts import Excerpts
from auditor.extract.scan.numbers import Floats, Printing
from auditor.extract.scan.position import Positions
from auditor.extract.scan.rows import Layout
from auditor.model.fact import Evidence
from auditor.syntax.metric_names import SYSTEM, TRAIN, Metric, is_result

Mask = NDArray[np.bool_]

_LONG = 100_000


@dataclass(frozen=True, eq=False)
class Column:
    """`stored` holds the values times `scale`."""

    metric: Metric
    stored: Floats | NDArray[np.int32]
    printing: Printing
    scale: float = 1

    @property
    def values(self) -> Floats:
        return self.stored / self.scale if self.scale != 1 else np.asarray(self.stored, float)

    def compact(self) -> Self:
        """Long columns of few digits take half the memory as integers, and lose nothing."""
        if len(self.stored) < _LONG or self.printing.scientific_digits:
            return self
        scale = 10.0 ** min(max(self.printing.decades, default=0), 9)
        with np.errstate(all="ignore"):
            small = replace(self, stored=np.rint(self.stored * scale).astype(np.int32), scale=scale)
        return small if (small.values.view(np.int64) == self.stored.view(np.int64)).all() else self


@dataclass(frozen=True, eq=False)
class Table:
    """`carried` names the counters that were taken from a heading above the lines."""

    layout: Layout
    positions: Positions
    counters: dict[str, Floats]
    columns: tuple[Column, ...]
    excerpts: Excerpts
    carried: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def has_results(self) -> bool:
        return any(is_result(c.metric.spelling) and c.metric.phase != SYSTEM for c in self.columns)

    @property
    def is_training(self) -> bool:
        return any(
            column.metric.phase == TRAIN and column.metric.name != "learning_rate"
            for column in self.columns
        )

    def never_falls(self, role: str) -> bool:
        return bool((np.diff(self.counters[role]) >= 0).all())

    def where(self, keep: Mask) -> Self:
        if keep.all():
            return self
        return replace(
            self,
            positions=self.positions[keep],
            counters={role: values[keep] for role, values in self.counters.items()},
            columns=tuple(replace(column, stored=column.stored[keep]) for column in self.columns),
        )

    def cite(self, row: int) -> Evidence:
        values = (
            f"{each.metric.spelling} {each.stored[row] / each.scale:g}" for each in self.columns
        )
        return self.excerpts.cite(int(self.positions[row]), " ".join(values))


class Thread:
    """Several tables, read together in the order of their lines."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self.tables = list(tables)
        self.positions = tables[0].positions
        # For each table, the rows of the thread that its lines are.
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


def latest(positions: Positions, before: Positions) -> NDArray[np.intp]:
    """For each of `before`, the index of the last position at or before it, or -1."""
    return np.searchsorted(positions, before, "right") - 1
