import os
import shutil

import pytest

from auditor.api import read_run
from auditor.errors import AuditorError
from auditor.inputs import bounds
from auditor.inputs.locate import lognames
from tests.inputs.support import Opened, write

STATE = '{"log_history": [{"step": 1, "loss": 2.5}]}'
TABLE = "step,loss\n1,2.5\n"


def logs(root, *names):
    return write(root, dict.fromkeys(names, "loss 1\n"))


@pytest.mark.parametrize(
    ("names", "ranks"),
    [
        (["job.out", "job.err"], [None, None]),
        (["stdout.txt", "stderr.txt"], [None, None]),
        (["train.o4417", "train.e4417"], [None, None]),
        (["rank0.log", "rank2.log", "rank10.log.gz"], [0, 2, 10]),
        (["log.txt", "log.txt.rank1"], [None, 1]),
        (["log_rank0.txt", "log_rank1.txt"], [0, 1]),
        (["workerlog.0", "workerlog.1"], [0, 1]),
        (["train.log", "train_ddp_process_1.log"], [None, 1]),
        (["881_0_log.out", "881_0_log.err", "881_1_log.out"], [0, 0, 1]),
        (["rank_0/train.log", "rank_1/train.log"], [0, 1]),
        (
            ["x/attempt_0/0/stdout.log", "x/attempt_0/0/stderr.log", "x/attempt_0/1/stdout.log"],
            [0, 0, 1],
        ),
    ],
)
def test_streams_and_ranks_make_one_run_in_order(tmp_path, names, ranks):
    run = Opened(logs(tmp_path, *names))
    assert run.paths == names
    assert [lognames.rank_of(f"/{name}") for name in names] == ranks


@pytest.mark.parametrize(
    ("files", "runs"),
    [
        (["seed1.log", "seed2.log"], ["seed1.log", "seed2.log"]),
        (["lora_rank8.log", "lora_rank16.log"], ["lora_rank16.log", "lora_rank8.log"]),
        (["a/logs/train.log", "b/logs/train.log"], ["a", "b"]),
        (["7.out", "7.err", "8.out"], ["7.out,sweep/7.err", "8.out"]),
        (["0/.hydra/config.yaml", "1/.hydra/config.yaml", "0/a.log"], ["0", "1"]),
    ],
)
def test_several_runs_are_named_as_arguments(tmp_path, monkeypatch, files, runs):
    monkeypatch.chdir(tmp_path)
    logs(tmp_path / "sweep", *files)
    with pytest.raises(AuditorError) as raised:
        Opened("sweep")
    names = "; ".join(f"sweep/{run}" for run in runs)
    assert str(raised.value) == f"sweep holds 2 runs, so name one: {names}"


def test_a_lone_error_file_belongs_to_the_only_output(tmp_path):
    assert Opened(logs(tmp_path / "a", "job.err", "train.out")).paths == ["train.out", "job.err"]
    for n, names in enumerate([("j-1.out", "j-2.err"), ("a.out.txt", "b.log", "c.err")]):
        with pytest.raises(AuditorError, match=f"holds {len(names)} runs"):
            Opened(logs(tmp_path / str(n), *names))


def test_a_long_list_of_runs_is_shortened(tmp_path):
    with pytest.raises(AuditorError, match=r"holds 25 runs.*; and 15 more$"):
        Opened(logs(tmp_path, *(f"seed{n}.log" for n in range(25))))


def test_a_run_keeps_its_own_files_when_others_lie_inside_it(tmp_path):
    folds = {f"fold{n}/{name}": TABLE for n in (0, 1) for name in ("metrics.csv", "hparams.yaml")}
    run = Opened(write(tmp_path, {"trainer_state.json": STATE, **folds}))
    assert run.paths == ["trainer_state.json"]
    assert "fold0; fold1" in run.diagnostics[0].message


def test_different_trackers_and_a_log_make_one_run(tmp_path):
    files = {"job.out": "a", "out/trainer_state.json": STATE, "csv/metrics.csv": TABLE}
    assert sorted(Opened(write(tmp_path, files)).paths) == sorted(files)


def test_only_what_describes_the_run_is_read(tmp_path):
    wanted = ["pip_freeze.txt", "train.log"]
    others = ["vocab.txt", "model.pt", "args.pkl", "requirements.txt", "configs/config.yaml"]
    hidden = [".git/gc.log", "wandb/debug.log", "datasets/a.log", "plots.ipynb", "results.csv"]
    write(logs(tmp_path, *wanted, *others, *hidden), {"train.err": ""})
    assert Opened(tmp_path).paths == wanted


def test_links_and_pipes_neither_loop_nor_block(tmp_path):
    logs(tmp_path, "train.log")
    os.mkfifo(tmp_path / "pipe.log")
    links = {"again": ".", "self.log": "self.log", "gone.log": "nowhere", "latest.log": "train.log"}
    for name, target in (links | {"piped.log": "pipe.log"}).items():
        (tmp_path / name).symlink_to(target)
    assert Opened(tmp_path).paths == ["train.log"]


def test_a_crowded_subfolder_is_skipped_as_data(tmp_path, monkeypatch):
    monkeypatch.setattr(bounds, "SUBFOLDER_ENTRIES", 3)
    run = Opened(logs(tmp_path, "train.log", *(f"shards/{n}.log" for n in range(4))))
    assert run.paths == ["train.log"]
    assert "shards holds over 3 entries" in run.diagnostics[0].message


def test_listing_stops_at_its_limit_with_the_nearest_files(tmp_path, monkeypatch):
    monkeypatch.setattr(bounds, "FOLDER_ENTRIES", 4)
    run = Opened(logs(tmp_path, "train.log", "a/b/c/d/e/deep.log"))
    assert run.paths == ["train.log"]
    assert run.diagnostics[0].cut


def test_a_folder_without_a_run_is_refused(tmp_path):
    with pytest.raises(AuditorError, match="holds no log or tracker file"):
        Opened(write(tmp_path, {"model.pt": "weights"}))


EPOCHS = "".join(f"Epoch {n}/3, Acc=0.9{n}\n" for n in range(3))
OTHER_TEXT = {
    "README.txt": "Step 1: install. Step 2: train. Step 3: test. We reach accuracy 91.2.\n",
    "requirements.txt": "torch==2.1.0\nnumpy==1.26.0\nrouge==1.0.1\n",
    "labels.txt": "3 0.5 0.5 0.1 0.2\n" * 9,
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_files_that_show_training_are_the_logs_of_a_folder_without_others(tmp_path, encoding):
    (write(tmp_path, OTHER_TEXT) / "resnet56.txt").write_text(EPOCHS, encoding=encoding)
    assert Opened(tmp_path).paths == ["resnet56.txt"]


def test_each_such_text_file_is_a_run_in_a_folder_and_in_an_archive(tmp_path):
    folder = write(tmp_path / "logs", {**OTHER_TEXT, "kd,2.txt": EPOCHS, "kd,4.txt": EPOCHS * 2})
    for place in (folder, shutil.make_archive(folder, "zip", folder)):
        with pytest.raises(AuditorError, match=r"holds 2 runs.*kd,2.txt.*kd,4.txt"):
            read_run(str(place))


def test_beside_a_log_by_a_usual_name_text_files_are_not_read(tmp_path):
    run = Opened(write(tmp_path, {"train.log": EPOCHS, "copy.txt": EPOCHS}))
    assert run.paths == ["train.log"]


def test_a_damaged_file_costs_no_other(tmp_path):
    run = Opened(write(tmp_path, {"trainer_state.json": STATE[:20], "metrics.csv": TABLE}))
    assert run.curves == {"loss": {1: 2.5}}
    (note,) = run.diagnostics
    assert note.cut
    assert note.message.startswith("trainer_state.json cannot be read")
