"""One series in the terms of the baseline's: its unit, its origin of steps, or its numbering."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from auditor.compare.alignment.points import align
from auditor.compare.alignment.printing import Floats, end_equal
from auditor.compare.results import meaning
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE, Numbers, Precision, Series

# A factor of 100 in one of these is a change, since none of them is a share.
_NEVER_IN_PERCENT = (
    *("loss", "objective", "log loss", "perplexity", "regression error", "reward"),
    *("distance to the data", "diagnostic", "signal quality", "learning rate", "gradient norm"),
)
_WOBBLE = 1.5
_TELLING_VALUES = 3


class SeriesForm(NamedTuple):
    """`is_equal` says that enough of its values are the baseline's to show that it is the same."""

    series: Series
    scale: float
    is_equal: bool
    shift: int = 0
    is_renumbered: bool = False


def best_form(name: str, new: Series, baseline: Run, run: Run) -> SeriesForm:
    """The first form that makes the series equal, else the one that its steps suggest."""
    old = baseline.series[name]

    def equal_values(moved: Series) -> int:
        """How many different values the two share, if they disagree in none."""
        pair = align(name, old, moved, baseline, run, two_digits_suffice=True)
        is_equal = pair and pair.first_difference() is None
        return len(set(pair.baseline[:1000].tolist())) if pair and is_equal else 0

    scale = _scale(name, old, new)
    new = _scaled(new, scale)
    if count := equal_values(new):
        return SeriesForm(new, scale, count >= _TELLING_VALUES or end_equal(old, new))
    by_grid = _shift_of_grid(old, new)
    # A schedule that comes an epoch later has the same values too.
    may_shift = new.axis != "index" and name != LEARNING_RATE and new.points > 1
    for shift in (1, -1) if may_shift else ():
        moved = shifted(new, shift)
        if equal_values(moved) >= (1 if shift == by_grid else _TELLING_VALUES):
            return SeriesForm(moved, scale, True, shift)
    for steps in _other_numberings(old, new):
        moved = replace(new, step=Numbers(steps.tobytes()), axis=old.axis)
        if equal_values(moved) >= _TELLING_VALUES:
            return SeriesForm(moved, scale, True, is_renumbered=True)
    is_equal = min(old.points, new.points) == 1 and end_equal(old, new)
    return SeriesForm(shifted(new, by_grid), scale, is_equal, by_grid)


def _scale(name: str, old: Series, new: Series) -> float:
    if meaning(name).has_head(*_NEVER_IN_PERCENT):
        return 1
    one, other = (np.abs(np.nan_to_num(each.value)) for each in (old, new))
    head = meaning(name).head
    # Or else a fall from 0.8 to 51% would pass for a gain.
    if (
        head
        and head.better == "higher"
        and 0 < one.max() <= 1 < other.max() <= 100
        and not head.is_vague
    ):
        return 0.01
    places = [0, min(len(one), len(other)) - 1, -1]
    for scale, fraction, percent in ((0.01, one, other), (100, other, one)):
        if 0 < fraction.max() <= 1 and percent.max() <= 100:
            near = (
                percent[at] / _WOBBLE < fraction[at] * 100 < percent[at] * _WOBBLE for at in places
            )
            if any(near):
                return scale
    return 1


def _scaled(series: Series, scale: float) -> Series:
    if scale == 1:
        return series
    decimals, places = series.precision.decimals, 2 if scale < 1 else -2
    precision = series.precision if decimals is None else Precision(decimals + places)
    values = Numbers(np.round(np.asarray(series.value) * scale, 14).tobytes())
    thinned = series.thinned and replace(series.thinned, sha256="", tail_mean=None)
    return replace(series, value=values, precision=precision, thinned=thinned)


def shifted(series: Series, shift: int) -> Series:
    if not shift:
        return series
    thinned = series.thinned and replace(series.thinned, sha256="")
    return replace(
        series, step=Numbers((np.asarray(series.step) + shift).tobytes()), thinned=thinned
    )


def _shift_of_grid(old: Series, new: Series) -> int:
    """1 or -1 if one counts the same points from 0 and the other from 1."""
    count = min(len(old.step), len(new.step))
    if old.axis != new.axis or count < 2 or old.step[-1] == new.step[-1]:
        return 0
    gaps = np.asarray(old.step)[:count] - np.asarray(new.step)[:count]
    return int(gaps[0]) if abs(gaps[0]) == 1 and (gaps == gaps[0]).all() else 0


def _other_numberings(old: Series, new: Series) -> Iterator[Floats]:
    """The baseline's own steps, as where one counts epochs; or, with no steps, every nth point."""
    if old.points == new.points and len(old.step) == len(new.step):
        if (old.axis, old.step) != (new.axis, new.step):
            yield np.asarray(old.step)
    elif old.axis == new.axis == "index":
        factor = round(max(old.points, new.points) / min(old.points, new.points))
        steps, stride = np.asarray(new.step), factor if new.points < old.points else 1 / factor
        if factor > 1:
            yield np.round(steps * stride, 9)
            yield np.round((steps - 1) * stride + 1, 9)
