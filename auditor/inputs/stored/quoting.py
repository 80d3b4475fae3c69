"""Whether text shows an excerpt or a value, without knowing what any line means.

Only letters and digits are compared. Colours, escapes, spacing and quotes are what releases tidy
in different ways.
"""

import re
from collections.abc import Iterator

from auditor.model.fact import Value
from auditor.patterns import lazy
from auditor.privacy.placeholders import PLACEHOLDER
from auditor.privacy.secrets import MARKER

_COLOUR = lazy(r"(?:\x1b|\\u001b|\\x1b|\^\[)?\[[0-9;?]*m|\x1b\[[0-9;?]*[A-Za-z]")
_ESCAPE = lazy(r"\\+(?:[nrt]|u[0-9a-fA-F]{4})")
_WORD = lazy(r"[a-z]+|[0-9]+")
_HIDDEN = lazy(f"{PLACEHOLDER.pattern}|{MARKER.pattern}")
_NUMBER = lazy(r"(-?)((?:\d+(?:,\d+)*(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|(?i:nan|inf))")
_ASSIGNED = rf"""['"]?[ :=]+(?:\.\.+ )?['"]?({_NUMBER.pattern})"""
_GAP = "\0"


def numbers_in(text: str) -> Iterator[str]:
    """Each way to read each number, as `canonical` spells it. A dash may be no minus sign."""
    for sign, digits in _NUMBER.findall(_COLOUR.sub("", text)):
        readings = [digits]
        if "," in digits:
            readings = [*digits.split(","), digits.replace(",", "")]
            readings += [digits.replace(",", ".")] if re.fullmatch(r"\d+,\d+", digits) else []
        for reading in readings:
            yield canonical(float(reading))
            if sign:
                yield canonical(-float(reading))


def canonical(number: float) -> str:
    """Equal for two NaNs, and blind to the last bits that a conversion may change."""
    return f"{number + 0.0:.12g}"


def quotes(text: str, excerpt: str) -> bool:
    """Whatever is masked or removed in the excerpt may stand for anything."""
    words, at = _words(text), 0
    for piece in map(_words, _HIDDEN.sub(_GAP, excerpt).split(_GAP)):
        if (at := words.find(piece, at)) < 0:
            return False
        at += len(piece)
    return True


def shows(text: str, value: Value, names: tuple[str, ...] = ()) -> bool:
    """Where one of the `names` is followed by a number, only such a number counts."""
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return all(shows(text, item) for item in items)
    if isinstance(value, bool) or not isinstance(value, int | float):
        spelt = str(value)
        return (
            quotes(text, spelt)
            if _HIDDEN.search(spelt)
            else f" {_words(spelt)} " in f" {_words(text)} "
        )
    plain = _COLOUR.sub("", text)
    patterns = (rf"(?<!\w){re.escape(name)}{_ASSIGNED}" for name in names)
    named = [found[0] for pattern in patterns for found in re.findall(pattern, plain)]
    return canonical(value) in numbers_in(" ".join(named) or plain)


def _words(text: str) -> str:
    plain = _ESCAPE.sub(" ", _COLOUR.sub("", text))
    return " ".join(_WORD.findall(plain.lower()))
