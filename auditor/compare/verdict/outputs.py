"""What a run writes and what it costs: digests of its files, and its `system/` series."""

from collections.abc import Iterator

import numpy as np

from auditor import arrays
from auditor.compare.alignment.printing import units
from auditor.compare.results import meaning
from auditor.compare.verdict.checks import ResultPair, check
from auditor.compare.verdict.pairing import Pairing
from auditor.model.catalogue import capture_keys
from auditor.model.conclusions.comparison import Artifact, Check, CheckRule, Uncompared
from auditor.model.conclusions.tolerance import SYSTEM
from auditor.model.fact import Fact, refines
from auditor.model.run import Run
from auditor.model.series import Series
from auditor.privacy.placeholders import is_masked

_ARTIFACT = capture_keys.ARTIFACTS.member("")


def usage(name: str, series: Series) -> tuple[CheckRule, float]:
    """Memory runs out at its peak. A time goes by its median, since the first steps are slow."""
    if meaning(name).has_head("memory"):
        return "peak", float(np.max(series.value))
    return "median", arrays.median(series.value)


def system_checks(runs: Pairing) -> Iterator[Check | Uncompared]:
    """Only the series that the policy names. Being faster or smaller is never a failure."""
    baseline, candidate, tolerance = runs.baseline, runs.candidate, runs.tolerance
    named = (*tolerance.metrics, *tolerance.per_metric, *tolerance.absolute)
    names: dict[str, None] = {}
    for pattern in dict.fromkeys(each for each in named if each.startswith(SYSTEM)):
        fitting = [name for name in baseline.series if tolerance.fits(name, pattern)]
        names |= dict.fromkeys(fitting)
        if not fitting:
            yield Uncompared(pattern, "the policy names it, and the baseline does not show it")
    for name in names:
        if name not in candidate.series:
            yield Uncompared(name, "the candidate does not show it")
            continue
        old, new = baseline.series[name], candidate.series[name]
        (rule, before), (_, after) = usage(name, old), usage(name, new)
        values = ResultPair(
            name, rule, before, after, 0, None, old.evidence[-1:], new.evidence[-1:]
        )
        margin = max(tolerance.margin(name, before), arrays.median(units(old)))
        yield check(
            values, before, margin, "higher" if meaning(name).has_head("speed") else "lower"
        )


def artifacts(runs: Pairing) -> Iterator[Artifact | Uncompared]:
    written = _digests(runs.candidate)
    for name, old in _digests(runs.baseline).items():
        key = _ARTIFACT + name
        renamed = (fact for fact in written.values() if _agree(fact, old))
        new = written.get(name) or next(renamed, None)
        repeats = [run.facts[key] for run in runs.group if key in run.facts]
        if runs.tolerance.allows(key, name):
            yield Uncompared(name, "the policy allows its digest to change", needed=False)
        elif runs.tolerance.first_steps is not None:
            yield Uncompared(name, "only the first steps are compared", needed=False)
        elif not new:
            yield Uncompared(name, "the candidate shows no digest of it")
        elif (
            not _agree(old, new)
            and _is_digest(new)
            and not all(_agree(old, each) for each in repeats)
        ):
            yield Uncompared(name, "its digest differs among the baselines too", needed=False)
        else:
            cited = old.evidence[:1], new.evidence[:1]
            yield Artifact(name, str(old.value), str(new.value), _agree(old, new), *cited)


def _digests(run: Run) -> dict[str, Fact]:
    return {
        key.removeprefix(_ARTIFACT): fact
        for key, fact in run.facts.items()
        if key.startswith(_ARTIFACT) and not is_masked([key, fact.value])
    }


def _is_digest(fact: Fact) -> bool:
    return fact.value not in ("missing", "not rewritten", "unreadable")


def _agree(one: Fact, other: Fact) -> bool:
    return (
        one.value == other.value
        or refines(one.value, other.value)
        or refines(other.value, one.value)
    )
