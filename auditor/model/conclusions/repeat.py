"""What repeating a training has shown."""

from enum import StrEnum

from msgspec import Struct

from auditor.model.conclusions.fingerprint import FirstDifference


class RepeatVerdict(StrEnum):
    REPRODUCIBLE = "reproducible"
    FRAGILE = "fragile"
    NONDETERMINISTIC = "nondeterministic"
    INCONCLUSIVE = "inconclusive"

    @property
    def exit_code(self) -> int:
        return {self.REPRODUCIBLE: 0, self.INCONCLUSIVE: 3}.get(self, 1)


class CauseKind(StrEnum):
    HASH_ORDER = "hash-order"
    UNSEEDED_PYTHON = "unseeded-python"
    UNSEEDED_NUMPY = "unseeded-numpy"
    UNSEEDED_TORCH = "unseeded-torch"
    CLOCK = "clock"
    FILE_ORDER = "file-order"
    THREADS = "threads"
    LEFTOVER_STATE = "leftover-state"
    KERNEL = "kernel"
    UNEXPLAINED = "unexplained"


class Cause(Struct, frozen=True, kw_only=True):
    """`where` is a line of the user's code as `FILE:LINE`, and `code` its text.

    It is `confirmed` if, with any other causes pinned, the runs agree only when it is pinned too.
    `proof` says which runs showed that, and `also` lists further lines of the same cause.
    """

    kind: CauseKind
    where: str | None
    confirmed: bool
    fix: str
    summary: str
    proof: str
    code: str | None = None
    also: tuple[str, ...] = ()


class Repetition(Struct, frozen=True):
    """One run of the command: what was changed for it, and what came of that."""

    number: int
    change: str
    outcome: str
    seconds: float
    log: str


class RepeatOutcome(Struct, frozen=True, kw_only=True):
    """`compared` says what the verdict rests on. `last_lines` are those of a run that failed.

    `parted_runs` are the numbers of the runs whose lines the first difference cites, in its order.
    """

    verdict: RepeatVerdict
    reason: str
    command: str
    first_difference: FirstDifference | None = None
    difference: str = ""
    parted_runs: tuple[int, ...] = ()
    causes: tuple[Cause, ...] = ()
    compared: str = ""
    notes: tuple[str, ...] = ()
    last_lines: tuple[str, ...] = ()
    runs: tuple[Repetition, ...] = ()
    interrupted: bool = False
