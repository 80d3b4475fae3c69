"""Curves as vector figures. Lines differ in dash as well as colour, for grey print."""

import io
import re
import warnings
from typing import TYPE_CHECKING, Any

from auditor.render.charts.chart import COLOURS, DASHES, LARGEST, Chart, ChartLine, outline
from auditor.render.text.wording import printable, shorten

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_INK, _GRID = "#55606e", "#e3e7ec"
_THEMED = {_INK: "--muted", _GRID: "--hairline"}
_BUCKETS = 300
_LEGEND_ROW_INCHES = 0.14
_STYLE: Any = {
    "axes.edgecolor": _INK,
    "axes.formatter.limits": (-3, 6),
    "axes.formatter.useoffset": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.labelcolor": _INK,
    "axes.labelpad": 2,
    "axes.linewidth": 0.6,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.xmargin": 0.02,
    "font.size": 7.5,
    "grid.color": _GRID,
    "grid.linewidth": 0.6,
    "legend.frameon": False,
    "pdf.fonttype": 42,
    "svg.fonttype": "none",
    "svg.hashsalt": "auditor",
    "text.color": _INK,
    "text.parse_math": False,
    "xtick.color": _INK,
    "xtick.major.size": 0,
    "ytick.color": _INK,
    "ytick.major.size": 0,
    "ytick.minor.size": 0,
}


def svg(chart: Chart, width: float = 3.4, height: float = 1.85) -> str:
    """An `<svg>` element to place in a page, which sets the legend. Sizes are in inches."""
    text = _draw(chart, width, height, "svg", {"Date": None}).decode()
    drawing = text[text.index("</defs>") + len("</defs>") :]
    drawing = re.sub(r'<g id="[^"]*"', "<g", drawing)
    drawing = re.sub(r'(<text style="[^"]*?font-family: )[^;"]*', r"\1Inter, sans-serif", drawing)
    box = f"0 0 {width * 72:g} {height * 72:g}"
    return f'<svg viewBox="{box}" aria-hidden="true" stroke-linejoin="round">{drawing}'


def themed(drawing: str) -> str:
    """Let a page's theme recolour a drawing."""
    for colour, variable in _THEMED.items():
        drawing = drawing.replace(f": {colour}", f": var({variable})")
    return drawing


def pdf(chart: Chart, width: float = 3.3, height: float = 2.0) -> bytes:
    blank = {"CreationDate": None, "Creator": None, "Producer": None}
    return _draw(chart, width, height, "pdf", blank)


def _draw(chart: Chart, width: float, height: float, kind: str, metadata: dict[str, Any]) -> bytes:
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context(), warnings.catch_warnings(action="ignore"):
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        rows = len(chart.drawn) if kind == "pdf" and chart.drawn[1:] else 0
        legend = rows * _LEGEND_ROW_INCHES
        height += legend
        figure = Figure(figsize=(width, height))
        left, bottom, top = 0.52 / width, (0.32 + legend) / height, 0.1 / height
        axes = figure.add_axes((left, bottom, 1 - left - 0.14 / width, 1 - bottom - top))
        for style, line in chart.drawn:
            _plot(axes, line, style)
        _label(axes, chart)
        if rows:
            labels = [_short(line.label, int(width * 15)) for _, line in chart.drawn]
            figure.legend(
                axes.get_lines()[:rows],
                labels,
                loc="lower left",
                borderaxespad=0,
                labelspacing=0.25,
            )
        buffer = io.BytesIO()
        figure.savefig(buffer, format=kind, metadata=metadata, transparent=True)
    return buffer.getvalue()


def _plot(axes: "Axes", line: ChartLine, style: int) -> None:
    import numpy as np

    step, value = np.asarray(line.step, float), np.asarray(line.value, float)
    finite = np.isfinite(value)
    kept = outline(value, _BUCKETS)
    colour = COLOURS[style % len(COLOURS)]
    axes.plot(
        step[kept],
        np.where(finite, value.clip(-LARGEST, LARGEST), np.nan)[kept],
        color=colour,
        dashes=DASHES[style % len(DASHES)] or (None, None),
        linewidth=1.3 if len(kept) < 200 else 0.8,
        marker="osD^vP"[style % len(COLOURS)] if finite.sum() <= 24 else "",
        markersize=2.4,
    )
    if line.low is not None and line.high is not None:
        low, high = (np.clip(edge, -LARGEST, LARGEST)[kept] for edge in (line.low, line.high))
        axes.fill_between(step[kept], low, high, color=colour, alpha=0.2, linewidth=0)
    if not finite.all():
        bad = step[~finite]
        bad = bad[:: max(1, len(bad) // 24)]
        along_top = axes.get_xaxis_transform()
        axes.scatter(bad, [0.97] * len(bad), 12, colour, marker="x", lw=0.8, transform=along_top)
        axes.update_datalim([(step[0], 0), (step[-1], 0)], updatey=False)


def _label(axes: "Axes", chart: Chart) -> None:
    from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter

    if chart.limits:
        axes.set_ylim(chart.limits)
    if chart.is_logarithmic:
        axes.set_yscale("log")
        axes.yaxis.set_major_locator(LogLocator(numticks=6))
        axes.yaxis.set_minor_formatter(NullFormatter())
    else:
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
    axes.yaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    scale = " (values on a log scale)" if chart.is_logarithmic else ""
    axes.set_xlabel(chart.axis_label + (" (early values off the scale)" if chart.limits else scale))
    for step, text in chart.marks:
        axes.axvline(step, color=_INK, linewidth=0.7, linestyle=(0, (2, 2)))
        late = step > sum(axes.get_xlim()) / 2
        axes.annotate(
            _short(text, 28),
            (step, 0.97),
            xycoords=axes.get_xaxis_transform(),
            xytext=(-3 if late else 3, 0),
            textcoords="offset points",
            ha="right" if late else "left",
            va="top",
        )


def _short(text: str, length: int) -> str:
    return shorten(printable(text), max(length, 4))
