"""The pass itself: cut each chunk into lines, sort them by plan, and hand them on."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from auditor.formats.recogniser import discover
from auditor.formats.templated import recogniser_for
from auditor.logtext import clean
from auditor.logtext.line import Line
from auditor.logtext.shapes import SHAPE
from auditor.model import limits
from auditor.scan.chunk import Chunk, Indexes, groups
from auditor.scan.observed import observe
from auditor.scan.openings import Openings
from auditor.scan.planning import cache as traits
from auditor.scan.planning import redraws
from auditor.scan.planning.cache import ShapeCache
from auditor.scan.planning.plans import Planner
from auditor.scan.planning.triggers import Triggers
from auditor.scan.position import line_of
from auditor.scan.recognising.dispatch import Dispatcher
from auditor.scan.recognising.ledger import Ledger
from auditor.scan.rows import Rows
from auditor.syntax.templates import compile_template

_EDGE_LINES, _EDGE_BYTES = 100, 4096
_FEW_LINES = 30
_EARLY_BYTES = 4 << 20


@cache
def _planner(texts: tuple[str, ...]) -> Planner:
    templates = [compile_template(text) for text in texts]
    recognisers = [*discover(), *(recogniser_for(each) for each in templates if each.facts)]
    return Planner(Triggers(recognisers, [each.trigger for each in templates]), templates)


class Scanner:
    """`rows` has the numbers of the lines themselves, and `observed` those that formats gave."""

    def __init__(self, source: int, templates: tuple[str, ...] = ()) -> None:
        planner = _planner(templates)
        self.ledger, self.rows, self.observed = Ledger(source), Rows(source), Rows(source)
        self.cache = ShapeCache(planner)
        collect = partial(observe, self.observed, self.cache)
        self.dispatcher = Dispatcher(planner.triggers, self.ledger, collect)
        self.openings = Openings(())
        self._next_line, self.last_line = 1, 0
        self._head: list[tuple[int, bytes]] = []
        self._tail: deque[tuple[int, bytes]] = deque(maxlen=_EDGE_LINES)
        self._offset, self._sampled = 0, False

    def scan(self, chunks: Iterable[bytes]) -> None:
        for chunk in chunks:
            self.feed(chunk if chunk.endswith((b"\n", b"\r")) else self._completed(chunk))
        self.dispatcher.finish()
        self.rows.flush()
        self.observed.flush()
        self._note_what_was_skipped()

    def _note_what_was_skipped(self) -> None:
        if self._sampled:
            message = "Lines that repeat very often were read only in samples."
            self.ledger.note(message, 0, cut=bool(self.observed.tables))
        if self.cache.skipped_prose:
            message = "The log is full of running text, which was only searched for telling words."
            self.ledger.note(message, 0)
        if passed_over := self.cache.passed_over:
            lost = "may hold metrics or errors" if any(passed_over) else "hold no number or error"
            self.ledger.note(
                f"Past {limits.NEW_SHAPES:,} kinds of line, some that {lost} were skipped.",
                0,
                any(passed_over),
            )

    def _completed(self, last: bytes) -> bytes:
        """A log that is cut, or still being written, may end in the middle of a number."""
        cut = self.cache.stops_within_a_number(last.translate(SHAPE))
        return (last.rstrip(b"0123456789.") if cut else last) + b"\r"

    def edges(self) -> list[tuple[int, Line]]:
        """The first and last messages of the log."""
        return list(self._read(sorted({*self._head, *self._tail})))

    def _read(self, lines: Iterable[tuple[int, bytes]]) -> Iterator[tuple[int, Line]]:
        for position, raw in lines:
            for line, _ in clean.lines(raw, line_of(position), self.ledger.source):
                yield position, line

    def feed(self, content: bytes) -> None:
        chunk = Chunk(content, self._next_line, self._offset)
        self._next_line, self.last_line = chunk.next_line, chunk.last_line
        self._offset += len(content)
        self.dispatcher.effort.earn(len(content))
        for position in chunk.overlong[:1]:
            message = f"Lines were cut after {limits.LINE_BYTES // 1024} KiB."
            self.ledger.note(message, position, cut=True)
        self._head += _lines(chunk, slice(_EDGE_LINES - len(self._head)))
        self._tail += _lines(chunk, slice(-_EDGE_LINES, None))
        redraws.thin(chunk)
        whole_ends = chunk.starts + chunk.lengths
        planned = self.cache.look_up(chunk)
        self._collect(chunk, planned)
        self._recognise(chunk, planned, whole_ends)
        if not self.openings.found:
            self.openings = Openings(self._read(self._head))
        # Early repeats show that it is routine. An open block may be a traceback.
        if self._offset < _EARLY_BYTES or self.ledger.has_failure or self.dispatcher.blocks:
            self.openings.find(chunk)

    def _collect(self, chunk: Chunk, planned: Indexes) -> None:
        has_cuts = self.cache.traits[traits.HAS_CUTS][planned]
        has_cuts[redraws.idle(chunk, planned, self.cache.traits)] = False
        chosen = np.flatnonzero(has_cuts)
        for lines in (chosen[group] for group in groups(planned[chosen])):
            plan = self.cache.plans[planned[lines[0]]]
            self.rows.add(plan, chunk.positions[lines], chunk.matrix(lines))

    def _recognise(self, chunk: Chunk, planned: Indexes, whole_ends: Indexes) -> None:
        """Visit the lines that a recogniser wants, and every line while a block is open."""
        dull = self._repeats(chunk, planned)
        lines = np.flatnonzero(self.cache.traits[traits.RECOGNISE][planned] & ~dull)
        wanted = lines[~self._said_again(chunk, planned, lines)].tolist()
        ends = chunk.starts + chunk.lengths
        start, end, whole_end = chunk.starts.data, ends.data, whole_ends.data
        position, plan = chunk.positions.data, planned.data
        dispatcher, plans, content = self.dispatcher, self.cache.plans, chunk.content

        def take(at: int) -> None:
            # The message that ends a traceback is prose too, and is needed whole.
            is_whole = end[at] == whole_end[at] or dispatcher.is_in_a_known_block
            raw = content[start[at] : whole_end[at] if is_whole else end[at]]
            dispatcher.take(raw, position[at], plans[plan[at]])

        blocks, count, at = dispatcher.blocks, len(chunk), 0
        for stop in (*wanted, count):
            while blocks and at < stop:
                if dull[at]:
                    dispatcher.finish()
                else:
                    take(at)
                at += 1
            if stop < count:
                take(stop)
            at = stop + 1

    def _said_again(self, chunk: Chunk, planned: Indexes, lines: Indexes) -> NDArray[np.bool_]:
        """Which of these lines only repeat a known message, as a later one in the chunk does."""
        again = np.zeros(len(lines), bool)
        for group in groups(planned[lines]):
            if len(group) > _FEW_LINES and self.cache.plans[planned[lines[group[0]]]].by_shape:
                again[group[1:-1]] = True
            elif len(group) > _FEW_LINES:
                bodies = chunk.matrix(lines[group])[
                    :, self.cache.plans[planned[lines[group[0]]]].body :
                ]
                if self.dispatcher.remembers(bodies[-1].tobytes()):
                    again[group[:-1]] = (bodies[:-1] == bodies[-1]).all(axis=1)
        return again

    def _repeats(self, chunk: Chunk, planned: Indexes) -> NDArray[np.bool_]:
        """Once the effort is spent, a much-read shape is read only at the ends of each chunk."""
        visits = self.cache.traits[traits.VISITS]
        visits += np.bincount(planned, chunk.lengths, len(visits)).astype(np.intp)
        if not self.dispatcher.effort.is_spent:
            return np.zeros(len(chunk), bool)
        often = (visits > limits.REPEATED_BYTES) & (self.cache.traits[traits.RECOGNISE] > 0)
        inside = (chunk.starts > _EDGE_BYTES) & (chunk.starts < len(chunk.content) - _EDGE_BYTES)
        dull: NDArray[np.bool_] = often[planned] & (inside | (chunk.lengths > _EDGE_BYTES))
        self._sampled = self._sampled or bool(dull.any())
        return dull


def _lines(chunk: Chunk, part: slice) -> list[tuple[int, bytes]]:
    ends = chunk.starts[part] + chunk.lengths[part].clip(max=_EDGE_BYTES)
    places = zip(
        chunk.positions[part].tolist(), chunk.starts[part].tolist(), ends.tolist(), strict=True
    )
    return [(position, chunk.content[start:end]) for position, start, end in places]
