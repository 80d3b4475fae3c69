"""Filling templates. Whatever a template prints is escaped for the kind of file that it is."""

import base64
import functools
import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from auditor.errors import AuditorError
from auditor.patterns import lazy
from auditor.render.charts import figures, interactive
from auditor.render.charts.chart import Chart
from auditor.render.text import html_text, latex_text, markdown_text, wording
from auditor.render.views.spotting import spot
from auditor.render.views.study.variants import by_holder

_ESCAPES: dict[str, Callable[[str], str]] = {
    ".html": wording.printable,  # and then Jinja's own escaping
    ".md": markdown_text.escape,
    ".tex": latex_text.escape,
}
_CODE = lazy("`([^`]+)`")
_LATEX_DELIMITERS: dict[str, Any] = {
    "block_start_string": "<%",
    "block_end_string": "%>",
    "variable_start_string": "<<",
    "variable_end_string": ">>",
    "comment_start_string": "<#",
    "comment_end_string": "#>",
}


def fill(name: str, context: Mapping[str, object], overrides: str | Path | None = None) -> str:
    """Render a template of `report_templates/`, or its namesake in the `overrides` folder."""
    environment = _environment(Path(name).suffix, Path(overrides).resolve() if overrides else None)
    try:
        return environment.get_template(name).render(context)
    except jinja2.TemplateSyntaxError as error:
        raise AuditorError(f"{error.filename}, line {error.lineno}: {error.message}") from error
    except Exception as error:
        if overrides is None:
            raise
        raise AuditorError(f"a template in {overrides} failed: {error}") from error


@functools.cache
def built_in_text() -> str:
    """All the wording of the built-in templates."""
    loader = _built_in()
    environment = jinja2.Environment(loader=loader)
    names = [name for name in loader.list_templates() if "__" not in name]
    return "\n".join(loader.get_source(environment, name)[0] for name in names)


def _built_in() -> jinja2.PackageLoader:
    return jinja2.PackageLoader("auditor.report_templates", "")


@functools.cache
def _environment(suffix: str, overrides: Path | None) -> jinja2.Environment:
    escape = _ESCAPES[suffix]
    own = [jinja2.FileSystemLoader(overrides, encoding="utf-8-sig")] if overrides else []
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(
            [*own, _built_in(), jinja2.PrefixLoader({"!": _built_in()}, "/")]
        ),
        autoescape=suffix == ".html",
        finalize=lambda value: value if isinstance(value, Markup) else escape(str(value)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **(_LATEX_DELIMITERS if suffix == ".tex" else {}),
    )
    environment.filters.update(
        by_holder=by_holder,
        chart_data=_chart_data,
        code=lambda text: Markup(markdown_text.code(text)),
        comment=lambda text: Markup(wording.printable(text).replace("^^", "^ ^")),
        counted=wording.count,
        duration=wording.duration,
        highlighted=lambda text, sought: html_text.highlighted(text, spot(text, text, sought)),
        label=wording.label,
        listing=wording.listing,
        literal=wording.literal,
        number=wording.number,
        prose=_markdown_prose if suffix == ".md" else html_text.prose,
        script_hash=_script_hash,
        shorten=html_text.shortened if suffix == ".html" else wording.shorten,
        shorten_within=wording.shorten_within,
        stroke=interactive.stroke,
        svg=_svg,
        wrapped=html_text.wrapped,
    )
    environment.globals.update(show=wording.show, column_shares=latex_text.column_shares)
    return environment


def _svg(chart: Chart, screen: bool, *size: float) -> Markup:
    drawing = figures.svg(chart, *size)
    return Markup(figures.themed(drawing) if screen else drawing)


def _chart_data(chart: Chart) -> Markup:
    """For an attribute in single quotes, in which JSON's many double ones need no escape."""
    return Markup(str(Markup.escape(interactive.data(chart))).replace("&#34;", '"'))


def _markdown_prose(text: str) -> Markup:
    def plain(part: str) -> str:
        return " " * part.startswith(" ") + markdown_text.escape(part) + " " * part.endswith(" ")

    parts = _CODE.split(text.replace("``", "` `"))
    return Markup("".join((markdown_text.code if i % 2 else plain)(p) for i, p in enumerate(parts)))


def _script_hash(script: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
