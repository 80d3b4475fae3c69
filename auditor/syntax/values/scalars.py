"""Typing a value as it was printed."""

import math
import re

from auditor.model.fact import Value
from auditor.patterns import lazy

_WORDS: dict[str, Value] = {
    **dict.fromkeys(("None", "null", "~"), None),
    **dict.fromkeys(("True", "true", "TRUE"), True),
    **dict.fromkeys(("False", "false", "FALSE"), False),
    **dict.fromkeys(("NaN", ".nan"), "nan"),
    **dict.fromkeys(("Infinity", ".inf"), "inf"),
    **dict.fromkeys(("-Infinity", "-.inf"), "-inf"),
}
_INTEGER = lazy(r"[-+]?(?:0|[1-9]\d{0,18}|[1-9]\d{0,2}(?:,\d{3}){1,5}|[1-9]\d{0,2}(?:_\d{3})+)")
_FLOAT = lazy(r"[-+]?(?:\d{1,30}\.\d{0,40}|\.\d{1,40}|\d{1,4}(?=[eE]))(?:[eE][-+]?\d{1,3})?")
_ENUM = lazy(r"<(\w+\.\w+): [^<>]*>")
_MULTIPLIERS = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "b": 1e9, "billion": 1e9}


def scalar(text: str) -> Value:
    text = text.strip()
    if text in _WORDS:
        return _WORDS[text]
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" and text[0] not in text[1:-1]:
        return text[1:-1]
    if not text.isascii():
        return text
    if _INTEGER.fullmatch(text) and abs(integer := int(text.replace(",", ""))) < 2**63:
        return integer
    if _FLOAT.fullmatch(text):
        return number if math.isfinite(number := float(text)) else str(number)
    if enum := _ENUM.fullmatch(text):
        return enum[1]
    return text


def count(digits: str, unit: str | None = None) -> int:
    """`1,024`, `2.4e+08` or `1.3` with `B`, as an integer."""
    return round(float(digits.replace(",", "")) * _MULTIPLIERS.get((unit or "").lower(), 1))


def clock(text: str) -> float:
    """`1:02:03`, `02:03.5` or `1.2e+04`, in seconds."""
    parts = re.findall(r"\d{1,12}(?:\.\d+)?(?:e\+?\d\d?)?", text)[-3:]
    return sum(float(part) * 60**place for place, part in enumerate(reversed(parts)))
