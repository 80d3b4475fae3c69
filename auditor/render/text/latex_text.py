"""Log text made inert in LaTeX, using only what pdflatex has without packages."""

import re
import unicodedata
from collections.abc import Sequence

from auditor.patterns import lazy
from auditor.render.text.wording import printable

_SYMBOLS = {
    **{character: "\\" + character for character in "#%&_{}"},
    # Braced, so that they neither start an optional argument nor form a ligature.
    **{character: f"{{{character}}}" for character in "[]*-`"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # Their text forms would bring in a bitmap font, which venues reject.
    "$": r"$\mathdollar$",
    "†": r"$\dagger$",
    '"': r"\texttt{\char34}",
    "±": r"$\pm$",
    "×": r"$\times$",
    "·": r"$\cdot$",
    "…": r"\ldots{}",
    "–": "--",
    "—": "---",
    "‘": "`",
    "’": "'",
    "“": "``",
    "”": "''",
    "ß": r"\ss{}",
    "ø": r"\o{}",
    "Ø": r"\O{}",
    "ł": r"\l{}",
    "Ł": r"\L{}",
    "æ": r"\ae{}",
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))
_LONG_WORD = 16
_PIECE = lazy(r"\d[\d.e-]{2,11}|[^/_.,=:-]{1,8}[/_.,=:-]?|.")


def escape(text: str) -> str:
    return " ".join(map(_word, printable(text).split(" ")))


def column_shares(head: Sequence[str], body: Sequence[Sequence[str]]) -> list[float]:
    """Widths that add up to one: room for each column's longest word, and some for the rest."""
    widths = []
    for title, *cells in zip(head, *body, strict=True):
        texts = [re.sub(r"\\[a-z]+|[{}]", "", cell) for cell in cells]
        word = max(_unbroken(title) * 1.35, *map(_unbroken, texts))
        widths.append(2 + word + 0.25 * max(0, max(map(len, texts)) - word))
    return [width / sum(widths) for width in widths]


def _unbroken(text: str) -> int:
    """A short figure, such as a mean and its deviation, is given room for one line."""
    words = [text] if text[:1].isdigit() and len(text) <= _LONG_WORD else text.split(" ")
    return max(len(word) if len(word) <= _LONG_WORD else 12 for word in words)


def _word(word: str) -> str:
    """TeX cannot hyphenate paths and flags, so long words get places to break."""
    pieces = [word] if len(word) <= _LONG_WORD and word.isascii() else _PIECE.findall(word)
    return r"\allowbreak{}".join("".join(map(_character, piece)) for piece in pieces)


def _character(character: str) -> str:
    if character in _SYMBOLS or character.isascii():
        return _SYMBOLS.get(character, character)
    parts = unicodedata.normalize("NFD", character)
    letter, mark = parts[0], parts[1:]
    if letter.isascii() and letter.isalpha() and mark in _ACCENTS:
        return f"\\{_ACCENTS[mark]}{{{letter}}}"
    return rf"{{[}}U+{ord(character):04X}{{]}}\allowbreak{{}}"
