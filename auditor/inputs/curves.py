"""A tracker's points as curves whose steps only rise."""

import math
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from auditor.inputs import bounds
from auditor.inputs.reader import Point
from auditor.inputs.tracker_file import StoredFile, plain
from auditor.model import keys, limits
from auditor.model.claim import Claim, Curve, Event, Mark
from auditor.model.fact import Evidence
from auditor.patterns import lazy

_COUNTER = lazy(
    r"(?i)(?:(?:train|trainer|charts)[/_])?(?:global[_ ])?(?:steps?|epochs?|iter\w{0,5})"
)
_EPOCH = ("epoch", "train/epoch")
_CLOSING = ("train_loss", "train_samples_per_second", "train_steps_per_second", "total_flos")


class Track:
    """One metric. A repeated step keeps its last value, and a step back undoes what followed it."""

    def __init__(self, file: StoredFile, first: Point) -> None:
        self.file, self.last = file, first
        self.steps, self.values, self.lines = array("d"), array("d"), array("d")
        self.axis = first.axis
        # Each file that gave points, after the index of its first.
        self.files = [(0, file)]

    def settle(self) -> None:
        steps, values, lines = self.steps, self.values, self.lines
        # Steps that keep returning to their start count batches in an epoch, or nothing at all.
        restarts = any(a > b <= steps[0] for a, b in pairwise(steps))
        if self.axis == "index" or restarts or (len(steps) > 1 and min(steps) == max(steps)):
            self.axis, self.steps = "index", array("d", range(1, len(values) + 1))
            return
        self.steps, self.values, self.lines = array("d"), array("d"), array("d")
        for step, value, line in zip(steps, values, lines, strict=True):
            while self.steps and self.steps[-1] >= step:
                del self.steps[-1], self.values[-1], self.lines[-1]
            self.steps.append(step)
            self.values.append(value)
            self.lines.append(line)

    def final(self) -> float:
        """The last value, without the digits that widening from 32 bits adds."""
        return float(f"{self.last.value:.7g}") if self.last.float32 else self.last.value

    def cite(self, index: int) -> Evidence:
        index %= len(self.values)
        _, file = self.files[bisect_right(self.files, index, key=lambda pair: pair[0]) - 1]
        place = "" if self.axis == "index" else f" at {self.axis} {self.steps[index]:.15g}"
        return file.cite(self.last.name, f"{self.values[index]}{place}", int(self.lines[index]))

    def curve(self) -> Curve:
        has_lines = self.last.line and len(self.files) == 1
        return Curve(
            str(plain(self.last.name)),
            self.steps,
            self.values,
            self.cite(-1),
            self.last.float32,
            self.axis,
            self.lines if has_lines else None,
            self.cite,
            self.last.summary,
        )


class Tracks(dict[str, Track]):
    """The metrics of one file, and then of the files that carry on from it."""

    points = 0
    is_cut = False

    def add(self, file: StoredFile, point: Point) -> None:
        self.points += 1
        if self.points > bounds.POINTS:
            raise ValueError(f"it holds more than {bounds.POINTS:,} points")
        try:
            step, value = float(point.step), float(point.value)
        except OverflowError as error:  # JSON's integers have no limit
            raise ValueError(f"{point.name} has a number that is too large") from error
        if not math.isfinite(step):
            return
        if (track := self.get(point.name)) is None:
            if len(self) >= limits.SERIES:
                self.is_cut = True
                return
            track = self[point.name] = Track(file, point)
        track.steps.append(step)
        track.values.append(value)
        track.lines.append(point.line)
        track.last = point

    def is_restarted_by(self, later: "Tracks") -> bool:
        metrics = [name for name in self if not _COUNTER.fullmatch(name)]
        fullest = max(metrics, key=lambda name: len(self[name].steps), default="")
        return (
            bool(metrics) and fullest in later and later[fullest].steps[0] <= self[fullest].steps[0]
        )

    def carry_on(self, later: "Tracks") -> None:
        for name, track in later.items():
            if earlier := self.get(name):
                kept = bisect_left(earlier.steps, track.steps[0])
                if not kept or track.axis != earlier.axis:
                    continue
                track.steps = earlier.steps[:kept] + track.steps
                track.values = earlier.values[:kept] + track.values
                track.lines = earlier.lines[:kept] + track.lines
                track.files = [*(f for f in earlier.files if f[0] < kept), (kept, track.file)]
            self[name] = track

    def findings(self) -> Iterator[tuple[int, Claim | Mark | Curve]]:
        """Each finding, after the index of the source that it cites."""
        tracks = dict(self)
        # The Hugging Face Trainer hands every tracker its whole-run averages as a last row.
        for prefix in ("", "train/"):
            if runtime := tracks.pop(f"{prefix}train_runtime", None):
                tracks = {n: t for n, t in tracks.items() if n.removeprefix(prefix) not in _CLOSING}
                file, name, line = runtime.file, runtime.last.name, runtime.last.line
                seconds = runtime.final()
                yield file.source, file.claim(keys.DURATION, name, seconds, line=line)
                yield file.source, file.ending(Event.COMPLETED, name, seconds, line)
        for name, track in sorted(tracks.items()):
            file = track.file
            if name.lower() in _EPOCH and math.isfinite(epoch := track.final()):
                yield file.source, file.claim(keys.LAST_EPOCH, name, epoch, line=track.last.line)
            elif not _COUNTER.fullmatch(name):
                yield file.source, track.curve()
