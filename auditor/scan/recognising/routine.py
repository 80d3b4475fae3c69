"""Lines such as `current step: 1200`, which look like settings and come at every step."""

from collections import Counter
from collections.abc import Sequence

from auditor.formats.recogniser import Recogniser
from auditor.logtext.line import Line
from auditor.logtext.shapes import shape_of

Shapes = tuple[bytes, ...]

_TRIES, _MOST = 20, 50_000


def shapes_of(lines: Sequence[Line]) -> Shapes:
    return tuple([shape_of(line.text) for line in lines])


class Routine:
    """The lines and blocks in which a generic reader has often looked, and never found anything."""

    def __init__(self) -> None:
        self._in_vain: Counter[tuple[Recogniser, Shapes]] = Counter()
        self._fruitful: set[bytes] = set()
        self._bad_starts: Counter[tuple[Recogniser, bytes]] = Counter()

    def note(self, reader: Recogniser, shapes: Shapes, is_fruitful: bool) -> None:
        if len(self._in_vain) + len(self._fruitful) > _MOST:
            self._in_vain.clear()
            self._fruitful.clear()
            self._bad_starts.clear()
        self._bad_starts[reader, shapes[0]] += -_TRIES if is_fruitful else len(set(shapes)) == 1
        if is_fruitful:
            self._fruitful.update(shapes)
        else:
            self._in_vain[reader, shapes] += 1

    def holds(self, reader: Recogniser, shapes: Shapes) -> bool:
        tries = self._in_vain.get((reader, shapes), 0)
        return tries >= _TRIES and self._fruitful.isdisjoint(shapes)

    def starts_nothing(self, reader: Recogniser, line: Line) -> bool:
        """Whether it is a heading, such as `Sample:`, that hardly ever has settings under it."""
        return line.text.endswith(":") and self._bad_starts[reader, shape_of(line.text)] >= _TRIES
