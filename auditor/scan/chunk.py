"""A chunk of a log, cut into lines and redraws without a Python loop over them."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from auditor.logtext.shapes import SHAPE
from auditor.model import limits
from auditor.scan.numbers import Matrix
from auditor.scan.position import LINE, OFFSET_MASK

Indexes = NDArray[np.intp]

_LINE_FEED, _CARRIAGE_RETURN, _ZERO = 10, 13, 48
_FIRST_LINES, _LAST_LINES = 500, 100


class Chunk:
    """`starts`, `lengths` and `positions` describe each line that is not empty."""

    def __init__(self, content: bytes, first_line: int, offset: int) -> None:
        self.content, self.data = content, np.frombuffer(content, np.uint8)
        self._is_first = not offset
        ends = np.flatnonzero(self.data <= _CARRIAGE_RETURN)
        marks = self.data[ends]
        is_end = (marks == _LINE_FEED) | (marks == _CARRIAGE_RETURN)
        ends, feeds = ends[is_end], marks[is_end] == _LINE_FEED
        starts = np.concatenate([[0], ends[:-1] + 1])
        numbers = first_line + np.cumsum(feeds) - feeds
        positions = numbers * LINE + ((starts + offset) & OFFSET_MASK)
        self.next_line, self.last_line = int(numbers[-1] + feeds[-1]), int(numbers[-1])
        wanted = np.flatnonzero(ends > starts)
        self.starts, self.positions = starts[wanted], positions[wanted]
        self.lengths = ends[wanted] - self.starts
        self.overlong = self.positions[self.lengths > limits.LINE_BYTES]
        np.minimum(self.lengths, limits.LINE_BYTES, out=self.lengths)

    def __len__(self) -> int:
        return len(self.starts)

    def outer_shapes(self) -> set[bytes]:
        """The shapes of the lines that may be the log's set-up or its ending."""
        lines = np.r_[: min(len(self), _FIRST_LINES * self._is_first), -_LAST_LINES:0] % len(self)
        return set(self.shapes(lines))

    def shapes(self, lines: Indexes) -> list[bytes]:
        spans = zip(self.starts[lines].tolist(), self.lengths[lines].tolist(), strict=True)
        return [self.content[start : start + size].translate(SHAPE) for start, size in spans]

    def matrix(self, lines: Indexes) -> Matrix:
        """Lines of one length, a row each."""
        width = int(self.lengths[lines[0]])
        windows: NDArray[np.void] = np.ndarray(
            len(self.data) - width + 1, f"V{width}", self.data, 0, (1,)
        )
        rows: Matrix = windows[self.starts[lines]].view(np.uint8).reshape(-1, width)
        return rows

    def split(self, lines: Indexes, widths: Indexes, keep_first: NDArray[np.bool_]) -> None:
        """Part each of these lines in two after its width. An empty rest is left out."""
        counts = np.ones(len(self), np.intp)
        counts[lines] = (widths < self.lengths[lines]).astype(np.intp) + keep_first
        origins = np.repeat(np.arange(len(self)), counts)
        self.starts, self.positions = self.starts[origins], self.positions[origins]
        whole, self.lengths = self.lengths[lines], self.lengths[origins]
        lasts = counts.cumsum()[lines] - 1
        has_rest = widths < whole
        rests, cuts = lasts[has_rest], widths[has_rest]
        self.starts[rests] += cuts
        self.positions[rests] += cuts
        self.lengths[rests] -= cuts
        self.lengths[(lasts - has_rest)[keep_first]] = widths[keep_first]

    def shapes_by_length(self, only: Indexes | None) -> Iterator[tuple[Indexes, Matrix]]:
        for group in groups(self.lengths if only is None else self.lengths[only]):
            lines = group if only is None else only[group]
            shapes = self.matrix(lines)
            digits = shapes - np.uint8(_ZERO)
            digits *= (digits < 10).view(np.uint8)
            shapes -= digits
            yield lines, shapes

    def bytes_at(self, places: Indexes) -> Matrix:
        return self.data.take(places, mode="clip")

    def words(self, places: Indexes, widths: Indexes | int) -> NDArray[np.uint64]:
        """Up to eight bytes at each place as one number, which orders as their digits do."""
        windows: NDArray[np.uint64] = np.ndarray(len(self.data) - 7, ">u8", self.data, 0, (1,))
        inside = places.clip(max=len(windows) - 1)
        words: NDArray[np.uint64] = windows[inside].astype(np.uint64)
        words <<= (8 * (places - inside)).astype(np.uint64)
        words >>= np.asarray(64 - 8 * widths, np.uint64)
        return words


def groups(keys: Indexes) -> Iterator[Indexes]:
    """The indexes of each distinct key, in their order."""
    # A stable sort of 16-bit keys is a radix sort.
    order = np.argsort(
        keys.astype(np.uint16) if keys.max(initial=0) < 1 << 16 else keys, kind="stable"
    )
    bounds = np.flatnonzero(np.diff(keys[order], prepend=-1, append=-1)).tolist()
    return (order[begin:end] for begin, end in pairwise(bounds))


def as_strings(rows: Matrix) -> NDArray[np.bytes_]:
    return rows.view(f"S{rows.shape[1]}").ravel()
