"""The plan that counters show, as in `epoch 3/50` and `step 10/200`."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from auditor.interpret.columns.table import DONE, EPOCH, EPOCHS, STEP, STEPS, TOTAL, Table
from auditor.interpret.series.clock import Clock
from auditor.lexicon.names import EVAL, TEST
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Fact, number
from auditor.patterns import lazy

_OF_STEPS = lazy(r"(?:train(?:ing)? |global )?(?:steps|iterations)|training progress")
_MANY_STEPS = 5000


def planned_epochs(tables: Sequence[Table]) -> Iterator[Claim]:
    totalled = [table for table in tables if EPOCHS in table.counters and not table.carried]
    from_zero = any(table.counters[EPOCH].min() == 0 for table in totalled)
    for table in totalled:
        last, total = table.counters[EPOCH].max(), table.counters[EPOCHS][-1]
        trains = table.is_training or not (table.columns or table.phase in (EVAL, TEST))
        # Counted from 0, `0/49` may well be the first of 50. Only reaching `49/49` tells.
        ran_all = trains and (table.counters[EPOCH].min(), last) == (0, total)
        one_short = ran_all or (from_zero and table.is_training and total % 5 == 4)
        if 0 < total < np.inf and last <= total and (last == total or not one_short):
            epochs = int(total) + int(one_short)
            yield Claim(keys.EPOCHS, epochs, Basis.INFERRED, (table.cite(-1),), len(table))


def epochs_by_bar(tables: Sequence[Table]) -> Iterator[Claim]:
    for table in tables:
        is_of_epochs = table.label in ("epoch", "epochs") and EPOCH not in table.counters
        # One with metrics, or one that starts again, may count an epoch's batches.
        is_plain = TOTAL in table.counters and not table.columns
        if is_of_epochs and is_plain and table.never_falls(DONE):
            total = int(table.counters[TOTAL][-1])
            yield Claim(keys.EPOCHS, total, Basis.INFERRED, (table.cite(-1),), -1)


def finished_epochs(facts: dict[str, Fact]) -> Iterator[Claim]:
    """A Trainer that took all its steps, and stands at an epoch's end, had planned so many."""
    last = number(facts, keys.LAST_EPOCH) or 0
    if last >= 1 and last % 1 == 0 and keys.MAX_STEPS not in facts:
        yield Claim(keys.EPOCHS, int(last), Basis.INFERRED, facts[keys.LAST_EPOCH].evidence)


def planned_steps(clock: Clock) -> Iterator[Claim]:
    table, row = clock.merged.locate(-1)
    evidence, per_epoch = (table.cite(row),), clock.steps.steps_per_epoch
    if clock.steps.rolled and per_epoch and {STEPS, TOTAL} & table.counters.keys():
        yield Claim(keys.STEPS_PER_EPOCH, int(per_epoch), Basis.INFERRED, evidence)
    if STEPS in table.counters and table.unit == STEP and spans_the_run(clock):
        yield Claim(keys.MAX_STEPS, int(table.counters[STEPS][row]), Basis.INFERRED, evidence)


def counted_steps(tables: Sequence[Table]) -> Iterator[Claim]:
    """In a log without epochs, a counter that never restarts runs to the planned steps.

    It may yet be in a first epoch, so it must say that it counts steps, or end on a round number.
    """
    if any(EPOCH in table.counters for table in tables):
        return
    for table in tables:
        done, total = (STEP, STEPS) if STEPS in table.counters else (DONE, TOTAL)
        if total not in table.counters or table.carried:
            continue
        totals = table.counters[total]
        is_round = totals[0] >= _MANY_STEPS and totals[0] % 1000 == 0 and table.is_training
        # A counter that follows the metrics mostly counts samples.
        is_round = is_round and (done == DONE or bool(re.match(r"\W*\d", table.cite(-1).text)))
        says_so = _OF_STEPS.fullmatch(table.label)
        if (is_round or says_so) and np.ptp(totals) == 0 and table.never_falls(done):
            yield Claim(keys.MAX_STEPS, int(totals[0]), Basis.INFERRED, (table.cite(-1),), -1)


def spans_the_run(clock: Clock) -> bool:
    """Whether the step's total is the run's rather than an epoch's."""
    merged = clock.merged
    if clock.steps.rolled or not merged.has(EPOCH):
        return not clock.steps.rolled
    epochs = merged.counter(EPOCH)
    if np.nanmax(epochs) > np.nanmin(epochs):
        return True
    # Within the first epoch only the order tells: the larger unit is printed first.
    text = merged.cite(-1).text.lower()
    return 0 <= max(text.find("step"), text.find("iter")) < text.find("epoch")
