"""The shape of the gap between two training losses."""

import math

import numpy as np

from auditor import arrays
from auditor.compare.alignment.points import Aligned
from auditor.compare.alignment.printing import Floats
from auditor.model import keys
from auditor.model.conclusions.comparison import LossGap, Shape
from auditor.model.run import Run
from auditor.model.series import TRAIN_LOSS

_CLEAR_FACTOR = math.log(1.2)
_FACTOR_WOBBLE = 0.15
_FEWEST_FOR_FACTOR = 3
_ROUNDING_SHARE = 1e-4
_ROUNDING_UNITS = 1.5
_JUMP = 0.05
_HALF_PRECISION = 2**-8  # the rounding of bfloat16, which one update is enough to bring out


def gap_of(loss: Aligned, baseline: Run, candidate: Run) -> LossGap | None:
    at = loss.first_difference()
    if at is None:
        return None
    with np.errstate(all="ignore"):
        distance = np.abs(loss.candidate - loss.baseline)
        share = distance / np.maximum(np.abs(loss.baseline), np.abs(loss.candidate))
    ratio = constant_ratio(loss)
    is_early = at > 0 and follows_first_update(loss.step[at], loss.axis)
    if any(_follows_resume(loss, at, run) for run in (candidate, baseline)):
        shape, ratio = Shape.AFTER_RESUME, None
    elif ratio:
        shape = Shape.CONSTANT_RATIO
    elif _drifts(distance[at:], share[at:], float(loss.unit[at]), is_first=at == 0) or (
        is_early and max(share[at], arrays.median(share)) <= _HALF_PRECISION
    ):
        shape = Shape.GRADUAL_DRIFT
    else:
        shape = Shape.SUDDEN_SPLIT if at else Shape.FROM_FIRST_STEP
    first, last = (float(each) if np.isfinite(each) else None for each in share[[at, -1]])
    return LossGap(shape, first, last, ratio)


def constant_ratio(pair: Aligned) -> float | None:
    """The candidate's values over the baseline's, where that is one clear factor throughout."""
    shown = (pair.baseline != 0) | (pair.candidate != 0)
    with np.errstate(all="ignore"):
        logs = np.log(pair.candidate[shown] / pair.baseline[shown])
    if len(logs) < _FEWEST_FOR_FACTOR or not np.isfinite(logs).all():
        return None
    factor = arrays.median(logs)
    wobble = np.abs(logs - factor)
    is_steady = max(wobble[0], arrays.quantile(wobble, 0.9)) <= _FACTOR_WOBBLE * abs(factor)
    return float(f"{math.exp(factor):.4g}") if is_steady and abs(factor) >= _CLEAR_FACTOR else None


def follows_first_update(step: float, axis: str) -> bool:
    """The very first loss comes before any update, so the next is the first that one can move."""
    return axis == "step" and step <= 2


def resume_step(run: Run) -> float | None:
    """The last step before a resume. A log that begins with one shows it by its first point."""
    at = run.value(keys.RESUMED_AT)
    if isinstance(at, int | float):
        return at
    loss = run.series.get(TRAIN_LOSS)
    if run.value(keys.RESUMED) and loss and len(loss.step) > 1:
        before = 2 * loss.step[0] - loss.step[1]
        return float(before) if before > 0 else None
    return None


def _follows_resume(loss: Aligned, at: int, run: Run) -> bool:
    resumed = resume_step(run)
    if resumed is None:
        return False
    # Loops that count from zero print the checkpoint's own step as their first new one.
    return bool(loss.step[at] >= resumed and (at == 0 or loss.step[at - 1] <= resumed))


def _drifts(distance: Floats, share: Floats, unit: float, is_first: bool) -> bool:
    starts_small = distance[0] <= _ROUNDING_UNITS * unit or share[0] <= _ROUNDING_SHARE
    jumps = len(share) > 1 and not share[1] <= max(_JUMP, 10 * share[0])
    grows = bool((share[1:] > share[0]).any())
    return bool(starts_small and not jumps and (grows or not is_first))
