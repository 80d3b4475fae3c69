"""The phase of each column, by its name, its line, the headings above it and its behaviour."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from auditor import arrays
from auditor.interpret.columns.table import (
    DONE,
    EPOCH,
    RANK,
    STEP,
    STEPS,
    TOTAL,
    Column,
    MergedTables,
    Role,
    Table,
    latest,
)
from auditor.interpret.scoring import Question, threshold
from auditor.lexicon.names import EVAL, SYSTEM, TEST, TRAIN
from auditor.scan.position import LINE

_PHASE = Question("phase")
_BEST = "best"
_HEADINGS = ("", TRAIN, EVAL, TEST, _BEST)
# No evaluation is printed this often.
_LONGEST_EVALUATION = 100_000


class _Place(Struct, frozen=True):
    """What stands above some lines. A heading that `always` does so is one that explains them."""

    heading: str = ""
    always: bool = False
    is_a_result: bool = False
    is_a_shorter_pass: bool = False


def with_phases(tables: Sequence[Table]) -> Iterator[Table]:
    """Lines of one table are parted where they stand under different headings."""
    training = max(filter(_has_a_training_loss, tables), key=len, default=None)
    named = {(c.name.spelling, _stated(c)) for table in tables for c in table.columns}
    headings = [table for table in tables if _heading(table)]
    above = _Headings(headings, tables) if headings else None
    has_a_best = any(_heading(table) == _BEST for table in headings)
    shorter = _shorter_passes(tables)
    for table in tables:
        depends_on_headings = any(not (_stated(each) or each.phase) for each in table.columns)
        depends_on_headings = depends_on_headings or (has_a_best and table.has_results)
        if not depends_on_headings or len(table) > _LONGEST_EVALUATION:
            yield _phased(table, _Place(), training, named)
            continue
        kinds, always = above.over(table, training) if above else (np.zeros(len(table), int), False)
        # All that `_Place` holds is packed into one number a line, so that NumPy can group them.
        kinds = kinds * 2 + shorter.get(table, 0)
        for kind in arrays.distinct(kinds).tolist():
            heading, is_shorter = divmod(kind, 2)
            is_a_result, phase = divmod(heading, len(_HEADINGS))
            place = _Place(_HEADINGS[phase], always, bool(is_a_result), bool(is_shorter))
            yield _phased(table.where(kinds == kind), place, training, named)


def _stated(column: Column) -> str:
    return column.name.phase or column.label.line_phase


def _has_a_training_loss(table: Table) -> bool:
    losses = (each for each in table.columns if each.name.has_head("loss", "objective"))
    # Under whatever name, what is printed with the rate at each step is the training's.
    has_a_rate = STEP in table.counters and any(
        c.name.has_head("learning rate") for c in table.columns
    )
    return any(_stated(each) in ("", TRAIN) for each in losses) or (
        has_a_rate and not table.has_results and len(table.columns) > 1
    )


def _heading(table: Table) -> str:
    """What lines say of those below. `Training finished` says that they are no training."""
    if "best" in table.cues and "title" in table.cues and not (table.columns or table.announced):
        return _BEST
    if table.phase != TRAIN:
        return table.phase
    if "finished" in table.cues:
        return EVAL
    is_a_sentence = not table.columns and len(table.wordings[0]) > 1
    return "" if is_a_sentence else TRAIN


class _Headings:
    """A result that names its phase heads the next lines too, but less surely than a title."""

    def __init__(self, headings: Sequence[Table], tables: Sequence[Table]) -> None:
        listed = (t.positions for t in tables if t.columns and len(t) <= _LONGEST_EVALUATION)
        self._measured = np.sort(np.concatenate([np.zeros(0, np.int64), *listed]))
        merged = MergedTables(
            [each for each in headings if len(each) <= _LONGEST_EVALUATION] or headings
        )
        self._positions = merged.positions
        self._kinds = merged.merge(map(self._kind, merged.tables)).astype(int)

    @staticmethod
    def _kind(table: Table) -> float:
        """Its index in `_HEADINGS`, plus their number if it is a result and no title."""
        is_a_result = table.has_results and not {STEPS, DONE} & table.counters.keys()
        return _HEADINGS.index(_heading(table)) + len(_HEADINGS) * is_a_result

    def over(self, table: Table, training: Table | None) -> tuple[NDArray[np.int_], bool]:
        """The kind of heading above each line, and whether every line has a title of its own."""
        row = self._positions.searchsorted(table.positions) - 1
        distance = (table.positions - self._positions[row]) / LINE
        is_near = distance < threshold("heading reach")
        if training is not table:
            # A heading reaches down a long list of classes, but not past a line of training.
            trained = training.positions if training else np.zeros(0, np.int64)
            trained_by_the_heading = trained.searchsorted(self._positions[row])
            has_training_between = trained_by_the_heading < trained.searchsorted(table.positions)
            is_listed = not table.counters and distance < threshold("list reach")
            if not table.has_results:  # then only an unbroken list ties it to the heading
                ends = self._measured.searchsorted(
                    np.array([self._positions[row], table.positions])
                )
                is_listed &= (ends[1] - ends[0]) * 2 >= distance
            is_near = (is_near | is_listed) & ~has_training_between
        is_near &= row >= 0
        kinds = np.where(is_near, self._kinds[row], 0)
        is_a_title = is_near & (kinds < len(_HEADINGS))
        # One heading over all of a loss's lines is only the last word before the training.
        always = bool(is_a_title.all()) and (
            len(arrays.distinct(row)) >= threshold("several") - 1 or not table.counters
        )
        # A result that follows `Training…` and nothing else is that training's outcome, and
        # `Start training` does not set the first of many results apart from the untitled rest.
        is_only_the_start = len(table) >= threshold("several") and (
            is_a_title[0] and not is_a_title[1] and _HEADINGS.index(TRAIN) not in kinds[1:]
        )
        if not (table.counters or _has_a_training_loss(table)) and (
            is_only_the_start or len(arrays.distinct(kinds)) == 1
        ):
            kinds = np.where(kinds == _HEADINGS.index(TRAIN), 0, kinds)
        # Training goes on after an evaluation, so its counted lines need headings of their own.
        if table is training and table.counters:
            always = always and _HEADINGS.index(TRAIN) in kinds
        if not always and (table.counters.keys() - {RANK} or table is training):
            # `Best iteration:` repeats one line, and another training may follow at once.
            is_repeated = (kinds == _HEADINGS.index(_BEST)) & (np.diff(row, prepend=-1) != 0)
            return np.where(is_repeated, kinds, 0), False
        return kinds, always


def _shorter_passes(tables: Sequence[Table]) -> dict[Table, NDArray[np.bool_]]:
    """Under an epoch's heading, the first counter trains. A later, shorter one evaluates."""
    epochs = [table for table in tables if table.heads_an_epoch]
    found = {}
    for done, total in ((DONE, TOTAL), (STEP, STEPS)) if epochs else ():
        passes = [t for t in tables if t.columns and t.counters.keys() - {RANK} == {done, total}]
        if passes:
            merged, starts = MergedTables(passes), MergedTables(epochs).positions
            firsts = merged.positions.searchsorted(starts).clip(max=len(merged) - 1)
            lengths = np.append(merged.counter(total)[firsts], 0)
            for table in passes:
                found[table] = table.counters[total] < lengths[latest(starts, table.positions)]
    return found


def _phased(
    table: Table, place: _Place, training: Table | None, named: set[tuple[str, str]]
) -> Table:
    columns = [_with_phase(each, table, place, training, named) for each in table.columns]
    if place.heading == _BEST:
        best = (replace(each, role=Role.BEST) for each in columns)
        return replace(table, columns=(), announced=(*table.announced, *best))
    return replace(table, columns=tuple(columns))


def _with_phase(
    column: Column, table: Table, place: _Place, training: Table | None, named: set[tuple[str, str]]
) -> Column:
    if column.phase:
        return column
    label, name = column.label, column.name
    is_the_optimizers = name.has_head("learning rate", "gradient norm")
    has_a_loss = _has_a_training_loss(table)
    is_after = (
        training and len(training) > len(table) and table.positions[0] > training.positions[-1]
    )
    beside = {_stated(each) for each in table.columns if each.name.spelling == name.spelling}
    # `Training finished with accuracy 0.9` does not say on which data.
    sums_up_the_training = "finished" in table.cues and not (has_a_loss or table.counters)
    # On a lone line, as in `WER 12.3 [123/1000]`, a nameless count may be anything.
    is_a_count = len(table) > 1 or table.unit or has_a_loss
    has_steps = DONE in table.counters or (STEP in table.counters and bool(is_a_count))

    # That a number is no training's does not speak against a title that calls it the test's.
    held_out = TEST if place.heading == TEST and not place.is_a_result else EVAL

    def signs(phase: str) -> dict[str, object]:
        trains, evaluates = phase == TRAIN, phase == held_out
        return {
            "its_name_says_so": name.phase == phase,
            "its_line_says_so": label.line_phase == phase and not (trains and sums_up_the_training),
            "the_name_before_says_so": label.earlier_phase == phase,
            "every_heading_says_so": place.heading == phase and place.always,
            "a_heading_says_so": place.heading == phase
            and not place.always
            and not place.is_a_result,
            "the_result_above_says_so": place.heading == phase and place.is_a_result,
            "is_the_optimizers": trains and is_the_optimizers,
            "beside_a_training_loss": trains and has_a_loss,
            "counts_steps": trains and has_steps,
            "is_a_reward": trains and name.has_head("reward"),
            "is_unknown": trains and not name.head and not table.has_results,
            "has_an_evaluated_twin": trains and not _stated(column) and beside & {EVAL, TEST},
            "has_a_training_twin": evaluates
            and not _stated(column)
            and (name.spelling, TRAIN) in named
            and not name.has_head("loss"),
            "is_starred": evaluates and "star" in table.cues,
            "needs_a_whole_set": evaluates and name.head and name.head.of_a_set,
            "is_a_shorter_pass": evaluates and place.is_a_shorter_pass,
            "only_after_the_training": evaluates
            and is_after
            and not table.counters.keys() & {EPOCH, STEP},
            "nothing_says_training": evaluates,
        }

    options = (_PHASE.option(phase, **signs(phase)) for phase in (TRAIN, EVAL, TEST))
    decision = _PHASE.decide(name.printed, options)
    return replace(column, phase=decision.answer or SYSTEM, decisions=(*column.decisions, decision))
