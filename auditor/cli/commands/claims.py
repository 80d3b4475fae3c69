"""`auditor claims`"""

from typing import Any

import click

from auditor.api.paper_checks import claims, read_paper, render_claims
from auditor.cli.output import Output, output_options, terminal_width
from auditor.cli.table_options import read, table_options
from auditor.model.conclusions.table import TableOptions


@click.command("claims")
@click.argument("source", metavar="PAPER")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@table_options
@output_options(("text", "json", "markdown", "sarif", "html", "pdf"))
def command(
    source: str,
    runs: tuple[str, ...],
    output: Output,
    encoding: str | None,
    jobs: int | None,
    **options: Any,
) -> None:
    """Check the numbers in a paper's tables against its logs.

    PAPER is a .md or .tex file. No option is needed: those of `auditor table` settle a doubt.

    Exits 1 if a number differs from the logs, 2 if a RUN cannot be read, 3 if no number could be
    checked, and otherwise 0.
    """
    paper = read_paper(source)
    output.protect([source])
    found, paths, is_whole = read(runs, output, encoding, jobs)
    checked = claims(paper, found, TableOptions(**options), paths=paths)
    width = terminal_width()
    output.deliver(
        lambda kind, _: render_claims(checked, kind, found, output.presentation, width, paths)
    )
    raise click.exceptions.Exit(checked.exit_code if is_whole or checked.exit_code == 1 else 2)
