"""A comparison for the terminal: the verdict, the numbers behind it, then the suspects."""

from collections.abc import Sequence

from auditor.model.conclusions.comparison import Comparison
from auditor.model.run import Run
from auditor.render.terminal.screen import Screen
from auditor.render.text.wording import count, listing, shorten
from auditor.render.views.comparison.comparison_view import ComparisonView
from auditor.render.views.display_limits import ShownTable

_RESULTS = 8
_SUSPECTS = 6
_QUOTED = 3
_VALUE = 40
_MARGIN = 12


def render(
    comparison: Comparison, baselines: Sequence[Run], candidate: Run, width: int = 100
) -> str:
    """Text with colour codes, which `click.echo` drops where they do not belong."""
    view = ComparisonView(comparison, baselines, candidate)
    screen = Screen(max(60, min(width, 110)))
    screen.heading(f"{candidate.name} against {view.against}", "")
    screen.entry("Verdict", f"{view.headline}. {comparison.reason}", view.tone)
    screen.entry("Why", comparison.diagnosis, most=4)
    if results := view.results():
        screen.table(ShownTable(view.RESULT_HEAD, results[:_RESULTS]))
        if rest := results[_RESULTS:]:
            screen.entry("", f"and {count(len(rest), 'more result')}")
    screen.entry("Noise", view.sensitivity())
    screen.entry("Parted", listing((f"{row[0]} {row[1]}" for row in view.partings()), 4))
    for label, text in view.coverage():
        screen.entry(label, text, most=4)
    for note in comparison.notes:
        screen.entry("Note", note)
    _changes(screen, view)
    if comparison.next_steps:
        screen.heading("Next", "")
        for place, step in enumerate(comparison.next_steps, 1):
            screen.entry(f"{place}.", step, most=4)
    return "\n".join(screen.lines).replace("\n\n\n", "\n\n") + "\n"


def _changes(screen: Screen, view: ComparisonView) -> None:
    screen.heading(view.suspects_heading, "" if view.suspects else "none")
    for place, row in enumerate(view.suspects[:_SUSPECTS], 1):
        old, new = shorten(row.baseline, _VALUE), shorten(row.candidate, _VALUE)
        screen.entry(f"{place}.", f"{shorten(row.name, 60)}: {old} -> {new} ({row.impact})")
        screen.entry("", row.reason)
        for quote in row.quotes if place <= _QUOTED else ():
            screen.entry(
                "", shorten(f"{quote.place}: {quote.text}", screen.width - _MARGIN), most=1
            )
    if rest := view.suspects[_SUSPECTS:]:
        names = listing((row.name for row in rest), 12)
        screen.entry("also", f"{count(len(rest), 'lesser suspect')}: {names}")
    screen.entry("Cleared", listing((row.name for row in view.cleared), 8))
    screen.entry("Unknown", view.unknown_sentence(2), most=4)
