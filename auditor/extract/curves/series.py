"""Finished series: one value a step, with precision and evidence."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from auditor.extract.curves.choice import Members
from auditor.extract.curves.clock import Clock
from auditor.extract.curves.steps import Schedule, Steps, recover
from auditor.extract.curves.table import Table, Thread
from auditor.extract.curves.thinning import with_points
from auditor.extract.scan.numbers import Floats, Printing
from auditor.model.series import TRAIN_LOSS, Numbers, Precision, Series
from auditor.syntax.metric_names import EVAL, TEST
from auditor.syntax.records import DONE

Rows = NDArray[np.intp]


def build(
    chosen: dict[str, Members], clock: Clock | None, schedule: Schedule, thin: bool
) -> Iterator[tuple[str, Series]]:
    """Derivations read every point of the loss, so it comes last and is left whole."""
    alike = defaultdict(list)
    for name, members in chosen.items():
        alike[tuple(table for table, _ in members)].append(name)
    for tables, names in sorted(alike.items(), key=lambda item: TRAIN_LOSS in item[1]):
        thread, steps = _dated(list(tables), clock, schedule)
        for name in sorted(names, key=TRAIN_LOSS.__eq__):
            yield (
                name,
                _series(name, chosen[name], thread, steps, schedule, thin and name != TRAIN_LOSS),
            )


def _dated(tables: list[Table], clock: Clock | None, schedule: Schedule) -> tuple[Thread, Steps]:
    if clock and tables == clock.thread.tables:
        return clock.thread, clock.steps
    thread = Thread(tables)
    if not clock:
        return thread, recover(thread, schedule)
    dated = [clock.date(table) for table in tables]
    steps = thread.merge([each.values for each in dated])
    if not (schedule.resumes or any(table.is_training for table in tables)):
        # An evaluation is no older than the one before it.
        steps = np.fmax.accumulate(steps)
    return thread, Steps(steps, dated[0].axis)


def _series(
    name: str, members: Members, thread: Thread, dated: Steps, schedule: Schedule, thin: bool
) -> Series:
    steps, values = dated.values, thread.merge(column.values for _, column in members)
    rows = _rows(name, thread, steps, values, schedule)
    if rows is not None:
        steps, values = steps[rows], values[rows]
    ends = (0, -1) if rows is None else (rows[0], rows[-1])
    evidence = tuple(dict.fromkeys(thread.cite(row) for row in ends))
    empty = Series(
        len(steps), _precision(members), Numbers(), Numbers(), dated.axis, None, evidence
    )
    return with_points(empty, steps, values, thin)


def _rows(
    name: str, thread: Thread, steps: Floats, values: Floats, schedule: Schedule
) -> Rows | None:
    """The one line that counts for each step, or None where every line does."""
    in_bar = all(DONE in table.counters for table in thread.tables)
    echoed = (
        in_bar
        and not name.startswith(("train/", "system/"))
        and all(t.is_training for t in thread.tables)
    )
    if not echoed and (steps[1:] > steps[:-1]).all():
        return None
    keep = np.isfinite(steps)
    if echoed:  # a training bar repeats the last evaluation on each redraw
        keep[1:] &= np.diff(thread.merge([_evaluations(table) for table in thread.tables])) != 0
    for at in np.searchsorted(thread.positions, schedule.resumes).tolist():
        keep[:at] &= steps[:at] < steps[at:].min(initial=np.inf)
    rows = np.flatnonzero(keep)
    rows = rows[np.argsort(steps[rows], kind="stable")]
    last = np.flatnonzero(np.diff(steps[rows], append=np.inf))
    sizes = np.diff(last, prepend=-1)
    if (
        in_bar
        and len(last) > 2
        and sizes[-1] < np.median(sizes)
        and values[rows[-1]] == values[rows[last[-2]]]
    ):
        return rows[last[:-1]]  # each step is first drawn with the value of the step before
    if name.startswith("train/") and not in_bar and len(last) > 2 and np.median(sizes) > 1:
        return _median_rank(rows, steps, values, len(last))
    return rows[last]


def _evaluations(table: Table) -> Floats:
    """A number for each line that changes whenever any of its evaluation results does."""
    results = [each.values for each in table.columns if each.metric.phase in (EVAL, TEST)]
    signature: Floats = np.sqrt(np.arange(2, len(results) + 2)) @ np.nan_to_num(
        results, posinf=0, neginf=0
    )
    return signature


def _median_rank(rows: Rows, steps: Floats, values: Floats, points: int) -> Rows:
    """Unlabelled ranks print in any order, and their median does not depend on it."""
    distinct, counts = np.unique(values[rows], return_counts=True)
    is_commonest = values[rows] == distinct[counts.argmax()]
    # Pipeline stages before the last print one placeholder at every step.
    if all(
        len(np.unique(steps[rows][part])) >= 0.9 * points for part in (is_commonest, ~is_commonest)
    ):
        rows = rows[~is_commonest]
    rows = rows[np.lexsort((values[rows], steps[rows]))]
    last = np.flatnonzero(np.diff(steps[rows], append=np.inf))
    sizes = np.diff(last, prepend=-1)
    # A killed run may lack some ranks' last line.
    whole = slice(
        None, -1 if sizes[-1] < sizes[:-1].min(initial=sizes[-1] + 1) and len(sizes) > 1 else None
    )
    medians: Rows = rows[last - sizes // 2][whole]
    return medians


def _precision(members: Members) -> Precision:
    """Where layouts differ, the one with the most lines speaks for the series."""
    most = max(len(table) for table, _ in members)
    printing = Printing()
    for table, column in members:
        if len(table) * 2 > most:
            printing.merge(column.printing)
    return printing.precision()
