"""NumPy's `unique`, `median` and `quantile` over all of a plain array.

NumPy's own first import its masked arrays, which takes as long as reading a small log, and spend
longer on their options than on a short array.
"""

import math
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

T = TypeVar("T", bound=np.generic)


def distinct(values: NDArray[T]) -> NDArray[T]:
    """In rising order. NaN comes last, and once."""
    ordered = np.sort(values, axis=None)
    is_first = np.ones(len(ordered), bool)
    is_first[1:] = (ordered[1:] != ordered[:-1]) & (ordered[:-1] == ordered[:-1])
    return ordered[is_first]


def quantile(values: ArrayLike, share: float) -> float:
    """NaN if a value is, or if there is none."""
    ordered: NDArray[Any] = np.sort(values, axis=None)
    if not len(ordered) or math.isnan(ordered[-1]):
        return math.nan
    at, part = divmod(share * (len(ordered) - 1), 1)
    below, above = float(ordered[int(at)]), float(ordered[int(at) + bool(part)])
    return below if below == above else below * (1 - part) + above * part


def median(values: ArrayLike) -> float:
    return quantile(values, 0.5)
