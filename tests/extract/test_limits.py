"""What happens past the limits on runs and on files of results."""

import json

import pytest

from auditor import api
from auditor.errors import AuditorError
from auditor.inputs import bounds
from auditor.model import limits

EPOCHS = "".join(f"epoch {n} loss 0.{9 - n} val_acc 0.{n}\n" for n in range(1, 7))
RUNS = "".join(f"Namespace(seed={n}, lr=0.1)\n{EPOCHS}Training complete\n" for n in range(5))


def test_runs_past_the_limit_are_named_in_a_diagnostic(tmp_path, monkeypatch):
    (log := tmp_path / "a.log").write_text(RUNS)
    assert [run.diagnostics for run in api.read_runs(log)] == [()] * 5
    monkeypatch.setattr(limits, "RUNS_IN_A_FILE", 3)
    runs = api.read_runs(log)
    assert [run.value("train.seed") for run in runs] == [2, 3, 4]
    assert "Of 5 launches, only the last 3" in runs[-1].diagnostics[0].message
    assert api.read_run(log, attempt=1).value("train.seed") == 0


def test_each_of_hundreds_of_runs_has_its_own_seed(tmp_path):
    runs = (f"Namespace(seed={n}, lr=0.1)\n{EPOCHS}Training complete\n" for n in range(300))
    (log := tmp_path / "a.log").write_text("".join(runs))
    assert [run.value("train.seed") for run in api.read_runs(log)] == [*range(300)]


def test_values_past_the_limit_are_named_in_a_diagnostic(tmp_path, monkeypatch):
    (log := tmp_path / "a.log").write_text(RUNS)
    monkeypatch.setattr(limits, "VALUES_PER_KEY", 3)
    (note,) = api.read_runs(log)[-1].diagnostics
    assert (note.line, "too many different values" in note.message) == (25, True)


def test_a_log_of_many_settings_has_room_for_fewer_runs(tmp_path, monkeypatch):
    (log := tmp_path / "a.log").write_text("".join(f"model_dim_{n}: 1\n" for n in range(99)) + RUNS)
    monkeypatch.setattr(limits, "RUN_FACTS", 250)
    assert [run.value("train.seed") for run in api.read_runs(log)] == [3, 4]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (json.dumps([{"step": n, f"acc_{n}": 0.5} for n in range(200)], indent=1), "cells"),
        ('{"acc":\n' * 5000 + "1" + "}" * 5000, "nests more than 32 levels"),
        (json.dumps({f"task{n}_acc": 0.5 for n in range(200)}, indent=1), "more than 99 names"),
    ],
    ids=["sparse", "deep", "wide"],
)
def test_results_past_a_limit_are_refused(tmp_path, monkeypatch, content, words):
    monkeypatch.setattr(bounds, "DOCUMENT_VALUES", 10_000)
    monkeypatch.setattr(limits, "KEYS", 99)
    (file := tmp_path / "results.json").write_text(content)
    with pytest.raises(AuditorError, match=words):
        api.read_run(file)
