"""Finding known names in a text, in one pass however many there are."""

from collections.abc import Iterable, Iterator

from ahocorasick_rs import AhoCorasick, Implementation

from auditor.privacy.clue import IdentityName

# A sure name this long is no accident inside another word, as "mark" is in "benchmark".
_DISTINCTIVE = 6


def fold(text: str) -> str:
    """Lower case, with every character still in its place."""
    lower = text.lower() if text.isascii() else "".join(c.lower()[0] for c in text)
    return lower if lower.isascii() else lower.encode(errors="replace").decode()


class NameFinder:
    def __init__(self, names: Iterable[IdentityName]) -> None:
        self._names = list(names)
        self._automaton = AhoCorasick(
            [fold(name.text) for name in self._names], implementation=Implementation.ContiguousNFA
        )

    def find(self, text: str) -> Iterator[tuple[int, int, IdentityName]]:
        """Whole occurrences, the longest first where they overlap."""
        if not self._names:
            return
        matches = self._automaton.find_matches_as_indexes(fold(text), overlapping=True)
        position = 0
        for index, start, end in sorted(matches, key=lambda match: (match[1], -match[2])):
            name = self._names[index]
            if start >= position and _stands_alone(name, text, start, end):
                position = end
                yield start, end, name


def _stands_alone(name: IdentityName, text: str, start: int, end: int) -> bool:
    before, after = text[max(0, start - 1) : start], text[end : end + 1]
    first, last = text[start], text[end - 1]
    if last.isdigit() and after.isdigit():
        return False
    if name.sure and end - start >= _DISTINCTIVE:
        return True
    if any(map(str.isdigit, name.text)):
        return not (before.isalnum() or after.isalnum())
    return not (_joined(before, first) or _joined(last, after))


def _joined(left: str, right: str) -> bool:
    pair = left + right
    is_word = len(pair) == 2 and pair.isascii() and pair.isalpha()
    return is_word and not (left.islower() and right.isupper())
