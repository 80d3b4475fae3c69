"""The scan's tables with their labels, merged where their lines name the same numbers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from auditor import arrays
from auditor.interpret.scoring import threshold
from auditor.lexicon import names
from auditor.lexicon.words import is_own_word, split
from auditor.patterns import lazy
from auditor.scan.excerpts import Excerpts
from auditor.scan.labels import Label, LabelledLine, label
from auditor.scan.numbers import Floats, Printing
from auditor.scan.planning.plans import DONE, Layout
from auditor.scan.position import LINE, Positions
from auditor.scan.rows import Rows, concatenated
from auditor.syntax.slots import BAR

Spans = Sequence[tuple[int, int]]

_A_PHASE = lazy(r"(?<![A-Za-z])(?:train|test)(?![A-Za-z])")


class Block(Struct, frozen=True, eq=False):
    """The lines of one layout, in any order. `numbers` has a row for each."""

    layout: Layout
    line: LabelledLine
    positions: Positions
    numbers: Floats
    printings: Sequence[Printing]
    excerpts: Excerpts

    def where(self, keep: NDArray[np.bool_]) -> "Block":
        if keep.all():
            return self
        return replace(self, positions=self.positions[keep], numbers=self.numbers[keep])


class Lines:
    """Blocks whose slots have the same labels, read together in the order of their lines."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks, self.layout, self.line = blocks, blocks[0].layout, blocks[0].line
        positions = concatenated([block.positions for block in blocks])
        self._order = np.argsort(positions, kind="stable")
        self.positions = positions[self._order]
        self.wordings = tuple(dict.fromkeys(block.line.words for block in blocks))

    def __len__(self) -> int:
        return len(self.positions)

    def values(self, slot: int) -> Floats:
        values: Floats = concatenated([block.numbers[:, slot] for block in self.blocks])
        return values[self._order]

    def printing(self, slot: int) -> Printing:
        printing = Printing()
        for block in self.blocks:
            printing.merge(block.printings[slot])
        return printing

    def wording(self) -> NDArray[np.int32] | None:
        if len(self.wordings) == 1:
            return None
        index = {words: at for at, words in enumerate(self.wordings)}
        each = np.array([index[block.line.words] for block in self.blocks], np.int32)
        return each.repeat([len(block.positions) for block in self.blocks])[self._order]


def blocks_of(rows: Rows, muted: Spans = (), read: Sequence[Block] = ()) -> Iterator[Block]:
    """A bar is never muted, since it is drawn in the midst of anything.

    `read` holds the numbers that a format's own reader took.
    """
    starts, ends = merged_spans(muted)
    while rows.tables:
        layout, batches = rows.tables.popitem()
        positions = np.frombuffer(batches.positions, np.int64)
        numbers = np.frombuffer(batches.rows).reshape(len(positions), len(batches.printings))
        keep = ~inside(positions, starts, ends) | (DONE in layout.extras)
        if not keep.all() and _is_a_report(layout, numbers[~keep]):
            keep |= not any(
                np.isin(positions // LINE, each.positions // LINE).any() for each in read
            )
        if keep.any():
            line = _labelled(layout)
            block = Block(layout, line, positions, numbers, batches.printings, rows.excerpts)
            yield block.where(keep)


def _is_a_report(layout: Layout, numbers: Floats) -> bool:
    """What looks like a listing of settings is none if its result changes each time."""
    if len(numbers) < threshold("several") or numbers.shape[1] != 1:
        return False
    changes = len(arrays.distinct(numbers)) * 2 > max(len(numbers), threshold("several") + 1)
    return changes and any(each.name.is_result for each in _labelled(layout).labels)


def merged_spans(spans: Spans) -> tuple[Positions, Positions]:
    starts, ends = np.array([(-1, -1), *sorted(spans)], np.int64).T
    return starts, np.maximum.accumulate(ends)


def inside(positions: Positions, starts: Positions, ends: Positions) -> NDArray[np.bool_]:
    found: NDArray[np.bool_] = positions < ends[starts.searchsorted(positions, "right") - 1]
    return found


def _labelled(layout: Layout) -> LabelledLine:
    named = LabelledLine(
        tuple(Label(names.parse(each), has_separator=True) for each in layout.names)
    )
    line = named if layout.names else label(layout.template)
    if layout.phase not in names.PHASES:
        return line
    labels = tuple(
        replace(each, line_phase=each.line_phase or layout.phase) for each in line.labels
    )
    return line._replace(labels=labels, phase=line.phase or layout.phase)


def with_classes_named_like_phases(blocks: Sequence[Block]) -> Iterator[Block]:
    """Among `bus IoU`, `car IoU` and `road IoU`, `train IoU` is of a class too."""
    squeezed = {block: " ".join(block.layout.template.split()) for block in blocks}
    by_spaces = defaultdict(list)  # siblings differ in one word
    for block, text in squeezed.items():
        by_spaces[text.count(" ")].append((block, text))
    for block, text in squeezed.items():
        found = _A_PHASE.search(text)
        like = _siblings(text, found, by_spaces[text.count(" ")]) if found else []
        if found and len(like) >= threshold("classes"):
            yield replace(block, line=_with_word(like[0], found[0]))
        else:
            yield block


def _siblings(
    text: str, word: re.Match[str], others: Iterable[tuple[Block, str]]
) -> list[tuple[LabelledLine, str]]:
    start, end = text[: word.start()], text[word.end() :]
    alike = (
        (block, other) for block, other in others if other.startswith(start) and other.endswith(end)
    )
    words = ((block, other[len(start) : len(other) - len(end)]) for block, other in alike)
    return [
        (block.line, each)
        for block, each in words
        if each.isalpha() and all(map(is_own_word, split(each)))
    ]


def _with_word(sibling: tuple[LabelledLine, str], word: str) -> LabelledLine:
    line, other = sibling[0], sibling[1].lower()

    def swapped(each: Label) -> Label:
        name = replace(
            each.name,
            printed=each.name.printed.replace(sibling[1], word),
            spelling=each.name.spelling.replace(other, word),
        )
        return replace(each, name=name, qualifier=each.qualifier.replace(other, word))

    words = tuple(word if each == other else each for each in line.words)
    return line._replace(labels=tuple(map(swapped, line.labels)), words=words)


def merged(blocks: Iterable[Block]) -> Iterator[Lines]:
    """Each group is let go once it has been used, since it may be most of the memory."""
    alike: dict[object, list[Block]] = defaultdict(list)
    for block in blocks:
        line, layout = block.line, block.layout
        kind = (
            tuple(map(_kind_of, line.labels)),
            line.phase,
            line.cues,
            line.is_code,
            layout[1:],
            bar_label(layout),
        )
        alike[kind, block.excerpts].append(block)
    while alike:
        yield Lines(alike.popitem()[1])


def _kind_of(label: Label) -> object:
    """In `shard qxz step 7`, a word that only happens to stand before the counter is no matter."""
    name = label.name
    if name.counter and not name.head:
        return (
            replace(label, name=names.parse(name.printed.rpartition(" ")[2])),
            name.terms,
            name.phase,
        )
    return label


def bar_label(layout: Layout) -> str:
    text, is_a_bar, _ = layout.template.partition(BAR)
    return " ".join(re.findall(r"[^\W\d]+", text.lower())[:3]) if is_a_bar else ""
