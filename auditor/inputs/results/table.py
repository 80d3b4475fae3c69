"""A table's settings, outcomes and histories, run by run."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence

from auditor.inputs import bounds
from auditor.inputs.reader import Axis
from auditor.inputs.results import grouping, roles
from auditor.inputs.results.columns import ResultColumn, ResultRows
from auditor.inputs.results.contents import Contents, History, ResultValue, is_number
from auditor.inputs.results.grouping import Rows
from auditor.inputs.results.roles import Path


def read_table(
    columns: Sequence[ResultColumn],
    above: Path = (),
    *,
    of_runs: bool = False,
    is_named: bool = False,
) -> Contents:
    """`above` leads to the table in its document. `of_runs` says that its rows are no steps.

    A long list of samples and their scores is passed over, unless its file `is_named` by the user.
    """
    table = ResultRows(columns)
    if not table.rows:
        return Contents()
    is_history = not (of_runs and not table.clock) and grouping.is_history(table)
    groups = grouping.trainings(table) if is_history else grouping.evaluations(table)
    is_sweep = of_runs or is_named or any(roles.is_chosen(column.name) for column in table.labels)
    is_long = not is_history and len(groups) > bounds.UNNAMED_RUNS
    if is_long and not is_sweep and _has_a_name_for_each_row(table):
        return Contents()
    if len(groups) > bounds.RUNS_IN_A_FILE:
        raise ValueError(f"its rows would make more than {bounds.RUNS_IN_A_FILE:,} runs")
    runs = [(_history if is_history else _outcome)(table, rows, above) for rows in groups]
    return runs[0] if len(runs) == 1 else Contents(runs=runs)


def _has_a_name_for_each_row(table: ResultRows) -> bool:
    """An image or a question. Runs are told apart by several columns, whose values come again."""
    return any(2 * len(column.values) > len(table.rows) for column in table.labels)


def _path(table: ResultRows, place: Path, column: ResultColumn) -> Path:
    """`val_f1` keeps its own phase in a row whose split is `test`."""
    is_needed = any(each.varies for each in table.qualifiers)
    if roles.has_phase(column.name) and not is_needed:
        place = tuple(name for name in place if not roles.is_phase(name))
    return (*place, *column.path)


def _constants(columns: Sequence[ResultColumn], rows: Rows) -> Iterator[ResultValue]:
    for column in columns:
        filled = [row for row in rows if column.cells[row] is not None]
        if len({column.cells[row] for row in filled}) == 1:
            yield ResultValue(column.path, column.cells[filled[0]], column.lines[filled[0]])


def _outcome(table: ResultRows, rows: Rows, above: Path) -> Contents:
    splits = [column for column in table.qualifiers if column.name and not column.varies]
    run = Contents(list(_constants([*table.labels, *table.plans, *splits], rows)))
    settled = {entry.path for entry in run.settings}
    counts = [c for c in table.labels if c.is_numeric and c.path not in settled]
    for row in rows:
        qualifier = table.qualifier(row)
        for column in (*table.measures, *counts):
            cell, line = column.cells[row], column.lines[row]
            # In a table of names and values, a row may as well hold a setting.
            if qualifier and roles.is_container(column.name) and _is_setting(qualifier, cell):
                run.settings.append(ResultValue(qualifier, cell, line))
            elif is_number(cell):
                run.outcomes.append(
                    ResultValue(_path(table, above + qualifier, column), cell, line)
                )
    for entry in _constants(list(table.counters.values()), rows):
        (run.settings if entry.path[-1].endswith("s") else run.outcomes).append(entry)
    return run


def _is_setting(name: Path, cell: object) -> bool:
    return isinstance(cell, str) or (cell is not None and roles.is_chosen(name[-1]))


def _history(table: ResultRows, rows: Rows, above: Path) -> Contents:
    # One row does not show which of its numbers would have stayed the same.
    may_be_settings = [
        column
        for column in (*table.labels, *table.plans)
        if not column.is_numeric
        or (not roles.is_tracked(column.name) and (rows[1:] or roles.is_chosen(column.name)))
    ]
    run = Contents(list(_constants(may_be_settings, rows)))
    settled = {entry.path for entry in run.settings}
    clock, epoch = table.clock, table.counters.get("epoch")
    axis: Axis = "index" if not clock else "epoch" if clock is epoch else "step"
    rows = [row for row in rows if not clock or is_number(clock.cells[row])]
    sharer = grouping.sharer(table, rows)
    moving = [c for c in table.labels if c.is_numeric and c.path not in settled and c is not sharer]
    places: defaultdict[Path, Rows] = defaultdict(list)
    for row in rows:
        own = (f"{sharer.name}_{sharer.cells[row]}",) if sharer else ()
        places[(*above, *table.qualifier(row), *own)].append(row)
    curves = [
        (_path(table, place, column), column, own_rows)
        for place, own_rows in places.items()
        for column in (*table.measures, *moving)
    ]
    if epoch and epoch is not clock:
        curves.append((epoch.path, epoch, rows))
    for path, column, own_rows in curves:
        if filled := [row for row in own_rows if is_number(column.cells[row])]:
            steps = array(
                "d", [clock.cells[row] for row in filled] if clock else range(len(filled))
            )
            values = array("d", [column.cells[row] for row in filled])
            lines = array("i", [column.lines[row] for row in filled])
            run.histories.append(History(path, axis, steps, values, lines))
    return run
