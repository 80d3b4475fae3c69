"""How finely a series was printed, which bounds what can be said of two values."""

import math

import numpy as np
from numpy.typing import NDArray

from auditor.model.series import Precision, Series

Floats = NDArray[np.float64]

INCLUSIVE = 1 + 1e-6  # half a unit exactly must count as equal, whatever binary rounding did
_FEW_VALUES = 4
_FEW_VALUES_UNIT = 1e-3
_SMALLEST_PLAIN = 1e-4  # Python writes a smaller number with an exponent, unless told not to


def units(series: Series, two_digits_suffice: bool = False) -> Floats:
    """One unit of the last printed digit, at each point. Zero where values are stored whole.

    A lone 0.9 is far more often 0.9000 without its zeros than anything from 0.85 to 0.95. A lone
    0.79 may be either, and `two_digits_suffice` says that it is taken as rounded.
    """
    values = np.asarray(series.value)
    size = np.abs(np.where(np.isfinite(values), values, 0))
    decimals, digits = series.precision.decimals, series.precision.digits
    with np.errstate(all="ignore"):
        if decimals is not None:
            unit = np.full(len(size), np.power(10.0, -decimals))
        elif digits is not None:
            unit = np.power(10.0, np.floor(np.log10(size)) - digits + 1)
        else:
            return np.zeros(len(size))
    is_padded = (decimals or 0) > 1 and size.min() < _SMALLEST_PLAIN
    if is_padded or len(set(size[:1000].tolist())) >= _FEW_VALUES:
        return unit
    is_short = unit > size * INCLUSIVE / (10 if two_digits_suffice else 100)
    return np.asarray(np.where(is_short, size * _FEW_VALUES_UNIT, unit))


def are_equal(one: Floats, other: Floats, unit: Floats) -> NDArray[np.bool_]:
    with np.errstate(all="ignore"):
        close = np.abs(one - other) <= unit / 2 * INCLUSIVE
    return np.asarray(close | (np.isnan(one) & np.isnan(other)) | (one == other))


def end_equal(one: Series, other: Series) -> bool:
    unit = np.maximum(units(one, True)[-1:], units(other, True)[-1:])
    return bool(are_equal(np.asarray(one.value[-1:]), np.asarray(other.value[-1:]), unit)[0])


def is_coarser(series: Series, other: Series) -> bool:
    """Whether it has fewer digits, judged at the largest value that both reach."""
    sizes = (
        np.abs(np.nan_to_num(each.value[:1000], posinf=0, neginf=0)) for each in (series, other)
    )
    before_the_point = math.floor(math.log10(min(each.max() for each in sizes) or 1)) + 1

    def digits(precision: Precision) -> float:
        if precision.decimals is not None:
            return precision.decimals + before_the_point
        return precision.digits or math.inf

    return digits(series.precision) < digits(other.precision)
