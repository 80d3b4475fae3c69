"""Which core key a setting's name spells."""

import re
from difflib import get_close_matches
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import msgspec

from auditor.lexicon.terms import listed, load
from auditor.lexicon.words import terms_in
from auditor.model.catalogue.key import Key
from auditor.model.catalogue.lookup import CATALOGUE

_LONGEST = 60
_COUNTERS = ("batch", "epoch", "steps", "iters", "iterations")
_LONG_WORDS = ("learning", "optimizer", "accumulation", "gradient", "iterations")


class Fit(IntEnum):
    """How surely a name is that of its key, the surest first."""

    LISTED = 0
    BY_ITS_WORDS = 1
    BARE = 2
    OF_A_PART = 3


class Meaning(NamedTuple):
    """`rank` is the name's place in the key's list."""

    key: Key
    fit: Fit
    rank: int = 0


class Spellings(msgspec.Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    listed: str
    examples: tuple[str, ...]
    unlike: tuple[str, ...]
    heads: str = ""
    modifiers: str = ""
    bare: str = ""
    has_parts: bool = False

    @cached_property
    def squashed_heads(self) -> list[str]:
        return _squashed(self.heads)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        around = f"(?:{'|'.join(_squashed(self.modifiers))})*" if self.modifiers else ""
        return re.compile(f"{around}(?:{'|'.join(self.squashed_heads)}){around}")


def _squashed(words: str) -> list[str]:
    return listed(words.replace(", ", "|").replace(" ", "").replace("|", ", "))


@cache
def all_spellings() -> dict[Key, Spellings]:
    found = load("settings").items()
    return {CATALOGUE[key]: msgspec.convert(fields, Spellings) for key, fields in found}


@cache
def _listed() -> dict[str, Meaning]:
    return {
        name: Meaning(key, Fit.LISTED, rank)
        for key, each in all_spellings().items()
        for rank, name in enumerate(listed(each.listed))
    }


@cache
def _heads() -> list[tuple[str, Key]]:
    return [(head, key) for key, each in all_spellings().items() for head in each.squashed_heads]


@lru_cache(4096)
def normal(name: str) -> str:
    """The dot of `Max. steps` starts no section."""
    return re.sub(r"[^\w.]+|_+", "_", name.lower().replace(". ", " ")).replace("._", ".").strip("_")


@lru_cache(1 << 17)  # each run of a log asks about all of its keys again
def meaning(spelling: str) -> Meaning | None:
    """Of a name in its normal form."""
    if spelling in _listed() or "." in spelling or len(spelling) > _LONGEST:
        return _listed().get(spelling)
    words = [*map(_respelt, spelling.split("_"))]
    squashed = "".join(words)
    with_a_head = {key for head, key in _heads() if head in squashed}
    possible = [(key, each) for key, each in all_spellings().items() if key in with_a_head]
    for key, each in possible:
        if each.pattern.fullmatch(squashed):
            return Meaning(key, Fit.BARE if squashed in _squashed(each.bare) else Fit.BY_ITS_WORDS)
    parted = (key for key, each in possible if each.has_parts and _is_of_a_part(words, each))
    return next((Meaning(key, Fit.OF_A_PART) for key in parted), None)


def _is_of_a_part(words: list[str], spellings: Spellings) -> bool:
    """One or two words of its own stand before the name, or one after it."""
    cuts = [(words[:at], words[at:]) for at in (1, 2)] + [(words[-1:], words[:-1])]
    return any(
        spellings.pattern.fullmatch("".join(name))
        and name[-1] not in _COUNTERS
        and all(word.isalpha() for word in own)
        and not terms_in(" ".join(own)) & {"other work", "another amount"}
        for own, name in cuts
    )


@lru_cache(4096)
def _respelt(word: str) -> str:
    alike = [each for each in _LONG_WORDS if each[:3] == word[:3] and each[-1:] == word[-1:]]
    return next(iter(get_close_matches(word, alike, 1, 0.88)), word) if alike else word


@lru_cache(4096)
def is_sure(name: str) -> bool:
    """Whether the name alone makes a setting of a pair, wherever it stands."""
    found = meaning(spelling := normal(name))
    has_words = found and found.fit < Fit.OF_A_PART and all_spellings()[found.key].heads
    return bool(has_words) and spelling not in _COUNTERS
