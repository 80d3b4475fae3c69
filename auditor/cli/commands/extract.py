"""`auditor extract`: the run record, as JSON."""

from pathlib import Path

import click

from auditor.api.arguments import files_of
from auditor.api.extracting import policy_for_reading, render_why
from auditor.api.reading import read_run, unread_lines, why
from auditor.cli.options import attempt_option, encoding_option
from auditor.cli.progress import reading_bar
from auditor.errors import AuditorError
from auditor.files import refuse_overwrite, write_whole
from auditor.model import codec
from auditor.model.reading import Reading
from auditor.render.text.wording import printable

_SHAPES_SHOWN = 20


@click.command("extract")
@click.argument("run")
@click.option(
    "-o",
    "--output",
    "paths",
    type=click.Path(path_type=Path),
    metavar="FILE.json",
    multiple=True,
    help="Store the record instead of printing it.",
)
@click.option("--format", type=click.Choice(["json"]), expose_value=False, help="Always JSON.")
@attempt_option
@click.option(
    "--unread", is_flag=True, help="List the most frequent lines that nothing understood."
)
@click.option(
    "--why",
    "subject",
    metavar="KEY_OR_SERIES",
    help="Show how this key or series was decided, or with `results`, their order.",
)
@click.option(
    "--policy",
    metavar="NAME|FILE",
    help=(
        "The project's settings, for their templates and declared facts. "
        " [default: auditor.yaml, if present]"
    ),
)
@encoding_option
def command(
    run: str,
    paths: tuple[Path, ...],
    attempt: int | None,
    unread: bool,
    subject: str | None,
    policy: str | None,
    encoding: str | None,
) -> None:
    """Print the record of RUN as JSON.

    RUN is a log, a notebook, a run's folder, files joined by commas, a record, a report, or -
    for standard input. Of a file with several runs it prints the last, and FILE#N picks another.
    """
    settings = policy_for_reading(policy)
    if unread:
        _show_unread(run, settings.reading, encoding)
        return
    if subject is not None:
        found = why(run, subject, reading=settings.reading, attempt=attempt, encoding=encoding)
        click.echo("\n".join(map(printable, render_why(found))))
        return
    if wrong := [path for path in paths if path.suffix.lower() != ".json"]:
        raise AuditorError(
            f"a record is JSON, so {wrong[0]} must end in .json; `audit` writes reports"
        )
    if any(path.exists() for path in paths):
        refuse_overwrite(paths, [*files_of(run), *settings.files])
    with reading_bar(run) as on_progress:
        record = codec.encode(
            read_run(
                run,
                reading=settings.reading,
                attempt=attempt,
                thin=True,
                encoding=encoding,
                on_progress=on_progress,
            )
        )
    for path in paths:
        write_whole(path, record)
        click.echo(printable(f"Wrote {path}"), err=True)
    if not paths:
        click.echo(record, nl=False)


def _show_unread(run: str, reading: Reading, encoding: str | None) -> None:
    shapes = unread_lines(run, reading=reading, encoding=encoding)
    for each in shapes[:_SHAPES_SHOWN]:
        click.echo(printable(f"{each.count:>7}  {each.shape}"))
        if each.example != each.shape:
            click.echo(printable(f"{'':>9}{each.path}:{each.line}: {each.example}"))
    advice = (
        "Name the slots, as in {step} and {train/loss}, and list the line under `templates:` in"
        " auditor.yaml."
    )
    click.echo(advice if shapes else "Every line was understood.", err=True)
