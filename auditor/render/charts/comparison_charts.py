"""The curves of a comparison: each result overlaid, beside its difference."""

from dataclasses import replace

import numpy as np

from auditor.compare.alignment.points import Aligned, align_runs
from auditor.compare.bands import band
from auditor.compare.comparison import in_one_form
from auditor.compare.diagnosis.advice import position
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE, RESULT_PREFIXES, Series
from auditor.render.charts.chart import Chart, ChartLine
from auditor.render.text.wording import count, shorten_within
from auditor.render.views.comparison.comparison_view import ComparisonView
from auditor.render.views.overview import metric_rank

_BASELINE, _CANDIDATE, _DIFFERENCE = range(3)


def chart_pairs(view: ComparisonView, most: int) -> list[list[Chart]]:
    """A difference is drawn only where there is one."""
    counted = view.comparison.counted
    group, restated = in_one_form([view.baselines[at] for at in counted], view.candidate)
    reference, candidate = group[counted.index(view.comparison.reference)], restated.run
    aligned = align_runs(reference, candidate)
    names = [
        name
        for name, series in candidate.series.items()
        if name.startswith(RESULT_PREFIXES)
        and name in reference.series
        and reference.series[name].axis == series.axis
        and max(len(series.step), len(reference.series[name].step)) > 1
    ]
    pairs = []
    for name in sorted(names, key=metric_rank)[:most]:
        parting = view.comparison.partings.get(name)
        marks = [(parting.step, "")] if parting else []  # a label would lie on the curves
        note = f"parts {position(parting)}" if parting else ""
        overlay = _overlay(name, group, reference.series[name], candidate.series[name], note, marks)
        charts = [_named(overlay, view)]
        if parting and name in aligned:
            charts.append(_difference(name, aligned[name], len(group) > 1, marks))
        pairs.append(charts)
    return pairs


def _overlay(
    name: str, group: list[Run], old: Series, new: Series, note: str, marks: list[tuple[float, str]]
) -> Chart:
    rerun = ChartLine("candidate", new.step, new.value, style=_CANDIDATE, places=new.line)
    curves = [run.series[name] for run in group if name in run.series]
    curves = [curve for curve in curves if curve.axis == new.axis]
    if len(curves) > 1 and (noise := band([[curve] for curve in curves])):
        lines = [ChartLine(count(len(curves), "baseline"), *noise, style=_BASELINE), rerun]
        return Chart(name, lines, new.axis, "mean ± 1 s.d.")
    lines = [ChartLine("baseline", old.step, old.value, style=_BASELINE, places=old.line), rerun]
    return Chart(name, lines, new.axis, note, marks, opening=0.1 * (name != LEARNING_RATE))


def _named(chart: Chart, view: ComparisonView) -> Chart:
    names = {"baseline": view.reference.name, "candidate": view.candidate.name}
    lines = [
        replace(line, label=f"{line.label}: {shorten_within(names[line.label], 40)}")
        if line.label in names
        else line
        for line in chart.lines
    ]
    return replace(chart, lines=lines)


def _difference(name: str, pair: Aligned, is_group: bool, marks: list[tuple[float, str]]) -> Chart:
    with np.errstate(all="ignore"):
        gap = pair.candidate - pair.baseline
    line = ChartLine("difference", pair.step.tolist(), gap.tolist(), style=_DIFFERENCE)
    note = f"candidate minus {'nearest' if is_group else 'baseline'}"
    return Chart(f"Difference in {name}", [line], pair.axis, note, marks, opening=0)
