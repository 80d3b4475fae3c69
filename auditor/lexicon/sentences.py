"""Finding the sentences of `sentences.yaml` in a line."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

import msgspec

from auditor.lexicon.terms import listed, load
from auditor.lexicon.words import NUMBER, Terms, Word, spellings, split, terms_in
from auditor.patterns import lazy

# A colon or a sign that only gives a name its value ends no clause.
_CLAUSE_END = lazy(r"[,;!|()\[\]，。！]|\.(?= |$)| - |[:：](?! *(?:\S+$|\d))")
_COUNTERS = {"epoch", "step", "round"}
_COMMON = {
    "training",
    "job",
    "product",
    "when",
    "whole",
    "user",
    "extreme",
    "evaluation",
    "limit",
    "epoch",
    "step",
    "checkpoint",
}
_LONGEST = 240


class Sentence(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    event: str
    says: tuple[str, ...]
    examples: tuple[str, ...]
    unlike: tuple[str, ...]
    is_tentative: bool = False
    unless: frozenset[str] = frozenset()
    never: frozenset[str] = frozenset()
    beside: frozenset[str] = frozenset()


@cache
def all_sentences() -> list[Sentence]:
    found = load("sentences").items()
    return [msgspec.convert({"name": name, **fields}, Sentence) for name, fields in found]


@cache
def _wordings() -> list[tuple[Sentence, list[str], Terms]]:
    wordings = ((each, listed(says)) for each in all_sentences() for says in each.says)
    return [(each, says, frozenset(says) - {"^", "$", "*", NUMBER}) for each, says in wordings]


@cache
def _rarest_terms() -> Terms:
    return frozenset(
        min(needed, key=lambda name: (name in _COMMON, name)) for *_, needed in _wordings()
    )


@lru_cache(4096)
def find(text: str) -> Sentence | None:
    """The first sentence of the file that the line says."""
    text = text[:_LONGEST]
    on_line = terms_in(text)
    if on_line.isdisjoint(_rarest_terms()):
        return None
    possible = [(each, says) for each, says, needed in _wordings() if needed <= on_line]
    if not possible:
        return None
    on_line |= {"a part"} if _tells_of_a_part(split(text)) else set()
    on_line |= {"a share"} if re.search(r"\(\d+/\d+\)", text) else set()
    parts = [part for part in _CLAUSE_END.split(text) if split(part)]
    for sentence, says in possible:
        if sentence.never & on_line or (sentence.beside and not sentence.beside & on_line):
            continue
        for part in parts[:1] if says[0] == "^" else parts:
            clause = split(part)
            terms = terms_in(part) | ({"a value"} if re.search(r"\d\.\d", part) else set())
            if not sentence.unless & terms and any(_starts(says, clause)):
                return sentence
    return None


def _starts(says: list[str], clause: Sequence[Word]) -> Iterator[bool]:
    if says[0] == "^":
        yield _fits(says[1:], clause)
    else:
        yield from (_fits(says, clause[at:]) for at in range(len(clause)))


def _fits(says: list[str], words: Sequence[Word]) -> bool:
    if not says or not words:
        return says in ([], ["$"])
    wanted, word = says[0], words[0]
    is_it = wanted in word.terms or wanted in ("*", word.text)
    return (is_it and _fits(says[1:], words[1:])) or (
        "filler" in word.terms and _fits(says, words[1:])
    )


def _tells_of_a_part(words: Sequence[Word]) -> bool:
    """`Epoch 3 done` does, but neither `done at epoch 3` nor `done, best epoch 3`."""
    for at, (word, following) in enumerate(pairwise(words)):
        if "best" in word.terms:
            return False
        pair = word.terms & _COUNTERS and following.text == NUMBER
        is_ordinal = word.text == NUMBER and following.text in ("轮", "轮次", "批次")
        is_the_end = at > 1 and "when" in words[at - 1].terms and "saved" not in words[at - 2].terms
        if (pair and not is_the_end) or is_ordinal:
            return True
    return False


def triggers() -> list[str]:
    """A line that says a sentence holds one of these: a word of its wording's rarest term."""
    return spellings(*sorted(_rarest_terms()))
