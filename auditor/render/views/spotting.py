"""Finding where a line shows a value, in whatever way it spells it."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct

from auditor.model.fact import Value
from auditor.patterns import lazy

Span = tuple[int, int]

_NUMBER = lazy(
    r"(?<![\d.])(?:(?<![\w)])-)?(?:\d{1,3}(?:,\d{3})++(?!\d)|\d++|(?=\.\d))(?:\.\d++)?"
    r"(?:[eE][-+]?\d++)?"
    r"|(?<![A-Za-z])-?(?i:nan|inf)(?![A-Za-z])"
)
# The 01 of `17:01:14` is no 1.
_STAMP = lazy(r"\b(?:\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d(?:[.,]\d++)?)\b")
_GIVEN = lazy(
    r"""['"]?[\s:=.|]*+(?P<value>\[[^\]]*+\]|\([^)]*+\)|\{[^}]*+\}|'[^']*+'|"[^"]*+"|(?!--)[^\s,)}]++)?"""
)
_UNIT = lazy(r" ?([kKMB])\b")
_UNITS = {"K": 1e3, "M": 1e6, "B": 1e9}
_ITEMS = 60
_NEAR = 40


class Sought(Struct, frozen=True):
    """A value, and the names that a line may give it. A bare citation has neither."""

    value: Value = None
    names: tuple[str, ...] = ()


def spot(text: str, excerpt: str, sought: Sought) -> list[Span]:
    """Where the value stands, or nothing. The excerpt says which part to try first."""
    start = max(0, text.find(excerpt[:_NEAR]))
    near = [] if isinstance(sought.value, list) else [(start, start + len(excerpt) + _NEAR)]
    for find in (_by_value, _by_name):
        for low, high in (*near, (0, len(text))):
            spans = find(text[low:high], sought)
            # A value that reaches the end of the part may go on beyond it.
            if spans and not low + spans[-1][1] == high < len(text):
                return [(low + first, low + last) for first, last in spans]
    return []


def _by_value(text: str, sought: Sought) -> list[Span]:
    named = [span[1] for span in _names(text, sought.names)]
    if not isinstance(sought.value, list):
        spans = list(_occurrences(text, sought.value))
        return [min(spans, key=lambda span: _distance(span, named))] if spans else []
    found: list[Span] = []
    for item in sought.value[:_ITEMS]:
        spans = [span for span in _occurrences(text, item) if span not in found]
        after = [found[-1][1]] if found else named
        found += [min(spans, key=lambda span: _distance(span, after))] if spans else []
    return sorted(found)


def _by_name(text: str, sought: Sought) -> list[Span]:
    """A value that the line spells otherwise, as `bf16=True` or `--resume`, follows its name."""
    for start, end in _names(text, sought.names):
        given = _GIVEN.match(text, end)
        return [(start, given.end() if given and given["value"] else end)]
    return []


def _distance(span: Span, ends_of_names: Sequence[int]) -> float:
    return min((span[0] - end for end in ends_of_names if end <= span[0]), default=math.inf)


def _names(text: str, names: Sequence[str]) -> Iterator[Span]:
    plain = _folded(text).replace("-", "_").replace(" ", "_")
    for name in filter(None, names):
        for start, end in _places(plain, _folded(name).replace("-", "_").replace(" ", "_")):
            around = text[max(0, start - 1) : start] + text[end : end + 1]
            if not any(character.isalnum() or character == "_" for character in around):
                yield start, end


def _occurrences(text: str, value: Value) -> Iterator[Span]:
    if isinstance(value, bool | list | dict) or value is None:
        return
    if isinstance(value, int | float) or value in ("nan", "inf", "-inf"):
        yield from _numbers(text, float(value))
        return
    # A version may lose its dot, as in `cu118`, and a quoted text have its escapes.
    spellings = [value, re.sub(r'[\\"]', r"\\\g<0>", value)]
    spellings += [value.replace(".", "")] if re.fullmatch(r"\d+\.\d+", value) else []
    for spelling in filter(None, spellings):
        spans = list(_places(_folded(text), _folded(spelling)))
        whole = [(a, b) for a, b in spans if not (text[a - 1 : a] + text[b : b + 1]).isalnum()]
        if spans:
            yield from whole or spans
            return
    # Of a long text, such as a command, an excerpt may show only the start.
    if value[_NEAR:] and (start := text.find(value[:_NEAR])) >= 0:
        alike = takewhile(bool, map(str.__eq__, text[start:], value))
        yield start, start + sum(alike)


def _numbers(text: str, value: float) -> Iterator[Span]:
    for match in _NUMBER.finditer(_STAMP.sub(lambda stamp: " " * len(stamp[0]), text)):
        # The commas of `[128,256]` part two numbers, and those of `128,256` do not.
        parts = re.finditer(r"[^,]+", match[0]) if "," in match[0] else ()
        readings = [(match.span(), match[0].replace(",", ""))]
        readings += [((match.start() + p.start(), match.start() + p.end()), p[0]) for p in parts]
        for span, digits in readings:
            if _is_equal(float(digits), value):
                yield span
        unit = _UNIT.match(text, match.end())
        if unit and _is_equal(float(readings[0][1]) * _UNITS[unit[1].upper()], value):
            yield match.start(), unit.end()


def _is_equal(printed: float, value: float) -> bool:
    """A record keeps a duration to the hundredth of a second."""
    is_rounded = value > 10 and value % 1 > 0 and round(printed, 2) == value
    is_nan = math.isnan(printed) and math.isnan(value)
    return is_rounded or is_nan or math.isclose(printed, value, rel_tol=1e-7)


def _places(text: str, part: str) -> Iterator[Span]:
    at = text.find(part)
    while at >= 0:
        yield at, at + len(part)
        at = text.find(part, at + len(part))


def _folded(text: str) -> str:
    """Lower case, unless that would move a character from its place."""
    lower = text.lower()
    return lower if len(lower) == len(text) else text
