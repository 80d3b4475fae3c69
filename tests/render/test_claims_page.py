"""What a checked paper says beside its marks."""

import shutil
import subprocess

import pytest

from auditor.model.conclusions.paper_check import PaperCell, PaperCheck, PaperClaim, PaperTable
from auditor.render.views.study.claim_labels import taken_for
from auditor.render.views.study.claims_view import blocks, headline, sentence, tone
from tests.render.support import auditor, training_log


def claim(row, column, *runs, metric="test/acc", select="last", status="supported"):
    return PaperClaim("p.md", 1, "0.340", row, column, status, metric, select, 0.34099, runs)


@pytest.mark.parametrize(
    ("statuses", "expected"),
    [
        ("supported no-log", ("No checked number differs from these logs", "good")),
        ("supported ambiguous ambiguous", ("These logs leave 2 numbers unsettled", "warning")),
        ("supported ambiguous differs", ("One number differs from these logs", "error")),
        ("no-log", ("No number could be checked against these logs", "warning")),
    ],
)
def test_the_answer_is_good_only_if_nothing_is_unsettled(statuses, expected):
    claims = tuple(claim("Ours", "Cars", status=status) for status in statuses.split())
    check = PaperCheck("p.md", claims, ())
    assert (headline(check), tone(check)) == expected


def test_a_label_is_told_by_the_words_that_it_shares_with_its_runs():
    claims = [
        claim(row, column, *(f"out/{folder}_{data}_seed{seed}.log" for seed in (1, 2)))
        for row, folder in (("MothNet", "moth"), ("Ours", "v3"))
        for column, data in (("Cars", "cars"), ("Birds", "birds200"))
    ]
    unsettled = claim("Theirs", "Cars", "out/other.log", status="ambiguous")
    assert taken_for([*claims, unsettled]) == {
        "Rows": {"MothNet": "4 runs named “moth”", "Ours": "4 runs named “v3”"},
        "Columns": {"Cars": "4 runs named “cars”", "Birds": "4 runs named “birds200”"},
    }


def test_a_column_of_one_metric_is_told_by_that_and_a_row_of_one_run_by_its_log():
    claims = [
        claim(row, column, f"job{at}.log", metric=metric, select=select)
        for at, row in enumerate(("Plain", "Ours"))
        for column, metric, select in (("Best", "eval/acc", "best"), ("F1", "test/f1", "last"))
    ]
    assert taken_for(claims) == {
        "Rows": {"Plain": "job0.log", "Ours": "job1.log"},
        "Columns": {
            "Best": "eval/acc at its best over training",
            "F1": "test/f1 at the last evaluation",
        },
    }


def test_a_truncated_number_is_given_with_the_digits_that_show_it():
    assert "0.340 is supported: the logs give 0.34099 " in sentence(claim("a", "b", "a.log"))


def test_on_paper_a_wide_table_goes_on_below_with_its_labels_and_merged_cells():
    head = [PaperCell("Model", down=2), PaperCell("Scores", across=20)]
    names = [PaperCell(f"task{at}") for at in range(20)]
    body = [PaperCell("Ours"), *(PaperCell("10.00", (at,)) for at in range(20))]
    table = PaperTable("p.md", 1, "", (), (), None, (head, names, body))
    assert blocks(table, is_screen=True) == [[head, names, body]]
    first, second = blocks(table, is_screen=False)
    assert first[1] + second[1] == names
    for top, middle, bottom in (first, second):
        assert (top[0], top[1].across, bottom[0]) == (head[0], len(middle), body[0])


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed")
def test_no_column_of_a_checked_table_falls_off_the_page(tmp_path):
    (tmp_path / "fast.log").write_text(log := training_log())
    columns = ["val_loss", *(f"Benchmark-{at}" for at in range(15))]
    cells = [log.split()[-3], *["12.345"] * 15]
    lines = (["Model", *columns], ["---"] * 17, ["fast", *cells])
    (tmp_path / "p.md").write_text("".join(f"| {' | '.join(line)} |\n" for line in lines))
    auditor("claims", tmp_path / "p.md", tmp_path / "fast.log", "--full", "-o", tmp_path / "c.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "c.pdf", "-"], text=True)
    assert text.count("12.345") == 15
