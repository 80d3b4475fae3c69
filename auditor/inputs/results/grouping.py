"""Which rows of a table make one run, and whether they are the steps of a training."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from auditor.inputs.results import roles
from auditor.inputs.results.columns import ResultColumn, ResultRows
from auditor.inputs.results.contents import is_number

Rows = list[int]
_MOST_FOLDS = 10


def is_history(table: ResultRows) -> bool:
    if table.clock and table.clock.ticks:
        return True
    naming = [column for column in table.labels if column.names_runs]
    # A step beside each method's result only says where that result was reached.
    if any(len(column.values) == len(table.rows) for column in naming):
        return False
    varying = [column for column in table.labels if column.varies]
    if table.clock:
        return not varying or (table.clock.varies and not table.clock.wanders)
    return not table.plans and _is_uncounted_history(table, naming, varying)


def _is_uncounted_history(
    table: ResultRows, naming: list[ResultColumn], varying: list[ResultColumn]
) -> bool:
    """With no counter, rows are epochs unless something else sets them apart."""
    if not table.repeats_a_metric(_agreeing(table.rows, naming)[0]):
        return False
    results = [c.name for c in table.measures if roles.is_result(c.name)]
    if any(roles.is_loss(name) and roles.is_of_training(name) for name in results):
        swept = [c for c in varying if roles.is_chosen(c.name) and not c.names_runs]
        return all(roles.is_tracked(column.name) for column in swept)
    if any(not column.ticks and not roles.is_timing(column.name) for column in varying):
        return False
    # Cross-validation leaves a handful of test scores, and nothing of the trainings.
    is_tested = any(map(roles.is_of_a_test, results))
    return not naming and not (is_tested and len(table.rows) <= _MOST_FOLDS)


def evaluations(table: ResultRows) -> list[Rows]:
    """Rows that name different things make one run, until one of them comes again."""
    if not table.repeats_a_metric(table.rows):
        return [table.rows]
    naming = [c for c in table.labels if roles.is_chosen(c.name) or not c.is_numeric]
    summaries = set(_summaries(table))
    return _joined(table, [[row] for row in table.rows if row not in summaries], naming)


def _summaries(table: ResultRows) -> Iterator[int]:
    """The rows `mean` and `std` among folds or seeds, and a last row that sums up the others.

    Among methods the word alone says nothing, since a pooling may be called `mean` too.
    """
    *others, last = table.rows
    for column in table.labels:
        words = {c for c in column.values if isinstance(c, str) and roles.is_a_statistic(c)}
        if roles.is_repeat(column.name) and words < column.values:
            yield from (row for row in table.rows if column.cells[row] in words)
        elif column.cells[last] in words and _sums_up(table.measures[0], last, others):
            yield last


def _sums_up(measure: ResultColumn, row: int, others: Rows) -> bool:
    cells = [measure.cells[each] for each in (row, *others)]
    own, *rest = [float(cell) if is_number(cell) else math.nan for cell in cells]
    wholes = (sum(rest), sum(rest) / len(rest))
    return own not in rest and any(math.isclose(own, each, rel_tol=1e-4) for each in wholes)


def trainings(table: ResultRows) -> list[Rows]:
    """Trainings follow each other where the count starts again, or else their rows take turns."""
    if not (clock := table.counters.get("epoch") or table.clock):
        return _agreeing(table.rows, [column for column in table.labels if column.names_runs])
    rows = [row for row in table.rows if is_number(clock.cells[row])]
    stretches = [rows[:1]]
    for before, row in pairwise(rows):
        if clock.cells[before] > clock.cells[row] <= clock.cells[stretches[-1][0]]:
            stretches.append([])
        stretches[-1].append(row)
    steady = [
        column
        for column in table.labels
        if column.varies and all(len({column.cells[row] for row in s}) == 1 for s in stretches)
    ]
    # Steps that start again while nothing else changes are the batches of the next epoch.
    is_one = not steady and clock is not table.counters.get("epoch")
    return [
        run
        for joined in (
            [table.rows] if is_one or not stretches[1:] else _joined(table, stretches, steady)
        )
        for run in _agreeing(joined, [c for c in table.labels if _takes_turns(c, clock, joined)])
    ]


def _joined(
    table: ResultRows, stretches: Sequence[Rows], labels: Sequence[ResultColumn]
) -> list[Rows]:
    """Stretches with equal labels are one run where they differ in split, class or metric."""
    runs: defaultdict[tuple[Any, ...], Rows] = defaultdict(list)
    seen: Counter[tuple[Any, ...]] = Counter()
    for rows in stretches:
        named = tuple(column.cells[rows[0]] for column in labels)
        seen[place := (named, table.qualifier(rows[0]))] += 1
        runs[named, seen[place]] += rows
    return list(runs.values())


def _agreeing(rows: Rows, labels: Sequence[ResultColumn]) -> list[Rows]:
    if not labels:
        return [rows]
    groups: defaultdict[tuple[Any, ...], Rows] = defaultdict(list)
    for row in rows:
        groups[tuple(column.cells[row] for column in labels)].append(row)
    return list(groups.values())


def _takes_turns(column: ResultColumn, clock: ResultColumn, rows: Rows) -> bool:
    """Whether each value of the column is there from the first step on, and comes again."""
    if not column.varies or (column.is_numeric and not roles.is_chosen(column.name)):
        return False
    first = clock.cells[rows[0]]
    opening = [row for row in rows if clock.cells[row] == first]
    uses = Counter(column.cells[row] for row in rows)
    is_everywhere = {column.cells[row] for row in opening} == uses.keys() and None not in uses
    return is_everywhere and min(uses.values()) > 1


def sharer(table: ResultRows, rows: Rows) -> ResultColumn | None:
    """The column, such as a client or a layer, that tells apart the rows of one step."""
    if not table.labels or not table.clock:
        return None
    counters = table.counters.values()
    places = [(*(c.cells[row] for c in counters), table.qualifier(row)) for row in rows]
    if len(set(places)) * 2 > len(places):
        return None
    for column in table.labels:
        cells = [column.cells[row] for row in rows]
        is_whole = all(isinstance(cell, int | str) for cell in cells)
        comes_again = len(set(cells)) * 2 <= len(cells)
        if is_whole and comes_again and len(set(zip(places, cells, strict=True))) == len(rows):
            return column
    return None
