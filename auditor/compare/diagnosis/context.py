"""What is known when suspects are weighed."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from auditor.compare.diagnosis.gap import follows_first_update, gap_of
from auditor.compare.verdict.judgement import Judgement
from auditor.model import keys
from auditor.model.conclusions.comparison import LossGap, Parting, Shape
from auditor.model.conclusions.finding import Finding
from auditor.model.run import Run
from auditor.model.series import TRAIN_LOSS

ChangedFiles = Callable[[str, str], Sequence[str]]
_SMALL_GAP = 0.01


@dataclass(frozen=True)
class Background:
    """What the records alone do not say, asked for only when it is needed.

    `shared_risks` are the findings of nondeterminism that both runs have, and `changed_files`
    those that differ between two commits.
    """

    shared_risks: Callable[[Run, Run], Sequence[Finding]] = lambda *_: ()
    changed_files: ChangedFiles = lambda *_: ()


@dataclass(frozen=True)
class Context:
    """`group` is the baselines that count."""

    group: Sequence[Run]
    candidate: Run
    judgement: Judgement
    background: Background

    @cached_property
    def gap(self) -> LossGap | None:
        loss = self.judgement.aligned.get(TRAIN_LOSS)
        return gap_of(loss, self.baseline, self.candidate) if loss else None

    @property
    def baseline(self) -> Run:
        return self.group[self.judgement.reference]

    @property
    def shape(self) -> Shape | None:
        """The gap's shape as a clue: a split at the first update was there from the start."""
        parting = self.loss_parting
        if not self.gap or not parting:
            return None
        if self.gap.shape is Shape.SUDDEN_SPLIT and follows_first_update(
            parting.step, parting.axis
        ):
            return Shape.FROM_FIRST_STEP
        return self.gap.shape

    @property
    def has_noise(self) -> bool:
        return any(check.method == "interval" for check in self.judgement.checks)

    @cached_property
    def partings(self) -> dict[str, Parting]:
        pairs = self.judgement.aligned.items()
        return {name: parting for name, pair in pairs if (parting := pair.parting())}

    @property
    def loss_parting(self) -> Parting | None:
        return self.partings.get(TRAIN_LOSS)

    @cached_property
    def first_to_part(self) -> str | None:
        """By step, or by line where the series count differently. The loss wins a tie."""
        partings = self.partings
        by_line = len({each.axis for each in partings.values()}) > 1

        def place(name: str) -> float:
            series, parting = self.candidate.series[name], partings[name]
            if not by_line:
                return parting.step
            at = min(bisect_left(series.step, parting.step), len(series.step) - 1)
            return series.line[at] if series.line else math.inf

        return min(partings, key=lambda name: (place(name), name != TRAIN_LOSS), default=None)

    @cached_property
    def is_gap_small(self) -> bool:
        """Whether the runs part as they do by rounding alone."""
        if self.gap:
            return self.gap.shape is Shape.GRADUAL_DRIFT
        values = [(float(p.baseline), float(p.candidate)) for p in self.partings.values()]
        return bool(values) and all(math.isclose(*each, rel_tol=_SMALL_GAP) for each in values)

    @cached_property
    def shared_risks(self) -> Sequence[Finding]:
        """Those that can explain the gap."""
        if not self.is_gap_small:
            return ()
        return self.background.shared_risks(self.baseline, self.candidate)

    @cached_property
    def changed_files(self) -> tuple[str, ...]:
        old, new = (run.value(keys.COMMIT) for run in (self.baseline, self.candidate))
        if not isinstance(old, str) or not isinstance(new, str) or old == new:
            return ()
        # A stored baseline is committed after its own run, so it is among the files every time.
        files = self.background.changed_files(old, new)
        return tuple(name for name in files if PurePath(name).name != self.baseline.name)

    def numbers(self, key: str) -> tuple[float, float] | None:
        """The baseline's and the candidate's value, where both are positive numbers."""
        old, new = self.baseline.value(key), self.candidate.value(key)
        if isinstance(old, int | float) and isinstance(new, int | float) and min(old, new) > 0:
            return old, new
        return None
