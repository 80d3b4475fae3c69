"""Every citation leads to a line that shows its value."""

import gzip
import re
from collections import defaultdict
from html.parser import HTMLParser

import pytest

from auditor.api import Presentation, Report, audit, audit_all, read_run
from auditor.inputs.stored.quoting import shows
from auditor.model import keys
from auditor.privacy.masker import Masker
from auditor.render.documents.pages import citing
from auditor.render.views import results, rows
from auditor.render.views.display_limits import SCREEN
from auditor.render.views.spotting import Sought, spot
from auditor.render.views.table_rows import TableRows
from tests.render.support import GOLDEN, LOGS, Page, auditor, training_log

SAMPLES = sorted(LOGS.glob("*.log"))
# These are stated in other words than those of the record, as fp16 is by `torch.float16`.
REWORDED = (keys.STATUS, keys.PRECISION, keys.ACCELERATOR, keys.DURATION, keys.PEAK_MEMORY)
REWORDED += (keys.PARAMETERS, keys.TRAINABLE)


class Listing(HTMLParser):
    """A page's citations: the line that each names, and the line and text that it leads to."""

    def __init__(self, content):
        super().__init__()
        self.links, self.marked, self.lines = [], defaultdict(str), {}
        self.line_of, self._owners, self._line, self._field = {}, [], None, ""
        self.feed(content.decode().replace("<wbr>", ""))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "a" and attrs.get("class") == "cite":
            self.links.append([attrs["href"][2:], attrs["data-label"], attrs["title"]])
        elif tag == "mark":
            self._owners = attrs["data-of"].split()
            self.line_of |= dict.fromkeys(self._owners, self._line)
        self._field = "number" if tag == "i" else self._field

    def handle_endtag(self, tag):
        self._owners = [] if tag == "mark" else self._owners
        self._field = {"i": "text", "p": ""}.get(tag, self._field)

    def handle_data(self, data):
        if self._field == "number":
            self._line = data
            assert data not in self.lines, "a line is listed twice"
            self.lines[data] = ""
        elif self._field:
            self.lines[self._line] += data
        for owner in self._owners:
            self.marked[owner] += data


def page_of(log, has_log=True, **presentation):
    batch = audit_all([log])
    report = Report(batch.audit, Presentation(**presentation), None, batch.arguments * has_log)
    return report.render("html").content


def stated_rows(run):
    facts = [rows.row(run, key) for key in run.facts if not key.startswith(("derived.", "notice."))]
    stated = [row for row in facts if row.basis != "inferred" and row.key not in REWORDED]
    points = [each.value for each in results.of_run(run)]
    return [*stated, *points, *(end for name in run.series for end in results.ends(run, name))]


def is_spelt_out(value):
    items = value if isinstance(value, list) else [value]
    return bool(items) and all(type(each) in (int, float, str) and each != "" for each in items)


def unproven(run, read=None):
    """The stated values that are not highlighted on the line that they cite."""
    context = citing([run], SCREEN, Masker([], keep_identity=True), read)
    sought = [(row, context["citations"].of(row)) for row in stated_rows(run)]
    marked = defaultdict(list)
    for line in (line for file in context["passages"]() for line in file.lines):
        for piece in line.pieces:
            for citation in piece.within:
                marked[citation.number].append(piece.text)
    missing = []
    for row, links in (each for each in sought if is_spelt_out(each[0].sought.value)):
        value = row.sought.value
        texts = [joint.join(marked[link.number]) for link in links for joint in ("", " ")]
        items = value if isinstance(value, list) else [value]
        items = [item[:40].rpartition(" ")[0] if len(str(item)) > 80 else item for item in items]
        if not any(shows(text, item) for text in texts for item in items):
            missing.append((row.key, value, texts[:1]))
    return missing


@pytest.mark.parametrize("log", SAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize("keep_identity", [False, True], ids=["masked", "plain"])
def test_a_stored_excerpt_shows_its_value(log, keep_identity):
    run = read_run(log)
    assert unproven(Masker([run], keep_identity=keep_identity).mask(run)) == []


@pytest.mark.parametrize("pick", ["version-1.html#R1", "version-1.pdf#R4", "trainer.pdf"])
def test_so_does_an_excerpt_in_a_report_of_the_first_release(pick):
    assert unproven(read_run(GOLDEN / "published" / pick)) == []


@pytest.mark.parametrize("log", SAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize("keep_identity", [False, True], ids=["masked", "plain"])
def test_every_link_of_a_page_highlights_its_value_on_its_line(log, keep_identity):
    listing, run = Listing(page_of(log, keep_identity=keep_identity)), read_run(log)
    run = Masker([run], keep_identity=keep_identity).mask(run)
    values = defaultdict(list)
    for row in stated_rows(run):
        values[row.label, *(each.line for each in row.evidence[:1])].append(row.sought.value)
    checked = 0
    for number, label, place in listing.links:
        line = int(place.rpartition(":")[2])
        assert listing.marked[number].strip()
        assert 0 <= int(listing.line_of[number]) - line <= 8
        plain = [each for each in values[label, line] if type(each) in (int, float, str)]
        if plain := [each for each in plain if 0 < len(str(each)) <= 80]:
            assert any(shows(listing.marked[number], each) for each in plain), (label, plain)
            checked += 1
    assert checked


@pytest.mark.parametrize(
    ("text", "sought", "expected"),
    [
        ("epoch 1 top1 1.0 acc: 1.00", Sought(1.0, ("acc",)), ["1.00"]),
        ("Num examples = 86,395", Sought(86395), ["86,395"]),
        ("sizes=[128,256]", Sought([128, 256], ("sizes",)), ["128", "256"]),
        ("loss=-1.5e-03 step-3", Sought(-0.0015), ["-1.5e-03"]),
        ("torch 2.1+cu118", Sought("11.8"), ["118"]),
        ("do_train=True, do_eval=False", Sought(False, ("do_eval",)), ["do_eval=False"]),
        ("fit.py --resume --lr 1", Sought(True, ("resume",)), ["resume"]),
        ("loss: NaN", Sought("nan"), ["NaN"]),
        ("Total params: 4.5 K", Sought(4500), ["4.5 K"]),
        ("seed 421", Sought(42), []),
    ],
)
def test_a_value_is_found_however_it_is_spelt(text, sought, expected):
    assert [text[start:end] for start, end in spot(text, text, sought)] == expected


@pytest.fixture
def log(tmp_path):
    """Line 1 is long, lines 2 to 31 are not cited, and the last loss stands among redraws."""
    options = "".join(f", option_{n}='{'x' * 30}'" for n in range(30))
    first, *rest = training_log(extra=options).splitlines()
    rest[9] = f"waiting\r{rest[9]}\rwaiting again"
    padding = [f"reading part {'again ' * 200}" for _ in range(30)]
    (tmp_path / "a.log").write_text("\n".join([first, *padding, *rest, ""]), newline="")
    return tmp_path / "a.log"


def test_neighbours_are_shown_and_cut_and_gaps_are_marked(log):
    page = page_of(log)
    lines = Listing(page).lines
    assert [int(number) for number in lines][:8] == [1, 2, 3, 4, 29, 30, 31, 32]
    assert "⋯ 24 lines" in Page(page).text
    assert re.fullmatch(r"reading part( again)+ …", lines["2"])
    assert lines["41"].startswith("step 100 loss")


@pytest.mark.parametrize("keep_identity", [False, True], ids=["masked", "plain"])
def test_a_value_that_lost_to_another_leads_to_its_own_line(tmp_path, keep_identity):
    lines = ["python fit.py --seed 731 --width 96", "Namespace(seed=5, width=64, lr=0.1)"]
    (tmp_path / "a.log").write_text("\n".join([*lines, "step 1 loss 2.0", ""]))
    page = page_of(tmp_path / "a.log", keep_identity=keep_identity)
    listing = Listing(page)
    assert "Also given: 731 (requested) L1" in Page(page).text
    for label, values in (("Seed", {"5": "2", "731": "1"}), ("width", {"64": "2", "96": "1"})):
        cited = [number for number, own, _ in listing.links if own == label]
        assert {listing.marked[number]: listing.line_of[number] for number in cited} == values


def test_a_long_row_is_cut_between_its_cells(tmp_path):
    cells = [f"{n / 7:.15f}" for n in range(1, 60)]
    (tmp_path / "a.log").write_text(f"{training_log()}\n{','.join(cells)}\n")
    *_, row = Listing(page_of(tmp_path / "a.log")).lines.values()
    assert row.endswith(" …")
    assert set(row.removesuffix(" …").split(",")) < set(cells)


@pytest.mark.parametrize(
    ("name", "delimiter", "padding", "titles"),
    [
        ("a.csv", ",", 24, []),
        ("a.csv", ",", 80, []),
        ("a.csv", ";", 0, []),
        ("a.csv", "|", 0, []),
        ("a.tsv", "\t", 0, []),
        ("a.csv", ";", 0, ["Norms, and the accuracy, by epoch", ""]),
    ],
)
def test_a_value_of_a_wide_table_stays_under_its_name(tmp_path, name, delimiter, padding, titles):
    names = ["epoch", *(f"layer{n}_norm" for n in range(40)), "train_acc", "val_acc", "lr"]
    # Both accuracies end at 0.90.
    table = [
        [str(at), *[f"{at / 7:.6f}"] * 40, f"0.{50 + 2 * at}", f"0.{70 + at}", "0.001"]
        for at in range(1, 21)
    ]
    text = (delimiter.join(cell.rjust(padding) for cell in row) for row in (names, *table))
    (tmp_path / name).write_text("\n".join([*titles, *text, ""]))
    paper, page = tmp_path / "paper.md", tmp_path / "claims.html"
    paper.write_text("| Run | val acc |\n|---|---|\n| a | 0.90 |\n")
    auditor("claims", paper, tmp_path / name, "--metric", "eval/acc", "-o", page)
    listing = Listing(page.read_bytes())
    header, *_, before, last = (t.replace(delimiter, "").split() for t in listing.lines.values())
    assert next(iter(listing.lines)) == str(len(titles) + 1)
    assert header == ["epoch", "…", "val_acc", "…"]
    assert (before, last) == (["19", "…", "0.89", "…"], ["20", "…", "0.90", "…"])
    assert set(listing.marked.values()) == {"0.90"}


def test_a_quoted_delimiter_and_an_empty_cell_shift_no_column():
    table, row = TableRows(",note,loss,acc", ","), ',"a, ""b"", c",,0.9'
    value = (row.index("0.9"), len(row))
    assert table.columns(row, [value]) == {3}
    narrow = table.narrowed(row, {0, 3})
    assert narrow.text == ", …, 0.9"
    assert narrow.text[slice(*narrow.moved(*value))] == "0.9"


def test_a_compressed_log_and_one_that_grew_are_quoted_too(log):
    batch = audit_all([log])
    packed = log.with_suffix(".log.gz")
    packed.write_bytes(gzip.compress(log.read_bytes()))
    log.write_bytes(log.read_bytes() + b"written later\n")
    grown = Report(batch.audit, arguments=batch.arguments).render("html").content
    assert Listing(grown).lines == Listing(page_of(packed)).lines
    assert "2" in Listing(grown).lines


@pytest.mark.parametrize("fate", ["changed", "deleted", "stored"])
def test_without_the_log_the_excerpts_stand_alone(log, fate):
    run = read_run(log)
    if fate == "changed":
        log.write_bytes(log.read_bytes().replace(b"reading", b"writing"))
    elif fate == "deleted":
        log.unlink()
    else:
        auditor("extract", log, "-o", log := log.with_suffix(".json"))
    page = Report(audit([run]), arguments=[str(log)]).render("html").content
    assert list(Listing(page).lines) == ["1", "32", "41", "42", "43"]
    assert "Only excerpts are shown" in Page(page).text


def test_a_value_on_the_line_after_its_name_is_highlighted_there(tmp_path):
    (tmp_path / "a.log").write_text(training_log())
    (tmp_path / "config.yaml").write_text("sizes:\n- 64\n- 128\ndepth: 64\n")
    page = page_of(tmp_path).decode()
    assert re.search(r"<i>2</i>- <mark[^\n]*Back to sizes\">64</a>", page)


def test_the_neighbours_do_not_change_the_embedded_records(log):
    records = [
        page_of(log, has).partition(b'"runs":')[2].partition(b'"pages"')[0] for has in (0, 1)
    ]
    assert records[0] == records[1] != b""


def test_a_comparison_and_a_checked_paper_lead_to_their_lines(tmp_path):
    for name, rate in (("fast", 0.01), ("slow", 0.002)):
        (tmp_path / f"{name}.log").write_text(training_log(lr=rate))
    logs = [tmp_path / "fast.log", tmp_path / "slow.log"]
    values = [f"{read_run(each).results[0].point.number:.4f}" for each in logs]
    table = "| Model | val_loss |\n|---|---|\n| fast | {} |\n| slow | {} |\n"
    (tmp_path / "paper.md").write_text(table.format(*values))
    auditor("diff", *logs, "-o", tmp_path / "diff.html")
    auditor("claims", tmp_path / "paper.md", *logs, "-o", tmp_path / "claims.html")
    for name in ("diff.html", "claims.html"):
        page = (tmp_path / name).read_text()
        assert {*values} <= {*re.findall(r"([\d.]+)</a></mark>", page)}
        assert "Training complete." in page


def test_a_long_value_is_highlighted_to_its_end_though_its_excerpt_stops_short():
    digits = "0." + "123456789" * 12
    line = f"step 4 scale {digits} done"
    for value in (float(digits), digits):
        assert [line[a:b] for a, b in spot(line, "step 4 scale", Sought(value))] == [digits]


def test_excerpts_that_overlap_are_joined_in_the_order_of_their_line(tmp_path):
    options = "".join(f", option_{n}={n}.{'7' * 14}" for n in range(30))
    (log := tmp_path / "a.log").write_text(training_log(extra=options))
    line = Listing(page_of(log, has_log=False)).lines["1"]
    assert re.findall(r"option_(\d+)=", line) == [str(n) for n in range(30)]


def test_a_mean_of_baselines_leads_to_the_value_of_each(tmp_path):
    logs = [tmp_path / f"seed{seed}.log" for seed in range(4)]
    for seed, each in enumerate(logs):
        each.write_text(training_log(seed))
    auditor("diff", *logs, "-o", tmp_path / "diff.html")
    marked = re.findall(r"([\d.]+)</a></mark>", (tmp_path / "diff.html").read_text())
    assert {each.read_text().split()[-3] for each in logs} <= {*marked}


def test_a_duration_cites_the_stamps_at_both_ends(tmp_path):
    log = tmp_path / "train.log"
    stamps = ("08:01:29", "08:01:29", "08:01:30")
    lines = (
        f"2026-12-31 {at},100 INFO step {n} loss 0.{9 - n}5\n" for n, at in enumerate(stamps, 1)
    )
    log.write_text("".join(lines))
    listing = Listing(page_of(log))
    cited = {listing.marked[number] for number, label, _ in listing.links if label == "Duration"}
    assert cited == {"08:01:29", "08:01:30"}


def test_a_log_of_several_runs_is_listed_and_quoted_once(tmp_path):
    log = tmp_path / "train.log"
    log.write_text(training_log(seed=1) + training_log(seed=2))
    page = page_of(log)
    assert page.count(b'class="quoted"') == 1
    assert "R1, R2 train.log" in Page(page).text
    assert Page(page).text.count(read_run(log).sources[0].sha256) == 1


def test_no_gap_hides_a_single_line(tmp_path):
    log = tmp_path / "train.log"
    log.write_text("seed: 5\n" + "Saving the model\n" * 7 + "step 1 loss 0.5\n")
    text = Page(page_of(log)).text
    assert (text.count("Saving the model"), "1 line" in text) == (7, False)


def test_a_number_is_not_found_in_a_stamp_but_is_found_rounded():
    line = "2026-01-01 17:01:14,001 runtime: 40443.1151"
    assert spot(line, line, Sought(1)) == []
    assert spot(line, line, Sought(40443.12)) == [(33, 43)]


def test_a_capital_after_a_loggers_arrows_is_no_name(tmp_path):
    log = tmp_path / "train.log"
    log.write_text("step 1 loss 0.5\n[INFO] >> Saving it all\n")
    assert ">> Saving it all" in Page(page_of(log)).text
