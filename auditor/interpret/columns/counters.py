"""Which slots count steps and epochs, and which give their totals."""

from auditor.interpret.columns.lines import Lines
from auditor.interpret.columns.slot import Slot
from auditor.interpret.columns.table import (
    BEST_EPOCH,
    DONE,
    EPOCH,
    EPOCHS,
    RANK,
    ROUND,
    STEP,
    STEPS,
)
from auditor.interpret.scoring import Question, threshold
from auditor.lexicon.words import split
from auditor.model.decision import Decision
from auditor.scan.labels import SlotRelation

_COUNTER = Question("counter")
_TOTALS = {STEP: STEPS, EPOCH: EPOCHS}


def declared_counters(slots: list[Slot]) -> tuple[dict[str, int], str]:
    names = {slot.label.name.printed: slot.at for slot in slots}
    return {name: at for name, at in names.items() if "/" not in name}, STEP


def counters_among(
    slots: list[Slot], lines: Lines, decisions: dict[int, list[Decision]]
) -> tuple[dict[str, int], str]:
    """The slot of each counter and total, and what the step counts."""
    values = [slot for slot in slots if slot.label.part is SlotRelation.VALUE]
    measured = next((slot.at for slot in values if _is_a_measure(slot)), len(slots))
    scored = [(slot, _as_a_counter(slot, values, measured, lines)) for slot in values]
    for slot, decision in scored:
        decisions[slot.at].append(decision)
    ranked = sorted(scored, key=lambda each: -each[1].score)
    chosen: dict[str, Slot] = {}
    for slot, decision in ranked:
        if decision.answer and slot.label.name.counter in (STEP, ROUND, EPOCH, RANK):
            chosen.setdefault(slot.label.name.counter.replace(ROUND, STEP), slot)
    nameless = [
        slot
        for slot, decision in scored
        if decision.answer and not slot.label.name.counter
        if not any(slot.varies and (slot.sample == each.sample).all() for each in chosen.values())
    ]
    # Of two counters, as in `[3, 200] loss 0.5`, the first is the epoch.
    # A bar counts the steps itself.
    later = chosen.get(STEP) or next(iter(nameless[1:]), None)
    has_steps = DONE in lines.layout.extras or (later and nameless and nameless[0].at < later.at)
    if nameless and has_steps and EPOCH not in chosen:
        chosen[EPOCH] = nameless.pop(0)
    if nameless:
        chosen.setdefault(STEP, nameless[0])
    found = {role: slot.at for role, slot in chosen.items()}
    found |= {_TOTALS[r]: s.at + 1 for r, s in chosen.items() if s.label.has_total and r in _TOTALS}
    for slot in values:
        name = slot.label.name
        if name.counter == EPOCH and "best" in slot.label.cues and slot.is_whole:
            found[BEST_EPOCH] = slot.at
        elif name.counter in _TOTALS and name.counter in chosen and _is_a_plan(slot):
            found.setdefault(_TOTALS[name.counter], slot.at)
    # `step 12K` is rounded, so its step must come from the lines around it.
    is_rounded = any(
        s.label.name.counter == STEP and s.label.unit.upper() in ("K", "M") for s in values
    )
    if STEP in chosen:
        return found, chosen[STEP].label.name.counter or ""
    return found, STEP if is_rounded else ""


def _is_a_measure(slot: Slot) -> bool:
    """By its name, which may be no more than a phase, as in `train: 0.5`."""
    name = slot.label.name
    return name.is_known or bool(name.phase and not name.head and not slot.is_whole)


def _is_a_plan(slot: Slot) -> bool:
    """Beside an episode's steps, `total_steps` is a running sum."""
    words = {word.text for word in split(slot.label.name.printed)}
    is_fixed = not slot.varies or "epochs" in words
    return bool(words & {"max", "maximum", "total"}) and is_fixed and slot.is_whole


def _as_a_counter(slot: Slot, values: list[Slot], measured: int, lines: Lines) -> Decision:
    label, name = slot.label, slot.label.name
    is_bare = not name.counter and name.spelling == "value"
    is_an_index = "index" in name.terms  # `batch_id`
    following = next((each.label for each in values if each.at > slot.at), None)
    return _COUNTER.ask(
        name.printed,
        named_as_a_counter=name.counter and name.counter != "repeat",
        named_as_the_optimizers_step=name.counter == STEP,
        named_as_global="global" in name.spelling or "total" in name.spelling,
        has_a_total=label.has_total,
        stands_in_brackets=label.is_bracketed and is_bare,
        opens_the_line=is_bare and not slot.at and not lines.line.words,
        before_another_counter=is_bare and following and following.is_bracketed,
        before_the_measures=not name.counter and slot.at < measured < len(lines.line.labels),
        counts_up=slot.counts_up,
        nameless_and_constant=not (name.counter or label.has_total or slot.varies)
        and len(slot.sample) >= threshold("several")
        and not (following and following.has_total),
        nameless_after_the_measures=not name.counter and slot.at > measured,
        nameless_without_measures=not name.counter
        and not any(not s.is_whole or s.label.name.is_known for s in values),
        is_not_whole=not (slot.is_whole or name.counter == EPOCH or slot.is_a_step_as_a_float),
        has_a_unit=bool(label.unit),
        named_as_something_else=(
            name.head
            and not (name.counter and slot.is_whole and (is_an_index or not name.is_parameter))
        )
        or name.terms & {"part", "repeat"},
        named_as_a_limit=(not slot.varies and name.terms & {"limit", "setting"})
        or (_is_a_plan(slot) and not lines.layout.names),
        tells_of_another_moment=label.cues & {"best", "storing"},
        is_source_code=lines.line.is_code,
    )
