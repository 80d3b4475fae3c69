"""Pairing the cells and the groups that are left over once the rest of a table is settled.

The last row of an ablation is often such a cell: its words name the other rows' runs, and its own
log is just called `full`.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from auditor.study.claims.anchors import Anchors
from auditor.study.claims.matching.matches import CellMatch
from auditor.study.claims.matching.support import Judged, Support
from auditor.study.claims.weights import CHANCE, LABEL
from auditor.study.paper.layout import TableNumber


def paired(
    entries: Sequence[TableNumber], support: Support, anchors: Anchors, taken: Collection[int]
) -> list[Judged]:
    """`taken` are the runs that any other cell stands for. Only the table's own habits count."""
    candidates, labels = support.candidates, support.labels
    is_free = np.zeros(len(candidates.all), dtype=bool)
    for at, group in enumerate(candidates.all[: candidates.groups]):
        is_free[at] = not any(run in taken for run in group.runs)
    if not is_free.any():
        return []
    pairs: dict[tuple[object, int], list[tuple[CellMatch, float]]] = defaultdict(list)
    tries: Counter[object] = Counter()
    for entry in entries:
        line = labels.metric_line(entry)
        usual = Counter(anchor.convention for anchor in anchors.along[line])
        if not usual or support.lacks_its_log(entry):
            continue
        least = min(line.runs[anchor.candidate] for anchor in anchors.along[line])
        search = support.finder.search(
            entry, labels, is_free & (line.runs > least - LABEL["margin"])
        )
        convention = max(usual, key=usual.__getitem__)
        (other,) = (each for each in labels.lines(entry) if each is not line)
        tries[other] += bool(search.by_convention[convention])
        for match in search.matches:
            if match.convention == convention:
                luck = match.odds * search.by_convention[convention]
                pairs[other, match.candidate].append((match, luck))
    found = []
    lines, groups = Counter(line for line, _ in pairs), Counter(group for _, group in pairs)
    for (owner, candidate), same in pairs.items():
        ways = math.comb(max(tries[owner], len(same)), len(same)) * sum(map(bool, tries.values()))
        chance = ways * math.prod(min(1, luck) for _, luck in same)
        if (
            chance <= CHANCE["leftover"]
            and groups[candidate] == 1
            and (lines[owner] == 1 or len(same) > 1)
        ):
            found += [Judged(match, chance) for match, _ in same]
    return found
