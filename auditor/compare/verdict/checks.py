"""Each result of the baseline against the candidate's, at the same point of the training."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from auditor.compare.alignment.points import steps_of, storable
from auditor.compare.alignment.printing import INCLUSIVE, end_equal, is_coarser, units
from auditor.compare.results import (
    ORDINAL,
    better,
    closing_mean,
    result_named,
    results_of,
    tail_mean,
)
from auditor.compare.verdict import endings
from auditor.compare.verdict.endings import Length
from auditor.compare.verdict.noise import Noise
from auditor.compare.verdict.pairing import Pairing
from auditor.compare.wording import place
from auditor.model.conclusions.comparison import Check, CheckRule, Uncompared
from auditor.model.fact import Evidence
from auditor.model.series import LEARNING_RATE, RESULT_PREFIXES, TRAIN_LOSS

_TOO_COARSE = 0.05


@dataclass(frozen=True)
class ResultPair:
    """One result in both runs. Values up to `rounding` apart may be the same number."""

    metric: str
    rule: CheckRule
    baseline: float
    candidate: float
    rounding: float
    at: str | None
    baseline_evidence: tuple[Evidence, ...]
    candidate_evidence: tuple[Evidence, ...]

    @property
    def are_equal(self) -> bool:
        old, new = self.baseline, self.candidate
        return abs(old - new) <= self.rounding * INCLUSIVE or repr(old) == repr(new)


class Account(NamedTuple):
    """Every result that counts is in `checks` or in `missing`."""

    checks: list[Check]
    missing: list[Uncompared]
    are_equal: bool


def account(runs: Pairing, noise: Mapping[tuple[str, str], Noise]) -> Account:
    found = [each for name in _counted(runs) for each in _find(runs, name, noise)]
    values = [each for each in found if isinstance(each, ResultPair)]
    noisy = sum((each.metric, each.rule) in noise for each in values)
    risk = (1 - runs.tolerance.confidence) / max(noisy, 1)
    checks = [_judged(runs, each, noise.get((each.metric, each.rule)), risk) for each in values]
    missing = [each for each in found if isinstance(each, Uncompared)]
    return Account(checks, missing, all(each.are_equal for each in values))


def check(
    values: ResultPair, centre: float, margin: float, free: str | None, noise: Noise | None = None
) -> Check:
    """`free` is the direction, higher or lower, in which the candidate may go any distance."""
    new = values.candidate
    low = -math.inf if free == "lower" else centre - margin * INCLUSIVE
    high = math.inf if free == "higher" else centre + margin * INCLUSIVE
    if math.isfinite(centre):
        within = math.isfinite(new) and low <= new <= high
    else:  # a score that is undefined in both runs, such as that of an empty class
        within, margin = repr(centre) == repr(new), 0
    return Check(
        values.metric,
        storable(centre),
        storable(new),
        _share(new - centre, centre),
        storable(low if free == "lower" else centre - margin),
        storable(high if free == "higher" else centre + margin),
        within,
        "interval" if noise else "tolerance",
        noise.runs if noise else 1,
        noise.deviation if noise else None,
        _share(margin, centre),
        values.rule,
        values.at,
        values.baseline_evidence,
        values.candidate_evidence,
    )


def _judged(runs: Pairing, values: ResultPair, noise: Noise | None, risk: float) -> Check:
    name, tolerance = values.metric, runs.tolerance
    free = better(runs.baseline, name) if tolerance.only_if_worse else None
    if noise:
        margin = max(
            noise.reach(risk), values.rounding, tolerance.entry(tolerance.absolute, name) or 0
        )
        return check(values, noise.mean, margin, free, noise)
    margin = max(values.rounding, tolerance.margin(name, values.baseline))
    return check(values, values.baseline, margin, free)


def _counted(runs: Pairing) -> list[str]:
    """The series that the policy names, else the baseline's results."""
    baseline, tolerance = runs.baseline, runs.tolerance
    if tolerance.chosen_results:
        names = [name for name in baseline.series if name.startswith(RESULT_PREFIXES)]
        return [name for name in names if tolerance.counts(name) and name != LEARNING_RATE]
    names = results_of(baseline)
    loss = runs.aligned.get(TRAIN_LOSS)
    if loss and TRAIN_LOSS not in names and (parting := loss.parting()):
        # An evaluation made before the losses parted cannot vouch for what came after.
        curves = (baseline.series[name] for name in names)
        if all(each.axis == parting.axis and each.step[-1] < parting.step for each in curves):
            return [*names, TRAIN_LOSS]
    return names


def _find(
    runs: Pairing, name: str, noise: Mapping[tuple[str, str], Noise]
) -> Iterator[ResultPair | Uncompared]:
    if name not in runs.candidate.series:
        if twin := _repeated(runs, name):
            yield Uncompared(name, f"it only repeats the last {twin}", needed=False)
        else:
            yield Uncompared(name, "the candidate does not show it")
    elif name.startswith("train/"):
        yield _closing_means(runs, name, (name, "last tenth") in noise)
    else:
        last = _last_values(runs, name)
        yield last
        if isinstance(last, ResultPair):
            yield from _stated_values(runs, name, last)


def _repeated(runs: Pairing, name: str) -> str | None:
    """The series whose last value this lone one prints again, as a closing summary does."""
    twin, series = ORDINAL.sub("", name), runs.baseline.series
    if series[name].points > 1 or twin not in series or twin not in runs.candidate.series:
        return None
    unit = max(units(series[each])[-1] for each in (name, twin))
    return twin if abs(series[name].value[-1] - series[twin].value[-1]) <= unit / 2 else None


def _closing_means(runs: Pairing, name: str, has_noise: bool) -> ResultPair | Uncompared:
    old, new = runs.baseline.series[name], runs.candidate.series[name]
    cited = old.cite(-1), new.cite(-1)
    means = ResultPair(name, "last tenth", closing_mean(old), closing_mean(new), 0, None, *cited)
    if runs.ends.length is not Length.SAME:
        return means
    if old.axis == new.axis and new.step[-1] + endings.interval(new) <= old.step[-1]:
        return _ends_sooner(runs, name)
    pair = runs.aligned.get(name)
    if has_noise:
        return means
    if pair and pair.reaches_late:  # where logging intervals differ, only shared steps are alike
        rounding = (
            float(pair.unit[-len(pair.unit) // 10 :].max()) / 2 * (pair.first_difference() is None)
        )
        tails = tail_mean(pair.baseline.tolist()), tail_mean(pair.candidate.tolist())
        return ResultPair(
            name, "last tenth", *tails, rounding, place(pair.axis, pair.step[-1]), *cited
        )
    if old.points == new.points or (pair and pair.first_difference() is not None):
        return means
    if abs(means.candidate - means.baseline) <= runs.tolerance.margin(name, means.baseline):
        return means
    return Uncompared(name, "the runs log it at no common step near their end")


def _last_values(runs: Pairing, name: str) -> ResultPair | Uncompared:
    old, new = runs.baseline.series[name], runs.candidate.series[name]
    at = _same_point(runs, name)
    if at is None:
        return _ends_sooner(runs, name)
    suffice = runs.two_digits_suffice(name)
    unit = max(units(old, suffice)[-1], units(new, suffice)[at])
    is_there = old.axis == new.axis != "index" and old.step[-1] == new.step[at]
    where = place(old.axis, old.step[-1]) if is_there else None
    cited = old.cite(-1), new.cite(at)
    values = ResultPair(name, "last", old.value[-1], new.value[at], float(unit) / 2, where, *cited)
    is_blurred = unit > _TOO_COARSE * abs(values.baseline) and is_coarser(new, old)
    if is_blurred and values.are_equal and not runs.trains_alike:
        return Uncompared(name, "the candidate prints too few of its digits")
    return values


def _same_point(runs: Pairing, name: str) -> int | None:
    """The candidate's point that stands where the baseline's last one does."""
    old, new = runs.baseline.series[name], runs.candidate.series[name]
    if old.axis != new.axis and old.points == new.points and end_equal(old, new):
        return -1
    closing = [endings.closes(run, name) for run in (runs.baseline, runs.candidate)]
    if runs.ends.length is not Length.SAME:
        end = runs.ends.candidate
        is_due = end and end.axis == new.axis and new.step[-1] + endings.interval(new) <= end.step
        return None if is_due and closing == [True, False] else -1
    steps = steps_of(new, runs.candidate, old.axis)
    if old.axis == "index" or steps is None:
        has_training = any(each.startswith("train/") for each in runs.candidate.series)
        is_thinner = new.points < old.points and not (has_training and all(closing))
        return None if is_thinner or closing == [True, False] else -1
    found = np.flatnonzero(steps == old.step[-1])
    if all(closing) and steps[-1] >= old.step[-1]:
        return -1
    if found.size:
        return int(found[0])
    is_final = all(closing) and not (len(old.step) > 1 and steps[-1] <= old.step[-2])
    return -1 if is_final else None


def _ends_sooner(runs: Pairing, name: str) -> Uncompared:
    old, new = (run.series[name] for run in (runs.baseline, runs.candidate))
    there, here = place(old.axis, old.step[-1]), place(new.axis, new.step[-1])
    return Uncompared(name, f"the baseline's last is at {there}, and the candidate's at {here}")


def _stated_values(runs: Pairing, name: str, last: ResultPair) -> Iterator[ResultPair | Uncompared]:
    """A log may announce another value than its last, such as its best."""
    old, new = result_named(runs.baseline, name), result_named(runs.candidate, name)
    if not old or not old.stated or not new:
        return
    point = new.stated
    if (
        not point
        and old.best
        and math.isclose(old.best.number, old.stated.number, abs_tol=last.rounding)
    ):
        point = new.best
    is_last = math.isclose(old.stated.number, last.baseline, abs_tol=last.rounding)
    if is_last and (
        not new.stated or math.isclose(new.stated.number, last.candidate, abs_tol=last.rounding)
    ):
        return
    if point:
        cited = old.stated.evidence[:1], point.evidence[:1]
        yield ResultPair(
            name, "stated", old.stated.number, point.number, last.rounding, None, *cited
        )
    else:
        yield Uncompared(name, "only the baseline states a closing value for it")


def _share(part: float, whole: float) -> float | None:
    share = part / abs(whole) if whole and math.isfinite(whole) else math.nan
    return share if math.isfinite(share) else None
