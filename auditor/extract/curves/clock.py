"""The run's clock: the steps of its main training lines, which date every other line."""

from dataclasses import dataclass

import numpy as np

from auditor.extract.curves import steps
from auditor.extract.curves.choice import Members
from auditor.extract.curves.steps import Schedule, Steps
from auditor.extract.curves.table import Table, Thread, latest
from auditor.extract.scan.numbers import Floats
from auditor.model.series import LEARNING_RATE, TRAIN_LOSS
from auditor.syntax.records import DONE, EPOCH, STEP, STEPS


def main_thread(chosen: dict[str, Members]) -> Thread | None:
    training = [name for name in chosen if name.startswith("train/")]
    name = max(
        training,
        key=lambda name: (
            name == TRAIN_LOSS,
            name != LEARNING_RATE,
            sum(len(t) for t, _ in chosen[name]),
        ),
        default=None,
    )
    return Thread([table for table, _ in chosen[name]]) if name else None


@dataclass(frozen=True)
class Clock:
    thread: Thread
    steps: Steps
    schedule: Schedule

    def date(self, table: Table) -> Steps:
        if table in self.thread.tables:
            rows = self.thread.rows[self.thread.tables.index(table)]
            return Steps(self.steps.values[rows], self.steps.axis)
        if self._counts_the_same_steps(table):
            return Steps(table.counters[STEP], "step")
        by_place = Steps(self._at(table), self.steps.axis)
        if EPOCH not in table.counters or not self.thread.has(EPOCH):
            return by_place
        epochs = table.counters[EPOCH]
        if self.steps.axis == "epoch":
            return Steps(epochs, "epoch")
        if self.steps.steps_per_epoch and not steps.printed(self.thread):
            above = latest(self.thread.positions, table.positions)
            agree = (above >= 0) & (self.thread.counter(EPOCH)[above] == epochs)
            return Steps(
                np.where(agree, by_place.values, np.round(epochs * self.steps.steps_per_epoch)),
                "step",
            )
        finer = len(np.unique(epochs)) > len(np.unique(by_place.values))
        return Steps(epochs, "epoch") if finer else by_place

    def _at(self, table: Table) -> Floats:
        above = latest(self.thread.positions, table.positions)
        return np.where(above >= 0, self.steps.values[above], min(0, self.steps.values[0]))

    def _counts_the_same_steps(self, table: Table) -> bool:
        """An evaluation's own batch counter is not the training step."""
        if STEP not in table.counters or self.steps.rolled or DONE in table.counters:
            return False
        units = {each.layout.unit for each in self.thread.tables}
        totals = {each.counters[STEPS][-1] for each in self.thread.tables if STEPS in each.counters}
        if STEPS in table.counters:
            return table.counters[STEPS][-1] in totals
        if np.ptp(table.counters[STEP]) == 0 < np.ptp(self._at(table)):
            return False  # it stands still while the training goes on
        falls = int((np.diff(table.counters[STEP]) < 0).sum())
        return table.layout.unit in (STEP, *units) and falls <= len(self.schedule.resumes)
