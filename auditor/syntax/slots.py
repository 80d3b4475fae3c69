"""Where the numbers stand in a line. Without them, what is left is the line's template.

`Epoch 3/50 loss: 0.25` has three slots. Nothing here tells one digit from another.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from auditor.patterns import lazy

WHOLE, DECIMAL, BAR = "\x01", "\x02", "\x03"
SLOT = lazy(f"[{WHOLE}{DECIMAL}]")
DIGITS = r"(?:\d{1,30}+(?:\.\d{1,60}+|\.(?![\w.]))?|\.\d{1,60}+)(?:[eE][-+]?\d{1,3}+)?"
NUMBER = rf"[-+]?(?:{DIGITS}|(?i:nan|inf(?:inity)?)(?![A-Za-z]))"

_OPENS = r"(?<![A-Za-z\d_@])"
_TOKEN = lazy(
    # Dates, times, versions and addresses.
    rf"{_OPENS}(?:(?P<stamp>\d++(?::\d\d)++(?:\.\d++)?(?![\d.])|\d{{4}}-\d\d-\d\d|\d++(?:\.\d++){{2,}})"
    # Words that hold digits, such as `top1`, `mAP@.5:.95`, `NDCG @10` or `ckpt-100.pt`.
    r"|(?P<word>(?:[Tt]op-? (?=\d\d?\b(?!\.))|[A-Za-z_]++(?:[-./][A-Za-z_]++)*+(?:-| ?@ ?\.?|\.)?)"
    r"(?P<glued>\d{1,30}+(?:\.\d{1,60}+)?)(?:[A-Za-z\d_@]++|[-.](?=[A-Za-z\d])|(?<=\.\d):0?(?=\.\d))*+)"
    r"|(?P<number>(?<=[:= /])\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!,?\d)"
    rf"|(?<!\.)(?:(?<![)%])[-+])?(?:{DIGITS}|(?i:nan|inf(?:inity)?)(?![A-Za-z_])))"
    r"(?P<code>(?:\d|[A-Za-z_]++\d|\.[A-Za-z]{2,4}\b(?! ?[:=]))\w*+)?)",
    re.ASCII,
)
_SPACES = lazy(r" {3,}")


class Hole(NamedTuple):
    """A stretch of a line, and what stands for it in the template."""

    start: int
    end: int
    mark: str

    @property
    def is_a_slot(self) -> bool:
        return self.mark in (WHOLE, DECIMAL)


def holes(text: str, start: int, end: int, takes: Callable[[str, str], bool]) -> Iterator[Hole]:
    """The slots, and the times and codes that vary but measure nothing.

    `takes(word, number)` says whether a number that is glued to a word is its value, as in
    `Epoch12`, and not a part of it, as in `top1`.
    """
    for token in _TOKEN.finditer(text, start, end):
        if token["stamp"] or token["code"]:
            yield Hole(*token.span(), "#")
        elif number := token["number"]:
            yield Hole(*token.span(), _mark(number))
        elif token.end("glued") == token.end():
            word, number = text[token.start() : token.start("glued")], token["glued"]
            if takes(word, number):
                yield Hole(*token.span("glued"), _mark(number))


def _mark(number: str) -> str:
    return WHOLE if number.lstrip("-+").replace(",", "").isdigit() else DECIMAL


def template(gaps: Iterable[str], marks: Iterable[str]) -> str:
    """Padding is cut to two spaces, so that it still parts columns."""
    joined = "".join(gap + mark for gap, mark in zip(gaps, (*marks, ""), strict=True))
    return _SPACES.sub("  ", joined).strip(" ")
