"""Showing lines to recognisers, and watching the blocks that are open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from auditor.extract.scan.effort import Effort
from auditor.extract.scan.ledger import Ledger, Sighting
from auditor.extract.scan.plans import Plan
from auditor.extract.scan.position import bytes_between, line_of
from auditor.extract.scan.triggers import Triggers
from auditor.formats.recogniser import BlockRecogniser, Found, LineRecogniser, Quoted, Recogniser
from auditor.logtext import clean
from auditor.logtext.line import Line
from auditor.model import limits
from auditor.model.claim import Claim, Event, Mark
from auditor.syntax.extents import Watch

_Sightings = list[tuple[Sighting, Claim]]

_MOST_REMEMBERED = 20_000
# A block ends when its process has been silent for this many lines of others.
_PATIENCE = 400


@dataclass(eq=False)
class _Block:
    recogniser: BlockRecogniser
    watch: Watch
    lines: list[Line]
    positions: list[int]
    end: int
    size: int = 0
    strays: int = 0


class Dispatcher:
    def __init__(
        self, triggers: Triggers, ledger: Ledger, restate: Callable[[str, Line, int], None]
    ) -> None:
        self._triggers, self._ledger, self._restate = triggers, ledger, restate
        self.blocks: list[_Block] = []
        self.effort = Effort(limits.SLOW_LINES)
        self.understood: set[int] | None = None
        self._remembered: dict[bytes, _Sightings] = {}
        self._sightings: _Sightings | None = None

    def take(self, raw: bytes, position: int, plan: Plan) -> None:
        """Read one line or redraw. A repeat of one that gave only claims is not read again."""
        body, idle = raw[plan.body :], not self.blocks
        if idle and (known := self._remembered.get(body)) is not None:
            for sighting, claim in known:
                sighting.last, sighting.latest = position, claim
            return
        self._sightings = [] if idle and self.understood is None else None
        self.effort.spend(len(raw))
        found = clean.lines(raw, line_of(position), self._ledger.source)
        for index, (line, piece) in enumerate(found):
            start = position + (piece.start if index else 0)
            end = position + (len(raw) if index == len(found) - 1 else piece.end)
            if index < len(plan.metrics) and plan.metrics[index]:
                line = replace(line, is_metrics=True)
            wanting = self._triggers.wanting(line) if plan.recognise else []
            self._show(line, start, end, wanting, is_bar=piece.bar is not None)
        if self._sightings is not None and not self.blocks:
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.clear()
            if len(body) < 2000:
                self._remembered[body] = self._sightings

    def remembers(self, body: bytes) -> bool:
        return body in self._remembered

    def finish(self) -> None:
        for block in list(self.blocks):
            self._close(block)

    def _show(
        self, line: Line, start: int, end: int, wanting: Sequence[Recogniser], is_bar: bool
    ) -> None:
        holders = [
            block for block in list(self.blocks) if self._holds(block, line, start, end, is_bar)
        ]
        for each in wanting:
            if each.fallback and holders:
                continue
            if isinstance(each, LineRecogniser):
                if match := each.pattern.search(line.text):
                    self._run(each, partial(each.read, line, match), [line], [start], end)
            elif not any(block.recogniser is each for block in holders):
                holders += self._open(each, line, start, end)

    def _holds(self, block: _Block, line: Line, start: int, end: int, is_bar: bool) -> bool:
        if is_bar or line.origin != block.lines[0].origin or not line.text.strip():
            block.strays += 1
            if block.strays > _PATIENCE:
                self._close(block)
            return False
        try:
            belongs, ended = block.watch.send(line), False
        except StopIteration as stop:
            belongs, ended = stop.value, True
        if belongs:
            block.lines.append(line)
            block.positions.append(start)
            block.end, block.size, block.strays = end, block.size + len(line.text), 0
        if len(block.lines) >= limits.BLOCK_LINES or block.size >= limits.BLOCK_CHARACTERS:
            self._ledger.note("A very long block was read in parts.", start)
            ended = True
        if ended:
            self._close(block)
        return belongs

    def _open(self, recogniser: BlockRecogniser, line: Line, start: int, end: int) -> list[_Block]:
        for block in list(self.blocks):
            gives_way = block.recogniser.fallback and not recogniser.fallback
            if block.lines[0].origin == line.origin and (
                gives_way or block.recogniser is recogniser
            ):
                self._close(block)
        if len(self.blocks) >= limits.OPEN_BLOCKS:
            self._close(self.blocks[0])
        block = _Block(recogniser, recogniser.extent(line), [line], [start], end)
        self.blocks.append(block)
        try:
            next(block.watch)
        except StopIteration:
            self._close(block)
        return [block]

    def _close(self, block: _Block) -> None:
        self.blocks.remove(block)
        self._sightings = None
        each = block.recogniser
        self._run(each, partial(each.read, block.lines), block.lines, block.positions, block.end)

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
        end: int,
    ) -> None:
        try:
            found = list(read())
        except Exception as error:  # one format's fault must not cost the rest of the log
            name = f"{recogniser.read.__module__}.{recogniser.read.__name__}"
            message = f"The reader {name} failed with {type(error).__name__}."
            self._ledger.note(message, positions[0], cut=True)
            return
        if found and self.understood is not None:
            self.understood.update(line.number for line in lines)
        places = {line.number: at for line, at in zip(lines, positions, strict=True)}
        for each in found:
            if isinstance(each, Claim):
                sighting = self._ledger.claim(each, places.get(each.evidence[0].line, positions[0]))
                if sighting and self._sightings is not None:
                    self._sightings.append((sighting, each))
                continue
            self._sightings = None
            if isinstance(each, Mark):
                launched = each.event is Event.LAUNCHED
                self._ledger.mark(each, positions[0] if launched else positions[-1])
                if launched and lines[0].header and len(self._ledger.launch_lines) < 10_000:
                    self._ledger.launch_lines.append((positions[0], lines[0]))
            elif isinstance(each, Quoted):
                self._unfold(each.text, lines[0], positions[0], end)
            else:
                self._ledger.mute(positions[0], end)
                # Lines that give points are the job itself, so they cost nothing.
                if each.text:
                    self.effort.refund(len(lines) + 2, bytes_between(positions[0], end))
                self._restate(each.text, lines[0], positions[0])
