"""`auditor repeat` from the outside: its limits, its reports, and the baseline that it stores."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from auditor import api
from tests.batch.support import start
from tests.capture.repeat import trainings
from tests.capture.repeat.trainings import line_of, plant
from tests.capture.support import AUDITOR, interpreter, script, wait_for, wrapped

UNSEEDED = ("default_rng(2)", "default_rng()")


def auditor(*words):
    return subprocess.run([*AUDITOR, *words], capture_output=True, text=True, timeout=240)


def repeat(*command, options=()):
    done = auditor("repeat", "--format", "json", *options, "--", *command)
    return done.returncode, json.loads(done.stdout)


def gate():
    wrapped(sys.executable, "train.py", log="new.log")
    done = auditor("gate", "new.log", "--baseline", "baseline.json", "--format", "json")
    Path("new.log").unlink()
    return json.loads(done.stdout)


def test_an_agreed_run_is_a_baseline():
    code, report = repeat(sys.executable, plant(trainings.NUMPY), options=["-o", "baseline.json"])
    assert (code, report["verdict"], len(report["runs"])) == (0, "reproducible", 3)
    assert json.loads(Path("baseline.json").read_text())["verdict"] == "reproducible"
    assert gate()["outcome"] == "pass"
    plant(trainings.NUMPY, ("0.02 *", "0.002 *"))
    assert gate()["outcome"] == "fail"


def test_each_report_names_the_line_and_the_baseline_holds_the_noise():
    plant(trainings.NUMPY, UNSEEDED, ("0.1 * noise", "0.01 * noise"))
    files = ["baseline.json", "r.md", "r.sarif", "r.html"]
    done = auditor("repeat", *(f"-o{name}" for name in files), "--", sys.executable, "train.py")
    where = line_of("default_rng")
    assert done.returncode == 1
    assert "the limit is 12" in done.stderr.splitlines()[0]
    for text in (done.stdout, Path("r.md").read_text(), Path("r.html").read_text()):
        assert f"Unseeded NumPy generator, at {where}" in text
    listed = re.findall(r"(?s)<h4>R(\d+) .*?</div>", page := Path("r.html").read_text())
    assert listed[:2] == ["1", "2"]
    for value in re.search(r": (\S+) in run 1 .*?, and (\S+) in", page).groups():
        assert f">{value}</a></mark>" in page
    (result,) = json.loads(Path("r.sarif").read_text())["runs"][0]["results"]
    place = result["locations"][0]["physicalLocation"]
    assert f"{place['artifactLocation']['uri']}:{place['region']['startLine']}" == where
    assert len(api.read_runs("baseline.json")) == 5
    assert gate()["comparison"]["noise_estimated"]


@pytest.mark.parametrize(
    ("command", "reason", "last_line"),
    [
        (["no-such-program"], "exited with code 127", "cannot run"),
        ([sys.executable, "-c", "print('loss 0.5'); 1 / 0"], "exited with code 1", "ZeroDivision"),
        (["sh", "-c", f"echo loss 0.5; {sys.executable} crash.py; true"], "died of", "KeyError"),
        (["echo", "4 workers, done in 0.25 s"], "printed no result", "4 workers"),
    ],
)
def test_a_command_without_results_is_inconclusive(command, reason, last_line):
    script("raise KeyError", "crash.py")
    code, report = repeat(*command)
    assert (code, report["verdict"]) == (3, "inconclusive")
    assert reason in report["reason"]
    assert last_line in report["last_lines"][-1]


def test_a_failed_experiment_spares_the_earlier_baseline():
    repeat("echo", "step 1 loss 0.5", options=["-o", "baseline.json"])
    before = Path("baseline.json").read_text()
    assert repeat("false", options=["-o", "baseline.json"])[0] == 3
    assert Path("baseline.json").read_text() == before


def test_outside_python_what_is_printed_is_compared():
    code, report = repeat("sh", "-c", "echo step 1 loss 0.$$")
    assert (code, [cause["kind"] for cause in report["causes"]]) == (1, ["unexplained"])


def test_an_unfinished_experiment_is_never_reproducible():
    code, report = repeat("echo", "step 1 loss 0.5", options=["--max-runs", "2"])
    assert (code, len(report["runs"])) == (3, 2)


def test_an_untested_suspect_is_not_confirmed():
    code, report = repeat(
        sys.executable, plant(trainings.NUMPY, UNSEEDED), options=["--max-runs=2"]
    )
    found = [(cause["where"], cause["confirmed"]) for cause in report["causes"]]
    assert (code, found) == (1, [(line_of("default_rng"), False)])


def test_the_timeout_stops_the_training():
    code, report = repeat("sleep", "600", options=["--timeout", "1"])
    assert (code, "--timeout" in report["reason"]) == (3, True)


def test_ctrl_c_stops_the_training_and_reports_what_is_known():
    script("""
        import os, random, time
        print("step 1 loss", random.random())
        if os.path.exists("logs/run-3.log"):
            print("waiting", os.getpid())
            time.sleep(600)
    """)
    with start("repeat", "--format=json", "--logs=logs", sys.executable, "train.py") as process:
        wait_for("waiting", "logs/run-3.log")
        process.send_signal(signal.SIGINT)
        report = json.loads(process.stdout.read())
    assert (process.returncode, report["verdict"]) == (130, "nondeterministic")
    assert report["causes"][0]["where"] == "train.py:2"
    training = int(Path("logs/run-3.log").read_text().partition("waiting")[2].split()[0])
    assert not psutil.pid_exists(training)


def test_state_from_before_the_experiment_is_never_started_afresh():
    Path("epochs.txt").write_text("100")
    script("""
        import os
        done = int(open("epochs.txt").read()) if os.path.exists("epochs.txt") else 0
        print("test loss", 1 / (done + 1))
        with open("epochs.txt", "w") as file:
            file.write(str(done + 1))
    """)
    outcome = api.repeat([sys.executable, "train.py"]).outcome
    assert [(each.kind, each.confirmed) for each in outcome.causes] == [("leftover-state", True)]
    assert int(Path("epochs.txt").read_text()) > 100
    assert sorted(os.listdir()) == ["epochs.txt", "train.py"]


def test_a_timing_without_a_telling_name_is_no_result():
    plant(trainings.NUMPY, ("time {time.time() - began:.4f}", "fwd {time.time() - began:.7f}"))
    outcome = api.repeat([sys.executable, "train.py"]).outcome
    assert (outcome.verdict, "fwd" in outcome.notes[0]) == ("reproducible", True)


def test_a_kernel_is_narrowed_to_its_parameter_and_steps_end_each_run():
    python = interpreter("AUDITOR_TEST_TORCH_PYTHON", "a Python that has PyTorch")
    script("""
        import torch

        class Lookup(torch.nn.Module):
            def __init__(self):
                super().__init__()
                self.table = torch.nn.Parameter(torch.randn(8, 4))

            def forward(self, rows):
                return self.table[rows]  # on several threads, its backward pass adds atomically

        torch.manual_seed(0)
        torch.set_num_threads(4)
        model = torch.nn.Sequential(Lookup(), torch.nn.Linear(4, 1))
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        while True:
            optimizer.zero_grad()
            errors = model(torch.randint(8, (200_000,))) - torch.randn(200_000, 1)
            errors.square().mean().backward()
            optimizer.step()
    """)
    outcome = api.repeat([python, "train.py"], steps=8).outcome
    assert [(each.kind, each.confirmed) for each in outcome.causes] == [("kernel", True)]
    assert outcome.first_difference.stage == "backward pass"
    assert "stopped after 8 steps" in outcome.notes[-1]
