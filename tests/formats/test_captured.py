import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from auditor.api.auditing import audit
from auditor.api.reading import read_run
from auditor.capture.probe import allowed
from auditor.cli.main import main
from auditor.formats import captured
from auditor.policy.loader import load_policy
from tests.support import facts_of, run_of

SAMPLE = Path(__file__).parents[2] / "golden" / "captured" / "format-1.log"
CRASH = 'Traceback (most recent call last):\n  File "fit.py", line 3, in <module>\nKeyError: 1\n'


def note(kind, **fields):
    return f"auditor/1 {kind} {json.dumps(fields)}\n"


def launch(script="fit.py", time="T1"):
    return note("launch", command=["python", script], time=time)


def steps(first, last, planned=4):
    return "".join(f"step {n}/{planned} loss {1 / n:.4f}\n" for n in range(first, last + 1))


def process(seconds=1, rank=None, script="fit.py", **torch):
    frameworks = {"torch": torch} if torch else {}
    return note(
        "process", python="3.9.1", script=script, rank=rank, frameworks=frameworks, seconds=seconds
    )


def test_the_first_format_is_still_read():
    run = read_run(SAMPLE)
    expected = {
        "launch.script": "train_ddp.py",
        "launch.launcher": "torchrun",
        "launch.world_size": 2,
        "launch.folder": "/srv/project",
        "code.dirty": True,
        "env.python": "3.11.7",
        "env.threads": 1,
        "env.vars.PYTHONHASHSEED": "0",
        "packages.torch": "2.13.0+cpu",
        "config.torch.deterministic_algorithms": False,
        "train.seed": 3,
        "derived.ranks_disagree": [],
        "outcome.status": "completed",
        "outcome.exit_code": 0,
    }
    assert {key: run.value(key) for key in expected} == expected
    assert (len(run.value("code.commit")), len(run.value("data.digests.spirals.py"))) == (40, 64)
    assert list(run.series) == ["train/loss"]


def test_an_anonymous_report_keeps_the_datas_digest_and_not_the_commit(tmp_path):
    report = tmp_path / "report.html"
    assert CliRunner().invoke(main, ["audit", str(SAMPLE), "-o", str(report)]).exit_code == 0
    run, key = read_run(SAMPLE), "data.digests.spirals.py"
    assert read_run(report).value(key) == run.value(key)
    assert run.value("code.commit")[:7] not in report.read_text()


def test_the_lines_are_no_settings_and_any_cut_is_borne():
    own = [line for line in SAMPLE.read_text().splitlines() if line.startswith("auditor/")]
    settings = set(facts_of("\n".join(own), "config."))
    assert {name for name in settings if not name.startswith("torch.")} == {"seed", "max_steps"}
    assert facts_of("\n".join(line[:-9] for line in own), "config.") == {}


def test_what_a_later_release_adds_is_passed_over():
    log = (
        'auditor/2 code {"commit": "abc1234", "more": 1}\nauditor/2 novel {"lr": 0.1, "seed": 1}\n'
    )
    assert set(facts_of(log)) == {"code.commit", "outcome.status"}


def test_a_gpu_build():
    gpu = {"name": "Lab X1", "capability": "8.0"}
    found = facts_of(process(cuda="12.1", cudnn="9.1.0", nccl="2.21.5", gpu=gpu), "env.")
    names = ("cuda.runtime", "cudnn", "nccl", "gpu.name")
    assert [found[name] for name in names] == ["12.1", "9.1.0", "2.21.5", "Lab X1"]


@pytest.mark.parametrize(
    ("body", "ending", "status", "error"),
    [
        ("", {"code": 0}, "completed", None),
        (steps(1, 2) + CRASH + steps(3, 3), {"code": 0}, "completed", None),
        (steps(1, 4) + CRASH, {"code": 0}, "completed", None),
        (steps(1, 2) + CRASH, {"code": 0}, "failed", "KeyError"),
        (steps(1, 2) + CRASH, {"code": 1}, "failed", "KeyError"),
        (steps(1, 4) + "Training finished\n", {"code": 3}, "failed", None),
        (steps(1, 4), {"signal": "SIGKILL"}, "failed", None),
        (steps(1, 2) + CRASH, {"signal": "SIGTERM"}, "interrupted", None),
        (steps(1, 2), {"code": 0, "received": "SIGTERM"}, "interrupted", None),
        (steps(1, 4), {"code": 0, "received": "SIGTERM"}, "completed", None),
    ],
)
def test_the_exit_decides_together_with_any_traceback(body, ending, status, error):
    found = facts_of(launch() + body + note("exit", **ending), "outcome.")
    assert (found["status"], found.get("error")) == (status, error)


@pytest.mark.parametrize("first", ["", steps(1, 2), CRASH + note("exit", code=1)])
@pytest.mark.parametrize("script", ["fit.py", "other.py"])
def test_each_launch_is_an_attempt(first, script):
    second = launch(script, "T2") + process(script=script, seeds=[2]) + steps(1, 3)
    log = launch() + process(seeds=[1]) + first + second + note("exit", code=0)
    found = facts_of(log)
    assert (found["launch.attempts"], found["train.seed"]) == (2, 2)
    assert (found["launch.script"], found["outcome.status"]) == (script, "completed")
    assert run_of(log, attempt=1).value("train.seed") == 1


def test_a_requeue_that_resumes_continues_the_curve():
    log = launch() + steps(1, 2) + note("exit", signal="SIGTERM") + launch(time="T2") + steps(3, 4)
    run = run_of(log + note("exit", code=0))
    assert (run.series["train/loss"].points, run.value("outcome.status")) == (4, "completed")


def test_the_process_that_trained_is_described():
    log = (
        process(0, script="prepare.py")
        + process(90, seeds=[1])
        + process(2, None, "plot.py", seeds=[9])
    )
    assert (facts_of(log)["launch.script"], facts_of(log)["train.seed"]) == ("fit.py", 1)


def test_several_seeds_leave_the_printed_one_standing():
    log = process(1, seeds=[0]) + "Namespace(seed=5, lr=0.1)\n" + process(9, seeds=[0, 5, 6])
    assert facts_of(log)["train.seed"] == 5


def test_a_node_without_rank_0_is_described_but_for_its_seed():
    found = facts_of(process(rank=8, seeds=[50], threads=2))
    assert (found["env.threads"], found.get("train.seed")) == (2, None)


def test_ranks_in_other_environments_disagree():
    log = note("process", rank=0, packages="aa") + note("process", rank=1, packages="bb")
    assert facts_of(log)["derived.ranks_disagree"] == ["packages (aa on rank 0, bb on rank 1)"]


def test_a_gap_is_an_error():
    findings = audit([run_of(launch() + note("gap", bytes=9))], load_policy(None)).findings
    assert findings[0].rule == "output-lost"


@pytest.mark.parametrize(
    ("printed", "key"),
    [
        ("git commit: " + "ab12" * 10, "code.commit"),
        ("exit code: 0", "outcome.exit_code"),
        ("seed=42", "train.seed"),
    ],
)
def test_the_lines_that_findings_advise_are_read(printed, key):
    assert key in facts_of(printed)


def test_the_reader_and_the_probe_mark_an_omission_alike():
    assert captured.OMITTED == allowed.OMITTED


@pytest.mark.parametrize(
    ("default", "autocast", "precision"),
    [("float32", "none", None), ("float32", "bfloat16", "bf16"), ("float16", "none", "fp16")],
)
def test_the_untouched_default_type_is_no_precision(default, autocast, precision):
    switches = {"default_dtype": default, "autocast_dtype": autocast}
    fields = json.dumps({"frameworks": {"torch": {"switches": switches}}})
    assert facts_of(f"auditor/1 process {fields}\n").get("train.precision") == precision
