"""Whether the number after a ± is a spread of the runs."""

import math
from collections.abc import Iterator

from auditor.study.claims.candidates import Candidates
from auditor.study.claims.matching.matches import CellMatch
from auditor.study.claims.weights import PRINTING
from auditor.study.paper.numbers import Number
from auditor.study.summary import statistic
from auditor.study.values import MEAN, averaged


def spreads_of(match: CellMatch, candidates: Candidates) -> Iterator[tuple[str, float]]:
    """What authors put after a ±, the most usual first, in the paper's unit. None for one run."""
    points = candidates.points(candidates.all[match.candidate], match.series, match.rule)
    values = {index: point.number for index, point in points.items()}
    if not values:
        return
    by_seed, rule = statistic(candidates.collection.runs, values), candidates.rules[match.rule]
    if len(values) == 1 and rule.startswith(MEAN):
        series = candidates.collection.runs[min(values)].series[candidates.series[match.series]]
        values = dict(enumerate(averaged(series, rule)))
    if (count := len(values)) < 2:
        return
    mean = sum(values.values()) / count
    scale = 100.0 ** round(math.log(abs(match.value / mean), 100)) if mean and match.value else 1
    plain = math.hypot(*(value - mean for value in values.values())) / math.sqrt(count - 1)
    seeded = [(by_seed.deviation, by_seed.count)] if by_seed.deviation else []
    for sample, size in [*seeded, (plain, count)]:
        for deviation in (sample * scale, sample * scale * math.sqrt(1 - 1 / size)):
            yield "standard deviation", deviation
            yield "standard error", deviation / math.sqrt(size)
            yield "95% interval", 1.96 * deviation / math.sqrt(size)
    yield "half range", (max(values.values()) - min(values.values())) * scale / 2
    from scipy.special import stdtrit

    yield "95% interval", float(stdtrit(count - 1, 0.975)) * plain * scale / math.sqrt(count)


def spread_agrees(spread: Number, match: CellMatch, candidates: Candidates) -> bool | None:
    """None where there is nothing to check it with."""
    agrees = None
    for _, value in spreads_of(match, candidates):
        if agrees := -PRINTING["spread_rounded_up"] <= (value - spread.value) / spread.step < 1:
            break
    return agrees
