"""One experiment run again and again, over commits or days: its result, and where that changed."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from auditor.model import keys
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.render.text.wording import count, listing, number, shorten, spread
from auditor.render.views import rows
from auditor.study.summary import ENVIRONMENT, Group
from auditor.study.values import RunValues

_FEWEST_RUNS = 4
# Seeds that took a day each are no history. More runs than a paper has seeds are one.
_MOST_SEEDS = 10
_MOST_CHANGES = 4
_FALSE_ALARMS = 0.01
_DATE = lazy(r"(?<!\d)(20\d\d)([-_./]?)(0[1-9]|1[0-2])\2([0-3]\d)(?:[ T_-](\d\d:?\d\d))?")


@dataclass(frozen=True)
class Trend:
    """`runs` are in order. `changes` are positions among them, each the first at a new level."""

    group: str
    metric: str
    order: str
    runs: Sequence[int]
    values: Sequence[float]
    changes: Sequence[int]

    @property
    def levels(self) -> list[Sequence[float]]:
        return [self.values[a:b] for a, b in pairwise([0, *self.changes, len(self.values)])]


def trend_of(runs: Sequence[Run], group: Group, metric: str) -> Trend | None:
    points = {i: point.number for i in group.counted if (point := RunValues(runs[i]).point(metric))}
    times = {index: _time(runs[index]) for index in points}
    is_dated = all(times.values())
    commits = {runs[index].value(keys.COMMIT) for index in points} - {None}
    seeds = {repr(runs[index].value(keys.SEED)) for index in points}
    days = {time[:8] for time in times.values()} if is_dated else set()
    over_days = len(days) >= _FEWEST_RUNS and not len(points) == len(seeds) <= _MOST_SEEDS
    if len(points) < _FEWEST_RUNS or not (over_days or len(commits) >= _FEWEST_RUNS - 1):
        return None
    ordered = sorted(points, key=times.__getitem__) if is_dated else sorted(points)
    values = [points[index] for index in ordered]
    decimals = runs[ordered[0]].series[metric].precision.decimals
    changes = _changes(values, 0 if decimals is None else 10.0**-decimals)
    order = "by date" if is_dated else "in the order given"
    return Trend(group.id, metric, order, ordered, values, changes)


def sentences(trend: Trend, runs: Sequence[Run]) -> list[str]:
    levels = [_level(each) for each in trend.levels]
    if not trend.changes:
        over = count(len(trend.runs), "run")
        return [f"{trend.metric} stays at {levels[0]} over {over}: no change stands out."]
    said = []
    for at, (before, after), (old, new) in zip(
        trend.changes, pairwise(levels), pairwise(trend.levels), strict=True
    ):
        earlier, later = runs[trend.runs[at - 1]], runs[trend.runs[at]]
        verb = "rose" if statistics.fmean(new) > statistics.fmean(old) else "fell"
        place = f"{shorten(later.name, 60)} (R{trend.runs[at] + 1})"
        changed = listing(_differences(earlier, later), 4)
        cause = f"Since the run before, {changed}." if changed else "The logs show no other change."
        said.append(f"{trend.metric} {verb} from {before} to {after} at {place}. {cause}")
    return said


def _level(values: Sequence[float]) -> str:
    is_steady = len(set(values)) == 1
    return (
        number(values[0])
        if is_steady
        else spread(statistics.fmean(values), statistics.stdev(values))
    )


def _differences(earlier: Run, later: Run) -> list[str]:
    packages = [key for key in later.facts if key.startswith("packages.")]
    pairs = (
        (rows.row(earlier, key), rows.row(later, key)) for key in (*ENVIRONMENT[::-1], *packages)
    )
    return [
        f"the commit went from {old.text[:12]} to {new.text[:12]}"
        if old.key == keys.COMMIT
        else f"{old.label} went from {shorten(old.text, 30)} to {shorten(new.text, 30)}"
        for old, new in pairs
        if old.known and new.known and old.text != new.text
    ]


def _time(run: Run) -> str:
    """A record has no date of its own. Its name may give one, or the stamps that timed it."""
    timed = run.facts.get(keys.DURATION)
    for text in (run.name, *(each.text for each in (timed.evidence if timed else ()))):
        if found := _DATE.search(text):
            return "".join(found.group(1, 3, 4)) + (found[5] or "").replace(":", "")
    return ""


def _changes(values: Sequence[float], resolution: float) -> list[int]:
    """Split where that explains the most, then drop the last splits while chance explains them."""
    import numpy as np
    from scipy.special import fdtrc

    size, scale = len(values), max(map(abs, values)) or 1.0
    sums = np.concatenate([[0], np.cumsum(centred := np.array(values) / scale - values[0] / scale)])
    # Values that are printed alike may still differ by what was rounded away.
    rounding = max((resolution / scale) ** 2 / 12, 1e-14)

    def best_split(start: int, end: int) -> tuple[float, int]:
        at = np.arange(start + 1, end)
        gap = (sums[at] - sums[start]) / (at - start) - (sums[end] - sums[at]) / (end - at)
        gains = gap**2 * (at - start) * (end - at) / (end - start)
        return float(gains.max()), int(at[gains.argmax()])

    left, splits, kept = float(np.var(centred) * size), list[int](), 0
    while len(splits) < min(_MOST_CHANGES, size // 2 - 1):
        edges = pairwise([0, *sorted(splits), size])
        gain, at = max(best_split(start, end) for start, end in edges if end - start > 1)
        left, splits = left - gain, [*splits, at]
        freedom = size - len(splits) - 1
        chance = fdtrc(1, freedom, gain / max(left / freedom, rounding))
        if chance * math.comb(size - 1, len(splits) - kept) < _FALSE_ALARMS:
            kept = len(splits)
    return sorted(splits[:kept])
