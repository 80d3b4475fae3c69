"""The training that a run's logs show together: its plan, its clock, its curves and its end."""

from collections.abc import Iterable, Iterator, Sequence

from auditor.extract.facts import facts_of
from auditor.extract.logs import InterpretedLog
from auditor.extract.resolve import resolve
from auditor.interpret.columns.table import EPOCH, Table
from auditor.interpret.series import announced, printed, steps
from auditor.interpret.series.clock import Clock
from auditor.interpret.series.measure import Measure
from auditor.interpret.series.results import Announcement
from auditor.interpret.series.steps import Schedule
from auditor.interpret.timeline import closing, elapsed, ending, plan, progress, trainer_bar
from auditor.model import keys
from auditor.model.claim import Claim, Mark
from auditor.model.fact import Basis, Evidence, Fact, number


class Training:
    """Standard error may hold the bar and standard output the losses, so the logs share a plan."""

    def __init__(self, logs: Sequence[InterpretedLog], stated: Sequence[Claim]) -> None:
        self._logs, self.signs = logs, ending.Signs()
        self._lead = max(logs, key=lambda log: (len(log.main or ()), len(log.tables)), default=None)
        main = self._lead.main if self._lead else None
        tables = [table for log in logs for table in log.tables]
        facts = facts_of(stated)
        self._bar = trainer_bar.last_redraw(tables, main, facts)
        self._clocks = [self._clock(log, facts) for log in logs]
        clock = self._clocks[logs.index(self._lead)] if self._lead else None
        claims = [*stated, *self._plan(tables, clock, facts)]
        claims += self._progress(tables, clock, facts_of(claims))
        self.facts = facts_of(claims)
        if self._lead and self._lead.earlier_times and number(self.facts, keys.DURATION):
            own = self.facts[keys.DURATION]
            self.facts[keys.DURATION] = elapsed.with_earlier(own, self._lead.earlier_times)

    def facts_with_ending(
        self, stored: Iterable[Mark], last: Evidence | None = None
    ) -> dict[str, Fact]:
        """`stored` are a tracker's marks, and `last` its last point."""
        signs, bar = self.signs, self._bar
        for log in self._logs:
            begun_again = (
                bar and log.last and not bar.done and bar.evidence.source == log.last.source
            )
            restarts = bar.position if bar and begun_again else -1
            signs.read(log.timeline, restarts, number(self.facts, keys.PROGRESS))
        for mark in stored:
            signs.add(mark)
        if lead := self._lead:
            found = closing.result(lead.chosen, lead.timeline, lead.tables)
            has_trained = any(log.timeline.work for log in self._logs)
            signs.closing_result, signs.evaluation_alone = (
                (found, None) if has_trained else (None, found)
            )
            signs.hints = {
                "ends_on_a_round_count": closing.ends_on_a_round_count(lead.timeline),
                "has_a_teardown": closing.has_a_teardown(lead.timeline, lead.tables),
                "ends_where_an_earlier_run_did": lead.repeats_an_earlier_end,
            }
        signs.last_line = next((log.last for log in self._logs if log.last), last)
        has_content = self.facts or last or any(log.chosen.series for log in self._logs)
        if not (has_content or signs.failures or signs.finishes or signs.closings or signs.exit):
            return self.facts
        return self.facts | resolve(ending.claims(signs, self.facts))

    def _plan(
        self, tables: Sequence[Table], clock: Clock | None, facts: dict[str, Fact]
    ) -> Iterator[Claim]:
        if self._bar:
            yield Claim(keys.MAX_STEPS, self._bar.total, Basis.OBSERVED, (self._bar.evidence,))
            yield from plan.finished_epochs(facts) if self._bar.done == self._bar.total else ()
        yield from plan.planned_epochs(tables)
        if keys.RESUMED not in facts:
            yield from plan.epochs_by_bar(tables)
        yield from plan.planned_steps(clock) if clock else ()
        if keys.EPOCHS not in facts:
            yield from plan.counted_steps(tables)

    def _progress(
        self, tables: Sequence[Table], clock: Clock | None, facts: dict[str, Fact]
    ) -> Iterator[Claim]:
        max_steps = number(facts, keys.MAX_STEPS)
        yield from progress.by_bar(self._bar) if self._bar else ()
        yield from progress.by_other_lines(tables, max_steps, has_clock=clock is not None)
        yield from progress.by_last_epoch(tables, clock, number(facts, keys.EPOCHS))
        yield from progress.by_bar_of_epochs(tables, number(facts, keys.EPOCHS))
        if clock:
            yield from progress.by_clock(clock, max_steps, number(facts, keys.EPOCHS))
            yield from progress.by_later_lines(tables, clock, max_steps)
            if keys.RESUMED in facts and keys.RESUMED_AT not in facts:
                yield from progress.resumed_at(clock)

    def measures(self, thin: bool) -> Iterator[Measure]:
        for log, clock in zip(self._logs, self._clocks, strict=True):
            yield from printed.measures(log.chosen, clock, Schedule(resumes=log.resumes), thin)

    def announcements(self) -> Iterator[Announcement]:
        for log in self._logs:
            yield from announced.announcements(log.tables, log.timeline.trained_to)

    def restored_epoch(self) -> tuple[float, Evidence] | None:
        lead = self._lead
        return announced.restored_epoch(lead.tables, lead.timeline.trained_to) if lead else None

    def _schedule(self, log: InterpretedLog, facts: dict[str, Fact]) -> Schedule:
        bar = self._bar
        total = bar.total if bar else number(facts, keys.MAX_STEPS)
        # A step limit overrides the planned epochs, but a finished run shows how many it took.
        epochs = (
            None if (number(facts, "config.max_steps") or 0) > 0 else number(facts, keys.EPOCHS)
        )
        epochs = epochs or (number(facts, keys.LAST_EPOCH) if bar and bar.done == total else None)
        if bar and log.main and not epochs and bar.position < log.main.positions[-1]:
            # The bar's last count is that of the last line, which gives its epoch.
            total, epochs = bar.done, next(iter(log.main.counters_at(-1, [EPOCH])), None)
        interval = number(facts, "config.logging_steps") or 0
        strategy = facts.get("config.logging_strategy")
        by_epoch = strategy and "epoch" in str(strategy.value).lower()
        return Schedule(
            number(facts, keys.STEPS_PER_EPOCH) or (total / epochs if total and epochs else None),
            int(interval) if interval >= 1 and not by_epoch else None,
            log.resumes,
            number(facts, keys.RESUMED_AT),
            number(facts, keys.FIRST_EPOCH) == 0,
        )

    def _clock(self, log: InterpretedLog, facts: dict[str, Fact]) -> Clock | None:
        schedule = self._schedule(log, facts)
        return Clock(log.main, steps.recover(log.main, schedule), schedule) if log.main else None
