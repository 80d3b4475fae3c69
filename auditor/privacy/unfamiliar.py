"""Hiding every unfamiliar word in the lines that a report quotes beside its evidence.

Such a line may say anything, such as who wrote the script, and no finder knows every form. So it
may show only ordinary words, and those that the masked records show already.
"""

import re
from collections.abc import Set

from auditor.patterns import lazy
from auditor.privacy.placeholders import PLACEHOLDER
from auditor.privacy.vocabulary import english, is_numbered_machine, is_public, uncommon_words

HIDDEN = "<…>"
_WORD = lazy(r"[^\W_]++")
_WORD_OR_MASK = lazy(rf"(?P<mask>{PLACEHOLDER.pattern}|\[removed [\w -]++\])|{_WORD.pattern}")
_RUN_OF_HIDDEN = lazy(rf"{HIDDEN}(?:[ _.-]{HIDDEN})++")
_DIGEST = lazy(r"(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}")
_MEASURE = lazy(r"\d++(?:[eE]\d*+|T\d\d|Z|[kKMGT]i?B?|[mun]?s|it)?")


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def without_unfamiliar(text: str, shown: Set[str]) -> str:
    """`shown` holds the words of the masked records, in lower case."""

    def replaced(match: re.Match[str]) -> str:
        word = match[0]
        stays = match["mask"] or word.lower() in shown or _MEASURE.fullmatch(word)
        return word if stays or _is_ordinary(word, text, match) else HIDDEN

    return _RUN_OF_HIDDEN.sub(HIDDEN, _WORD_OR_MASK.sub(replaced, text))


def _is_ordinary(word: str, text: str, match: re.Match[str]) -> bool:
    if not word.isalpha():
        return is_public(word) and not (is_numbered_machine(word) or _DIGEST.fullmatch(word))
    unknown = uncommon_words(word)
    if unknown and word.istitle():  # as in "written by Mark Smith"
        before, after = text[max(0, match.start() - 3) : match.start()], text[match.end() :][:3]
        if re.search(r"(?:[a-z]|\d>) $", before) or re.fullmatch(r" [A-Z][a-z]", after):
            return False
    return english().issuperset(unknown)
