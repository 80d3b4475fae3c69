"""The numbers that a run is judged by."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from auditor.lexicon import names
from auditor.model import result
from auditor.model.run import Run
from auditor.model.series import TRAIN_LOSS, Series
from auditor.patterns import lazy

# What tells a series from an earlier one of the same name.
ORDINAL = lazy(r"_\d+$")


class ComparedValue(NamedTuple):
    """`points` counts the last points that were averaged: one, for an evaluation."""

    value: float
    step: float
    points: int = 1


def final_results(run: Run) -> dict[str, ComparedValue]:
    """Each evaluation metric's last value, else the mean of the last tenth of the losses."""
    results = {
        name: ComparedValue(series.value[-1], series.step[-1])
        for name, series in run.series.items()
        if name.startswith(("eval/", "test/"))
    }
    if results or TRAIN_LOSS not in run.series:
        return results
    loss = run.series[TRAIN_LOSS]
    return {
        TRAIN_LOSS: ComparedValue(closing_mean(loss), loss.step[-1], math.ceil(loss.points / 10))
    }


def results_of(run: Run) -> list[str]:
    """The series that a paper would report. A record that lists none has them worked out."""
    if run.results:
        return [each.series for each in run.results]
    trained = [name for name in run.series if name.startswith("train/") and meaning(name).is_result]
    found = [name for name in run.series if name.startswith(("eval/", "test/"))]
    found += [name for name in trained if meaning(name).has_head("reward")]
    found = [name for name in found if "spread" not in meaning(name).terms]
    loss = [TRAIN_LOSS] if TRAIN_LOSS in run.series else []
    return found or loss or trained or _unnamed(run)


def _unnamed(run: Run) -> list[str]:
    return [name for name in run.series if name.startswith("train/") and not meaning(name).head]


def result_named(run: Run, name: str) -> result.Result | None:
    return next((each for each in run.results if each.series == name), None)


def meaning(name: str) -> names.Name:
    return names.parse(name.partition("/")[2])


def better(run: Run, name: str) -> result.Better | None:
    listed, head = result_named(run, name), meaning(name).head
    return listed.better if listed else head.better if head else None


def closing_mean(series: Series) -> float:
    stored = series.thinned.tail_mean if series.thinned else None
    return tail_mean(series.value) if stored is None else float(stored)


def tail_mean(values: Sequence[float]) -> float:
    tail = values[-math.ceil(len(values) / 10) :]
    return sum(tail) / len(tail)
