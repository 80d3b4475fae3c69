"""How a run ended, by how far it got and by the marks after which it did no more work."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.formats.captured import EXIT, UNCAUGHT
from auditor.interpret.scoring import Question, threshold
from auditor.interpret.timeline.causes import cause_of
from auditor.interpret.timeline.segments import Segment, Timeline
from auditor.model import keys
from auditor.model.claim import FAILURES, Claim, Event, Mark
from auditor.model.decision import Decision
from auditor.model.fact import Basis, Evidence, Fact, number
from auditor.scan.position import END
from auditor.syntax.argv import base_name

_FAILURE, _COMPLETION = Question("failure"), Question("completion")
_FINISHES = (Event.COMPLETED, Event.CLOSING)
# Closing lines that a run also prints when a rule has stopped it early.
_OF_AN_EARLY_STOP = ("best result", "best restored", "limit reached", "total time")
# These close a job that printed no results too, if they are its very last line.
_OF_ANY_JOB = ("product saved", "final model saved", "saving the results", "task finished")


class Signs(Struct):
    """All that tells of a run's end. Each piece of evidence is None where the log lacks it.

    `hints` are further signs of `completion` in the weights.
    """

    failures: list[Mark] = field(default_factory=list)
    finishes: list[Mark] = field(default_factory=list)
    closings: list[Mark] = field(default_factory=list)
    exit: Mark | None = None
    closing_result: Evidence | None = None
    evaluation_alone: Evidence | None = None
    last_line: Evidence | None = None
    hints: dict[str, bool] = field(default_factory=dict)
    decisions: list[Decision] = field(default_factory=list)

    def add(self, mark: Mark) -> None:
        if mark.event in FAILURES:
            self.failures.append(mark)
        else:
            (self.closings if mark.event is Event.CLOSING else self.finishes).append(mark)

    def read(self, timeline: Timeline, bar_restarts: int, progress: float | None) -> None:
        """Takes the marks of one log that still stand at its end."""
        if exits := [mark for _, mark in timeline.marks if mark.name == EXIT]:
            self.exit = exits[-1]
            # A captured log keeps its order, so training after a failure means it was survived.
            since = timeline.trained_to if self.exit.tentative else -1
            marks = [(at, m) for at, m in timeline.marks if m.name != EXIT and at >= since]
            timeline = replace(timeline, marks=marks)
        routine = _routine(timeline)
        said = Counter(_wording(mark) for _, mark in timeline.marks if mark.event is Event.FAILED)
        # If steps follow `Training complete` and stop far short of the plan, they are new work and
        # not buffered output, so that line did not end the run.
        ended = max(bar_restarts, timeline.trained_to if _is_far_from_done(progress) else -1)
        for at, mark in timeline.marks:
            if mark.event in FAILURES and not timeline.outlives(at, mark):
                decision = _as_a_failure(timeline, at, mark, routine, said, progress == 1)
                if len(self.decisions) < threshold("several"):
                    self.decisions.append(decision)
                if decision.answer:
                    self.failures.append(mark)
            elif mark.event in _FINISHES and at >= ended and _closes(timeline, at, mark, routine):
                self.add(mark)


def _is_far_from_done(progress: float | None) -> bool:
    return progress is not None and progress < threshold("nearly")


def _wording(mark: Mark) -> str:
    return mark.name if mark.event is Event.RAISED else re.sub(r"[\W\d]+", " ", mark.message)[:20]


def _routine(timeline: Timeline) -> Counter[str]:
    """How often training went on after each wording. Set-up has closing lines of its own."""
    return Counter(
        _wording(mark)
        for at, mark in timeline.marks
        if mark.tentative
        and timeline.outlives(at, mark)
        and not (mark.event is Event.CLOSING and at < timeline.begins)
    )


def _as_a_failure(
    timeline: Timeline,
    at: int,
    mark: Mark,
    routine: Counter[str],
    said: Counter[str],
    has_finished_its_plan: bool,
) -> Decision:
    lines = timeline.lines_after(at)
    return _FAILURE.ask(
        mark.evidence.text,
        is_certain=not mark.tentative,
        near_the_end=mark.tentative and lines <= threshold("near the end"),
        is_the_last_line=mark.tentative and not lines,
        beside_a_crash=mark.tentative and timeline.crash < END,
        the_run_then_finished=at < timeline.finish
        if mark.tentative
        else timeline.survives(at, mark),
        a_launch_follows=mark.tentative and mark.relayed and at < timeline.launch,
        results_follow=mark.tentative and mark.relayed and at < timeline.evaluated,
        is_one_of_many=mark.tentative and said[_wording(mark)] >= threshold("several"),
        was_survived_before=mark.tentative and routine[_wording(mark)] > 0,
        the_plan_was_finished=mark.tentative and has_finished_its_plan and timeline.crash == END,
    )


def _closes(timeline: Timeline, at: int, mark: Mark, routine: Counter[str]) -> bool:
    if timeline.outlives(at, mark):
        return False
    if mark.event is Event.CLOSING:
        # Without a training, a build or an install may be only a prelude.
        has_worked = timeline.work is not None or timeline.evaluated >= 0
        reach = threshold("closing lines" if mark.name else "last lines")
        is_its_product = mark.name in _OF_ANY_JOB and not timeline.lines_after(at)
        is_near = timeline.lines_after(at) <= reach and (
            has_worked or is_its_product or not mark.name
        )
        return is_near and not routine[_wording(mark)]
    before, after, last = timeline.counts_around(at)
    trains_anew = after <= before < last
    is_early = timeline.segment(at) in (Segment.SET_UP, Segment.TRAINING) and timeline.work
    is_of_a_prelude = at < timeline.launch and (mark.tentative or is_early)
    return not (trains_anew or is_of_a_prelude or routine[_wording(mark)] >= threshold("several"))


def claims(signs: Signs, facts: dict[str, Fact]) -> Iterator[Claim]:
    """The first failure is the root cause. Completion needs positive evidence."""
    progress = number(facts, keys.PROGRESS)
    failures, finishes = signs.failures, signs.finishes
    if signs.exit:
        failures = _given_exit(signs.exit, failures, progress)
        finishes = [signs.exit] if signs.exit.event is Event.COMPLETED else finishes
    if failures:
        yield from _failure(failures)
        return
    # After the first epoch, nothing shows yet that a best result is printed after each.
    has_begun = number(facts, keys.LAST_EPOCH) not in (0, 1)
    sums_up = [m for m in signs.closings if m.name in _OF_AN_EARLY_STOP and has_begun]
    decision = _COMPLETION.ask(
        keys.STATUS,
        says_so=finishes,
        finished_its_plan=progress == 1,
        sums_up=sums_up,
        has_a_closing_line=signs.closings,
        has_a_closing_result=signs.closing_result,
        only_evaluates=signs.evaluation_alone,
        **signs.hints,
        is_far_from_its_plan=_is_far_from_done(progress) and not finishes,
    )
    signs.decisions.insert(0, decision)
    finish = min([*finishes, *signs.closings], key=lambda m: (m.tentative, m.relayed), default=None)
    if decision.answer and finish and (finishes or progress != 1):
        yield Claim(keys.STATUS, "completed", Basis.OBSERVED, (finish.evidence,))
    elif decision.answer:
        result = signs.closing_result or signs.evaluation_alone or signs.last_line
        evidence = (result,) if result and progress != 1 else facts[keys.PROGRESS].evidence
        yield Claim(keys.STATUS, "completed", Basis.INFERRED, evidence)
    elif signs.last_line:
        yield Claim(keys.STATUS, "incomplete", Basis.INFERRED, (signs.last_line,))


def _given_exit(ending: Mark, failures: list[Mark], progress: float | None) -> list[Mark]:
    """A shell script may exit with 0 after its training crashed, and a signal may cause errors."""
    if ending.event is Event.INTERRUPTED and ending.tentative and progress == 1:
        return []
    if ending.event is Event.INTERRUPTED:
        return [*(mark for mark in failures if mark.event is Event.INTERRUPTED), ending]
    if ending.event is Event.FAILED:
        return [*failures, ending]
    if any(mark.name == UNCAUGHT for mark in failures):
        return failures
    return [mark for mark in failures if progress not in (None, 1) and not mark.tentative]


def _failure(failures: Sequence[Mark]) -> Iterator[Claim]:
    if failures[0].event is Event.INTERRUPTED and "SIG" in failures[0].message:
        # What is raised once the run has received a signal is raised because of it.
        failures = [mark for mark in failures if mark.event is not Event.RAISED]
    uncaught = [mark for mark in failures if not mark.tentative and not mark.relayed]
    root = (uncaught or [mark for mark in failures if not mark.relayed] or failures)[0]
    evidence = (root.evidence,)
    yield Claim(
        keys.STATUS,
        "interrupted" if root.event is Event.INTERRUPTED else "failed",
        Basis.OBSERVED,
        evidence,
    )
    if root.event is Event.RAISED and not root.relayed:
        yield Claim(keys.ERROR, root.name, Basis.OBSERVED, evidence)
    if message := (root.message or root.name)[:300]:
        yield Claim(keys.MESSAGE, message, Basis.OBSERVED, evidence)
    if cause := cause_of(root):
        yield Claim(keys.CAUSE, cause, Basis.INFERRED, evidence)
    if root.frame and (place := re.search(r"([^\s\"│]+?)(?:\", line |:)(\d+)", root.frame.text)):
        yield Claim(
            keys.LOCATION, f"{base_name(place[1])}:{place[2]}", Basis.OBSERVED, (root.frame,)
        )
