"""Core settings among the numbers of any line, as in `Training for 30 epochs at lr 0.1`.

A sentence may as well tell of a passing value, so these claims are the weakest of all.
"""

from collections.abc import Iterator

import numpy as np

from auditor.interpret.columns.lines import Block
from auditor.interpret.scoring import Question
from auditor.interpret.settings.values import value_for
from auditor.lexicon.setting_names import Fit, Meaning, meaning, normal
from auditor.lexicon.words import terms_in
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.decision import Decision
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.scan.labels import Label, SlotRelation, clause_of
from auditor.scan.planning.proposals import is_a_metric_line
from auditor.syntax.slots import WHOLE
from auditor.syntax.values.config import LOOSE

# By position, each with the key that it is about.
Decisions = list[tuple[int, tuple[str, Decision]]]

_SENTENCE = Question("sentence")
_IN_SENTENCES = (
    *(keys.SEED, keys.LEARNING_RATE, keys.BATCH_SIZE, keys.GLOBAL_BATCH_SIZE),
    *(keys.ACCUMULATION, keys.EPOCHS, keys.MAX_STEPS),
)
_LISTED_OR_CODE = lazy(rf"{WHOLE},{WHOLE}|--\w|= \w+\(|^#  ")
_OF_A_PLAN = {"setting", "learning rate"}
_MOST_LINES = 200


def claims(block: Block, decisions: Decisions) -> Iterator[tuple[int, Claim]]:
    """Each claim, with its position. The decisions on the block's numbers are added."""
    template = block.layout.template
    if len(block.positions) > _MOST_LINES or block.line.is_code or is_a_metric_line(template):
        return
    for at, label in enumerate(block.line.labels):
        found = _meaning(label) if label.part is SlotRelation.VALUE and template else None
        if not found:
            continue
        spelling, (key, *_) = found
        decision = _as_stated(label, *found, clause_of(template, at), template)
        decisions.append((int(block.positions.min()), (key, decision)))
        if decision.answer:
            for row in np.argsort(block.positions).tolist():
                position, number = int(block.positions[row]), float(block.numbers[row, at])
                if np.isfinite(number) and (value := value_for(key, spelling, number)) is not None:
                    evidence = block.excerpts.cite(position, label.name.printed, number)
                    yield position, Claim(key, value, Basis.INFERRED, (evidence,), LOOSE)


def _meaning(label: Label) -> tuple[str, Meaning] | None:
    """Of the longest ending of the name that has one."""
    words = label.name.printed.split()
    endings = (normal(" ".join(words[at:])) for at in range(len(words)))
    found = ((each, meaning(each)) for each in endings)
    sure = (
        (each, it)
        for each, it in found
        if it and it.fit < Fit.OF_A_PART and it.key in _IN_SENTENCES
    )
    return next(sure, None)


def _as_stated(label: Label, spelling: str, found: Meaning, clause: str, template: str) -> Decision:
    terms, on_line = terms_in(clause), terms_in(template)
    opening = terms_in(clause_of(template, 0).partition(WHOLE)[0] + " ".join(template.split()[:1]))
    is_a_count = found.key in (keys.EPOCHS, keys.MAX_STEPS)
    # `Training epoch 1` counts one, while `max epoch 9` and `epoch: 9` may plan them.
    is_ordinal = spelling.endswith("_epoch") and terms & {"training"} and not label.has_separator
    is_vague = found.fit is Fit.BARE or spelling == "batch" or is_ordinal
    if is_a_count:
        has_a_setting = on_line >= _OF_A_PLAN and label.has_separator
    else:
        has_a_setting = bool(on_line & _OF_A_PLAN)
    return _SENTENCE.ask(
        label.name.printed,
        names_the_key=True,
        is_vague=is_vague or (is_a_count and label.is_named_after and "total" not in spelling),
        tells_of_training=is_a_count
        and label.is_named_after
        and on_line & {"training", "starting", "job"}
        and spelling.endswith("s"),
        beside_a_setting=is_vague and has_a_setting,
        has_a_total_or_unit=label.has_total or label.unit,
        is_of_other_work=(terms | opening) & {"other work", "a worker"},
        is_a_length=found.key in (keys.MAX_STEPS, keys.BATCH_SIZE)
        and "size" not in spelling
        and on_line & {"eval", "test", "episode"},
        is_listed_or_code=_LISTED_OR_CODE.search(template),
        tells_of_a_change=terms & {"a change"},
        tells_of_the_past=terms & {"the past", "storing"},
        is_advice=terms & {"advice"} or on_line & {"error"},
        is_a_rate=" per " in f"{clause} " and is_a_count,
    )
