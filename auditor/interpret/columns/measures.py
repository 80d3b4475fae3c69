"""Which slots measure the run, and so become columns."""

from collections import Counter

import numpy as np
from msgspec.structs import replace

from auditor.interpret.columns.lines import Lines
from auditor.interpret.columns.slot import Slot
from auditor.interpret.columns.table import Column, Role
from auditor.interpret.scoring import Question, threshold
from auditor.lexicon.names import EVAL, SUMMARY, SYSTEM, TEST
from auditor.lexicon.words import terms_in
from auditor.model.decision import Decision
from auditor.patterns import lazy
from auditor.scan.labels import Label, SlotRelation
from auditor.syntax.slots import DECIMAL, SLOT

_MEASURE = Question("measure")
_MOST_ITEMS = 8
# `min_iou=0.5,`, in a configuration that is printed as a call.
_AN_ARGUMENT = lazy(rf"\w++={DECIMAL}[,)]++")
_ARROW = lazy(r"%? *+(?:[-=]++>|→) *+")


def columns_among(
    slots: list[Slot],
    lines: Lines,
    is_counted: bool,
    is_early: bool,
    decisions: dict[int, list[Decision]],
) -> list[tuple[int, Column]]:
    named = [slot.label.name for slot in slots if slot.label.is_a_value]
    line_counts = {
        "results": sum(name.is_result for name in named),
        "settings": sum("setting" in name.terms and not name.is_result for name in named),
    }
    found: list[tuple[int, Column]] = []
    firsts: dict[tuple[str, ...], Column] = {}
    uses: Counter[tuple[str, ...]] = Counter()
    changes = _before_arrows(lines)
    for slot in slots:
        label = slot.label
        if slot.at - 1 in changes:
            continue
        if not label.name.printed or label.part not in (SlotRelation.VALUE, SlotRelation.ITEM):
            continue
        source = _value_slot(slot, lines)
        source_slot = next((each for each in slots if each.at == source), slot)
        decision = _as_a_measure(source_slot, lines, line_counts, is_counted, is_early)
        decisions[slot.at].append(decision)
        if not (decision.answer or lines.layout.declared):
            continue
        column = _column(label, lines, source, decision)
        if slot.at in changes and column.role is Role.MEASURE:
            found += _of_a_change(slot.at, column, lines)
            continue
        identity = column.spelling, label.name.phase or label.line_phase, column.role.name
        first = firsts.setdefault(identity, column)
        is_a_class = label.name.is_result and _is_listed(label, lines)
        if first is not column and not is_a_class and np.array_equal(first.stored, column.stored):
            continue  # `lr=[0.01, 0.01]`, or one line that two processes printed at once
        uses[identity] += 1
        column = replace(column, is_a_part=bool(label.qualifier) or _is_an_item(label, lines))
        if 1 < uses[identity] <= _MOST_ITEMS:
            column = replace(column, spelling=f"{column.spelling}_{uses[identity]}")
        if uses[identity] <= _MOST_ITEMS:
            found.append((slot.at, column.compact()))
    return found


def _before_arrows(lines: Lines) -> set[int]:
    """The slots of a metric's former values, as the 0.9 of `acc: 0.9 => 0.4`."""
    if lines.layout.names or not _ARROW.search(lines.layout.template):
        return set()
    gaps = SLOT.split(lines.layout.template)[1:-1]
    labelled = enumerate(zip(lines.line.labels, gaps, strict=False))
    return {at for at, (each, gap) in labelled if each.name.is_known and _ARROW.fullmatch(gap)}


def _of_a_change(at: int, before: Column, lines: Lines) -> list[tuple[int, Column]]:
    """Lines that each go on from the last are a curve. Others tell of a pruning or the like."""
    after = replace(before, stored=lines.values(at + 1), printing=lines.printing(at + 1))
    if len(lines) > 1 and np.array_equal(before.stored[1:], after.stored[:-1]):
        return [(at + 1, after)]
    return [
        (slot, replace(each, spelling=f"{each.spelling}_{word}", is_a_part=True))
        for slot, each, word in ((at + 1, after, "after"), (at, before, "before"))
    ]


def _is_listed(label: Label, lines: Lines) -> bool:
    return any(
        each.part is SlotRelation.ITEM and each.name is label.name for each in lines.line.labels
    )


def _is_an_item(label: Label, lines: Lines) -> bool:
    """A list is mostly of classes. But one of `mAP` or `NDCG` opens with the usual cut-off."""
    leads = label.part is SlotRelation.VALUE and label.name.head and label.name.head.of_a_set
    return _is_listed(label, lines) and not leads


def _value_slot(slot: Slot, lines: Lines) -> int:
    """The value of `98/100 (98%)` is its share, and of an evaluation's `0.5 (0.61)` the mean."""
    label, parts = slot.label, [each.part for each in lines.line.labels[slot.at + 1 : slot.at + 3]]
    if parts == [SlotRelation.TOTAL, SlotRelation.SHARE]:
        return slot.at + 2
    evaluates = (label.name.phase or label.line_phase) in (EVAL, TEST)
    return slot.at + (parts[:1] == [SlotRelation.MEAN] and evaluates)


def _column(label: Label, lines: Lines, source: int, decision: Decision) -> Column:
    values, printing, name = lines.values(source), lines.printing(source), label.name
    if lines.layout.declared:
        phase, _, spelling = name.printed.partition("/")
        return Column(label, spelling, values, printing, phase=phase)
    role = Role.BEST if "best" in label.cues else Role.MEASURE
    role = Role.SUMMARY if lines.layout.phase == SUMMARY else role
    spelling = "_".join(filter(None, (name.spelling, label.qualifier)))
    # `cost 20.1 s` is a time, but `error 0.3 m` a result.
    has_a_unit = label.unit not in ("", "%", "dB", "k", "K", "M")
    is_system = name.is_system or (
        has_a_unit and (not name.is_result or name.has_head("objective"))
    )
    if is_system and name.phase in (EVAL, TEST):
        spelling = f"{name.phase}_{spelling}"
    return Column(label, spelling, values, printing, role, SYSTEM if is_system else "", (decision,))


def _as_a_measure(
    slot: Slot, lines: Lines, line_counts: dict[str, int], is_counted: bool, is_early: bool
) -> Decision:
    label, name, line = slot.label, slot.label.name, lines.line
    recurs = len(lines) >= threshold("several")
    has_decimals = not slot.is_whole or label.unit in ("%", "dB")
    phase = name.phase or label.line_phase
    beside_a_result = line_counts["results"] > name.is_result
    is_alone = not (recurs or is_counted or beside_a_result or lines.layout.names)
    is_evaluated = name.is_result and has_decimals and phase in (EVAL, TEST)
    return _MEASURE.ask(
        name.printed,
        named_as_a_metric=name.is_known,
        named_as_the_machines=name.is_system,
        has_decimals=has_decimals,
        has_a_sign=label.has_separator or name.spelling == "value",
        recurs=recurs,
        varies=slot.varies,
        beside_a_result=beside_a_result,
        beside_a_counter=is_counted,
        of_an_evaluation=phase in (EVAL, TEST) or (phase and name.spelling == "value"),
        unknown_and_whole=not name.head and not has_decimals,
        unknown_and_constant=not name.head and recurs and not slot.varies,
        whole_and_constant=not (has_decimals or slot.varies or is_counted or beside_a_result),
        is_a_lone_letter=len(name.spelling) == 1 and not (recurs or beside_a_result),
        unknown_in_a_sentence=not name.head and not label.has_separator and len(line.words) > 1,
        alone_and_no_result=is_alone
        and not (name.is_result and has_decimals)
        and not (phase and not name.head),
        once_before_the_training=is_early and not (recurs or is_counted or phase),
        named_as_a_parameter=name.is_parameter
        or (name.counter and not name.head)
        or ("setting" in name.terms and not name.head),
        among_settings=line_counts["settings"] > 2 * (is_counted or is_evaluated)
        or line.text_pairs > 2 + len(line.labels) // 2
        or (is_early and _AN_ARGUMENT.fullmatch(lines.layout.template)),
        tells_of_another_moment="changed" in name.terms
        or label.cues & {"storing", "best"} == {"storing"},
        a_whole_history=_is_listed(label, lines) and name.has_head("loss") and not recurs,
        tells_of_an_action=not (name.is_result or beside_a_result)
        and _tells_of_an_action(label, lines),
        is_source_code=line.is_code or _is_a_path(name.printed, lines),
    )


def _tells_of_an_action(label: Label, lines: Lines) -> bool:
    """A word of a sentence, as in `Reduce the rate on a plateau: 0.01`, and not of `drop_rate`."""
    words = (*label.name.printed.split(), *lines.line.words)
    return any(word.isalpha() and "an action" in terms_in(word) for word in words)


def _is_a_path(printed: str, lines: Lines) -> bool:
    """As in an echoed command: `/opt/tools/score.pl 4`."""
    return printed.count("/") > 1 and f" /{printed}" in f" {lines.layout.template}"
