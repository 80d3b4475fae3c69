"""The text between two numbers: the phrase that may name the second, and the words before it."""

from functools import lru_cache
from typing import NamedTuple

from auditor.lexicon import names
from auditor.lexicon.names import PHASES
from auditor.lexicon.words import Terms, is_own_word, split, terms_in
from auditor.patterns import lazy
from auditor.privacy.secrets import redact

_WRAPPING = r"[\s\"'\[({#*@.<]|(?:tf\.T|t)ensor\(|(?:np\.)?float\d*\(|(?:Device)?[Aa]rray\("
_SIGN = lazy(rf"(?:[\"']?\s*+(?P<sign>[:=：]++>?|(?<=['\"]),|-+>|[-|│](?=\s)))?(?:{_WRAPPING})*+$")
_WORD = r"[\w@%](?:[\w@%+]++|[./:-](?=[\w@.])(?<![a-z]:)|'s(?= ))*+"
_PHRASE = lazy(
    rf"(?<![\w@%])(?P<phrase>{_WORD}(?: {_WORD}){{0,8}}+)\.?"
    r"(?P<aside> ?[(\[][^()\[\]]{0,30}[)\]])?$"
)
_PLAIN_WORD = lazy(r"[^\W\d_][\w.+@-]{0,40}+(?<![.-])|[^\W\d_]\w{0,40}+")
MODIFIERS = PHASES | {"best", "final", "spread", "whole", "smoothed", "extreme", "link", "amount"}
_REACH, _LONGEST_NAME = 120, 4


class TextGap(NamedTuple):
    """The text before a slot. `phrases` are its last words, parted at words such as `on`."""

    before: str
    phrases: tuple[str, ...]
    has_separator: bool
    ends_in_a_link: bool = False


@lru_cache(8192)
def gap_of(text: str) -> TextGap:
    text = redact(text[-_REACH:])
    sign = _SIGN.search(text, max(0, len(text.rstrip(" \t\"'[({#*@.:=：<>|│-")) - 16))
    found = sign and _PHRASE.search(text, 0, sign.start())
    if not sign or not found:
        return TextGap(text, (), bool(sign and sign["sign"]))
    aside, phrase = (found["aside"] or "").strip(), found["phrase"]
    phrases, ends_in_a_link = _phrases(phrase)
    if (
        aside
        and phrases
        and ("/" in aside or not names.phase_in(aside))
        and terms_in(aside) & (PHASES | {"smoothed"})
    ):
        phrases[-1], aside = f"{phrases[-1]} {aside[1:-1]}", ""
    before = text[: found.start()] + aside
    return TextGap(
        before,
        tuple(phrases),
        bool(sign["sign"]) or ends_in_a_link,
        ends_in_a_link and not sign["sign"],
    )


def _phrases(text: str) -> tuple[list[str], bool]:
    """Parted at linking words, and around a name as code spells it, which is whole."""
    tokens = text.split(" ")
    if " and " in text and all(names.parse(each).counter for each in text.split(" and ")[-2:]):
        return [" ".join(tokens[-3:])], False
    phrases: list[list[str]] = [[]]
    is_a_link = False
    for token in tokens:
        words = split(token)
        is_a_link = len(words) == 1 and "link" in words[0].terms and len(tokens) > 1
        is_code = "_" in token.strip("_") and not (phrases[-1] and _lead_into(phrases[-1], token))
        if is_a_link or is_code or len(phrases[-1]) == _LONGEST_NAME:
            phrases.append([] if is_a_link or is_code else phrases[-1][1:])
        phrases[-1] += [] if is_a_link else [token]
    return [" ".join(phrase) for phrase in phrases if phrase], is_a_link


def _lead_into(tokens: list[str], name: str) -> bool:
    """`Best val_acc` and `Loss w_fp` are one name each."""
    if names.parse(tokens[-1]).is_result and not names.parse(name).head:
        return not names.parse(name).counter
    return all(word.terms & MODIFIERS for token in tokens for word in split(token))


@lru_cache(8192)
def context_of(text: str) -> tuple[str, Terms, str, tuple[str, ...]]:
    """The phase, the cues and the last metric that the text names, and its other words."""
    metric, words = "", []
    for token in _PLAIN_WORD.findall(text):
        if (name := names.parse(token)).is_result:
            is_vague = metric and name.head and name.head.is_vague  # `FID score`
            metric = f"{metric} {token}" if is_vague else token
        elif any(map(is_own_word, split(token))):
            words.append(token.lower())
    cues = terms_in(text) & {"best", "final", "storing", "prelude"}
    if text.endswith(": ") and names.parse(text).is_parameter:  # `Loss weights: `
        cues |= {"storing"}
    return names.phase_in(text), cues, metric, tuple(words)
