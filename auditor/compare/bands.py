"""The mean curve of some repeats, and the spread around it."""

from collections.abc import Sequence
from typing import NamedTuple

from auditor import arrays
from auditor.model.series import Series

_POINTS = 600


class Band(NamedTuple):
    step: list[float]
    mean: list[float]
    low: list[float]
    high: list[float]


def band(samples: Sequence[Sequence[Series]]) -> Band | None:
    """One standard deviation each side, over the steps that every curve spans.

    There must be two samples or more. The curves of one sample are averaged first.
    """
    import numpy as np

    curves = [curve for sample in samples for curve in sample]
    start, end = max(c.step[0] for c in curves), min(c.step[-1] for c in curves)
    grid = np.asarray(min(curves, key=lambda curve: len(curve.step)).step)
    grid = grid[(grid >= start) & (grid <= end)]
    if not len(grid):
        return None
    grid = grid[arrays.distinct(np.linspace(0, len(grid) - 1, _POINTS).round().astype(int))]
    with np.errstate(all="ignore"):
        values = np.array(
            [np.mean([np.interp(grid, c.step, c.value) for c in same], axis=0) for same in samples]
        )
        mean, deviation = values.mean(axis=0), values.std(axis=0, ddof=1)
        edges = (grid, mean, mean - deviation, mean + deviation)
    return Band(*(edge.tolist() for edge in edges))
