"""What `table` and `claims` share: the options that pick a value, and the reading of many runs."""

import functools
from collections.abc import Sequence

import click

from auditor.api import load_policy
from auditor.api.arguments import run_arguments
from auditor.api.tables import read_all
from auditor.cli.options import encoding_option, jobs_option
from auditor.cli.output import Command, Output
from auditor.cli.progress import bar, reading_bar
from auditor.model.run import Run
from auditor.render.text.wording import printable

_UNREADABLE_LISTED = 20
_OPTIONS = (
    click.option(
        "--path", metavar="PATTERN", help="Name the parts of the paths: '{method}/seed{seed}.log'."
    ),
    click.option(
        "--rows",
        metavar="FIELD",
        multiple=True,
        help="A setting, a key or a field of --path that the rows go by; repeatable.",
    ),
    click.option("--columns", metavar="FIELD", multiple=True, help="The same, for the columns."),
    click.option(
        "--metric", metavar="NAME", multiple=True, help="A series or its printed name; repeatable."
    ),
    click.option(
        "--select",
        metavar="RULE",
        help="stated, last, best, at-best:METRIC, mean or mean-of-last:N.",
    ),
    jobs_option,
    encoding_option,
)


def table_options(command: Command) -> Command:
    return functools.reduce(lambda wrapped, add: add(wrapped), reversed(_OPTIONS), command)


def read(
    runs: Sequence[str], output: Output, encoding: str | None, jobs: int | None
) -> tuple[list[Run], list[str], bool]:
    """The runs, their paths, and whether all could be read. It says which could not."""
    arguments = run_arguments(runs)
    policy = load_policy(output.policy)
    output.protect([*arguments, *policy.files])
    is_single = len(arguments) == 1
    with reading_bar(arguments[0]) if is_single else bar("Reading", len(arguments)) as advance:
        found, paths, failures = read_all(
            arguments, policy, encoding=encoding, jobs=jobs, on_progress=advance
        )
    lines = list(failures[:_UNREADABLE_LISTED])
    if more := len(failures) - len(lines):
        lines.append(f"{more:,} more were not read")
    for line in lines:
        click.echo(printable(f"auditor: {line}"), err=True)
    return found, paths, not failures
