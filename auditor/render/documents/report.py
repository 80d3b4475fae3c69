"""An audit as an HTML, PDF, LaTeX or Markdown report."""

import re
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup
from msgspec import structs

from auditor.model import keys, limits
from auditor.model.conclusions.finding import Audit
from auditor.privacy.masker import Masker
from auditor.render.charts import curves, figures
from auditor.render.charts.chart import Chart
from auditor.render.document import Document, Presentation
from auditor.render.documents import pages
from auditor.render.documents.embedded import bundle_of
from auditor.render.views import concerns, display_limits, glance, overview, results, rows
from auditor.render.views.citations import file_and_line
from auditor.render.views.display_limits import DisplayLimits
from auditor.render.views.passages import ReadLines
from auditor.render.views.study import checklists
from auditor.render.views.study.study_view import StudyView
from auditor.study.summary import Study

_FIGURES = 4
_SINGLE_RUN_PAGES = 11


def page(
    kind: str,
    audit: Audit,
    study: Study,
    presentation: Presentation,
    templates: Sequence[str] = (),
    read: ReadLines | None = None,
) -> Document:
    """`kind` is html or pdf. `templates` are the line templates that the logs were read with.

    `read` gives the lines around each citation.
    """
    masker = pages.masker_for(audit.runs, presentation)
    audit, study = _masked(audit, study, masker)

    def publish(shown: DisplayLimits) -> Document:
        view = StudyView(audit.runs, study, shown)
        template = "run.html" if len(audit.runs) == 1 else "study.html"
        bundle = bundle_of(view, masker.mask(tuple(templates)))
        context = _context(audit, view, presentation)
        context |= pages.citing(audit.runs, shown, masker, read)
        return pages.publish(kind, template, context, presentation, masker, bundle)

    document = publish(display_limits.for_page(kind, presentation.full))
    if document.pages > _SINGLE_RUN_PAGES and len(audit.runs) == 1 and not presentation.full:
        return publish(display_limits.TIGHT)
    return document


def _masked(audit: Audit, study: Study, masker: Masker) -> tuple[Audit, Study]:
    """A group's naming holds loose words of its folders, which no longer look like a path."""
    audit, study = masker.mask(audit), masker.mask(study)
    namings = masker.mask_lines([group.naming for group in study.groups])
    groups = (
        structs.replace(g, naming=each) for g, each in zip(study.groups, namings, strict=True)
    )
    return audit, structs.replace(study, groups=tuple(groups))


def latex(audit: Audit, study: Study, presentation: Presentation, stem: str) -> Document:
    """A section to `\\input`, and its figures, which are named after `stem`."""
    masker = pages.masker_for(audit.runs, presentation)
    audit, study = _masked(audit, study, masker)
    view = StudyView(audit.runs, study, display_limits.for_page("latex", presentation.full))
    context = _context(audit, view, presentation)
    prefix = re.sub(r"[^A-Za-z\d]+", "-", masker.mask(stem)).strip("-") or "report"
    drawn = context["draw"]()[: None if presentation.full else _FIGURES]
    named = {f"{prefix}-figure-{n}.pdf": chart for n, chart in enumerate(drawn, 1)}
    context |= {"prefix": Markup(prefix), "figures": {Markup(n): c for n, c in named.items()}}
    text = pages.fill("appendix.tex", context, presentation)
    pages.refuse_leftovers(re.sub(r"\\allowbreak|[\\{}]", "", text), masker, presentation)
    beside = {name: figures.pdf(chart) for name, chart in named.items()}
    return Document(text.encode(), beside, masker.masked, unusual=masker.unusual())


def markdown(audit: Audit, study: Study, presentation: Presentation) -> str:
    view = StudyView(audit.runs, study, display_limits.for_page("markdown", presentation.full))
    return pages.fill("report.md", _context(audit, view, presentation), presentation)


def _context(audit: Audit, view: StudyView, presentation: Presentation) -> dict[str, Any]:
    runs = audit.runs
    found = concerns.concerns(audit)

    def draw() -> list[Chart]:
        if len(runs) == 1:
            return curves.of_run(runs[0], view.limits.charts)
        return curves.of_groups(
            runs, view.study.groups, view.names, view.metrics, view.limits.charts
        )

    return {
        "title": presentation.title or (runs[0].name if len(runs) == 1 else view.title),
        "runs": runs,
        "run": runs[0],
        "view": view,
        "limits": view.limits,
        "concerns": found,
        "concerns_of": concerns.by_run(audit).__getitem__,
        "unreadable": len(audit.unreadable),
        "is_large": len(runs) > limits.WHOLE_RUNS,
        "tally": concerns.tally(found),
        "unchecked": concerns.unchecked(audit),
        "checklist": checklists.checklist(view),
        "compute": view.compute.sentence,
        "skipped": concerns.skipped,
        "draw": draw,
        "draw_trend": curves.of_trend,
        "file_and_line": file_and_line,
        "glance": glance,
        "keys": keys,
        "overview": overview,
        "run_results": results,
        "rows": rows,
    }
