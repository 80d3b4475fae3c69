"""Once runs agree: does anything that should not matter move their results?"""

from collections.abc import Sequence
from dataclasses import replace

from auditor.capture.probe.inquiry.orders import HASH, LEFTOVERS, ONE_THREAD
from auditor.capture.repeat import suspects as sources
from auditor.capture.repeat.bench import OTHER_HASH_SEED, Bench, Disagreement, listed
from auditor.capture.repeat.suspects import Suspect
from auditor.capture.repeat.trial import Trial, TrialPlan
from auditor.model.conclusions.repeat import CauseKind

# Two hash seeds put a set of two in the same order half of the time.
_MORE_HASH_SEEDS = 3


class Variation:
    """`pinned` are the causes that had to be pinned to get the `reference`."""

    def __init__(
        self,
        bench: Bench,
        reference: Trial,
        pinned: Sequence[Suspect],
        is_after_a_search: bool = False,
    ) -> None:
        self._bench, self._reference, self._pinned = bench, reference, pinned
        self._hash_seed = OTHER_HASH_SEED
        self._has_random_hashes = sources.has_random_hashes(bench.trials[0])
        self.varied: list[Suspect] = []
        self._is_after_a_search = is_after_a_search
        self.repeats_differ = False
        self.disagreement: Disagreement | None = None

    def run(self) -> None:
        bench = self._bench
        self.varied = variations = self._variations()
        if not variations or (bench.causes and not bench.has_room()):
            return
        together = self._vary(variations)
        found = None if together.failure else bench.compare(self._reference, together)
        if found and found.doubtful and not any(s.key == HASH and s.likely for s in variations):
            bench.excuse(found, self._reference, together)
        elif found or together.failure:
            self._tell_apart(variations, together)
        hashes = next((each for each in variations if each.key == HASH and each.likely), None)
        for _ in range(_MORE_HASH_SEEDS if hashes else 0):
            if any(cause.kind is CauseKind.HASH_ORDER for cause in bench.causes):
                break
            if hashes and bench.has_room(2):
                self._judge([hashes], self._vary([hashes]))

    def _variations(self) -> list[Suspect]:
        """After a search, only what the code gives reason for: the fixed training is run again."""
        taken = {each.key for each in self._pinned}
        found = [
            each
            for each in (*sources.all_sighted(self._bench.trials), sources.THREAD_SUSPECT)
            if each.key in (HASH, LEFTOVERS, ONE_THREAD)
            or each.kind is CauseKind.FILE_ORDER
            or (each.kind is CauseKind.CLOCK and each.likely)
        ]
        if self._is_after_a_search:
            kinds = (CauseKind.HASH_ORDER, CauseKind.FILE_ORDER)
            found = [each for each in found if each.kind in kinds and each.likely]
        return [each for each in found if each.key not in taken]

    def _vary(self, variations: Sequence[Suspect]) -> Trial:
        plan: TrialPlan = self._reference.plan
        for each in variations:
            if each.key == HASH:
                self._hash_seed += 1
                plan = replace(plan, hash_seed=self._hash_seed)
            elif each.key == ONE_THREAD:
                plan = replace(plan, threads=1 if sources.thread_count(self._reference) > 1 else 2)
            elif each.kind is CauseKind.FILE_ORDER:
                plan = replace(plan, reversed_listings=plan.reversed_listings | {each.key})
            else:
                plan = replace(plan, pins=plan.pins | {each.key})
        return self._bench.run(replace(plan, change=f"varying {listed(variations)}"))

    def _tell_apart(self, variations: list[Suspect], together: Trial) -> None:
        bench = self._bench
        if len(variations) == 1:
            self._judge(variations, together)
            return
        excess = together.failure or bench.judge.excess(self._reference, together)
        found_before = len(bench.causes)
        # Listings that the code seems to sort, or that a library makes, are tried as one.
        quiet = [s for s in variations if s.kind is CauseKind.FILE_ORDER and not s.likely]
        groups = [[each] for each in variations if each not in quiet] + ([quiet] if quiet else [])
        unclear = list(variations)
        for group in groups:
            is_hash = group[0].key == HASH
            is_explained = len(bench.causes) > found_before
            if (excess or (is_hash and self._has_random_hashes)) and (
                bench.has_room() or not is_explained
            ):
                self._hash_seed -= is_hash  # the seed that may have made the difference
                self._judge(group, self._vary(group))
                unclear = [each for each in unclear if each not in group]
        if len(bench.causes) > found_before or together.failure:
            return
        if excess:
            proof = f"Only together do these move a result: {listed(variations)}. {excess}"
            bench.blame(Suspect(CauseKind.UNEXPLAINED, ""), False, proof)
        else:
            bench.notes.append(
                f"Run {together.number} is not identical, but its results lie within the "
                f"tolerance. It varied {listed(unclear or variations)}."
            )

    def _judge(self, group: list[Suspect], trial: Trial) -> None:
        bench, suspect = self._bench, group[0]
        if trial.failure and suspect.may_break_a_run:
            self.varied = [each for each in self.varied if each != suspect]
            bench.notes.append(f"Not tested, since that made a run fail: {listed(group)}.")
            return
        found = None if trial.failure else bench.compare(self._reference, trial)
        if not trial.failure and not found:
            return
        if found and found.doubtful and not (suspect.key == HASH and suspect.likely):
            bench.excuse(found, self._reference, trial)
            return
        self.disagreement = self.disagreement if bench.causes else found
        excess = (
            f"It {trial.failure}." if trial.failure else bench.judge.excess(self._reference, trial)
        )
        proof = f"Run {trial.number} varied only this. {excess or 'Its numbers are others.'}"
        if suspect.key == HASH and self._has_random_hashes and not trial.failure:
            self._blame_hashes(suspect, trial, proof)
        elif excess and len(group) > 1:
            for each in group:
                self._judge([each], self._vary([each]))
        elif excess:
            bench.blame(suspect, True, proof)
        else:
            bench.notes.append(
                f"The numbers depend on {listed(group)}, but the results stay within the tolerance."
            )

    def _blame_hashes(self, suspect: Suspect, trial: Trial, proof: str) -> None:
        """Plain repeats have such hash seeds too, so the first two agreed only by chance."""
        bench = self._bench
        again = bench.run(replace(trial.plan, change=f"as run {trial.number}"))
        found = bench.compare(trial, again)
        if found and found.doubtful:
            bench.excuse(found, trial, again)
            return
        self.repeats_differ = True
        if found:
            proof = f"Runs {trial.number} and {again.number} differ, though nothing was changed."
            suspect = Suspect(CauseKind.UNEXPLAINED, "")
        bench.blame(suspect, not found, proof)
