"""What each slot is: a counter, a measure, or neither. Its name and its behaviour both count."""

from collections import defaultdict

import numpy as np

from auditor.interpret.columns.counters import counters_among, declared_counters
from auditor.interpret.columns.lines import Lines, bar_label
from auditor.interpret.columns.measures import columns_among
from auditor.interpret.columns.slot import Slot
from auditor.interpret.columns.table import BEST_EPOCH, RANK, Role, Table
from auditor.model.decision import Decision
from auditor.scan.labels import SlotRelation

# Behaviour is judged on this many lines.
_SAMPLE = 2000
_LARGEST_COUNT = 2**53


def table_of(lines: Lines, training_starts: int) -> Table | None:
    """Lines that neither measure, count nor name a phase give none."""
    labels, layout = lines.line.labels, lines.layout
    fullest = max(lines.blocks, key=lambda block: len(block.positions))
    is_small = len(lines) <= _SAMPLE * 50
    slots = [
        Slot(
            at,
            each,
            lines.values(at)[:_SAMPLE] if is_small else fullest.numbers[:_SAMPLE, at],
            lines.printing(at),
        )
        for at, each in enumerate(labels)
    ]
    counters = {role: len(labels) + at for at, role in enumerate(layout.extras)}
    decisions: dict[int, list[Decision]] = defaultdict(list)
    found, unit = (
        declared_counters(slots) if layout.declared else counters_among(slots, lines, decisions)
    )
    counters |= found
    rest = [slot for slot in slots if slot.at not in counters.values()]
    is_counted = bool(counters.keys() - {RANK, BEST_EPOCH})
    columns = columns_among(
        rest, lines, is_counted, lines.positions[-1] < training_starts, decisions
    )
    phase = lines.line.phase
    is_a_heading = (phase or "best" in lines.line.cues) and not lines.line.is_code
    if not (columns or counters.keys() - {RANK} or is_a_heading):
        return None
    kept = {at for at, _ in columns}
    measured = min(kept, default=0)
    # A whole number before the measures may tell lines apart, as in `class 3 acc 0.9`.
    parts = {
        slot.label.name.spelling: lines.values(slot.at)
        for slot in rest
        if slot.at < measured
        and slot.is_whole
        and slot.varies
        and slot.label.part is SlotRelation.VALUE
        and not slot.label.unit
        and not any(_goes_with(slot, slots[at]) for at in found.values() if at < len(slots))
    }
    dropped = (s for s in rest if s.at not in kept and s.label.name.spelling not in parts)
    table = Table(
        positions=lines.positions,
        counters={role: lines.values(at) for role, at in counters.items()},
        columns=tuple(column for _, column in columns if column.role is Role.MEASURE),
        excerpts=fullest.excerpts,
        wordings=lines.wordings,
        wording=lines.wording(),
        parts=parts,
        announced=tuple(column for _, column in columns if column.role is not Role.MEASURE),
        unit=unit,
        label=bar_label(layout),
        phase=phase,
        cues=lines.line.cues,
        logged=layout.logged,
        drops_numbers=any(slot.may_measure for slot in dropped),
        decisions=tuple(each for at in decisions if at not in kept for each in decisions[at]),
    )
    # A garbled line may give a counter of any size.
    sane = [np.abs(values) < _LARGEST_COUNT for values in table.counters.values()]
    return table.where(np.logical_and.reduce(sane)) if sane else table


def _goes_with(slot: Slot, counter: Slot) -> bool:
    """One that changes only as a counter does, such as the samples seen, names no class."""
    changes, ticks = (np.diff(each.sample) != 0 for each in (slot, counter))
    return bool(ticks.any() and slot.counts_up and not (changes & ~ticks).any())
