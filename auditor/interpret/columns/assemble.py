"""From a finished scan to tables whose columns have their roles, phases and epochs."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from auditor.interpret.columns import lines
from auditor.interpret.columns.captions import under_captions
from auditor.interpret.columns.headers import under_headers
from auditor.interpret.columns.phases import with_phases
from auditor.interpret.columns.roles import table_of
from auditor.interpret.columns.table import (
    DONE,
    EPOCH,
    EPOCHS,
    RANK,
    STEP,
    STEPS,
    MergedTables,
    Table,
    latest,
)
from auditor.interpret.scoring import threshold
from auditor.interpret.settings import sentences
from auditor.scan.position import END, LINE
from auditor.scan.scanner import Scanner


def tables_of(scanner: Scanner, decisions: sentences.Decisions) -> list[Table]:
    """Settings that are found among the numbers go to the scan's ledger, and to `decisions`."""
    observed = [*lines.blocks_of(scanner.observed)]
    blocks = [*lines.blocks_of(scanner.rows, scanner.ledger.muted, observed), *observed]
    del observed
    blocks.sort(key=lambda block: block.positions.min())
    for position, claim in (
        each for block in blocks for each in sentences.claims(block, decisions)
    ):
        scanner.ledger.claim(claim, position)
    training_starts = _start_of_training(blocks)
    groups = lines.merged(
        lines.with_classes_named_like_phases([*under_headers([*under_captions(blocks)])])
    )
    del blocks  # so that each group's numbers are freed once its table is made
    found = (table_of(each, training_starts) for each in groups)
    tables = sorted(filter(None, found), key=lambda table: table.positions[0])
    return list(filter(len, _without_stale_redraws([*map(_step_from_prefix, tables)])))


def _start_of_training(blocks: Sequence[lines.Block]) -> int:
    """Where the most frequent line with a result first stands, or -1 if none recurs."""
    measuring = (b for b in blocks if any(each.name.is_result for each in b.line.labels))
    fullest = max(measuring, key=lambda block: len(block.positions), default=None)
    if fullest and len(fullest.positions) >= threshold("several"):
        return int(fullest.positions.min())
    return -1


def with_context(tables: Sequence[Table]) -> list[Table]:
    """With what the lines around them say: phases, and the counters of headings."""
    tables = list(with_phases(tables))
    epochs = [table for table in tables if table.heads_an_epoch]
    steps = [t for t in tables if STEP in t.counters and not t.columns and t.unit]
    if epochs:
        merged = MergedTables(epochs)
        tables = [_carry(table, merged, EPOCH, EPOCHS) for table in tables]
    if steps:
        merged = MergedTables(steps)
        tables = [_carry_steps(table, merged) for table in tables]
    return tables


def _without_stale_redraws(tables: Sequence[Table]) -> Iterator[Table]:
    """A bar that is reset to 0 for a new epoch still shows the metrics of the last."""
    bars = [table for table in tables if DONE in table.counters and table.columns]
    moved = min((t.positions[t.counters[DONE] > 0].min(initial=END) for t in bars), default=END)
    for table in tables:
        is_bar = DONE in table.counters and table.columns and STEP not in table.counters
        yield (
            table.where((table.counters[DONE] > 0) | (table.positions < moved)) if is_bar else table
        )


def _step_from_prefix(table: Table) -> Table:
    """`120: loss 0.3` looks like srun's prefix, but a rank does not keep rising."""
    counters = table.counters
    if counters.keys() != {RANK} or len(table) < threshold("several"):
        return table
    falls = int((np.diff(counters[RANK]) <= 0).sum())
    is_a_step = falls <= min(threshold("several"), len(table) // threshold("most ranks"))
    return replace(table, counters={STEP: counters[RANK]}) if is_a_step else table


def _carry(table: Table, headings: MergedTables, role: str, total: str) -> Table:
    """Gives `loss 0.5` the count of a heading such as `Epoch 3/50`, if most lines have one."""
    if role in table.counters or not table.columns:
        return table
    above = latest(headings.positions, table.positions)
    if (above < 0).sum() * 2 > len(table):
        return table
    carried = {
        each: headings.counter(each)[above.clip(0)] for each in (role, total) if headings.has(each)
    }
    return replace(table, counters={**table.counters, **carried}, carried=(*table.carried, role))


def _carry_steps(table: Table, headings: MergedTables) -> Table:
    """Only where each line has a step of its own just above it."""
    if {STEP, DONE, EPOCH} & table.counters.keys() - {*table.carried} or not table.is_training:
        return table
    above = latest(headings.positions, table.positions)
    is_near = table.positions - headings.positions[above] < threshold("heading reach") * LINE
    if not ((np.diff(above) > 0).all() and is_near.all()):
        return table
    return _carry(replace(table, unit=headings.tables[0].unit), headings, STEP, STEPS)
