import json

import pytest

from auditor.api.comparing import compare
from auditor.api.reading import read_run
from auditor.compare.diagnosis.fingerprints import first_difference, shared_steps

ORDER = ["batch", "generators@numpy", "model input", "model output", "gradients", "weights"]


@pytest.fixture
def run(tmp_path):
    def make(since=None, steps=(0, 1, 2, 8), ranks=1, loss=0.5, only=None):
        """`since` maps a rank to the step and the mark from which its digests are others."""
        lines = []
        for rank in range(ranks):
            is_off = False
            for step in steps:
                marks = []
                for what in ["initial weights" if step == 0 else "earlier weights", *ORDER]:
                    is_off = is_off or (since or {}).get(rank) == (step, what)
                    is_other = is_off or only == (step, what)
                    marks.append(f"{what}={'ab'[is_other]}{step:011x}")
                fields = {"rank": rank, "step": step, "marks": marks}
                lines.append(f"auditor/1 fingerprint {json.dumps(fields)}")
        lines += [f"step {step} loss {loss / step:.4f}" for step in range(1, 9)]
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.log"
        path.write_text("\n".join(lines) + "\n")
        return read_run(path)

    return make


@pytest.mark.parametrize(
    ("step", "what", "stage"),
    [
        (0, "initial weights", "initialisation"),
        (1, "batch", "data"),
        (0, "model input", "data"),
        (2, "model output", "forward pass"),
        (2, "gradients", "backward pass"),
        (1, "weights", "update"),
    ],
)
def test_the_first_mark_that_differs_names_the_stage(run, step, what, stage):
    comparison = compare([run()], run({0: (step, what)}, loss=0.6))
    found = comparison.first_difference
    assert (found.step, found.what, found.stage) == (step, what, stage)
    assert comparison.diagnosis.startswith(f"The runs part in the {stage}")
    assert [cited.line for cited in found.evidence] == [step + 1] * 2
    (name, digest), (other_name, other_digest) = (each.text.split("=") for each in found.evidence)
    assert name == other_name
    assert digest != other_digest


def test_between_two_fingerprints_the_stage_is_unknown(run):
    found = first_difference(run(), run({0: (8, "earlier weights")}))
    assert (found.after, found.step, found.stage) == (2, 8, None)


def test_the_rank_whose_data_differs_is_named(run):
    found = first_difference(run(ranks=2), run({0: (1, "gradients"), 1: (1, "batch")}, ranks=2))
    assert (found.rank, found.what, found.generators) == (1, "batch", ("numpy",))


def test_a_difference_that_leaves_the_weights_equal_yields_to_one_that_does_not(run):
    assert not first_difference(run(), run(only=(0, "model input"))).lasting
    assert first_difference(run(), run({0: (2, "batch")}, only=(0, "model input"))).step == 2


def test_the_weights_at_the_exit_count_as_no_step(tmp_path):
    steps = [{"step": step, "marks": ["weights=aa"]} for step in range(3)]
    ending = {"step": 3, "last": True, "marks": ["final weights=aa"]}
    lines = [f"auditor/1 fingerprint {json.dumps({'rank': 0, **e})}\n" for e in [*steps, ending]]
    (tmp_path / "train.log").write_text("".join(lines))
    read = read_run(tmp_path / "train.log")
    assert shared_steps(read, read) == 3


def test_fingerprints_change_no_verdict(run):
    comparison = compare([run()], run({0: (1, "weights")}))
    assert comparison.verdict == "identical"
    assert any("update" in note for note in comparison.notes)


def test_a_run_without_fingerprints_is_not_said_to_agree(run):
    assert not [note for note in compare([run()], run(steps=())).notes if "fingerprint" in note]
