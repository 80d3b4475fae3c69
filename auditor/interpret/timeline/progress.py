"""How far a run got. Where several counters tell, the furthest outweighs the others."""

from collections.abc import Iterator, Sequence
from math import floor, isfinite

import numpy as np

from auditor import arrays
from auditor.interpret.columns.table import DONE, EPOCH, STEP, STEPS, TOTAL, MergedTables, Table
from auditor.interpret.scoring import threshold
from auditor.interpret.series import steps
from auditor.interpret.series.clock import Clock
from auditor.interpret.timeline.plan import spans_the_run
from auditor.interpret.timeline.segments import Timeline
from auditor.interpret.timeline.trainer_bar import Redraw
from auditor.model import keys
from auditor.model.claim import Claim, Event
from auditor.model.fact import Basis, Evidence, Fact, number
from auditor.model.series import Series

_MANY_EPOCHS = 10
_RECENT_LINES = 20
_SURE = 2**53  # a weight above any step's


def by_bar(bar: Redraw) -> Iterator[Claim]:
    yield from _at_step(bar.done, bar.total, bar.evidence)
    if bar.seconds:
        yield Claim(keys.DURATION, int(bar.seconds), Basis.INFERRED, (bar.evidence,), -1)


def by_clock(clock: Clock, plan: float | None, epochs: float | None) -> Iterator[Claim]:
    values, final = clock.steps.values, clock.merged.cite(-1)
    last, evidence = round(values.max()), clock.merged.cite(int(values.argmax()))
    for epoch in filter(isfinite, clock.merged.counters_at(-1, [EPOCH])):
        is_from_a_heading = EPOCH in clock.merged.locate(len(clock.merged) - 1)[0].carried
        basis = Basis.INFERRED if is_from_a_heading else Basis.OBSERVED
        yield Claim(keys.LAST_EPOCH, epoch if epoch % 1 else int(epoch), basis, (final,), -1)
    counts_steps, share = clock.steps.axis == "step", _share_of_epochs(clock, epochs)
    if counts_steps:
        as_printed = steps.printed(clock.merged) and not clock.steps.rolled
        basis = Basis.OBSERVED if as_printed else Basis.INFERRED
        yield Claim(keys.LAST_STEP, last, basis, (evidence,), last)
    # A count far past the plan is of another kind, such as batches or an episode's moves.
    if plan and counts_steps and not clock.steps.rolled and last < 2 * plan:
        # Counted from 0, the last step is one short of the plan.
        from_zero = values[0] == 0 or len(values) < 2 or values[-1] - values[-2] > 1
        of_steps = 1 if last + 1 == plan and from_zero else last / plan
        # Some scripts plan both steps and epochs, and stop at whichever comes first.
        by_epochs = share == 1 and epochs and epochs > _MANY_EPOCHS and of_steps < 1 - 1 / epochs
        yield _progress(1 if by_epochs else of_steps, evidence, last)
    elif share is not None and share < 2:
        yield _progress(share, final)


def by_other_lines(tables: Sequence[Table], plan: float | None, has_clock: bool) -> Iterator[Claim]:
    """Lines other than the loss's may count the run's steps too, as in `step 4400/4400`."""
    for table in tables:
        if table.unit != STEP or STEPS not in table.counters or table.carried:
            continue
        step, total = table.counters[STEP], table.counters[STEPS][-1]
        is_the_plan = total == plan if plan or has_clock else EPOCH not in table.counters
        if is_the_plan and table.columns and table.never_falls(STEP):
            yield from _at_step(int(step[-1]), int(total), table.cite(-1))
            if not plan:
                yield Claim(keys.MAX_STEPS, int(total), Basis.INFERRED, (table.cite(-1),))


def by_later_lines(tables: Sequence[Table], clock: Clock, plan: float | None) -> Iterator[Claim]:
    """An evaluation, or any other line that counts the same steps, may follow the last loss."""
    reached = clock.steps.values.max()
    is_printed = clock.steps.axis == "step" and steps.printed(clock.merged)
    for table in tables if is_printed and not clock.steps.rolled else ():
        if STEP not in table.counters or table.positions[-1] <= clock.merged.positions[-1]:
            continue
        dated = clock.date(table)
        if dated.axis == "step" and reached < dated.values[-1] <= (plan or 2 * reached):
            last, evidence = round(dated.values[-1]), table.cite(-1)
            yield Claim(keys.LAST_STEP, last, Basis.OBSERVED, (evidence,), last)
            if plan:
                yield _progress(last / plan, evidence, last)


def by_last_epoch(
    tables: Sequence[Table], clock: Clock | None, planned: float | None
) -> Iterator[Claim]:
    """The last planned epoch's own results, which come after all of its steps."""
    within = _share_of_total(clock) if clock else None
    counted = [table for table in tables if EPOCH in table.counters]
    if not planned or not counted or (within is not None and within < threshold("nearly")):
        return
    first = min(1, *(np.nanmin(table.counters[EPOCH]) for table in counted))
    for table in counted:
        is_whole = STEP not in table.counters or (not clock and _stands_still(table))
        is_a_summary = table.has_results and is_whole and DONE not in table.counters
        is_later = not clock or table.positions[-1] > clock.merged.positions[-1]
        is_the_last = first % 1 == 0 and table.counters[EPOCH][-1] == planned - 1 + first
        if is_a_summary and is_later and is_the_last:
            yield _progress(1, table.cite(-1), _SURE)


def _stands_still(table: Table) -> bool:
    """An evaluation's summary may repeat how many batches it took, as in `[20][13]`."""
    counts = table.counters[STEP]
    return len(counts) > 2 and counts[0] > 0 and np.ptp(counts) == 0


def by_bar_of_epochs(tables: Sequence[Table], planned: float | None) -> Iterator[Claim]:
    """A full bar that counts to the planned epochs, or to as many as the log shows."""
    trained = max((table.positions[-1] for table in tables if table.is_training), default=0)
    shown = {
        len(arrays.distinct(t.counters[EPOCH]))
        for t in tables
        if EPOCH in t.counters and t.is_training
    }
    for table in tables:
        counts = [table.counters[role][-1] for role in (DONE, TOTAL) if role in table.counters]
        if len(counts) < 2 or counts[0] != counts[1] or not _counts_epochs(table):
            continue
        is_sure = counts[1] > _MANY_EPOCHS or table.label in ("epoch", "epochs")
        is_the_plan = counts[1] == planned and table.positions[-1] >= trained
        if is_sure and (is_the_plan or (not planned and counts[1] in shown)):
            yield _progress(1, table.cite(-1), _SURE)


def _counts_epochs(bar: Table) -> bool:
    if EPOCH in bar.counters:
        return bool(bar.counters[EPOCH][-1] >= bar.counters[DONE][-1] - 1)
    return bar.never_falls(DONE) and bar.label in ("", "epoch", "epochs", "training")


def by_tracker(loss: Series, plan: float | None) -> Iterator[Claim]:
    if loss.axis == "step":
        last = round(loss.step[-1])
        yield Claim(keys.LAST_STEP, last, Basis.OBSERVED, loss.evidence[-1:])
        if plan:  # some trackers count steps from 0
            yield _progress(1 if last + 1 == plan else last / plan, loss.evidence[-1])


def by_checkpoint(timeline: Timeline, facts: dict[str, Fact]) -> Iterator[Claim]:
    """One that is saved after the last training line may be all that shows how far the run got."""
    since, plan = max(timeline.trained_to, timeline.launch), number(facts, keys.MAX_STEPS)
    reached = number(facts, keys.LAST_STEP) or 0
    for at, mark in timeline.marks:
        step = mark.step if mark.event is Event.SAVED and at > since else None
        if step and reached < step <= (plan or step):
            yield Claim(keys.LAST_STEP, step, Basis.OBSERVED, (mark.evidence,), step)
            if plan and step / plan > (number(facts, keys.PROGRESS) or 0):
                yield _progress(step / plan, mark.evidence, step)


def resumed_at(clock: Clock) -> Iterator[Claim]:
    """A bar's first redraw after a resume shows the epoch that the checkpoint ended before."""
    row = int(clock.merged.positions.searchsorted(max(clock.schedule.resumes, default=0)))
    if row < len(clock.merged) and clock.steps.rolled:
        for done in clock.merged.counters_at(row, [DONE]):
            step = round(clock.steps.values[row] - done)
            yield Claim(keys.RESUMED_AT, step, Basis.INFERRED, (clock.merged.cite(row),))


def _at_step(step: int, total: int, evidence: Evidence) -> Iterator[Claim]:
    yield Claim(keys.LAST_STEP, step, Basis.OBSERVED, (evidence,), step)
    yield _progress(step / max(1, total), evidence, step)


def _progress(share: float, evidence: Evidence, weight: int = 0) -> Claim:
    """Rounded down, so that 1 means the very end."""
    value = floor(max(0, share) * 1e4) / 1e4 if share < 1 else 1
    return Claim(keys.PROGRESS, value, Basis.INFERRED, (evidence,), weight)


def _share_of_epochs(clock: Clock, planned: float | None) -> float | None:
    merged, within = clock.merged, _share_of_total(clock)
    if within is not None and spans_the_run(clock):
        return within if merged.has(EPOCH) or (planned or 1) == 1 else None
    if not planned or not (merged.has(EPOCH) or _counts_epochs_unnamed(merged, planned)):
        return None
    epochs = merged.counter(EPOCH if merged.has(EPOCH) else STEP)
    if (epochs % 1 > 0).any():
        return float(np.nanmax(epochs)) / planned
    first = 0 if clock.schedule.epochs_from_zero else min(1, float(np.nanmin(epochs)))
    last = float(np.nanmax(epochs))
    if within is None:  # then the last epoch should have about as many lines as the one before
        lines, usual = int((epochs == last).sum()), int((epochs == last - 1).sum())
        if lines > 1 and planned == 1:
            return None
        within = lines / usual if lines + 1 < threshold("nearly") * usual else 1
    return (last - first + within) / planned


def _counts_epochs_unnamed(merged: MergedTables, planned: float) -> bool:
    """`Train 7, loss: 0.3` counts epochs if it goes up by one and stays within their number."""
    counts = merged.counter(STEP)
    is_unnamed = not any(table.unit or STEPS in table.counters for table in merged.tables)
    return (
        is_unnamed
        and len(counts) > 1
        and arrays.median(np.diff(counts)) == 1
        and bool(counts.max() <= planned)
    )


def _share_of_total(clock: Clock) -> float | None:
    """Of the last line's own counter, as in `250/271`."""
    roles = steps.printed(clock.merged)
    counts = clock.merged.counters_at(-1, roles or ())
    if not roles or len(counts) < 2 or not counts[1]:
        return None
    done, total = counts
    # An epoch's last line may come up to one logging interval before its end.
    gaps = np.diff(clock.steps.values[-_RECENT_LINES:])
    slack = max(1, arrays.median(gaps)) if clock.steps.rolled and roles[0] != DONE else 0
    return 1 if done + slack >= total else done / total
