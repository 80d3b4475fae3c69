"""A paper's table, made from runs."""

from collections.abc import Callable, Sequence
from pathlib import Path

from auditor.api.batches import audit_all
from auditor.api.support.naming import paths_of
from auditor.errors import AuditorError
from auditor.model import codec
from auditor.model.conclusions.table import ResultsTable, TableOptions
from auditor.model.run import Run
from auditor.policy.policy import Policy
from auditor.render.document import Document
from auditor.study.collection import Collection
from auditor.study.tables.build import build


def read_all(
    arguments: Sequence[str | Path],
    policy: Policy | None = None,
    *,
    encoding: str | None = None,
    jobs: int | None = None,
    on_progress: Callable[[int], None] | None = None,
) -> tuple[list[Run], list[str], list[str]]:
    """Every run of these files, folders and globs; their paths; and what could not be read."""
    no_rules = Policy("reading", {}, reading=policy.reading) if policy else Policy("reading", {})
    batch = audit_all(
        arguments,
        no_rules,
        encoding=encoding,
        jobs=jobs,
        keep_records=True,
        on_progress=on_progress,
    )
    runs, failures = list(batch.records()), [each.message for each in batch.audit.unreadable]
    if not runs:
        raise AuditorError(failures[0] if failures else "no run was given")
    return runs, paths_of(runs, batch.arguments), failures


def table(
    runs: Sequence[Run], options: TableOptions | None = None, *, paths: Sequence[str | Path] = ()
) -> ResultsTable:
    """`paths` say where the runs are. Without them, their names stand in."""
    options = options or TableOptions()
    return build(Collection(runs, [*map(str, paths)], options.path), options)


def render_table(
    made: ResultsTable, kind: str, stem: str = "results", width: int = 100
) -> Document:
    """`kind` is text, json, markdown, latex or csv. LaTeX's label is `tab:` and the `stem`."""
    if kind == "json":
        return Document(codec.encode(made))
    if kind == "text":
        from auditor.render.terminal import results_table as terminal

        return Document(terminal.render(made, width).encode())
    from auditor.render.documents import results_table

    if kind == "csv":
        return Document(results_table.csv(made))
    if kind not in ("markdown", "latex"):
        raise AuditorError(f"a table has no format called {kind!r}")
    return Document(results_table.text(made, "tex" if kind == "latex" else "md", stem).encode())
