"""Where a log's first message comes again. After a crash, that may be a new launch."""

from collections.abc import Iterable

from auditor.logtext import clean
from auditor.logtext.line import Line
from auditor.model.fact import Evidence
from auditor.patterns import lazy
from auditor.scan.chunk import Chunk
from auditor.scan.position import line_of

# Every process prints the same warnings, and a warning's source line is indented.
_OWN_WORDS = lazy(r"(?!\s|.*Warning).{0,40}?[A-Za-z]{3}.{7}")
_FIRST_LINES, _MOST = 20, 1000


class Openings:
    """`found` holds the first message and its repeats, by position."""

    def __init__(self, head: Iterable[tuple[int, Line]]) -> None:
        self.found: dict[int, Evidence] = {}
        self._first: Line | None = None
        for position, line in head:
            if line.number > _FIRST_LINES or line.text.startswith("Traceback"):
                break
            if _OWN_WORDS.match(line.text):
                self._first, self.found[position] = line, line.cite()[0]
                break
        self._tried = 0

    def find(self, chunk: Chunk) -> None:
        if not (first := self._first):
            return
        text, at = first.text.encode(), 0
        while self._tried < _MOST and (at := chunk.content.find(text, at)) >= 0:
            self._tried += 1
            row, at = int(chunk.starts.searchsorted(at, "right")) - 1, at + len(text)
            if row < 0:
                continue
            start, position = int(chunk.starts[row]), int(chunk.positions[row])
            raw = chunk.content[start : start + min(int(chunk.lengths[row]), len(text) + 300)]
            for line, _ in clean.lines(raw, line_of(position), first.source):
                if (line.text, line.origin) == (first.text, first.origin):
                    self.found[position] = line.cite()[0]
