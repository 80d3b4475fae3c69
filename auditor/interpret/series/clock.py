"""The run's clock: the steps of its main training lines, which give every other line its step."""

from functools import cached_property

import numpy as np
from msgspec import Struct

from auditor import arrays
from auditor.interpret.columns.table import DONE, EPOCH, STEP, STEPS, MergedTables, Table, latest
from auditor.interpret.series import steps
from auditor.interpret.series.steps import Schedule, SeriesSteps
from auditor.scan.numbers import Floats

_SAMPLE = 2000


class Clock(Struct, frozen=True, dict=True):
    merged: MergedTables
    steps: SeriesSteps
    schedule: Schedule

    def date(self, table: Table) -> SeriesSteps:
        """Each line's step: its own where that is the training's, else by its place or epoch."""
        if table in self.merged.tables:
            rows = self.merged.rows[self.merged.tables.index(table)]
            return SeriesSteps(self.steps.values[rows], self.steps.axis)
        if self._counts_the_same_steps(table):
            return SeriesSteps(table.counters[STEP], "step")
        by_place = SeriesSteps(self._at(table), self.steps.axis)
        if EPOCH not in table.counters or not self.merged.has(EPOCH):
            return by_place
        epochs = table.counters[EPOCH]
        if self.steps.axis == "epoch":
            # Under `Epoch 1 start` and `Epoch 1 end`, the next epoch's lines have no heading.
            is_surer = EPOCH in table.carried and self._leads_up(table)
            return by_place if is_surer else SeriesSteps(epochs, "epoch")
        if self.steps.steps_per_epoch and not steps.printed(self.merged):
            above = latest(self.merged.positions, table.positions)
            agree = (above >= 0) & (self.merged.counter(EPOCH)[above] == epochs)
            return SeriesSteps(
                np.where(agree, by_place.values, np.round(epochs * self.steps.steps_per_epoch)),
                "step",
            )
        finer = len(arrays.distinct(epochs)) > len(arrays.distinct(by_place.values))
        return SeriesSteps(epochs, "epoch") if finer else by_place

    @cached_property
    def lines_per_step(self) -> float:
        """More than one where ranks print without a label."""
        counts = np.unique(self.steps.values[:_SAMPLE], return_counts=True)[1]
        return 1 if self.merged.has(DONE) else arrays.median(counts)

    def counts_own_batches(self, table: Table) -> bool:
        """Whether its counter runs through an evaluation's batches."""
        if DONE in table.counters or STEPS in table.counters:
            return not self._counts_the_same_steps(table)
        rises = np.diff(table.counters[STEP]) > 0
        if self._counts_the_same_steps(table):
            return False
        is_training_paused = np.diff(self._at(table)) == 0
        return bool((rises & is_training_paused).any())

    def _at(self, table: Table) -> Floats:
        """The step of the training line above, or of the one below for lines that lead up to it."""
        if self._leads_up(table):
            return self.steps.values
        above = latest(self.merged.positions, table.positions)
        return np.where(above >= 0, self.steps.values[above], min(0, self.steps.values[0]))

    def _leads_up(self, table: Table) -> bool:
        """Whether just one of its lines stands before each training line."""
        if len(table) != len(self.merged):
            return False
        above = latest(self.merged.positions, table.positions)
        return bool((above == np.arange(-1, len(table) - 1)).all())

    def _counts_the_same_steps(self, table: Table) -> bool:
        """An evaluation's own batch counter is not the training step."""
        if STEP not in table.counters or self.steps.rolled or DONE in table.counters:
            return False
        units = {each.unit for each in self.merged.tables}
        totals = {each.counters[STEPS][-1] for each in self.merged.tables if STEPS in each.counters}
        if STEPS in table.counters:
            return table.counters[STEPS][-1] in totals
        if np.ptp(table.counters[STEP]) == 0 and np.ptp(self._at(table)) > 0:
            return False  # it stands still while the training goes on
        falls = int((np.diff(table.counters[STEP]) < 0).sum())
        return table.unit in (STEP, *units) and falls <= len(self.schedule.resumes)
