"""Telling apart the numbers that share a name and a step, so that none is overwritten."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from auditor import arrays
from auditor.interpret.columns.table import MergedTables, Table
from auditor.interpret.scoring import threshold
from auditor.scan.numbers import Floats

Rows = NDArray[np.intp]
Words = tuple[str, ...]


class Strand(NamedTuple):
    """The rows that make one series, and the words that set them apart, such as `ema`."""

    words: Words
    rows: Rows


def by_words(
    merged: MergedTables, steps: Floats, values: Floats, may_take_turns: bool
) -> list[Strand]:
    """Lines of other words are one series, unless they meet at a step or take turns."""
    known: dict[Words, int] = {}
    ids = merged.merge(_wordings(table, known) for table in merged.tables).astype(np.intp)
    present, counts = np.unique(ids, return_counts=True)
    if not 1 < len(present) <= threshold("most kinds"):
        return [Strand((), np.arange(len(ids)))]
    wordings = list(known)
    parts = np.split(np.argsort(ids, kind="stable"), counts.cumsum()[:-1])
    strands = [Strand(wordings[at], rows) for at, rows in zip(present.tolist(), parts, strict=True)]
    first, *rest = sorted(strands, key=lambda each: (bool(each.words), each.rows[0]))
    others = []
    for each in rest:
        if _meet(first, each, steps, values) or (may_take_turns and _take_turns(first, each)):
            others.append(each)
        else:
            first = Strand(first.words, arrays.distinct(np.r_[first.rows, each.rows]))
    common = set(first.words).intersection(*(each.words for each in others))
    return [
        Strand(tuple(word for word in each.words if word not in common), each.rows)
        for each in (first, *others)
    ]


def _wordings(table: Table, known: dict[Words, int]) -> Floats | float:
    """A number for the words of each line, with the numbers of its class or task among them."""
    if table.wording is None and not table.parts:
        return float(known.setdefault(table.wordings[0], len(known)))
    wording = np.zeros(len(table)) if table.wording is None else table.wording
    parts = {
        name: each
        for name, each in table.parts.items()
        if len(arrays.distinct(each)) <= threshold("most kinds")
    }
    kinds, which = np.unique(
        np.column_stack([wording, *parts.values()]), axis=0, return_inverse=True
    )
    ids = []
    for at, *numbers in kinds.tolist():
        numbered = (
            f"{name}_{number:.0f}".removeprefix("value_")
            for name, number in zip(parts, numbers, strict=True)
        )
        ids.append(known.setdefault((*numbered, *table.wordings[int(at)]), len(known)))
    found: Floats = np.array(ids, float)[which.ravel()]
    return found


def _meet(one: Strand, other: Strand, steps: Floats, values: Floats) -> bool:
    """Whether the other gives a step a value that the one does not give it."""
    shared = other.rows[np.isin(steps[other.rows], steps[one.rows])]
    return not np.isin(values[shared], values[one.rows]).all()


def _take_turns(one: Strand, other: Strand) -> bool:
    own, others = set(one.words), set(other.words)
    overlap = one.rows[0] < other.rows[-1] and other.rows[0] < one.rows[-1]
    return bool(own - others and others - own and overlap and len(other.rows) > 1)


def by_order(rows: Rows, steps: Floats) -> Iterator[Rows]:
    """The first value of each step, then the second, and so on.

    Gives nothing where their number varies, since the steps are then too coarse to place them.
    """
    rows = rows[np.argsort(steps[rows], kind="stable")]
    _, starts, counts = np.unique(steps[rows], return_index=True, return_counts=True)
    inner = counts[1:-1]
    if counts.max() <= threshold("most at one step") and not (len(inner) and np.ptp(inner)):
        for place in range(counts.max()):
            yield rows[starts[counts > place] + place]
