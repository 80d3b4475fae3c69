"""Showing lines to recognisers, and watching the blocks that are open."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.formats.recogniser import (
    BlockRecogniser,
    Found,
    Joined,
    LineRecogniser,
    Measured,
    NoMetrics,
    Quoted,
    Recogniser,
)
from auditor.logtext import clean
from auditor.logtext.line import Line
from auditor.logtext.shapes import SHAPE
from auditor.model import limits
from auditor.model.claim import Claim, Event, Mark
from auditor.scan.effort import Effort
from auditor.scan.planning.plans import Plan
from auditor.scan.planning.triggers import Triggers
from auditor.scan.position import bytes_between, line_of
from auditor.scan.recognising.ledger import ClaimSighting, Ledger
from auditor.scan.recognising.routine import Routine, shapes_of
from auditor.syntax.extents import Watch

Collector = Callable[[Measured | Joined, Line, int], None]
_Sightings = list[tuple[ClaimSighting, Claim] | Mark]
_OF_SAMPLES = (Event.SAMPLE_BEGINS, Event.SAMPLE_ENDS)

_MOST_REMEMBERED = 20_000
# A block ends when its process has been silent for this many lines of others.
_PATIENCE = 400


class _Undecided(Struct):
    """A line that a block may yet take, and the generic readers that have not seen it for that."""

    line: Line
    start: int
    end: int
    waiting: list[Recogniser]


class _Block(Struct, eq=False):
    """`spans` are the stretches of the log that it covers, apart at other processes' metrics."""

    recogniser: BlockRecogniser
    watch: Watch
    lines: list[Line]
    positions: list[int]
    spans: list[tuple[int, int]]
    size: int = 0
    strays: int = 0
    interrupted: bool = False
    undecided: list[_Undecided] = field(default_factory=list)

    def add(self, line: Line, start: int, end: int) -> None:
        self.lines.append(line)
        self.positions.append(start)
        self.spans.append((start if self.interrupted else self.spans.pop()[0], end))
        self.size, self.strays, self.interrupted = self.size + len(line.text), 0, False


class Dispatcher:
    def __init__(self, triggers: Triggers, ledger: Ledger, collect: Collector) -> None:
        self._triggers, self._ledger, self._collect = triggers, ledger, collect
        self.blocks: list[_Block] = []
        self.effort = Effort(limits.SLOW_LINES)
        self.understood: set[int] | None = None
        self._remembered: dict[bytes, _Sightings] = {}
        self._sightings: _Sightings | None = None
        self._routine = Routine()
        self._unwanted: set[bytes] = set()

    def take(self, raw: bytes, position: int, plan: Plan) -> None:
        """Read one line or redraw. Repeated claims and samples' labels are not read again."""
        body, idle = raw[plan.body :], not self.blocks
        if idle and (known := self._remembered.get(body)) is not None:
            self._repeat(known, position)
            return
        if idle and raw.translate(SHAPE) in self._unwanted:
            return
        self._sightings = [] if idle and self.understood is None else None
        self.effort.spend(len(raw))
        text = clean.text_of(raw)
        found, metrics = clean.pieces(text), plan.metrics
        is_wanted = False
        for index, piece in enumerate(found):
            start = position + (piece.start if index else 0)
            end = position + (len(raw) if index == len(found) - 1 else piece.end)
            is_metrics = index < len(metrics) and metrics[index]
            line = piece.line(text, line_of(position), self._ledger.source, is_metrics)
            wanting = self._triggers.wanting(line) if plan.recognise else []
            is_wanted = is_wanted or bool(wanting)
            self._show(line, start, end, wanting, is_bar=piece.bar is not None)
        if idle and not is_wanted:
            if len(self._unwanted) > _MOST_REMEMBERED:
                self._unwanted.clear()
            self._unwanted.add(raw.translate(SHAPE))
        elif self._sightings is not None and not self.blocks:
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.clear()
            if len(body) < 2000:
                self._remembered[body] = self._sightings

    @property
    def is_in_a_known_block(self) -> bool:
        return not all(block.recogniser.fallback for block in self.blocks)

    def remembers(self, body: bytes) -> bool:
        """Whether the message gives only claims, of which a repeat adds nothing."""
        known = self._remembered.get(body)
        return known is not None and not any(isinstance(each, Mark) for each in known)

    def _repeat(self, known: _Sightings, position: int) -> None:
        for each in known:
            if isinstance(each, Mark):
                moved = replace(each.evidence, line=line_of(position))
                self._ledger.mark(replace(each, evidence=moved), position)
            else:
                each[0].add(position, each[1])

    def finish(self) -> None:
        while self.blocks:
            self._close(self.blocks[0])

    def _show(
        self, line: Line, start: int, end: int, wanting: Sequence[Recogniser], is_bar: bool
    ) -> None:
        holders: list[_Block] = []
        waiting: list[Recogniser] | None = None
        blocks = list(self.blocks)
        for block in blocks:
            belongs, ended = self._offer(block, line, start, end, is_bar)
            if belongs:
                holders.append(block)
            elif belongs is None:
                waiting = []
                block.undecided.append(_Undecided(line, start, end, waiting))
            if ended:
                blocks += self._close(block)
        for each in wanting:
            if each.fallback and (holders or self._routine.starts_nothing(each, line)):
                continue
            if each.fallback and waiting is not None:
                waiting.append(each)
            elif isinstance(each, LineRecogniser):
                if match := each.pattern.search(line.text):
                    self._run(
                        each, partial(each.read, line, match), [line], [start], [(start, end)]
                    )
            elif not any(block.recogniser is each for block in holders):
                holders += self._open(each, line, start, end)

    def _offer(
        self, block: _Block, line: Line, start: int, end: int, is_bar: bool
    ) -> tuple[bool | None, bool]:
        """Whether the line belongs to the block, and whether the block has ended."""
        foreign = line.origin != block.lines[0].origin
        if is_bar or foreign or not line.text.strip():
            block.strays += 1
            block.interrupted |= foreign and line.is_metrics
            return False, block.strays > _PATIENCE
        try:
            belongs, ended = block.watch.send(line), False
        except StopIteration as stop:
            belongs, ended = stop.value, True
        if belongs is None:
            block.strays = 0
        elif belongs:
            for earlier in block.undecided:
                block.add(earlier.line, earlier.start, earlier.end)
            block.undecided.clear()
            block.add(line, start, end)
        if len(block.lines) >= limits.BLOCK_LINES or block.size >= limits.BLOCK_CHARACTERS:
            self._ledger.note("A very long block was read in parts.", start)
            ended = True
        return belongs, ended

    def _open(self, recogniser: BlockRecogniser, line: Line, start: int, end: int) -> list[_Block]:
        for block in list(self.blocks):
            gives_way = block.recogniser.fallback and not recogniser.fallback
            if block.lines[0].origin == line.origin and (
                gives_way or block.recogniser is recogniser
            ):
                self._close(block)
        if len(self.blocks) >= limits.OPEN_BLOCKS:
            self._close(self.blocks[0])
        block = _Block(recogniser, recogniser.extent(line), [line], [start], [(start, end)])
        self.blocks.append(block)
        try:
            next(block.watch)
        except StopIteration:
            self._close(block)
        return [block]

    def _close(self, block: _Block) -> list[_Block]:
        """Read the block, then the lines that it held back. Gives the blocks that those open."""
        self.blocks.remove(block)
        self._sightings = None
        each = block.recogniser
        self._run(each, partial(each.read, block.lines), block.lines, block.positions, block.spans)
        if not block.undecided:
            return []
        others = self.blocks[:]
        self.blocks.clear()
        for held in block.undecided:
            self._show(held.line, held.start, held.end, held.waiting, is_bar=False)
        opened = self.blocks[:]
        self.blocks[:0] = others
        return opened

    def _unfold(self, quoted: str, line: Line, start: int, end: int) -> None:
        for text in quoted.splitlines():
            self.effort.spend(len(text))
            inner = replace(line, text=text, is_metrics=False)
            self._show(inner, start, end, self._triggers.wanting(inner), is_bar=False)
        self.finish()

    def _run(
        self,
        recogniser: Recogniser,
        read: Callable[[], Found],
        lines: Sequence[Line],
        positions: Sequence[int],
        spans: Sequence[tuple[int, int]],
    ) -> None:
        end, shapes = spans[-1][1], shapes_of(lines) if recogniser.fallback else ()
        if shapes and self._routine.holds(recogniser, shapes):
            return
        try:
            found = list(read())
        except Exception as error:  # one format's fault must not cost the rest of the log
            name = f"{recogniser.read.__module__}.{recogniser.read.__name__}"
            message = f"The reader {name} failed with {type(error).__name__}."
            self._ledger.note(message, positions[0], cut=True)
            return
        if shapes:
            self._routine.note(recogniser, shapes, bool(found))
        if not found:
            return
        if self.understood is not None:
            self.understood.update(line.number for line in lines)
        places = {line.number: at for line, at in zip(lines, positions, strict=True)}
        for each in found:
            if isinstance(each, Claim):
                sighting = self._ledger.claim(each, places.get(each.evidence[0].line, positions[0]))
                if sighting and self._sightings is not None:
                    self._sightings.append((sighting, each))
                continue
            if isinstance(each, Mark) and each.event in _OF_SAMPLES and self._sightings is not None:
                self._sightings.append(each)
            else:
                self._sightings = None
            if isinstance(each, Mark):
                launched = each.event is Event.LAUNCHED
                self._ledger.mark(each, positions[0] if launched else positions[-1])
                if launched and lines[0].header and len(self._ledger.launch_lines) < 10_000:
                    self._ledger.launch_lines.append((positions[0], lines[0]))
            elif isinstance(each, Quoted):
                self._unfold(each.text, lines[0], positions[0], end)
            elif not isinstance(each, NoMetrics):
                line = each.line if isinstance(each, Measured) else lines[0]
                self._collect(each, line, places[line.number])
        kinds = set(map(type, found))
        gives_points = Measured in kinds or Joined in kinds
        if gives_points or NoMetrics in kinds:
            self._ledger.muted += spans
        # Lines that give points are the job itself, so they cost nothing.
        if gives_points:
            self.effort.refund(len(lines) + 2, bytes_between(positions[0], end))
