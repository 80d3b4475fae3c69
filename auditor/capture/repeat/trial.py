"""One run of the command: what was asked of it, and what its log says of chance."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

_OWN_LINE = re.compile(r"auditor/\d+ ([a-z]+) (\{.*)")
_COLOUR = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


@dataclass(frozen=True)
class TrialPlan:
    """How a run departs from the plain command. `change` says so in words."""

    change: str = "as it is"
    pins: frozenset[str] = frozenset()
    reversed_listings: frozenset[str] = frozenset()
    hash_seed: int | None = None
    threads: int | None = None


class ChanceSighting(msgspec.Struct, frozen=True):
    """A `chance` line of the probe."""

    kind: str
    key: str
    likely: bool
    where: str | None = None
    new: bool = False
    pooled: bool = False
    origin: str = ""
    names: int = 0
    order: int = 0
    path: str = ""
    file: str = ""
    module: str = ""


@dataclass(eq=False)
class Trial:
    number: int
    plan: TrialPlan
    log: Path
    status: int = 0
    seconds: float = 0
    outcome: str = field(default="")

    def lines(self) -> Iterator[tuple[int, str]]:
        """What the command printed, by line number and without colours."""
        for number, line in self._all_lines():
            if not _OWN_LINE.match(line):
                yield number, _COLOUR.sub("", line).rstrip("\r\n")

    def notes(self, kind: str) -> list[dict[str, Any]]:
        return self._notes.get(kind, [])

    @cached_property
    def sightings(self) -> list[ChanceSighting]:
        return [msgspec.convert(fields, ChanceSighting) for fields in self.notes("chance")]

    @property
    def failure(self) -> str | None:
        """A job script may exit 0 after a crash, or fail because `--steps` ended a run."""
        if self.notes("stopped"):
            return None
        if self.status:
            ending = (self.notes("exit") or [{}])[-1]
            signal = ending.get("signal")
            return f"was ended by {signal}" if signal else f"exited with code {self.status}"
        died = (each["uncaught"] for each in self.notes("process") if "uncaught" in each)
        return next((f"died of {name}" for name in died), None)

    @cached_property
    def _notes(self) -> dict[str, list[dict[str, Any]]]:
        found: dict[str, list[dict[str, Any]]] = {}
        for _, line in self._all_lines():
            if (own := _OWN_LINE.match(line)) and own[1] != "fingerprint":
                with suppress(ValueError):  # a killed run may leave half a line
                    found.setdefault(own[1], []).append(json.loads(own[2]))
        return found

    def _all_lines(self) -> Iterator[tuple[int, str]]:
        if self.log.exists():
            with self.log.open(encoding="utf-8", errors="replace", newline="\n") as file:
                yield from enumerate(file, 1)
