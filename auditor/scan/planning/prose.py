"""Running text, such as a model's samples, in which every line has a shape of its own.

Nearly every sentence holds a colon, or `val` or `end` within a word. So in a log that is full of
prose, it takes more than that for such a line to be read.
"""

from collections.abc import Collection
from string import ascii_letters, ascii_lowercase

from ahocorasick_rs import BytesAhoCorasick

from auditor.logtext.clean import decode
from auditor.logtext.shapes import shape_of
from auditor.patterns import lazy
from auditor.privacy.secrets import redact

_FEWEST_GAPS = 4
_LONG_TRIGGER, _SHORTEST_NAME = 8, 3
# A short trigger counts as a label: `Prompt: `, `[answer]`, `seed=`, `Sample 3`, `Sample #3`.
_AFTER_A_LABEL = (b":", b"]", b"=", b" 0", b" #")
_WITH_A_WHOLE_NUMBER = (b"%b 0", b"%b: 0", b"%b is 0", b"%b of 0", b"%b to 0", b"0 %b")
_MEASURE = lazy(rb"0(?:[./]0|e-0| ?%)| nan")
_AS_ONE_LETTER = bytes.maketrans(ascii_lowercase.encode(), b"a" * 26)
_WORDS_ALONE = bytes(at if chr(at) in ascii_letters else ord(" ") for at in range(256)).lower()
# Names as code spells them, and columns.
_NOT_PROSE = b"_{|\t"


def is_prose(shape: bytes) -> bool:
    """Whether several of its spaces stand between two small letters."""
    plain = shape.translate(_AS_ONE_LETTER, _NOT_PROSE)
    return len(plain) == len(shape) and plain.count(b"a a") >= _FEWEST_GAPS and b" --" not in plain


class ProseGate:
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

    def may_matter(self, shape: bytes) -> bool:
        lower = shape.lower()
        if self._literals.find_matches_as_indexes(lower):
            return True
        has_a_measure = _MEASURE.search(lower)
        if has_a_measure and not self._names.isdisjoint(shape.translate(_WORDS_ALONE).split()):
            return True
        return redact(text := decode(shape)) != text
