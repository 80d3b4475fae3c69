"""A chart as the data that `scripts/chart-drawing.js` draws."""

import json
import math
from collections.abc import Sequence
from typing import Any

from auditor.render.charts.chart import COLOURS, DASHES, Chart, ChartLine, outline
from auditor.render.text.wording import printable

_POINTS = 4000  # of all a chart's lines together
_FEWEST_POINTS = 200


def data(chart: Chart) -> str:
    most = max(_FEWEST_POINTS, _POINTS // max(1, len(chart.lines)))
    described = {
        "axis": "point" if chart.axis == "index" else chart.axis,
        "log": chart.is_logarithmic,
        "limits": chart.limits,
        "marks": [(step, printable(text)) for step, text in chart.marks],
        "lines": [
            _line(line, style, most) | {"on": at < len(chart.drawn)}
            for at, (style, line) in enumerate(chart.styled)
        ],
    }
    return json.dumps(described, ensure_ascii=False, separators=(",", ":"))


def stroke(style: int) -> dict[str, str]:
    """Past the number of colours, each colour meets another dash."""
    dashes = DASHES[(style + style // len(COLOURS)) % len(DASHES)]
    return {"colour": COLOURS[style % len(COLOURS)], "dash": " ".join(f"{d * 2:g}" for d in dashes)}


def _line(line: ChartLine, style: int, most: int) -> dict[str, object]:
    import numpy as np

    kept = outline(np.asarray(line.value, float), most // 2).tolist()

    def column(values: Sequence[Any] | None) -> list[object] | None:
        return None if values is None else [_plain(values[at]) for at in kept]

    return stroke(style) | {
        "label": printable(line.label),
        "points": len(line.step),
        "step": column(line.step),
        "value": column(line.value),
        "low": column(line.low),
        "high": column(line.high),
        "places": column(line.places),
    }


def _plain(value: float | str) -> float | str:
    """JSON has no NaN or infinity, so those are spelt out."""
    if isinstance(value, str):
        return printable(value)
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else str(float(value))
    return int(value) if value % 1 == 0 and abs(value) < 1e15 else float(f"{value:.10g}")
