"""Which series a paper would report, in what order, and by which values."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from auditor.interpret.columns.table import Mask
from auditor.interpret.scoring import Question
from auditor.interpret.series.measure import Measure
from auditor.lexicon.names import EVAL, PHASES, TEST, TRAIN
from auditor.lexicon.words import is_own_word, split
from auditor.model.decision import Decision, Option
from auditor.model.fact import Evidence
from auditor.model.result import Better, Result, ResultPoint
from auditor.model.series import TRAIN_LOSS

_HEADLINE = Question("headline")


class Announcement(NamedTuple):
    """A best value or a summary's. `phase` is empty where it names none."""

    measure: Measure
    phase: str
    is_a_summary: bool = False


class Ranking(NamedTuple):
    """`measures` has gained the announced values that no series holds."""

    measures: dict[str, Measure]
    results: tuple[Result, ...]
    headline: Decision


def rank(
    found: dict[str, Measure],
    announcements: Iterable[Announcement],
    restored: tuple[float, Evidence] | None,
) -> Ranking:
    measures, stated, tracked = dict(found), {}, set()
    for each in announcements:
        own = each.measure
        if target := _announced_of(each, [*found.values()]):
            if not each.is_a_summary:
                tracked.add(target.key)
                target.better = target.better or _direction(own, target)
        elif own.name.is_known and not own.name.is_result:
            continue  # such as a learning rate
        elif own.name.is_known or each.is_a_summary or not any(map(_is_evaluated, found.values())):
            target = measures.setdefault(own.key, own)
        if target and own.closes and own.points:
            stated[target.key] = ResultPoint.of(
                own.points.values[-1], None, own.points.at(-1).evidence
            )
    for measure in found.values():
        stated |= _restated(measure, found, restored)
    for key in _mere_repeats(found):
        del measures[key]
    reported = _reported([*measures.values()])
    options = [_as_the_headline(each, each.key in tracked) for each in reported]
    headline = _HEADLINE.decide("results", options)
    ranked = (measures[option.answer] for option in headline.options)
    return Ranking(
        measures, tuple(_result(each, stated.get(each.key)) for each in ranked), headline
    )


def _is_evaluated(measure: Measure) -> bool:
    return measure.key.startswith((f"{EVAL}/", f"{TEST}/"))


def _announced_of(announced: Announcement, measures: Sequence[Measure]) -> Measure | None:
    """The series that a line such as `Best acc: 0.91` speaks of.

    A summary's goes by name. A best's is one that holds the value, of the same kind if possible.
    """
    own = announced.measure
    phased = [
        m for m in measures if m.points and m.key.startswith(announced.phase or (EVAL, TEST, TRAIN))
    ]
    if announced.is_a_summary:
        return next((m for m in phased if m.name.spelling == own.name.spelling), None)
    is_vague = not own.name.head or own.name.head.is_vague
    alike = [m for m in phased if m.name.kind == own.name.kind]
    holding = [
        m for m in (alike if alike and not is_vague else phased) if _index_of(own, m) is not None
    ]
    if not (holding or own.name.phase or is_vague):  # a best epoch's row repeats its training too
        holding = [
            m
            for m in measures
            if m.points and m.name.spelling == own.name.spelling and _index_of(own, m) is not None
        ]
    named = [m for m in alike if not m.is_a_part and not is_vague]
    return max(holding or named, key=lambda m: (_is_evaluated(m), not m.is_a_part), default=None)


def _direction(best: Measure, measure: Measure) -> Better | None:
    """A log that calls a series' highest value its best says which way is better."""
    assert measure.points
    at, values = _index_of(best, measure), measure.points.values
    if at is None or not np.ptp(values) > 0:
        return None
    if values[at] == values.max():
        return "higher"
    return "lower" if values[at] == values.min() else None


def _index_of(own: Measure, measure: Measure) -> int | None:
    is_equal = _equals_last(own, measure)
    return int(is_equal.argmax()) if is_equal.any() else None


def _equals_last(own: Measure, measure: Measure) -> Mask:
    """Where the series has the other's last value, to the digits of the coarser."""
    assert own.points and measure.points
    decimals = min(each.series.precision.decimals or 6 for each in (own, measure))
    is_equal: Mask = np.abs(measure.points.values - own.points.values[-1]) <= 0.51 * 10.0**-decimals
    return is_equal


def _restated(
    measure: Measure, measures: dict[str, Measure], restored: tuple[float, Evidence] | None
) -> dict[str, ResultPoint]:
    """A closing evaluation states its own value, and that of the checkpoint that it repeats."""
    if not measure.points or not _is_evaluated(measure):
        return {}
    if measure.closes:
        point, earlier = measure.points.at(-1), measures.get(measure.twin_of or "")
        repeats = earlier and not earlier.closes and _index_of(measure, earlier) is not None
        return {measure.key: point} | ({earlier.key: point} if earlier and repeats else {})
    epochs = measure.points.epochs
    if restored and epochs is not None and (rows := np.flatnonzero(epochs == restored[0])).size:
        point = measure.points.at(int(rows[-1]))
        return {measure.key: ResultPoint(point.value, point.step, (*point.evidence, restored[1]))}
    return {}


def _mere_repeats(measures: dict[str, Measure]) -> Iterator[str]:
    """A closing evaluation of the last or the best checkpoint only states a value of its curve."""
    curves = [m for m in measures.values() if m.points and _is_evaluated(m) and not m.closes]
    twins = [(m, measures.get(m.twin_of or "")) for m in measures.values() if m.closes]
    twins = [(twin, curve) for twin, curve in twins if curve in curves]
    results = [_result(each, None) for each in curves] if twins else []
    kept = [point.step for each in results for point in (each.last, each.best) if point]
    for twin, curve in twins:
        assert curve and curve.points
        if np.isin(curve.points.steps[_equals_last(twin, curve)], np.array(kept, float)).any():
            yield twin.key


def _reported(measures: Sequence[Measure]) -> list[Measure]:
    """Evaluations and rewards. Without any, the training loss or what stands in for it."""
    usable = sorted(
        (m for m in measures if m.points and not m.name.terms & {"spread"}), key=lambda m: m.order
    )
    found = [m for m in usable if _is_evaluated(m) or m.name.has_head("reward")]
    trained = [m for m in usable if m.key.startswith(f"{TRAIN}/") and m.better]
    return found or [m for m in usable if m.key == TRAIN_LOSS] or trained[:1]


def _as_the_headline(measure: Measure, is_tracked: bool) -> Option:
    name = measure.name
    words = split(measure.key.partition("/")[2])
    # The key has lost its phase, so a `train` that is left in it is a class.
    others = sum(is_own_word(word) or bool(word.terms & PHASES) for word in words)
    return _HEADLINE.option(
        measure.key,
        standing_of_its_metric=name.head.standing if name.head else 0,
        is_an_unknown_metric=not name.head,
        of_the_test_set=measure.key.startswith(TEST),
        of_the_training=measure.key.startswith(TRAIN),
        its_best_is_announced=is_tracked,
        named_final="final" in name.terms,
        named_for_the_whole="whole" in name.terms,
        has_other_words=bool(name.head) and len(words) > 1 and min(2, others),
        names_a_part="part" in name.terms and "whole" not in name.terms,
        is_an_extreme=bool(name.terms & {"extreme"}),
        is_a_part=measure.is_a_part,
    )


def _result(measure: Measure, stated: ResultPoint | None) -> Result:
    points, best = measure.points, None
    assert points
    better = measure.better or ("lower" if measure.key == TRAIN_LOSS else None)
    if better and (is_finite := np.isfinite(points.values)).any():
        extreme, start = (np.min, math.inf) if better == "lower" else (np.max, -math.inf)
        value = extreme(points.values, where=is_finite, initial=start)
        best = points.at(int((points.values == value).argmax()))
    return Result(measure.key, measure.name.printed, better, points.at(-1), best, stated)
