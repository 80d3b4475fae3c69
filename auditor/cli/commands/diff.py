"""`auditor diff`"""

import click

from auditor.api import load_policy
from auditor.api.arguments import expand
from auditor.api.comparing import ComparisonReport, compare, read_compared
from auditor.cli.options import encoding_option
from auditor.cli.output import Output, output_options, terminal_width
from auditor.cli.progress import bar
from auditor.errors import AuditorError


@click.command("diff")
@click.argument("runs", metavar="BASELINE... CANDIDATE", nargs=-1, required=True)
@output_options(("text", "json", "markdown", "html", "pdf"))
@encoding_option
def command(runs: tuple[str, ...], output: Output, encoding: str | None) -> None:
    """Say whether a rerun reproduced, and if not, since when and why.

    The last run is the rerun. Several baselines are a group of repeats: three or more show how
    much noise to expect. Each is a log, a run's folder, files joined by a comma, - for standard
    input, a stored record or a report. paper.pdf#G1 picks a group from a report.

    The exit code is 0 whatever the verdict. To pass or fail a run, use `auditor gate`.
    """
    if len(runs) < 2:
        raise AuditorError("diff needs two runs: give the baseline first, and the rerun last")
    policy = load_policy(output.policy)
    runs = (*expand(runs[:-1]), runs[-1])
    output.protect([*runs, *policy.files])
    with bar("Reading", len(runs)) as advance:
        baselines, candidate = read_compared(runs[:-1], runs[-1], policy.reading, advance, encoding)
    comparison = compare(baselines, candidate, policy)
    report = ComparisonReport(comparison, baselines, candidate, output.presentation, runs)
    width = terminal_width()
    output.deliver(lambda kind, _: report.render(kind, width))
