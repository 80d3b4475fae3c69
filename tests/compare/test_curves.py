import pytest

from auditor.api.comparing import compare
from tests.compare.reruns import LOSS, STEPS, apart, drifting, run, suspects, under
from tests.support import run_of


def scheduled(rate, steps=STEPS, **options):
    curve = {"train/learning_rate": (steps, [round(rate(step), 6) for step in steps])}
    return run(score=0.8123, more=curve, decimals=6, **options)


def linear(step):
    return 0.01 * (1 - step / 201)


def squared(step):
    return 0.01 * (1 - (step / 201) ** 2)


@pytest.mark.parametrize(
    ("candidate", "ground"),
    [
        (scheduled(squared), "learning-rate"),
        (scheduled(squared, range(7, 200, 11)), "learning-rate"),
        (scheduled(linear, range(7, 200, 11)), "curves"),
        (scheduled(lambda step: linear(step - 1)), "results"),
        (scheduled(squared, facts={"train.scheduler": "cosine"}), "learning-rate"),
    ],
)
def test_another_schedule_diverges_though_the_results_agree(candidate, ground):
    assert compare([scheduled(linear)], candidate).ground == ground


@pytest.mark.parametrize(
    "settings", [{"allowed_changes": ("train/learning_rate",)}, {"metrics": ("eval/*",)}]
)
def test_a_policy_may_allow_another_schedule(settings):
    assert under([scheduled(linear)], scheduled(squared), **settings).verdict != "diverged"


def test_a_schedule_that_differs_among_the_baselines_is_not_held_against_a_rerun():
    group = [scheduled(linear), scheduled(squared)]
    assert compare(group, scheduled(lambda _: 0.01)).verdict == "consistent"


@pytest.mark.parametrize(
    ("loss", "verdict"),
    [
        ([x * 3 for x in LOSS], "diverged"),
        (apart(1, after=150), "diverged"),
        ([x * 1.05 for x in LOSS], "consistent"),
        ([*LOSS[:9], 50.6, *LOSS[10:]], "consistent"),
    ],
)
def test_a_loss_far_outside_diverges_though_the_results_agree(loss, verdict):
    assert compare([run(score=0.8)], run(loss=loss, score=0.8)).verdict == verdict


def test_the_largest_gap_is_given_and_may_be_limited():
    old, new = run(score=0.8), run(loss=[*LOSS[:9], 50.6, *LOSS[10:]], score=0.8)
    gap = compare([old], new).largest_gaps["train/loss"]
    assert (gap.step, gap.baseline, gap.candidate) == (100, LOSS[9], 50.6)
    limited = under([old], new, per_step={"train/loss": 0.05})
    assert limited.ground == "each-step" and "step 100" in limited.reason


def test_an_absolute_tolerance_replaces_the_default():
    def verdict(score):
        return under([run(score=80.0)], run(score=score), absolute={"eval/*": 0.01}).verdict

    assert (verdict(80.01), verdict(80.02)) == ("consistent", "diverged")


@pytest.mark.parametrize(
    ("name", "value", "verdict"),
    [
        ("eval/acc", 0.9, "consistent"),
        ("eval/acc", 0.7, "diverged"),
        ("eval/wer", 0.7, "consistent"),
        ("eval/wer", 0.9, "diverged"),
        ("eval/oddness", 0.9, "diverged"),
    ],
)
def test_only_if_worse_needs_a_known_direction(name, value, verdict):
    old, new = (run(more={name: ([200], [x])}) for x in (0.8, value))
    assert under([old], new, only_if_worse=True).verdict == verdict


@pytest.mark.parametrize(
    ("name", "values", "verdict"),
    [
        ("system/memory", [10, 12, 10], "diverged"),
        ("system/memory", [5, 5, 5], "identical"),
        ("system/step_time", [90, 10, 10], "identical"),
        ("system/step_time", [12, 12, 12], "diverged"),
        ("system/throughput", [8, 8, 8], "diverged"),
        ("system/throughput", [20, 20, 20], "identical"),
    ],
)
def test_a_system_series_counts_where_the_policy_names_it(name, values, verdict):
    old, new = (run(more={name: ([1, 2, 3], each)}) for each in ([10] * 3, values))
    assert under([old], new, per_metric={"system/*": 0.1}).verdict == verdict
    assert under([old], new, per_metric={"*": 0.1}).verdict == "identical"
    assert under([old], run(), per_metric={name: 0.1}).verdict == "inconclusive"


@pytest.mark.parametrize(
    ("digest", "loss", "verdict"),
    [
        ("aaaaaaaa", LOSS, "identical"),
        ("bbbbbbbb", LOSS, "diverged"),
        (..., LOSS, "inconclusive"),
        ("bbbbbbbb", drifting(), "inconclusive"),
    ],
)
def test_what_a_run_writes_is_compared(digest, loss, verdict):
    old = run({"artifacts.model.pt": "aaaaaaaa"}, score=0.8)
    new = run({"artifacts.model.pt": digest}, loss, score=0.8)
    assert compare([old], new).verdict == verdict
    assert under([old], new, allowed_changes=("artifacts.*",)).verdict in (
        "identical",
        "consistent",
    )


def test_the_advice_for_a_missing_digest_names_the_option():
    result = compare([run({"artifacts.model.pt": "aaaaaaaa"}, score=0.8)], run(score=0.8))
    assert result.verdict == "inconclusive"
    assert result.next_steps == (
        "Launch the candidate through `auditor run`, with `--artifact` for model.pt.",
    )


def test_completing_short_of_the_plan_names_both_steps():
    result = compare([run()], run({"outcome.progress": 0.5}, LOSS[:10]))
    assert (result.ground, result.stopped_short, result.results) == ("ending", True, ())
    assert "step 100" in result.reason and "step 200" in result.reason


def test_an_evaluation_that_parts_before_the_loss_is_named():
    old, new = (
        run(loss=loss, more={"eval/acc": ([30, 200], [x, x])})
        for loss, x in ((LOSS, 0.8), (apart(after=30), 0.7))
    )
    assert compare([old], new).diagnosis.startswith("eval/acc is the first to differ, at step 30.")


def test_a_warning_of_one_run_ranks_above_the_commit():
    old = run({"code.commit": "aaaaaaa", "notice.warnings.1": "slow disk"})
    told = {"notice.warnings.2": "labels were clipped", "notice.warnings.3": "x is deprecated"}
    new = run({"code.commit": "bbbbbbb", "notice.warnings.1": "slow disk", **told}, apart())
    assert suspects(compare([old], new)) == ["notice.warnings.2", "code.commit"]


def test_nothing_that_was_done_is_advised():
    done = {"notice.captured": True, "derived.deterministic": True}
    advice = " ".join(compare([run(done)], run(done, drifting())).next_steps)
    assert "auditor repeat" in advice
    assert "auditor run" not in advice and "deterministic" not in advice


def test_a_warning_that_the_candidate_never_came_to_is_no_suspect():
    steps = [f"step {step} loss {1 / step:.4f}\n" for step in range(1, 9)]
    whole = run_of("".join([*steps, "WARNING: the plot has no legend\nTraining finished\n"]))
    assert not compare([whole], run_of("".join(steps[:4]))).suspects
    assert compare([whole], run_of("".join([*steps, "Training finished\n"]))).suspects
