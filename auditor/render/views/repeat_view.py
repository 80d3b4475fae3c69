"""What every report of `auditor repeat` shows alike."""

from collections.abc import Sequence

from auditor.model.conclusions.repeat import Cause, RepeatOutcome, RepeatVerdict
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.render.views import results
from auditor.render.views.rows import Row
from auditor.render.views.spotting import Sought

_METRICS = 2
_TOKEN = lazy(r"-?\w+(?:\.\d\w*(?:[-+]\d+)?)?")
_TONES = {RepeatVerdict.REPRODUCIBLE: "good", RepeatVerdict.NONDETERMINISTIC: "error"}


def title_of(cause: Cause) -> str:
    summary = cause.summary[0].upper() + cause.summary[1:]
    return f"{summary}, at {cause.where}" if cause.where else summary


def tone_of(outcome: RepeatOutcome) -> str:
    return _TONES.get(outcome.verdict, "warning")


def parted_lines(outcome: RepeatOutcome) -> list[Row]:
    """Each run's line at the first difference, which highlights what the other line lacks."""
    evidence = outcome.first_difference.evidence if outcome.first_difference else ()
    tokens = [_TOKEN.findall(each.text) for each in evidence]
    said, found = set(_TOKEN.findall(outcome.difference)), []
    for at, (number, line) in enumerate(zip(outcome.parted_runs, evidence, strict=False)):
        odd = [token for token in tokens[at] if not tokens[1:] or token not in tokens[1 - at]]
        # Timestamps differ too, so a number that the verdict names comes first.
        value = max(odd, key=lambda token: (token in said, len(token)), default=None)
        label = f"Run {number}"
        found.append(
            Row("", label, line.text, "observed", number - 1, (line,), sought=Sought(value))
        )
    return found


def results_by_metric(runs: Sequence[Run]) -> dict[str, dict[int, Row]]:
    """The leading results, each under its metric and rule, by the index of their run."""
    found: dict[str, dict[int, Row]] = {}
    for index, run in enumerate(runs):
        for result in results.leading(results.of_run(run, index), _METRICS):
            rule = result.rule.partition(",")[0]
            found.setdefault(f"{result.value.label} ({rule})", {})[index] = result.value
    return found
