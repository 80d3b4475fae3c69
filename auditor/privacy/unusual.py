"""The words left in an anonymous report that are neither English nor known, for a last look."""

from collections import Counter
from collections.abc import Iterable, Set

from auditor.patterns import lazy
from auditor.privacy.placeholders import PLACEHOLDER
from auditor.privacy.vocabulary import COMMON, EXTENSIONS, PUBLISHERS, english, uncommon_words

# Placeholders, libraries' own files, digests, and the names of flags, settings and functions.
_NOT_THE_AUTHORS = lazy(
    rf"{PLACEHOLDER.pattern}|-packages[\\/]\S++|\b[\da-f]{{7,}}+\b|(?<![\w-])--?[A-Za-z][\w.-]*+"
    r"|(?<![\w.])[\w.]++(?:[=(]|[\"']: |::)"
)
_SHORTEST = 4


def unusual_words(texts: Iterable[str], jargon: Set[str], suspects: Set[str]) -> list[str]:
    """`suspects`, which were masked in another place, come first. Then the commonest."""
    counts = Counter(
        word for text in texts for word in uncommon_words(_NOT_THE_AUTHORS.sub(" ", text))
    )
    found = [word for word in counts if word in suspects or _is_unusual(word, jargon)]
    return sorted(found, key=lambda word: (word not in suspects, -counts[word], word))


def _is_unusual(word: str, jargon: Set[str]) -> bool:
    if len(word) < _SHORTEST:
        return not word.isascii() and len(word) > 1
    if any(word in known for known in (jargon, english(), EXTENSIONS, PUBLISHERS)):
        return False
    is_compound = any(word[:at] in COMMON and word[at:] in COMMON for at in range(3, len(word) - 2))
    return not is_compound and word.removesuffix("s") not in COMMON
