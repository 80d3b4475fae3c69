"""`auditor gate`."""

import os
from pathlib import Path

import click

from auditor.api import load_policy
from auditor.api.arguments import expand, is_remote
from auditor.api.comparing import read_baselines
from auditor.api.gate_reports import GateReport, render_changes
from auditor.api.gating import accept, gate
from auditor.api.reading import read_runs, refuse_stdin_twice
from auditor.cli.options import attempt_option, encoding_option
from auditor.cli.output import Output, output_options
from auditor.cli.progress import reading_bar
from auditor.errors import AuditorError
from auditor.model.conclusions.comparison import Comparison
from auditor.render.text.wording import printable


@click.command("gate")
@click.argument("candidate")
@click.option(
    "--baseline",
    "baselines",
    metavar="RUN",
    multiple=True,
    help="A run to compare with; repeatable. Three or more give a noise estimate.",
)
@click.option(
    "--exit-code", type=int, metavar="N", help="How the run ended, for a script that does not say."
)
@click.option(
    "--accept",
    "accepting",
    is_flag=True,
    help="Store the run in the --baseline file, if it passes on its own, and show what changes.",
)
@attempt_option
@output_options(("text", "json", "markdown", "sarif", "junit", "html", "pdf"))
@encoding_option
def command(
    candidate: str,
    baselines: tuple[str, ...],
    exit_code: int | None,
    accepting: bool,
    attempt: int | None,
    output: Output,
    encoding: str | None,
) -> None:
    """Pass or fail a run under a policy.

    Exits 0 for a pass, 1 for an error-level finding or a diverged rerun, and 3 when the logs
    cannot tell. Under GitHub Actions it also writes annotations and a step summary.
    """
    policy = load_policy(output.policy)
    output.protect([candidate, *baselines, *policy.files])
    if accepting and len(baselines) != 1:
        raise AuditorError("--accept needs exactly one --baseline FILE.json to write")
    if accepting and is_remote(baselines[0]):
        raise AuditorError("--accept writes a file on this machine, so --baseline cannot be a URL")
    if accepting and Path(baselines[0]).resolve() in map(Path.resolve, output.files):
        raise AuditorError(f"{baselines[0]} cannot be both the baseline and an output")
    refuse_stdin_twice([candidate, *baselines])
    compared = [] if accepting else expand(baselines)
    earlier = [run for each in compared for run in read_baselines(each, policy.reading, encoding)]
    with reading_bar(candidate) as advance:
        runs = read_runs(
            candidate,
            reading=policy.reading,
            attempt=attempt,
            thin=accepting,
            encoding=encoding,
            on_progress=advance,
        )
    if accepting:
        path = Path(baselines[0])
        decision = accept(runs, path, policy, exit_code=exit_code, on_change=_show_change)
    else:
        decision = gate(runs, earlier, policy, exit_code=exit_code)
    report = GateReport(decision, earlier, candidate, output.presentation, policy.reading)
    output.deliver(report.render)
    _tell_github(report)
    if accepting:
        done = "Wrote" if decision else "Did not write"
        click.echo(printable(f"{done} {baselines[0]}"), err=True)
    raise click.exceptions.Exit(decision.outcome.exit_code)


def _show_change(comparison: Comparison) -> None:
    click.echo(render_changes(comparison), err=True, nl=False)


def _tell_github(report: GateReport) -> None:
    """The runner reads its commands from standard error too, which leaves the result clean."""
    if os.getenv("GITHUB_ACTIONS") != "true":
        return
    for annotation in report.annotations():
        click.echo(annotation, err=True)
    if summary := os.getenv("GITHUB_STEP_SUMMARY"):
        with open(summary, "a", encoding="utf-8") as file:
            file.write(f"\n{report.text('markdown')}")
