"""Matching the words of a label against names, however each is spelt and glued."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from auditor.lexicon import words as lexicon
from auditor.lexicon.names import PHASES
from auditor.lexicon.terms import all_terms
from auditor.patterns import lazy
from auditor.study.claims.weights import WORD
from auditor.study.paths import counts_repeats

Vector = NDArray[np.float64]

WHOLE = 1.0  # the match of a word that is a whole word of the name

_NUMBER = r"\d+(?:\.\d+)?(?:e-\d{1,2}(?!\d))?"
_CHUNK = lazy(rf"(?:[^\W\d_]|{_NUMBER})+\+*")
_PIECE = lazy(rf"{_NUMBER}|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+")
_NEGATION = lazy(r"(?<![^\W_])(?:w[/_.]?o|without|no)[-_. ]+(?=[^\W_])", re.IGNORECASE)
_CITATION = lazy(r"\[[\d, ]+\]|\(?\bet al\b[^)]*\)?|\bw/(?!o)")
_OWN = {"ours", "our", "proposed", "reproduced", "reproduction", "repro", "reimpl", "mine"}
_OWN |= {"repo", "implementation", "reimplementation", "replicated", "reimplemented"}
_CUES = {"best", "final", "extreme", "whole", "spread", *PHASES}
_LONGEST_GLUE = 6


@dataclass(frozen=True)
class LabelWord:
    """`glued` are its spellings together with a neighbour."""

    text: str
    weight: float
    glued: tuple[str, ...] = ()
    is_metric: bool = False
    is_a_cue: bool = False  # such as `best`, which says how a value was picked

    @property
    def is_optional(self) -> bool:
        """Whether it need match nothing."""
        return self.is_a_cue or self.is_own

    @property
    def is_own(self) -> bool:
        """Whether it says that the authors ran this themselves."""
        return self.text in _OWN


def _chunks(text: str) -> list[list[str]]:
    """Each word as its pieces: `ResNet50` is res, net and 50. A negation clings to its word."""
    text = _NEGATION.sub("\0", text)
    chunks = []
    for found in _CHUNK.finditer(text):
        pieces = [_plain(piece) for piece in _PIECE.findall(found[0])]
        pieces += ["plus"] * found[0].count("+") * (not text[found.end() :][:1].isalnum())
        if text[: found.start()].endswith("\0"):
            pieces = ["no" + _glue(pieces)]
        chunks.append(pieces)
    return chunks


def _plain(piece: str) -> str:
    is_a_number = piece[0].isdecimal() and len(piece) < 16
    return f"{float(piece):.12g}" if is_a_number else piece.lower()


def _glue(pieces: Iterable[str]) -> str:
    text = ""
    for piece in pieces:
        text += "_" * (text[-1:].isdigit() and piece[0].isdigit()) + piece
    return text


@lru_cache(16384)
def spellings(name: str) -> Mapping[str, float]:
    """Every run of a name's pieces, and how whole a word it is."""
    pieces = [
        (piece, at == 0, at == len(chunk) - 1)
        for chunk in _chunks(name)
        for at, piece in enumerate(chunk)
    ]
    found: dict[str, float] = {}
    for start, (_, opens, _) in enumerate(pieces):
        text = ""
        for piece, _, closes in pieces[start : start + _LONGEST_GLUE]:
            text = _glue([text, piece]) if text else piece
            is_a_count = text[0].isdigit() and opens and len(text) > 1  # the 92 of `92labels`
            worth = WHOLE if (opens and closes) or is_a_count else WORD["part"]
            found[text] = max(worth, found.get(text, 0))
    return found


def initials(name: str) -> Iterator[str]:
    """`mean_absolute_error` is also `mae`."""
    letters = "".join(chunk[0][0] for chunk in _chunks(name))
    for size in (2, 3, 4, 5):
        yield from (letters[at : at + size] for at in range(len(letters) - size + 1))


@lru_cache(16384)
def plain_words(name: str) -> frozenset[str]:
    return frozenset(map(_glue, _chunks(name)))


@lru_cache(4096)
def words_of(label: str, names_a_metric: bool) -> tuple[LabelWord, ...]:
    texts: list[str] = []
    for chunk in _chunks(_CITATION.sub(" ", label)):
        text = _glue(chunk)
        takes_a_number = texts and (
            counts_repeats(texts[-1])
            or (names_a_metric and texts[-1].isalpha() and _is_a_metric(f"{texts[-1]} {text}"))
        )
        if takes_a_number and text[0].isdigit():
            texts[-1] += text
        else:
            texts.append(text)
    words = []
    for at, text in enumerate(texts):
        terms = lexicon.terms_in(text) if len(lexicon.split(text)) == 1 else frozenset()
        if "link" in terms and len(text) > 1 and len(texts) > 1:
            continue
        spans = ((at - 1, at + 1), (at, at + 2), (at - 2, at + 1), (at - 1, at + 2), (at, at + 3))
        glued = tuple(_glue(texts[a:z]) for a, z in spans if a >= 0 and z <= len(texts))
        is_a_cue = bool(terms & _CUES) and (names_a_metric or len(texts) > 1)
        is_a_lone_digit = text.isdigit() and len(text) == 1 and len(texts) > 1
        weight = WORD["cue"] if is_a_cue else WORD["lone_digit"] if is_a_lone_digit else 1
        is_metric = names_a_metric and not is_a_cue and _is_a_metric(text)
        words.append(LabelWord(text, weight, glued, is_metric, is_a_cue))
    return tuple(words)


def _is_a_metric(text: str) -> bool:
    terms = (all_terms()[name] for name in lexicon.terms_in(text))
    return any(term.kind == "metrics" and term.better for term in terms)


class NameIndex:
    """Things with names, and how well a word matches each."""

    def __init__(self, spelt: Sequence[Mapping[str, float]]) -> None:
        self.size = len(spelt)
        self._holders: dict[str, tuple[list[int], list[float]]] = defaultdict(lambda: ([], []))
        for index, found in enumerate(spelt):
            for text, worth in found.items():
                places, worths = self._holders[text]
                places.append(index)
                worths.append(worth)
        self._by_start = defaultdict(list)
        for text in self._holders:
            self._by_start[text[:3]].append(text)
        self._matches: dict[LabelWord, Vector] = {}

    def match(self, word: LabelWord) -> Vector:
        """From 0 to 1, and a little more where a neighbouring word follows in the name too."""
        if word not in self._matches:
            alone, glued = self._holding([word.text]), self._holding(word.glued)
            if len(word.text) > 3 and word.text.isalpha():
                other = word.text[:-1] if word.text.endswith("s") else f"{word.text}s"
                alone = np.maximum(alone, WORD["part"] * self._holding([other]))
            akin = [text for text in self._by_start[word.text[:3]] if _is_akin(word.text, text)]
            loosely = WORD["start"] * (self._holding(akin) > 0)
            bonus = WORD["with_its_neighbour"] * (glued > 0)
            self._matches[word] = np.maximum.reduce([alone, glued, loosely]) + bonus
        return self._matches[word]

    def _holding(self, texts: Iterable[str]) -> Vector:
        found = np.zeros(self.size)
        for text in texts:
            if text in self._holders:
                places, worths = self._holders[text]
                found[places] = np.maximum(found[places], worths)
        return found


def _is_akin(one: str, other: str) -> bool:
    """`res110` and `resnet110`, or `augmented` and `augmentation`."""
    found = [re.fullmatch(r"([^\W\d_]{3,})(\d*)", text) for text in (one, other)]
    if not (found[0] and found[1]) or found[0][2] != found[1][2]:
        return False
    shorter, longer = sorted((found[0][1], found[1][1]), key=len)
    return longer.startswith(shorter[: max(5, len(shorter) - 2)])
