"""Where a log starts again. Each sign of a launch is weighed against the attempt so far."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from operator import itemgetter

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from auditor.formats.captured import LAUNCH
from auditor.interpret.columns.table import DONE, EPOCH, STEP, MergedTables, Table
from auditor.interpret.scoring import Question, threshold
from auditor.interpret.timeline import restarts
from auditor.interpret.timeline.restarts import Restart
from auditor.interpret.timeline.segments import Marks, flushable
from auditor.lexicon.words import terms_in
from auditor.logtext.line import Line
from auditor.model.claim import Event, Mark
from auditor.model.decision import Decision
from auditor.model.fact import Evidence
from auditor.scan.position import (
    END,
    LINE,
    Positions,
    bytes_between,
    last_before,
    line_of,
    next_line,
)
from auditor.syntax.tracebacks import HEADER

_ATTEMPT = Question("attempt")
FIRST_MESSAGE = "first message"


class Attempt(Struct, frozen=True):
    """One that `continues` picks up the steps of the one before. One that `is_a_restart` shows
    only by its count, so the process may be the same.
    """

    start: int
    evidence: Evidence | None = None
    decision: Decision | None = None
    is_a_restart: bool = False
    continues: bool = False


class AttemptFinder:
    """`times` has the logger's time at each launch line. `edges` are the log's outer lines."""

    def __init__(
        self,
        marks: Marks,
        times: Mapping[int, float],
        tables: Sequence[Table],
        main: MergedTables | None,
        edges: Sequence[tuple[int, Line]],
    ) -> None:
        self._marks, self._times, self._edges, self._main = marks, times, edges, main
        self._tables = tables
        self._results = restarts.measuring(tables)
        self._work = restarts.counted(tables, main)
        recurring = [table for table in self._results if len(table) > 1 and not table.counters]
        self._restarting = self._work or (MergedTables(recurring[:1]) if recurring else None)
        self._training = [main.positions] if main else _moving_bars(tables)
        epochs = [table.positions for table in tables if table.heads_an_epoch]
        errors = (at for at, m in marks if m.event is Event.RAISED and not m.relayed)
        work = [*self._training, *epochs] or [table.positions for table in self._results]
        self._last_sign_of_life = max([last_before(work, END), *errors])
        self._of_workers = {at for at, mark in marks if mark.of_a_worker}
        self._endings = _positions(_endings(marks))
        self._finishes = _positions(at for at, m in marks if m.event is Event.COMPLETED and m.ends)
        self._closings = _positions(
            at for at, m in marks if m.event in (Event.CLOSING, Event.COMPLETED)
        )
        self._flushable = flushable(marks)
        self._found = [Attempt(0)]
        # The launch lines that opened the attempt, with their places and settings.
        self._openers: dict[str, tuple[int, str]] = {}
        self._crash: tuple[int, Mark] | None = None
        self._is_routine = False

    @cached_property
    def _measured(self) -> Positions:
        """The lines of all results in one array, since every sign searches them."""
        each = [_positions(()), *(table.positions for table in self._results)]
        return np.sort(np.concatenate(each), kind="stable")

    def attempts(self) -> list[Attempt]:
        signs: list[tuple[int, Mark | Restart]] = [*_of_trainings(self._marks)]
        if self._restarting:
            places = self._restarting.positions
            signs += ((int(places[each.row]), each) for each in self._restarts(self._restarting))
        for at, sign in sorted(signs, key=itemgetter(0)):
            if isinstance(sign, Restart):
                self._at_a_restart(at, sign)
            elif sign.event is Event.LAUNCHED:
                self._at_a_launch(at, sign)
            elif _is_a_crash(sign):
                self._at_a_crash(at, sign)
        self._at_the_end()
        return list(self._linked(self._around_captured(self._found)))

    def _restarts(self, work: MergedTables) -> Iterator[Restart]:
        if work.has(EPOCH) or work.has(STEP) or work.has(DONE):
            return restarts.find(work, self._finishes, self._tables)
        finishes = ((at, mark) for at, mark in self._marks if mark.event is Event.COMPLETED)
        whole = (at for at, mark in finishes if mark.ends or "job" in terms_in(mark.message))
        return restarts.after_finishes(work, _positions(whole), self._tables)

    def _weigh(
        self,
        start: int,
        evidence: Evidence,
        signs: Mapping[str, object],
        is_a_restart: bool = False,
    ) -> None:
        decision = _ATTEMPT.ask(evidence.text, **signs)
        if decision.answer and start > self._found[-1].start:
            self._found.append(Attempt(start, evidence, decision, is_a_restart))
            self._openers = {name: each for name, each in self._openers.items() if each[0] >= start}
            self._crash = None

    def _at_a_launch(self, at: int, mark: Mark) -> None:
        """Every rank prints a launch line, so that coming again is not enough."""
        start, times = self._found[-1].start, self._times
        active = last_before([self._endings, self._measured], at)
        crashed = self._crash[0] if self._crash else END
        earlier, settings = self._openers.get(mark.name, (END, mark.message))
        waited = times[at] - times[earlier] if {at, earlier} <= times.keys() else None
        # What a crashed script printed may trail its traceback, but no command or logger does.
        is_unbuffered = mark.name.startswith(("command", "launcher"))
        is_unbuffered |= at in times and at - crashed > threshold("trailing lines") * LINE
        signs: dict[str, object] = {
            "comes_again_after_work": active > earlier,
            "follows_a_crash": at > crashed and is_unbuffered,
            "comes_again_much_later": waited is not None
            and waited > threshold("rank skew seconds"),
            # A script may print its settings before and after it overrides some.
            "has_other_settings": settings != mark.message
            and not (waited is not None and 0 <= waited < 2),
        }
        if mark.name == FIRST_MESSAGE:
            signs = self._of_the_first_message(at, earlier)
        # Without activity to part them, this attempt's preamble is as long as the last one's.
        rewound = (line_of(at) - (line_of(earlier - start) if earlier < END else 0)) * LINE
        if active > earlier or signs.get("follows_a_crash"):
            cut = _after(max(active, last_before([self._closings], rewound)), at)
        else:
            cut = max(rewound, earlier + 1)
        self._weigh(cut, mark.evidence, signs)
        has_worked = last_before([self._endings, *self._training], at) >= self._found[-1].start
        if (
            mark.name == FIRST_MESSAGE
            or not self._openers.keys() - {FIRST_MESSAGE}
            or not has_worked
        ):
            self._openers.setdefault(mark.name, (at, mark.message))

    def _of_the_first_message(self, at: int, earlier: int) -> dict[str, object]:
        """A job may echo it at its end, and a script may print it in every epoch."""
        trained = last_before(self._training, at)
        # Without a training there is no epoch that a closing line could belong to.
        ended = last_before([self._endings] if self._work else [self._endings, self._closings], at)
        self._is_routine |= ended < earlier < trained
        more_follows = at < self._last_sign_of_life
        has_ended = earlier < ended and ended not in self._of_workers
        return {"the_first_message_returns": has_ended and more_follows and not self._is_routine}

    def _at_a_crash(self, at: int, mark: Mark) -> None:
        """Another uncaught error is that of another launch, unless ranks or workers raised both."""
        if self._crash:
            earlier, before = self._crash
            worked = max(earlier, last_before([self._measured], at))
            is_one_process = self._flushable == threshold("buffer bytes")
            signs = {
                "more_follows_than_a_crash_flushes": bytes_between(earlier, worked)
                > self._most_flushed,
                "another_error_of_one_process": mark.name != before.name and is_one_process,
            }
            self._weigh(next_line(earlier), mark.evidence, signs)
        self._crash = at, mark

    @property
    def _most_flushed(self) -> float:
        """The most bytes that can trail a traceback, as each process empties its buffer."""
        return threshold("buffer bytes") * threshold("processes")

    def _at_the_end(self) -> None:
        """A log may open with the traceback of a launch that died at once."""
        if not self._crash or self._main or len(self._found) > 1:
            return
        died, mark = self._crash
        # Words of completion may be the job script's, so they leave the failure standing.
        is_last = last_before([self._endings, self._closings], END) <= died
        opens = self._edges[0][1].text.startswith(HEADER)
        if is_last and opens and last_before(self._training, died) < 0:
            goes_on = bytes_between(died, self._edges[-1][0]) > self._most_flushed or self._training
            self._weigh(
                next_line(died), mark.evidence, {"more_follows_than_a_crash_flushes": goes_on}
            )

    def _at_a_restart(self, at: int, restart: Restart) -> None:
        assert self._restarting
        earlier = int(self._restarting.positions[restart.row - 1])
        if self._found[-1].start > earlier:
            return
        signs = restart.signs
        if last_before([self._endings], at) > earlier:
            signs = {**signs, "only_one_line_lags": False}
        # What was printed since the last result is the new attempt's preamble.
        ends = [
            earlier,
            last_before([self._endings, self._closings], at),
            *self._last_results(earlier, at),
        ]
        self._weigh(
            _after(max(ends), at), self._restarting.cite(restart.row), signs, is_a_restart=True
        )

    def _last_results(self, earlier: int, at: int) -> Iterator[int]:
        """Between two trainings, less those that come first in each, as a first evaluation does."""
        assert self._restarting
        start = self._found[-1].start
        begun = self._restarting.positions[self._restarting.positions.searchsorted(start)]
        for table in self._results:
            first, leads, last, stop = table.positions.searchsorted(
                [start, begun, earlier, at]
            ).tolist()
            leading = (
                stop - last
                if first < leads == last and stop - last <= leads - first
                else leads - first
            )
            if stop - leading > last:
                yield int(table.positions[stop - leading - 1])

    def _around_captured(self, found: list[Attempt]) -> list[Attempt]:
        """`auditor run` says where attempts begin. Within one, only a second training is new."""
        captured = [Attempt(at, mark.evidence) for at, mark in self._marks if mark.name == LAUNCH]
        if not captured:
            return found
        places, results = [each.start for each in captured], [self._measured]
        edges = [0, *places, END]

        def is_inside(start: int) -> bool:
            index = bisect_right(places, start)
            begin, end = edges[index : index + 2]
            return begin <= last_before(results, start) and last_before(results, end) >= start

        certain = captured if last_before(results, places[0]) >= 0 else captured[1:]
        later = [*(each for each in found[1:] if is_inside(each.start)), *certain]
        return [found[0], *sorted(later, key=lambda each: each.start)]

    def _linked(self, found: list[Attempt]) -> Iterator[Attempt]:
        yield found[0]
        resumes = _positions(at for at, mark in self._marks if mark.event is Event.RESUMED)
        chain, echoed = 0, 0
        for each, following in pairwise([*found[1:], Attempt(END)]):
            resumed = bool(np.ptp(resumes.searchsorted([each.start, following.start])))
            # Some scripts print their settings after every epoch, and so after the last one too.
            continues = resumed or echoed >= threshold("many echoes")
            if self._work:
                continues = _goes_on(
                    self._work, (chain, each.start, following.start), resumed, continues
                )
            has_finished = last_before([self._finishes], each.start) >= chain
            continues = continues and not each.is_a_restart and (resumed or not has_finished)
            echoed = echoed + 1 if continues and not resumed else 0
            chain = chain if continues else each.start
            yield replace(each, continues=continues)


def _after(last: int, limit: int) -> int:
    """The next line, unless the limit is a later redraw of this one."""
    return min(next_line(last), limit)


def _positions(places: Iterable[int]) -> Positions:
    return np.fromiter(places, np.int64)


def _is_a_crash(mark: Mark) -> bool:
    is_of_argparse = mark.event is Event.FAILED and ".py: error: " in mark.message
    return is_of_argparse or (
        mark.event is Event.RAISED and not (mark.tentative or mark.of_a_worker)
    )


def _endings(marks: Marks) -> Iterator[int]:
    """A caught error is one too, where a script prints it under its own word of failure."""
    failed = -END
    for at, mark in marks:
        is_announced = (
            mark.event is Event.RAISED and at - failed < threshold("trailing lines") * LINE
        )
        if mark.ends or is_announced:
            yield at
        failed = at if mark.ends and mark.event is Event.FAILED else -END


def _of_trainings(marks: Marks) -> Iterator[tuple[int, Mark]]:
    """Leaves out launch lines that start no training, and late ones where there are better."""
    launches = (m for _, m in marks if m.event is Event.LAUNCHED and m.name != FIRST_MESSAGE)
    has_better = not all(mark.relayed for mark in launches)
    ended, trained, only_evaluates = -END, False, False
    for at, mark in marks:
        if mark.name.startswith("command "):
            terms = terms_in(mark.name.rpartition("/")[2])
            uses_a_model = "training" not in terms and bool(
                terms & {"eval", "evaluation", "using a model"}
            )
            only_evaluates, trained = trained and uses_a_model, trained or not uses_a_model
        # Before PyTorch 1.9 the launcher printed its banner, so that it was flushed at the exit.
        flushed = mark.name == "launcher" and line_of(at) - line_of(ended) <= 2
        ended = at if mark.ends else ended
        if mark.event is not Event.LAUNCHED or not (
            only_evaluates or flushed or (mark.relayed and has_better)
        ):
            yield at, mark


def _moving_bars(tables: Sequence[Table]) -> list[Positions]:
    """The redraws of bars that have no label, which is how trainers draw theirs."""
    bars = (table for table in tables if DONE in table.counters and not table.label)
    moving = (bar.positions[bar.counters[DONE] > threshold("a few steps")] for bar in bars)
    return list(filter(len, moving))


def _goes_on(
    work: MergedTables, places: tuple[int, int, int], resumed: bool, otherwise: bool
) -> bool:
    """Whether the attempt's first line is further on than a fresh start's would be."""
    origin, row, stop = work.positions.searchsorted(places).tolist()
    if row in (origin, stop):
        return otherwise
    roles = (EPOCH, STEP, DONE) if resumed else (EPOCH, STEP)
    fresh = origin if resumed else min(origin + 1, row - 1)
    return work.counters_at(row, roles) > work.counters_at(fresh, roles)
