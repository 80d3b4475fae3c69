"""The whole experiment: run twice, then search for causes or vary what should not matter."""

from collections import deque
from collections.abc import Iterator

from auditor.capture.repeat.bench import Bench, Disagreement, listed
from auditor.capture.repeat.runner import StoppedError
from auditor.capture.repeat.search import CauseSearch
from auditor.capture.repeat.suspects import beyond_the_pins, times_its_kernels
from auditor.capture.repeat.trial import Trial, TrialPlan
from auditor.capture.repeat.variation import Variation
from auditor.model.conclusions.repeat import CauseKind, RepeatOutcome, RepeatVerdict, Repetition
from auditor.model.limits import EXCERPT_CHARACTERS
from auditor.privacy.secrets import redact

_LAST_LINES = 12
# A gate needs three repeats for any estimate of noise, and five for a useful one.
FEWEST_FOR_NOISE, _ENOUGH_FOR_NOISE = 3, 5


class Experiment:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._verdict, self._reason = RepeatVerdict.INCONCLUSIVE, ""
        self._disagreement: Disagreement | None = None
        self._last_lines: tuple[str, ...] = ()
        self.plain: list[Trial] = []

    def run(self, command: str, measures_noise: bool) -> RepeatOutcome:
        bench, interrupted = self._bench, False
        try:
            self._conduct()
            if measures_noise and self._verdict is RepeatVerdict.NONDETERMINISTIC:
                self._measure_noise()
        except StoppedError as stop:
            self._stop(str(stop))
        except KeyboardInterrupt:
            interrupted = True
            self._stop("The experiment was interrupted")
        found = self._closest_look()
        return RepeatOutcome(
            verdict=self._verdict,
            reason=self._reason,
            command=command,
            first_difference=found.first if found else None,
            difference=found.said if found else "",
            parted_runs=found.runs if found else (),
            causes=tuple(sorted(bench.causes, key=lambda cause: not cause.confirmed)),
            notes=(*bench.notes, *self._warnings()),
            last_lines=self._last_lines,
            runs=tuple(
                Repetition(t.number, t.plan.change, t.outcome, round(t.seconds, 1), str(t.log))
                for t in bench.trials
            ),
            interrupted=interrupted,
        )

    def _conduct(self) -> None:
        bench = self._bench
        first = self._run_plainly()
        if not bench.judge.has_results(first):
            self._last_lines = _last_lines(first)
            raise StoppedError("The command printed no result and trained no PyTorch model")
        second = self._run_plainly()
        found = bench.compare(first, second)
        if found and self._explain(found, first, second):
            return
        variation = Variation(bench, first, ())
        try:
            variation.run()
        finally:
            self._judge_variations(variation)
        if not bench.causes:
            self._verdict = RepeatVerdict.REPRODUCIBLE
            self._reason = (
                "Repeats are identical, and no result moves past its tolerance with "
                f"{listed(variation.varied, most=None)}."
            )

    def _run_plainly(self) -> Trial:
        trial = self._bench.run(TrialPlan())
        if trial.failure:
            self._last_lines = _last_lines(trial)
            if left := [each for each in trial.sightings if each.file]:
                self._bench.notes.append(f"It met {left[0].file}, which an earlier run left.")
            raise StoppedError(f"Run {trial.number} {trial.failure}")
        self.plain.append(trial)
        return trial

    def _explain(self, found: Disagreement, first: Trial, second: Trial) -> bool:
        """False if the runs turn out to differ only in what is no result, such as a timing."""
        bench = self._bench
        if not found.doubtful:
            self._differ(found)
        if found.first.what != "printed" and found.first.step is not None:
            is_exact = found.first.stage is not None or found.first.after is None
            start = found.first.step if is_exact else (found.first.after or 0) + 1
            bench.runner.focus_on(start, found.first.step)
        else:
            bench.runner.focus_on(0, 0)
        search = CauseSearch(bench, found)
        search.run()
        if found.doubtful and not bench.causes:
            bench.excuse(found, first, second)
            return False
        self._differ(found)
        if search.reference:
            Variation(bench, search.reference, search.pinned, is_after_a_search=True).run()
        has_a_lead = any(cause.kind is CauseKind.KERNEL for cause in bench.causes)
        if not (search.reference or has_a_lead) or not bench.causes:
            suspect, proof = beyond_the_pins(bench.trials[-2:])
            bench.blame(suspect, False, proof)
        elif all(cause.confirmed for cause in bench.causes):
            causes = "cause" if len(bench.causes) == 1 else "causes"
            self._reason = f"Repeats differ. Removing the {causes} below makes them identical."
        return True

    def _differ(self, found: Disagreement) -> None:
        self._verdict, self._reason = RepeatVerdict.NONDETERMINISTIC, "Repeats differ."
        self._disagreement = found

    def _judge_variations(self, variation: Variation) -> None:
        bench = self._bench
        if not bench.causes:
            return
        self._disagreement = variation.disagreement
        if variation.repeats_differ:
            self._verdict = RepeatVerdict.NONDETERMINISTIC
            self._reason = "The first two runs agreed by chance: repeats can differ."
        else:
            self._verdict = RepeatVerdict.FRAGILE
            self._reason = "Repeats agree here, but what should not matter moves a result."

    def _measure_noise(self) -> None:
        bench = self._bench
        while len(self.plain) < (_ENOUGH_FOR_NOISE if bench.has_room() else FEWEST_FOR_NOISE):
            bench.conclude(self._run_plainly(), "is a further sample of the noise")

    def _stop(self, why: str) -> None:
        if self._verdict is not RepeatVerdict.INCONCLUSIVE:
            self._bench.notes.append(f"{why}, so there may be more to find.")
        elif len(self.plain) > 1 and not self._bench.judge.disagreement(*self.plain[:2]):
            self._reason = f"{why}. Two repeats agreed, but not every variation was tried."
        else:
            self._reason = f"{why}."

    def _closest_look(self) -> Disagreement | None:
        """Later runs fingerprint more closely where the first two parted."""
        found = self._disagreement
        if not found or found.first.module or found.first.what == "printed":
            return found
        first, last = (found.first.after or 0), (found.first.step or 0)
        for each in self._bench.disagreements:
            is_the_same = (each.first.step, each.first.what) == (last, found.first.what)
            is_within = each.first.stage and first < (each.first.step or 0) < last
            if (is_the_same and each.first.module) or (is_within and not found.first.stage):
                return each
        return found

    def _warnings(self) -> Iterator[str]:
        for first in self.plain[:1]:
            for each in first.sightings:
                if each.kind == "training-mode":
                    yield (
                        f"At {each.where}, the model runs without gradients while its "
                        f"{each.module} is in training mode. If that evaluates it, call `eval()`."
                    )
            if times_its_kernels(first):
                yield (
                    "`torch.backends.cudnn.benchmark` is on. It picks each convolution's kernel by "
                    "timing them, so even runs that agree today may differ on a busier GPU."
                )
            if (steps := self._bench.runner.limits.steps) and first.notes("stopped"):
                yield f"Each run was stopped after {steps:,} steps, so nothing later was compared."
            elif steps:
                yield f"No PyTorch optimizer reached {steps:,} steps, so each run went to its end."


def _last_lines(trial: Trial) -> tuple[str, ...]:
    lines = deque((text for _, text in trial.lines() if text.strip()), _LAST_LINES)
    return tuple(redact(line.rpartition("\r")[2])[:EXCERPT_CHARACTERS] for line in lines)
