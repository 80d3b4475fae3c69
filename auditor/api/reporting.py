"""Turning an audit into any format."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from auditor.api.support.naming import paths_of, shown, without_owners
from auditor.errors import AuditorError
from auditor.model import codec
from auditor.model.conclusions.finding import Audit
from auditor.model.conclusions.table import TableOptions
from auditor.model.reading import Reading
from auditor.model.run import Run
from auditor.render.document import Document, Presentation
from auditor.render.terminal.screen import Screen

if TYPE_CHECKING:  # one run's summary must not wait for the import of all that groups runs
    from auditor.study.summary import Study


class Report:
    """An audit, ready to be rendered.

    `reading` is what its logs were read with, and `arguments` say where each run came from.
    With those, a page shows each cited line whole and among its neighbours. Its reports lead with
    the `tables`, as a policy holds them.
    """

    def __init__(
        self,
        audit: Audit,
        presentation: Presentation | None = None,
        reading: Reading | None = None,
        arguments: Sequence[str | Path] = (),
        tables: Sequence[TableOptions] = (),
    ) -> None:
        if not audit.runs:
            raise AuditorError("a report needs at least one run")
        self.audit = audit
        self.presentation = presentation or Presentation()
        self._templates = reading.templates if reading else ()
        self._tables = tables
        self._given = [*map(str, arguments)]
        self._arguments = [shown(argument) for argument in self._given]

    @cached_property
    def _paths(self) -> list[str]:
        return [without_owners(path) for path in paths_of(self.audit.runs, self._arguments)]

    @cached_property
    def study(self) -> "Study":
        """The runs in groups of repeats, with results and totals."""
        from auditor.study.summary import study

        runs = self.audit.runs
        found = study(runs, self._paths)
        if not self._tables or len(runs) == 1:
            return found
        from auditor.study.tables.for_reports import with_tables

        return with_tables(found, runs, self._paths, self._tables)

    def render(self, kind: str, stem: str = "report", width: int = 100) -> Document:
        """`kind` is text, json, markdown, sarif, junit, csv, html, pdf or latex.

        LaTeX's figures are named after `stem`, and text is wrapped to `width`.
        """
        if kind in ("html", "pdf", "latex", "markdown"):
            return self._from_template(kind, stem)
        match kind:
            case "json":
                return Document(b"".join(self.json(self.audit.runs)))
            case "csv":
                from auditor.render.documents import run_table

                return Document(run_table.render(self.audit, self.study, self._arguments))
            case "text":
                from auditor.render.terminal import run_summary

                text = run_summary.render(self.audit, width, self._summarise)
            case "sarif":
                from auditor.render.ci import sarif

                text = sarif.render(self.audit)
            case "junit":
                from auditor.render.ci import junit

                text = junit.render(self.audit)
            case _:
                raise AuditorError(f"there is no format called {kind!r}")
        return Document(text.encode())

    def _summarise(self, screen: Screen) -> None:
        from auditor.render.terminal import terminal_study

        terminal_study.summarise(screen, self.audit.runs, self.study)

    def _from_template(self, kind: str, stem: str) -> Document:
        from auditor.api.support.log_lines import LogLines
        from auditor.render.documents import report

        if kind == "latex":
            return report.latex(self.audit, self.study, self.presentation, stem)
        if kind == "markdown":
            return Document(report.markdown(self.audit, self.study, self.presentation).encode())
        lines = LogLines(self.audit.runs, self._given)
        return report.page(kind, self.audit, self.study, self.presentation, self._templates, lines)

    def json(self, records: Iterable[Run]) -> Iterator[bytes]:
        """The JSON in pieces, so that only one of the runs' `records` is in memory at a time."""
        rest = {name: each for name, each in structs.asdict(self.audit).items() if name != "runs"}
        if not self.audit.unreadable:
            del rest["unreadable"]
        if len(self.audit.runs) > 1:
            from auditor.render.views.study.group_names import group_names

            names = group_names(self.audit.runs, self.study)
            groups = [{"name": names[g.id], **structs.asdict(g)} for g in self.study.groups]
            rest["study"] = structs.asdict(self.study) | {"groups": groups}
        yield b'{\n  "runs": ['
        for index, run in enumerate(records):
            record = b"\n" + codec.encode(run).rstrip()
            yield b"," * bool(index) + record.replace(b"\n", b"\n    ")
        yield b"\n  ],"
        yield codec.encode(rest).removeprefix(b"{")
