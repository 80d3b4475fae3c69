"""What a table's supported cells show of the runs, metrics and rules that it uses."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache

import numpy as np

from auditor.study.claims.candidates import Take
from auditor.study.claims.matching.matches import CellMatch
from auditor.study.claims.matching.support import Support
from auditor.study.claims.naming.lines import TableLine
from auditor.study.claims.naming.words import Vector, plain_words
from auditor.study.claims.weights import EXPECTED_RUNS, HABIT, LABEL
from auditor.study.paper.layout import TableNumber


class Anchors:
    """An anchor is a supported cell's match. `along` has those of each row and column.

    Where a method takes a line, None stands for the whole table.
    """

    def __init__(self, support: Support, matches: Mapping[TableNumber, CellMatch]) -> None:
        self._support, self._labels, self._candidates = support, support.labels, support.candidates
        self.along: dict[TableLine | None, list[CellMatch]] = defaultdict(list)
        self._taken: dict[int, list[CellMatch]] = defaultdict(list)
        for entry, match in matches.items():
            for scope in (None, *self._labels.lines(entry)):
                self.along[scope].append(match)
            for run in self._candidates.all[match.candidate].runs:
                self._taken[run].append(match)
        self.all = self.along[None]
        self.takes = {self._candidates.all[match.candidate].take for match in matches.values()}
        self.likeness = cache(self._likeness_to)
        self.rules = cache(self._rules_of)
        self.runs = cache(self._runs_of)
        self.usual_coverage = cache(self._usual_on)

    def predict(self, match: CellMatch) -> bool:
        """Whether both of a cell's lines have supported cells, which use this metric and rule."""
        line = self._labels.metric_line(match.entry)
        is_between = all(self.along[each] for each in self._labels.lines(match.entry))
        is_usual = (
            self.likeness(line)[match.series] > HABIT["same_metric"]
            and self.rules(line)[match.rule] > HABIT["usual_rule"]
        )
        return is_between and bool(is_usual)

    def _runs_of(self, line: TableLine | None) -> Vector:
        """How much each candidate is like those of a line's supported cells, or of the table's."""
        everything = self._candidates.all
        used = [everything[at] for at in {match.candidate for match in self.along[line]}]
        if line is None:
            takes = Counter(each.take for each in used)
            usual = max(takes, key=takes.__getitem__, default=Take.GROUP)
            return np.array(
                [
                    EXPECTED_RUNS["has_curves"] * each.has_curves
                    + EXPECTED_RUNS["unusual_take"] * (each.take is not usual)
                    + EXPECTED_RUNS["each_word_of_the_name"] * len(each.words)
                    for each in everything
                ]
            )
        if not used:
            return np.zeros(len(everything))
        shared = frozenset.intersection(*(each.words for each in used))
        found = np.array(
            [EXPECTED_RUNS["each_shared_word"] * len(shared & each.words) for each in everything]
        )
        found[[match.candidate for match in self.along[line]]] += EXPECTED_RUNS["used_in_its_line"]
        return found

    def _likeness_to(self, line: TableLine | None) -> Vector:
        """How much each series is named like those of a line's supported cells, from 0 to 1."""
        metrics = self._support.finder.metrics
        used = Counter(plain_words(metrics[match.series]) for match in self.along[line])
        total = max(used.total(), 1)
        own = map(plain_words, metrics)
        return np.array(
            [sum(n * len(w & u) / len(w | u) for u, n in used.items()) / total for w in own]
        )

    def _rules_of(self, line: TableLine | None) -> Vector:
        """The share of a line's supported cells that each rule gives."""
        found = np.zeros(len(self._candidates.rules))
        for anchor in self.along[line]:
            equal = self._support.searches[anchor.entry].matches
            own = {
                m.rule
                for m in equal
                if (m.candidate, m.series) == (anchor.candidate, anchor.series)
            }
            found[list(own)] += 1 / len(self.along[line])
        return found

    def is_taken(self, match: CellMatch) -> bool:
        """By a supported cell that names the runs better, or has this series by the same rule."""
        lines = self._labels.lines(match.entry)
        is_linked = self._support.is_linked(match.entry, match.candidate)
        runs = self._candidates.all[match.candidate].runs
        is_one_seed = self._candidates.all[match.candidate].take is Take.SINGLE and all(
            self._support.named(match.entry, match.candidate, match.series)
        )
        for taker in {taker for run in runs for taker in self._taken.get(run, ())}:
            others = self._labels.lines(taker.entry)
            is_beside = not {*lines}.isdisjoint(others)
            if is_one_seed and taker.candidate != match.candidate:
                continue
            # A link says which runs a cell means, but not which of their series.
            if is_linked and not is_beside:
                continue
            if not is_linked and any(
                other.says_more(own, taker.candidate)
                for own, other in zip(lines, others, strict=True)
            ):
                return True
            may_share = is_beside and self._differs_by_its_rule(match, taker)
            if taker.series == match.series and not may_share:
                return True
        return False

    def _differs_by_its_rule(self, match: CellMatch, taker: CellMatch) -> bool:
        """As `Best acc` does from `Last acc`. `F_1/8` beside `F_8` asks for another series."""
        own, other = (self._labels.metric_line(each.entry) for each in (match, taker))
        return bool(
            self.rules(own)[match.rule] > HABIT["usual_rule"] > self.rules(other)[match.rule]
            and (own.spells(match.series) or not other.spells(match.series))
        )

    def vouch_for(self, line: TableLine, match: CellMatch, is_named: bool) -> bool:
        """Whether a line's supported cells vouch for these runs too."""
        anchors = self.along[line]
        if not anchors:
            return False
        if any(anchor.candidate == match.candidate for anchor in anchors):
            return True
        least = min(line.runs[anchor.candidate] for anchor in anchors)
        return (
            is_named
            and line.runs[match.candidate] > min(least, HABIT["well_named"]) - LABEL["margin"]
        )

    def _usual_on(self, side: int) -> float:
        """The share of a label's words that the supported cells' runs usually bear."""
        shares = [
            self._labels.lines(match.entry)[side].coverage(match.candidate, match.series)
            for match in self.all
        ]
        return statistics.median(shares) if shares else 1
