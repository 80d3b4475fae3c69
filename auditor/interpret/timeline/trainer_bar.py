"""The Hugging Face Trainer's own bar. Its loss lines have no step, but its bar counts them."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from auditor.interpret.columns.table import DONE, EPOCH, TOTAL, MergedTables, Table
from auditor.interpret.series import steps
from auditor.interpret.series.choice import counts_in_fractions
from auditor.logtext import bars
from auditor.model import keys
from auditor.model.fact import Evidence, Fact, number
from auditor.syntax.values.scalars import clock

_SIGNS = (
    "config.per_device_train_batch_size",
    "packages.transformers",
    "packages.trl",
    keys.LAST_EPOCH,
)
_LABELS = ("", "train")
_MOST_TOTALS = 200


class Redraw(Struct, frozen=True):
    done: int
    total: int
    position: int
    evidence: Evidence

    @property
    def seconds(self) -> float:
        bar = bars.find(self.evidence.text)
        return clock(self.evidence.text[slice(*bar.elapsed)]) if bar and bar.elapsed else 0


def last_redraw(
    tables: Sequence[Table], main: MergedTables | None, facts: dict[str, Fact]
) -> Redraw | None:
    """It is the bar that counts to the planned steps, or else the one that ran longest."""
    if main and (steps.printed(main) or not main.has(EPOCH)):
        return None
    if not (any(key in facts for key in _SIGNS) or (main and _is_the_trainers(main))):
        return None
    tested = (
        t for t in tables if any(each.name.is_result and each.name.phase for each in t.columns)
    )
    only_tests = not (main or number(facts, keys.LAST_EPOCH))
    if only_tests and any(EPOCH not in table.counters for table in tested):
        return None  # it only evaluates or predicts
    bare = [table for table in tables if TOTAL in table.counters and not table.columns]
    if planned := number(facts, keys.MAX_STEPS):
        matching = (each for table in bare for each in _ends(table) if each.total == planned)
        return max(matching, key=lambda each: each.position, default=None)
    unlabelled = (each for table in bare if table.label in _LABELS for each in _ends(table))
    return max(unlabelled, key=lambda each: (each.seconds, each.position), default=None)


def _is_the_trainers(main: MergedTables) -> bool:
    return any(map(counts_in_fractions, main.tables)) or main.cite(-1).text.startswith("{'loss': ")


def _ends(table: Table) -> Iterator[Redraw]:
    """The last redraw for each total."""
    done, totals = table.counters[DONE], table.counters[TOTAL]
    rows = len(table) - 1 - np.unique(totals[::-1], return_index=True)[1]
    for row in rows[-_MOST_TOTALS:].tolist():
        yield Redraw(int(done[row]), int(totals[row]), int(table.positions[row]), table.cite(row))
