"""Checking every table of a paper."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from auditor.errors import AuditorError
from auditor.model.conclusions.paper_check import PaperCell, PaperCheck, PaperClaim, PaperTable
from auditor.model.conclusions.table import TableOptions
from auditor.study.claims.candidates import STATED_OR_LAST, Candidates
from auditor.study.claims.citing import unchecked
from auditor.study.claims.matching.matches import MatchFinder
from auditor.study.claims.matching.support import Support
from auditor.study.claims.naming.labels import Labels
from auditor.study.claims.naming.vocabulary import Vocabulary
from auditor.study.claims.verdicts import Verdicts
from auditor.study.claims.weights import LABEL
from auditor.study.collection import Collection
from auditor.study.paper.grid import Cell, Grid, Paper
from auditor.study.paper.layout import TableNumber, entries_of

Tables = Sequence[tuple[Grid, list[TableNumber]]]


def tables_of(paper: Paper) -> Tables:
    name = paper.name
    tables = [(grid, entries) for grid in paper.grids if (entries := entries_of(grid))]
    if not tables:
        known = "tabular and longtable" if name.endswith("tex") else "pipe tables and HTML tables"
        cause = paper.problems[0] if paper.problems else f"{known} are read, and images are not"
        raise AuditorError(f"{name} has no table with numbers in it: {cause}")
    return tables


def check(paper: Paper, collection: Collection, options: TableOptions) -> PaperCheck:
    tables = tables_of(paper)
    candidates = Candidates(collection, options)
    claims: list[PaperClaim] = []
    made = []
    for (grid, entries), (found, chance) in zip(tables, _checked(tables, candidates), strict=True):
        places = dict(zip(entries, range(len(claims), len(claims) + len(found)), strict=True))
        claims += found
        first = next(cell for row in grid.rows for cell in row if cell.line)
        caption = grid.caption or grid.context.rpartition("\n")[2]
        inferred = tuple(_inferred(found))
        rows = _cells(grid, places)
        made.append(
            PaperTable(
                first.file, first.line, caption, tuple(places.values()), inferred, chance, rows
            )
        )
    return PaperCheck(paper.name, tuple(claims), tuple(made), tuple(paper.problems))


def _checked(
    tables: Tables, candidates: Candidates
) -> Iterator[tuple[list[PaperClaim], float | None]]:
    """Each table's claims, and the chance that its matches are luck."""
    if not candidates.all:
        yield from (([unchecked(entry) for entry in entries], None) for _, entries in tables)
        return
    _pool_what_labels_join(tables, candidates)
    vocabulary, finder = Vocabulary(candidates), MatchFinder(candidates)
    supports = [
        Support(entries, _labels(grid, entries, vocabulary), finder) for grid, entries in tables
    ]
    verdicts = [Verdicts(support) for support in supports]
    used = [
        {run for match in each.anchors.values() for run in candidates.all[match.candidate].runs}
        for each in verdicts
    ]
    uses = Counter(run for runs in used for run in runs)
    for (_, entries), support, each, own in zip(tables, supports, verdicts, used, strict=True):
        elsewhere = {run for run, count in uses.items() if count > (run in own)}
        yield each.claims(entries, elsewhere), support.chance if each.anchors else None


def _labels(grid: Grid, entries: Sequence[TableNumber], vocabulary: Vocabulary) -> Labels:
    return Labels(entries, f"{grid.context} {grid.caption}", vocabulary)


def _pool_what_labels_join(tables: Tables, candidates: Candidates) -> None:
    """Groups that a cell's labels name equally well may be what it averages."""
    vocabulary = Vocabulary(candidates)
    pools: dict[tuple[int, ...], None] = {}
    for grid, entries in tables:
        labels = _labels(grid, entries, vocabulary)
        for entry in entries:
            fit = labels.runs(entry)[: candidates.groups]
            if fit.max():
                best = np.flatnonzero(fit > fit.max() - LABEL["equally_named"])
                pools[tuple(best.tolist())] = None
    for pool in pools:
        candidates.pool(pool)


def _inferred(claims: Sequence[PaperClaim]) -> Iterator[TableOptions]:
    """The options of `auditor table` that the checked cells follow, the most used first."""
    metrics: dict[str, Counter[str]] = defaultdict(Counter)
    for claim in claims:
        if claim.metric and claim.select and claim.status in ("supported", "differs"):
            metrics[claim.select][claim.metric] += 1
    for select, uses in sorted(metrics.items(), key=lambda pair: -pair[1].total()):
        yield TableOptions(metric=tuple(uses), select=None if select == STATED_OR_LAST else select)


def _cells(grid: Grid, places: Mapping[TableNumber, int]) -> tuple[tuple[PaperCell, ...], ...]:
    """The table as it is written, with each merged cell once."""
    claims: dict[Cell, list[int]] = defaultdict(list)
    for entry, place in places.items():
        claims[entry.cell].append(place)
    heights = Counter(cell for row in grid.rows for cell in set(row))
    seen: set[Cell] = set()
    rows = []
    for row in grid.rows:
        own = [(cell, width) for cell, width in Counter(row).items() if cell not in seen]
        rows.append(
            tuple(
                PaperCell(c.text, tuple(claims[c]), width, heights[c], c.is_bold)
                for c, width in own
            )
        )
        seen.update(row)
    return tuple(rows)
