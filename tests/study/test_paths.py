import pytest

from auditor import api
from auditor.render.views.study.group_names import group_names
from auditor.study.paths import telling_words
from auditor.study.summary import study
from tests.interpret.support import DUMP, lines
from tests.study.support import logged

SETTINGS = {"lr": 0.1, "depth": 4, "width": 8}


def groups(paths, seeds=None, **settings):
    own = [{} if seeds is None else {"seed": seeds[at]} for at in range(len(paths))]
    runs = [logged(path, 70.0 + at, **settings, **own[at]) for at, path in enumerate(paths)]
    return [group.runs for group in study(runs).groups]


@pytest.mark.parametrize(
    "paths",
    [
        ("92-run1.log", "92-run2.log", "183-run1.log"),
        ("a/fold_0/log.txt", "a/fold_1/log.txt", "b/fold_0/log.txt"),
        ("a_42.log", "a_7.log", "b_42.log"),
        ("a/seed1/2024-03-01_10-00-00.log", "a/seed2/2024-03-02_11-30-00.log", "b/seed1/x.log"),
        ("a_seed1.log", "a_seed2.log.gz", "a_10000_seed1.log"),
    ],
)
def test_the_first_two_are_repeats_and_the_third_is_not(paths):
    assert groups(paths) == groups(paths, **SETTINGS) == [(0, 1), (2,)]


def test_a_number_that_is_the_seed_or_counts_the_seeds_tells_nothing_apart():
    assert groups(["a_s0.log", "a_s114.log"], [0, 114]) == [(0, 1)]
    assert groups(["a1.log", "a2.log"], [17, 99], **SETTINGS) == [(0, 1)]


@pytest.mark.parametrize(
    ("paths", "seeds"),
    [
        (["base.log", "ours.log"], [1, 2]),
        (["92.log", "183.log"], [1, 2]),
        (["net_v1.log", "net_v2.log"], [17, 99]),
        (["shot_1.log", "shot_2.log"], [5, 5]),
        (["n_100000.log", "n_200000.log"], [5, 5]),
    ],
)
def test_names_tell_runs_with_equal_settings_apart_and_that_is_said(paths, seeds):
    runs = [
        logged(path, 70.0, seed=seed, **SETTINGS) for path, seed in zip(paths, seeds, strict=True)
    ]
    assert [(caveat.kind, caveat.runs) for caveat in study(runs).caveats] == [
        ("kept-apart", (0, 1))
    ]


def test_times_and_ids_make_repeats_only_of_logs_that_show_their_settings():
    paths = ["slurm-1234.out", "slurm-1299.out"]
    assert (groups(paths), groups(paths, **SETTINGS)) == ([(0,), (1,)], [(0, 1)])


def test_a_path_that_is_read_splits_and_one_that_is_written_does_not():
    runs = [
        logged(f"seed{n}.log", 70.0, root=root, output_dir=f"out/{n}", device=f"cuda:{n}")
        for n, root in enumerate(["/sets/a", "/sets/a", "/sets/b"])
    ]
    assert [group.runs for group in study(runs).groups] == [(0, 1), (2,)]


def test_groups_go_by_the_words_of_their_paths_and_any_setting_still_needed():
    named = [("lin_cars", 1), ("att_cars", 1), ("lin_birds", 1), ("lin_birds", 2)]
    runs = [logged(f"logs/{name}/seed{n}.log", 70.0, k=n) for name, n in named]
    names = list(group_names(runs, study(runs)).values())
    assert names == ["lin cars", "att cars", "lin birds k=1", "lin birds k=2"]


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (
            ["Moth/out/Moth_cars.log", "Moth/out/Wasp_cars.log", "Moth/out/Wasp_birds_52e7104.log"],
            ["Moth cars", "Wasp cars", "Wasp birds"],
        ),
        (
            ["cars/cars-thin_2x/cars-thin.log", "birds/birds-wide/birds-wide.log"],
            ["cars thin 2x", "birds wide"],
        ),
    ],
)
def test_a_name_says_each_word_once_and_keeps_one_that_the_common_folder_has(paths, expected):
    runs = [logged(path, 70.0) for path in paths]
    assert list(group_names(runs, study(runs)).values()) == expected


def test_a_run_that_finished_its_own_plan_counts_however_far_others_went():
    runs = [logged(f"seed{n}.log", [70.0] * steps, seed=n) for n, steps in enumerate([9, 9, 4])]
    assert study(runs).left_out == {}


def test_folds_may_differ_in_their_counts():
    runs = [logged(f"fold{n}.log", 70.0, classes_seen=32 - n, **SETTINGS) for n in range(3)]
    assert [group.runs for group in study(runs).groups] == [(0, 1, 2)]


def test_the_two_stages_of_each_seed_are_not_averaged():
    paths = ["seed1.log#1", "seed1.log#2", "seed2.log#1", "seed2.log#2"]
    assert groups(paths, [1, 1, 2, 2], **SETTINGS) == [(0, 2), (1, 3)]


def training(losses):
    return "".join(f"epoch {n}/{len(losses)} loss {each}\n" for n, each in enumerate(losses, 1))


def study_of(folder, log):
    (folder / "train.log").write_text(log)
    return study(api.read_runs(str(folder / "train.log")))


FROM_SCRATCH, TUNED = training([2.3, 1.5, 1.1, 0.9, 0.8]), training([0.9, 0.8, 0.7, 0.6, 0.5])


def test_a_job_of_two_stages_that_was_launched_twice_has_two_groups(tmp_path):
    found = study_of(tmp_path, (DUMP + FROM_SCRATCH + TUNED).replace("seed=1, ", "") * 2)
    assert [group.runs for group in found.groups] == [(0, 2), (1, 3)]
    assert [c.runs for c in found.caveats if c.kind in ("stages", "kept-apart")] == [(0, 1)]
    assert found.caveats[-1].kind == "stages"


def test_trainings_that_each_start_where_the_last_ended_are_no_repeats(tmp_path):
    stages = FROM_SCRATCH + TUNED + training([0.55, 0.5, 0.45, 0.4, 0.35])
    assert len(study_of(tmp_path, DUMP + stages).groups) == 3
    assert len(study_of(tmp_path, DUMP + FROM_SCRATCH * 3).groups) == 1


def test_a_name_does_not_repeat_what_its_folder_says():
    assert telling_words(["net-a_wide/net-a.txt", "net-b/net-b.txt"]) == ["a wide", "b"]


def test_runs_of_one_log_with_equal_results_are_no_copies(tmp_path):
    assert study_of(tmp_path, DUMP + FROM_SCRATCH * 3).left_out == {}


def test_trainings_of_one_log_without_settings_are_repeats_only_if_equally_long(tmp_path):
    def log(*lengths):
        return "".join(lines("epoch {n} loss {loss} val_acc {acc}", each) for each in lengths)

    assert len(study_of(tmp_path, log(9, 9, 9)).groups) == 1
    assert len(study_of(tmp_path, log(9, 12, 10)).groups) == 3
    assert len(study_of(tmp_path, DUMP + log(9, 12, 10)).groups) == 1
