import math

import pytest
from msgspec import structs

from auditor.compare.bands import band
from auditor.compare.results import final_results
from auditor.model.fact import Basis
from auditor.render.views.study.group_names import group_names
from auditor.study.summary import study
from tests.render.support import repeat
from tests.support import make_run


def members(*runs):
    return [group.runs for group in study(runs).groups]


def caveats(*runs):
    return [(caveat.kind, caveat.runs, caveat.keys) for caveat in study(runs).caveats]


def names(*runs):
    return list(group_names(runs, study(runs)).values())


def test_seeds_and_incidental_settings_do_not_split_a_group():
    other = repeat(2, config__master_port=1, config__run_name="b", config__logging_steps=5)
    first = repeat(1, config__master_port=2, config__run_name="a", config__logging_steps=9)
    assert members(first, repeat(1, config__dropout=0.2), other) == [(0, 2), (1,)]


def test_a_path_that_holds_the_seed_does_not_split_a_group_but_other_data_does():
    runs = [repeat(n, config__init=f"w/seed{n}.pt", config__data="a.csv") for n in (1, 2)]
    other = repeat(3, config__init="w/seed3.pt", config__data="b.csv")
    assert members(*runs, other) == [(0, 1), (2,)]


@pytest.mark.parametrize(
    ("setting", "values"),
    [
        ("config__rank", (8, 16)),
        ("data__digests__moths", ("ab" * 32, "cd" * 32)),
        ("config__data_path", ("/sets/en/corpus.txt", "/sets/de/corpus.txt")),
        ("config__pretrained_checkpoint_path", ("w/a.pt", "w/b.pt")),
    ],
)
def test_settings_that_only_look_incidental_split_a_group(setting, values):
    assert members(*(repeat(1, **{setting: value}) for value in values)) == [(0,), (1,)]


def test_a_flag_that_only_some_runs_were_given_splits_them():
    flagged = repeat(2, config__use_lora=True)
    requested = structs.replace(flagged.facts["config.use_lora"], basis=Basis.REQUESTED)
    flagged.facts["config.use_lora"] = requested
    assert members(repeat(1), flagged) == [(0,), (1,)]
    assert names(repeat(1), repeat(3), flagged) == ["base", "use_lora=true"]


def test_a_setting_that_only_one_version_prints_does_not():
    assert members(repeat(1), repeat(2, config__new_default=0)) == [(0, 1)]


def test_an_early_crash_joins_its_group_unless_it_could_be_of_several():
    crash = repeat(3, outcome__status="failed", config__dropout=None, train__batch_size=None)
    assert members(repeat(1), repeat(2, train__learning_rate=0.5), crash) == [(0, 2), (1,)]
    assert members(repeat(1), repeat(2, config__dropout=0.5), crash) == [(0,), (1,), (2,)]


def test_logs_without_settings_are_repeats_only_by_name():
    bare = make_run({}, {"train/loss": ([1], [1.0])})
    runs = [structs.replace(bare, name=n) for n in ("a_seed1.log", "b_seed1.log", "a_seed2.log")]
    assert members(*runs) == [(0, 2), (1,)]


def test_results_are_mean_sample_deviation_and_count():
    result = study([repeat(1, 1.0), repeat(2, 2.0), repeat(3, 6.0)]).groups[0].results["eval/loss"]
    assert (result.mean, result.count) == (3.0, 3)
    assert result.deviation == pytest.approx(math.sqrt(7))


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (repeat(3, 9.0, outcome__status="failed"), "failed"),
        (repeat(3, 9.0, outcome__status="interrupted"), "interrupted"),
        (repeat(3, 9.0, steps=2, outcome__status="incomplete"), "stopped early"),
        (repeat(3, 9.0, outcome__status="incomplete", outcome__progress=0.5), "stopped early"),
        (repeat(3, math.nan), "non-finite"),
    ],
)
def test_a_bad_run_is_left_out_of_the_mean_but_not_of_the_compute(bad, reason):
    found = study([repeat(1, 1.0), repeat(2, 2.0), bad])
    assert found.groups[0].results["eval/loss"].mean == 1.5
    assert found.left_out == {2: reason}
    assert (found.seconds.sum, found.seconds.left_out) == (180, 60)


def test_a_total_says_how_many_runs_it_covers():
    found = study([repeat(1), repeat(2, outcome__duration=None)])
    assert (found.seconds.known, found.seconds.runs, found.gpu_hours.known) == (1, 2, 0)


def test_a_copied_log_is_flagged_and_counted_once():
    found = study([repeat(1, 1.0), repeat(2, 3.0), repeat(1, 1.0)])
    assert [(c.kind, c.runs) for c in found.caveats] == [("duplicate", (0, 2))]
    assert (found.groups[0].results["eval/loss"].mean, found.seconds.sum) == (2.0, 120)


def test_runs_that_share_a_seed_count_once_among_other_seeds():
    runs = [repeat(1, 1.0), repeat(1, 2.0), repeat(2, 4.5)]
    result = study(runs).groups[0].results["eval/loss"]
    assert (result.mean, result.count) == (3.0, 2)
    assert caveats(*runs) == [("repeated-seed", (0, 1), ())]


def test_a_switch_splits_a_group_though_only_one_side_gives_a_core_fact():
    half = repeat(2, config__bf16=True, train__precision="bf16")
    fact = half.facts["train.precision"]
    half.facts["train.precision"] = structs.replace(fact, settings=("config.bf16",))
    assert names(repeat(1, config__bf16=False), half) == ["bf16=false", "bf16=true"]


def test_doubtful_repeats_are_flagged():
    assert caveats(repeat(1, 1.0), repeat(1, 1.1)) == [("one-seed", (0, 1), ())]
    assert caveats(repeat(None, 1.0), repeat(2)) == [("no-seed", (0,), ())]
    assert caveats(repeat(1), repeat(2, steps=9)) == [("mixed-length", (0, 1), ())]
    assert caveats(repeat(1), repeat(2, outcome__status="incomplete")) == [("no-ending", (1,), ())]


def test_repeats_whose_environments_differ_are_flagged():
    first = repeat(1, packages__torch="2.1.0", env__python="3.10")
    second = repeat(2, packages__torch="2.2.0", env__python="3.10.4", env__driver="550.1")
    assert caveats(first, second) == [("mixed-environment", (0, 1), ("packages.torch",))]


def test_a_grid_is_named_by_its_axes():
    runs = [repeat(1, config__a=a, config__b=b) for a in (1, 2) for b in ("x", "y")]
    assert names(*runs) == ["a=1 b=x", "a=1 b=y", "a=2 b=x", "a=2 b=y"]


def test_a_sweep_is_named_by_departures_from_the_usual():
    usual = {"config__a": 1, "config__b": 1, "config__c": 1}
    runs = [repeat(1, **usual), *(repeat(1, **{**usual, key: 2}) for key in usual)]
    assert names(*runs) == ["base", "a=2", "b=2", "c=2"]


def test_without_an_evaluation_the_result_is_the_last_tenth_of_the_losses():
    run = make_run({}, {"train/loss": (list(range(20)), [9.0] * 18 + [1.0, 2.0])})
    assert final_results(run) == {"train/loss": (1.5, 19, 2)}


def test_a_band_spans_only_the_steps_that_every_curve_reaches():
    curves = [repeat(1, 1.0, steps=2), repeat(2, 3.0, steps=4)]
    spread = band([[run.series["train/loss"]] for run in curves])
    assert (spread.step, spread.mean) == ([1, 2], [3.0, 2.5])
    assert spread.high[0] - spread.low[0] == pytest.approx(2 * math.sqrt(2))


def test_groups_with_wordy_paths_go_by_model_data_and_the_briefest_setting():
    runs = []
    for model, data, days in [("Moth", "east", 7), ("Moth", "east", 30), ("Wasp", "west", 7)]:
        folder = {"Moth": "second_attempt/long_horizon", "Wasp": "baselines/from_their_code"}[model]
        facts = {"model__name": model, "data__name": f"sets/{data}.csv"}
        run = repeat(
            1, config__about=f"{data} for the next {days} days", config__days=days, **facts
        )
        runs.append(structs.replace(run, name=f"{folder}/{model}_{data}_{days}.log"))
    assert names(*runs) == ["Moth east days=7", "Moth east days=30", "Wasp west"]
