"""Which columns make up each series, and which of them is the run's one loss."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

import numpy as np
from msgspec import Struct, field

from auditor import arrays
from auditor.interpret.columns.table import (
    DONE,
    EPOCH,
    EPOCHS,
    STEP,
    Column,
    MergedTables,
    Table,
    merge_tables,
)
from auditor.interpret.scoring import Question, threshold
from auditor.lexicon.names import EVAL, LOSS, PHASES, TEST, TRAIN, Name
from auditor.lexicon.words import split
from auditor.model.decision import Decision, Option
from auditor.model.series import LEARNING_RATE, TRAIN_LOSS

Members = list[tuple[Table, Column]]

_LOSS = Question("loss")
_SAMPLE = 2000
_OF_NO_PART = {LOSS, "objective", "whole", "current", "final", "step", "round", "epoch", *PHASES}


class Level(Enum):
    """How often a training number is printed."""

    STEP = auto()
    BAR = auto()
    EPOCH = auto()
    UNCOUNTED = auto()


class SeriesCandidate(Struct, eq=False, dict=True):
    """The columns of one name, phase and level."""

    phase: str
    spelling: str
    name: Name
    level: Level | None = None
    members: Members = field(default_factory=list)
    lines: int = 0
    falls: bool = False

    @property
    def key(self) -> str:
        return f"{self.phase}/{self.spelling}"

    @cached_property
    def is_overall(self) -> bool:
        """`total_loss` and `lm loss` are, while `box_loss` is a part."""
        return all(word.terms & _OF_NO_PART for word in split(self.spelling))


class Chosen(Struct, frozen=True, dict=True):
    series: dict[str, Members]
    decisions: dict[str, Decision]

    @cached_property
    def main(self) -> MergedTables | None:
        """The training lines, from which all others get their steps."""

        def merit(name: str) -> tuple[object, ...]:
            column = self.series[name][0][1]
            lines = sum(len(table) for table, _ in self.series[name])
            is_a_curve = lines > 1 or bool(self.series[name][0][0].counters)
            return (
                name != LEARNING_RATE and is_a_curve and column.name.is_result,
                name == TRAIN_LOSS,
                name != LEARNING_RATE,
                column.name.is_known,
                lines,
            )

        def trains(name: str) -> bool:
            table, column = self.series[name][0]
            return name.startswith("train/") and (
                column.name.is_result or bool(table.counters.keys() - {*table.carried, EPOCHS})
            )

        name = max(filter(trains, self.series), key=merit, default=None)
        return merge_tables([table for table, _ in self.series[name]]) if name else None


def counts_in_fractions(table: Table) -> bool:
    return EPOCH in table.counters and bool((table.counters[EPOCH] % 1 > 0).any())


def choose(tables: Sequence[Table]) -> Chosen:
    candidates = _candidates(tables)
    losses = {phase: overall_loss(phase, candidates) for phase in (TRAIN, EVAL, TEST)}
    series: dict[str, Members] = {}
    for phase, (_, loss) in losses.items():
        if loss:
            series[f"{phase}/loss"] = loss.members
    for each in sorted(candidates, key=lambda each: (each.level is not Level.STEP, -each.lines)):
        loss = losses[each.phase][1] if each.phase in losses else None
        if each is loss and not keeps_its_name(each):
            continue
        key = each.key
        is_the_loss = loss and each.spelling == loss.spelling
        if each.level is Level.EPOCH and (key in series or is_the_loss):
            key = f"{TRAIN}/epoch_{LOSS if is_the_loss else each.spelling}"
        series[unused(key, {*series, TRAIN_LOSS})] = each.members
    decisions = {f"{phase}/loss": decision for phase, (decision, _) in losses.items()}
    return Chosen(series, decisions)


def keeps_its_name(loss: SeriesCandidate) -> bool:
    """`train/rmse` stays a series of its own where it also stands for the loss."""
    return bool(loss.name.head) and not loss.name.has_head(LOSS, "objective")


def unused(key: str, taken: set[str]) -> str:
    """Numbers of one name are told apart by their order."""
    numbered = (f"{key}_{count}" for count in range(2, len(taken) + 3))
    return key if key not in taken else next(each for each in numbered if each not in taken)


def _candidates(tables: Sequence[Table]) -> list[SeriesCandidate]:
    found: dict[tuple[object, ...], SeriesCandidate] = {}
    fractional = {_spellings(table) for table in tables if counts_in_fractions(table)}
    for table in sorted(tables, key=lambda table: table.positions[0]):
        level = _level(table, _spellings(table) in fractional)
        for column in table.columns:
            # `loss` and `train_loss` on lines of their own are a step's and an epoch's.
            trains = column.phase == TRAIN
            new = SeriesCandidate(
                column.phase, column.spelling, column.name, level if trains else None
            )
            each = found.setdefault((new.key, new.level, trains and column.name.printed), new)
            if not each.members or each.members[-1][0] is not table:
                each.members.append((table, column))
                each.lines += len(table)
                each.falls = each.falls or (column.phase == TRAIN and falls(column.stored))
    return list(found.values())


def _spellings(table: Table) -> tuple[str, ...]:
    return tuple(column.spelling for column in table.columns)


def _level(table: Table, is_fractional: bool) -> Level:
    counters = table.counters
    # `Epoch: 3, Steps: 265` gives the length of each epoch.
    is_a_length = (
        STEP in counters and EPOCH in counters and len(table) > 1 and not np.ptp(counters[STEP])
    )
    has_steps = STEP in counters or table.unit == STEP or (is_fractional and DONE not in counters)
    if has_steps and not is_a_length:
        return Level.STEP
    if DONE in counters:
        return Level.BAR
    return Level.EPOCH if EPOCH in counters and not table.carried else Level.UNCOUNTED


def falls(values: "np.typing.NDArray[np.generic]") -> bool:
    """Whether the last tenth lies below the first by more than the noise of its mean."""
    tenth = max(1, len(values) // 10)
    ends = np.asarray(values[:tenth], float), np.asarray(values[-tenth:], float)
    if len(values) < threshold("several"):
        return False
    noise = arrays.median(np.abs(np.diff(np.asarray(values[:_SAMPLE], float))))
    return bool(ends[1].mean() < ends[0].mean() - noise / np.sqrt(tenth))


def overall_loss(
    phase: str, candidates: Sequence[SeriesCandidate]
) -> tuple[Decision, SeriesCandidate | None]:
    own = [each for each in candidates if each.phase == phase and _may_be_a_loss(each)]
    by_level = defaultdict(list)
    for each in own:
        by_level[each.level].append(each)
    most = max((each.lines for each in own), default=0)
    options = {_as_the_loss(each, by_level[each.level], most): each for each in reversed(own)}
    decision = _LOSS.decide(f"{phase}/loss", reversed(options))
    return decision, options[decision.options[0]] if decision.answer else None


def _may_be_a_loss(each: SeriesCandidate) -> bool:
    if each.name.has_head(LOSS, "objective"):
        return not each.name.terms & {"spread", "extreme"}
    is_unnamed = not each.name.head and (each.spelling != "value" or bool(each.name.phase))
    return each.phase == TRAIN and (
        is_unnamed or each.name.has_head("regression error", "log loss")
    )


def _as_the_loss(each: SeriesCandidate, beside: list[SeriesCandidate], most: int) -> Option:
    name, is_named = each.name, each.name.has_head(LOSS, "objective")
    rivals = [
        other
        for other in beside
        if other is not each and (not is_named or other.name.has_head(LOSS))
    ]
    begins_the_others = rivals and all(
        other.spelling.startswith(f"{each.spelling}_") for other in rivals
    )
    how_often = f", by {each.level.name.lower()}" if each.level else ""
    return _LOSS.option(
        f"{name.printed}{how_often}",
        named_a_loss=name.has_head(LOSS),
        named_an_objective=name.has_head("objective"),
        named_for_the_whole=each.is_overall,
        named_plainly=each.spelling == LOSS,
        named_a_total="tot" in each.spelling,
        named_a_mean=is_named and "whole" in name.terms and "tot" not in each.spelling,
        printed_at_each_step=is_named and each.level is Level.STEP and each.lines > 1,
        has_the_most_lines=each.lines / most,
        falls=not is_named and each.falls,
        stands_alone=not is_named and (not rivals or begins_the_others),
        one_of_several_parts=is_named
        and not each.is_overall
        and (rivals or each.phase != TRAIN or "/" in each.spelling),
    )
