"""From one raw line or redraw to its messages. No step tells one digit from another."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate

import msgspec

from auditor.logtext import bars, prefixes
from auditor.logtext.line import Line
from auditor.logtext.shapes import shape_of
from auditor.patterns import lazy
from auditor.privacy.secrets import redact

# Pasting drops the escape byte, or turns it into a caret or a replacement character.
_INVISIBLE = lazy(
    r"(?=[\x00-\x1f\x7f\[^\\␛←\ufffd\ufeff])(?:"
    r"(?:\x1b|\^\[|\\x1b|[␛\ufffd←])\[[0-9;?]{0,40}[A-Za-z]|\x1b\][^\a\x1b]{0,500}(?:\a|\x1b\\)"
    r"|\x1b_bk;t=\d+\a"  # Buildkite's stamp
    r"|\x1b[(=>]B?|\[\d{1,2}(?:;\d{1,3}){0,9}m(?![\]/])|\[[AK](?![\w\]: /.-])|(?<=\])\[A"
    r"|[\x00-\x08\x0b-\x1f\x7f\ufeff])"
)
_RAY_SUFFIX = lazy(r" \[repeated \d+x across cluster\]")


class MessageSpan(msgspec.Struct, frozen=True, gc=False):
    """One message, as offsets in the visible text. A `Line` says what origin and header are."""

    start: int
    end: int
    origin: tuple[bars.Span, ...] = ()
    header: tuple[bars.Span, ...] = ()
    rank: bars.Span | None = None
    bar: bars.Bar | None = None

    def line(self, text: str, number: int = 1, source: int = 0, is_metrics: bool = False) -> Line:
        origin = "".join([text[a:b] for a, b in self.origin]) if self.origin else ""
        header = "".join([text[a:b] for a, b in self.header]) if self.header else ""
        return Line(text[self.start : self.end], number, source, origin, header, is_metrics)


def decode(raw: bytes) -> str:
    return raw.decode("utf-8", "surrogateescape")


def as_unicode(text: str) -> str:
    """With a mark for each byte that `decode` could not read, which no record can hold."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def visible(text: str) -> str:
    may_hide = not (text.isascii() and text.isprintable()) or "[" in text
    return _INVISIBLE.sub("", text) if may_hide else text


def byte_offsets(text: str) -> Callable[[int], int]:
    """Gives for an offset in `visible(text)` the offset in the text's bytes."""
    starts, hidden = [0], [0]
    for match in _INVISIBLE.finditer(text):
        starts.append(match.start() - hidden[-1])
        hidden.append(hidden[-1] + len(match[0]))
    if text.isascii() and len(starts) == 1:
        return int
    if text.isascii():
        return lambda at: at + hidden[bisect_right(starts, at) - 1]
    ends = [0, *accumulate(map(_width, text))]
    return lambda at: ends[at + hidden[bisect_right(starts, at) - 1]]


@lru_cache(4096)
def _width(character: str) -> int:
    return len(character.encode("utf-8", "surrogateescape"))


def pieces(text: str) -> tuple[MessageSpan, ...]:
    """Split visible text where a message is glued to a bar, and drop wrappers and headers."""
    return _pieces_of_shape(shape_of(text))


@lru_cache(8192)
def _pieces_of_shape(shape: bytes) -> tuple[MessageSpan, ...]:
    return tuple(_pieces(decode(shape)))


def _pieces(text: str) -> Iterator[MessageSpan]:
    start, end = 0, len(text.rstrip())
    if suffix := _RAY_SUFFIX.search(text):
        end = suffix.start()
    origin: tuple[bars.Span, ...] = ()
    rank = None
    while start < end:
        header: tuple[bars.Span, ...] = ()
        for _ in range(12):
            start, end = _inside_pipes(text, start, end)
            if match := prefixes.WRAPPER.match(text, start, end):
                origin += (match.span("origin"),) if match["origin"] else ()
                rank = _rank(match) or rank
            elif match := prefixes.HEADER.match(text, start, end):
                rank = _rank(match) or rank
            else:
                break
            header += () if match.lastgroup else (match.span(),)
            start = match.end()
        if header and (column := prefixes.SOURCE_COLUMN.search(text, start, end)):
            end = column.start()
        bar = bars.find(text, start)
        stop = min(bar.end, end) if bar else end
        if header or text[start:stop].strip():
            yield MessageSpan(start, stop, origin, header, rank, bar)
        start = stop


def text_of(raw: bytes) -> str:
    return redact(visible(raw.decode("utf-8", "replace")))


def lines(raw: bytes, number: int, source: int) -> list[tuple[Line, MessageSpan]]:
    text = text_of(raw)
    return [(piece.line(text, number, source), piece) for piece in pieces(text)]


def _inside_pipes(text: str, start: int, end: int) -> tuple[int, int]:
    """Leave out the borders of a table cell, whether the program's or a web page's."""
    while end > start and text[end - 1] == "|" and (end - 1 == start or text[end - 2] == " "):
        if text[start] == "|" and start < end - 1:
            start += 1 + text.startswith("| ", start)
        end -= 1
        while end > start and text[end - 1] == " ":
            end -= 1
    return min(start, end), end


def _rank(prefix: re.Match[str]) -> bars.Span | None:
    named = prefixes.RANK.search(prefix.string, *prefix.span())
    if not named and prefix.lastgroup and "pid=" not in prefix[0]:
        named = prefixes.ANY_NUMBER.search(prefix.string, *prefix.span())
    return named.span(named.lastindex or 0) if named else None
