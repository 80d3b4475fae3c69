"""How a tracker declares the files that it reads."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from auditor import discovery
from auditor.inputs.tracker_file import StoredFile
from auditor.model.claim import Claim, Curve, Mark

Axis = Literal["step", "epoch", "index"]
# The `tracker` of files of results. Any program writes them, so they join another tracker's run.
RESULTS = "results"


class Point(NamedTuple):
    """One value of a metric. On the `index` axis the step is unknown, and is ignored.

    A `summary` is a value that the file gives as the outcome.
    """

    name: str
    step: float
    value: float
    line: int = 0
    axis: Axis = "step"
    float32: bool = False
    summary: bool = False


class ConsoleText(NamedTuple):
    """Console text that the file holds, for the scan, and the file's line where it starts."""

    text: str
    line: int = 0


class SeveralRuns(NamedTuple):
    """All that a file says of each of the runs that it holds."""

    runs: tuple[tuple[Claim | Mark | Curve, ...], ...]


Found = Iterable[Claim | Mark | Curve | Point | ConsoleText | SeveralRuns]
Read = Callable[[StoredFile], Found]
Homes = Callable[[Sequence[Path]], dict[Path, Path]]


class Reader(Struct, frozen=True, eq=False):
    read: Read
    in_folder: re.Pattern[str]
    when_named: re.Pattern[str]
    tracker: str | None
    homes: Homes
    extra: str | None


_declared: list[Reader] = []


def own_folders(paths: Sequence[Path]) -> dict[Path, Path]:
    return {path: path.parent for path in paths}


def on_file(
    pattern: str,
    *,
    tracker: str | None = None,
    homes: Homes = own_folders,
    named: str | None = None,
    extra: str | None = None,
) -> Callable[[Read], Read]:
    """Read each file whose path ends in `pattern`, or in `named` if the user names the file.

    `homes` maps the matching files to their runs' folders, and leaves out those not worth
    reading. Two homes of one `tracker` are two runs. A file with no tracker only accompanies
    a run. `extra` is the optional dependency that the reader imports.
    """

    def declare(read: Read) -> Read:
        in_folder, when_named = (re.compile(f"(?i)/(?:{p})$") for p in (pattern, named or pattern))
        _declared.append(Reader(read, in_folder, when_named, tracker, homes, extra))
        return read

    return declare


@cache
def discover() -> tuple[Reader, ...]:
    """Every reader, a tracker's first, then those that only accompany a run, then any results."""
    discovery.modules_in("auditor.inputs.trackers")
    return tuple(sorted(_declared, key=_precedence))


def _precedence(reader: Reader) -> tuple[bool, bool, str]:
    return reader.tracker == RESULTS, not reader.tracker, reader.read.__module__
