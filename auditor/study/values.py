"""One value of a run: which series, by which rule, and on which line."""

import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from statistics import fmean

from auditor.compare.results import final_results
from auditor.errors import AuditorError
from auditor.lexicon import names
from auditor.model.fact import Evidence
from auditor.model.result import Better, Result, ResultPoint
from auditor.model.run import Run
from auditor.model.series import Series

STATED, LAST, BEST, AT_BEST = "stated", "last", "best", "at-best:"
MEAN, MEAN_OF_LAST = "mean", "mean-of-last:"


def reported(run: Run) -> list[str]:
    """The series that a paper would report, the headline first."""
    return [result.series for result in run.results] or list(final_results(run))


def usual_first(rankings: Sequence[Sequence[str]]) -> tuple[list[str], list[str]]:
    """Of many runs' results: those that most have, the headline first, and the others by use."""
    places = defaultdict(list)
    for ranking in rankings:
        for place, name in enumerate(ranking):
            places[name].append(place)
    by_use = sorted(places, key=lambda name: -len(places[name]))
    usual = [name for name in by_use if 2 * len(places[name]) > len(places[by_use[0]])]
    return sorted(usual, key=lambda name: fmean(places[name])), by_use[len(usual) :]


def unknown(what: str, name: str, valid: Iterable[str]) -> AuditorError:
    choices = list(dict.fromkeys(valid))
    nearest = get_close_matches(name, choices, n=3, cutoff=0)
    hint = f"the nearest is {nearest[0]!r}" if nearest else "the runs have none"
    others = f" (then {', '.join(nearest[1:])})" if nearest[1:] else ""
    return AuditorError(f"unknown {what} {name[:80]!r}; {hint}{others}")


def series_called(name: str, runs: Sequence[Run]) -> str:
    """A series by its own name or its printed one. Of several, a result comes first."""
    known: dict[str, str] = {}
    for run in runs:
        if name in run.series:
            return name
        known |= {key: run.series[key].printed or key for key in (*reported(run), *run.series)}
    parsed = names.parse(name)
    for fits in (
        lambda key: known[key] == name,
        lambda key: name.lower() in (key.lower(), known[key].lower()),
        lambda key: key == f"{parsed.phase or key.partition('/')[0]}/{parsed.spelling}",
    ):
        if found := next(filter(fits, known), None):
            return found
    raise unknown("metric", name, [*known, *known.values()])


def rule_called(select: str, runs: Sequence[Run]) -> str:
    if select.startswith(AT_BEST):
        return AT_BEST + series_called(select.removeprefix(AT_BEST), runs)
    if select not in (STATED, LAST, BEST, MEAN) and not re.fullmatch(
        rf"{MEAN_OF_LAST}[1-9]\d{{0,5}}", select
    ):
        valid = (STATED, LAST, BEST, f"{AT_BEST}METRIC", MEAN, f"{MEAN_OF_LAST}N")
        raise unknown("--select", select, valid)
    return select


class RunValues:
    """The values of one run, by series and rule."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._results: dict[str, Result] = {result.series: result for result in run.results}
        self._best: dict[str, int | None] = {}

    def own_rule(self, name: str) -> str:
        return self._results[name].rule if name in self._results else LAST

    def better(self, name: str) -> Better | None:
        result = self._results.get(name)
        head = names.parse(name.partition("/")[2]).head
        return (result and result.better) or (head.better if head else None)

    def point(self, name: str, rule: str | None = None) -> ResultPoint | None:
        """With no rule: the stated value, else the last. None unless the value is finite."""
        found = self.as_logged(name, rule)
        return found if found and math.isfinite(found.number) else None

    def as_logged(self, name: str, rule: str | None = None) -> ResultPoint | None:
        return self._point(name, rule or self.own_rule(name)) if name in self.run.series else None

    def _point(self, name: str, rule: str) -> ResultPoint | None:
        series, result = self.run.series[name], self._results.get(name)
        if rule == STATED:
            return result.stated if result else None
        if rule == LAST:
            return result.last if result else point_at(series, len(series.step) - 1)
        if rule == BEST:
            if result and result.best:
                return result.best
            index = self._best_index(name)
            return None if index is None else point_at(series, index)
        if rule.startswith(MEAN):
            if not (values := averaged(series, rule)):
                return None
            ends = (point_at(series, len(series.step) - back) for back in (len(values), 1))
            cited = dict.fromkeys(line for point in ends for line in point.evidence)
            return ResultPoint.of(sum(values) / len(values), None, tuple(cited))
        guide = rule.removeprefix(AT_BEST)
        chosen = self.point(guide, BEST)
        if not chosen or guide == name:
            return chosen
        index = _beside(series, self.run.series[guide], chosen)
        if index is None:
            return None
        own = point_at(series, index)
        lines = {each.line: each for each in (*own.evidence, *chosen.evidence)}
        return ResultPoint(own.value, own.step, tuple(lines.values()))

    def _best_index(self, name: str) -> int | None:
        """A metric of unknown direction is taken to have moved the good way."""
        if name not in self._best:
            values = self.run.series[name].value
            finite = [value for value in values if math.isfinite(value)]
            better = self.better(name) or (finite and finite[-1] >= finite[0] and "higher")
            best = (max if better == "higher" else min)(finite, default=None)
            self._best[name] = None if best is None else values.index(best)
        return self._best[name]


def averaged(series: Series, rule: str) -> Sequence[float]:
    """The points that a rule takes the mean of. A thinned series no longer has them."""
    count = int(rule.partition(":")[2] or len(series.value))
    return () if series.thinned or count > len(series.value) else series.value[-count:]


def _beside(series: Series, guide: Series, chosen: ResultPoint) -> int | None:
    """The point of the same evaluation: by its step, or else by following on its line."""
    if chosen.step is None:
        return None
    counts_alike = series.axis != "index" or series.points == guide.points
    if series.axis == guide.axis and counts_alike:
        index = bisect_left(series.step, chosen.step)
        return index if index < len(series.step) and series.step[index] == chosen.step else None
    own = bisect_left(guide.step, chosen.step)
    if not series.line or not guide.line or series.thinned or guide.thinned:
        return None
    index = bisect_left(series.line, guide.line[own])
    end = guide.line[own + 1] if own + 1 < len(guide.line) else math.inf
    return index if index < len(series.line) and series.line[index] < end else None


def point_at(series: Series, index: int) -> ResultPoint:
    """A record keeps excerpts of the first and last points only, and the line of the others."""
    cited = series.evidence
    evidence = cited[-1:] if index == len(series.step) - 1 else cited[:1] if not index else ()
    if not evidence and series.line:
        evidence = (Evidence(cited[0].source if cited else 0, int(series.line[index]), ""),)
    return ResultPoint.of(series.value[index], series.step[index], evidence)
