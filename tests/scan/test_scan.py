import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditor.formats import recogniser
from auditor.interpret.columns import table
from auditor.logtext import stream
from auditor.logtext.shapes import SHAPE
from auditor.model import limits
from auditor.scan import numbers, scanner
from auditor.scan.position import line_of
from tests.support import curves_of, run_of


@settings(max_examples=200)
@given(st.from_regex(r"[-+]?[0-9]{1,12}(\.[0-9]{1,20})?(e[-+]?[0-9]{1,3})?", fullmatch=True))
def test_bulk_conversion_is_exactly_that_of_float(text):
    cells = np.frombuffer(text.encode() * 50, np.uint8).reshape(50, -1)
    assert set(numbers.convert(cells, text.encode().translate(SHAPE), [(0, len(text))])[0]) == {
        float(text)
    }


def test_lines_with_a_random_word_keep_their_values_and_their_triggers():
    rng = random.Random(0)
    words = ["".join(rng.choices("bdfhjkqz", k=8)) for _ in range(300)]
    log = "".join(f"shard {word} step {step} loss 0.{step:03}\n" for step, word in enumerate(words))
    log += "".join(f"Training {word}\n" for word in words) + "Training finished\n"
    run = run_of(log)
    assert list(run.series["train/loss"].value) == [step / 1000 for step in range(300)]
    assert run.value("outcome.status") == "completed"


def test_a_metrics_name_among_random_words_is_still_read():
    rng = random.Random(0)
    words = ["".join(rng.choices("bdfhjkqz", k=7)) for _ in range(300)] + ["testAcc"]
    log = "".join(f"step {step} loss 0.5 with {word} 0.25\n" for step, word in enumerate(words))
    assert any(name.endswith("/acc") for name in curves_of(log))


def test_a_family_widens_when_another_word_begins_to_vary():
    rng, scan = random.Random(0), scanner.Scanner(0)
    words = ["".join(rng.choices("bdfhjkqz", k=7)) for _ in range(600)]
    scan.feed("".join(f"bbbbbbb {word} step 1 loss 0.5\n" for word in words[:50]).encode())
    scan.feed("".join(f"{word} {word} step 1 loss 0.5\n" for word in words).encode())
    assert len(scan.cache.plans) < 30


def test_a_recogniser_that_raises_becomes_a_diagnostic(monkeypatch):
    faulty = recogniser.LineRecogniser(("oops",), "oops", lambda *_: 1 / 0)
    monkeypatch.setattr(scanner, "discover", lambda: (*recogniser.discover(), faulty))
    monkeypatch.setattr(scanner, "_planner", scanner._planner.__wrapped__)
    scan = scanner.Scanner(0)
    scan.scan([b"oops\nUsing seed 1\n"])
    assert ["ZeroDivisionError" in message for message in scan.ledger.diagnostics] == [True]
    assert {each.claim.value for each in scan.ledger.sightings.values()} == {1}


@pytest.mark.parametrize(
    ("limit", "log"),
    [
        ("SERIES", "".join(f"step 1 loss_{n}: 0.5\n" for n in range(50))),
        ("KEYS", "Namespace(" + ", ".join(f"key_{n}=1" for n in range(50)) + ")"),
        ("EVENTS", "Segmentation fault\n" * 50),
    ],
)
def test_past_a_limit_the_record_says_that_it_was_cut(monkeypatch, limit, log):
    monkeypatch.setattr(limits, limit, 10)
    assert [note.cut for note in run_of(log).diagnostics] == [True]


def test_a_number_that_the_logs_end_cut_short_is_no_point():
    assert curves_of("step 1 loss 0.912\nstep 2 loss 0.845\nstep 3 loss 0.") == {
        "train/loss": {1: 0.912, 2: 0.845}
    }


def test_a_line_glued_to_a_bar_keeps_its_own_text():
    bar = "\r 20%|##   | 1/5 [00:01<00:04, 1.00it/s]"
    loss = run_of(f"{bar}{{'loss': 0.5, 'epoch': 0.2}}\n".encode()).series["train/loss"]
    assert (list(loss.value), loss.evidence[0].text) == ([0.5], "{'loss': 0.5, 'epoch': 0.2}")


def test_free_text_past_the_budget_crowds_out_neither_metrics_nor_the_ending(monkeypatch):
    monkeypatch.setattr(limits, "NEW_SHAPES", 20)
    chatter = "".join(f"note: {'x' * length}\n" for length in range(1, 60))
    run = run_of(chatter + f"step 1 loss 0.5 {'-' * 70}\nTraining finished{'!' * 70}\n")
    assert (run.series["train/loss"].points, run.value("outcome.status")) == (1, "completed")
    assert [note.cut for note in run.diagnostics] == [False]


def test_a_line_that_repeats_past_the_budget_is_sampled_and_the_record_says_so(monkeypatch):
    monkeypatch.setattr(limits, "SLOW_LINES", 10)
    monkeypatch.setattr(stream, "CHUNK_BYTES", 1 << 16)
    run = run_of("Segmentation fault\n" * 20_000 + "Using seed 4\n")
    assert (run.value("outcome.status"), run.value("train.seed")) == ("failed", 4)
    assert "samples" in run.diagnostics[0].message


def test_a_killed_bar_keeps_its_last_redraw_among_many_at_one_percentage():
    bars = "".join(f"\r  4%|#  | {n}/9000 [00:09<04:00, 9.00it/s]" for n in range(360, 398))
    run = run_of(f"{{'loss': 0.5, 'epoch': 0.02}}\n{bars}".encode())
    assert (run.value("outcome.last_step"), run.value("train.max_steps")) == (397, 9000)


@pytest.mark.parametrize("after_a_word", [False, True])
def test_a_metrics_name_that_opens_a_varying_word_is_never_taken_for_chance(after_a_word):
    rng, scan = random.Random(0), scanner.Scanner(0)

    def line(name):
        shard = "".join(rng.choices("bdfhjkqz", k=7)) if after_a_word else "0"
        return f"{shard} step 1 loss 0.5 with {name} 0.25\n".encode()

    known = b"".join(line("".join(rng.choices("bdfhjkqz", k=8))) for _ in range(50))
    scan.scan([known, line("accuracy")])
    assert any("accuracy" in layout.template for layout in scan.rows.tables)


def test_decimals_of_any_length_are_read_where_they_stand():
    rng = random.Random(0)
    losses = [
        round(rng.uniform(0, 10 ** rng.randrange(5)), rng.randrange(1, 9)) for _ in range(200)
    ]
    log = "".join(f"lr {lr:f} step {at} loss {lr!r}\n" for at, lr in enumerate(losses))
    assert list(curves_of(log)["train/loss"].values()) == losses


def test_a_message_that_repeats_is_cited_at_its_first_and_last_place():
    scan = scanner.Scanner(0)
    scan.scan([b"Python 3.10.4\n" * 50] * 2)
    (sighting,) = scan.ledger.sightings.values()
    assert (line_of(sighting.places[0]), line_of(sighting.places[-1])) == (1, 100)


@pytest.mark.parametrize("last", ["0.125", "-0.000", "nan", "9999999999.5"])
def test_a_long_column_is_stored_without_loss(monkeypatch, last):
    monkeypatch.setattr(table, "_LONG", 2)
    values = curves_of(f"step 1 loss 0.5\nstep 2 loss 12.25\nstep 3 loss {last}")["train/loss"]
    assert repr(list(values.values())) == repr([0.5, 12.25, float(last)])
