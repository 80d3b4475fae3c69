"""Cutting text into words, and finding the terms that they spell. No digit differs from another."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import chain, pairwise

import msgspec

from auditor.lexicon.terms import all_terms, listed
from auditor.patterns import lazy

Terms = frozenset[str]
NUMBER = "0"

_NONE: Terms = frozenset()
# Scripts from here on are written without spaces, or glue particles to their words.
_UNSPACED = "\u3040-\ud7ff"
_CHUNK = lazy(rf"[^\W\d_{_UNSPACED}]+|[{_UNSPACED}]+|\d+(?:\.\d+)?|[\x01\x02@]")
_ASCII_CHUNK = lazy(r"[A-Za-z]+|\d+(?:\.\d+)?|[\x01\x02@]", re.ASCII)
_HUMP = lazy(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_JOINTS = ("", " ", "_", "-")
_GRAMMAR = {
    *("link", "filler", "when", "index", "negation", "whole", "current", "extreme", "spread"),
    *("best", "final", "new", "storing", "saving", "product", "checkpoint", "improvement"),
    *("training", "evaluation", "starting", "finished", "early stop", "stop", "patience"),
}
_LONGEST_PHRASE = 4
_SHORTEST_MISSPELT = 8
_LONGEST_WORD = 40


class Word(msgspec.Struct, frozen=True, gc=False):
    """In lower case. A phrase of the lexicon is one word."""

    text: str
    start: int
    end: int
    terms: Terms


class _Vocabulary:
    def __init__(self) -> None:
        found: dict[str, set[str]] = defaultdict(set)
        self.openers: set[str] = set()
        self.endings: list[str] = []
        for term in all_terms().values():
            phrases = listed(term.words)
            self.endings += phrases[:1] if term.ends_words else []
            for phrase in phrases:
                found[phrase.replace(" ", "")].add(term.name)
                self.openers.update(phrase.split()[:-1][:1])
        self.terms = {word: frozenset(names) for word, names in found.items()}
        self.beginnings = {word[:end] for word in self.terms for end in range(2, len(word) + 1)}
        self.long_words: dict[str, list[str]] = defaultdict(list)
        for word in self.terms:
            if len(word) >= _SHORTEST_MISSPELT:
                self.long_words[word[:3]].append(word)
        unspaced = sorted((word for word in self.terms if word >= "\u3040"), key=len, reverse=True)
        self.unspaced = lazy(f"({'|'.join(unspaced)})")


_vocabulary = cache(_Vocabulary)


@lru_cache(8192)
def split(text: str) -> tuple[Word, ...]:
    """A template's two marks for a number are read as numbers."""
    parts = [
        Word(part.text, chunk.start() + part.start, chunk.start() + part.end, part.terms)
        for chunk in _chunk(text).finditer(text)
        for part in _parts(chunk[0])
    ]
    if not _may_hold_a_phrase(parts):
        return tuple(parts)
    words, at = [], 0
    while at < len(parts):
        word, size = parts[at], 1
        if word.text in _vocabulary().openers:
            word, size = _longest_phrase(text, parts[at : at + _LONGEST_PHRASE])
        words.append(word)
        at += size
    return tuple(words)


@lru_cache(8192)
def terms_in(text: str) -> Terms:
    """Most lines are asked for nothing else, so their words are not placed."""
    parts = [*chain.from_iterable(map(_parts, _chunk(text).findall(text)))]
    words = split(text) if _may_hold_a_phrase(parts) else parts
    return _NONE.union(*[word.terms for word in words if word.terms])


def spellings(*names: str) -> list[str]:
    """The first word of each phrase of these terms, by which a line that has one is found."""
    phrases = (phrase for name in names for phrase in listed(all_terms()[name].words))
    return list(dict.fromkeys(max(phrase.split(), key=len) for phrase in phrases))


def _chunk(text: str) -> re.Pattern[str]:
    """The plain one is several times faster, to compile as well."""
    return _ASCII_CHUNK if text.isascii() else _CHUNK


def _may_hold_a_phrase(parts: list[Word]) -> bool:
    openers, beginnings = _vocabulary().openers, _vocabulary().beginnings
    return not beginnings.isdisjoint(
        [first.text + second.text for first, second in pairwise(parts) if first.text in openers]
    )


def _longest_phrase(text: str, parts: list[Word]) -> tuple[Word, int]:
    found, first, phrase = (parts[0], 1), parts[0], parts[0].text
    for size in range(2, len(parts) + 1):
        part = parts[size - 1]
        if text[parts[size - 2].end : part.start] not in _JOINTS:
            break
        phrase += part.text
        if terms := _vocabulary().terms.get(phrase):
            found = Word(phrase, first.start, part.end, terms), size
    return found


@lru_cache(16384)
def _parts(chunk: str) -> tuple[Word, ...]:
    """The words of a run of letters, as in `TrainLoss`, `valacc` or `训练损失`."""
    vocabulary, lower = _vocabulary(), chunk.lower()
    if not chunk[0].isalpha():
        return (Word("@" if chunk == "@" else NUMBER, 0, len(chunk), _NONE),)
    if lower in vocabulary.terms or len(chunk) > _LONGEST_WORD:
        pieces = [lower]
    elif chunk[0] >= "\u3040":
        pieces = vocabulary.unspaced.split(chunk)
    elif len(halves := _unglued(lower)) == 2 and halves[0] in vocabulary.terms:
        pieces = halves  # whatever its capitals, as in `testmAP`
    else:
        humps = _HUMP.findall(chunk) if chunk.isascii() else [chunk]
        pieces = [piece for hump in humps for piece in _unglued(hump.lower())]
    words, at = [], 0
    for piece in filter(None, pieces):
        words.append(Word(piece, at, at + len(piece), _terms_of(piece)))
        at += len(piece)
    return tuple(words)


def _unglued(word: str) -> list[str]:
    vocabulary = _vocabulary()
    if word not in vocabulary.terms:
        for ending in vocabulary.endings:
            if word.endswith(ending):
                return [word.removesuffix(ending), ending]
        for cut in range(3, len(word) - 1):
            halves = word[:cut], word[cut:]
            if vocabulary.terms.get(halves[0], _NONE) & _PREFIXES and halves[1] in vocabulary.terms:
                return [*halves]
    return [word]


_PREFIXES = {"train", "eval", "test", "best", "whole", "accuracy"}


def _terms_of(word: str) -> Terms:
    """A long word may have one letter too many or too few, as in `Accurancy` and `triggerd`."""
    vocabulary = _vocabulary()
    if word in vocabulary.terms or len(word) < _SHORTEST_MISSPELT - 1:
        return vocabulary.terms.get(word, _NONE)
    for known in vocabulary.long_words.get(word[:3], ()):
        longer, shorter = (word, known) if len(word) > len(known) else (known, word)
        if any(longer[:at] + longer[at + 1 :] == shorter for at in range(3, len(longer) - 1)):
            return vocabulary.terms[known]
    return _NONE


def is_own_word(word: Word) -> bool:
    """Whether it may name a class, a task or a model, and does not say what kind of line it is."""
    return word.text.isalpha() and not word.terms & _common()


@cache
def _common() -> Terms:
    kinds = ("metrics", "counters", "phases")
    return frozenset(_GRAMMAR | {name for name, each in all_terms().items() if each.kind in kinds})
