"""Files that hold several runs, such as folds, which are compared in order."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from auditor.compare.verdict.judgement import not_compared
from auditor.model import keys
from auditor.model.conclusions.comparison import Comparison, Ground, RunVerdict, Uncompared, Verdict
from auditor.model.run import Run

_WORST_FIRST = (Verdict.DIVERGED, Verdict.INCONCLUSIVE, Verdict.CONSISTENT, Verdict.IDENTICAL)


class Order(NamedTuple):
    """For each run of the candidate, the indices of its baselines, which may be none."""

    baselines: list[list[int]]
    unmatched: tuple[Uncompared, ...]


def in_order(baselines: Sequence[Run], candidates: Sequence[Run]) -> Order:
    by_place = defaultdict(list)
    for at, run in enumerate(baselines):
        is_reread = run.auditor != candidates[0].auditor  # and then held its file's last run
        by_place[_place(run) or (len(candidates) if is_reread else 1)].append(at)
    if len(by_place) <= 1 and (len(candidates) == 1 or not baselines):
        return Order([[*range(len(baselines))] for _ in candidates], ())
    places = [_place(run) or 1 for run in candidates]
    if not by_place.keys() & set(places):
        by_place[places[-1]] = by_place.pop(max(by_place))
    lacking = (
        Uncompared(baselines[group[0]].name, "the candidate has no run in its place")
        for place, group in sorted(by_place.items())
        if place not in places
    )
    extra = (
        Uncompared(run.name, "the baseline has no run in its place")
        for run, place in zip(candidates, places, strict=True)
        if place not in by_place
    )
    unmatched = (*lacking, *extra)
    return Order([by_place.get(place, []) for place in places], unmatched)


def worst(comparisons: Sequence[Comparison]) -> Comparison:
    return min(comparisons, key=lambda each: _WORST_FIRST.index(each.verdict))


def as_a_whole(
    shown: Comparison, comparisons: Sequence[Comparison], order: Order, baselines: Sequence[Run]
) -> Comparison:
    """One of the comparisons, standing for all, with indices into all of the baselines."""
    if len(comparisons) == 1 and not order.unmatched:
        return shown
    groups = [group for group in order.baselines if group]
    own = next(group for group, each in zip(groups, comparisons, strict=True) if each is shown)
    whole = replace(
        shown,
        baselines=tuple(run.name for run in baselines),
        counted=tuple(own[at] for at in shown.counted),
        reference=own[shown.reference],
        uncompared=(*order.unmatched, *shown.uncompared),
        parts=tuple(RunVerdict(each.candidate, each.verdict, each.reason) for each in comparisons),
    )
    if order.unmatched and shown.verdict is not Verdict.DIVERGED:
        reason = not_compared(whole.missing)
        return replace(whole, verdict=Verdict.INCONCLUSIVE, ground=Ground.MISSING, reason=reason)
    return whole


def _place(run: Run) -> int | None:
    place = run.value(keys.RUN)
    return place if isinstance(place, int) else None
