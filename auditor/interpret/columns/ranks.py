"""Folding the lines of many processes into those of one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from auditor import arrays
from auditor.interpret.columns.table import DONE, EPOCH, RANK, STEP, MergedTables, Table
from auditor.scan.numbers import Floats

_UNLABELLED = -1.0
_SAMPLE, _FEWEST_CHANGES = 256, 8


def fold(tables: Sequence[Table]) -> Iterator[Table]:
    """Keep the lowest rank that logged throughout, and whose loss is no constant placeholder.

    One with a value that is not finite is kept before any other.
    """
    alike = defaultdict(list)
    for table in tables:
        alike[_kind(table)].append(table)
    for group in alike.values():
        if not any(RANK in table.counters for table in group):
            yield from _without_echoes(group)
            continue
        rank = _best_rank(MergedTables(group))
        yield from filter(len, (table.where(_ranks(table) == rank) for table in group))


def _kind(table: Table) -> tuple[object, ...]:
    """Lines without measures are told apart by their words and by what they count."""
    measures = [(each.phase, each.spelling) for each in table.columns]
    others = (table.wordings[0], *sorted(table.counters.keys() - {RANK}), len(table.announced))
    return table.label, *(measures or others)


def _without_echoes(group: list[Table]) -> Iterator[Table]:
    """A logger with two handlers prints every line twice, as do ranks that share their values."""
    has_no_steps = group[0].columns and not any({STEP, DONE} & t.counters.keys() for t in group)
    first_lines = (table.where(np.arange(len(table)) < _SAMPLE) for table in group)
    if has_no_steps and _copies(MergedTables([*first_lines])) > 1:
        merged = MergedTables(group)
        keep = np.arange(len(merged)) % _copies(merged) == 0
        group = [table.where(keep[rows]) for table, rows in zip(group, merged.rows, strict=True)]
    return filter(len, group)


def _copies(merged: MergedTables) -> int:
    """How often each line is printed. A few values that merely repeat show nothing."""
    places = range(len(merged.tables[0].columns))
    columns = (merged.merge([table.columns[at].values for table in merged.tables]) for at in places)
    bits = np.array([merged.counter(EPOCH), *columns]).view(np.int64)  # so that NaN equals NaN
    changes = np.flatnonzero((bits[:, 1:] != bits[:, :-1]).any(axis=0)) + 1
    is_telling = len(changes) >= (2 if merged.has(EPOCH) else _FEWEST_CHANGES)
    return int(np.gcd.reduce(changes)) if is_telling else 1


def _ranks(table: Table) -> Floats:
    return table.counters.get(RANK, np.full(len(table), _UNLABELLED))


def _best_rank(merged: MergedTables) -> float:
    columns = merged.tables[0].columns
    at = next((i for i, column in enumerate(columns) if column.name.is_result), None)
    ranks, inverse, counts = np.unique(
        merged.merge([_ranks(table) for table in merged.tables]),
        return_inverse=True,
        return_counts=True,
    )
    for each in sorted(range(len(columns)), key=lambda each: each != at):
        values = merged.merge([table.columns[each].values for table in merged.tables])
        broken = inverse[~np.isfinite(values)]
        # What all ranks show, such as a gradient norm that overflowed once, is kept with any.
        if len(broken) and (each == at or len(arrays.distinct(broken)) < len(ranks)):
            return float(ranks[broken[0]])
    if at is not None:
        values = merged.merge([table.columns[at].values for table in merged.tables])
        # A pipeline's early stages print a constant, such as `loss 0.0`, and lose their count.
        reference = np.zeros(len(ranks))
        reference[inverse] = values
        varies = np.bincount(inverse, values != reference[inverse]) > 0
        counts = counts * varies if varies.any() else counts
    throughout = ranks[counts >= max(1, min(0.9 * counts.max(), counts.max() - 1))]
    return float(throughout[throughout >= 0].min() if throughout.max() >= 0 else _UNLABELLED)
