"""Telling a random string from one that a person or a compiler put together."""

import re

from auditor.patterns import lazy

_PIECE = lazy(r"[A-Z]?[a-z]++|[A-Z]++(?![a-z])|[A-Z]|\d++")
_SYLLABLES = lazy(r"(?i)(?:[^aeiouy]{0,3}+[aeiouy]{1,2}+)++[^aeiouy]{0,3}+")
_SETTING = lazy(r"(?i)(?:bs|lr|wd|ep|seed|epochs?|steps?|fp|bf|dim)\d")
_SEPARATOR = lazy(r"[_+/.-]")
_WORD_APART = lazy(r"(?:^|[_+/.-])[a-z]{4,}+[_/.-]")
_HEX = lazy(r"[\da-fA-FxX_-]*+")


def looks_random(text: str) -> bool:
    """Random letters and digits change kind every other character, and seldom spell a syllable.

    Hexadecimal text is not judged, since a digest, an id and a key all look the same.
    """
    if _HEX.fullmatch(text) or len(_SEPARATOR.findall(text)) * 7 > len(text):
        return False
    if sum(map(str.isdigit, text)) * 2 > len(text) or _WORD_APART.search(text):
        return False
    pieces = _PIECE.findall(text)
    has_both_cases = text != text.lower() and text != text.upper()
    if len(pieces) * (4 if has_both_cases else 5) < len(text) or len(_SETTING.findall(text)) > 1:
        return False
    if re.search(r"\d{8}" if len(text) >= 28 else r"\d{4}|\d{3}_", text):  # a date or a model
        return False
    spelt = sum(len(each) for each in pieces if len(each) > 3 and _SYLLABLES.fullmatch(each))
    return spelt < 0.42 * len(text)
