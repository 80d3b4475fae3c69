"""Where the count of a training starts over."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from auditor import arrays
from auditor.interpret.columns.table import EPOCH, EPOCHS, ROUND, STEP, STEPS, MergedTables, Table
from auditor.interpret.scoring import threshold
from auditor.scan.numbers import Floats
from auditor.scan.position import LINE, Positions

_MOST = 5000


class Restart(NamedTuple):
    """`row` is the first of the new count, and `signs` are those of `attempt` in the weights."""

    row: int
    signs: dict[str, object]


def measuring(tables: Sequence[Table]) -> list[Table]:
    """Those with known metrics, or else those that count epochs and measure anything at all."""
    known = [table for table in tables if table.has_results]
    return known or [table for table in tables if table.is_training and EPOCH in table.counters]


def counted(tables: Sequence[Table], main: MergedTables | None) -> MergedTables | None:
    """The lines whose count shows a restart. Batches restart in each epoch, so epochs go first."""
    if main and main.has(EPOCH):
        others = [*_other_trainings(tables, main)]
        return MergedTables([*main.tables, *others]) if others else main
    results = sorted(measuring(tables), key=len, reverse=True)
    by_epoch = (t for t in results if EPOCH in t.counters and np.ptp(t.counters[EPOCH]))
    by_step = (t for t in results if STEP in t.counters and not (main or STEPS in t.counters))
    table = next(by_epoch, None) or next(by_step, None)
    return MergedTables([table]) if table else main


def _other_trainings(tables: Sequence[Table], main: MergedTables) -> Iterator[Table]:
    """One that comes wholly before or after may print its loss in other words."""
    taken = [(main.positions[0], main.positions[-1])]
    for table in sorted(tables, key=len, reverse=True):
        first, last = table.positions[[0, -1]]
        counts = EPOCH in table.counters and not table.carried and np.ptp(table.counters[EPOCH])
        trains = counts and table.is_training and table.has_results
        if trains and all(last < start or end < first for start, end in taken):
            taken.append((first, last))
            yield table


def _are_nested(falls: int, tables: Sequence[Table]) -> bool:
    """In federated learning the epochs start over in each round, and the rounds go on."""
    rounds = (
        t.counters[STEP]
        for t in tables
        if t.unit == ROUND and STEP in t.counters and t.never_falls(STEP)
    )
    return any(threshold("several") <= len(arrays.distinct(each)) <= falls + 2 for each in rounds)


def find(work: MergedTables, finishes: Positions, tables: Sequence[Table]) -> Iterator[Restart]:
    """Each line where the count falls, as from `Epoch 50` to `Epoch 1`, with the signs for it."""
    by_epoch = work.has(EPOCH)
    counts = work.counter(EPOCH if by_epoch else STEP)
    before, after = counts[:-1], counts[1:]
    if not (before > after).any():
        return
    paces = np.abs(np.diff(counts[:_MOST]))
    pace = arrays.median(paces[~np.isnan(paces)])
    in_fractions = by_epoch and bool((counts[:_MOST] % 1 > 0).any())
    least = min(1, threshold("several") * pace) if in_fractions else float(by_epoch)
    falls = np.flatnonzero(before > after)
    around_falls = work.positions[np.array([falls, falls + 1])]
    finishes_before, finishes_after = finishes.searchsorted(around_falls)
    finished = finishes_after > finishes_before
    is_clear = (before[falls] - after[falls] >= least) | finished
    falls, finished = falls[is_clear], finished[is_clear]
    if not len(falls) or len(falls) > _MOST:
        return
    lowest, totals = np.nanmin(counts), work.counter(EPOCHS if by_epoch else STEPS)
    values = work.merge([_first_result(table) for table in work.tables])
    better = next(
        (c.name.head.better for c in work.tables[0].columns if c.name.is_result and c.name.head),
        None,
    )
    are_nested = _are_nested(len(falls), tables)
    passes = np.split(values, falls + 1)
    are_adjacent = work.positions[falls + 1] - work.positions[falls] < 2 * LINE
    pairs = zip(pairwise(passes), are_adjacent, strict=True) if not by_epoch else ()
    anew = [
        _start_over(earlier, later, better, near)
        for (earlier, later), near in pairs
        if min(len(earlier), len(later)) > 1 or len(passes) == 2
    ]
    # Epochs are all of one length, so passes that are not are trainings of their own.
    ends = before[falls][after[falls] <= lowest + pace]
    are_uneven = not by_epoch and len(ends) > 1 and np.ptp(ends) > threshold("several") * pace
    for row, is_adjacent, follows_a_finish in zip(
        falls.tolist(), are_adjacent, finished, strict=True
    ):
        to_the_start = after[row] in (lowest, 1) or (
            (in_fractions or not by_epoch) and after[row] <= lowest + pace + before[row] / 50
        )
        # The first epoch may have had no heading, or its line may be garbled.
        to_the_second = after[row] == 2 and 3 < before[row] == totals[row]
        # A rank that lags by one line makes the counter fall too, but only for that line.
        recovers_at_once = row + 2 < len(counts) and counts[row + 2] >= before[row]
        if by_epoch:
            is_a_lag = before[row] > after[row] and before[row] > lowest + 1
        else:
            is_a_lag = before[row] > after[row] + 1 and before[row] > lowest
        yield Restart(
            row + 1,
            {
                "the_epochs_start_over": by_epoch and (to_the_start or to_the_second),
                "the_count_falls_after_a_finish": follows_a_finish
                and after[row] < before[row] * threshold("nearly"),
                "an_outer_count_goes_on": are_nested,
                "the_steps_start_over": not by_epoch and to_the_start,
                "short_of_their_total": not by_epoch
                and before[row] < totals[row] / 2
                and not is_adjacent,
                "the_passes_are_uneven": are_uneven and to_the_start and not is_adjacent,
                "the_results_start_over": sum(anew) * 2 > len(anew),
                "only_one_line_lags": recovers_at_once and is_a_lag and not follows_a_finish,
            },
        )


def after_finishes(
    work: MergedTables, finishes: Positions, tables: Sequence[Table]
) -> Iterator[Restart]:
    """Where nothing counts, only `Experiment finished` between the same lines shows a new start."""
    rows = arrays.distinct(work.positions.searchsorted(finishes))
    # One loss between each two finishes is an epoch's.
    fewest = threshold("several") if work.tables[0].is_training else 1
    rows = rows[(np.diff(rows, prepend=0) >= fewest) & (rows < len(work))]
    are_nested = _are_nested(len(rows), tables)
    for row in rows[:_MOST].tolist():
        yield Restart(
            row, {"the_same_lines_follow_a_finish": True, "an_outer_count_goes_on": are_nested}
        )


def _first_result(table: Table) -> Floats | float:
    return next((each.values for each in table.columns if each.name.is_result), np.nan)


def _start_over(earlier: Floats, later: Floats, better: str | None, is_adjacent: bool) -> bool:
    """A new epoch goes on from what was learnt, while a new training is as bad as at first."""
    if len(earlier) < threshold("several") or not better:
        return False
    if is_adjacent and np.array_equal(earlier[: len(later)], later[: len(earlier)]):
        return False  # ranks that print one after the other
    size = max(1, min(len(earlier), len(later)) // 50)
    sign = 1 if better == "lower" else -1  # so that lower is better below
    ends = (earlier[:size], earlier[-size:], later[:size], later[-size:])
    first, last, again, end = (sign * part.mean() for part in ends)
    noise = threshold("several") * arrays.median(np.abs(np.diff(earlier)))
    # Another data set may start better than the last one ended, but it is learnt anew too.
    is_learnt_anew = again - end > noise and abs(again - last) > (again - end) / 2
    return bool(first - last > noise and (again - last > (first - last) * 2 / 3 or is_learnt_anew))
