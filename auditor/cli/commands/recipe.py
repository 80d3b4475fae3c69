"""`auditor recipe`: what it takes to launch a run again."""

from pathlib import Path

import click

from auditor.api import load_policy
from auditor.api.arguments import files_of
from auditor.api.reading import read_run
from auditor.api.recipes import write_recipe
from auditor.cli.options import attempt_option, encoding_option
from auditor.cli.progress import reading_bar
from auditor.render.text.wording import count, printable, shorten

_GAPS_SHOWN = 8


@click.command("recipe")
@click.argument("run")
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    required=True,
    help="The folder to write to.",
)
@click.option("--force", is_flag=True, help="Replace files of the same names in DIR.")
@attempt_option
@click.option(
    "--policy",
    metavar="NAME|FILE",
    help="The project's settings, for their declared facts.  [default: auditor.yaml, if present]",
)
@encoding_option
def command(
    run: str,
    folder: Path,
    force: bool,
    attempt: int | None,
    policy: str | None,
    encoding: str | None,
) -> None:
    """Write what it takes to launch RUN again.

    DIR gets launch.sh, settings.yaml, requirements.txt and a Dockerfile. Whatever the log does
    not say is marked GAP. Nothing is run.
    """
    settings = load_policy(policy)
    with reading_bar(run) as on_progress:
        record = read_run(
            run,
            reading=settings.reading,
            attempt=attempt,
            thin=True,
            encoding=encoding,
            on_progress=on_progress,
        )
    # A run's folder may hold an earlier recipe, whose requirements.txt is then an input.
    inputs: list[str | Path] = [*files_of(run), *settings.files] if folder.exists() else []
    for sheet in write_recipe(record, folder, force=force, inputs=inputs):
        state = count(len(sheet.gaps), "gap") if sheet.gaps else "no gaps"
        click.echo(f"{click.style(printable(str(folder / sheet.name)), bold=True)}: {state}")
        for gap in sheet.gaps[:_GAPS_SHOWN]:
            click.echo(f"  - {shorten(gap, 200)}")
        if len(sheet.gaps) > _GAPS_SHOWN:
            click.echo(f"  - and {len(sheet.gaps) - _GAPS_SHOWN:,} more, marked GAP in the file")
