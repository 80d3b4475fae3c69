"""Where a cell's number stands among the values of the runs that its labels allow."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from auditor.patterns import lazy
from auditor.study.claims.candidates import Candidates, Indices, Take
from auditor.study.claims.naming.labels import Labels
from auditor.study.claims.naming.words import Vector
from auditor.study.claims.weights import GRAIN, LUCK, PRINTING
from auditor.study.paper.layout import TableNumber
from auditor.study.paper.numbers import Number

# A metric and a rule. Runs may spell one metric with different versions, which is ignored.
Convention = tuple[str, int]

_VERSION = lazy(r"[-_]v?\d+\.\d+(?=[-_/]|$)(?<!0\.5)|[-_]\d\.\d(?=/)")
_SLACK = 1e-6
_GRAIN_SAMPLE = 500
_MOST_MATCHES = 60


@dataclass(eq=False)
class CellMatch:
    """`odds` is how often a value that lies near the number would equal it by luck."""

    entry: TableNumber
    candidate: int
    series: int
    rule: int
    value: float
    convention: Convention
    odds: float = 1.0
    fit: float = 0.0
    # How far the series falls short of the one that the labels name best.
    shortfall: float = 0.0
    is_truncated: bool = False
    # For one run of a group: how many such runs lie near the number, by this convention.
    among: int = 1


@dataclass
class CellSearch:
    """A cell's matches, and how many values lie near it for each candidate and convention."""

    fit: Vector
    eligible: Indices
    matches: list[CellMatch] = field(default_factory=list)
    by_candidate: Counter[int] = field(default_factory=Counter)
    by_convention: Counter[Convention] = field(default_factory=Counter)


def rounds_to(value: float, number: Number) -> bool:
    return abs(value - number.value) <= number.step * (0.5 + _SLACK)


def gives(value: float, number: Number) -> bool:
    """Whether the value rounds or truncates to the number."""
    beyond = (value - number.value) * math.copysign(1, value) / number.step
    return rounds_to(value, number) or -_SLACK <= beyond < 1 - _SLACK


def in_unit_of(number: Number, values: Vector) -> Vector:
    """Each value as it is, as a percentage or as a fraction: whichever is nearest the number."""
    scaled = np.where(
        np.abs(values) <= PRINTING["largest_fraction"],
        values * 100,
        values / 100 if abs(number.value) <= 1 else values,
    )
    return np.where(np.abs(scaled - number.value) < np.abs(values - number.value), scaled, values)


def reach_of(number: Number) -> float:
    """How far, in steps of the last digit, values are taken to be spread evenly around it."""
    return min(
        max(LUCK["reach"] * abs(number.value) / number.step, LUCK["least_reach"]),
        LUCK["most_reach"],
    )


class MatchFinder:
    """Holds every value of every candidate in order, so that a number is found by bisection."""

    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        everything = candidates.all
        self.metrics = [_VERSION.sub("", name) for name in candidates.series]
        sizes = [len(each.values) for each in everything]
        self._owners = np.repeat(np.arange(len(everything)), sizes)
        self._series = np.concatenate([each.series for each in everything])
        self._rules = np.concatenate([each.rules for each in everything])
        self._values = np.concatenate([each.values for each in everything])
        self._grain = cache(self._grain_of)
        self._order = np.argsort(self._values, kind="stable")
        self._sorted = self._values[self._order]
        self._is_single = np.array([each.take is Take.SINGLE for each in everything])

    def search(
        self, entry: TableNumber, labels: Labels, among: NDArray[np.bool_] | None = None
    ) -> CellSearch:
        fit, series_fit = labels.runs(entry), labels.series(entry)
        is_eligible = labels.eligible(entry, fit) if among is None else among
        found = CellSearch(fit, np.flatnonzero(is_eligible))
        number, reach = entry.number, reach_of(entry.number)
        near = self._within(number, reach)
        near = near[is_eligible[self._owners[near]] & np.isfinite(series_fit[self._series[near]])]
        owners, values = self._owners[near], in_unit_of(number, self._values[near])
        # Several rules often give one value, which is then one chance to match.
        # The values come in order, and a candidate's equal ones one after another.
        is_new = np.ones(len(near), dtype=bool)
        is_new[1:] = (owners[1:] != owners[:-1]) | (values[1:] != values[:-1])
        found.by_candidate.update(_counts(owners[is_new]))
        rules = len(self.candidates.rules)
        series = self._series[near]
        conventions = series * rules + self._rules[near]
        for both, count in _counts(conventions[~self._is_single[owners]]).items():
            found.by_convention[self.metrics[both // rules], both % rules] += count
        close = np.flatnonzero(np.abs(values - number.value) < number.step)
        merits = fit[owners] + series_fit[series] - self._is_single[owners]
        for at in close[np.argsort(-merits[close], kind="stable")][:_MOST_MATCHES]:
            if not gives(values[at], number) or _is_only_rounded_to(values[at], number):
                continue
            place = int(owners[at]), int(series[at]), int(self._rules[near[at]])
            match = self.match(entry, *place, float(values[at]))
            own = self.candidates.all[match.candidate].series
            match.shortfall = float(series_fit[own].max() - series_fit[match.series])
            match.fit = float(fit[match.candidate])
            match.is_truncated = not rounds_to(match.value, number)
            match.odds = self._odds(match, float(self._values[near[at]]))
            if self._is_single[match.candidate]:
                match.among = int((conventions == conventions[at]).sum())
            found.matches.append(match)
        return found

    def _odds(self, match: CellMatch, logged: float) -> float:
        number = match.entry.number
        if abs(number.value) < 10 * number.step or number.value in (1, 100):
            return LUCK["round_number"]
        grain = self._grain(match.series) * abs(match.value / (logged or 1))
        steps = grain / number.step / len(self.candidates.all[match.candidate].runs)
        return min(
            1.0, max(steps, LUCK["truncated"] if match.is_truncated else 1) / (2 * reach_of(number))
        )

    def _grain_of(self, series: int) -> float:
        """An accuracy on 300 examples moves in steps of a third, however many digits it has."""
        name, seen = self.candidates.series[series], set[float]()
        for run in self.candidates.collection.runs:
            if name in run.series and len(seen) < _GRAIN_SAMPLE:
                seen.update(run.series[name].value[-_GRAIN_SAMPLE:])
        values = np.array(sorted(value for value in seen if math.isfinite(value)))
        gaps = np.diff(values)
        gaps = gaps[gaps > GRAIN["least_gap"] * np.abs(values[1:])]
        if len(gaps) < GRAIN["fewest_gaps"]:
            return 0
        multiples = np.sort(gaps)[: int(GRAIN["gaps_tried"])] / gaps.min()
        share_of_whole = np.mean(np.abs(multiples - multiples.round()) < GRAIN["off_a_multiple"])
        return float(gaps.min()) if share_of_whole > GRAIN["share_of_multiples"] else 0

    def match(
        self, entry: TableNumber, candidate: int, series: int, rule: int, value: float
    ) -> CellMatch:
        return CellMatch(entry, candidate, series, rule, value, (self.metrics[series], rule))

    def elsewhere(self, number: Number, series: int, rule: int) -> Sequence[int]:
        """The groups, whatever their names, that give the number by this metric and rule."""
        near = self._within(number, 0.5 + _SLACK)
        near = near[(self._series[near] == series) & (self._rules[near] == rule)]
        return [int(at) for at in self._owners[near] if at < self.candidates.groups]

    def _within(self, number: Number, steps: float) -> Indices:
        """The indices of the values within so many steps of the number's last digit."""
        ends = np.array([-steps, steps]) * number.step + number.value
        scales = [1.0]
        if abs(number.value) <= 100 * PRINTING["largest_fraction"]:
            scales.append(0.01)  # the paper's 91.2 may be the log's 0.912
        if abs(number.value) <= 1:  # or the other way round
            scales.append(100.0)
        pieces, done = [], 0
        for start, stop in sorted(self._sorted.searchsorted(ends * by).tolist() for by in scales):
            pieces.append(self._order[max(start, done) : stop])
            done = max(done, stop)
        return np.concatenate(pieces)


def _counts(numbers: Indices) -> dict[int, int]:
    counts = np.bincount(numbers)
    distinct = np.flatnonzero(counts)
    return dict(zip(distinct.tolist(), counts[distinct].tolist(), strict=True))


def _is_only_rounded_to(value: float, number: Number) -> bool:
    """Every share rounds to a bare `0` or `1`, so only that very value bears one out."""
    return number.step >= 1 and abs(number.value) <= 1 and value != number.value
