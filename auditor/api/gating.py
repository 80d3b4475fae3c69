"""Passing or failing a run, and storing one as a baseline."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click
from msgspec import structs

from auditor.api.comparing import as_runs, compare, read_baselines, read_candidate
from auditor.api.support.repository import changed_files
from auditor.errors import AuditorError
from auditor.files import write_whole
from auditor.inputs.stored.records import encode_records, is_record, read_records
from auditor.model.conclusions.comparison import Comparison
from auditor.model.run import Run
from auditor.policy.gating.baseline import renewed
from auditor.policy.gating.decision import GateDecision, Outcome, Reason
from auditor.policy.gating.ending import with_exit_code
from auditor.policy.gating.gate import decide
from auditor.policy.loader import DEFAULT, load_policy
from auditor.policy.policy import Policy
from auditor.render.ci.gate import render

Given = str | Path | Run


def gate(
    candidate: Run | Sequence[Run],
    baselines: Sequence[Run] = (),
    policy: Policy | None = None,
    *,
    exit_code: int | None = None,
) -> GateDecision:
    """The candidate is one run, or all the runs of one file. Only a pass is true."""
    runs = _ended(as_runs(candidate), exit_code)
    return decide(runs, baselines, policy or load_policy(DEFAULT), changed_files)


def assert_reproduces(
    candidate: Given,
    baseline: Given | Sequence[Given],
    policy: Policy | None = None,
    *,
    exit_code: int | None = None,
) -> GateDecision:
    """Raises an `AssertionError` with the gate's text, unless it passes. Takes runs or paths."""
    __tracebackhide__ = True
    policy = policy or load_policy(DEFAULT)
    given = [baseline] if isinstance(baseline, str | Path | Run) else baseline
    baselines = [
        run
        for each in given
        for run in ([each] if isinstance(each, Run) else read_baselines(each, policy.reading))
    ]
    if not baselines:
        raise AuditorError("a comparison needs at least one baseline")
    runs = [candidate] if isinstance(candidate, Run) else read_candidate(candidate, policy.reading)
    decision = gate(runs, baselines, policy, exit_code=exit_code)
    if not decision:
        raise AssertionError(click.unstyle(render(decision, "text")))
    return decision


def accept(
    candidate: Run | Sequence[Run],
    path: Path,
    policy: Policy | None = None,
    *,
    exit_code: int | None = None,
    on_change: Callable[[Comparison], None] | None = None,
) -> GateDecision:
    """Store a run as the baseline, if it passes on its own. Only a record is ever replaced.

    `on_change` is shown the comparison with what is stored, before anything is written.
    """
    if path.suffix.lower() != ".json":
        raise AuditorError(f"a baseline is stored as JSON, so {path} must end in .json")
    if path.exists() and not is_record(path):
        raise AuditorError(f"{path} is not a run record, so it will not be replaced")
    runs, policy = _ended(as_runs(candidate), exit_code), policy or load_policy(DEFAULT)
    if not (decision := gate(runs, (), policy)):
        return decision
    if stored := _stored(path):
        comparison = compare(stored, runs, policy)
        if on_change:
            on_change(comparison)
        if comparison.stopped_short:
            message = f"The run stops short of the baseline. {comparison.reason}"
            remedy = f"Run it to its end. If the shorter run is meant, delete {path.name} first."
            reason = Reason("stopped-short", Outcome.FAIL, message, remedy)
            return structs.replace(decision, outcome=Outcome.FAIL, reasons=(reason,))
        if len(stored) == len(runs):
            runs = [
                renewed(old, new, compare([old], new, policy), policy.comparison)
                for old, new in zip(stored, runs, strict=True)
            ]
    write_whole(path, encode_records(runs))
    return decision


def _ended(runs: list[Run], code: int | None) -> list[Run]:
    """A script that failed did so in its last run."""
    if code is None:
        return runs
    return [*(with_exit_code(run, 0) for run in runs[:-1]), with_exit_code(runs[-1], code)]


def _stored(path: Path) -> list[Run]:
    """Accepting a run is the way to replace a damaged record, so that is no error here."""
    try:
        return read_records(path) if path.exists() else []
    except AuditorError:
        return []
