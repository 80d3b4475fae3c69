"""How much of a long list a report shows. The rest stays in its embedded data."""

import sys
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")


class ShownTable(Struct, frozen=True):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    omitted: int = 0


class DisplayLimits(Struct, frozen=True):
    """The length of one value, in characters, and of each list. The defaults suit paper.

    `results` are those of the first page. `evidence` counts citations, `neighbours` the lines on
    either side of one, and `quoted_files` the files that are read again for those.
    """

    characters: int = 1200
    pair_characters: int = 120
    command_characters: int = 2400
    settings: int = 300
    packages: int = 90
    variables: int = 30
    findings: int = 10
    charts: int = 8
    results: int = 4
    series: int = 8
    evidence: int = 60
    neighbours: int = 1
    line_characters: int = 130
    quoted_files: int = 30
    groups: int = 30
    runs: int = 60


PAPER = DisplayLimits()
TIGHT = DisplayLimits(
    characters=120,
    settings=140,
    packages=30,
    variables=12,
    findings=4,
    charts=4,
    evidence=20,
    neighbours=0,
)
SCREEN = DisplayLimits(
    characters=20_000,
    pair_characters=20_000,
    command_characters=100_000,
    settings=5000,
    packages=2000,
    variables=1000,
    findings=200,
    charts=24,
    results=6,
    series=200,
    evidence=20_000,
    neighbours=3,
    line_characters=320,
    quoted_files=100,
    groups=200,
    runs=1000,
)
UNLIMITED = replace(
    DisplayLimits(*(sys.maxsize for _ in DisplayLimits.__struct_fields__)),
    results=PAPER.results,
    neighbours=SCREEN.neighbours,
    line_characters=SCREEN.line_characters,
)


def for_page(kind: str, full: bool) -> DisplayLimits:
    """`kind` is html, or any format that has no scrolling."""
    return UNLIMITED if full else SCREEN if kind == "html" else PAPER


class Excerpt(Struct, Generic[T], frozen=True):
    rows: Sequence[T]
    omitted: int = 0


def first(rows: Sequence[T], most: int) -> Excerpt[T]:
    return Excerpt(rows[:most], max(0, len(rows) - most))


def best(
    rows: Sequence[T], space: int, rank: Callable[[T], int], cost: Callable[[T], int]
) -> Excerpt[T]:
    """The rows of lowest rank that fit, in their own order."""
    chosen = []
    for index in sorted(range(len(rows)), key=lambda index: rank(rows[index])):
        space -= cost(rows[index])
        if space < 0:
            break
        chosen.append(index)
    return Excerpt([rows[index] for index in sorted(chosen)], len(rows) - len(chosen))
