"""The curves that Megatron-LM and torchtitan commit, for their tests to compare against."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from auditor.inputs.documents import line_of
from auditor.inputs.reader import Found, Point, on_file
from auditor.inputs.results.contents import is_number
from auditor.inputs.tracker_file import StoredFile, decode
from auditor.model.claim import Event
from auditor.patterns import lazy
from auditor.syntax.values.literals import typed

_HEAD_BYTES = 16 * 1024
_ROW = lazy(r"\d+(?:[ \t]+(?:-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|nan|-?inf))+", re.IGNORECASE)
_NOTE = lazy(r"#\s*(\w+):\s*(.+)")


def is_megatrons(documents: Sequence[Any]) -> bool:
    root = documents[0] if len(documents) == 1 else None
    return isinstance(root, dict) and any(map(_is_metric, root.values()))


def _is_metric(fields: Any) -> bool:
    return isinstance(fields, dict) and fields.keys() >= {"start_step", "step_interval", "values"}


def megatrons_values(file: StoredFile, metrics: Mapping[str, Any]) -> Found:
    """Values go by their steps, or in older files by their order. The text `nan` fills a gap."""
    ending = None
    for name, fields in metrics.items():
        if not _is_metric(fields):
            if is_number(fields):
                yield Point(name, 0, fields, line_of(name), "index", summary=True)
            continue
        values, start, interval = fields["values"], fields["start_step"], fields["step_interval"]
        if isinstance(values, dict):
            points = [(int(step), value, line_of(step)) for step, value in values.items()]
        else:
            steps = range(start, start + interval * len(values), interval)
            points = list(zip(steps, values, values.lines, strict=True))
        # A formatter that sorts keys puts step 10 before step 5.
        kept = sorted(point for point in points if is_number(point[1]))
        yield from (Point(name, *point) for point in kept)
        if kept and kept[-1][0] == max(step for step, *_ in points) and "end_step" in fields:
            ending = ending or next(field for field in fields.items() if field[0] == "end_step")
    if ending:
        yield file.ending(Event.COMPLETED, *ending)


def _names(lines: Sequence[str]) -> list[str] | None:
    """Those of the columns: from the last comment, or `step loss` where there is none."""
    rows = [line.split() for line in lines if _ROW.fullmatch(line)]
    comments = [line for line in lines if line.startswith("#")]
    if not rows or len(rows) + len(comments) < sum(map(bool, lines)):
        return None
    names = comments[-1][1:].split() if comments else []
    if names[:1] != ["step"]:
        is_every_step = all(int(b[0]) - int(a[0]) == 1 for a, b in pairwise(rows))
        names = ["step", "loss"] if is_every_step and "." in rows[0][1] else []
    return names if all(len(row) == len(names) for row in rows) else None


def _losses(paths: Sequence[Path]) -> dict[Path, Path]:
    homes = {}
    for path in paths:
        with suppress(OSError), path.open("rb") as stream:
            lines = [line.strip() for line in decode(stream.read(_HEAD_BYTES)).splitlines()]
            if _names(lines[:-1] if stream.read(1) else lines):
                homes[path] = path
    return homes


@on_file(
    r"losses/(?:[^/]+/){0,2}[^/]+\.txt",
    # A remote file that a reader may want is downloaded, and a log should be streamed.
    named=r"(?![^/]*(?:log|std|out|err))[^/]+\.txt",
    tracker="torchtitan",
    homes=_losses,
)
def losses(file: StoredFile) -> Found:
    lines = [line.strip() for line in file.lines()]
    names, last = _names(lines[:20]) or [], None
    for number, line in enumerate(lines, 1):
        if note := _NOTE.fullmatch(line):
            yield from file.settings({note[1]: typed(note[2])}, line=number)
        elif line and not line.startswith("#"):
            if not _ROW.fullmatch(line):
                raise ValueError(f"line {number} is no row of numbers")
            step, *values = map(float, line.split())
            for name, value in zip(names[1:], values, strict=False):
                yield Point(name, step, value, number)
                last = name, value, number
    # A file with a header is exported once its run has ended. Bare rows may be any script's log.
    if last and any(line.startswith("# step ") for line in lines[:20]):
        yield file.ending(Event.COMPLETED, *last)
