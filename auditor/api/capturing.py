"""Running a command so that its log is complete."""

import os
from collections.abc import Sequence
from pathlib import Path

from auditor.capture.probe.inquiry.orders import Orders
from auditor.capture.single_file import probe_source
from auditor.errors import AuditorError

__all__ = ["capture", "exit_with", "probe_source"]


def capture(
    command: Sequence[str],
    log: str | Path,
    *,
    data: Sequence[str | Path] = (),
    variables: Sequence[str] = (),
    artifacts: Sequence[str | Path] = (),
    patch: str | Path | None = None,
    fingerprint: bool = False,
    modules_at: int | None = None,
) -> int:
    """Run a command, append the attempt to `log`, and give its exit code or minus its signal.

    `data` names files and folders to digest, and `variables` more of the environment to record.
    `artifacts` are digested afterwards, and `patch` receives the uncommitted changes.
    `fingerprint` records digests of the training's steps, and of each module in step `modules_at`.
    Call it from the main thread, since it passes signals on.
    """
    if os.name != "posix":
        raise AuditorError("`auditor run` needs Linux or macOS; here, use --print-probe")
    from auditor.capture.artifacts import Artifacts
    from auditor.capture.logfile import check_log, open_log
    from auditor.capture.preamble import by_name, preamble
    from auditor.capture.wrapper import wrap

    if not command or not command[0]:
        raise AuditorError(
            "no command is given, as in: auditor run -o train.log -- python train.py"
        )
    if assigned := [name.partition("=")[0] for name in variables if "=" in name]:
        raise AuditorError(f"--env takes a name alone, so set {assigned[0]} before `auditor run`")
    log, patch = Path(log), Path(patch) if patch else None
    check_log(log)
    if patch and patch.resolve() == log.resolve():
        raise AuditorError(f"{log} cannot be both the log and the patch")
    opening = preamble(command, log, [*map(Path, data)], variables, patch)
    written = Artifacts(by_name([*map(Path, artifacts)]), log)
    orders = Orders(folder=os.getcwd(), modules_at=-1 if modules_at is None else modules_at)
    asked = orders.variables() if fingerprint or modules_at is not None else {}
    descriptor = open_log(log)
    try:
        return wrap(command, descriptor, opening, asked, written.notes).status
    finally:
        os.close(descriptor)


def exit_with(status: int) -> None:
    """End this process with what `capture` returned: an exit code, or minus a signal."""
    from auditor.capture.supervise import end_as  # it can be imported only on POSIX

    end_as(status)
