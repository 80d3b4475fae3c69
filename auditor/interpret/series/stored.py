"""Series from the curves that a tracker or a file of results stored."""

from collections.abc import Iterator, Sequence

import numpy as np

from auditor.interpret.series import choice
from auditor.interpret.series.measure import Measure, Points, series_of
from auditor.interpret.series.results import Announcement
from auditor.lexicon import names
from auditor.lexicon.names import EVAL, SYSTEM, TEST, TRAIN, Name
from auditor.model.claim import Curve
from auditor.model.series import Precision
from auditor.privacy.secrets import redact

_FLOAT32_DIGITS = 7


def measures(curves: Sequence[Curve]) -> Iterator[Measure]:
    """Of two curves with one name, the longer stands. A summary is no curve."""
    named = [(curve, _name(curve)) for curve in curves if curve.steps and not curve.summary]
    named = [(curve, name) for curve, name in named if not _is_a_knob(name)]
    stated = {(name.spelling, name.phase) for _, name in named}
    candidates = {
        _candidate(curve, name, stated): (curve, at) for at, (curve, name) in enumerate(named)
    }
    decision, loss = choice.overall_loss(
        TRAIN, [each for each in candidates if each.name.head and not choice.keeps_its_name(each)]
    )
    taken: set[str] = set()
    for each in sorted(candidates, key=lambda each: (each is not loss, -each.lines)):
        curve, at = candidates[each]
        key = f"{TRAIN}/loss" if each is loss else each.key
        if key not in taken:
            taken.add(key)
            measure = measure_of(key, each.name, curve, (at,))
            if each is loss:
                measure.decisions.append(decision)
            yield measure


def announcements(curves: Sequence[Curve]) -> Iterator[Announcement]:
    """In a file with no training, a result whose phase is not named is an evaluation's."""
    for at, curve in enumerate(curves):
        if curve.summary and curve.steps and not _is_a_knob(name := _name(curve)):
            phase = SYSTEM if name.is_system else name.phase
            own = measure_of(f"{phase or EVAL}/{name.spelling}", name, curve, (at,))
            own.closes = True
            yield Announcement(own, phase, is_a_summary=True)


def measure_of(key: str, name: Name, curve: Curve, order: tuple[int, ...]) -> Measure:
    steps, values = np.array(curve.steps, float), np.array(curve.values, float)
    lines = np.array(curve.lines, float) if curve.lines and any(curve.lines) else None
    points = Points(steps, values, curve.axis, lines, curve.cite or (lambda _: curve.evidence))
    return Measure(key, name, series_of(points, name, _precision(curve), thin=False), points, order)


def _name(curve: Curve) -> Name:
    return names.parse(redact(curve.name))


def _is_a_knob(name: Name) -> bool:
    is_a_count = name.counter and not name.head and "best" in name.terms  # `best_epoch`
    return bool(name.is_parameter or is_a_count) and not name.spelling.startswith(SYSTEM)


def _candidate(curve: Curve, name: Name, stated: set[tuple[str, str]]) -> choice.SeriesCandidate:
    phase, spelling = name.phase, name.spelling
    if name.is_system:
        phase, spelling = SYSTEM, f"{phase}_{spelling}" if phase in (EVAL, TEST) else spelling
    elif name.has_head("learning rate"):
        phase = TRAIN
    elif not phase:
        # Where the training's own numbers say so, as in `train_loss`, a plain `f1` is not one.
        is_a_score = name.is_result and not name.has_head(names.LOSS, "objective", "reward")
        is_unmarked = (
            is_a_score and bool(name.head and name.head.better) and (names.LOSS, TRAIN) in stated
        )
        has_a_twin = is_unmarked or ((spelling, TRAIN) in stated and not name.has_head(names.LOSS))
        needs_a_set = (name.head and name.head.of_a_set) or (
            name.is_result and spelling.startswith("metrics/")
        )
        is_evaluated = (has_a_twin or needs_a_set) and (spelling, EVAL) not in stated
        phase = EVAL if is_evaluated else TRAIN
    return choice.SeriesCandidate(phase, spelling, name, lines=len(curve.steps))


def _precision(curve: Curve) -> Precision:
    """A tracker stores what it was given, which a script may have rounded first."""
    values = np.array(curve.values, float)
    values = values[np.abs(values) < 1e12]
    for decimals in range(9) if len(values) > 2 else ():
        if np.array_equal(values.round(decimals), values) and decimals > 2:
            return Precision(decimals=decimals)
    return Precision(digits=_FLOAT32_DIGITS if curve.float32 else 16)
