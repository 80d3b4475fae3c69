"""The job of each column of a table: to count, to measure, to qualify or to label."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from auditor.inputs.results import roles
from auditor.inputs.results.contents import is_number
from auditor.inputs.results.roles import Path

_FINEST_FIRST = ("step", "round", "epoch")


class ResultColumn:
    """An empty cell is None."""

    def __init__(self, path: Path, cells: Sequence[Any], lines: Sequence[int]) -> None:
        self.path, self.name, self.cells, self.lines = path, path[-1], cells, lines

    @cached_property
    def values(self) -> set[Any]:
        return set(self.cells) - {None}

    @cached_property
    def varies(self) -> bool:
        filled = (cell for cell in self.cells if cell is not None)
        first = next(filled, None)
        return any(cell != first for cell in filled)

    @cached_property
    def is_numeric(self) -> bool:
        kinds = Counter(map(type, self.cells))
        return kinds[int] + kinds[float] >= max(1, kinds[str] + kinds[bool])

    @property
    def is_plan(self) -> bool:
        """`epochs: 300` beside each result counts nothing: it says how long each run was."""
        is_plural = self.name.lower().endswith("s")
        return is_plural and roles.counter(self.name) is not None and not self.varies

    @cached_property
    def names_runs(self) -> bool:
        """Seeds, folds or the names of methods, as opposed to times and lists."""
        if self.is_numeric or roles.is_repeat(self.name):
            return roles.is_repeat(self.name) and self.varies
        is_words = all(str(value)[:1].isalpha() for value in self.values)
        return self.varies and is_words and not roles.is_timing(self.name)

    @cached_property
    def ticks(self) -> bool:
        """Whether it mostly rises by one stride, as a counter does."""
        numbers = [cell for cell in self.cells if is_number(cell)]
        strides = Counter(round(b - a, 6) for a, b in pairwise(numbers) if b > a)
        stride, uses = max(strides.items(), key=lambda pair: pair[1], default=(0, 0))
        return 2 * uses >= len(numbers) - 1 and (uses > 1 or stride == 1)

    @property
    def wanders(self) -> bool:
        """Whether it falls about as often as it rises, as the lengths of runs would."""
        numbers = [cell for cell in self.cells if is_number(cell)]
        moves = Counter(b > a for a, b in pairwise(numbers) if a != b)
        return 2 * moves[False] > moves[True] and moves[False] > 1


class ResultRows:
    """A qualifier says what its row's numbers are of. Labels are the columns with no other job."""

    def __init__(self, columns: Sequence[ResultColumn]) -> None:
        filled = [c for c in columns if any(cell is not None for cell in c.cells)]
        numbers = [column for column in filled if column.is_numeric and column.name]
        self.rows = [
            row
            for row in range(len(filled[0].cells) if filled else 0)
            if any(is_number(column.cells[row]) for column in numbers)
        ]
        counting = [column for column in numbers if roles.counter(column.name)]
        self.plans = [column for column in counting if column.is_plan]
        # Of two counters of a kind, the fuller one: Stable-Baselines3 leaves `time/iterations`
        # empty in an evaluation's row, and fills `time/total_timesteps` in all.
        fullest_first = sorted(counting, key=lambda column: column.cells.count(None))
        self.counters = {
            roles.counter(c.name): c for c in reversed(fullest_first) if c not in self.plans
        }
        self.clock = next((self.counters[k] for k in _FINEST_FIRST if k in self.counters), None)
        others = [column for column in numbers if column not in counting]
        self.measures = [c for c in others if roles.is_measured(c.path, c.cells)] or [
            c for c in others if not roles.is_chosen(c.name) and float in map(type, c.cells)
        ]
        unmeasured = set(others) - set(self.measures)
        rest = [column for column in filled if not column.is_numeric or column in unmeasured]
        self._described = [column for column in rest if not column.is_numeric] + counting
        self.qualifiers = [column for column in rest if self._qualifies(column)]
        self.labels = [column for column in rest if column not in self.qualifiers]

    def _qualifies(self, column: ResultColumn) -> bool:
        if roles.names_a_part(column.name) and column.varies:
            return not (column.is_numeric and self.clock)
        if column.is_numeric:
            return False
        words = list(map(str, column.values))
        is_long_form = any(roles.is_container(each.name) for each in (column, *self.measures))
        names_metrics = is_long_form and any(map(roles.is_result, words))
        # Rows that nothing but pandas' nameless index sets apart are classes, as in a report.
        is_index = not column.name and not any(c.varies for c in self._described if c is not column)
        return is_index or names_metrics or all(map(roles.is_phase, words))

    def qualifier(self, row: int) -> Path:
        if not self.qualifiers:
            return ()
        cells = ((column, column.cells[row]) for column in self.qualifiers)
        return tuple(
            f"{column.name}_{cell}" if column.is_numeric else str(cell)
            for column, cell in cells
            if cell is not None
        )

    def repeats_a_metric(self, rows: Sequence[int]) -> bool:
        for column in self.measures:
            named = [self.qualifier(row) for row in rows if is_number(column.cells[row])]
            if len(set(named)) < len(named):
                return True
        return False
