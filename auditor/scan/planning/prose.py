"""Running text, such as a model's samples, in which every line has a shape of its own.

A program has only so many sentences of its own, and repeats them. So in a log that is full of
prose, a sentence that comes once is read only for a word that is rare in that prose. Of the rest,
only an opening that many share is read, as in `step 40 | loss 2.31 | sample: once upon a time`.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from string import ascii_letters, ascii_lowercase

from ahocorasick_rs import BytesAhoCorasick

from auditor.logtext.clean import decode
from auditor.logtext.shapes import SKELETON, shape_of
from auditor.model import limits
from auditor.patterns import lazy
from auditor.privacy.secrets import redact

_FEWEST_GAPS, _FEWEST_AMONG_CODE = 4, 12
_LONG_TRIGGER, _SHORTEST_NAME = 8, 3
# A short trigger counts as a label: `Prompt: `, `[answer]`, `seed=`, `Sample 3`, `Sample #3`.
_AFTER_A_LABEL = (b":", b"]", b"=", b" 0", b" #")
_WITH_A_WHOLE_NUMBER = (
    *(b"%b 0", b"%b: 0", b"%b=0", b"%b': 0", b'%b": 0'),
    *(b"%b is 0", b"%b of 0", b"%b to 0", b"0 %b"),
)
_MEASURE = lazy(rb"0(?:[./]0|e-0| ?%)| nan\b")
# Up to a separator. It leaves no bracket open, which would begin a dump.
_FIELD = lazy(rb"(?:[^-:\]|>)({]++|\([^(){]{0,60}+(?=\))|[-:\]|>)](?! )){0,20}+[-:\]|>)](?= )")
_MOST_FIELDS = 12
_AS_ONE_LETTER = bytes.maketrans(ascii_lowercase.encode(), b"a" * 26)
_WORDS_ALONE = bytes(at if chr(at) in ascii_letters else ord(" ") for at in range(256)).lower()
# Names as code spells them, and columns.
_OF_CODE = b"_{|\t"


def is_prose(shape: bytes) -> bool:
    """Whether several of its spaces stand between two small letters."""
    plain = shape.translate(_AS_ONE_LETTER, _OF_CODE)
    fewest = _FEWEST_GAPS if len(plain) == len(shape) else _FEWEST_AMONG_CODE
    return plain.count(b"a a") >= fewest and b" --" not in plain


class TellingWords:
    """`names` are the words for metrics, counters and settings, which count beside a number."""

    def __init__(self, triggers: Collection[str], names: Collection[str]) -> None:
        shapes = {shape_of(trigger).lower() for trigger in triggers}
        worded = {each for each in shapes if each.translate(_WORDS_ALONE).strip()}
        short = {each for each in worded if len(each) < _LONG_TRIGGER and each.strip().isalpha()}
        labels = [
            word + after
            for word in map(bytes.strip, short)
            if len(word) >= _SHORTEST_NAME
            for after in _AFTER_A_LABEL
        ]
        self._names = {name.encode() for name in names if len(name) >= _SHORTEST_NAME}
        counts = [form % name for name in self._names for form in _WITH_A_WHOLE_NUMBER]
        self._literals = BytesAhoCorasick([*worded - short, *labels, *counts])

    def found_in(self, text: bytes) -> set[int]:
        hits = self._literals.find_matches_as_indexes(text.lower(), overlapping=True)
        return {hit[0] for hit in hits}

    def name_a_measure(self, text: bytes) -> bool:
        has_one = b"0" in text or b" nan" in text
        if not (has_one and _MEASURE.search(text)):
            return False
        return not self._names.isdisjoint(text.translate(_WORDS_ALONE).split())


class RunningText:
    """What one log's prose has shown to be common in it."""

    def __init__(self, words: TellingWords) -> None:
        self._words = words
        self._lines_with: Counter[int] = Counter()
        self._openings: set[bytes] = set()

    def lengths_to_read(self, shapes: Sequence[bytes], wanted: Collection[bytes]) -> list[int]:
        """For each line of a chunk's prose: its own length, that of its opening, or 0."""
        counts = Counter(shapes)
        skeletons = Counter(shape.translate(SKELETON) for shape in counts)
        single = [
            shape
            for shape, count in counts.items()
            if count == 1
            and shape not in wanted
            and skeletons[shape.translate(SKELETON)] <= limits.COMMON_IN_PROSE
        ]
        starts = self._opening_lengths(single)
        found = [self._words.found_in(s[at:]) for s, at in zip(single, starts, strict=True)]
        self._lines_with.update(chain.from_iterable(found))
        common = {w for w, lines in self._lines_with.items() if lines > limits.COMMON_IN_PROSE}
        shortened = {
            shape: start
            for shape, start, words in zip(single, starts, found, strict=True)
            if words <= common
            and not self._words.name_a_measure(shape[start:])
            and redact(text := decode(shape)) == text
        }
        return [shortened.get(shape, len(shape)) for shape in shapes]

    def _opening_lengths(self, shapes: Sequence[bytes]) -> list[int]:
        """An opening grows field by field, for as long as it is common."""
        lengths = [0] * len(shapes)
        growing: Sequence[int] = range(len(shapes))
        for _ in range(_MOST_FIELDS):
            fields = ((at, _FIELD.match(shapes[at], lengths[at])) for at in growing)
            openings = {at: shapes[at][: field.end()] for at, field in fields if field}
            counts = Counter(openings.values())
            self._openings |= {each for each, n in counts.items() if n > limits.COMMON_IN_PROSE}
            growing = [at for at, opening in openings.items() if opening in self._openings]
            for at in growing:
                lengths[at] = len(openings[at])
        return lengths
