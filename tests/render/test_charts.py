import math
from xml.etree import ElementTree

import pytest

from auditor.render.charts.chart import Chart, ChartLine
from auditor.render.charts.figures import pdf, svg


def drawn(*lines, **options):
    text = svg(Chart("train/loss", lines, **options))
    return ElementTree.fromstring(text.replace("xlink:", ""))


def labels(drawing):
    return [element.text for element in drawing.iter("text")]


def test_a_long_curve_is_drawn_small_and_keeps_its_spike():
    values = [1.0] * 100_000
    values[54_321] = 60.0
    drawing = drawn(ChartLine("a", range(100_000), values))
    assert "60" in labels(drawing)
    assert len(ElementTree.tostring(drawing)) < 40_000


@pytest.mark.parametrize("values", [[math.nan] * 2, [1.0, math.inf], [-1e308, 1e308], [0.0, 0.0]])
def test_any_values_can_be_drawn(values):
    assert "step" in labels(drawn(ChartLine("a", [1, 2], values)))


def test_labels_stay_text():
    line = ChartLine("a", [1, 2], [1, 2])
    assert {"<b>$x^$", "&here"} <= set(labels(drawn(line, marks=[(1, "&here"), (2, "<b>$x^$")])))


def test_lines_differ_without_colour():
    drawing = drawn(*(ChartLine(str(n), [1, 2], [n, n]) for n in range(6)))
    styles = [path.get("style", "") for path in drawing.iter("path")]
    assert len({s.split(";")[1] for s in styles if "stroke-dasharray" in s}) == 5


def test_a_figure_has_the_same_bytes_each_time():
    chart = Chart("x", [ChartLine("a", [1, 2], [1, 2])])
    assert (svg(chart), pdf(chart)) == (svg(chart), pdf(chart))
