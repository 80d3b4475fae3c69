"""What a chart shows, whoever draws it: its lines, its scale and its range."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

# Okabe and Ito's colours, less the yellow. All stand out on white and on the dark theme.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
DASHES: tuple[tuple[float, ...], ...] = ((), (4, 1.5), (1, 1.2), (5, 1.5, 1, 1.5), (8, 2), (2, 2))
LARGEST = 1e150  # an axis cannot be padded near the largest double
# Shares of the x axis whose values may lie off the scale, the least first.
_OPENINGS = (0.03, 0.1, 0.25, 0.5)
_ENDING = 0.8
_LEGIBLE = 0.15


@dataclass(frozen=True)
class ChartLine:
    """A curve, and the band from `low` to `high` around it. `style` overrides its position's.

    `places` says where each point stands: its line in the log, or the name of its run.
    """

    label: str
    step: Sequence[float]
    value: Sequence[float]
    low: Sequence[float] | None = None
    high: Sequence[float] | None = None
    style: int | None = None
    places: Sequence[float] | Sequence[str] | None = None


@dataclass(frozen=True)
class Chart:
    """The title and note are set as a caption. `marks` are labelled vertical rules.

    `opening` is the largest share of the steps whose values may be left off the scale, so that
    the curves' ends can be read. Lines past the number of colours are drawn only on request.
    """

    title: str
    lines: Sequence[ChartLine]
    axis: str = "step"
    note: str = ""
    marks: Sequence[tuple[float, str]] = ()
    opening: float = 0.5

    @property
    def drawn(self) -> list[tuple[int, ChartLine]]:
        """The lines of a static figure, each with its style."""
        return self.styled[: len(COLOURS)]

    @property
    def styled(self) -> list[tuple[int, ChartLine]]:
        return [
            (at if line.style is None else line.style, line) for at, line in enumerate(self.lines)
        ]

    @property
    def axis_label(self) -> str:
        return "point, in order of printing" if self.axis == "index" else self.axis

    @cached_property
    def is_logarithmic(self) -> bool:
        _, low, high = self._points
        return "loss" in self.title and len(low) > 0 and bool(0 < low.min() < high.max() / 100)

    @cached_property
    def limits(self) -> tuple[float, float] | None:
        """The range of values, where that of all points would flatten the ends of the curves."""
        import numpy as np

        progress, low, high = self._points
        if self.is_logarithmic or len(np.unique(progress)) < 8:
            return None

        def extent(opening: float) -> tuple[float, float]:
            later = progress >= min(opening, progress.max())
            return float(low[later].min()), float(high[later].max())

        whole, needed = extent(0), np.ptp(extent(_ENDING)) / _LEGIBLE
        chosen = whole
        for opening in (each for each in _OPENINGS if each <= self.opening):
            if np.ptp(chosen) > needed:
                chosen = extent(opening)
        span = chosen[1] - chosen[0]
        if not 0 < span < np.ptp(whole) / 2:
            return None
        return max(chosen[0] - span / 4, whole[0]) - span / 20, min(
            chosen[1] + span / 4, whole[1]
        ) + span / 20

    @cached_property
    def _points(self) -> Any:
        """Of every finite point that is drawn: how far along its line it is, its low and high."""
        import numpy as np

        columns = [np.empty((3, 0))]
        for line in (line for _, line in self.drawn if len(line.step)):
            step = np.asarray(line.step, float)
            progress = (step - step.min()) / np.ptp(step) if np.ptp(step) else np.ones(len(step))
            low, high = (line.value if edge is None else edge for edge in (line.low, line.high))
            columns.append(np.array([progress, low, high], float))
        points = np.hstack(columns)
        return points[:, np.isfinite(points).all(axis=0)].clip(-LARGEST, LARGEST)


def outline(value: Any, stretches: int) -> Any:
    """Indices that keep every spike: the ends, and the lowest and highest of each stretch."""
    import numpy as np

    everything = np.arange(len(value))
    if len(value) <= 2 * stretches:
        return everything
    parts = np.array_split(everything, stretches)
    extremes = [part[pick(value[part])] for part in parts for pick in (np.argmin, np.argmax)]
    return np.unique([0, *extremes, len(value) - 1])
