import json

import pytest

from auditor import api
from auditor.model.claim import Event
from tests.inputs.support import Opened, write

ROWS = [
    {"step": 5, "epoch": 0.5, "loss": 3.0},
    {"step": 10, "epoch": 1.0, "loss": 2.0},
    {"step": 10, "epoch": 1.0, "eval_loss": 2.25},
    {"step": 10, "epoch": 1.0, "train_loss": 2.5, "train_runtime": 8.5, "total_flos": 1e9},
]


def state(rows):
    return json.dumps({"max_steps": 10, "train_batch_size": 4, "log_history": rows}, indent=2)


def test_the_closing_row_is_an_ending_and_no_curve(tmp_path):
    files = {"trainer_state.json": state(ROWS), "checkpoint-5/trainer_state.json": state(ROWS[:1])}
    run = Opened(write(tmp_path, files))
    assert run.paths == ["trainer_state.json"]
    assert run.curves == {"loss": {5: 3.0, 10: 2.0}, "eval_loss": {10: 2.25}}
    assert run.events == [Event.COMPLETED]
    assert run.values == {
        "train.max_steps": 10,
        "config.train_batch_size": 4,
        "outcome.duration": 8.5,
        "outcome.last_epoch": 1.0,
    }
    assert run.claims["train.max_steps"].evidence[0].line == 2


def test_an_unfinished_run_is_read_from_its_furthest_checkpoint(tmp_path):
    files = {f"checkpoint-{n * 5}/trainer_state.json": state(ROWS[:n]) for n in (1, 2)}
    run = Opened(write(tmp_path, files))
    assert (run.paths, run.events) == (["checkpoint-10/trainer_state.json"], [])
    assert Opened(tmp_path / "checkpoint-5").curves == {"loss": {5: 3.0}}


def test_a_final_result_does_not_repeat_its_history(tmp_path):
    files = {"trainer_state.json": state(ROWS), "all_results.json": '{"eval_loss": 2.25}'}
    assert Opened(write(tmp_path, files)).curves["eval_loss"] == {10: 2.25}


def test_results_give_the_sizes_of_the_data(tmp_path):
    run = Opened(write(tmp_path, {"all_results.json": '{"train_samples": 80, "eval_f1": 0.5}'}))
    assert (run.values, run.curves) == ({"data.train_examples": 80}, {"eval_f1": {1: 0.5}})


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ([[]], "an item of log_history is no object"),
        ({"step": 15, "loss": 10**400}, "loss has a number that is too large"),
        ({"step": 15, "eval_f1": 10**400}, "eval_f1 has a number that is too large"),
    ],
)
def test_a_damaged_row_is_named_and_costs_no_earlier_one(tmp_path, row, words):
    run = api.read_run(write(tmp_path, {"trainer_state.json": state([*ROWS[:2], row])}))
    assert list(run.series["train/loss"].value) == [3.0, 2.0]
    assert [words in note.message for note in run.diagnostics if note.cut] == [True]
