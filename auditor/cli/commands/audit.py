"""`auditor audit`"""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial

import click

from auditor.api import Document, load_policy
from auditor.api.arguments import run_arguments
from auditor.api.batches import Batch, audit_all
from auditor.api.reporting import Report
from auditor.cli.options import attempt_option, encoding_option, jobs_option
from auditor.cli.output import ALL_FORMATS, Output, output_options, terminal_width
from auditor.cli.progress import bar, reading_bar
from auditor.model import limits
from auditor.model.conclusions.finding import Unreadable
from auditor.render.text.wording import count, printable

_UNREADABLE_LISTED = 20


@click.command("audit")
@click.argument("runs", metavar="RUN...", nargs=-1)
@output_options((*ALL_FORMATS, "csv"))
@attempt_option
@click.option(
    "--runs-from",
    "lists",
    metavar="FILE",
    multiple=True,
    help="Also audit the runs in this list, one a line; - is standard input.",
)
@jobs_option
@click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Read the runs on the Dask cluster at this address, or in this scheduler file.",
)
@encoding_option
def command(
    runs: tuple[str, ...],
    output: Output,
    attempt: int | None,
    lists: tuple[str, ...],
    jobs: int | None,
    scheduler: str | None,
    encoding: str | None,
) -> None:
    """Reconstruct runs, flag their risks, and report.

    Each RUN is a log, a run's folder, files joined by a comma, - for standard input, a stored
    record or a report. It may be a URL, or a folder or quoted glob of many. Several runs are
    grouped into repeats and reported together. If one cannot be read, the rest are still
    reported, and the exit code is 2.

    HTML, PDF and LaTeX reports are anonymous unless --keep-identity is given.
    """
    policy = load_policy(output.policy)
    if not runs and not lists:
        raise click.UsageError("Missing argument 'RUN...'.")
    arguments = run_arguments(runs, lists)
    output.protect([*arguments, *lists, *policy.files])
    is_single = len(arguments) == 1
    with reading_bar(arguments[0]) if is_single else bar("Reading", len(arguments)) as advance:
        batch = audit_all(
            arguments,
            policy,
            attempt=attempt,
            encoding=encoding,
            jobs=jobs,
            scheduler=scheduler,
            keep_records="json" in (output.format, *output.files.values()),
            on_progress=advance,
            on_notice=lambda line: click.echo(line, err=True),
        )
    try:
        if batch.audit.runs:
            report = Report(
                batch.audit, output.presentation, policy.reading, batch.arguments, policy.tables
            )
            with _without_garbage_collection() if len(batch.audit.runs) == 1 else nullcontext():
                output.deliver(partial(_render, batch, report))
    finally:
        _list_unreadable(batch.audit.unreadable, len(batch.audit.runs))
    raise click.exceptions.Exit(2 if batch.audit.unreadable else 0)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """The program is about to exit, so taking a PDF's layout apart box by box is wasted time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _render(batch: Batch, report: Report, kind: str, stem: str) -> Document | Iterable[bytes]:
    if kind == "json":
        return report.json(batch.records())
    if kind == "sarif":
        from auditor.api.locating import with_paths

        return Report(with_paths(batch.audit, batch.arguments)).render(kind)
    with bar("Reporting", None) if len(batch.audit.runs) > limits.WHOLE_RUNS else nullcontext():
        return report.render(kind, stem, terminal_width())


def _list_unreadable(unreadable: Sequence[Unreadable], read: int) -> None:
    lines = [each.message for each in unreadable[:_UNREADABLE_LISTED]]
    if unreadable and read + len(unreadable) > 1:
        total = count(read + len(unreadable), "run")
        is_cut = read and len(unreadable) > len(lines)
        rest = "; a .csv or .json output lists them all" if is_cut else ""
        lines.append(f"{len(unreadable):,} of {total} could not be read{rest}")
    for line in lines:
        click.echo(printable(f"auditor: {line}"), err=True)
