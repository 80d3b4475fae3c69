"""Of the lines that give one step, the one that counts: among redraws, ranks and running means."""

import numpy as np

from auditor import arrays
from auditor.interpret.columns.table import DONE, STEP, Mask, MergedTables, Table
from auditor.interpret.series.apart import Rows
from auditor.lexicon.names import EVAL, TEST
from auditor.scan.numbers import Floats

# The share of the steps at which a pipeline's placeholder is printed.
_MOST_STEPS = 0.9


def of_training(rows: Rows, steps: Floats, values: Floats, in_bar: bool) -> Rows:
    """One row a step: a bar's last redraw, or the median of ranks that print without a label."""
    rows = rows[np.argsort(steps[rows], kind="stable")]
    last = np.flatnonzero(np.diff(steps[rows], append=np.inf))
    sizes = np.diff(last, prepend=-1)
    if len(last) < 3:
        return rows[last]
    if in_bar and sizes[-1] < arrays.median(sizes) and values[rows[-1]] == values[rows[last[-2]]]:
        return rows[last[:-1]]  # each step is first drawn with the value of the step before
    return (
        median_rank(rows, steps, values) if not in_bar and arrays.median(sizes) > 1 else rows[last]
    )


def median_rank(rows: Rows, steps: Floats, values: Floats) -> Rows:
    """Unlabelled ranks print in any order, and their median does not depend on it."""
    distinct, counts = np.unique(values[rows], return_counts=True)
    commonest, points = distinct[counts.argmax()], len(arrays.distinct(steps[rows]))
    parts = (values[rows] == commonest, values[rows] != commonest)
    # Pipeline stages before the last print one placeholder at every step.
    if all(len(arrays.distinct(steps[rows][part])) >= _MOST_STEPS * points for part in parts):
        rows = rows[parts[1]]
    rows = rows[np.lexsort((values[rows], steps[rows]))]
    last = np.flatnonzero(np.diff(steps[rows], append=np.inf))
    sizes = np.diff(last, prepend=-1)
    # NaN sorts last, and one rank's is the run's.
    medians: Rows = np.where(np.isfinite(values[rows[last]]), rows[last - sizes // 2], rows[last])
    # A killed run may lack some ranks' last line.
    is_cut = len(sizes) > 1 and sizes[-1] < sizes[:-1].min() and np.isfinite(values[medians[-1]])
    return medians[:-1] if is_cut else medians


def new_in_a_training_bar(merged: MergedTables) -> Mask:
    """A training bar repeats the last evaluation on each redraw."""
    signatures = merged.merge(map(_evaluations, merged.tables))
    changes: Mask = np.diff(signatures, prepend=np.nan) != 0
    return changes


def _evaluations(table: Table) -> Floats:
    """A number for each line that changes whenever any of its evaluation results does."""
    results = [each.values for each in table.columns if each.phase in (EVAL, TEST)]
    finite = np.nan_to_num(results, posinf=0, neginf=0)
    signature: Floats = np.sqrt(np.arange(2, len(results) + 2)) @ finite
    return signature


def ends_of_passes(table: Table, steps: Floats) -> Mask:
    """Of an evaluation's running means, each pass's last. One that was cut short has none."""
    counts = table.counters[STEP if STEP in table.counters else DONE]
    ends: Mask = np.append((np.diff(counts) < 0) | (np.diff(steps) != 0), True)
    ends[-1] = ends.sum() == 1 or counts[-1] >= counts[ends][-2]
    return ends
