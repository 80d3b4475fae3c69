"""Lines that differ only in a word that means nothing, such as an address or a file's name.

Each would have a shape of its own and defeat the cache. Once enough of them have been given the
same plan, the rest share it, unless their word holds a trigger.
"""

import re
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from auditor.logtext.shapes import SKELETON
from auditor.scan.numbers import Matrix
from auditor.scan.planning.plans import Plan

_IS_ALPHANUMERIC = np.frombuffer(SKELETON, np.uint8) == ord("a")

_AGREEMENTS = 5
_MOST_WORDS = 8


class Family:
    """The shapes of one skeleton, in which every letter and digit is the same."""

    def __init__(self, skeleton: bytes, shape: bytes, plan: Plan, number: int) -> None:
        self.number = number
        self._skeleton, self._shape, self._plan = skeleton, shape, plan
        self._words: set[tuple[int, int]] = set()
        self._agreements = 0
        self._columns: list[int] = []
        self._word_starts: list[int] = []

    def learn(self, shape: bytes, plan: Plan) -> bool:
        """Note another shape's plan. True when the family has just become fit for use, or wider."""
        if plan.gist != self._plan.gist:
            return False
        spans = (word.span() for word in re.finditer(b"a+", self._skeleton))
        words = self._words | {(a, b) for a, b in spans if shape[a:b] != self._shape[a:b]}
        read = [span for cut in plan.cuts for span in cut.spans]
        if len(words) > _MOST_WORDS or any(a < d and c < b for a, b in words for c, d in read):
            return False
        self._agreements = self._agreements + 1 if words == self._words else 0
        self._words = words
        if self._agreements == _AGREEMENTS:
            self._columns = [at for word in sorted(words) for at in range(*word)]
            self._word_starts = [self._columns.index(start) for start, _ in sorted(words)]
        return self._agreements == _AGREEMENTS

    def members(
        self, shapes: Matrix, triggers_in: Callable[[bytes], list[int]]
    ) -> NDArray[np.intp]:
        """The rows of `shapes` that can share the plan."""
        differs = shapes != np.frombuffer(self._shape, np.uint8)
        differs[:, self._columns] = False
        rows = np.flatnonzero(~differs.any(axis=1))
        if not len(rows):
            return rows
        words = shapes[:, self._columns].take(rows, axis=0)
        fits = np.ones(len(rows), bool)
        fits[np.flatnonzero(~_IS_ALPHANUMERIC.take(words)) // words.shape[1]] = False
        parted = np.insert(words, self._word_starts, 0, axis=1)
        fits[np.array(triggers_in(parted.tobytes()), np.intp) // parted.shape[1]] = False
        return rows[fits]
