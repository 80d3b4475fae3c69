"""Faults that fuzzing found. `run_of` fails on a reader that raises."""

import json

import pytest

from auditor import api
from tests.support import curves_of, facts_of

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    "garbled",
    [
        "1.2.3 M    Total params",
        'auditor/1 exit {"code": 0, "peak_bytes": ' + "9" * 400 + "}",
        "{'train_runtime': 1.2.3, 'train_loss': 0.4, 'epoch': 1.0}",
        "{'loss': 0.5, 'epoch': 0.5}\n 50%|#  | 5/10 [:01<00:01, 5.00it/s]",
    ],
)
def test_a_garbled_line_costs_no_other(garbled):
    assert facts_of(f"Using seed 3\n{garbled}\n")["train.seed"] == 3


@pytest.mark.parametrize("epoch", ["1e999", "nan"])
def test_a_line_whose_counter_is_not_finite_is_no_point(epoch):
    assert curves_of(f"epoch 1 loss 0.5\nepoch {epoch} loss 0.4\n") == {"train/loss": {1: 0.5}}


def test_a_word_that_ends_in_endless_digits_is_no_counter():
    log = f"Epoch1 loss 0.5\nEpoch{'9' * 400} done\nEpoch2 loss 0.4\n"
    assert curves_of(log) == {"train/loss": {1: 0.5, 2: 0.4}}


def test_infinite_results_raise_no_warning():
    values = ["inf", "-inf", "1e308", "0.5"] * 5
    lines = [f"epoch {n} loss {value} val_loss {value}\n" * 2 for n, value in enumerate(values)]
    curves = curves_of("".join(lines) + "Best val_loss: inf\n")
    assert [*curves["eval/loss"].values()] == [*map(float, values)]


def test_huge_results_of_an_earlier_run_raise_no_warning():
    run = "".join(f"epoch {n} loss 1.{n % 2}e308\n" for n in range(1, 41))
    assert len(curves_of(run * 2)["train/loss"]) == 40


def test_a_class_number_of_any_size_tells_results_apart():
    classes = {3: 0.5, 10**20: 0.25}
    lines = (f"epoch {n} class {c} val_acc {v}\n" for n in range(4) for c, v in classes.items())
    curves = curves_of("".join(lines))
    assert [each[3] for key, each in curves.items() if str(10**20) in key] == [0.25]


@pytest.mark.parametrize("name", ["progress.csv", "progress.log"])
def test_a_row_with_empty_cells_keeps_its_columns(tmp_path, name):
    (tmp_path / name).write_text(
        "time/iterations,time/total_timesteps,train/loss,eval/mean_reward\n"
        "1,700,,\n,1000,9.5,20.5\n2,1400,8.5,\n,2000,7.5,30.5\n3,2100,6.5,\n"
    )
    series = api.read_run(tmp_path / name).series
    points = {key: dict(zip(each.step, each.value, strict=True)) for key, each in series.items()}
    assert points["train/loss"] == {1000: 9.5, 1400: 8.5, 2000: 7.5, 2100: 6.5}
    assert points["eval/mean_reward"] == {1000: 20.5, 2000: 30.5}


def test_steps_may_be_printed_as_floats():
    log = "".join(f'{{"step": {n}00.0, "loss": 0.{9 - n}}}\n' for n in range(1, 5))
    assert curves_of(log) == {"train/loss": {100: 0.8, 200: 0.7, 300: 0.6, 400: 0.5}}


def test_a_rounded_step_merges_no_lines():
    log = "".join(f"step=1.{n // 3}e+4 loss=0.{9 - n}\n" for n in range(9))
    assert len(curves_of(log)["train/loss"]) == 9


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.log", b"epoch,loss\xe9,acc\n1,0.5,0.6\n2,0.4,0.7\n"),
        ("results.json", b'{"acc": 0.9123, "f1_\\ud83d": 0.8123}'),
    ],
)
def test_a_name_that_is_no_text_can_be_stored(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert len(json.loads(api.encode(api.read_run(tmp_path / name)))["series"]) == 2


def test_endless_digits_in_a_prefix_are_not_tried_in_every_split():
    lines = [f"2021-{'9' * 80}-11 17:19:0{n}:data:INFO: step {n} loss 0.{n}\n" for n in range(9)]
    log = "".join(lines) * 9 + f"2021-{'9' * 80}-12 other\n" + "".join(lines)
    assert facts_of(f"{log}Using seed 3\n")["train.seed"] == 3


def test_a_table_shows_results_whose_spread_overflows(tmp_path):
    (file := tmp_path / "results.csv").write_text("seed,test_loss\n1,1.7e308\n2,-1.6e308\n")
    made = api.table(api.read_runs(file))
    assert b"loss" in api.render_table(made, "text").content


def test_a_setting_whose_name_starts_with_a_space_is_read(tmp_path):
    (file := tmp_path / "args.json").write_text('{" lr": 0.1, "seed": 3}')
    assert api.read_run(file).value("train.learning_rate") == 0.1


def rollout_table(steps, loss):
    rows = ("time/", ""), ("   total_timesteps", steps), ("train/", ""), ("   loss", loss)
    return "".join(["-" * 30, *(f"\n| {name:18} | {value:6} |" for name, value in rows), "\n"])


@pytest.mark.parametrize("garbled", ["", "9" * 400])
def test_a_table_whose_count_is_garbled_costs_no_other(garbled):
    counts = {"100": "0.9", "200": "0.7", garbled: "0.6", "400": "0.5"}
    curves = curves_of("".join(rollout_table(*each) for each in counts.items()))
    assert {0.9, 0.7, 0.5} <= {*curves["train/loss"].values()}


def test_a_number_that_overflows_is_no_fact():
    facts = facts_of('auditor/1 exit {"code": 0, "seconds": 1e999}\n', "outcome.")
    assert (facts["exit_code"], facts.get("duration")) == (0, None)


def test_a_cell_that_is_wrapped_keeps_its_words_apart(tmp_path):
    (file := tmp_path / "results.csv").write_text(
        'method,test_acc\n"deep\nsets",0.8123\nmlp,0.7123\n'
    )
    assert [run.value("config.method") for run in api.read_runs(file)] == ["deep\nsets", "mlp"]


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        (r'auditor/1 machine {"cpu": "EPYC\ud800"}', "env.cpu", "EPYC?"),
        (
            r'{"env_info": "sys.platform: linux\nGPU 0: Tesla T4\ud800\n", "seed": 0}',
            "env.gpu.name",
            "Tesla T4",
        ),
    ],
)
def test_half_of_a_surrogate_pair_in_json_can_be_stored(tmp_path, line, key, value):
    (log := tmp_path / "a.log").write_text(f"{line}\n")
    assert json.loads(api.encode(api.read_run(log)))["facts"][key]["value"] == value
