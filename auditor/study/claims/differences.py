"""For a cell that nothing supports: which value its neighbours and labels say that it should be."""

import statistics
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from auditor.lexicon import names
from auditor.study.claims.anchors import Anchors
from auditor.study.claims.candidates import Take
from auditor.study.claims.doubts import Doubt
from auditor.study.claims.matching.matches import CellMatch, in_unit_of
from auditor.study.claims.matching.support import Support
from auditor.study.claims.naming.lines import MARGIN, TableLine
from auditor.study.paper.layout import TableNumber

# How far, as a share of the number, runs may lie and still clearly be the cell's own:
_NEAR_ALONE = 0.05  # with no supported cell in the table
_NEAR_BY_LABELS = 0.1  # with none in its row or its column
_NEAR_BY_ONE_LINE = 0.25  # with some in just one of the two
_TIE = 0.04  # scores that are closer than this decide nothing
_SLIP = 30  # steps of the last digit
_MOST_TRIED = 12


@dataclass(frozen=True)
class Expected:
    """With a `doubt`, the runs may not be the cell's, or not all of them."""

    match: CellMatch
    doubt: Doubt | None = None


class Differences:
    """`elsewhere` are the runs that support other tables."""

    def __init__(self, support: Support, anchors: Anchors, elsewhere: Collection[int]) -> None:
        self._support, self._labels, self._candidates = support, support.labels, support.candidates
        self._anchors, self._elsewhere = anchors, elsewhere
        self._group_words = [each.words for each in self._candidates.all[: self._candidates.groups]]

    def expected(self, entry: TableNumber) -> Expected | None:
        options = []
        for score, candidate in self._likeliest(entry):
            match = self._value(entry, candidate)
            if not match or self._anchors.is_taken(match):
                continue
            if (doubt := self._doubt(match)) is not Doubt.FOREIGN:
                options.append((score - match.shortfall, Expected(match, doubt)))
        if not options:
            return None
        top, first = max(options, key=lambda option: option[0])
        fit = self._support.searches[entry].fit + self._labels.context
        # Where no supported cell beside it has these very runs, only the labels may choose.
        is_shown = any(
            anchor.candidate == first.match.candidate
            for line in self._labels.lines(entry)
            for anchor in self._anchors.along[line]
        )
        is_between = all(self._anchors.along[line] for line in self._labels.lines(entry))
        tied = [
            each
            for score, each in options
            if top - score < _TIE
            or (
                not (is_shown or is_between or each.doubt is Doubt.UNSURE)
                and fit[first.match.candidate] - fit[each.match.candidate] < _TIE
            )
        ]
        nearest = min(tied, key=lambda each: distance(each.match))
        files = self._candidates.files(self._candidates.all[nearest.match.candidate])
        for other in tied:
            own = self._candidates.all[other.match.candidate]
            is_apart = (
                files.isdisjoint(self._candidates.files(own))
                or "#" in self._candidates.collection.paths[own.runs[0]]
            )
            if (
                is_apart
                and other is not nearest
                and distance(other.match) < 4 * distance(nearest.match)
            ):
                return Expected(nearest.match, Doubt.UNSURE)
        return nearest

    def _likeliest(self, entry: TableNumber) -> list[tuple[float, int]]:
        """The candidates that best fit the cell's labels and neighbours, each after its score."""
        search, everything = self._support.searches[entry], self._candidates.all
        bonus = sum(self._anchors.runs(line) for line in self._labels.lines(entry))
        all_scores = search.fit + self._labels.context + bonus + self._anchors.runs(None)
        scores = all_scores[search.eligible]
        order = np.argsort(-scores, kind="stable")[:_MOST_TRIED]
        has_repeats = any(len(everything[at].runs) > 1 for at in search.eligible[order])
        is_named = (
            scores.size
            and search.fit[search.eligible[order[0]]] > search.fit[: self._candidates.groups].max()
        )
        return [
            (float(scores[at]), int(search.eligible[at]))
            for at in order
            if everything[search.eligible[at]].take in (Take.GROUP, *self._anchors.takes)
            or (is_named and not (has_repeats and at != order[0]))
        ]

    def _value(self, entry: TableNumber, candidate: int) -> CellMatch | None:
        """The value of these runs that the cell most likely means, whether or not it is equal."""
        own, fit = self._candidates.all[candidate], self._labels.series(entry)
        lead = self._labels.metric_line(entry)
        weights: list[tuple[TableLine | None, float]] = [
            (line, 2 if line is lead else 0.7) for line in self._labels.lines(entry)
        ]
        weights = [*weights, (None, 0.5)]
        of_series = 2 * fit + sum(w * self._anchors.likeness(line) for line, w in weights)
        of_series += 0.2 * self._candidates.standing
        of_rules = self._labels.rules(entry) + 0.3 * sum(
            w * self._anchors.rules(line) for line, w in weights
        )
        of_rules -= self._candidates.is_unusual & (self._anchors.rules(None) < 0.5)
        values = in_unit_of(entry.number, own.values)
        off = np.minimum(
            np.abs(values - entry.number.value) / max(abs(entry.number.value), 1e-12), 0.5
        )
        scores = of_series[own.series] + of_rules[own.rules] - 2 * off
        at = int(scores.argmax())
        if not np.isfinite(scores[at]):
            return None
        match = self._support.finder.match(
            entry, candidate, int(own.series[at]), int(own.rules[at]), float(values[at])
        )
        match.shortfall = float(fit.max() - fit[match.series])
        return match

    def _doubt(self, match: CellMatch) -> Doubt | None:
        """None only where the runs are surely the cell's, so that it may be said to differ."""
        entry, candidate, series = match.entry, match.candidate, match.series
        lines = self._labels.lines(entry)
        named = self._support.named(entry, candidate, series)
        is_used = any(a.candidate == candidate for line in lines for a in self._anchors.along[line])
        is_named = is_used or (any(named) and any(line.runs_or_series[candidate] for line in lines))
        anchored = [self._anchors.vouch_for(line, match, is_named) for line in lines]
        is_linked = self._support.is_linked(entry, candidate)
        is_vouched_for = all(a or n for a, n in zip(anchored, named, strict=True))
        if not is_vouched_for or not self._is_its_metric(match):
            return Doubt.FOREIGN
        if not (is_used and all(anchored)) and self._support.is_anothers(entry, candidate, series):
            return Doubt.FOREIGN
        if not self._anchors.all and not self._support.searches[entry].fit[candidate]:
            return Doubt.FOREIGN  # nothing at all ties the table to these runs
        runs = self._candidates.all[candidate].runs
        is_far = distance(match) > self._nearness(match, anchored)
        if not self._anchors.all and not is_linked and (is_far or runs[0] in self._elsewhere):
            return Doubt.FOREIGN if runs[0] in self._elsewhere else Doubt.TOO_FAR
        for side, line in enumerate(lines):
            is_shown = anchored[side] or is_linked or line.links[candidate]
            if (
                not is_shown
                and line.coverage(candidate, series) < self._anchors.usual_coverage(side) - 0.05
            ):
                return Doubt.FOREIGN
        if not (all(anchored) or is_linked) and self._may_be_a_variant(match, anchored):
            return Doubt.UNSURE
        return Doubt.TOO_FAR if is_far else self._doubt_of_the_runs(match)

    def _is_its_metric(self, match: CellMatch) -> bool:
        line, series = self._labels.metric_line(match.entry), match.series
        if self._candidates.wanted:
            return True
        if self._anchors.along[line] and self._anchors.likeness(line)[series] >= 0.5:
            return True
        if line.metric:
            name = self._labels.vocabulary.parsed[series]
            is_akin = name.head is line.metric.head and not self._anchors.all
            is_spelt = line.spells(series) or (is_akin and distance(match) <= _NEAR_ALONE)
            said = names.phase_in(" ".join(line.labels))
            return is_spelt and said in ("", self._labels.vocabulary.phases[series])
        is_usual = self._anchors.likeness(None)[series] >= 0.5 or line.series[series] >= MARGIN
        return bool(
            is_usual or (self._candidates.standing[series] and distance(match) <= _NEAR_ALONE)
        )

    def _nearness(self, match: CellMatch, anchored: Sequence[bool]) -> float:
        if all(anchored):
            return np.inf
        number = match.entry.number
        if any(anchored):
            slip = _SLIP * number.step / max(abs(number.value), number.step)
            return max(_NEAR_BY_ONE_LINE, slip)
        return _NEAR_BY_LABELS if self._anchors.all else _NEAR_ALONE

    def _may_be_a_variant(self, match: CellMatch, anchored: Sequence[bool]) -> bool:
        """Whether the runs' name has a telling word that no label explains, as `chat` or `tiny`."""
        if any(line.links[match.candidate] for line in self._labels.lines(match.entry)):
            return False
        spare = self._spare_words(match)
        if not self._anchors.all:
            return bool(spare)
        usual = max(len(self._spare_words(anchor)) for anchor in self._anchors.all[:50])
        return len(spare) > usual

    def _spare_words(self, match: CellMatch) -> set[str]:
        said = "".join(w.text for line in self._labels.lines(match.entry) for w in line.words)
        words = self._candidates.all[match.candidate].words
        return {
            word
            for word in words
            if word.isalpha()
            and word not in said
            and not all(word in each for each in self._group_words)
        }

    def _doubt_of_the_runs(self, match: CellMatch) -> Doubt | None:
        collection, own = self._candidates.collection, self._candidates.all[match.candidate]
        why_left_out = collection.study.left_out
        if any(run in why_left_out and why_left_out[run] != "duplicate" for run in own.runs):
            return Doubt.UNFINISHED
        number = match.entry.number
        sizes = [len(self._candidates.all[anchor.candidate].runs) for anchor in self._anchors.all]
        if len(own.runs) < min(sizes, default=2 if number.spread else 1):
            return Doubt.FEWER_RUNS
        series = collection.runs[own.runs[0]].series.get(self._candidates.series[match.series])
        if series and series.precision.decimals is not None:
            points = self._candidates.points(own, match.series, match.rule).values()
            scale = abs(match.value / (statistics.fmean(p.number for p in points) or 1)) or 1
            blur = 0.5 * scale * 10.0**-series.precision.decimals
            is_rounded_twice = len(own.runs) > 1 or blur > number.step / 1.9
            if is_rounded_twice and abs(match.value - number.value) < blur + number.step / 2:
                return Doubt.COARSE
        return None


def distance(match: CellMatch) -> float:
    """As a share of the number."""
    number = match.entry.number
    return abs(match.value - number.value) / max(abs(number.value), number.step)
