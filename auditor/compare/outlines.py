"""A curve cut down for a study of very many runs. Its final result stays exact."""

import hashlib
import math
from typing import Any

from msgspec import structs

from auditor import arrays
from auditor.compare.results import closing_mean
from auditor.model.series import Numbers, Series, Thinning


def outline_within(series: Series, most: int) -> Series:
    if len(series.step) <= most:
        return series
    span = series.step[-1] - series.step[0]
    return outline(series, 2.0 ** math.ceil(math.log2(span / (most - 3)))) if span > 0 else series


def outline(series: Series, stride: float) -> Series:
    """The first point in each `stride` steps, and the last."""
    import numpy as np

    steps, values = np.asarray(series.step), np.asarray(series.value)
    with np.errstate(all="ignore"):
        firsts = np.unique(steps // stride, return_index=True)[1]
    rows = arrays.distinct(np.append(firsts, len(steps) - 1))
    digest = hashlib.sha256(steps.tobytes() + values.tobytes()).hexdigest()
    mean = closing_mean(series)
    strict: Any = mean if math.isfinite(mean) else str(mean)
    thinning = Thinning(stride, series.thinned.sha256 if series.thinned else digest, strict)
    step, value = Numbers(steps[rows].tobytes()), Numbers(values[rows].tobytes())
    line = series.line and Numbers(np.asarray(series.line)[rows].tobytes())
    return structs.replace(series, step=step, value=value, line=line, thinned=thinning)
