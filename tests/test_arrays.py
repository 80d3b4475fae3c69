import math

import numpy as np
import pytest

from auditor import arrays


@pytest.mark.parametrize("size", [1, 2, 3, 10, 101])
def test_they_agree_with_numpy(size):
    values = np.random.default_rng(size).integers(0, 20, size)
    assert list(arrays.distinct(values)) == list(np.unique(values))
    assert arrays.median(values / 7) == np.median(values / 7)
    for share in (0, 0.25, 0.6, 1):
        assert arrays.quantile(values, share) == pytest.approx(np.quantile(values, share))


def test_values_that_are_not_finite():
    assert str(arrays.distinct(np.array([math.nan, 2, math.nan, 2])).tolist()) == "[2.0, nan]"
    assert math.isnan(arrays.median([1, math.nan, 2]))
    assert math.isnan(arrays.median([]))
    assert arrays.median([1, math.inf, math.inf, math.inf]) == math.inf


def test_rows_are_taken_together():
    rows = np.array([[3, 1], [1, 2]])
    assert (list(arrays.distinct(rows)), arrays.median(rows)) == ([1, 2, 3], 1.5)
