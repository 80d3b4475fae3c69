"""Carrying out the orders, as the interpreter starts."""

from __future__ import annotations

import atexit
import os
import sys
from typing import Any

from ..chance.clocks import Clocks
from ..chance.draws import Draws
from ..chance.entropy import Entropy
from ..chance.leftovers import Leftovers
from ..chance.listings import Listings
from ..chance.races import Races
from ..chance.sightings import Sightings
from ..chance.sites import USER, absolute, find_site, owner, shown
from ..hooks import StandIn, after_import
from ..notes import attempt
from .orders import HASH, KERNELS, ONE_THREAD, WARN_ONLY, Orders

_MOST_FILES = 200


class Inquiry:
    def __init__(self, orders: Orders) -> None:
        self._orders, self._sightings = orders, Sightings(orders)
        self._draws, self._entropy = Draws(self._sightings), Entropy(self._sightings)
        self._script = sys.argv[0] if sys.argv else ""
        self._checked: set[int] = set()

    def start(self) -> None:
        leftovers = Leftovers(self._sightings)
        watchers = [self._entropy, Clocks(self._sightings), Races(self._sightings)]
        watchers += [Listings(self._sightings, leftovers.is_hidden)]
        watchers += [leftovers] if self._orders.began else []
        for watcher in (*watchers, self._draws):
            attempt(watcher.install)  # type: ignore[attr-defined]
        after_import("torch", self._watch_torch)
        StandIn(os, "_exit", self._exit)  # how a worker ends
        atexit.register(attempt, self._finish)
        if self._orders.began:
            atexit.register(attempt, self._tell_hash_orders)

    def _finish(self) -> None:
        self._entropy.finish()
        self._draws.finish()

    def _exit(self, original: Any, /, *arguments: Any, **keywords: Any) -> None:
        attempt(self._finish)
        original(*arguments, **keywords)

    def _watch_torch(self, torch: Any) -> None:
        from ..fingerprint.steps import StepWatcher

        if KERNELS in self._orders.pins:
            attempt(_pin_kernels, torch, WARN_ONLY in self._orders.pins)
        if ONE_THREAD in self._orders.pins:
            StandIn(torch, "set_num_threads", lambda original, count: original(1))
        StepWatcher(torch, self._orders, self._on_inference).install()

    def _on_inference(self, model: Any) -> None:
        if not model.training or id(model) in self._checked:
            return
        self._checked.add(id(model))
        modules = sys.modules["torch"].nn.modules
        active = [
            type(each).__name__
            for each in model.modules()
            if each.training
            and (
                isinstance(each, modules.batchnorm._BatchNorm)
                or (isinstance(each, modules.dropout._DropoutNd) and each.p)
            )
        ]
        if active and (site := find_site()) and site.where:
            key = f"mode {site.where}"
            self._sightings.tell("training-mode", key, site.where, True, module=active[0])

    def _tell_hash_orders(self) -> None:
        """No call tells that a set is being read in order, so the source is searched for it."""
        from ..chance.source import source_of

        files = (
            getattr(each, "__dict__", {}).get("__file__") for each in list(sys.modules.values())
        )
        paths = [path for path in (self._script, *files) if isinstance(path, str)]
        own = dict.fromkeys(absolute(path) for path in paths if owner(path) == USER)
        for path in [each for each in own if each.endswith(".py")][:_MOST_FILES]:
            for line in source_of(path).hash_orders():
                self._sightings.tell("hash-order", HASH, f"{shown(path)}:{line}", False)


def _pin_kernels(torch: Any, warn_only: bool) -> None:
    """The program's own choices would undo it, so they are answered with ours."""
    torch.use_deterministic_algorithms(True, warn_only=warn_only)
    StandIn(torch, "use_deterministic_algorithms", lambda *arguments, **keywords: None)
    torch._C._set_cudnn_deterministic(True)
    cudnn = type(torch.backends.cudnn)
    cudnn.benchmark = property(lambda _: False, lambda *_: None)
    cudnn.deterministic = property(lambda _: True, lambda *_: None)
