"""What whole curves show where the final results may not: the schedule, the loss, each step."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from auditor import arrays
from auditor.compare.alignment.points import Aligned, steps_of, storable, whole
from auditor.compare.alignment.printing import INCLUSIVE, Floats, units
from auditor.compare.kinds import words_of
from auditor.compare.results import better
from auditor.compare.verdict.pairing import Pairing
from auditor.compare.wording import percent, place
from auditor.model import keys
from auditor.model.conclusions.comparison import Ground, LargestGap, Objection
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE, TRAIN_LOSS
from auditor.patterns import lazy

LOGGED_RATE = "effective.learning_rate"
SHAPES_THE_RATE = lazy(
    r"\b(?:lr|learning rate|warmup|sched\w*|max steps|epochs?|steps per epoch)\b"
)
_RATE_ROUNDING = 1e-4
# A loss is far outside the baseline's if a stretch of it passes all three of these.
_FAR_FACTOR, _FAR_ERRORS, _FAR_SHARE_OF_RANGE = 1.25, 5, 0.03
_STRETCHES, _FEWEST_IN_A_STRETCH = 4, 3


class _Overlay(NamedTuple):
    """Two curves of one name, on the baseline's axis."""

    old_steps: Floats
    old: Floats
    new_steps: Floats
    new: Floats
    axis: str


def objections(runs: Pairing) -> Iterator[Objection]:
    for ground, find in (
        (Ground.LEARNING_RATE, _other_schedule),
        (Ground.TRAINING_LOSS, _far_loss),
        (Ground.EACH_STEP, _stray_step),
    ):
        if reason := find(runs):
            yield Objection(ground, reason)


def largest_gap(pair: Aligned) -> LargestGap | None:
    if pair.first_difference() is None:
        return None
    with np.errstate(all="ignore"):
        distance = np.nan_to_num(np.abs(pair.candidate - pair.baseline), nan=np.inf)
        at = int(np.where(pair.equal(), -1, distance).argmax())
        share = distance[at] / abs(pair.baseline[at])
    values = storable(pair.baseline[at]), storable(pair.candidate[at])
    return LargestGap(
        whole(pair.step[at]), pair.axis, *values, float(share) if share < 1e300 else None
    )


def _overlay(baseline: Run, candidate: Run, name: str) -> _Overlay | None:
    if name not in baseline.series or name not in candidate.series:
        return None
    old, new = baseline.series[name], candidate.series[name]
    old_steps, steps = np.asarray(old.step), steps_of(new, candidate, old.axis)
    if steps is None or (old.axis == "index" and old.points != new.points):
        # Nothing places the points, so each run is taken to span the same training.
        steps = np.linspace(old_steps[0], old_steps[-1], len(new.step))
        if name == LEARNING_RATE and old.points != new.points:
            return None
    return _Overlay(old_steps, np.asarray(old.value), steps, np.asarray(new.value), old.axis)


def _other_schedule(runs: Pairing) -> str | None:
    reason = _rate_parting(runs.baseline, runs.candidate, runs)
    if not reason or not runs.tolerance.counts(LEARNING_RATE) or _allows_another_rate(runs):
        return None
    # A schedule that follows the results or the clock differs between faithful repeats too.
    is_adaptive = "plateau" in str(runs.baseline.value(keys.SCHEDULER)).lower()
    if is_adaptive and not runs.trains_alike:
        return None
    others = (run for run in runs.group if run is not runs.baseline)
    return None if any(_rate_parting(runs.baseline, run, runs) for run in others) else reason


def _allows_another_rate(runs: Pairing) -> bool:
    baseline, candidate, tolerance = runs.baseline, runs.candidate, runs.tolerance
    changed = (key for key in candidate.facts if baseline.value(key) != candidate.value(key))
    shaping = (key for key in changed if SHAPES_THE_RATE.search(words_of(key)))
    return tolerance.allows(LEARNING_RATE, LOGGED_RATE, keys.LEARNING_RATE, "lr", *shaping)


def _rate_parting(baseline: Run, other: Run, runs: Pairing) -> str | None:
    """A rate may be printed before or after the scheduler's step, so it may be one step off."""
    both = _overlay(baseline, other, LEARNING_RATE)
    if not both:
        return None
    sides = [(both.old_steps, both.old), (both.new_steps, both.new)]
    printed = [units(run.series[LEARNING_RATE]) for run in (baseline, other)]
    fine = int(len(both.new) > len(both.old))
    (steps, values), (grid, curve) = sides[1 - fine], sides[fine]
    slack = int(both.axis == "step" or (runs.trains_alike and both.axis == "epoch"))
    # Between two points, a schedule may be anywhere from the one to the other.
    after = np.clip(np.searchsorted(grid, steps), 0, len(grid) - 1)
    before = np.where(grid[after] == steps, after, np.maximum(after - 1, 0))
    near = [
        curve[before],
        curve[after],
        *(_extended(steps + by, grid, curve) for by in (-slack, slack)),
    ]
    unit = np.maximum(printed[1 - fine], np.maximum(printed[fine][before], printed[fine][after]))
    share = runs.tolerance.entry(runs.tolerance.per_metric, LEARNING_RATE) or _RATE_ROUNDING
    margin = np.maximum(unit * INCLUSIVE / (2 - slack), share * np.abs(values))
    low, high = np.min(near, axis=0) - margin, np.max(near, axis=0) + margin
    outside = ((values < low) | (values > high)) & (steps >= grid[0]) & (steps <= grid[-1])
    # A peak or a restart that falls between two points puts a lone point outside.
    is_shared = before == after
    if not (outside & is_shared).any() and outside.sum() <= max(1, len(steps) // 4):
        return None
    at = int(((outside & is_shared) if (outside & is_shared).any() else outside).argmax())
    old, new = (float(np.interp(steps[at], *side)) for side in sides)
    return (
        f"The learning-rate curve leaves the baseline's at {place(both.axis, steps[at])}, "
        f"with {new:.4g} against {old:.4g}."
    )


def _extended(at: Floats, steps: Floats, values: Floats) -> Floats:
    """Interpolated, and continued in a straight line just past either end."""
    if len(steps) > 1:
        steps, values = (np.pad(each, 1, "reflect", reflect_type="odd") for each in (steps, values))
    return np.asarray(np.interp(at, steps, values))


def _far_loss(runs: Pairing) -> str | None:
    tolerance = runs.tolerance
    if (
        runs.trains_alike
        and runs.aligned[TRAIN_LOSS].step[-1] == runs.candidate.series[TRAIN_LOSS].step[-1]
    ):
        return None
    if not tolerance.counts(TRAIN_LOSS) or tolerance.allows(TRAIN_LOSS):
        return None
    reason = _far_stretch(runs.baseline, runs.candidate, runs)
    others = [run for run in runs.group if run is not runs.baseline]
    # Nor is a loss far if another baseline is near it, or as far from this one.
    is_usual = reason and any(
        not _far_stretch(run, runs.candidate, runs) or _far_stretch(runs.baseline, run, runs)
        for run in others
        if TRAIN_LOSS in run.series
    )
    return None if is_usual else reason


def _far_stretch(baseline: Run, other: Run, runs: Pairing) -> str | None:
    """Where the last stretch of a loss, or half of them, lies far from the baseline's."""
    both = _overlay(baseline, other, TRAIN_LOSS)
    if not both:
        return None
    steps = min(both.old_steps, both.new_steps, key=len)
    steps = steps[steps >= max(both.old_steps[0], both.new_steps[0])]
    steps = steps[steps <= min(both.old_steps[-1], both.new_steps[-1])]
    old, new = (
        np.interp(steps, both.old_steps, both.old),
        np.interp(steps, both.new_steps, both.new),
    )
    steps, old, new = (each[np.isfinite(old) & np.isfinite(new)] for each in (steps, old, new))
    if not len(steps):
        return None
    parts = np.array_split(
        np.arange(len(steps)), np.clip(len(steps) // _FEWEST_IN_A_STRETCH, 1, _STRETCHES)
    )
    far = [part for part in parts if _is_far(old, new, part, runs)]
    if not far or (far[-1] is not parts[-1] and 2 * len(far) < len(parts)):
        return None
    part = far[-1]
    since = place(both.axis, steps[far[0][0]])
    return (
        f"The training loss lies far outside the baseline's from {since}: "
        f"about {arrays.median(new[part]):.4g} against {arrays.median(old[part]):.4g} "
        f"by {place(both.axis, steps[part[-1]])}."
    )


def _is_far(old: Floats, new: Floats, part: np.ndarray, runs: Pairing) -> bool:
    """Medians, so that a spike does not count, against the scatter of the gap itself."""
    gaps, tolerance = (new - old)[part], runs.tolerance
    gap, level = arrays.median(gaps), arrays.median(old[part])
    if tolerance.only_if_worse and gap < 0:
        return False
    factor = _FAR_FACTOR if len(part) >= _FEWEST_IN_A_STRETCH else _FAR_FACTOR**3
    if abs(gap) <= (factor - 1) * min(abs(level), abs(level + gap)):
        return False
    # A steady factor is no scatter, however steeply the loss falls.
    ratio = 1 + gap / level if level else 1
    scatter = min(
        np.abs(np.diff(each)).mean() if len(old) > 1 else 0
        for each in (new - old, new - ratio * old)
    )
    return abs(gap) > max(
        _FAR_ERRORS * scatter / np.sqrt(len(part)),
        _FAR_SHARE_OF_RANGE * np.ptp(np.quantile(old, (0.05, 0.95))),
        tolerance.margin(TRAIN_LOSS, level),
        *(units(run.series[TRAIN_LOSS])[-1] for run in (runs.baseline, runs.candidate)),
    )


def _stray_step(runs: Pairing) -> str | None:
    tolerance = runs.tolerance
    for name, pair in runs.aligned.items() if tolerance.per_step else ():
        if (share := tolerance.entry(tolerance.per_step, name)) is None:
            continue
        free = better(runs.baseline, name) if tolerance.only_if_worse else None
        with np.errstate(all="ignore"):
            gap = pair.candidate - pair.baseline
            margin = np.maximum(
                share * np.abs(pair.baseline), tolerance.entry(tolerance.absolute, name) or 0
            )
            distance = {"higher": -gap, "lower": gap, None: np.abs(gap)}[free]
            outside = ~(distance <= margin * INCLUSIVE) & ~pair.equal()
        if outside.any():
            at = int(outside.argmax())
            return (
                f"{name} is {pair.candidate[at]:.6g} against {pair.baseline[at]:.6g} at "
                f"{place(pair.axis, pair.step[at])}, outside the {percent(share)} allowed at each "
                f"step. {outside.sum():,} of {len(outside):,} points are outside."
            )
    return None
