"""A finished series, with what it takes to report it as a result."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct, field

from auditor.interpret.series.thinning import Lines, lent, packed
from auditor.lexicon.names import Name
from auditor.model.decision import Decision
from auditor.model.fact import Evidence
from auditor.model.result import Better, ResultPoint
from auditor.model.series import Axis, Numbers, Precision, Series
from auditor.scan.numbers import Floats


class Points(Struct, frozen=True, eq=False):
    """Every point of a series. `cite` takes a point's index."""

    steps: Floats
    values: Floats
    axis: Axis
    lines: Lines | None
    cite: Callable[[int], Evidence]
    epochs: Floats | None = None

    def at(self, index: int) -> ResultPoint:
        step = None if self.axis == "index" and len(self.steps) == 1 else self.steps[index]
        return ResultPoint.of(self.values[index], step, (self.cite(index % len(self.steps)),))


class Measure(Struct, eq=False):
    """One that `closes` the run was printed only after its training. `order` is of printing."""

    key: str
    name: Name
    series: Series
    points: Points | None
    order: tuple[int, ...] = ()
    is_a_part: bool = False
    closes: bool = False
    twin_of: str | None = None
    decisions: list[Decision] = field(default_factory=list)
    better: Better | None = None

    def __post_init__(self) -> None:
        self.better = self.name.head.better if self.name.head else None


def series_of(
    points: Points, name: Name, precision: Precision, thin: bool, later: bool = False
) -> Series:
    """It cites its first and last point, and the first that is not finite.

    With `later`, the record thins it once the derivations have read every point.
    """
    count = len(points.values)
    cited = sorted({0, int(np.isfinite(points.values).argmin()), count - 1})
    evidence = tuple(dict.fromkeys(map(points.cite, cited)))
    empty = Series(
        count, precision, Numbers(), Numbers(), points.axis, None, evidence, None, name.printed
    )
    if thin and later:
        return lent(empty, points.steps, points.values, points.lines)
    return packed(empty, points.steps, points.values, points.lines, thin)
