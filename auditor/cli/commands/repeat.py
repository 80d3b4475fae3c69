"""`auditor repeat`"""

import os
import signal
from dataclasses import replace
from pathlib import Path

import click

from auditor.api import load_policy
from auditor.api.arguments import is_record
from auditor.api.repeating import MOST_RUNS, repeat
from auditor.cli.output import Output, output_options, terminal_width
from auditor.render.text.wording import printable


@click.command("repeat", context_settings={"allow_interspersed_args": False})
@click.argument("words", metavar="-- COMMAND...", nargs=-1, type=click.UNPROCESSED)
@click.option(
    "--steps",
    type=click.IntRange(min=1),
    metavar="N",
    help="Stop each run after N steps of a PyTorch optimizer.",
)
@click.option(
    "--max-runs",
    type=click.IntRange(min=2),
    default=MOST_RUNS,
    show_default=True,
    metavar="N",
    help="Run the command at most so often.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    metavar="SECONDS",
    help="Stop the whole experiment after so long, and report what is known.",
)
@click.option(
    "--logs",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Where each run's log is kept.  [default: a new temporary folder]",
)
@output_options(("text", "json", "markdown", "sarif", "html"))
def command(
    words: tuple[str, ...],
    steps: int | None,
    max_runs: int,
    timeout: float | None,
    logs: Path | None,
    output: Output,
) -> None:
    """Run COMMAND several times, to learn whether it is reproducible and, if not, why.

    The training code needs no change. A .json file given to -o is also a baseline for `auditor
    gate`. Exits 0 if it is reproducible, 1 if it is fragile or nondeterministic, and 3 if that
    cannot be told.

    \b
        auditor repeat --steps 50 -- python train.py
    """
    policy = load_policy(output.policy)
    output.protect([*(word for word in words if os.path.isfile(word)), *policy.files])
    stored = [path for path, kind in output.files.items() if kind == "json"]
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # or the training would go on alone
            signal.signal(number, signal.default_int_handler)
    report = repeat(
        words,
        logs=logs,
        steps=steps,
        max_runs=max_runs,
        timeout=timeout,
        policy=policy,
        measure_noise=bool(stored),
        on_progress=_say,
    )
    report = replace(report, presentation=output.presentation)
    kept = [] if report.baselines else [p for p in stored if p.exists() and is_record(p)]
    files = {
        p: "baseline" if p in stored else kind for p, kind in output.files.items() if p not in kept
    }
    width = terminal_width()
    replace(output, files=files).deliver(lambda kind, _: report.render(kind, width))
    for path in () if report.baselines else stored:
        state = "keeps its earlier baseline" if path in kept else "is no baseline"
        _say(f"{path} {state}, since too few runs ended well")
    raise click.exceptions.Exit(
        130 if report.outcome.interrupted else report.outcome.verdict.exit_code
    )


def _say(message: str) -> None:
    click.echo(printable(message), err=True)
