"""What a file of results says, before it is turned into claims and curves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.inputs.reader import Axis
from auditor.inputs.results.roles import Path


class ResultValue(NamedTuple):
    path: Path
    value: Any
    line: int


class History(NamedTuple):
    path: Path
    axis: Axis
    steps: Sequence[float]
    values: Sequence[float]
    lines: Sequence[int]


class Contents(Struct):
    """Where there are `runs`, the other fields hold what they share."""

    settings: list[ResultValue] = field(default_factory=list)
    outcomes: list[ResultValue] = field(default_factory=list)
    histories: list[History] = field(default_factory=list)
    runs: list["Contents"] = field(default_factory=list)

    def add(self, other: "Contents") -> None:
        self.settings += other.settings
        self.outcomes += other.outcomes
        self.histories += other.histories
        if self._has_same_runs(other):
            for own, more in zip(self.runs, other.runs, strict=True):
                own.add(replace(more, settings=[]))
        else:
            self.runs += other.runs

    def _has_same_runs(self, other: "Contents") -> bool:
        """A list of folds under `train` and one under `test` tell of the same folds."""
        return len(self.runs) == len(other.runs) and all(
            [entry[:2] for entry in own.settings] == [entry[:2] for entry in more.settings]
            for own, more in zip(self.runs, other.runs, strict=True)
        )

    def each_run(self) -> list["Contents"]:
        """A run's own value replaces a shared one of the same name."""
        if not self.runs:
            return [self]
        return [
            Contents(
                _unless_own(self.settings, run.settings),
                _unless_own(self.outcomes, run.outcomes),
                self.histories + run.histories,
            )
            for nested in self.runs
            for run in nested.each_run()
        ]


def _unless_own(shared: list[ResultValue], own: list[ResultValue]) -> list[ResultValue]:
    paths = {entry.path for entry in own}
    return own + [entry for entry in shared if entry.path not in paths]


def is_number(value: object) -> bool:
    return type(value) in (int, float)
