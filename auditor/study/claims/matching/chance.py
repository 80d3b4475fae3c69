"""How often matches as good as a table's would come by luck.

A value that lies near a number equals it with known odds. Matches count together only where they
have one cause: the same runs, or the same metric and rule, along a row, a column or the table.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

import numpy as np

from auditor.study.claims.matching.matches import CellMatch, CellSearch, Convention
from auditor.study.paper.layout import TableNumber

Searches = Mapping[TableNumber, CellSearch]
Key = TypeVar("Key", bound=Hashable)


def of_same_runs(
    entries: Sequence[TableNumber], matches: Sequence[CellMatch], searches: Searches
) -> dict[int, float]:
    """By candidate."""
    tried = max((len(searches[match.entry].by_candidate) for match in matches), default=1)
    found = {}
    for candidate, same in _by(matches, lambda match: match.candidate).items():
        near = {entry: searches[entry].by_candidate.get(candidate, 0) for entry in entries}
        found[candidate] = _together(same, near, tried)
    return found


def of_same_convention(
    entries: Sequence[TableNumber],
    matches: Sequence[CellMatch],
    searches: Searches,
    is_expected: Callable[[CellMatch], bool],
) -> dict[Convention, float]:
    """A convention that was expected beforehand is not one of many that were tried."""
    found = {}
    for convention, same in _by(matches, lambda match: match.convention).items():
        tried = 1 if is_expected(same[0]) else _ways(searches[same[0].entry])
        near = {entry: searches[entry].by_convention.get(convention, 0) for entry in entries}
        fewest = {match.entry: match for match in sorted(same, key=lambda match: -match.among)}
        near |= {entry: max(near[entry], match.among) for entry, match in fewest.items()}
        found[convention] = _together(same, near, tried)
    return found


def _ways(search: CellSearch) -> int:
    """The conventions that give a near value, less those that only repeat another's."""
    return min(len(search.by_convention), max(search.by_candidate.values(), default=1)) or 1


def _together(matches: Sequence[CellMatch], near: Mapping[TableNumber, int], tried: int) -> float:
    """A bound on the chance that this many of the entries would match. None counts twice."""
    each = {match.entry: match for match in matches}
    values = {(match.candidate, match.value): match for match in each.values()}
    odds = sorted(min(1, match.odds * max(near[match.entry], 1)) for match in values.values())
    trials = max(sum(map(bool, near.values())), len(odds))
    logarithm = least = 0.0
    for count, one in enumerate(odds, 1):
        logarithm += math.log(one * (trials - count + 1) / count)
        least = min(least, logarithm)
    return min(1.0, tried * math.exp(least))


def _by(
    matches: Sequence[CellMatch], key: Callable[[CellMatch], Key]
) -> dict[Key, list[CellMatch]]:
    found = defaultdict(list)
    for match in matches:
        found[key(match)].append(match)
    return found


def of_as_many(count: int, odds: Sequence[float]) -> float:
    """The chance that at least this many of some independent tries succeed."""
    exactly = np.ones(1)
    for one in odds:
        exactly = np.convolve(exactly, [1 - one, one])
    return float(exactly[count:].sum())
