"""Recovering a step for each metric line."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from auditor import arrays
from auditor.interpret.columns.table import DONE, EPOCH, STEP, STEPS, TOTAL, Mask, MergedTables
from auditor.model.series import Axis
from auditor.scan.numbers import Floats

_ROWS_AT_ONCE = 1 << 16


class Schedule(Struct, frozen=True):
    """What the settings say of the steps. `resumes` holds the positions of resumed attempts."""

    steps_per_epoch: float | None = None
    interval: int | None = None
    resumes: Sequence[int] = ()
    resumed_at: float | None = None
    epochs_from_zero: bool = False


class SeriesSteps(Struct, frozen=True):
    """`rolled` says that the printed step restarts in each epoch."""

    values: Floats
    axis: Axis
    rolled: bool = False
    steps_per_epoch: float | None = None


def printed(merged: MergedTables) -> tuple[str, str] | None:
    """The roles of the counter that counts these tables' steps, and of its total."""
    return (STEP, STEPS) if merged.has(STEP) else (DONE, TOTAL) if merged.has(DONE) else None


def recover(merged: MergedTables, schedule: Schedule) -> SeriesSteps:
    resumed = np.searchsorted(merged.positions, schedule.resumes)
    resumed = resumed[(resumed > 0) & (resumed < len(merged))]
    if roles := printed(merged):
        if (
            schedule.epochs_from_zero
            and roles[0] == DONE
            and merged.has(EPOCH)
            and merged.has(TOTAL)
        ):
            length = float(np.nanmax(merged.counter(TOTAL)))
            return SeriesSteps(
                _filled(merged.counter(EPOCH)) * length + merged.counter(DONE), "step", True, length
            )
        return _unrolled(merged, _filled(merged.counter(roles[0])), roles[1], resumed.tolist())
    in_order = SeriesSteps(np.arange(1.0, len(merged) + 1), "index")
    if not merged.has(EPOCH):
        return in_order
    epochs = _filled(merged.counter(EPOCH))
    if (epochs % 1 > 0).any() and (schedule.steps_per_epoch or schedule.interval):
        parts = [_from_epochs(part, schedule) for part in np.split(epochs, resumed)]
        # A resume that replays its data counts the epoch again, but not the steps.
        if schedule.resumed_at and schedule.interval and parts[-1][0] <= schedule.resumed_at:
            logged = schedule.resumed_at // schedule.interval
            parts[-1] = (logged + np.arange(1.0, len(parts[-1]) + 1)) * schedule.interval
        return SeriesSteps(np.concatenate(parts), "step", steps_per_epoch=schedule.steps_per_epoch)
    repeats = np.delete(np.diff(epochs) <= 0, resumed - 1)
    return SeriesSteps(epochs, "epoch") if repeats.sum() * 10 <= len(epochs) else in_order


def _filled(steps: Floats) -> Floats:
    """Lines without the counter are spread evenly between the lines that have it."""
    missing = np.isnan(steps)
    if not missing.any():
        return steps
    filled, known = steps.copy(), np.flatnonzero(~missing)
    first, last = known[0], known[-1]
    pace = (steps[last] - steps[first]) / (last - first) if last > first else 1
    for start in range(0, len(steps), _ROWS_AT_ONCE):
        rows = start + np.flatnonzero(missing[start : start + _ROWS_AT_ONCE])
        after = known.searchsorted(rows)
        previous, following = known[(after - 1).clip(0)], known[after.clip(max=len(known) - 1)]
        rise, run = steps[following] - steps[previous], following - previous
        slope = np.where(run > 0, rise / run.clip(1), pace).clip(0)
        filled[rows] = (steps[previous] + slope * (rows - previous)).clip(0)
    return filled


def _unrolled(
    merged: MergedTables, steps: Floats, total_role: str, resumed: list[int]
) -> SeriesSteps:
    """Steps that restart in each epoch are counted on from the epochs before."""
    if (steps[1:] > steps[:-1]).all():
        return SeriesSteps(steps, "step")
    change = np.diff(steps)
    totals = merged.counter(total_role)
    interval = arrays.median(change[change > 0]) if (change > 0).any() else 1
    if np.isfinite(totals).any():
        length = np.nanmax(totals)
    else:  # steps 0, 100 and 200 are those of an epoch of about 300
        length = steps.max() + (interval if steps.min() == 0 else 0)
    length = max(length, steps.max())
    epochs = np.floor(_filled(merged.counter(EPOCH))) if merged.has(EPOCH) else None
    if epochs is not None:
        turns = np.diff(epochs) > 0
        # With one line an epoch, such as `Epoch 3 [391/391]`, the step restarts without falling.
        is_at_its_total = (steps[1:] == length) & np.isfinite(totals[1:])
        stands_still = (change == 0) & (is_at_its_total | (np.ptp(steps) == 0))
        restarts = turns & ((change < 0) | stands_still)
        carried = any(table.carried for table in merged.tables)
        if (
            restarts.any()
            and restarts.sum() * 2 >= turns.sum()
            and not (carried and _falls(steps).sum() > turns.sum())
        ):
            return SeriesSteps(
                (epochs - min(epochs.min(), 1)) * length + steps, "step", True, length
            )
    falls = _falls(steps)
    falls[[at - 1 for at in resumed]] = False
    if falls.any() and _repeats_another_rank(merged, int(falls.argmax()) + 1):
        return SeriesSteps(steps, "step")
    passes = np.concatenate([[0], np.cumsum(falls)])
    return SeriesSteps(
        passes * length + steps, "step", bool(falls.any()), length if falls.any() else None
    )


def _repeats_another_rank(merged: MergedTables, row: int) -> bool:
    """Ranks that print one after the other repeat their values, as no second epoch does."""
    if not all(table.columns for table in merged.tables):
        return False
    values = merged.merge([table.columns[0].values for table in merged.tables])
    first, second = values[:row], values[row : 2 * row]
    return len(set(second.tolist())) > 2 and bool((first[: len(second)] == second).all())


def _falls(steps: Floats) -> Mask:
    """From near the top to near the bottom. Ranks that are out of step fall only a little."""
    low, span = steps.min(), np.ptp(steps)
    falls: Mask = (steps[:-1] > low + 0.6 * span) & (steps[1:] <= low + 0.25 * span)
    return falls


def _from_epochs(epochs: Floats, schedule: Schedule) -> Floats:
    """Epochs are printed rounded, so steps snap to the logging interval."""
    per_epoch, count = schedule.steps_per_epoch, len(epochs)
    pace = (epochs[-1] - epochs[0]) / (count - 1) if count > 1 else epochs[0]
    interval = schedule.interval or max(1, round(pace * (per_epoch or 0)))
    if per_epoch:
        snapped = np.maximum(1, np.round(epochs * per_epoch / interval) * interval)
        # The line at the very end of a run or an epoch need not fall on the interval.
        off = np.abs(snapped - epochs * per_epoch) > 0.006 * per_epoch + 0.5
        snapped = np.where(off, np.round(epochs * per_epoch), snapped)
        if (np.diff(snapped) > 0).all() and interval > 0.01 * per_epoch:
            return snapped
    skipped = round(epochs[0] / pace) - 1 if pace > 0 and epochs[0] > pace + 0.011 else 0
    return (skipped + np.arange(1.0, count + 1)) * interval
