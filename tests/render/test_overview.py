import math
import re

import click
import pytest

from auditor.api import compare, read_run
from auditor.render.views import overview
from auditor.render.views.comparison.comparison_view import ComparisonView
from tests.render.support import LOGS, Page, rendered, repeat
from tests.support import make_run, run_of

COMPLETE = {
    "launch__command": "python fit.py",
    "code__commit": "5d1f09c",
    "data__name": "moths",
    "packages__torch": "2.4.0",
    "env__python": "3.12",
    "env__gpu__name": "NVIDIA L4",
}


def headlines(run):
    return [answer.headline for answer in overview.answers(run)]


def test_a_log_that_shows_everything_could_be_rerun():
    assert headlines(repeat(0, **COMPLETE)) == ["Completed", "Yes"]


def test_uncommitted_changes_and_an_absent_seed_are_missing():
    run = repeat(None, code__dirty=True, **COMPLETE)
    assert overview.missing(run) == ["uncommitted diff", "seed"]
    assert headlines(run)[1] == "In part"


def test_a_digest_of_the_data_stands_for_its_name():
    run = repeat(1, data__digests__moths="ab" * 32)
    assert "data set" not in overview.missing(run)
    assert "ab" * 32 in Page(rendered("html", run)).text


def test_a_failure_is_told_with_its_cause_and_place():
    run = repeat(
        1,
        outcome__status="failed",
        outcome__error="KeyError",
        outcome__message="'x'",
        outcome__location="src/fit.py:7",
        outcome__last_step=4,
        train__max_steps=9,
    )
    detail = "KeyError: 'x' (fit.py:7). It reached step 4 of 9, and ran for 1 min 0 s."
    assert overview.ending(run).detail == detail


def test_a_run_that_completed_with_nan_does_not_look_well():
    ending = overview.ending(repeat(1, math.nan))
    assert (ending.tone, ending.detail[:21]) == ("error", "The last loss is NaN.")


def test_an_empty_record_gets_no_clean_bill_of_health():
    run = make_run({}, {})
    assert all(answer.tone != "good" for answer in overview.answers(run))
    assert "Nothing was found" in Page(rendered("html", run)).text


def test_a_draft_does_not_claim_of_all_runs_what_one_shows():
    text = Page(rendered("html", repeat(1), repeat(2, train__precision="bf16"))).text
    assert "In 1 of the 2 runs we trained with bf16 precision." in text


def test_checklist_drafts_state_the_spread_the_failures_and_the_gaps():
    failed = repeat(4, outcome__status="failed", outcome__duration=None)
    text = Page(rendered("html", repeat(1), repeat(2), repeat(3), failed)).text
    for expected in (
        "NeurIPS 7 · ACL C3",
        "sample standard deviation, not the standard error, over 3 runs",
        "We left out 1 run of 4",
        "took at least 3 min 0 s; no time is shown for 1 run",
        "the running time (in 1 run)",
        "ACM: Results Reproduced",
    ):
        assert expected in text
    assert not set("✓✔☑") & set(text)


def test_runs_without_times_get_no_table_of_unknown_times():
    untimed = [repeat(seed, outcome__duration=None) for seed in (1, 2)]
    assert "No log shows how long it ran." in Page(rendered("html", *untimed)).text
    for kind in ("html", "latex"):
        assert b"Mean time" not in rendered(kind, *untimed)
        assert b"Mean time" in rendered(kind, repeat(3), *untimed)


def test_a_digest_that_one_side_lacks_is_called_a_digest():
    baseline, rerun = repeat(1, data__digests__moths="ab" * 32), repeat(1)
    view = ComparisonView(compare([baseline], rerun), [baseline], rerun)
    assert view.unknown_sentence(3) == "Only the baseline shows a digest of moths."


def summary(log):
    return " ".join(click.unstyle(rendered("text", run_of(log)).decode()).split())


LOSSES = "step 100 loss 0.9\nstep 200 loss 0.7\nstep 300 loss 0.6\n"


@pytest.mark.parametrize(
    ("last_line", "step"),
    [
        ("step 350 val_loss 0.65", 350),
        ("step 310 lr 0.001 time 0.3\nstep 320 lr 0.001 time 0.3", 320),
        ("Reached max steps (340), stopping.", 340),
        ("eval step 400/500 val_loss 0.65", 300),
    ],
)
def test_the_step_reached_is_the_last_that_any_line_shows(last_line, step):
    assert f"It reached step {step}." in summary(f"{LOSSES}{last_line}\n")


@pytest.mark.parametrize(
    ("first", "told", "drafted"),
    [(10, "ran for 30 s", "took 30 s"), (5000, "The log shows 30 s", "took at least 30 s")],
)
def test_a_log_that_starts_in_mid_run_only_shows_its_time(first, told, drafted):
    line = "2026-03-02 09:15:{:02} INFO step {} loss 0.{}\n"
    log = "".join(line.format(at * 10, first + at * 10, 9 - at) for at in range(4))
    assert told in summary(log)
    assert drafted in Page(rendered("html", run_of(log))).text


def test_a_rate_that_is_logged_with_the_loss_is_not_called_missing():
    log = "".join(f"step {at} loss 0.{9 - at} lr {at / 1000}\n" for at in (1, 2, 3))
    assert "Learning rate 0.001 when first logged, rising to 0.003" in summary(log)
    assert "the learning rate" not in Page(rendered("html", run_of(log))).text


def test_the_first_page_says_what_is_known_and_gives_the_unknown_one_line():
    page = Page(rendered("html", read_run(LOGS / "nvcc.log"))).text.partition("\nFindings:")[0]
    assert re.search(r"CUDA toolkit \d+\.\d.*Compiled for sm_\d+.*Notable nvcc flags -", page, re.S)
    assert len(re.findall(r"(?m)^Unknown|unknown L?\d*$", page)) == 1


def test_a_record_without_results_still_leads_with_its_evaluation():
    text = " ".join(click.unstyle(rendered("text", repeat(1, 0.25)).decode()).split())
    assert "Results eval/loss 0.25 (last, at step 4)" in text


def test_every_setting_is_claimed_only_where_none_was_dropped():
    few, many = (make_run({f"config.s{n}": n for n in range(size)}) for size in (3, 5003))
    assert "Every setting" in Page(rendered("html", few)).text
    assert "5,000 of the 5,003 settings that were read" in Page(rendered("html", many)).text


def test_a_finding_does_not_repeat_its_title():
    text = Page(rendered("html", repeat(None))).text
    assert "which seed the run used" in text
    assert "No seed in the log" not in text


def test_the_scores_of_single_classes_stay_off_the_summary():
    classes = {f"eval/iou_class_{n}": ([1], [n / 10]) for n in range(6)}
    text = rendered("text", make_run({}, classes | {"eval/miou": ([1], [0.25])})).decode()
    assert "eval/miou 0.25" in text
    assert "class" not in text
    assert "and 6 more results" in text
