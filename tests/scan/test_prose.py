"""A log that is full of running text still gives what its program said."""

import random

import pytest

from auditor.scan.planning.plans import Planner
from tests.support import run_of

WORDS = "the valley of an account where some people found water and went home again".split()  # noqa: SIM905


def log_with(line):
    rng = random.Random(0)
    steps = [
        f"step {step} loss {9 / step:.4f}\n"
        + "".join(" ".join(rng.choices(WORDS, k=7)) + "\n" for _ in range(8))
        for step in range(1, 201)
    ]
    return "".join([*steps[:150], line, "\n", *steps[150:]])


def test_the_losses_are_whole_and_a_note_tells_of_the_text():
    run = run_of(log_with(""))
    assert run.series["train/loss"].points == 200
    assert [(note.cut, "running text" in note.message) for note in run.diagnostics] == [
        (False, True)
    ]


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("from here on and for all the rest of it we have set the random seed to 41", "train.seed"),
        (f"we will now sign in to the site with hf_{'aB3x' * 9} as before", "privacy.secrets"),
    ],
)
def test_a_sentence_that_states_something_is_read(line, key):
    assert run_of(log_with(line)).value(key) == run_of(line + "\n").value(key) is not None


def test_a_result_in_a_sentence_is_read():
    run = run_of(log_with("after all that the accuracy of the network on the test set is 91.5 %"))
    assert list(run.series["test/accuracy"].value) == [91.5]


def sentences(count, words=WORDS, seed=0):
    rng = random.Random(seed)
    return [" ".join(rng.choices(words, k=12)) for _ in range(count)]


def test_a_loss_before_a_sample_on_its_line_is_read():
    said = enumerate(sentences(2000), 1)
    run = run_of("".join(f"step {n} | loss {9 / n:.4f} | sample: {text}\n" for n, text in said))
    assert list(run.series["train/loss"].step) == list(range(1, 2001))


def test_a_reward_after_a_completion_is_read():
    said = enumerate(sentences(1500), 1)
    rows = ({"step": n, "completion": text + " " + text, "reward": n / 7} for n, text in said)
    assert run_of("".join(f"{row}\n" for row in rows)).series["train/reward"].points == 1500


def test_a_labelled_sample_still_states_nothing():
    steps = [
        f"step {n} loss {9 / n:.4f}\nGenerated: {text}\n"
        for n, text in enumerate(sentences(1500), 1)
    ]
    steps[1200] += "seed: 99\n"
    assert run_of("".join(steps)).value("train.seed") is None


def test_a_word_that_is_common_in_the_text_does_not_have_its_lines_read(monkeypatch):
    planned = []
    plan = Planner.plan
    monkeypatch.setattr(Planner, "plan", lambda *given: planned.append(1) or plan(*given))
    said = enumerate(sentences(8000, [*WORDS, "training", "finished", "checkpoint"]), 1)
    run = run_of("".join(f"step {n} loss {9 / n:.4f}\nResponse: {text}\n" for n, text in said))
    assert run.series["train/loss"].points == 8000
    assert len(planned) < 1000


def test_a_sentence_that_the_program_repeats_is_read_among_common_words():
    said = sentences(3000, [*WORDS, "seed 7"])
    own = "from here on and for all the rest of it we have set the random seed to 41\n"
    log = "".join(f"{text}\n" + own * (n in (1500, 1600)) for n, text in enumerate(said))
    fact = run_of(log).facts["train.seed"]
    assert 41 in [fact.value, *(rival.value for rival in fact.rivals)]


def test_the_message_of_a_traceback_is_whole():
    errors = [f"ValueError: {text}" for text in sentences(900)]
    crash = 'Traceback (most recent call last):\n  File "fit.py", line 8, in <module>\n    fit()\n'
    last = f"ValueError: {sentences(1, seed=1)[0]}"
    run = run_of("\n".join([*errors, crash + last, *["  closing"] * 120]))
    assert last.partition(" ")[2] in run.value("outcome.message")
