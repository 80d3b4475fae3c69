"""Why two runs differ: pin every suspect, then set them free for as long as the runs agree.

Two runs with all pins show that the pins suffice. From then on, each test takes only one run.
"""

from dataclasses import replace

from auditor.capture.probe.inquiry.orders import HASH
from auditor.capture.repeat import suspects as sources
from auditor.capture.repeat.bench import Bench, Disagreement, listed
from auditor.capture.repeat.causes import cause_of
from auditor.capture.repeat.runner import StoppedError
from auditor.capture.repeat.suspects import Suspect
from auditor.capture.repeat.trial import Trial
from auditor.model.conclusions.repeat import CauseKind

# More likely suspects than this are tested in halves, and not one by one.
_FEW = 4


class CauseSearch:
    """Afterwards, runs that pin `pinned` agree with `reference`, unless there is none."""

    def __init__(self, bench: Bench, disagreement: Disagreement) -> None:
        self._bench, self._disagreement = bench, disagreement
        self.reference: Trial | None = None
        self.pinned: list[Suspect] = []
        self._guilty: list[Suspect] = []
        self._unpinnable: list[Suspect] = []
        self._agreed: Trial | None = None
        self._are_others_needed = False

    def run(self) -> None:
        try:
            self._search()
            for suspect in list(self._guilty):
                self._find_the_line(suspect)
        except (StoppedError, KeyboardInterrupt):
            self._name_the_untested("It was seen at work, but its test was not finished.")
            raise

    def _search(self) -> None:
        if not self._find_enough_pins():
            self.reference = None
            if not self._disagreement.doubtful:
                self._name_the_untested(
                    "It was seen at work, but the runs differ with it pinned too."
                )
            return
        likely = [each for each in self.pinned if each.likely]
        others = [each for each in self.pinned if not each.likely and each not in self._guilty]
        if others:
            self._narrow(others, is_needed=self._are_others_needed or not (likely or self._guilty))
        if len(likely) > _FEW:
            self._narrow(likely, is_needed=not self._guilty)
            return
        for suspect in reversed(likely):
            is_the_last = self.pinned == [suspect]
            self._narrow([suspect], is_needed=is_the_last and not self._is_worth_a_test(suspect))

    def _find_enough_pins(self) -> bool:
        bench = self._bench
        while (found := self._suspects()) and {s.key for s in found} - {s.key for s in self.pinned}:
            self.pinned = found
            likely = [each for each in found if each.likely]
            if self._disagreement.doubtful and not likely:
                return False
            self.reference = bench.run(bench.pinning(found))
            if self.reference.failure and (risky := [s for s in found if s.may_break_a_run]):
                self._unpinnable += risky
                self.pinned = []
                continue
            if self.reference.failure:
                raise StoppedError(f"Run {self.reference.number} {self.reference.failure}")
            if likely and likely != found and self._agrees(likely):
                self.pinned = likely
                return True
            if self._agrees(found):
                self._are_others_needed = bool(likely)
                return True
        return not self._disagreement.doubtful and self._try_last_resorts()

    def _suspects(self) -> list[Suspect]:
        found = sources.may_differ_between_repeats(self._bench.trials)
        return [each for each in found if each.key not in {s.key for s in self._unpinnable}]

    def _try_last_resorts(self) -> bool:
        """Each needs a reference of its own."""
        bench = self._bench
        first = bench.disagreements[-1].first
        is_computed = first.what != "printed" and first.stage not in ("data", "initialisation")
        for group in sources.last_resorts(bench.trials, is_computed):
            if self._suffices(group):
                return True
            last = bench.trials[-1]
            if not (lenient := last.failure and sources.kernels_that_only_warn(last)):
                continue
            if self._suffices([lenient]):
                return True
            if is_computed:
                proof = (
                    f"Under deterministic algorithms, PyTorch refused it in run {last.number}. "
                    "With it let through, the runs do not agree."
                )
                bench.blame(lenient, False, proof)
                break
        return False

    def _suffices(self, group: list[Suspect]) -> bool:
        pins = [*group, *self.pinned]
        self.reference = self._bench.run(self._bench.pinning(pins))
        if self.reference.failure or not self._agrees(pins, may_fail=True):
            return False
        self.pinned = pins
        self._narrow(group, is_needed=True)
        return True

    def _agrees(self, pins: list[Suspect], change: str = "", may_fail: bool = False) -> bool:
        assert self.reference
        plan = self._bench.pinning(pins)
        trial = self._bench.run(replace(plan, change=change or plan.change))
        if (may_fail and trial.failure) or self._bench.compare(self.reference, trial):
            return False
        self._agreed = trial
        return True

    def _clears(self, group: list[Suspect]) -> bool:
        rest = [each for each in self.pinned if each not in group]
        change = (
            f"as run {self._agreed and self._agreed.number}, but without pinning {listed(group)}"
        )
        if is_clear := self._agrees(rest, change):
            self.pinned = rest
        return is_clear

    def _narrow(self, group: list[Suspect], is_needed: bool) -> None:
        """`is_needed` says that the runs are known to differ when the whole group is free."""
        if not is_needed and self._clears(group):
            return
        if len(group) == 1:
            self._convict(group[0], None if is_needed else self._bench.trials[-1])
            return
        head, tail = group[: len(group) // 2], group[len(group) // 2 :]
        if self._clears(tail):
            self._narrow(head, is_needed=True)
        else:
            self._narrow(tail, is_needed=True)
            self._narrow(head, is_needed=False)

    def _find_the_line(self, suspect: Suspect) -> None:
        """A generator's first draw may be harmless, as that of a run's name is."""
        bench = self._bench
        while (later := suspect.without_first_line()) and bench.has_room():
            pins = [later if each == suspect else each for each in self.pinned]
            if not self._agrees(pins, f"pinning {listed([later])}, but not its earlier draws"):
                return
            at = next(
                at
                for at, cause in enumerate(bench.causes)
                if cause.where == suspect.where and cause.kind is suspect.kind
            )
            bench.causes[at] = cause_of(later, True, bench.causes[at].proof)
            self.pinned, suspect = pins, later

    def _is_worth_a_test(self, last: Suspect) -> bool:
        """The last suspect must be the cause, unless two hash seeds gave one order by chance."""
        hashes = next((each for each in self._suspects() if each.key == HASH), None)
        may_be_chance = self._disagreement.doubtful or bool(
            hashes and hashes.likely and hashes != last
        )
        first = self._disagreement.first
        lacks_a_module = first.stage not in ("data", "initialisation") and not first.module
        return may_be_chance or (
            lacks_a_module and bool(first.evidence) and first.what != "printed"
        )

    def _convict(self, suspect: Suspect, freed: Trial | None) -> None:
        assert self.reference
        assert self._agreed
        self._guilty.append(suspect)
        agreed = (
            f"With it pinned, runs {self.reference.number} and {self._agreed.number} are identical."
        )
        differs = f" Without that pin, run {freed.number} differs." if freed else ""
        self._bench.blame(self._latest(suspect), True, agreed + differs)

    def _latest(self, suspect: Suspect) -> Suspect:
        """A later run may have found its line."""
        return next((each for each in self._suspects() if each.key == suspect.key), suspect)

    def _name_the_untested(self, proof: str) -> None:
        for suspect in self.pinned or self._suspects():
            if suspect.likely and suspect not in self._guilty:
                self._bench.blame(self._latest(suspect), False, proof)
        for suspect in self._unpinnable:
            if suspect.likely or suspect.kind is CauseKind.LEFTOVER_STATE:
                self._bench.blame(
                    suspect, False, "It was seen at work, but pinning it broke a run."
                )
        if self._unpinnable:
            self._bench.notes.append(f"A run failed when it pinned {listed(self._unpinnable)}.")
