"""What a comparison says of a rerun."""

from enum import StrEnum
from typing import Literal, TypeAlias

from msgspec import Struct, field

from auditor.model.conclusions.fingerprint import FirstDifference
from auditor.model.fact import Evidence, Value

# As in a record, a non-finite number is "nan", "inf" or "-inf". `float()` reads either form.
Number: TypeAlias = float | str
CheckRule: TypeAlias = Literal["last", "stated", "last tenth", "peak", "median"]


class Verdict(StrEnum):
    IDENTICAL = "identical"
    CONSISTENT = "consistent"
    DIVERGED = "diverged"
    INCONCLUSIVE = "inconclusive"


class Ground(StrEnum):
    """What settled the verdict."""

    CURVES = "curves"
    RESULTS = "results"
    ENDING = "ending"
    NON_FINITE = "non-finite"
    NOTHING_SHARED = "nothing-shared"
    MISSING = "missing"
    LEARNING_RATE = "learning-rate"
    TRAINING_LOSS = "training-loss"
    EACH_STEP = "each-step"
    SYSTEM = "system"
    ARTIFACT = "artifact"
    REREAD = "reread"


class Shape(StrEnum):
    AFTER_RESUME = "after-resume"
    CONSTANT_RATIO = "constant-ratio"
    GRADUAL_DRIFT = "gradual-drift"
    SUDDEN_SPLIT = "sudden-split"
    FROM_FIRST_STEP = "from-first-step"


class Impact(StrEnum):
    RESULTS = "results"
    NUMERICS = "numerics"
    NONE = "none"


class Check(Struct, frozen=True):
    """One final result against what the baselines allow, which runs from `low` to `high`.

    `baseline` is the mean of `count` runs. `change` and `detectable`, the smallest change that
    would fall outside, are shares of it, and null where it is zero or not finite. `rule` says
    which value of the series was taken, and `at` where, if that is one place in both runs.
    """

    metric: str
    baseline: Number
    candidate: Number
    change: float | None
    low: Number
    high: Number
    within: bool
    method: Literal["tolerance", "interval"]
    count: int
    deviation: float | None
    detectable: float | None
    rule: CheckRule = "last"
    at: str | None = None
    baseline_evidence: tuple[Evidence, ...] = ()
    candidate_evidence: tuple[Evidence, ...] = ()


class Artifact(Struct, frozen=True):
    """The digests of something that both runs wrote."""

    name: str
    baseline: str
    candidate: str
    equal: bool
    baseline_evidence: tuple[Evidence, ...]
    candidate_evidence: tuple[Evidence, ...]


class Uncompared(Struct, frozen=True):
    """A series, artifact or run of the baseline. If it is `needed`, the rerun cannot pass."""

    name: str
    why: str
    needed: bool = True


class Objection(Struct, frozen=True):
    """One way in which the rerun diverged."""

    ground: Ground
    reason: str


class LargestGap(Struct, frozen=True):
    """The shared point at which a series differs most. `share` is of the baseline's value."""

    step: float
    axis: str
    baseline: Number
    candidate: Number
    share: float | None


class RunVerdict(Struct, frozen=True):
    """The verdict on one of several runs in a file."""

    candidate: str
    verdict: Verdict
    reason: str


class Parting(Struct, frozen=True):
    """The first shared point of a series that differs. The runs still agreed at `after`.

    With `thinned`, points between the two were not stored, and may have differed already.
    """

    step: float
    after: float | None
    axis: str
    baseline: Number
    candidate: Number
    thinned: bool = False


class LossGap(Struct, frozen=True):
    """How the training losses differ. `first` and `last` are shares of the larger loss."""

    shape: Shape
    first: float | None
    last: float | None
    ratio: float | None = None


class Difference(Struct, frozen=True):
    """An input that changed. `follows` names the change that it merely results from."""

    key: str
    names: tuple[str, ...]
    baseline: Value
    candidate: Value
    impact: Impact
    reason: str
    baseline_evidence: tuple[Evidence, ...]
    candidate_evidence: tuple[Evidence, ...]
    follows: str | None = None
    allowed: bool = False


class Unknown(Struct, frozen=True):
    """An input that only one side shows, so that nobody can say whether it changed."""

    key: str
    shown_by: Literal["baseline", "candidate"]
    value: Value


class Comparison(Struct, frozen=True, kw_only=True):
    """`counted` and `reference` index `baselines`, which holds their names.

    Curves and inputs are set against the reference: the counted baseline nearest the candidate.
    `seed_known` says that the candidate and every counted baseline show their seed.
    Series have the baseline's names, and `renamed` gives the candidate's where they differ.
    Of a file with several runs, this describes the one that fared worst, and `parts` lists all.
    """

    verdict: Verdict
    ground: Ground
    reason: str
    baselines: tuple[str, ...]
    candidate: str
    counted: tuple[int, ...]
    reference: int
    seed_known: bool
    noise_estimated: bool
    results: tuple[Check, ...]
    first_divergence: dict[str, float]
    partings: dict[str, Parting]
    gap: LossGap | None
    diagnosis: str
    differences: tuple[Difference, ...]
    unknown: tuple[Unknown, ...]
    notes: tuple[str, ...]
    next_steps: tuple[str, ...]
    first_difference: FirstDifference | None = None
    curves: dict[str, int] = field(default_factory=dict)
    artifacts: tuple[Artifact, ...] = ()
    uncompared: tuple[Uncompared, ...] = ()
    objections: tuple[Objection, ...] = ()
    largest_gaps: dict[str, LargestGap] = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)
    stopped_short: bool = False
    changed_files: tuple[str, ...] = ()
    parts: tuple[RunVerdict, ...] = ()

    @property
    def missing(self) -> tuple[Uncompared, ...]:
        return tuple(each for each in self.uncompared if each.needed)

    @property
    def suspects(self) -> tuple[Difference, ...]:
        """The differences that can change a number, most suspect first."""
        return tuple(each for each in self.differences if each.impact is not Impact.NONE)
