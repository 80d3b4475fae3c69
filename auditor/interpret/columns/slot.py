"""One place for a number in some lines, and how its values behave."""

from functools import cached_property

import numpy as np
from msgspec import Struct

from auditor.interpret.columns.table import STEP
from auditor.scan.labels import Label, SlotRelation
from auditor.scan.numbers import Floats, Printing


class Slot(Struct, eq=False, dict=True):
    at: int
    label: Label
    sample: Floats
    printing: Printing

    @cached_property
    def is_whole(self) -> bool:
        """As it was printed, so that `1.0` is not."""
        has_decimals = self.printing.scientific_digits or any(self.printing.decades)
        return not has_decimals and bool(np.isfinite(self.sample).all())

    @cached_property
    def is_a_step_as_a_float(self) -> bool:
        """`"step": 100.0`, as loggers of floats write it. tqdm's `step=1.2e+4` is rounded."""
        is_named = self.label.name.counter == STEP and not self.label.name.head
        is_exact = not self.printing.scientific_digits and bool((self.sample % 1 == 0).all())
        return is_named and self.varies and is_exact

    @cached_property
    def varies(self) -> bool:
        return len(self.sample) > 1 and bool((self.sample != self.sample[0]).any())

    @property
    def may_measure(self) -> bool:
        """Unlike a size that is printed again and again, or the digits of a time."""
        name = self.label.name
        is_a_tally = self.varies and bool(name.printed) and not (name.head or name.counter)
        return self.label.part in (SlotRelation.VALUE, SlotRelation.ITEM) and (
            is_a_tally or not self.is_whole
        )

    @cached_property
    def counts_up(self) -> bool:
        """It may stand still for a while, and start again."""
        if len(self.sample) < 2 or not self.is_whole:
            return False
        change = np.diff(self.sample)
        is_near_the_bottom = self.sample[1:] <= self.sample.min() + np.ptp(self.sample) / 10
        rises = int((change > 0).sum())
        restarts = int(((change < 0) & is_near_the_bottom).sum())
        other_falls = int(((change < 0) & ~is_near_the_bottom).sum())
        return rises > restarts and other_falls * 10 <= rises
