"""A table of results: what its author asks for, and what the runs give."""

from typing import Literal

from msgspec import Struct

from auditor.model.fact import Evidence
from auditor.model.result import Better

Spread = Literal["deviation", "error", "none"]


class TableOptions(Struct, frozen=True, omit_defaults=True):
    """The options of `auditor table`. What is left out is guessed."""

    path: str | None = None
    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    metric: tuple[str, ...] = ()
    select: str | None = None
    choose: str | None = None
    against: str | None = None
    spread: Spread = "deviation"
    decimals: int | None = None
    percent: bool = False
    caption: str | None = None


class RunValue(Struct, frozen=True):
    """`evidence` counts the sources of the run, and `files` names the one that each cites.

    `run` is the run's place among those given.
    """

    name: str
    value: float
    evidence: tuple[Evidence, ...]
    files: tuple[str, ...]
    run: int

    @property
    def place(self) -> str:
        """Such as `train.log:12`."""
        line = self.evidence[0].line if self.evidence else 0
        return f"{self.files[0]}:{line}" if line else self.name


class MeanGap(Struct, frozen=True):
    """A cell's mean less the baseline's, with Welch's 95% interval if each has two seeds."""

    value: float
    low: float | None
    high: float | None


class TableCell(Struct, frozen=True):
    """`deviation` is the sample standard deviation of `count` seeds, and `error` that of the mean.

    `tried` is how many settings this one was chosen among, and `chosen` what sets it apart.
    `data` is its runs' data set, where they show it.
    """

    row: str
    column: str
    metric: str
    select: str
    mean: float
    deviation: float | None
    error: float | None
    count: int
    runs: tuple[RunValue, ...]
    row_labels: tuple[str, ...]
    column_labels: tuple[str, ...]
    better: Better | None
    tried: int = 1
    chosen: str = ""
    gap: MeanGap | None = None
    data: str = ""


class Disparity(Struct, frozen=True):
    """Something besides the row's own fields in which a cell differs from its baseline."""

    row: str
    column: str
    what: str
    value: str
    baseline: str


class ResultsTable(Struct, frozen=True):
    """`options` has every guess filled in. `left_out` gives the reason for each run in no cell."""

    options: TableOptions
    cells: tuple[TableCell, ...]
    parity: tuple[Disparity, ...]
    rows: tuple[tuple[str, ...], ...]
    columns: tuple[tuple[str, ...], ...]
    left_out: dict[str, str]
    notes: tuple[str, ...] = ()
