"""The status of each number of a table."""

import shlex
import statistics
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from msgspec import structs

from auditor.lexicon.words import terms_in
from auditor.model.conclusions.paper_check import PaperClaim, Status
from auditor.study.claims.anchors import Anchors
from auditor.study.claims.candidates import Take
from auditor.study.claims.citing import as_an_average, cited, cited_at, explanations, unchecked
from auditor.study.claims.differences import Differences, Expected, distance
from auditor.study.claims.doubts import Doubt
from auditor.study.claims.leftovers import paired
from auditor.study.claims.matching.matches import CellMatch, gives
from auditor.study.claims.matching.neighbours import weighed
from auditor.study.claims.matching.spreads import spread_agrees, spreads_of
from auditor.study.claims.matching.support import Judged, Support
from auditor.study.claims.other_steps import at_other_steps
from auditor.study.claims.weights import CHANCE, DISTANCE, LABEL
from auditor.study.paper.layout import TableNumber


class Verdicts:
    """The claims of one table. `anchors` are the cells whose match leaves no doubt."""

    def __init__(self, support: Support) -> None:
        self._support, self._candidates = support, support.candidates
        self._judged = weighed(support)
        self.anchors = {entry: each.match for entry, each in self._judged.items() if not each.doubt}
        self._spreads = {
            entry: spread_agrees(entry.number.spread, match, self._candidates)
            for entry, match in self.anchors.items()
            if entry.number.spread
        }

    def claims(
        self, entries: Sequence[TableNumber], elsewhere: Collection[int]
    ) -> list[PaperClaim]:
        """`elsewhere` are the runs that support other tables."""
        anchors = Anchors(self._support, self.anchors)
        differences = Differences(self._support, anchors, elsewhere)
        open_cells = [
            e for e in self._support.entries if not (e in self.anchors or _is_a_spread(e))
        ]
        expected = {entry: each for entry in open_cells if (each := differences.expected(entry))}
        missed = [
            each
            for each in expected.values()
            if not gives(each.match.value, each.match.entry.number)
        ]
        found = {entry: self._supported(self._judged[entry]) for entry in self.anchors}
        found |= {
            entry: self._unsupported(entry, expected.get(entry), anchors) for entry in open_cells
        }
        found |= self._if_the_rule_is_unknown(missed, found)
        spoken_for = [*self.anchors.values(), *(each.match for each in expected.values())]
        taken = {run for m in spoken_for for run in self._candidates.all[m.candidate].runs}
        left = [entry for entry in open_cells if entry not in expected and not entry.number.spread]
        for pair in paired(left, self._support, anchors, taken.union(elsewhere)):
            found[pair.match.entry] = self._supported(pair)
        for before, entry in pairwise(entries):
            if entry not in found and before in self.anchors and _is_a_spread(entry):
                found[entry] = self._spread(entry, self.anchors[before])
        found = {entry: found.get(entry) or unchecked(entry) for entry in entries}
        return [as_an_average(entry, found) or claim for entry, claim in found.items()]

    def _if_the_rule_is_unknown(
        self, missed: Sequence[Expected], found: Mapping[TableNumber, PaperClaim]
    ) -> dict[TableNumber, PaperClaim]:
        """Slips are few, or small. Many large ones more likely mean that the table is misread."""
        if self._candidates.select:
            return {}
        mismatches = [each.match for each in missed if each.doubt in (None, Doubt.TOO_FAR)]
        points = at_other_steps(mismatches, self._candidates)
        unexplained = {
            match.entry: match
            for match in mismatches
            if found[match.entry].status == "differs" and not found[match.entry].notes
        }
        scopes = [*self._support.along.values(), self._support.entries]
        revised: dict[TableNumber, PaperClaim] = {}
        alone: set[TableNumber] = set()
        for cells in scopes:
            own = [unexplained[entry] for entry in cells if entry in unexplained]
            supported = sum(entry in self.anchors for entry in cells)
            is_the_whole_table = cells is scopes[-1]
            if len(own) == 1 and supported > 1:
                alone.add(own[0].entry)
            tolerated = supported / 2 if is_the_whole_table else supported
            are_many = len(own) >= DISTANCE["many_misses"] and len(own) > tolerated
            if are_many and (
                points or statistics.median(map(distance, own)) > DISTANCE["small_slip"]
            ):
                doubted = (m for m in own if not (is_the_whole_table and m.entry in alone))
                revised |= {m.entry: self._doubted(m, Doubt.UNKNOWN_RULE) for m in doubted}
        for match in mismatches:
            if point := points.get(match.entry):
                status: Status = (
                    "supported" if point.luck <= CHANCE["at_another_step"] else "ambiguous"
                )
                revised[match.entry] = cited_at(match, point, self._candidates, status)
        return revised

    def _supported(self, judged: Judged) -> PaperClaim:
        match, notes = judged.match, []
        status: Status = "supported"
        if match.is_truncated:
            notes.append("The paper truncates it, and does not round it.")
        if self._candidates.all[match.candidate].take is Take.SINGLE:
            notes.append("It is the value of one run among its repeats.")
        if spread := match.entry.number.spread:
            agrees = self._spreads[match.entry]
            if agrees is None:
                notes.append(f"One run cannot bear out its ± {spread.printed}.")
            elif not agrees:
                name, value = next(spreads_of(match, self._candidates))
                notes.append(
                    f"The mean agrees, but not ± {spread.printed}: the {name} is {value:.3g}."
                )
                # Where no spread of the table agrees, they are of a kind that is not known here.
                others = [each for each in self._spreads.values() if each is not None]
                status = "differs" if 2 * sum(others) >= len(others) - 1 else status
        return structs.replace(cited(match, self._candidates, status, notes), chance=judged.chance)

    def _spread(self, entry: TableNumber, mean: CellMatch) -> PaperClaim:
        """A deviation in brackets, or in a column of its own, beside its mean."""
        for name, value in spreads_of(mean, self._candidates):
            if gives(value, entry.number):
                own = self._support.finder.match(
                    entry, mean.candidate, mean.series, mean.rule, value
                )
                return cited(
                    own, self._candidates, "supported", [f"It is the {name} of these runs."]
                )
        return unchecked(entry)

    def _unsupported(
        self, entry: TableNumber, expected: Expected | None, anchors: Anchors
    ) -> PaperClaim:
        judged = self._judged.get(entry)
        doubted = judged if judged and judged.doubt != Doubt.FOREIGN else None
        if expected and gives(expected.match.value, entry.number):
            if not expected.doubt and not entry.number.spread and anchors.predict(expected.match):
                return cited(expected.match, self._candidates, "supported", ())
            return self._doubted(expected.match, Doubt.BY_CHANCE)
        if expected and not expected.doubt and not self._is_contested(expected.match, doubted):
            return cited(
                expected.match,
                self._candidates,
                "differs",
                list(explanations(expected.match, self._support)),
            )
        if doubted and doubted.doubt:
            return structs.replace(
                self._doubted(doubted.match, doubted.doubt), chance=doubted.chance
            )
        if expected:
            return self._doubted(expected.match, expected.doubt or Doubt.UNSURE)
        return unchecked(entry)

    def _is_contested(self, expected: CellMatch, doubted: Judged | None) -> bool:
        """Whether another match is credible enough to keep the cell from differing."""
        labels, along = self._support.labels, self._support.along
        anchored = {
            line
            for line in labels.lines(expected.entry)
            if any(other in self.anchors for other in along[line])
        }
        if doubted and doubted.doubt in (Doubt.OTHER_METRIC, Doubt.SEVERAL):
            is_misplaced = doubted.match.shortfall >= LABEL["margin"]
            return not (is_misplaced and labels.metric_line(expected.entry) in anchored)
        if len(anchored) == 2:
            return False
        if doubted and doubted.doubt is not Doubt.ONE_SEED:
            return True
        return not self._support.is_linked(expected.entry, expected.candidate) and any(
            (each.match.candidate, each.match.series) == (expected.candidate, expected.series)
            and entry is not expected.entry
            for entry, each in self._judged.items()
        )

    def _doubted(self, match: CellMatch, doubt: Doubt) -> PaperClaim:
        metric, select = self._candidates.series[match.series], self._candidates.rules[match.rule]
        options = shlex.join(["--metric", metric, "--select", select.split(" or ")[0]])
        is_named = all(self._support.named(match.entry, match.candidate, match.series))
        settle = (
            f"{options} would settle it."
            if is_named
            else "A label or link that names its runs would settle it."
        )
        note = doubt.value.format(settle=settle)
        return cited(match, self._candidates, "ambiguous", [note])


def _is_a_spread(entry: TableNumber) -> bool:
    return entry.number.is_an_aside or "spread" in terms_in(" ".join(entry.column_labels[-1:]))
