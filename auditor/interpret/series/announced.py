"""The values that a log announces as its outcome: a closing best, a summary, a restored epoch."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from auditor.interpret.columns.table import BEST_EPOCH, MergedTables, Role, Table
from auditor.interpret.scoring import threshold
from auditor.interpret.series.choice import Members
from auditor.interpret.series.measure import Measure, series_of
from auditor.interpret.series.printed import points_of
from auditor.interpret.series.results import Announcement
from auditor.interpret.series.steps import SeriesSteps
from auditor.lexicon.names import EVAL, SYSTEM
from auditor.model.fact import Evidence


def announcements(tables: Sequence[Table], trained_to: int) -> Iterator[Announcement]:
    """A best that is printed during the training too is only the best so far."""
    alike: dict[tuple[str, str, Role], Members] = defaultdict(list)
    for table in tables:
        for column in table.announced:
            said = "" if "finished" in table.cues else column.label.line_phase
            phase = column.phase or column.name.phase or said
            alike[phase, column.spelling, column.role].append((table, column))
    for (phase, _, role), members in alike.items():
        merged = MergedTables([table for table, _ in members])
        if phase != SYSTEM:
            own = _as_a_measure(merged, members, phase)
            is_after_the_training = bool(merged.positions[0] > trained_to)
            own.closes = is_after_the_training and len(merged) < threshold("several")
            yield Announcement(own, phase, role is Role.SUMMARY)


def restored_epoch(tables: Sequence[Table], trained_to: int) -> tuple[float, Evidence] | None:
    for table in tables:
        if (
            BEST_EPOCH in table.counters
            and "restoring" in table.cues
            and table.positions[-1] > trained_to
        ):
            return float(table.counters[BEST_EPOCH][-1]), table.cite(-1)
    return None


def _as_a_measure(merged: MergedTables, members: Members, phase: str) -> Measure:
    table, column = members[0]
    values = merged.merge(each.values for _, each in members)
    points = points_of(
        merged, members, SeriesSteps(np.arange(1.0, len(merged) + 1), "index"), values, None
    )
    series = series_of(points, column.name, column.printing.precision(), thin=True)
    is_unmarked = column.role is Role.BEST and "best" not in column.name.terms
    prefix = "best_" if is_unmarked else ""
    key = f"{phase or EVAL}/{prefix}{column.spelling}"
    order = int(table.positions[0]), table.announced.index(column)
    return Measure(key, column.name, series, points, order, decisions=list(column.decisions))
