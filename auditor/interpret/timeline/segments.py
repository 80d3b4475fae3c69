"""One attempt, cut into set-up, training, evaluation, teardown, a crash, and what trails that."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

from msgspec import Struct

from auditor.interpret.columns.table import EPOCH, STEP, MergedTables
from auditor.interpret.scoring import threshold
from auditor.model.claim import FAILURES, Event, Mark
from auditor.scan.position import END, bytes_between, line_of

Marks = Sequence[tuple[int, Mark]]


class Segment(Enum):
    SET_UP = auto()
    TRAINING = auto()
    EVALUATION = auto()  # after the last training line, up to the last result
    TEARDOWN = auto()
    CRASH = auto()
    # Redirected output is written in blocks, so what was printed before a crash may follow it.
    FLUSHED = auto()


def flushable(marks: Marks) -> float:
    """The bytes that may trail a crash: one buffer, or a node's if there are several processes."""
    has_workers = any(m.of_a_worker or (m.relayed and m.event in FAILURES) for _, m in marks)
    return threshold("buffer bytes") * (threshold("processes") if has_workers else 1)


class Timeline(Struct, frozen=True, dict=True):
    """`work` is the training lines, and `evaluated` the position of the last result."""

    marks: Marks
    work: MergedTables | None
    evaluated: int
    last_line: int

    def segment(self, at: int) -> Segment:
        if at >= self.crash:
            return Segment.CRASH if at == self.crash else Segment.FLUSHED
        if at < self.begins:
            return Segment.SET_UP
        if at <= self.trained_to:
            return Segment.TRAINING
        return Segment.EVALUATION if at <= self.evaluated else Segment.TEARDOWN

    @cached_property
    def begins(self) -> int:
        return int(self.work.positions[0]) if self.work else END

    @cached_property
    def trained_to(self) -> int:
        return int(self.work.positions[-1]) if self.work else -1

    @cached_property
    def finish(self) -> int:
        """Where the log last says for certain that the run has completed."""
        sure = (at for at, m in self.marks if m.event is Event.COMPLETED and not m.tentative)
        return max(sure, default=-1)

    @cached_property
    def launch(self) -> int:
        return max((at for at, mark in self.marks if mark.event is Event.LAUNCHED), default=-1)

    @cached_property
    def crash(self) -> int:
        """The first certain failure that the run did not survive."""
        certain = ((at, m) for at, m in self.marks if m.event in FAILURES and not m.tentative)
        return next((at for at, mark in certain if not self.survives(at, mark)), END)

    def survives(self, at: int, mark: Mark) -> bool:
        """`Training complete` just after a traceback may have been buffered before the crash."""
        if self.outlives(at, mark):
            return True
        if at > self.finish:
            return False
        is_flushed = bytes_between(at, self.finish) < self._flushable
        before, after, _ = self.counts_around(at)
        return mark.relayed or not is_flushed or (at < self.trained_to and after <= before)

    def outlives(self, at: int, mark: Mark) -> bool:
        """Whether more training follows the mark than can have been buffered before it."""
        if not self.work or at >= self.trained_to:
            return False
        later = len(self.work) - int(self.work.positions.searchsorted(at))
        most_trailing = 1 if mark.event is Event.RAISED else 0
        if mark.tentative and later > most_trailing:
            return True
        is_unbuffered = self.work.locate(-1)[0].logged and later >= threshold("several")
        return is_unbuffered or bytes_between(at, self.trained_to) > self._flushable

    def counts_around(self, position: int) -> list[list[float]]:
        """The counters of the training lines on either side of a position, and of the last."""
        row = int(self.work.positions.searchsorted(position)) if self.work else 0
        if not self.work or not 0 < row < len(self.work):
            return [[], [], []]
        return [self.work.counters_at(at, (EPOCH, STEP)) for at in (row - 1, row, -1)]

    def lines_after(self, at: int) -> int:
        return self.last_line - line_of(at)

    @cached_property
    def _flushable(self) -> float:
        return flushable(self.marks)
