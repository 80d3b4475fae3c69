"""What every page offers: its menu, theme, filter and layout."""

import pytest
from selenium.webdriver import Keys

from tests.render.support import auditor, rendered, repeat

# Words of up to 16 letters, numbers and durations that start and end on different lines.
BROKEN_WORDS = """
const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
const broken = [], range = document.createRange();
document.querySelectorAll(".quoted").forEach((each) => (each.style.contentVisibility = "visible"));
while (walker.nextNode()) {
  const words = new RegExp([
    /\\d+ h \\d+ min/,
    /(?<![A-Za-z])[A-Za-z]{2,16}(?![A-Za-z])/,
    /(?<!\\S)-?\\d[\\d.,]{1,20}(?:e-\\d+)?(?!\\S)/,
  ].map((each) => each.source).join("|"), "g");
  for (const word of walker.currentNode.data.matchAll(words)) {
    range.setStart(walker.currentNode, word.index);
    range.setEnd(walker.currentNode, word.index + word[0].length);
    if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) {
      broken.push(`${word[0]} in ${walker.currentNode.parentElement.outerHTML}`);
    }
  }
}
return broken;
"""
# On a busy machine, Chromium gives an empty storage to a script that asks as the page starts.
LATE_STORAGE = {
    "source": """
    const read = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
      return document.currentScript ? null : read.call(this, key);
    };
    """
}


def background(page):
    return page.find("html").value_of_css_property("background-color")


def page_of(tmp_path, **facts):
    (tmp_path / "r.html").write_bytes(rendered("html", repeat(1, **facts)))
    return tmp_path / "r.html"


def test_the_menu_leads_to_each_section_and_marks_it(visit, report):
    page = visit(report)
    links = page.all(".menu a")
    assert len(links) > 5
    for link in links:
        page.run("arguments[0].focus()", link)
        page.press(Keys.ENTER)
        assert page.is_in_view(page.find(link.get_dom_attribute("href")))
        page.wait_for(lambda link=link: page.all("[aria-current]") == [link])


def test_the_menu_follows_the_scroll(visit, report):
    page = visit(report)
    page.run("document.querySelector('#checklists').scrollIntoView()")
    page.wait_for(lambda: page.texts("[aria-current]") == ["Checklist answers"])
    assert page.is_in_view(page.find("[aria-current]"))


def test_every_link_has_its_target(visit, report):
    script = "return [...document.links].map(a => a.hash).filter(a => !document.querySelector(a))"
    assert visit(report).run(script) == []


def test_the_theme_follows_the_system_until_it_is_switched_and_is_then_remembered(visit, one_run):
    light = background(visit(one_run))
    page = visit(one_run, scheme="dark")
    assert background(page) != light
    page.focus("#theme")
    page.press(Keys.ENTER)
    assert background(page) == light
    page = visit(one_run, scheme="dark")
    page.wait_for(lambda: background(page) == light)


def test_the_theme_is_remembered_though_storage_is_not_ready_at_the_start(browser, visit, one_run):
    page = visit(one_run)
    page.click("#theme")
    dark = background(page)
    added = browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", LATE_STORAGE)
    page = visit(one_run)
    browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)
    page.wait_for(lambda: background(page) == dark)


def test_nothing_overflows_and_no_word_or_number_breaks(visit, report):
    page = visit(report)
    assert page.run("return document.documentElement.scrollWidth") <= page.width
    assert page.run(BROKEN_WORDS) == []


def test_no_word_breaks_between_phone_and_desktop(visit, report):
    page = visit(report)
    for width in range(500, 1200, 50):
        page.resize(width)
        assert (width, page.run(BROKEN_WORDS)) == (width, [])


def test_long_names_in_a_study_break_only_at_their_joints(visit, tmp_path):
    runs = [
        repeat(
            1,
            outcome__duration=11_000.0,
            config__embedding_regularizer=f"caterpillars_v{at}_0a1b2c3d",
            config__about=f"sets/Lepidoptera/LepidopteraLatest_x{at}/observations_by_night.csv",
            config__objective="binary_classification",
        )
        for at in range(3)
    ]
    (tmp_path / "r.html").write_bytes(rendered("html", *runs, keep_identity=True))
    page = visit(tmp_path / "r.html")
    assert page.run(BROKEN_WORDS) == []
    assert page.run("return document.documentElement.scrollWidth") <= page.width
    cell = "document.querySelector('.grid td')"
    lines = f"const r = document.createRange(); r.selectNodeContents({cell});"
    assert page.run(f"{lines} return r.getBoundingClientRect().height") < 25


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("--lora_dim", ["lora_dim", "lora_dim_k"]),
        ("--lora-dim 128", ["lora_dim"]),
        ("lora_dim=128", ["lora_dim"]),
        ("lora_dim = 12", ["lora_dim_k"]),
        ("eps=1e-4", ["eps"]),
        ("LORA k", ["lora_dim_k"]),
        ("torch==2.4", ["torch"]),
        ("$NCCL_ALGO", ["NCCL_ALGO"]),
    ],
)
def test_the_filter_finds_what_is_typed_as_in_a_command(visit, tmp_path, query, names):
    facts = {"config__lora_dim": 128, "config__lora_dim_k": 12, "config__eps": 0.0001}
    facts |= {"packages__torch": "2.4.0", "env__vars__NCCL_ALGO": "Ring"}
    page = visit(page_of(tmp_path, **facts))
    page.focus("#settings input")
    page.press(query)
    assert page.texts("#settings tbody td:first-child") == names
    assert page.find("#settings output").text == f"{len(names)} of 7"


@pytest.mark.parametrize(("query", "found"), [("eps=1e-4", 1), ("eps=0.25", 1), ("eps=0.2", 0)])
def test_the_filter_knows_each_value_that_a_setting_was_given(visit, tmp_path, query, found):
    log = tmp_path / "a.log"
    log.write_text("python fit.py --eps 0.25\nNamespace(eps=0.0001, seed=5)\nstep 1 loss 2.0\n")
    auditor("audit", log, "-o", tmp_path / "r.html")
    page = visit(tmp_path / "r.html")
    page.focus("#settings input")
    page.press(query)
    assert page.texts("#settings tbody td:first-child") == ["eps"] * found


def test_a_command_is_copied_as_it_was_typed(visit, tmp_path):
    command = "python fit.py --lr 1e-4 --data ./data/images/train/labels.jsonl --tag 'a b'"
    page = visit(page_of(tmp_path, launch__command=command))
    button = page.focus("#launch .command button")
    page.press(Keys.ENTER)
    page.wait_for(lambda: button.text == "Copied")
    field = page.focus("#settings input")
    page.actions().key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    assert field.get_property("value") == command


def test_a_command_in_a_fix_is_copied_too(visit, tmp_path):
    page = visit(page_of(tmp_path))
    button = page.click(".advice .copy")
    page.wait_for(lambda: button.text == "Copied")
    field = page.focus("#settings input")
    page.actions().key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    assert field.get_property("value").startswith("auditor run ")


def test_markup_from_a_log_is_shown_and_not_run(visit, tmp_path):
    markup = "'\"></script><script>document.title='x'</script><img src=absent.png><!--"
    run = repeat(1, config__note=markup)
    run.series[f"eval/{markup}"] = run.series.pop("train/loss")
    (tmp_path / "r.html").write_bytes(rendered("html", run, keep_identity=True))
    page = visit(tmp_path / "r.html")
    assert markup in page.find("#settings").get_property("textContent")
    page.click(".tools button", "Table")
    page.focus(".plot")
    assert markup in page.find(".readout").text
    assert markup in page.find(".points").text
    assert (page.browser.title, page.all("img")) == ("s1.log", [])
