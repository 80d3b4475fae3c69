"""Following a PyTorch training through its global hooks, and writing a line for some steps."""

from __future__ import annotations

import _thread
import atexit
import contextlib
import itertools
import os
import sys
import weakref
from typing import Any, Callable

from ..frameworks import rank_by_launcher, rank_in_group
from ..hooks import wrap_method
from ..inquiry.orders import Orders
from ..notes import attempt, note
from ..outlet import Outlet
from ..program import is_joblib_worker, is_worker
from .calls import ModuleCalls, uncompiled
from .digests import of_generators, tensors_in
from .marks import Marks

_MOST_MODELS = 64
_KEPT_NUMBERS = 1 << 22


class StepWatcher:
    """A step runs from the end of one update to the end of the next, and the first is 0.

    `on_inference` is given each model that runs without gradients.
    """

    def __init__(self, torch: Any, orders: Orders, on_inference: Callable[[Any], None]) -> None:
        self._torch, self._orders, self._on_inference = torch, orders, on_inference
        self._outlet, self._calls = Outlet(), ModuleCalls(torch, self._enter, self._leave)
        self._has_optimizer = self._has_stopped = False
        self._begin(is_worker() or is_joblib_worker())

    def _begin(self, is_helper: bool) -> None:
        self._is_helper, self._thread = is_helper, _thread.get_ident()
        self._step, self._depth, self._updating = 0, 0, 0
        self._marks: Marks | None = Marks()
        self._met: dict[int, weakref.ref[Any]] = {}
        self._names: dict[int, str] = {}
        self._rank: int | None = None
        self._process: int | None = None
        self._learning: list[Any] = []
        self._version: int | None = None
        self._kept: list[Any] = []

    def install(self) -> None:
        torch, optimizers = self._torch, sys.modules["torch.optim.optimizer"]
        self._calls.listen()
        optimizers.register_optimizer_step_pre_hook(uncompiled(self._before_update))
        optimizers.register_optimizer_step_post_hook(uncompiled(self._after_update))
        wrap_method(optimizers.Optimizer, "__init__", self._new_optimizer)
        wrap_method(torch.utils.data.dataloader._BaseDataLoaderIter, "__next__", self._next_batch)
        os.register_at_fork(after_in_child=lambda: self._begin(is_helper=True))
        atexit.register(attempt, self._finish)

    def _new_optimizer(self, original: Any, /, *arguments: Any, **keywords: Any) -> None:
        self._has_optimizer = True
        original(*arguments, **keywords)

    def _next_batch(self, original: Any, loader: Any) -> Any:
        batch = original(loader)
        if self._marks and _thread.get_ident() == self._thread:
            attempt(self._add, self._named("batch", "inference batch"), batch)
        return batch

    def _named(self, in_training: str, otherwise: str) -> str:
        return in_training if self._torch.is_grad_enabled() else otherwise

    def _add(self, what: str, value: Any, part: str = "") -> None:
        """To read a tensor would be recorded by a trace, and would spoil a CUDA graph."""
        torch = self._torch
        is_capturing = torch.cuda.is_initialized() and torch.cuda.is_current_stream_capturing()
        if self._marks and not is_capturing and not torch._C._get_tracing_state():
            is_flat = what.endswith(("weights", "gradients"))
            self._marks.add(what, value if is_flat else tensors_in(value), part)

    def _enter(self, module: Any, arguments: Any) -> None:
        if _thread.get_ident() != self._thread:
            return
        self._depth += 1
        if self._depth > 1 or self._is_recomputing():
            return
        if not self._has_optimizer:
            self._follow_manual_updates(module)
        if not self._torch.is_grad_enabled():
            self._on_inference(module)
        self._calls.notice(module)
        is_new = self._meet(module)
        if not self._marks:
            return
        if self._step == self._orders.modules_at:
            self._learn_names(module)
        if is_new:
            self._add_weights("initial weights", list(module.parameters()))
        if not self._marks.has("generators@torch"):
            for name, digest in of_generators():
                self._marks.put(f"generators@{name}", digest)
        self._marks.begin_call()
        self._add(self._named("model input", "inference input"), arguments)

    def _leave(self, module: Any, arguments: Any, *rest: Any) -> None:
        if _thread.get_ident() != self._thread:
            return
        self._depth = max(self._depth - 1, 0)
        if not self._marks or (self._depth and not self._names) or self._is_recomputing():
            return
        what = self._named("model output", "inference output")
        if self._depth:
            if id(module) in self._names:
                self._add(what, rest[-1], self._names[id(module)])
            return
        if len(rest) > 1:  # only this hook is given the arguments that were passed by name
            self._add(self._named("model input", "inference input"), rest[0])
        self._add(what, rest[-1])

    def _is_recomputing(self) -> bool:
        """Activation checkpointing calls modules again from within the backward pass."""
        return bool(self._torch._C._current_graph_task_id() != -1)

    def _meet(self, thing: Any) -> bool:
        """Whether a model or an optimizer is new."""
        known = self._met.get(id(thing))
        if (known and known() is thing) or len(self._met) >= _MOST_MODELS:
            return False
        self._met[id(thing)] = weakref.ref(thing)
        return True

    def _learn_names(self, model: Any) -> None:
        for name, each in itertools.chain(model.named_modules(), model.named_parameters()):
            if name:
                self._names.setdefault(id(each), f"{type(model).__name__}.{name}")

    def _add_weights(self, what: str, weights: list[Any]) -> None:
        """The backward pass reaches the last parameter first."""
        is_backward = what == "gradients"
        pairs = [(each, each.grad if is_backward else each) for each in weights]
        pairs = [pair for pair in pairs if pair[1] is not None]
        for weight, tensor in reversed(pairs) if is_backward else pairs:
            if id(weight) in self._names:
                self._add(what, [tensor], self._names[id(weight)])
        self._add(what, [tensor for _, tensor in pairs])

    def _follow_manual_updates(self, model: Any) -> None:
        """Without an optimizer, a step has ended when a model that has learnt is called again."""
        weights = (each for each in model.parameters() if each.requires_grad)
        first = next(weights, None) if self._torch.is_grad_enabled() else None
        learning = self._learning
        if first is None or (learning and learning[0] is not first):
            return
        if learning and (first.grad is not None or first._version != self._version):
            self._end_step(learning, has_gradients=False)
            self._depth = 1
        self._learning, self._version = [first, *weights], first._version

    def _before_update(self, optimizer: Any, *_: Any) -> None:
        self._updating = self._updating or id(optimizer)  # one optimizer may wrap another
        if not self._met and self._meet(optimizer):  # the weights belong to no module
            self._add_weights("initial weights", _weights_of(optimizer))

    def _after_update(self, optimizer: Any, *_: Any) -> None:
        """Gradients are read only now, since a closure computes them within the update."""
        if self._updating not in (0, id(optimizer)):
            return
        self._updating, self._learning = 0, []
        self._end_step(_weights_of(optimizer))

    def _end_step(self, weights: list[Any], has_gradients: bool = True) -> None:
        """After an update by hand, the gradients are gone, so the weights stand for both."""
        was_sampled = bool(self._marks)
        if was_sampled:
            self._kept = _some_of(weights)
            for what in ("gradients", "weights") if has_gradients else ("learnt weights",):
                attempt(self._add_weights, what, weights)
            attempt(self._write, self._step)
        self._step, self._depth, self._names = self._step + 1, 0, {}
        is_due = self._orders.samples(self._step)
        self._marks = Marks() if is_due else None
        if is_due:
            self._calls.listen()
        elif has_gradients:
            self._calls.rest()
        if is_due and not was_sampled:
            attempt(self._add, "earlier weights", weights)
        if 0 < self._orders.stop_after <= self._step and self._speaks():
            self._stop()

    def _speaks(self) -> bool:
        """The workers of a pool take their tasks in no fixed order, so only ranks are compared."""
        in_group = attempt(rank_in_group)
        if in_group or (self._rank is None and not self._is_helper):
            self._rank = (in_group or rank_by_launcher() or (0,))[0]
        return self._rank is not None

    def _write(self, step: int, **more: bool) -> None:
        marks = self._marks.listed() if self._marks else []
        if not marks or not self._speaks():
            return
        if self._process is None:  # a job may run several trainings, one after another
            turns = itertools.count()
            self._process = next(n for n in turns if self._outlet.is_first(f"{self._rank}.{n}"))
        fields = {"rank": self._rank, "process": self._process or None, "step": step, **more}
        self._outlet.write([note("fingerprint", {**fields, "marks": marks})])

    def _finish(self) -> None:
        self._marks = self._marks or Marks()
        self._add("final weights", self._kept)
        self._write(self._step, last=True)

    def _stop(self) -> None:
        if self._has_stopped:  # the program caught the first exit, and trained on
            for stream in (sys.stdout, sys.stderr):
                with contextlib.suppress(Exception):
                    stream.flush()
            os._exit(0)
        self._has_stopped = True
        self._outlet.write([note("stopped", {"steps": self._step})])
        raise SystemExit(0)


def _weights_of(optimizer: Any) -> list[Any]:
    return [weight for group in optimizer.param_groups for weight in group["params"]]


def _some_of(weights: list[Any]) -> list[Any]:
    """To read at the exit. To hold them all would keep a deleted model's memory from the next."""
    ordered = sorted(weights, key=lambda weight: weight.numel())
    totals = itertools.accumulate(weight.numel() for weight in ordered)
    return [weight for weight, total in zip(ordered, totals) if total <= _KEPT_NUMBERS]
