"""`auditor table`"""

from typing import Any

import click

from auditor.api.tables import render_table, table
from auditor.cli.output import Output, output_options, terminal_width
from auditor.cli.table_options import read, table_options
from auditor.model.conclusions.table import TableOptions


@click.command("table")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@table_options
@click.option(
    "--choose",
    metavar="METRIC",
    help="Where a cell has several settings, take the one that is best by this validation metric.",
)
@click.option("--against", metavar="ROW", help="Give each cell's gap to this baseline, and parity.")
@click.option(
    "--spread",
    type=click.Choice(["deviation", "error", "none"]),
    default="deviation",
    help="What follows ±: the sample standard deviation, or the standard error.",
)
@click.option("--decimals", type=click.IntRange(0, 12), metavar="N", help="Print this many.")
@click.option("--percent", is_flag=True, help="Print fractions as percentages.")
@click.option("--caption", help="A sentence to open the caption.")
@output_options(("text", "json", "markdown", "latex", "csv"))
def command(
    runs: tuple[str, ...], output: Output, encoding: str | None, jobs: int | None, **options: Any
) -> None:
    """Make a paper's table from its logs.

    Each cell is the mean over one group of repeats. With no options the table is the best guess,
    and it prints the options that it chose. If a RUN cannot be read, the exit code is 2.
    """
    found, paths, is_whole = read(runs, output, encoding, jobs)
    made = table(found, TableOptions(**options), paths=paths)
    width = terminal_width()
    output.deliver(lambda kind, stem: render_table(made, kind, stem, width))
    raise click.exceptions.Exit(0 if is_whole else 2)
