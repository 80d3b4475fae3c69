"""Reading, zooming and switching the curves of a chart."""

import pytest
from selenium.webdriver import Keys

from tests.render.support import auditor, rendered, repeat

PLOT = "#summary .plot"


@pytest.fixture(scope="module")
def curves(tmp_path_factory):
    """Step N is on line 2N with a loss of 50/N, and its validation loss is on the next."""
    lines = ["Namespace(seed=1, lr=0.1, max_steps=50)"]
    for step in range(1, 51):
        lines += [f"step {step} loss {50 / step:.4f}", f"step {step} val_loss {50 / step + 1:.4f}"]
    log = tmp_path_factory.mktemp("curves") / "a.log"
    log.write_text("\n".join([*lines, "Training complete.\n"]))
    auditor("audit", log, "-o", log.with_suffix(".html"))
    return log.with_suffix(".html")


def readout(page):
    return page.find("#summary .readout").text


def listed_steps(page):
    if not page.find("#summary .points").is_displayed():
        page.click("#summary .tools button", "Table")
    return sorted({int(step) for step in page.texts("#summary .points td:nth-child(2)")})


def test_the_pointer_reads_a_value_and_its_line(visit, curves):
    page = visit(curves)
    plot = page.centre(page.find(PLOT))
    right, bottom = plot.size["width"] // 2 - 2, plot.size["height"] // 2 - 2
    page.actions().move_to_element_with_offset(plot, right, bottom).perform()
    assert readout(page) == "train/loss: 1 at step 50, line 100"


def test_the_keyboard_walks_along_and_between_the_curves(visit, curves):
    page = visit(curves)
    page.focus(PLOT)
    assert readout(page) == "eval/loss: 2 at step 50, line 101"
    page.press(Keys.HOME, Keys.RIGHT, Keys.DOWN)
    assert readout(page) == "train/loss: 25 at step 2, line 4"


def test_dragging_zooms_and_a_button_shows_everything_again(visit, curves):
    page = visit(curves)
    plot = page.centre(page.find(PLOT))
    page.actions().click_and_hold(plot).move_by_offset(60, 0).release().perform()
    steps = listed_steps(page)
    assert 20 < steps[0] < steps[-1] < 40
    page.click("#summary .tools button", "Show all")
    assert listed_steps(page) == list(range(1, 51))


def test_keys_and_buttons_zoom_towards_the_end(visit, curves):
    page = visit(curves)
    page.focus(PLOT)
    page.press("+", "+", "-")
    assert listed_steps(page) == list(range(26, 51))
    page.click("#summary [aria-label='Zoom in']")
    assert listed_steps(page) == list(range(38, 51))
    page.focus(PLOT)
    page.press("0")
    assert len(listed_steps(page)) == 50


def test_the_scale_can_be_logarithmic(visit, curves):
    page = visit(curves)
    page.focus("#summary .tools button", "Log scale")
    page.press(Keys.SPACE)
    labels = [each.text for each in page.all(f"{PLOT} text")]
    assert labels[:6] == ["1", "2", "5", "10", "20", "50"]
    assert "log scale" in labels[-1]


def test_a_series_is_switched_off_and_on(visit, curves):
    page = visit(curves)
    page.click("#summary .tools button", "Table")
    page.focus("#summary .legend button", "train/loss")
    page.press(Keys.ENTER)
    assert len(page.all(f"{PLOT} .curve")) == 1
    assert set(page.texts("#summary .points td:first-child")) == {"eval/loss"}
    page.click("#summary .legend button", "eval/loss")
    page.focus(PLOT)
    page.press(Keys.LEFT, "+")
    assert (page.all(f"{PLOT} .curve"), readout(page)) == ([], "")
    page.click("#summary .legend button", "train/loss")
    assert page.texts("#summary .points tbody tr")[-1].split() == [
        "train/loss",
        "50",
        "1",
        "line",
        "100",
    ]


def test_a_chart_can_be_enlarged(visit, curves):
    page = visit(curves)
    height = page.find(f"{PLOT} svg").size["height"]
    page.click("#summary .tools button", "Enlarge")
    page.wait_for(
        lambda: page.run(f"return document.querySelector('{PLOT} svg').clientHeight") > height
    )


def test_without_scripts_the_static_chart_and_its_legend_remain(visit, curves):
    page = visit(curves, scripts=False)
    assert page.find("#summary figure > svg").size["width"] > 300
    assert page.texts("#summary .legend span") == ["eval/loss", "train/loss"]
    assert page.all(".tools") == []


def test_the_steps_in_view_are_those_of_the_lines_that_are_on(visit, tmp_path):
    runs = [repeat(1, steps=steps, config__width=steps) for steps in (10, 400)]
    (tmp_path / "r.html").write_bytes(rendered("html", *runs))
    page = visit(tmp_path / "r.html")
    ticks = "return [...document.querySelector('.plot').querySelectorAll('text')]"
    ticks += ".map(each => Number(each.textContent) || 0)"
    assert max(page.run(ticks)) == 400
    page.click(".legend button", "width=400")
    assert max(page.run(ticks)) == 10
