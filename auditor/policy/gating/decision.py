"""What the gate says of a run."""

from enum import StrEnum

from msgspec import Struct

from auditor.model.conclusions.comparison import Comparison
from auditor.model.conclusions.finding import Audit
from auditor.model.fact import Evidence


class Outcome(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    CANNOT_TELL = "cannot-tell"

    @property
    def exit_code(self) -> int:
        return {Outcome.PASS: 0, Outcome.FAIL: 1, Outcome.CANNOT_TELL: 3}[self]


class Reason(Struct, frozen=True):
    """Why a run does not pass, and what would settle it. For a finding, `id` is its rule."""

    id: str
    outcome: Outcome
    message: str
    remedy: str
    evidence: tuple[Evidence, ...] = ()


class GateDecision(Struct, frozen=True):
    """`audit` holds the candidate alone. A run passes when there is no reason against it.

    `judged` names the runs of the candidate's file. Of several, `audit` and `comparison` describe
    the one that fared worst, and `reasons` are those of all.
    """

    outcome: Outcome
    policy: str
    reasons: tuple[Reason, ...]
    audit: Audit
    comparison: Comparison | None
    judged: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.outcome is Outcome.PASS
