"""Starting each run under `auditor run`, within the limits on their number and time."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from auditor.capture.probe.inquiry.orders import KERNELS, LEFTOVERS, Orders
from auditor.capture.repeat.trial import Trial, TrialPlan

THREAD_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")
_DENSE_STEPS, _WIDEST_FOCUS = 100, 500
# Once the runs are known to differ, finding the line that draws is worth some seconds.
_TRACED_AT_FIRST, _TRACED_LATER = 1_000_000, 20_000_000
# Runs that began in one second would share a seed that is taken from the clock.
_SPACING_SECONDS = 1.1
# A pin may keep a training from ending, so such a run gets only so much longer than a plain one.
_PATIENCE_FACTOR, _PATIENCE_SECONDS = 10, 60
_GRACE_SECONDS = 10
_LARGEST_FROZEN_BYTES = 1 << 30


class StoppedError(Exception):
    """The experiment cannot go on. The message says why, as the start of a sentence."""


@dataclass(frozen=True)
class Limits:
    runs: int
    seconds: float | None = None
    steps: int | None = None


class Runner:
    def __init__(
        self,
        command: Sequence[str],
        logs: Path,
        scratch: Path,
        limits: Limits,
        tell: Callable[[str], None],
    ) -> None:
        self.trials: list[Trial] = []
        self.limits, self.tell = limits, tell
        self._command, self._logs, self._scratch = command, logs, scratch
        self._first_began = self._began = 0.0
        self._deadline = time.monotonic() + limits.seconds if limits.seconds else None
        self._focus: tuple[int, int] | None = None

    def focus_on(self, first: int, last: int) -> None:
        """Have later runs fingerprint each of these steps, and each module in the last."""
        self._focus = first, last

    def run(self, plan: TrialPlan) -> Trial:
        number = len(self.trials) + 1
        if number > self.limits.runs:
            raise StoppedError(f"All {self.limits.runs} runs that --max-runs allows were used")
        time.sleep(max(0, self._began + _SPACING_SECONDS - time.time()))
        self._check_deadline()
        self.tell(f"Run {number}: {plan.change}")
        trial = Trial(number, plan, self._logs / f"run-{number}.log")
        environment = self._environment(plan)
        self.trials.append(trial)
        began = time.monotonic()
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "auditor", "run", "-o", trial.log, "--", *self._command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
            env=environment,
            start_new_session=True,
        )
        try:
            with suppress(subprocess.TimeoutExpired):
                process.wait(self._patience(plan))
        finally:
            if process.poll() is None:
                trial.outcome = "was stopped"
                _stop(process)
            trial.status, trial.seconds = process.returncode, time.monotonic() - began
        if trial.outcome:
            trial.status = trial.status or 1
            self._check_deadline()
        return trial

    def _check_deadline(self) -> None:
        if self._deadline and time.monotonic() >= self._deadline:
            raise StoppedError(f"The --timeout of {self.limits.seconds:g} s ran out")

    def _patience(self, plan: TrialPlan) -> float | None:
        limits = [self._deadline - time.monotonic()] if self._deadline else []
        if plan.pins:
            longest = max(trial.seconds for trial in self.trials[:2])
            limits.append(_PATIENCE_FACTOR * longest + _PATIENCE_SECONDS)
        return min(limits, default=None)

    def _environment(self, plan: TrialPlan) -> dict[str, str]:
        hides = LEFTOVERS in plan.pins
        frozen = self._frozen if hides else []
        self._began = time.time()
        self._first_began = self._first_began or self._began
        first, last = self._focus or (0, 0)
        orders = Orders(
            dense_steps=_DENSE_STEPS,
            focus=(first, min(last, first + _WIDEST_FOCUS)),
            modules_at=last,
            trace_events=_TRACED_LATER
            if self._focus and self._lacks_a_line()
            else _TRACED_AT_FIRST,
            folder=os.getcwd(),
            stop_after=self.limits.steps or 0,
            pins=sorted(plan.pins),
            reversed_listings=sorted(plan.reversed_listings),
            first_began=self._first_began,
            began=self._began,
            inventory="" if self.trials else str(self._scratch / "inventory"),
            hidden=self._leftover_folders() if hides else (),
            frozen=frozen,
        )
        changed = orders.variables()
        if plan.hash_seed is not None:
            changed["PYTHONHASHSEED"] = str(plan.hash_seed)
        if plan.threads:
            changed |= dict.fromkeys(THREAD_VARIABLES, str(plan.threads))
        if KERNELS in plan.pins:
            changed["CUBLAS_WORKSPACE_CONFIG"] = ":4096:8"
        return {**os.environ, **changed}

    def _lacks_a_line(self) -> bool:
        seen = [each for trial in self.trials for each in trial.sightings]
        located = {each.key for each in seen if each.where}
        return any(each.key.startswith("global") and each.key not in located for each in seen)

    def _leftover_folders(self) -> list[str]:
        """Two levels up, since each checkpoint is often a folder of its own."""
        paths = (Path(each.path) for trial in self.trials for each in trial.sightings if each.path)
        outside = (path.parent for path in paths if not path.is_relative_to(Path.cwd()))
        folders = (each.parent if len(each.parts) > 3 else each for each in outside)
        return sorted({os.getcwd(), *map(str, folders)})

    @cached_property
    def _frozen(self) -> list[tuple[str, str]]:
        """If an older file were hidden, the training would overwrite it from scratch."""
        inventory, frozen = self._scratch / "inventory", []
        listed = inventory.read_bytes().split(b"\0")[:-1] if inventory.exists() else []
        for number, path in enumerate(map(os.fsdecode, set(listed))):
            with suppress(OSError):
                if (status := os.stat(path)).st_ctime >= self._first_began:
                    frozen.append((path, path))
                    if status.st_size <= _LARGEST_FROZEN_BYTES and os.path.isfile(path):
                        frozen[-1] = path, shutil.copyfile(path, f"{self._scratch}/{number}")
        return frozen


def _stop(process: subprocess.Popen[bytes]) -> None:
    """The wrapper ends with the command, and a launcher passes the first signal on to its ranks."""
    try:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(_GRACE_SECONDS)
    except (subprocess.TimeoutExpired, ProcessLookupError):
        pass
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
