"""The lines behind a comparison's numbers. Citations count the baselines, then the candidate."""

from collections.abc import Sequence
from math import isclose

from msgspec.structs import replace

from auditor.model import keys
from auditor.model.conclusions.comparison import Check, Difference
from auditor.model.fact import Evidence, Value
from auditor.model.result import ResultPoint
from auditor.render.views import results, rows
from auditor.render.views.comparison.comparison_view import ComparisonView
from auditor.render.views.rows import Row
from auditor.render.views.spotting import Sought

_CITED_BASELINES = 5


def of_check(view: ComparisonView, check: Check) -> list[Row]:
    """A mean of several baselines cites the nearest one's own value."""
    old = view.reference.series.get(check.metric)
    stated = next((r.stated for r in view.reference.results if r.series == check.metric), None)
    own = stated.value if stated and check.rule == "stated" else old.value[-1] if old else None
    value = check.baseline if check.count == 1 or own is None else own
    return [
        _point(view, view.comparison.reference, check.metric, value, check.baseline_evidence),
        _point(view, len(view.baselines), check.metric, check.candidate, check.candidate_evidence),
    ]


def of_baselines(view: ComparisonView, check: Check) -> list[Row]:
    """The first values of a mean, if the baselines' own results are what was averaged."""
    points = {
        index: (result.stated if check.rule == "stated" else None) or result.last
        for index in view.comparison.counted
        for result in view.baselines[index].results
        if result.series == check.metric
    }
    mean = sum(point.number for point in points.values()) / check.count
    if check.count == 1 or len(points) != check.count or not isclose(mean, float(check.baseline)):
        return []
    first = list(points.items())[:_CITED_BASELINES]
    return [_point(view, at, check.metric, each.value, each.evidence) for at, each in first]


def of_parting(view: ComparisonView, name: str) -> list[Row]:
    parting, found = view.comparison.partings[name], []
    sides = {view.comparison.reference: parting.baseline, len(view.baselines): parting.candidate}
    for index, value in sides.items():
        series = [*view.baselines, view.candidate][index].series.get(name)
        evidence: list[Evidence] = []
        if series and series.line and series.evidence:
            alike = [at for at, each in enumerate(series.value) if repr(each) == repr(float(value))]
            at = min(alike, key=lambda at: abs(series.step[at] - parting.step), default=None)
            lines = [] if at is None else [int(series.line[at])]
            evidence = [Evidence(series.evidence[0].source, line, "") for line in lines]
        found.append(_point(view, index, name, value, evidence))
    return found


def of_change(view: ComparisonView, change: Difference) -> list[Row]:
    def side(index: int, value: Value, evidence: Sequence[Evidence]) -> Row:
        row = rows.row([*view.baselines, view.candidate][index], change.key, index)
        sought = Sought(value, (*change.names, *row.sought.names))
        return replace(row, evidence=tuple(evidence), sought=sought)

    return [
        side(view.comparison.reference, change.baseline, change.baseline_evidence),
        side(len(view.baselines), change.candidate, change.candidate_evidence),
    ]


def of_runs(view: ComparisonView) -> list[list[Row]]:
    """In the order of the table of runs, which starts with the candidate."""
    placed = [(len(view.baselines), view.candidate), *enumerate(view.baselines)]
    shown = (keys.SEED, keys.STATUS, keys.LAST_STEP)
    return [[rows.row(run, key, index) for key in shown] for index, run in placed]


def _point(
    view: ComparisonView, index: int, name: str, value: float | str, evidence: Sequence[Evidence]
) -> Row:
    point = ResultPoint.of(float(value), None, tuple(evidence))
    return results.of_point([*view.baselines, view.candidate][index], index, name, point)
