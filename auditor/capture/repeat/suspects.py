"""The sources of chance that the runs have shown, each with the pin that would remove it."""

import os
import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from auditor.capture.probe.inquiry.orders import (
    HASH,
    KERNELS,
    LEFTOVERS,
    ONE_THREAD,
    POOLS,
    READING,
    WARN_ONLY,
)
from auditor.capture.repeat.runner import THREAD_VARIABLES
from auditor.capture.repeat.trial import ChanceSighting, Trial
from auditor.model.conclusions.repeat import CauseKind

_DAY_SECONDS = 86_400
_REFUSAL = re.compile(
    r"RuntimeError: (\w[\w =().-]{0,80}) does not have a deterministic implementation"
)


@dataclass(frozen=True)
class Suspect:
    """`seen` is its most telling sighting, and `lines` are all of its lines, that one's first.

    `operation` is one of the training's for which PyTorch has no deterministic kernel.
    """

    kind: CauseKind
    key: str
    likely: bool = False
    lines: tuple[str, ...] = ()
    seen: ChanceSighting | None = None
    pooled: bool = False
    operation: str = ""

    @property
    def where(self) -> str | None:
        """Lines that order a set are only found by reading, so one of several would be a guess."""
        is_guess = self.key == HASH and len(self.lines) > 1
        return self.lines[0] if self.lines and not is_guess else None

    @property
    def pins(self) -> set[str]:
        """A global generator is also reseeded at its later lines, so each can be tested alone."""
        later = self.lines[1:] if self.key.startswith("global ") else ()
        family = self.key.partition(" at ")[0]
        more = [POOLS] * self.pooled + [WARN_ONLY] * bool(self.operation)
        return {self.key, *(f"{family} at {line}" for line in later), *more}

    def without_first_line(self) -> "Suspect | None":
        if not self.key.startswith("global ") or len(self.lines) < 2:
            return None
        key = f"{self.key.partition(' at ')[0]} at {self.lines[1]}"
        return replace(self, key=key, lines=self.lines[1:])

    @property
    def may_break_a_run(self) -> bool:
        return self.key == LEFTOVERS or self.key.startswith(("race ", "deadlines"))


KERNEL_SUSPECT = Suspect(CauseKind.KERNEL, KERNELS)
THREAD_SUSPECT = Suspect(CauseKind.THREADS, ONE_THREAD)


def all_sighted(trials: Iterable[Trial]) -> list[Suspect]:
    """The likely ones first, and among equals the first seen."""
    by_key: dict[str, list[ChanceSighting]] = {HASH: []}
    for each in (each for trial in trials for each in trial.sightings):
        by_key.setdefault(each.key, []).append(each)
    pools = by_key.get(POOLS, [])
    found = [
        _suspect(key, seen, pools)
        for key, seen in by_key.items()
        if key == HASH or seen[0].kind in tuple(CauseKind)
    ]
    return sorted(
        found, key=lambda suspect: (not suspect.likely, suspect.likely and suspect.key == HASH)
    )


def _suspect(key: str, seen: Sequence[ChanceSighting], pools: Sequence[ChanceSighting]) -> Suspect:
    """A library's worker runs no line of the user's, so the line that started it is named."""
    seen = sorted(seen, key=lambda each: not each.likely)
    lines = tuple(dict.fromkeys(each.where for each in seen if each.where))
    if key == HASH:
        return Suspect(CauseKind.HASH_ORDER, HASH, bool(lines), lines)
    kind, pooled = CauseKind(seen[0].kind), any(each.pooled for each in seen)
    if pooled and not lines and pools:
        return Suspect(kind, key, key.startswith("global "), (str(pools[0].where),), seen[0], True)
    return Suspect(kind, key, seen[0].likely, lines, seen[0], pooled)


def may_differ_between_repeats(trials: Sequence[Trial]) -> list[Suspect]:
    """A folder that is listed in one order each time is no reason for two runs to differ."""
    orders: dict[tuple[str, int], set[int]] = {}
    for each in (each for trial in trials for each in trial.sightings):
        orders.setdefault((each.key, each.names), set()).add(each.order)
    unsteady = {key for (key, _), seen in orders.items() if len(seen) > 1}
    return [
        suspect
        for suspect in all_sighted(trials)
        if (suspect.kind is not CauseKind.FILE_ORDER or suspect.key in unsteady)
        and not suspect.key.startswith(READING)
        and (suspect.key != HASH or has_random_hashes(trials[0]))
    ]


def last_resorts(trials: Sequence[Trial], is_in_the_arithmetic: bool) -> list[list[Suspect]]:
    """Groups of pins that change the numbers or the names of files, the most promising first."""
    readings = [each for each in all_sighted(trials) if each.key.startswith(READING)]
    kernels = [KERNEL_SUSPECT] if uses_torch(trials[0]) else []
    threads = [THREAD_SUSPECT] if thread_count(trials[0]) > 1 else []
    groups = [kernels, threads, readings] if is_in_the_arithmetic else [readings, threads, kernels]
    return [group for group in groups if group]


def kernels_that_only_warn(failed: Trial) -> Suspect | None:
    """The pin to try if deterministic algorithms refused an operation of that run.

    It is never the first choice, since it leaves attention's backward pass nondeterministic.
    """
    refusals = (_REFUSAL.search(text) for _, text in failed.lines())
    return next((replace(KERNEL_SUSPECT, operation=each[1]) for each in refusals if each), None)


def has_random_hashes(trial: Trial) -> bool:
    """The command itself may set the variable, or start Python anew with it."""
    last = (trial.notes("process") or [{"variables": os.environ}])[-1]
    return last.get("variables", {}).get("PYTHONHASHSEED", "random") in ("random", "")


def uses_torch(trial: Trial) -> bool:
    return any("torch" in each.get("frameworks", ()) for each in trial.notes("process"))


def _torch_states(trial: Trial) -> list[dict[str, Any]]:
    return [each.get("frameworks", {}).get("torch", {}) for each in trial.notes("process")]


def times_its_kernels(trial: Trial) -> bool:
    on_a_gpu = (state for state in _torch_states(trial) if "gpu" in state)
    return any(state.get("switches", {}).get("cudnn_benchmark") for state in on_a_gpu)


def thread_count(trial: Trial) -> int:
    of_torch = [state["threads"] for state in _torch_states(trial) if "threads" in state]
    asked = [int(value) for name in THREAD_VARIABLES if (value := os.getenv(name, "")).isdecimal()]
    processors = [each.get("cpus", 1) for each in trial.notes("machine")]
    return int([*of_torch[-1:], *asked, *processors, 1][0])


def beyond_the_pins(pinned: Sequence[Trial]) -> tuple[Suspect, str]:
    """What is known of two pinned runs that differ: a job script may have given them two seeds."""
    first, second = map(_seeds, pinned)
    for name, seed in first.items():
        if seed != second.get(name, seed):
            runs = f"{seed} in run {pinned[0].number}, and {second[name]} in run {pinned[1].number}"
            ages = (time.time() - seed / unit for unit in (1, 1e3, 1e6, 1e9))
            is_the_time = any(abs(age) < _DAY_SECONDS for age in ages)
            seen = ChanceSighting("", "", True, origin="clock" if is_the_time else "surroundings")
            kind = CauseKind.CLOCK if is_the_time else CauseKind.UNEXPLAINED
            return Suspect(kind, "", seen=seen), f"The seed of {name} was {runs}."
    return Suspect(CauseKind.UNEXPLAINED, ""), "No pin made the runs agree."


def _seeds(trial: Trial) -> dict[str, int]:
    last = (trial.notes("process") or [{}])[-1]
    of_frameworks = {name: of.get("seeds") for name, of in last.get("frameworks", {}).items()}
    return {
        name: seeds[0] for name, seeds in (last.get("seeds", {}) | of_frameworks).items() if seeds
    }
