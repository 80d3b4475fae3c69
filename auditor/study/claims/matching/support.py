"""Which matches of a table are no accident.

Runs belong to a cell only if both its row and its column vouch for them. A line, which here is a
row or a column, vouches by its labels and links, or by having more matches of one cause than luck
would give.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from auditor.study.claims.candidates import Take
from auditor.study.claims.doubts import Doubt
from auditor.study.claims.matching import chance
from auditor.study.claims.matching.matches import CellMatch, Convention, MatchFinder
from auditor.study.claims.matching.spreads import spread_agrees
from auditor.study.claims.naming.labels import Labels
from auditor.study.claims.naming.lines import TableLine
from auditor.study.claims.weights import BEST_MATCH, CHANCE, HABIT, LABEL, LUCK, SERIES, TAKE
from auditor.study.paper.layout import TableNumber
from auditor.study.values import BEST, LAST, STATED

_USUAL_RULES = {STATED: BEST_MATCH["stated"], LAST: BEST_MATCH["last"], BEST: BEST_MATCH["best"]}


@dataclass(frozen=True)
class Judged:
    """A cell's best match. With a `doubt`, it does not support the cell."""

    match: CellMatch
    chance: float
    doubt: Doubt | None = None


class Support:
    def __init__(self, entries: Sequence[TableNumber], labels: Labels, finder: MatchFinder) -> None:
        self.labels, self.finder, self.candidates = labels, finder, finder.candidates
        self.entries = [entry for entry in entries if labels.may_be_a_result(entry)]
        self.searches = {entry: finder.search(entry, labels) for entry in self.entries}
        self.along: dict[TableLine, list[TableNumber]] = defaultdict(list)
        self._linkers: dict[int, list[TableNumber]] = defaultdict(list)
        for entry in self.entries:
            for line in labels.lines(entry):
                self.along[line].append(entry)
            for candidate in labels.vocabulary.linked(entry.cell.links).nonzero()[0].tolist():
                self._linkers[candidate].append(entry)
        self._crowding = cache(self._crowding_of)
        self._lacks = cache(labels.vocabulary.lacks)
        self._matches = [match for search in self.searches.values() for match in search.matches]
        self.names = {m: self.named(m.entry, m.candidate, m.series) for m in self._matches}
        self.foreign = {
            m for m in self._matches if self.is_anothers(m.entry, m.candidate, m.series)
        }
        for match in self._matches:
            spread = match.entry.number.spread
            if (
                spread
                and match.shortfall < LABEL["margin"]
                and spread_agrees(spread, match, self.candidates)
            ):
                match.odds *= LUCK["spread_agrees"]
        plain = [match for match in self._matches if match not in self.foreign]
        self._of_the_table = chance.of_same_convention(
            self.entries, plain, self.searches, self._is_plain
        )
        self._votes = self._count_votes(plain)
        self._lines = {line: self._chances_along(line) for line in self.along}

    def lacks_its_log(self, entry: TableNumber) -> bool:
        return self._lacks(entry.row_links + entry.cell.links)

    def is_linked(self, entry: TableNumber, candidate: int) -> bool:
        return entry in self._linkers.get(candidate, ())

    def named(self, entry: TableNumber, candidate: int, series: int) -> tuple[bool, ...]:
        """Whether the row, and the column, name these runs."""
        pairs = zip(self.labels.axes, self.labels.lines(entry), strict=True)
        is_linked = self.is_linked(entry, candidate)
        return tuple(is_linked or axis.names(line, candidate, series) for axis, line in pairs)

    def is_anothers(self, entry: TableNumber, candidate: int, series: int) -> bool:
        """Whether another cell's labels or links name these runs clearly better."""
        if self.is_linked(entry, candidate):
            return False
        if self.lacks_its_log(entry):
            return not all(self.named(entry, candidate, series)) or self._is_outnamed(
                entry, candidate, series
            )
        metric = self.labels.metric_line(entry).metric
        for other in self._linkers.get(candidate, ()):
            if other.row != entry.row or self.labels.metric_line(other).metric == metric:
                return True
        return self._is_outnamed(entry, candidate, series)

    def _is_outnamed(self, entry: TableNumber, candidate: int, series: int) -> bool:
        own = self.candidates.all[candidate]
        for axis, line in zip(self.labels.axes, self.labels.lines(entry), strict=True):
            parts = own.groups if own.take is Take.POOL and not line.is_an_average else [candidate]
            if any(
                axis.lead(line, part, series) <= LABEL["outnamed_within"] - LABEL["margin"]
                for part in parts
            ):
                return True
        return False

    @cached_property
    def chance(self) -> float:
        """Of the table's strongest pattern."""
        found = [value for pair in self._lines.values() for each in pair for value in each.values()]
        lines = min(1.0, min(found, default=1) * len(self._lines))
        return min(lines, *self._of_the_table.values(), 1.0)

    @cached_property
    def judged(self) -> dict[TableNumber, Judged]:
        found = {}
        for entry, search in self.searches.items():
            options = [(self._judge(match), self._score(match)) for match in search.matches]
            options.sort(key=lambda option: (bool(option[0].doubt), -option[1]))
            if options:
                found[entry] = self._unless_tied(options)
        return found

    def _is_plain(self, match: CellMatch) -> bool:
        """Whether anyone would try this series first: the one named best, else the headline."""
        is_the_headline = self.candidates.standing[match.series] > SERIES["is_the_headline"]
        is_named = self.candidates.wanted or self.labels.points_to(match.entry, match.series)
        is_usual = (
            match.shortfall < SERIES["is_named_best"] and not self.candidates.is_unusual[match.rule]
        )
        return is_usual and bool(is_named or is_the_headline)

    def _count_votes(self, matches: Sequence[CellMatch]) -> Counter[object]:
        """How many cells each convention and each candidate explain, by line and in all."""
        votes: set[tuple[object, TableNumber]] = set()
        for match in matches:
            for scope in (None, *self.labels.lines(match.entry)):
                if any(self.names[match]):
                    votes.add(((scope, match.convention), match.entry))
                votes.add(((scope, match.candidate), match.entry))
        return Counter(key for key, _ in votes)

    def _chances_along(self, line: TableLine) -> tuple[dict[int, float], dict[Convention, float]]:
        entries = self.along[line]
        matches = [match for entry in entries for match in self.searches[entry].matches]

        def is_expected(match: CellMatch) -> bool:
            is_elsewhere = self._votes[None, match.convention] > self._votes[line, match.convention]
            is_usual = (
                is_elsewhere and self._of_the_table.get(match.convention, 1) <= CHANCE["likely"]
            )
            return is_usual or self._is_plain(match)

        return (
            chance.of_same_runs(entries, matches, self.searches),
            chance.of_same_convention(entries, matches, self.searches, is_expected),
        )

    def chance_along(self, line: TableLine, match: CellMatch) -> float:
        of_runs, of_conventions = self._lines[line]
        return min(of_runs[match.candidate], of_conventions[match.convention])

    def _crowding_of(self, side: int, convention: Convention) -> float:
        """Of the rows or columns that name no runs, how many tried their luck for each that hit.

        Where one convention beyond doubt explains nearly all of them, few are left to be lucky.
        """
        tried = hit = explained = 0
        for line in filter(self.along.__contains__, self.labels.axes[side].lines):
            searches = [self.searches[entry] for entry in self.along[line]]
            matches = [m for search in searches for m in search.matches if m not in self.foreign]
            if not any(self.names[match][side] for match in matches):
                tried += any(search.by_candidate for search in searches)
                hit += bool(matches)
                explained += any(match.convention == convention for match in matches)
        usual = max(1, tried / max(hit, 1))
        if (
            explained < HABIT["explained_lines"]
            or self._of_the_table.get(convention, 1) > CHANCE["certain"]
        ):
            return usual
        return min(usual, max(HABIT["least_crowding"], (tried - explained + 1) / explained))

    def _judge(self, match: CellMatch) -> Judged:
        """Asks in turn whether these are the cell's runs, its metric, and more than luck."""
        lines, named = self.labels.lines(match.entry), self.names[match]
        along = [self.chance_along(line, match) for line in lines]
        least = min(*along, self._of_the_table.get(match.convention, 1))
        is_foreign = match in self.foreign
        is_pooled = self.candidates.all[match.candidate].take is Take.POOL
        doubts = [
            along[side] * self._prior(line, side, match)
            for side, (line, is_named) in enumerate(zip(lines, named, strict=True))
            # Where two lines fit the same runs word for word, the value decides between them.
            if not (is_named or (line.is_borne_by(match.candidate) and not is_foreign))
        ]
        doubt = min(1, max(doubts, default=0))
        if doubt > (CHANCE["certain"] if is_foreign or is_pooled else CHANCE["likely"]):
            is_credible = not (is_foreign or is_pooled) and doubt <= CHANCE["credible"]
            return Judged(match, doubt, Doubt.BY_CHANCE if is_credible else Doubt.FOREIGN)
        if match.shortfall >= LABEL["margin"]:
            is_unknown = not self.labels.vocabulary.parsed[match.series].head
            if least > CHANCE["likely"] or not is_unknown:
                return Judged(
                    match,
                    least,
                    Doubt.OTHER_METRIC if least <= CHANCE["certain"] else Doubt.FOREIGN,
                )
        is_vouched = self._has_a_link(match) or (not is_pooled and self._is_about_these_runs)
        if least <= CHANCE["likely"] or (self._is_plain(match) and is_vouched):
            return Judged(match, least)
        return Judged(
            match, least, Doubt.BY_CHANCE if least <= CHANCE["credible"] else Doubt.FOREIGN
        )

    def _prior(self, line: TableLine, side: int, match: CellMatch) -> float:
        """Scales a chance: the authors' own rows, and bold ones, are likelier to have logs."""
        crowding = self._crowding(side, match.convention)
        if line.is_own:
            return min(crowding, CHANCE["likely"] / CHANCE["likely_if_own"])
        is_bold = all(entry.cell.is_bold for entry in self.along[line])
        return min(crowding, 1) if is_bold else crowding

    def _has_a_link(self, match: CellMatch) -> bool:
        by_its_row = self.labels.lines(match.entry)[0].links[match.candidate]
        return bool(by_its_row) or self.is_linked(match.entry, match.candidate)

    @cached_property
    def _is_about_these_runs(self) -> bool:
        """Another table may have the same labels, but then its numbers lie far from the logs'."""
        near = far = 0
        for entry, search in self.searches.items():
            best = int(search.fit.argmax())
            own = self.candidates.all[best].series
            series = int(own[self.labels.series(entry)[own].argmax()])
            if search.fit[best] and all(self.named(entry, best, series)):
                near, far = near + bool(search.by_candidate), far + (not search.by_candidate)
        return self.chance <= CHANCE["likely"] or near >= far

    def _score(self, match: CellMatch) -> float:
        """Orders one cell's matches. Whether a match supports the cell is `_judge`'s matter."""
        candidate, lines = self.candidates.all[match.candidate], self.labels.lines(match.entry)
        conventions = sum(self._votes[scope, match.convention] for scope in (None, *lines))
        same_runs = max(self._votes[line, match.candidate] for line in lines)
        return float(
            match.fit
            + self.labels.context[match.candidate]
            + BEST_MATCH["each_word_of_the_name"] * len(candidate.words)
            + self.labels.series(match.entry)[match.series]
            + self.labels.rules(match.entry)[match.rule]
            + BEST_MATCH["same_convention"] * math.log1p(conventions)
            + BEST_MATCH["same_runs"] * math.log1p(same_runs)
            + BEST_MATCH["has_curves"] * candidate.has_curves
            + TAKE[candidate.take.value]
            + BEST_MATCH["odds"] * math.log(match.odds)
            + BEST_MATCH["anothers_runs"] * (match in self.foreign)
            + BEST_MATCH["standing"] * self.candidates.standing[match.series]
            + _USUAL_RULES.get(self.candidates.rules[match.rule], 0)
        )

    def _unless_tied(self, options: Sequence[tuple[Judged, float]]) -> Judged:
        best, top = options[0]
        own = self.candidates.all[best.match.candidate]
        for other, score in options[1:]:
            rival = self.candidates.all[other.match.candidate]
            is_tied = (
                not other.doubt
                and top - score < BEST_MATCH["tie"]
                and rival.take is not Take.SINGLE
            )
            if is_tied and self.candidates.files(rival).isdisjoint(self.candidates.files(own)):
                return Judged(best.match, best.chance, Doubt.SEVERAL)
        return best
