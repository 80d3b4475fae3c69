"""Runs that end without a word of it, and failures without a traceback."""

import pytest

from tests.interpret.support import lines

PLAN = "Namespace(epochs=6, lr=0.1, seed=1, depth=3, name='a')\n"


@pytest.mark.parametrize("line", ["epoch {n} loss {loss}", "Train {n}, loss: {loss}"])
@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("epochs", "status"), [(6, "completed"), (5, "incomplete")])
def test_the_last_planned_epoch_completes_a_run_named_or_not(read, line, first, epochs, status):
    assert read(PLAN + lines(line, range(first, first + epochs))).value("outcome.status") == status


@pytest.mark.parametrize("counts", [range(6), range(1, 7)])
def test_the_plan_may_be_the_total_beside_the_epoch(read, counts):
    run = read(lines("Epoch {n}/6 loss {loss}", counts))
    assert (run.value("train.epochs"), run.value("outcome.status")) == (6, "completed")


def test_an_unnamed_counter_that_passes_the_planned_epochs_counts_something_else(read):
    assert read(PLAN + lines("Train {n}, loss: {loss}", 8)).value("outcome.status") == "incomplete"


@pytest.mark.parametrize(
    ("bar", "status"),
    [
        ("100%|##########| 12/12", "completed"),
        (" 92%|######### | 12/13", "incomplete"),
        ("100%|##########| 40/40", "incomplete"),
    ],
)
def test_a_full_bar_of_as_many_epochs_as_the_log_shows_completes_it(read, bar, status):
    log = lines("epoch {n} loss {loss}", 12) + f"{bar} [00:12<00:00,  1.00it/s]\n"
    assert read(log).value("outcome.status") == status


@pytest.mark.parametrize(
    "words",
    [
        "CUDA out of memory. Tried to allocate 2.00 GiB",
        "An error occurred: the index is out of range",
        "2025-03-01 10:00:00 - ERROR - Training failed",
        "RuntimeError: the shapes do not match",
    ],
)
def test_a_failure_without_a_traceback_is_a_failure(read, words):
    status = read(PLAN + lines("epoch {n} loss {loss}", 3) + f"{words}\n").facts["outcome.status"]
    assert (status.value, status.evidence[0].line) == ("failed", 5)


@pytest.mark.parametrize(
    ("line", "step"),
    [
        ("Saving model checkpoint to out/checkpoint-500", 500),
        ("  successfully saved checkpoint at iteration     500 to out", 500),
        ("Saving checkpoint at 500 iterations", 500),
        ("Saving checkpoint at 500 epochs", 480),
        ("Saving model checkpoint to out/checkpoint-500.pth.tar", 480),
        ("Saving model checkpoint to out/checkpoint-400", 480),
        ("Saving model checkpoint to out/checkpoint-5000", 480),
        ("Loading model from out/checkpoint-500", 480),
    ],
)
def test_a_saved_checkpoint_may_show_the_step_that_was_reached(read, line, step):
    run = read(lines("step {n}/1000 loss {loss}", [160, 320, 480]) + f"{line}\n")
    assert (run.value("outcome.last_step"), run.value("outcome.progress")) == (step, step / 1000)
    assert run.facts["outcome.last_step"].evidence[0].line == (4 if step == 500 else 3)
    assert run.value("outcome.status") == "incomplete"


def test_a_checkpoint_that_more_training_follows_is_not_where_the_run_ended(read):
    losses = lines("{{'loss': {loss}, 'epoch': 0.{n}}}", 3)
    saved = "Saving model checkpoint to out/checkpoint-500\n"
    assert read(saved + losses).value("outcome.last_step") is None
    assert read(losses + saved).value("outcome.last_step") == 500
