"""What readers yield, before conflicts are settled."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Literal

from msgspec import Struct

from auditor.model.fact import Basis, Evidence, Value


class Claim(Struct, frozen=True):
    """One statement about one key. Among claims of one basis, the greater `weight` wins."""

    key: str
    value: Value
    basis: Basis
    evidence: tuple[Evidence, ...]
    weight: int = 0
    setting: str | None = None


class Event(Enum):
    """A `CLOSING` line, such as `Model saved`, follows a training but may come during one too."""

    LAUNCHED = auto()
    RESUMED = auto()
    COMPLETED = auto()
    RAISED = auto()
    FAILED = auto()
    INTERRUPTED = auto()
    CLOSING = auto()
    SAVED = auto()  # a checkpoint, with its step
    SAMPLE_BEGINS = auto()
    SAMPLE_ENDS = auto()


FAILURES = (Event.RAISED, Event.FAILED, Event.INTERRUPTED)


class Mark(Struct, frozen=True):
    """A moment in the life of a run. The outcome is read from the sequence of marks.

    `name` is the exception's class or the kind of launch. A `relayed` mark is a launcher's
    report of what happened to its workers, and counts only when nothing nearer does. A
    `tentative` one counts only where the log ends soon after it. One `of_a_worker` ended a child
    process, which its parent may start again.
    """

    event: Event
    evidence: Evidence
    name: str = ""
    message: str = ""
    relayed: bool = False
    tentative: bool = False
    frame: Evidence | None = None
    step: int | None = None
    of_a_worker: bool = False

    @property
    def ends(self) -> bool:
        return self.event in (Event.COMPLETED, *FAILURES) and not self.tentative


class Curve(Struct, frozen=True):
    """A metric as a tracker stored it, under the tracker's own name for it.

    `evidence` cites the last point, and `cite` any point by its index. A `summary` is a value
    that the file gives as the outcome, as a file of results does.
    """

    name: str
    steps: Sequence[float]
    values: Sequence[float]
    evidence: Evidence
    float32: bool = False
    axis: Literal["step", "epoch", "index"] = "step"
    lines: Sequence[float] | None = None
    cite: Callable[[int], Evidence] | None = None
    summary: bool = False
