"""Words that are known to identify nobody. The lists are in `words/`."""

import functools
import gzip
from pathlib import Path

from auditor.patterns import lazy

WORD_LISTS = Path(__file__).with_name("words")


def _listed(name: str) -> frozenset[str]:
    lines = (WORD_LISTS / f"{name}.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


_PLACES = _listed("places")
_PEOPLE = _listed("people")
_PUBLIC_WORK = _listed("public")
# A sentence with a placeholder for one of these would give the name away.
_PROSE = {"and", "are", "can", "each", "for", "long", "may", "one", "page", "same", "the", "was"}
_PROSE |= {"we", "who", "will", "you"}
COMMON = _PLACES | _listed("trade") | _PUBLIC_WORK | _PROSE
PUBLISHERS = _listed("publishers")
PUBLIC_SITES = _listed("sites")
REGISTRIES = _listed("registries")
DOMAINS = _listed("domains")
EXTENSIONS = _listed("extensions")

_LETTERS = lazy(r"[^\W\d_]+")
_HUMP = lazy(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
# `s1234567` and `user20417` are how universities name accounts.
_ACCOUNT_NUMBER = lazy(r"(?i)(?:[a-z][._-]?){0,3}\d{3,}[a-z]?|(?:user|student|group)\D?\d+")
_MACHINE = lazy(
    r"(?i)(?:[\w-]*[-_])?(?:node|host|server|login|compute|dgx|cn|nid|ip)[a-z]?-?\[?\d[\w\[\],-]*+"
    r"|(?:[\w-]*-)?(?:gpu|n)-?\d{2,}[\w-]*+"
)
_DATE_OR_COUNT = lazy(r"\d{1,5}|\d+000|20[12]\d(?:[01]\d[0-3]\d(?:\d{4}|\d{6})?)?")


@functools.cache
def english() -> frozenset[str]:
    """Ordinary English. Hosts and labs are named after such words, so these are not public."""
    return frozenset(gzip.decompress((WORD_LISTS / "english.txt.gz").read_bytes()).decode().split())


def words(text: str) -> list[str]:
    return _LETTERS.findall(text.lower())


def name_words(name: str) -> list[str]:
    """The words of a name, also where only capitals part them, as in `apiKey`."""
    return words(_HUMP.sub(" ", name))


def uncommon_words(text: str) -> list[str]:
    return [
        part
        for word in _LETTERS.findall(text)
        if not _is_known(word.lower())
        for part in name_words(word)
        if not _is_known(part)
    ]


def _is_known(word: str) -> bool:
    singular = word.removesuffix("s")
    is_plural = len(singular) > 2 and singular in COMMON and singular not in _PEOPLE
    return word in COMMON or is_plural or word in EXTENSIONS or (len(word) == 1 and word.isascii())


def is_common(text: str) -> bool:
    """Whether a name holds nothing but common words, lone letters, digits and punctuation."""
    return not uncommon_words(text)


def is_public(name: str) -> bool:
    """Whether a name is common, and could be no login where a login may stand."""
    found = words(name)
    if unknown := uncommon_words(name):  # `fineweb10B_sp8k` is a variant of a public data set
        return max(map(len, unknown)) < 3 and name.isascii() and found[0] in _PUBLIC_WORK
    if name.lower() in _PEOPLE or (len(found) > 1 and max(map(len, found)) == 1):
        return False
    if _ACCOUNT_NUMBER.fullmatch(name):
        is_numbered_thing = found and len(found[0]) > 1 and not _PLACES.issuperset(found)
        return bool(is_numbered_thing or _DATE_OR_COUNT.fullmatch(name))
    return True


def is_public_work(name: str) -> bool:
    found = [word for word in words(name) if len(word) > 1]
    return bool(found) and _PUBLIC_WORK.issuperset(found)


def is_numbered_machine(name: str) -> bool:
    """`node12` and `tarn-gpu07` are made like a cluster's machines, of common words or not."""
    return _MACHINE.fullmatch(name) is not None


def is_impersonal(name: str) -> bool:
    """Whether an account or host has a stock name. `ubuntu` has; `adam` is common, but a person."""
    return _PLACES.issuperset(words(name))


def is_file(name: str) -> bool:
    stem, _, extension = name.rstrip(".").rpartition(".")
    return bool(stem) and extension.lower() in EXTENSIONS
