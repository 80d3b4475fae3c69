"""Collecting the numbers that a format has named, or a message that it has put together."""

import re

import numpy as np
from msgspec.structs import replace

from auditor.formats.recogniser import Joined, Measured
from auditor.logtext.line import Line
from auditor.logtext.shapes import SHAPE
from auditor.scan.planning.cache import ShapeCache
from auditor.scan.planning.plans import RANK, Layout
from auditor.scan.rows import Rows


def observe(
    rows: Rows, cache: ShapeCache, found: Measured | Joined, line: Line, position: int
) -> None:
    rows.excerpts.stands_for(position, line)
    if isinstance(found, Measured):
        rank = re.findall(r"\d+", line.origin)[-1:] if "pid=" not in line.origin else []
        layout = Layout("", (RANK,) * len(rank), bool(line.header), found.phase, (*found.values,))
        rows.add_row(layout, position, [*map(str.encode, (*found.values.values(), *rank))])
        return
    raw = f"{line.origin} {found.text}".strip().encode()
    plan = cache.plan_of(raw.translate(SHAPE))
    placed = replace(plan, cuts=tuple(replace(cut, offset=0) for cut in plan.cuts))
    rows.add(placed, np.array([position]), np.frombuffer(raw, np.uint8)[None])
