"""Whether two runs of `auditor repeat` agree, by their fingerprints and by all that they print."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from auditor.api.comparing import compare
from auditor.api.reading import read_runs
from auditor.capture.repeat.bench import Disagreement
from auditor.capture.repeat.printed import (
    PrintedNumber,
    is_of_the_process,
    only_in,
    printed_numbers,
)
from auditor.capture.repeat.trial import Trial
from auditor.compare.diagnosis import fingerprints
from auditor.model.conclusions.comparison import Verdict
from auditor.model.conclusions.fingerprint import FirstDifference
from auditor.model.fact import Evidence
from auditor.model.limits import EXCERPT_CHARACTERS
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE, RESULT_PREFIXES, Series
from auditor.policy.policy import Policy
from auditor.privacy.secrets import redact


@dataclass(frozen=True)
class _Seen:
    trial: Trial
    run: Run
    numbers: list[PrintedNumber]

    @cached_property
    def results(self) -> dict[str, Series]:
        return {
            name: series
            for name, series in self.run.series.items()
            if name.startswith(RESULT_PREFIXES)
            and name != LEARNING_RATE
            and not is_of_the_process((name,))
        }

    @cached_property
    def steps(self) -> int:
        return fingerprints.shared_steps(self.run, self.run)

    @cached_property
    def _points(self) -> dict[str, list[tuple[str, int]]]:
        found: dict[str, list[tuple[str, int]]] = {}
        for name, series in self.results.items():
            for at, value in enumerate(series.value):
                found.setdefault(f"{value:.9g}", []).append((name, at))
        return found

    def result_of(self, number: PrintedNumber) -> tuple[str, int | None] | None:
        """The series that a printed number is a point of, and its step if that is known."""
        value = number.value
        for each in () if value is None else (value, value / 100):
            for name, at in self._points.get(f"{each:.9g}", ()):
                series = self.results[name]
                if series.line[at] == number.line if series.line else not number.is_whole:
                    return name, int(series.step[at]) if series.axis == "step" else None
        return None

    def cite(self, number: PrintedNumber) -> Evidence:
        text = next(text for at, text in self.trial.lines() if at == number.line)
        return Evidence(0, number.line, redact(text.rpartition("\r")[2])[:EXCERPT_CHARACTERS])


class LogJudge:
    """The reader may not know a result for one, so every number counts until it is excused."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._seen: dict[Trial, _Seen] = {}
        self._excused: set[str] = set()

    def record(self, trial: Trial) -> Run:
        return self._see(trial).run

    def records(self) -> dict[int, Run]:
        """Of every run that was read, by its number."""
        return {trial.number: seen.run for trial, seen in self._seen.items()}

    def has_results(self, trial: Trial) -> bool:
        seen = self._see(trial)
        return bool(seen.steps or seen.results or any(self._measurements(seen)))

    def compared(self, trial: Trial) -> str:
        seen = self._see(trial)
        steps = f"the fingerprints of {seen.steps:,} steps" if seen.steps else ""
        among = f", among them {', '.join(list(seen.results)[:4])}" if seen.results else ""
        numbers = f"{len(seen.numbers):,} printed numbers{among}" if seen.numbers else ""
        return " and ".join(filter(None, (steps, numbers)))

    def disagreement(self, one: Trial, other: Trial) -> Disagreement | None:
        old, new = self._see(one), self._see(other)
        first = fingerprints.first_difference(old.run, new.run)
        both = one.number, other.number
        if first and first.lasting:
            return Disagreement(first, fingerprints.describe(first), runs=both)
        found = self._in_print(old, new)
        if first and found and not found.doubtful:
            return Disagreement(first, f"{fingerprints.describe(first)} {found.said}", runs=both)
        if not found and old.steps != new.steps:
            said = f"Runs {one.number} and {other.number} take a different number of steps."
            return Disagreement(FirstDifference(step=None, what="number of steps"), said)
        return found

    def excess(self, one: Trial, other: Trial) -> str | None:
        old, new = self._see(one), self._see(other)
        if old.results:
            comparison = compare([old.run], new.run, self._policy)
            is_sound = comparison.verdict in (Verdict.IDENTICAL, Verdict.CONSISTENT)
            return None if is_sound else comparison.reason
        before, after = ({n.label: n for n in self._measurements(seen)} for seen in (old, new))
        for label, number in before.items():
            value, moved = number.value, after[label].value if label in after else math.nan
            if value is None or moved is None:
                continue
            if not math.isclose(value, moved, rel_tol=self._policy.comparison.default):
                return f"The last {label or 'number'} is {moved:g}, and was {value:g}."
        return None if before else "No result is printed, and the weights are others."

    def excuse(self, one: Trial, other: Trial) -> None:
        old, new = self._see(one), self._see(other)
        self._excused |= {each.label for each in only_in(old.numbers, new.numbers)}

    def _see(self, trial: Trial) -> _Seen:
        if trial not in self._seen:
            run = read_runs(trial.log, reading=self._policy.reading, thin=False)[-1]
            self._seen[trial] = _Seen(trial, run, printed_numbers(trial.lines()))
        return self._seen[trial]

    def _measurements(self, seen: _Seen) -> Iterator[PrintedNumber]:
        """Numbers that may be results: neither counts, nor settings that the log echoes."""
        facts = (fact for key, fact in seen.run.facts.items() if key.startswith("train."))
        settings = {
            (cited.line, fact.value)
            for fact in facts
            for cited in fact.evidence
            if isinstance(fact.value, float)
        }
        for each in seen.numbers:
            is_setting = (each.line, each.value) in settings
            if not (each.is_a_count or is_setting or each.label in self._excused):
                yield each

    def _in_print(self, old: _Seen, new: _Seen) -> Disagreement | None:
        odd = {
            seen.trial: only_in(seen.numbers, other.numbers)
            for seen, other in ((old, new), (new, old))
        }
        for seen, other in ((old, new), (new, old)):
            for number in odd[seen.trial]:
                if result := seen.result_of(number):
                    return _printed(seen, number, other, odd[other.trial], *result)
        # A line that only one run prints, as of a cache that it fills, is no other result.
        labels = {each.label for each in odd[new.trial]} - self._excused
        is_blind = not (old.steps or old.results)
        lost = [] if not is_blind or self.has_results(new.trial) else odd[old.trial]
        if not (changed := [each for each in odd[old.trial] if each.label in labels] or lost):
            return None
        changed.sort(key=lambda each: not each.is_named_as_a_result)
        found = _printed(old, changed[0], new, odd[new.trial], changed[0].label or "a number", None)
        is_sure = is_blind or changed[0].is_named_as_a_result
        return replace(found, doubtful=not is_sure)


def _printed(
    seen: _Seen,
    number: PrintedNumber,
    other: _Seen,
    others: list[PrintedNumber],
    name: str,
    step: int | None,
) -> Disagreement:
    twin = next((each for each in others if each.label == number.label), None)
    at = "" if step is None else f" at step {step:,}"
    instead = f"{twin.text} in" if twin else "absent from"
    said = (
        f"The first printed difference is in {name}{at}: {number.text} in run "
        f"{seen.trial.number} (line {number.line:,} of its log), and {instead} run "
        f"{other.trial.number}."
    )
    evidence = (seen.cite(number), *([other.cite(twin)] if twin else []))
    first = FirstDifference(step=step, what="printed", evidence=evidence)
    return Disagreement(first, said, runs=(seen.trial.number, other.trial.number))
