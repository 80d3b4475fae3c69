"""Draws from a global generator that nobody has seeded.

Most draws happen in compiled code, where no wrapper would hear them. So the user's lines are
traced, and a line has drawn if the generator's state is another after it. Tracing is slow, so it
ends after a budget of calls and lines. A later draw is still noticed, but not its line.
"""

from __future__ import annotations

import os
import sys
from types import FrameType
from typing import Any, Callable, NamedTuple

from ..hooks import StandIn, after_import
from ..notes import attempt
from .sightings import Sightings
from .sites import USER, callers, is_import, owner, place

# A line in a loop is looked at in its first few turns, and then ever more rarely.
_FIRST_TURNS = 4
_MOST_LINES, _MOST_SAVED_STATES = 4, 10_000
_EVENTS_OF_A_WORKER = 50_000


class _Generator(NamedTuple):
    state: Callable[[], object]
    seed: Callable[[int], object]
    is_seeded: Callable[[], bool] = bool


class Draws:
    def __init__(self, sightings: Sightings) -> None:
        self._sightings = sightings
        self._unseeded: dict[str, _Generator] = {}
        self._states: dict[str, object] = {}
        self._caught: dict[str, set[str]] = {}
        self._turns: dict[tuple[object, int], int] = {}
        self._line: str | None = None
        self._events = sightings.orders.trace_events
        self._is_looking = self._is_importing = False

    def install(self) -> None:
        after_import("random", self._watch_python)
        after_import("numpy.random", self._watch_numpy)
        after_import("torch", self._watch_torch)
        after_import("threading", lambda threading: threading.settrace(self._on_call))
        attempt(self._spare_imports)
        self._trace()

    def _spare_imports(self) -> None:
        """Traced, a large library would take a third longer to load."""
        machinery: Any = sys.modules["_frozen_importlib"]
        load = machinery._load_unlocked

        def _load_unlocked(spec: Any) -> Any:
            if sys.gettrace() != self._on_call or owner(spec.origin or "<") == USER:
                return load(spec)
            sys.settrace(None)
            try:
                return load(spec)
            finally:
                self._trace()

        # Warnings and tracebacks pass over the frames of this file, and so stay as they were.
        code = _load_unlocked.__code__.replace(co_filename=load.__code__.co_filename)
        _load_unlocked.__code__, machinery._load_unlocked = code, _load_unlocked

    def finish(self) -> None:
        self._look()

    def _watch_python(self, random: Any) -> None:
        def watch() -> None:
            self._watch("python", _Generator(random._inst.getstate, random._inst.seed))

        def watch_anew() -> None:
            """Python reseeds this generator from the system in every forked process."""
            self._events = min(self._sightings.orders.trace_events, _EVENTS_OF_A_WORKER)
            self._caught.pop("python", None)
            watch()
            self._trace()

        watch()
        self._hear(random, "python", "getstate", "setstate")
        os.register_at_fork(after_in_child=lambda: attempt(watch_anew))

    def _watch_numpy(self, random: Any) -> None:
        def state() -> object:
            _, words, *position = random.mtrand._rand.get_state()
            return (words.tobytes(), *position)

        self._watch("numpy", _Generator(state, random.mtrand._rand.seed))
        self._hear(random, "numpy", "get_state", "set_state")

    def _watch_torch(self, torch: Any) -> None:
        from .torch_generators import TorchGenerators

        def before_seeding(original: Any, /, *arguments: Any, **keywords: Any) -> Any:
            attempt(self._look)
            return original(*arguments, **keywords)

        every = TorchGenerators(torch)
        self._watch("torch", _Generator(every.moves, every.seed, every.is_seeded))
        # `torch.manual_seed` calls this before it seeds the CPU's generator.
        StandIn(torch.cuda, "manual_seed_all", before_seeding)

    def _watch(self, name: str, generator: _Generator) -> None:
        if self._sightings.is_pinned(f"global {name}"):
            generator.seed(self._sightings.pinned_seed(name))
        self._unseeded[name], self._states[name] = generator, generator.state()

    def _hear(self, module: Any, name: str, getter: str, setter: str) -> None:
        """A state that is saved and put back, as compilers do, is as unseeded as it was."""
        generator = self._unseeded[name]
        saved: set[int] = set()

        def seed(original: Any, /, *arguments: Any, **keywords: Any) -> Any:
            if name in self._unseeded:
                attempt(self._look)
                self._unseeded.pop(name, None)
            return original(*arguments, **keywords)

        def save(original: Any, /, *arguments: Any, **keywords: Any) -> Any:
            if name in self._unseeded and len(saved) < _MOST_SAVED_STATES:
                attempt(self._look)
                saved.add(hash(self._states[name]))
            return original(*arguments, **keywords)

        def restore(original: Any, /, *arguments: Any, **keywords: Any) -> None:
            original(*arguments, **keywords)
            self._unseeded.pop(name, None)
            if saved and hash(state := attempt(generator.state)) in saved:
                self._unseeded[name], self._states[name] = generator, state

        for function, handle in (("seed", seed), (getter, save), (setter, restore)):
            StandIn(module, function, handle)

    def _trace(self) -> None:
        """A debugger or a coverage tool that traces already is left alone."""
        if self._events > 0 and sys.gettrace() is None:
            sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        if owner(frame.f_code.co_filename) == USER:
            return self._on_line if self._spend() else None
        if self._is_importing:
            return None
        if self._spend() and is_import(frame):
            attempt(self._look)
            frame.f_trace_lines = False
            self._is_importing, self._line, self._is_looking = True, None, False
            return self._on_import
        return None

    def _on_import(self, frame: FrameType, event: str, _: Any) -> Any:
        """What a library draws as it is imported is no part of the training."""
        if event == "return":
            attempt(self._look)
            self._is_importing = False
            attempt(self._resume, frame)
        return self._on_import

    def _on_line(self, frame: FrameType, event: str, _: Any) -> Any:
        if not self._spend():
            frame.f_trace = None
            return None
        if self._is_importing:  # of the user's own module
            attempt(self._look)
            self._is_importing = False
        spot = (frame.f_code, frame.f_lineno if event == "line" else 0)
        turn = self._turns[spot] = self._turns.get(spot, 0) + 1
        is_due = turn <= _FIRST_TURNS or not turn & (turn - 1)
        if self._is_looking or is_due:
            attempt(self._look)
            self._line, self._is_looking = None, False
        if is_due and event == "line":
            self._line, self._is_looking = place(frame), True
            if turn == 1:
                attempt(self._reseed, self._line)
        elif is_due and event == "return":
            attempt(self._resume, frame)
        return self._on_line

    def _resume(self, ended: FrameType) -> None:
        """The rest of the line that made a call may draw too."""
        for frame in callers(ended.f_back):
            if is_import(frame):
                return
            if owner(frame.f_code.co_filename) == USER:
                self._line, self._is_looking = place(frame), True
                return

    def _reseed(self, line: str) -> None:
        """A pin at a later line makes its numbers independent of the draws before it."""
        for name, generator in self._unseeded.items():
            key = f"global {name} at {line}"
            if self._sightings.is_pinned(key) and not generator.is_seeded():
                generator.seed(self._sightings.pinned_seed(key))
                self._states[name] = generator.state()

    def _spend(self) -> bool:
        self._events -= 1
        if self._events > 0:
            return True
        self._line = None
        if sys.gettrace() == self._on_call:
            sys.settrace(None)
        return False

    def _look(self) -> None:
        """Whatever has moved since the last look was drawn by the present line, if there is one."""
        for name, generator in list(self._unseeded.items()):
            if not generator.is_seeded() and (state := generator.state()) != self._states[name]:
                self._states[name] = state
                if not self._is_importing:
                    self._catch(name)

    def _catch(self, name: str) -> None:
        lines = self._caught.setdefault(name, set())
        if (self._line and len(lines) < _MOST_LINES) or not lines:
            self._sightings.tell(f"unseeded-{name}", f"global {name}", self._line, bool(self._line))
        if self._line:
            lines.add(self._line)
        if len(lines) >= _MOST_LINES:
            self._unseeded.pop(name, None)
