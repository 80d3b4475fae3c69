"""Watching one process: its packages at the start, then its frameworks as they change."""

from __future__ import annotations

import _thread
import atexit
import functools
import os
import sys
import time
from typing import Any

from .allowed import allowed_variables
from .autocast import Autocast
from .frameworks import (
    CHOSEN_SEEDS,
    FRAMEWORKS,
    framework_states,
    loaded,
    own_cuda_seed,
    rank_by_launcher,
    rank_in_group,
)
from .installed import installed_packages, package_notes, pins_of
from .machine import survey
from .notes import SPOOL_VARIABLE, attempt, note
from .outlet import Outlet
from .program import is_aside, is_tool, is_worker, program_fields
from .repository import short_digest
from .seeds import hear_seeds

_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 15.0
_MOST_REPORTS, _MOST_SEEDS = 12, 4


class Watch:
    """It sits among the import finders to learn of a framework, and finds nothing itself."""

    def __init__(self) -> None:
        self._outlet, self._lock = Outlet(), _thread.allocate_lock()
        self._pid, self._began = os.getpid(), time.monotonic()
        self._is_worker, self._program = is_worker(), program_fields()
        self._hash_seed = os.getenv("PYTHONHASHSEED")
        self._rank: tuple[int, int] | None = None
        self._seeds: list[int] = []
        self._global_seeds: dict[str, list[int]] = {}
        self._autocast = Autocast()
        # Taken now, since libraries add the folders of their vendored packages as they load.
        self._search_path = list(sys.path)
        self._installed: dict[str, tuple[str, str]] | None = None
        self._packages: str | None = None
        self._last: dict[str, Any] = {}
        self._reports = 0
        self._polls = self._hears_seeds = self._ended = False

    def begin(self, speaks: bool) -> None:
        """One that does not speak from the start may still do so once it has a framework."""
        sys.meta_path.insert(0, self)
        atexit.register(attempt, self._end)
        hear_seeds(self._keep_seed)
        torch = loaded("torch")
        if torch and torch.initial_seed() < CHOSEN_SEEDS:
            self._seeds.append(torch.initial_seed())
        if speaks:
            self._report(is_last=False)
        for name in FRAMEWORKS:
            if loaded(name):
                self.find_spec(name)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        if not self._hears_seeds and "torch.cuda" in sys.modules:
            attempt(self._hear_seeds)
        if name in FRAMEWORKS and not self._polls and os.getpid() == self._pid:
            self._polls = True
            attempt(self._poll_after, _FIRST_PAUSE)

    def invalidate_caches(self) -> None:
        pass

    def _hear_seeds(self) -> None:
        """`torch.manual_seed` calls this function. To wrap that one would upset the compilers."""
        cuda: Any = sys.modules["torch.cuda"]
        original = cuda.manual_seed_all

        @functools.wraps(original)
        def manual_seed_all(seed: int) -> Any:
            caller: Any = sys._getframe(1)
            while caller.f_globals.get("__name__", "").startswith(f"{__package__}."):
                caller = caller.f_back
            is_chosen = caller.f_globals.get("__name__") == "torch.random"
            is_chosen = is_chosen and "manual_seed" in caller.f_code.co_name
            if is_chosen and seed not in self._seeds and len(self._seeds) < _MOST_SEEDS:
                self._seeds.append(seed)
            return original(seed)

        cuda.manual_seed_all, self._hears_seeds = manual_seed_all, True

    def _keep_seed(self, generator: str, seed: int) -> None:
        seeds = self._global_seeds.get(generator, [])
        if seed in seeds or len(seeds) >= _MOST_SEEDS or os.getpid() != self._pid:
            return
        self._global_seeds = {**self._global_seeds, generator: [*seeds, seed]}
        if not seeds and self._reports and not self._polls:  # a killed run would not tell it
            with self._lock:
                self._report(is_last=False)

    def _poll_after(self, pause: float) -> None:
        # A new thread each time, since an old one would keep its first count of OpenMP threads.
        # `threading` never learns of it, so a program that waits for all its threads still ends.
        _thread.start_new_thread(attempt, (self._poll, pause))

    def _poll(self, pause: float) -> None:
        time.sleep(pause)
        with self._lock:
            if self._ended or self._reports >= _MOST_REPORTS:
                return
            if any(map(loaded, FRAMEWORKS)):
                attempt(self._report, False)
                pause = min(pause * 1.5, _LONGEST_PAUSE)
            self._poll_after(pause)

    def _end(self) -> None:
        if os.getpid() != self._pid:
            return
        with self._lock:
            self._ended = True
            if self._reports or any(map(loaded, FRAMEWORKS)):
                self._report(is_last=True)

    def _report(self, is_last: bool) -> None:
        self._rank = attempt(rank_in_group) or self._rank
        if self._is_worker and not self._rank:
            return
        rank, size = self._rank or rank_by_launcher() or (None, None)
        frameworks = framework_states()
        if "torch" in frameworks and self._seeds:
            frameworks["torch"]["seeds"] = list(self._seeds)
        if "torch" in frameworks and self._autocast.dtype:
            frameworks["torch"].setdefault("switches", {})["autocast_dtype"] = self._autocast.dtype
        lines = [] if self._last.get("frameworks") else self._listing(rank, bool(frameworks))
        state = {
            "rank": rank,
            "world_size": size,
            "python": "{}.{}.{}".format(*sys.version_info),
            "packages": self._packages,
            **self._program,
            "frameworks": frameworks,
            "seeds": {**self._global_seeds, **(attempt(own_cuda_seed) or {})},
            "variables": self._variables(),
        }
        if state != self._last or is_last:
            seconds = round(time.monotonic() - self._began, 1)
            ending = {"ended": True, "uncaught": _uncaught()} if is_last else {}
            self._outlet.write([*lines, note("process", {**state, "seconds": seconds, **ending})])
            self._last, self._reports = state, self._reports + 1

    def _listing(self, rank: int | None, trains: bool) -> list[str]:
        """Each distinct environment is listed once, however many processes share it."""
        if self._installed is None:
            self._installed = installed_packages(self._search_path)
        packages = self._installed
        self._packages = short_digest(" ".join(pins_of(packages)).encode())
        if rank and not self._outlet.has_wrapper():
            return []
        if not (self._outlet.is_first("listing") or trains):
            return []
        is_new = self._outlet.is_first(self._packages)
        return list(package_notes(packages, {"trains": trains or None})) if is_new else []

    def _variables(self) -> dict[str, str]:
        """A hash seed that is set after Python has started has no effect."""
        now = {**allowed_variables(), "PYTHONHASHSEED": self._hash_seed}
        return {name: value for name, value in now.items() if value}


def _uncaught() -> str | None:
    error = getattr(sys, "last_value", None)
    return type(error).__name__ if error and "IPython" not in sys.modules else None


def _is_watched() -> bool:
    return any(type(finder).__name__ == Watch.__name__ for finder in sys.meta_path)


def attach() -> bool:
    """Watch a process under `auditor run`, unless it only serves the training."""
    if SPOOL_VARIABLE not in os.environ or is_tool():
        return False
    # Into a pipe, Python holds output back, and a killed run would lose it.
    if hasattr(sys.stdout, "reconfigure"):
        attempt(lambda: sys.stdout.reconfigure(line_buffering=True))  # type: ignore[union-attr]
    Watch().begin(speaks=not is_worker() and not is_aside())
    return True


def start() -> None:
    """Print what a log usually omits, and watch this process. Under `auditor run`, do nothing."""
    if not _is_watched():
        attempt(_start)


def _start() -> None:
    # A spawned worker imports the script again, and by then has its parent's `argv`.
    parent = attempt(lambda: sys.modules["multiprocessing.process"].current_process()._inheriting)
    if parent:
        return
    if (rank_by_launcher() or (0,))[0] == 0:
        folder = os.path.dirname(program_fields().get("script", ""))
        Outlet().write(survey([folder or ".", "."], {}))
    Watch().begin(speaks=True)


def print_once() -> None:
    """For a batch script: all that can be told from outside the training process."""
    python = note("process", {"python": "{}.{}.{}".format(*sys.version_info)})
    Outlet().write([*survey(["."], {}), *package_notes(installed_packages(sys.path), {}), python])
