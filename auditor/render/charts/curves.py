"""Which curves a report draws."""

import math
import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from auditor.compare.bands import band
from auditor.compare.samples import samples
from auditor.model import keys
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE, RESULT_PREFIXES, TRAIN_LOSS
from auditor.render.charts.chart import COLOURS, Chart, ChartLine
from auditor.render.text.wording import count, shorten_within
from auditor.render.views.overview import metric_rank, parts, stem
from auditor.render.views.study.trend import Trend
from auditor.study.summary import Group

_LINES = 24
_LABEL_CHARACTERS = 56


def of_run(run: Run, most: int) -> list[Chart]:
    """The headline, the loss, then the rest. Timings and memory get a tenth of the charts."""
    leading = [*(result.series for result in run.results[:1]), TRAIN_LOSS]
    # Two points make a line but no curve, and the first chart stands on the first page.
    leading.sort(key=lambda name: name not in run.series or len(run.series[name].step) < 3)
    ranked = [*leading, *(r.series for r in run.results), *sorted(run.series, key=metric_rank)]
    names = [n for n in dict.fromkeys(ranked) if n in run.series and len(run.series[n].step) > 1]
    families = _families(run, names)
    results = [each for each in families if each[0].startswith(RESULT_PREFIXES)]
    others = [each for each in families if not each[0].startswith(RESULT_PREFIXES)]
    return [_of_family(run, each) for each in [*results, *others[: most // 10]][:most]]


def _families(run: Run, names: Sequence[str]) -> list[list[str]]:
    """Series that share a chart: one metric's phases, twins and classes, if alike in size."""
    metrics = {name.partition("/")[2] for name in names}
    families: list[list[str]] = []
    kin: dict[tuple[str, str], list[tuple[float, list[str]]]] = defaultdict(list)
    for name in names:
        series, metric = run.series[name], name.partition("/")[2]
        whole = stem(metric).rpartition("_")[0]
        alike = kin[whole if whole in metrics else stem(metric), series.axis]
        size = statistics.median([abs(v) for v in series.value[-9:] if math.isfinite(v)] or [0])
        family = next((each for other, each in alike if other / 8 <= size <= other * 8), None)
        if family is None:
            families.append(family := [])
            alike.append((size, family))
        family.append(name)
    return families


def _of_family(run: Run, names: Sequence[str]) -> Chart:
    curves = {name: run.series[name] for name in names[:_LINES]}
    first, resumed = curves[names[0]], run.value(keys.RESUMED_AT)
    is_resumed = first.axis == "step" and isinstance(resumed, int) and resumed > first.step[0]
    marks = [(float(str(resumed)), "resumed")] if is_resumed else []
    lines = [
        ChartLine(name, each.step, each.value, places=each.line) for name, each in curves.items()
    ]
    title = f"{names[0]} and {names[1]}" if len(names) == 2 else names[0]
    notes = [f"and {len(names) - 1} more"] if names[2:] else []
    notes += [] if names[1:] else [count(first.points, "point")]
    if not all(math.isfinite(value) for each in curves.values() for value in each.value):
        notes.append("× marks NaN or infinity")
    opening = 0.1 if title.startswith(RESULT_PREFIXES) and names[0] != LEARNING_RATE else 0
    return Chart(title, lines, first.axis, ", ".join(notes), marks, opening)


def of_groups(
    runs: Sequence[Run],
    groups: Sequence[Group],
    names: Mapping[str, str],
    results: Sequence[str],
    most: int,
) -> list[Chart]:
    """A chart for each result, with a line for each of the first groups."""
    eligible = [group for group in groups if group.counted]
    drawn = eligible[:_LINES]
    metrics = {name: None for group in drawn for i in group.counted for name in runs[i].series}
    labels = {
        group.id: f"{group.id} {shorten_within(names[group.id], _LABEL_CHARACTERS)}"
        for group in drawn
    }
    charts: list[Chart] = []
    lesser = parts(metrics) - {*results[:1]}
    for name in dict.fromkeys(
        [*results[:1], TRAIN_LOSS, *results, *sorted(metrics, key=metric_rank)]
    ):
        if name.startswith(RESULT_PREFIXES) and name not in lesser and len(charts) < most:
            chart = _chart(name, runs, drawn, labels, len(eligible))
            charts += [chart] if chart else []
    return charts


def of_repetitions(runs: Sequence[Run], most: int) -> list[Chart]:
    """The loss and the results of one command, with a line for each time that it ran."""
    groups = [Group(f"R{at + 1}", (at,), (at,), {}) for at, run in enumerate(runs) if run.series]
    labels = {group.id: f"Run {group.runs[0] + 1}" for group in groups}
    names = dict.fromkeys([TRAIN_LOSS, *(each.series for run in runs for each in run.results)])
    charts = (_chart(name, runs, groups, labels, 0) for name in names)
    return [replace(chart, opening=0) for chart in charts if chart][:most]


def of_trend(trend: Trend, runs: Sequence[Run]) -> Chart:
    steps, names = range(1, len(trend.runs) + 1), [runs[index].name for index in trend.runs]
    line = ChartLine(trend.metric, steps, trend.values, places=names)
    marks = [(at + 0.5, f"R{trend.runs[at] + 1}") for at in trend.changes]
    return Chart(trend.metric, [line], "run", f"of each run, {trend.order}", marks, opening=0)


def _chart(
    name: str, runs: Sequence[Run], groups: Sequence[Group], labels: Mapping[str, str], total: int
) -> Chart | None:
    lines, axis = [], ""
    for style, group in enumerate(groups):
        every = {i: runs[i].series[name] for i in group.counted if name in runs[i].series}
        axis = axis or next((curve.axis for curve in every.values() if len(curve.step) > 1), "")
        alike = [i for i, curve in every.items() if curve.axis == axis and len(curve.step) > 1]
        if len(alike) == 1:
            curve = every[alike[0]]
            lines.append(
                ChartLine(labels[group.id], curve.step, curve.value, style=style, places=curve.line)
            )
        elif alike and (spread := band([[every[i] for i in s] for s in samples(runs, alike)])):
            lines.append(ChartLine(labels[group.id], *spread, style=style))
    notes = ["mean ± 1 s.d."] if any(line.low is not None for line in lines) else []
    if len(lines) < total:
        notes.append(
            f"{lines[0].label} only" if len(lines) == 1 else f"{len(lines)} of {total:,} groups"
        )
    if any((line.style or 0) >= len(COLOURS) for line in lines[: len(COLOURS)]):
        lines = [replace(line, style=None) for line in lines]  # or two might share a colour
    opening = 0 if name == LEARNING_RATE else 0.5 if lines[1:] else 0.1
    return Chart(name, lines, axis, ", ".join(notes), opening=opening) if lines else None
