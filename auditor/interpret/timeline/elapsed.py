"""How long an attempt ran, where only timestamps or a running total tell."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

import numpy as np
from msgspec.structs import replace

from auditor.interpret.columns.table import MergedTables, Table
from auditor.interpret.scoring import threshold
from auditor.logtext import stamps
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Fact
from auditor.scan.numbers import Floats
from auditor.scan.position import line_of

_SECONDS = {
    "ms": 0.001,
    "s": 1,
    "se": 1,
    "m": 60,
    "mi": 60,
    "h": 3600,
    "ho": 3600,
}  # by a unit's start


def with_earlier(own: Fact, earlier: Sequence[Fact]) -> Fact:
    """A resumed run took as long as all of its launches together."""
    parts = (*earlier, own)
    seconds = sum(each.value for each in parts if isinstance(each.value, int | float))
    evidence = tuple(cited for each in parts for cited in each.evidence)
    return Fact(round(seconds, 2), Basis.INFERRED, evidence, ())


def by_running_total(tables: Sequence[Table]) -> Iterator[Claim]:
    """In `epoch 3 loss 0.8 elapsed 310s`, a time that grows in step with the lines is a total."""
    for table in (each for each in tables if len(each) >= threshold("several")):
        for column in table.columns if table.is_training else ():
            scale = _SECONDS.get(column.label.unit[:2]) if column.name.has_head("time") else None
            if scale and _keeps_growing(column.values):
                last, cited = column.values[-1], (table.cite(-1, column),)
                yield Claim(keys.DURATION, round(float(last * scale), 2), Basis.INFERRED, cited, -2)


def _keeps_growing(values: Floats) -> bool:
    return bool((np.diff(values) >= 0).all() and np.inf > values[-1] > 2 * values[0])


def by_stamps(
    lines: list[tuple[int, Line]], start: int, main: MergedTables | None
) -> Iterator[Claim]:
    """From the first timestamp to the last of the same layout, if they span the training."""
    lines = [*lines, *_ends_of(main, start)]
    headed = [
        (at, line) for at, line in sorted(lines, key=itemgetter(0)) if at >= start and line.header
    ]
    timed = ((line, stamp) for _, line in headed if (stamp := stamps.seconds(line.header)))
    last = line_of(max((at for at, _ in lines), default=0))
    covered = line_of(main.positions[-1]) if main else last - max(40, last // 4)
    first, (layout, began) = next(timed, (None, ("", 0)))
    for at, line in reversed(headed):
        if not first or line_of(at) < covered:
            return
        stamp = stamps.seconds(line.header)
        if stamp and stamp[0] == layout and stamp[1] > began:
            ends = (replace(each, text=each.header + each.text).cite()[0] for each in (first, line))
            yield Claim(keys.DURATION, stamp[1] - began, Basis.INFERRED, tuple(ends))
            return


def _ends_of(main: MergedTables | None, start: int) -> Iterator[tuple[int, Line]]:
    if main:
        for row in {int(np.searchsorted(main.positions[:-1], start)), len(main) - 1}:
            position = int(main.positions[row])
            if line := main.locate(row)[0].excerpts.line(position):
                yield position, line
