"""A loss that is not finite, that vanishes, or that is stuck at chance."""

import math
import re
from collections.abc import Iterator

import numpy as np

from auditor.extract.derive.inputs import inferred, place_of, settings
from auditor.lexicon import names
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE, TRAIN_LOSS, Series
from auditor.patterns import lazy

_FEWEST_POINTS = 5
_NEAR = 0.01
_FLAT = 0.0025
# A classifier starts about at chance. A loss that fell further has reached a plateau of its own.
_CLEAR_FALL = 0.1
_EARLY = 0.05
_REGRESSION = lazy(r"mse|mae|l1|l2|huber|squared|regress|dice|charbonnier", re.IGNORECASE)


def derive(run: Run) -> Iterator[Claim]:
    yield from _nonfinite(run)
    if TRAIN_LOSS not in run.series:
        return
    loss = run.series[TRAIN_LOSS]
    if (index := _vanishes_at(loss)) is not None:
        yield inferred(run, risk_keys.ZERO_LOSS, place_of(loss, index), TRAIN_LOSS)
    if len(loss.value) >= _FEWEST_POINTS:
        yield inferred(run, risk_keys.CHANCE_CLASSES, _chance_classes(run, loss), TRAIN_LOSS)


def _nonfinite(run: Run) -> Iterator[Claim]:
    """An evaluation before training may well be NaN, so only the last one counts."""
    losses = [name for name in (TRAIN_LOSS, "eval/loss", "test/loss") if name in run.series]
    # Beside an overall loss, one of its parts may well be undefined for a batch.
    if TRAIN_LOSS not in losses:
        trained = [name for name in run.series if name.startswith("train/")]
        parts = [name for name in trained if "loss" in name]
        losses += parts or [name for name in trained if not names.parse(name).head]
    for name in losses:
        series = run.series[name]
        bad = np.flatnonzero(~np.isfinite(np.asarray(series.value)))
        lasting = not math.isfinite(series.value[-1])
        if bad.size and (lasting or name == TRAIN_LOSS):
            first = int(bad[0])
            words = f"{name} is {series.value[first]} at {place_of(series, first)}"
            if bad.size > 1:
                words += f", and not finite at {bad.size:,} of its {series.points:,} points"
            line = series.line[first] if series.line else None
            cited = [each for each in series.evidence if each.line == line] or series.evidence[-1:]
            yield Claim(risk_keys.NONFINITE_LOSS, words, Basis.INFERRED, (*cited[:1],))
            return
    if losses and "loss" in losses[0]:
        yield inferred(run, risk_keys.NONFINITE_LOSS, "no", losses[0])


def _vanishes_at(loss: Series) -> int | None:
    """A loss that converges nears 0 by degrees. One that hides NaN falls there at once."""
    values = np.asarray(loss.value)
    if values[-1] != 0 or not (nonzero := np.flatnonzero(values)).size:
        return None
    last = int(nonzero[-1])
    steady = bool((values[: last + 1] > 0).all())
    return last + 1 if steady and values[last] > 0.1 and len(values) - last > 2 else None


def _chance_classes(run: Run, loss: Series) -> int:
    values = np.asarray(loss.value)
    if not np.isfinite(values).all() or _is_warming_up(run) or _is_regression(run):
        return 0
    tail = values[-max(_FEWEST_POINTS, len(values) // 10) :]
    half = len(tail) // 2
    for classes in _class_counts(run):
        chance = math.log(classes)
        if (
            np.abs(tail - chance).max() <= _NEAR * chance
            and abs(tail[:half].mean() - tail[-half:].mean()) <= _FLAT * chance
            and values[0] - chance <= _CLEAR_FALL
        ):
            return classes
    return 0


def _class_counts(run: Run) -> list[int]:
    """Some large k fits any loss, so a vocabulary must be logged. 2 covers per-label losses."""
    logged = settings(run, r"n(um)?_?(labels|classes)|vocab_size").values()
    counts = [count for count in logged if isinstance(count, int) and count > 1]
    if any(name.endswith(("perplexity", "ppl", "token_accuracy")) for name in run.series):
        return counts
    return [*counts, 2] if counts else list(range(2, 11))


def _is_warming_up(run: Run) -> bool:
    progress, rate = run.value(keys.PROGRESS), run.series.get(LEARNING_RATE)
    rising = rate is not None and len(rate.value) > 1 and rate.value[-1] > rate.value[-2]
    return rising or (isinstance(progress, float) and progress < _EARLY)


def _is_regression(run: Run) -> bool:
    named = settings(run, r"loss|loss_(fn|func|function|type|name)|criterion|problem_type").values()
    return any(isinstance(name, str) and _REGRESSION.search(name) for name in named)
