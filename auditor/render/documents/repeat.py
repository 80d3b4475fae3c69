"""What `auditor repeat` found, as Markdown or HTML."""

from collections.abc import Sequence

from auditor.model.conclusions.repeat import RepeatOutcome
from auditor.model.run import Run
from auditor.render.charts import curves
from auditor.render.document import Document, Presentation
from auditor.render.documents import pages
from auditor.render.views import display_limits
from auditor.render.views.passages import ReadLines
from auditor.render.views.repeat_view import parted_lines, results_by_metric, title_of, tone_of

_CHARTS = 2


def markdown(outcome: RepeatOutcome, presentation: Presentation) -> str:
    return pages.fill("repeat.md", _context(outcome, presentation), presentation)


def page(
    outcome: RepeatOutcome,
    runs: Sequence[Run],
    presentation: Presentation,
    read: ReadLines | None = None,
) -> Document:
    """`runs` has a record for each of the outcome's runs, which is empty if it was not read."""
    masker = pages.masker_for(runs, presentation)
    outcome, runs = masker.mask(outcome), masker.mask(list(runs))
    shown = display_limits.for_page("html", presentation.full)
    context = _context(outcome, presentation) | pages.citing(runs, shown, masker, read)
    context |= {
        "parted": parted_lines(outcome),
        "results": results_by_metric(runs),
        "charts": curves.of_repetitions(runs, _CHARTS),
    }
    return pages.publish("html", "repeat.html", context, presentation, masker)


def _context(outcome: RepeatOutcome, presentation: Presentation) -> dict[str, object]:
    return {
        "title": presentation.title or outcome.command,
        "outcome": outcome,
        "tone": tone_of(outcome),
        "title_of": title_of,
        "run_head": ("Run", "What was changed", "Outcome", "Seconds"),
        "run_rows": [
            (str(r.number), r.change, r.outcome, f"{r.seconds:.1f}") for r in outcome.runs
        ],
    }
