"""What the search for causes and the variations share: the runs, their judge, and the findings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from auditor.capture.probe.inquiry.orders import HASH, ONE_THREAD
from auditor.capture.repeat.causes import cause_of, name_of
from auditor.capture.repeat.runner import Runner, StoppedError
from auditor.capture.repeat.suspects import Suspect, has_random_hashes
from auditor.capture.repeat.trial import Trial, TrialPlan
from auditor.model.conclusions.fingerprint import FirstDifference
from auditor.model.conclusions.repeat import Cause

# Checks that only add detail are made while there have been fewer runs than this.
USUAL_RUNS = 8
# A hash seed that is not pinned is still the same in each run, lest it blur the other tests.
PINNED_HASH_SEED, OTHER_HASH_SEED = 1, 2
_MOST_NAMED = 3


@dataclass(frozen=True)
class Disagreement:
    """It is `doubtful` if only numbers of unknown meaning differ, and all known results agree.

    `runs` has the number of the run that each line of the evidence is from.
    """

    first: FirstDifference
    said: str
    doubtful: bool = False
    runs: tuple[int, ...] = ()


class Judge(Protocol):
    def has_results(self, trial: Trial) -> bool: ...

    def disagreement(self, one: Trial, other: Trial) -> Disagreement | None: ...

    def excess(self, one: Trial, other: Trial) -> str | None:
        """How a result has moved past its tolerance, if one has."""

    def excuse(self, one: Trial, other: Trial) -> None:
        """From now on, pass over the doubtful numbers in which these runs differ."""


@dataclass
class Bench:
    runner: Runner
    judge: Judge
    causes: list[Cause] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    disagreements: list[Disagreement] = field(default_factory=list)

    @property
    def trials(self) -> list[Trial]:
        return self.runner.trials

    def has_room(self, runs: int = 1) -> bool:
        return len(self.trials) + runs <= min(USUAL_RUNS, self.runner.limits.runs)

    def run(self, plan: TrialPlan) -> Trial:
        trial = self.runner.run(plan)
        if trial.failure:
            self.conclude(trial, trial.outcome or trial.failure)
        return trial

    def pinning(self, suspects: Sequence[Suspect]) -> TrialPlan:
        keys = frozenset(pin for suspect in suspects for pin in suspect.pins)
        free = OTHER_HASH_SEED if has_random_hashes(self.trials[0]) else None
        return TrialPlan(
            f"pinning {listed(suspects)}" if suspects else "pinning nothing",
            keys,
            hash_seed=PINNED_HASH_SEED if HASH in keys else free,
            threads=1 if ONE_THREAD in keys else None,
        )

    def compare(self, reference: Trial, trial: Trial) -> Disagreement | None:
        if trial.failure:
            raise StoppedError(f"Run {trial.number} {trial.failure}")
        found = self.judge.disagreement(reference, trial)
        self.disagreements += [found] if found else []
        if not trial.outcome:
            verb = "differs from" if found else "agrees with"
            self.conclude(trial, f"{verb} run {reference.number}")
        return found

    def excuse(self, found: Disagreement, reference: Trial, trial: Trial) -> None:
        self.judge.excuse(reference, trial)
        trial.outcome = f"agrees with run {reference.number} in its results"
        self.notes.append(f"Taken for a timing or the like, and passed over: {found.said}")

    def conclude(self, trial: Trial, outcome: str) -> None:
        trial.outcome = outcome
        self.runner.tell(f"  {outcome} ({trial.seconds:.1f} s)")

    def blame(self, suspect: Suspect, confirmed: bool, proof: str) -> None:
        self.causes.append(cause_of(suspect, confirmed, proof))


def listed(suspects: Iterable[Suspect], most: int | None = _MOST_NAMED) -> str:
    names = list(dict.fromkeys(map(name_of, suspects)))
    *head, last = [*names[:most], f"{len(names) - most} more"] if most and names[most:] else names
    return f"{', '.join(head)} and {last}" if head else last
