"""What `auditor run --fingerprint` and `auditor repeat` ask of the probe, through a variable."""

from __future__ import annotations

import json
import os
from typing import NamedTuple, Sequence

ORDERS_VARIABLE = "AUDITOR_ORDERS"
# The pins that belong to no line of the training.
HASH, KERNELS, ONE_THREAD, LEFTOVERS = "hash", "kernels", "one thread", "leftovers"
POOLS = "pools"
# Beside `KERNELS`: an operation that has no deterministic kernel warns, and does not raise.
WARN_ONLY = "warn only"
# Starts the key of a reading of the clock that is not seen to become a seed.
READING = "reading"


class Orders(NamedTuple):
    """The defaults only watch. Pins name sources of chance, by the `key` of their lines."""

    # Fingerprint every step before this one, and those from `focus[0]` to `focus[1]`.
    dense_steps: int = 10
    focus: Sequence[int] = (0, -1)
    modules_at: int = -1
    # How many calls and lines may be traced in search of the line that draws.
    trace_events: int = 100_000
    # Lines of code are named relative to this folder.
    folder: str = ""
    stop_after: int = 0
    pins: Sequence[str] = ()
    reversed_listings: Sequence[str] = ()
    # A file is left over if it changed after the first repeat began, and before this one did.
    first_began: float = 0
    began: float = 0
    # The first repeat lists here the older files that it looks at.
    inventory: str = ""
    # What is left over in these folders is hidden. Of each older file, a copy is read instead.
    hidden: Sequence[str] = ()
    frozen: Sequence[Sequence[str]] = ()

    def samples(self, step: int) -> bool:
        is_asked = step == self.modules_at or self.focus[0] <= step <= self.focus[1]
        return is_asked or step < self.dense_steps or not step & (step - 1)

    def variables(self) -> dict[str, str]:
        return {ORDERS_VARIABLE: json.dumps(self._asdict())}


def given_orders() -> Orders | None:
    text = os.getenv(ORDERS_VARIABLE)
    return Orders(**json.loads(text)) if text else None
