"""How a format declares what it reads. Recognisers are pure; the scan owns all state."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property

from msgspec import Struct

from auditor import discovery
from auditor.logtext.line import Line
from auditor.model.claim import Claim, Mark
from auditor.syntax.extents import Extent


class NoMetrics(Struct, frozen=True):
    """The numbers on these lines are not metrics, whatever they look like."""


class Measured(Struct, frozen=True):
    """Numbers of a line that only its format can name, read in place of those of the lines.

    `values` has each number as it was printed. A counter goes by its usual name, such as `step`.
    """

    line: Line
    values: Mapping[str, str]
    phase: str = ""


class Joined(Struct, frozen=True):
    """The one message that was wrapped over these lines."""

    text: str


class Quoted(Struct, frozen=True):
    """Lines that the line holds as a string. They are read as if printed in its place."""

    text: str


Found = Iterable[Claim | Mark | NoMetrics | Measured | Joined | Quoted]
LineReader = Callable[[Line, re.Match[str]], Found]
BlockReader = Callable[[Sequence[Line]], Found]
Test = Callable[[Line], object]


class LineRecogniser(Struct, frozen=True, eq=False, dict=True):
    triggers: tuple[str, ...]
    expression: str
    read: LineReader
    when: Test | None = None
    fallback: bool = False
    by_shape: bool = False

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.expression)

    @cached_property
    def ignores_digits(self) -> bool:
        return not re.search(r"\d", re.sub(r"\{[\d,]+\}|0-9", "", self.expression))

    def wants(self, line: Line) -> bool:
        """A pattern that treats all digits alike can rule out a whole shape."""
        if self.ignores_digits and not self.pattern.search(line.text):
            return False
        return self.when is None or bool(self.when(line))


class BlockRecogniser(Struct, frozen=True, eq=False):
    triggers: tuple[str, ...]
    extent: Extent
    read: BlockReader
    when: Test | None = None
    fallback: bool = False

    def wants(self, line: Line) -> bool:
        return self.when is None or bool(self.when(line))


Recogniser = LineRecogniser | BlockRecogniser
_declared: list[Recogniser] = []


def declare(recogniser: Recogniser) -> None:
    _declared.append(recogniser)


def on_line(
    *triggers: str,
    pattern: str = "",
    when: Test | None = None,
    fallback: bool = False,
    by_shape: bool = False,
) -> Callable[[LineReader], LineReader]:
    """Read each line that holds one of the literal `triggers` and in which `pattern` is found.

    Triggers ignore case, and any digit in one stands for every digit. `when` is asked once per
    shape, so it must not tell digits apart; the same goes for a pattern without literal digits.
    Any other line with a trigger is read one by one, which is slow.
    A `fallback` reader is generic: it sees neither metric
    lines nor lines that a block has taken. One that reads `by_shape` finds the same whatever the
    digits, so it is shown only some of the lines of a frequent shape.
    """

    def decorate(read: LineReader) -> LineReader:
        expression = pattern or "|".join(map(re.escape, triggers))
        declare(LineRecogniser(triggers, expression, read, when, fallback, by_shape))
        return read

    return decorate


def on_block(
    *triggers: str, extent: Extent, when: Test | None = None, fallback: bool = False
) -> Callable[[BlockReader], BlockReader]:
    """Read the lines from a trigger to the end of its `extent`.

    Other readers still see them, but for `fallback` ones. A block hides only the lines that its
    extent vouches for: those that waited in vain for a closing line are read as usual.
    """

    def decorate(read: BlockReader) -> BlockReader:
        declare(BlockRecogniser(triggers, extent, read, when, fallback))
        return read

    return decorate


def holds(pattern: str) -> Test:
    """A `when` for lines in which the pattern is found. It is compiled on first use."""
    compiled = cache(lambda: re.compile(pattern))
    return lambda line: compiled().search(line.text)


@cache
def discover() -> tuple[Recogniser, ...]:
    discovery.modules_in("auditor.formats")
    return tuple(sorted(_declared, key=_order))


def _order(recogniser: Recogniser) -> tuple[bool, list[str], str, tuple[str, ...]]:
    """Subfolders do not count, so that moving a file into one cannot change a record."""
    path = recogniser.read.__module__.split(".")
    return recogniser.fallback, path[:3], path[-1], recogniser.triggers
