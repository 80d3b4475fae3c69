"""Several runs, as the part of a terminal summary that takes them together."""

from collections.abc import Sequence

from auditor.model.run import Run
from auditor.render.terminal.results_table import add_table
from auditor.render.terminal.screen import Screen
from auditor.render.text.wording import count, listing
from auditor.render.views.display_limits import PAPER
from auditor.render.views.study.study_view import StudyView
from auditor.study.summary import Study

_GROUPS = 12
_NOTES = 4


def summarise(screen: Screen, runs: Sequence[Run], study: Study) -> None:
    view = StudyView(runs, study, PAPER)
    screen.heading(count(len(view.runs), "run"), f"in {count(len(view.study.groups), 'group')}")
    for table in view.tables:
        add_table(screen, table)
    screen.table(view.results(_GROUPS)[0])
    if len(view.study.groups) > _GROUPS:
        screen.entry("Range", view.extremes)
    for trend in view.trends:
        for sentence in view.told(trend):
            screen.entry("Trend", sentence, "warning" if trend.changes else "")
    left_out = [f"{view.runs[i].name} ({why})" for i, why in view.study.left_out.items()]
    screen.entry("Left out", listing(left_out, 6), "warning")
    for caveat in view.caveats.rows[:_NOTES]:
        screen.entry("Caveat", caveat, "warning")
    if (more := len(view.caveats.rows) - _NOTES) > 0:
        screen.entry("", f"and {count(more, 'more caveat')}")
    screen.entry("Compute", view.compute.sentence or "No log shows how long it ran.")
