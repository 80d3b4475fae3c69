"""Numbers that stand in their runs' curves at a step that no known rule picks.

An author may have taken a checkpoint by eye, or by a metric that the log does not show.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from auditor.study.claims.candidates import Candidates
from auditor.study.claims.matching import chance
from auditor.study.claims.matching.matches import CellMatch, in_unit_of, reach_of
from auditor.study.claims.weights import CHANCE, LUCK
from auditor.study.paper.layout import TableNumber


@dataclass(frozen=True)
class CurvePoint:
    """`luck` is how often a curve that passes the number this closely would equal it."""

    run: int
    index: int
    value: float
    luck: float


def at_other_steps(
    expected: Sequence[CellMatch], candidates: Candidates
) -> dict[TableNumber, CurvePoint]:
    """Of cells that their runs' usual values miss. Empty unless luck cannot explain how many."""
    found, lucks = {}, []
    for match in expected:
        (run, *others), number = candidates.all[match.candidate].runs, match.entry.number
        series = candidates.collection.runs[run].series.get(candidates.series[match.series])
        if others or not series:
            continue
        values = in_unit_of(number, np.asarray(series.value))
        off, reach = np.abs(values - number.value) / number.step, reach_of(number)
        # A curve that has settled is much denser just beside the number than further off.
        luck = max(
            len(set(values[off <= each].tolist())) / (2 * each)
            for each in (reach, min(reach, LUCK["settled_reach"]))
            if (off <= each).sum() > 1 or each == reach
        )
        lucks.append(min(1.0, luck))
        if (equal := np.flatnonzero(off <= 0.5)).size:
            found[match.entry] = CurvePoint(
                run, int(equal[-1]), float(values[equal[-1]]), lucks[-1]
            )
    return found if chance.of_as_many(len(found), lucks) <= CHANCE["certain"] else {}
