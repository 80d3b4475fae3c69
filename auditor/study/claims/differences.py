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
from auditor.study.claims.naming.lines import TableLine
from auditor.study.claims.weights import (
    DISTANCE,
    EXPECTED_RUNS,
    EXPECTED_VALUE,
    HABIT,
    LABEL,
    PRINTING,
)
from auditor.study.paper.layout import TableNumber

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
            if top - score < EXPECTED_RUNS["tie"]
            or (
                not (is_shown or is_between or each.doubt is Doubt.UNSURE)
                and fit[first.match.candidate] - fit[each.match.candidate] < EXPECTED_RUNS["tie"]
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
                and distance(other.match) < EXPECTED_RUNS["times_nearer"] * distance(nearest.match)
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
            (
                line,
                EXPECTED_VALUE["like_its_metric_line" if line is lead else "like_its_other_line"],
            )
            for line in self._labels.lines(entry)
        ]
        weights.append((None, EXPECTED_VALUE["like_the_table"]))
        likeness = sum(w * self._anchors.likeness(line) for line, w in weights)
        habits = sum(w * self._anchors.rules(line) for line, w in weights)
        of_series = EXPECTED_VALUE["label"] * fit + likeness
        of_series += EXPECTED_VALUE["standing"] * self._candidates.standing
        of_rules = self._labels.rules(entry) + EXPECTED_VALUE["usual_rule"] * habits
        of_rules -= self._candidates.is_unusual & (self._anchors.rules(None) < HABIT["usual_rule"])
        values = in_unit_of(entry.number, own.values)
        off = np.minimum(
            np.abs(values - entry.number.value) / max(abs(entry.number.value), 1e-12),
            EXPECTED_VALUE["farthest"],
        )
        scores = of_series[own.series] + of_rules[own.rules] + EXPECTED_VALUE["distance"] * off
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
                and line.coverage(candidate, series)
                < self._anchors.usual_coverage(side) - HABIT["coverage_below_usual"]
            ):
                return Doubt.FOREIGN
        if not (all(anchored) or is_linked) and self._may_be_a_variant(match):
            return Doubt.UNSURE
        return Doubt.TOO_FAR if is_far else self._doubt_of_the_runs(match)

    def _is_its_metric(self, match: CellMatch) -> bool:
        line, series = self._labels.metric_line(match.entry), match.series
        if self._candidates.wanted:
            return True
        if (
            self._anchors.along[line]
            and self._anchors.likeness(line)[series] >= HABIT["similar_metric"]
        ):
            return True
        if line.metric:
            name = self._labels.vocabulary.parsed[series]
            is_akin = name.head is line.metric.head and not self._anchors.all
            is_spelt = line.spells(series) or (is_akin and distance(match) <= DISTANCE["alone"])
            said = names.phase_in(" ".join(line.labels))
            return is_spelt and said in ("", self._labels.vocabulary.phases[series])
        is_usual = (
            self._anchors.likeness(None)[series] >= HABIT["similar_metric"]
            or line.series[series] >= LABEL["margin"]
        )
        return bool(
            is_usual or (self._candidates.standing[series] and distance(match) <= DISTANCE["alone"])
        )

    def _nearness(self, match: CellMatch, anchored: Sequence[bool]) -> float:
        if all(anchored):
            return np.inf
        number = match.entry.number
        if any(anchored):
            slip = DISTANCE["slip_steps"] * number.step / max(abs(number.value), number.step)
            return max(DISTANCE["by_one_line"], slip)
        return DISTANCE["by_labels"] if self._anchors.all else DISTANCE["alone"]

    def _may_be_a_variant(self, match: CellMatch) -> bool:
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
            is_rounded_twice = (
                len(own.runs) > 1 or blur > number.step / PRINTING["finer_than_the_log"]
            )
            if is_rounded_twice and abs(match.value - number.value) < blur + number.step / 2:
                return Doubt.COARSE
        return None


def distance(match: CellMatch) -> float:
    """As a share of the number."""
    number = match.entry.number
    return abs(match.value - number.value) / max(abs(number.value), number.step)
