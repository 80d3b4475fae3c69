"""A paper's tables, checked against runs."""

from collections.abc import Sequence
from pathlib import Path

from auditor.errors import AuditorError
from auditor.model import codec
from auditor.model.conclusions.paper_check import PaperCheck
from auditor.model.conclusions.table import TableOptions
from auditor.model.run import Run
from auditor.render.document import Document, Presentation
from auditor.study.claims.check import check, tables_of
from auditor.study.collection import Collection
from auditor.study.paper import reading
from auditor.study.paper.grid import Paper


def read_paper(path: str | Path) -> Paper:
    """The tables of a Markdown or LaTeX file. It is an error if none has a number."""
    paper = reading.read_paper(Path(path))
    tables_of(paper)
    return paper


def claims(
    paper: str | Path | Paper,
    runs: Sequence[Run],
    options: TableOptions | None = None,
    *,
    paths: Sequence[str | Path] = (),
) -> PaperCheck:
    """`paths` say where the runs are. The `options` of a table settle what is in doubt."""
    options = options or TableOptions()
    read = paper if isinstance(paper, Paper) else read_paper(paper)
    return check(read, Collection(runs, [*map(str, paths)], options.path), options)


def render_claims(
    checked: PaperCheck,
    kind: str,
    runs: Sequence[Run] = (),
    presentation: Presentation | None = None,
    width: int = 100,
    paths: Sequence[str | Path] = (),
) -> Document:
    """`kind` is text, json, markdown, sarif, html or pdf. The last two mask by the `runs`.

    With their `paths`, those two show each cited line among its neighbours.
    """
    if kind == "json":
        return Document(codec.encode(checked))
    if kind == "text":
        from auditor.render.terminal import claims_text

        return Document(claims_text.render(checked, width).encode())
    if kind == "sarif":
        from auditor.render.ci import claims_sarif

        return Document(claims_sarif.render(checked).encode())
    if kind not in ("markdown", "html", "pdf"):
        raise AuditorError(f"a checked paper has no format called {kind!r}")
    from auditor.api.support.log_lines import LogLines
    from auditor.render.documents import checked_paper

    return checked_paper.render(
        checked, kind, runs, presentation or Presentation(), LogLines(runs, paths)
    )
