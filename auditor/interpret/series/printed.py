"""Series from the columns of a log: one value a step, with its line.

To date a line is to give it the training step at which it was printed.
"""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

import numpy as np
from msgspec import Struct

from auditor import arrays
from auditor.interpret.columns.table import DONE, EPOCH, STEP, STEPS, MergedTables, Table
from auditor.interpret.scoring import threshold
from auditor.interpret.series import apart, repeats
from auditor.interpret.series.apart import Rows, Strand
from auditor.interpret.series.choice import Chosen, Members, unused
from auditor.interpret.series.clock import Clock
from auditor.interpret.series.measure import Measure, Points, series_of
from auditor.interpret.series.steps import Schedule, SeriesSteps, recover
from auditor.lexicon.names import EVAL, TEST, TRAIN
from auditor.model.fact import Evidence
from auditor.model.series import TRAIN_LOSS, Precision
from auditor.scan.numbers import Floats, Printing
from auditor.scan.position import lines_of

_TELLING_DIGITS = 4


class _Lines(Struct, frozen=True, dict=True):
    """The lines that print some series, dated."""

    merged: MergedTables
    dated: SeriesSteps
    clock: Clock | None
    schedule: Schedule

    @cached_property
    def in_bar(self) -> bool:
        return all(DONE in table.counters for table in self.merged.tables)

    @cached_property
    def always_rise(self) -> bool:
        return bool((self.dated.values[1:] > self.dated.values[:-1]).all())

    def not_replaced(self) -> "np.typing.NDArray[np.bool_]":
        """A resumed attempt replaces the steps that it trains again."""
        steps, keep = self.dated.values, np.isfinite(self.dated.values)
        for at in np.searchsorted(self.merged.positions, self.schedule.resumes).tolist():
            keep[:at] &= steps[:at] < steps[at:].min(initial=np.inf)
        return keep


def measures(
    chosen: Chosen, clock: Clock | None, schedule: Schedule, thin: bool
) -> Iterator[Measure]:
    """Derivations read every point of the loss, so it comes last and is left whole."""
    series = _without_running_means(chosen.series, clock)
    alike = defaultdict(list)
    for key, members in series.items():
        alike[tuple(table for table, _ in members)].append(key)
    taken = set(series)
    for tables, keys in sorted(alike.items(), key=lambda item: TRAIN_LOSS in item[1]):
        lines = _dated(list(tables), clock, schedule)
        for key in sorted(keys, key=TRAIN_LOSS.__eq__):
            for measure in _measures(key, series[key], lines, taken, thin):
                measure.decisions += filter(None, [chosen.decisions.get(measure.key)])
                yield measure


def _runs_through_batches(table: Table, clock: Clock | None) -> bool:
    if table.is_training or not {STEP, DONE} & table.counters.keys():
        return False
    return clock.counts_own_batches(table) if clock else bool({DONE, STEPS} & table.counters.keys())


def _without_running_means(series: dict[str, Members], clock: Clock | None) -> dict[str, Members]:
    """An evaluation's summary stands for the batches before it, as `Acc@1` does for `acc1`."""
    evaluated = [
        each for key, members in series.items() if key.startswith((EVAL, TEST)) for each in members
    ]
    running = {table for table, _ in evaluated if _runs_through_batches(table, clock)}
    summed_up = {(c.phase, c.name.kind) for table, c in evaluated if table not in running}
    kept = {
        key: [
            (t, c)
            for t, c in members
            if t not in running or (c.phase, c.name.kind) not in summed_up
        ]
        for key, members in series.items()
    }
    return {key: members for key, members in kept.items() if members}


def _dated(tables: list[Table], clock: Clock | None, schedule: Schedule) -> _Lines:
    if clock and tables == clock.merged.tables:
        return _Lines(clock.merged, clock.steps, clock, schedule)
    merged = MergedTables(tables)
    if not clock:
        return _Lines(merged, recover(merged, schedule), clock, schedule)
    dated = [clock.date(table) for table in tables]
    steps = merged.merge([each.values for each in dated])
    if not (schedule.resumes or any(table.is_training for table in tables)):
        steps = np.fmax.accumulate(steps)  # an evaluation is no older than the one before it
    return _Lines(merged, SeriesSteps(steps, dated[0].axis), clock, schedule)


def _measures(
    key: str, members: Members, lines: _Lines, taken: set[str], thin: bool
) -> Iterator[Measure]:
    merged, (table, column) = lines.merged, members[0]
    values = merged.merge(each.values for _, each in members)
    is_a_result = key.startswith((EVAL, TEST))
    found = _evaluated(lines, members, values) if is_a_result else _trained(lines, values, key)
    strands = list(found)
    trained_to = lines.clock.merged.positions[-1] if lines.clock else -1
    for at, (words, rows, dated) in enumerate(strands):
        is_plain = not at and not (is_a_result and words)
        own = key if is_plain else unused("_".join((key, *words)), taken)
        taken.add(own)
        points = points_of(merged, members, dated, values, rows)
        series = series_of(points, column.name, _precision(members), thin, later=key == TRAIN_LOSS)
        first = int(merged.positions[0 if rows is None else rows[0]])
        is_qualified = bool(words or (at and strands[-1][0]))
        is_one_class = is_qualified and len(strands) >= threshold("classes")
        yield Measure(
            own,
            column.name,
            series,
            points if is_a_result or column.name.is_result or key == TRAIN_LOSS else None,
            (first, table.columns.index(column)),
            column.is_a_part or is_one_class,
            first > trained_to and series.points == 1,
            None if is_plain or words else key,
            list(column.decisions),
        )


_Strands = Iterator[tuple[apart.Words, Rows | None, SeriesSteps]]


def _trained(lines: _Lines, values: Floats, key: str) -> _Strands:
    steps = lines.dated.values
    if lines.always_rise:
        yield (), None, lines.dated
        return
    # An outer bar is redrawn as an inner one moves, and no node has this many ranks.
    if not np.ptp(steps) and (lines.in_bar or len(steps) > threshold("processes") * 2):
        rows = np.flatnonzero(np.diff(values, prepend=np.nan) != 0)
        if len(rows) >= threshold("several"):
            yield (), rows, _by_their_own_count(lines.merged, rows)
            return
    keep = lines.not_replaced()
    is_plain = lines.in_bar or not key.startswith(TRAIN)
    whole = [Strand((), np.arange(len(steps)))]
    for words, rows in whole if is_plain else apart.by_words(lines.merged, steps, values, False):
        if keep[rows].any():
            yield (
                words,
                repeats.of_training(rows[keep[rows]], steps, values, lines.in_bar),
                lines.dated,
            )


def _evaluated(lines: _Lines, members: Members, values: Floats) -> _Strands:
    merged, dated, keep = lines.merged, lines.dated, lines.not_replaced()
    is_undated = not lines.clock and dated.axis == "index"
    steps = np.zeros(len(values)) if is_undated else dated.values
    is_redrawn = lines.in_bar and all(table.is_training for table in merged.tables)
    keep &= repeats.new_in_a_training_bar(merged) if is_redrawn else True
    for table, own in zip(merged.tables, merged.rows, strict=True):
        if _runs_through_batches(table, lines.clock) and (lines.clock or DONE in table.counters):
            keep[own] &= repeats.ends_of_passes(table, steps[own] * bool(lines.clock))
    for words, rows in apart.by_words(merged, steps, values, may_take_turns=True):
        rows = rows[keep[rows]]
        rows = rows if is_undated else _without_echoes(rows, steps, values, merged, members)
        if not len(rows):
            continue
        counts = np.unique(steps[rows], return_counts=True)[1]
        ranks = lines.clock.lines_per_step if lines.clock else 1
        if is_redrawn or (ranks > 1 and arrays.median(counts) == ranks):
            yield words, repeats.of_training(rows, steps, values, False), dated
        elif not is_undated and (places := [*apart.by_order(rows, steps)]):
            yield from ((words, each, dated) for each in places)
        else:
            yield words, rows, _by_their_own_count(merged, rows)


def _without_echoes(
    rows: Rows, steps: Floats, values: Floats, merged: MergedTables, members: Members
) -> Rows:
    """A value that is printed again at its step is no second value. The more exact one stays."""
    if len(arrays.distinct(steps[rows])) == len(rows):
        return rows
    printed = [each.printing for _, each in members]
    decimals = merged.merge(float(max(each.decades, default=99)) for each in printed)
    is_padded = merged.merge(float(len(each.decades) == 1) for each in printed)

    def rounds_to(exact: int, short: int) -> bool:
        return repr(round(float(values[exact]), int(decimals[short]))) == repr(float(values[short]))

    def is_cut_from(exact: int, short: int) -> bool:
        """The zeros of 0.972100 are digits, so it is not 0.972058 cut short."""
        fits = rounds_to(exact, short) or not is_padded[short]
        return fits and _is_shortened_to(float(values[exact]), float(values[short]))

    seen: dict[float, list[int]] = defaultdict(list)
    for row in rows.tolist():
        earlier = seen[steps[row]]
        for at in range(len(earlier))[-int(threshold("most at one step")) :]:
            if rounds_to(earlier[at], row) or is_cut_from(earlier[at], row):
                break
            if is_cut_from(row, earlier[at]):
                earlier[at] = row
                break
        else:
            earlier.append(row)
    return np.sort([row for each in seen.values() for row in each])


def _is_shortened_to(exact: float, short: float) -> bool:
    """As 0.45231 does to 0.4523. But 0.5 may be a value of its own, printed without its zeros."""
    _, digits, exponent = Decimal(repr(short)).as_tuple()
    is_long_enough = len(digits) >= _TELLING_DIGITS and isinstance(exponent, int)
    return is_long_enough and exact != short and round(exact, -int(exponent)) == short


def _by_their_own_count(merged: MergedTables, rows: Rows) -> SeriesSteps:
    counts, epochs = np.zeros(len(merged)), merged.counter(EPOCH)
    if (np.diff(epochs[rows]) > 0).all() and np.isfinite(epochs[rows]).all():
        return SeriesSteps(epochs, "epoch")
    counts[rows] = np.arange(1, len(rows) + 1)
    return SeriesSteps(counts, "index")


def points_of(
    merged: MergedTables, members: Members, dated: SeriesSteps, values: Floats, rows: Rows | None
) -> Points:
    columns, which = dict(members), slice(None) if rows is None else rows

    def cite(index: int) -> Evidence:
        table, at = merged.locate(index if rows is None else int(rows[index]))
        return table.cite(at, columns[table])

    epochs = merged.counter(EPOCH)[which] if members[0][1].phase in (EVAL, TEST) else None
    lines = lines_of(merged.positions[which])
    return Points(dated.values[which], values[which], dated.axis, lines, cite, epochs)


def _precision(members: Members) -> Precision:
    """Where layouts differ, the one with the most lines speaks for the series."""
    most = max(len(table) for table, _ in members)
    printing = Printing()
    for table, column in members:
        if len(table) * 2 > most:
            printing.merge(column.printing)
    return printing.precision()
