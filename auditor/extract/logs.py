"""A scanned log, narrowed to the attempt that a record describes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from auditor.extract.resolve import resolve
from auditor.extract.scanned import Scanned
from auditor.interpret.columns.table import EPOCH, STEP, MergedTables, Table, merge_tables
from auditor.interpret.scoring import threshold
from auditor.interpret.series import choice
from auditor.interpret.settings.standing import standing
from auditor.interpret.timeline import elapsed
from auditor.interpret.timeline.segments import Marks, Timeline
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import FAILURES, Claim, Event
from auditor.model.decision import Decision
from auditor.model.fact import Basis, Evidence, Fact
from auditor.scan.position import END
from auditor.scan.recognising.ledger import ClaimSighting
from auditor.syntax.values.config import LOOSE

T = TypeVar("T")

# What one attempt says of these holds for the next, unless that one says otherwise.
_LASTING = ("env.", "packages.", "build.")
_OF_A_PROCESS = (*_LASTING, "config.", "launch.", "code.", keys.SEED)
_EARLIER_RUNS = 20
_STATED = (Basis.REQUESTED, Basis.CONFIGURED)


class InterpretedLog(Struct, frozen=True, eq=False):
    """`tables` and `resumes` cover the attempts that this one continues, too."""

    claims: list[Claim]
    timeline: Timeline
    tables: list[Table]
    chosen: choice.Chosen
    resumes: list[int]
    last: Evidence | None
    decisions: dict[str, list[Decision]]
    repeats_an_earlier_end: bool
    earlier_times: list[Fact]

    @property
    def main(self) -> MergedTables | None:
        return self.chosen.main


def narrowed(log: Scanned, chain: range) -> InterpretedLog:
    """`chain` indexes an attempt and those that continue it."""
    starts = [*(each.start for each in log.attempts), END]
    origin, start, end = starts[chain.start], starts[chain.stop - 1], starts[chain.stop]
    tables = _parts_between(log.tables, origin, end)
    chosen = choice.choose(tables)
    marks, lines = _between(log.marks, start, end), _between(log.lines, start, end)
    own = _parts_between(tables, start, end)
    work = chosen.main and _parts_between(chosen.main.tables, start, end)
    evaluated = (int(t.positions[-1]) for t in own if t.has_results and not t.is_training)
    last = _last_line(lines if end == END else [], marks, own)
    timeline = Timeline(
        marks,
        merge_tables(work) if work else None,
        max(evaluated, default=-1),
        last.line if last else 0,
    )
    decisions: dict[str, list[Decision]] = {}
    for made in (each for table in tables for each in table.decisions):
        decisions.setdefault(made.subject, []).append(made)
    for _, (key, made) in _between(log.sentences, start, end):
        decisions.setdefault(key, []).append(made)
    claims = list(standing(_placed(log, start, end), timeline, decisions))
    claims += [
        *_inherited(log, starts[: chain.stop], origin, timeline, claims),
        *_resume_claims(timeline),
        *elapsed.by_stamps(lines, start, timeline.work),
        *elapsed.by_running_total(own),
    ]
    return InterpretedLog(
        claims,
        timeline,
        tables,
        chosen,
        starts[chain.start + 1 : chain.stop],
        last,
        decisions,
        _repeats_an_earlier_end(log, timeline, starts[1 : chain.start + 1]),
        list(_times(log, chosen.main, starts[chain.start : chain.stop])),
    )


def _parts_between(tables: Sequence[Table], start: int, end: int) -> list[Table]:
    """In a log of many attempts, most tables have no line in any one of them."""
    near = (t for t in tables if len(t) and t.positions[0] < end and t.positions[-1] >= start)
    return list(filter(len, (table.between(start, end) for table in near)))


def _times(log: Scanned, main: MergedTables | None, starts: list[int]) -> Iterator[Fact]:
    """Of each launch between these places."""
    for start, end in pairwise(starts):
        work = _parts_between(main.tables if main else (), start, end)
        lines = _between(log.lines, start, end)
        by_stamps = elapsed.by_stamps(lines, start, MergedTables(work) if work else None)
        yield from resolve([*by_stamps, *elapsed.by_running_total(work)]).values()


def _between(placed: Sequence[tuple[int, T]], start: int, end: int) -> list[tuple[int, T]]:
    first, stop = (bisect_left(placed, at, key=itemgetter(0)) for at in (start, end))
    return list(placed[first:stop])


def _repeats_an_earlier_end(log: Scanned, timeline: Timeline, ends: list[int]) -> bool:
    """Two trainings that stop at the very same count were planned to."""
    if not timeline.work or len(timeline.work) < threshold("several") or not log.work:
        return False
    rows = log.work.positions.searchsorted(
        [*ends[-_EARLIER_RUNS:], timeline.trained_to + 1]
    ).tolist()
    *earlier, own = (log.work.counters_at(row - 1, (EPOCH, STEP)) if row else [] for row in rows)
    return bool(own) and own in earlier


def _last_line(lines: list[tuple[int, Line]], marks: Marks, tables: list[Table]) -> Evidence | None:
    """The log's own last line, or the last known one of an attempt that others follow."""
    if lines:
        return lines[-1][1].cite()[0]
    table = max(tables, key=lambda each: each.positions[-1], default=None)
    if table and (not marks or table.positions[-1] > marks[-1][0]):
        return table.cite(-1)
    return marks[-1][1].evidence if marks else None


def _placed(log: Scanned, start: int, end: int) -> list[tuple[int, Claim]]:
    placed = []
    for each in log.sightings:
        places = each.places[bisect_left(each.places, start) : bisect_left(each.places, end)]
        # A value may be overridden and then restored, or be passed by two commands.
        is_restated = len(places) > 1 and each.claim.basis in _STATED
        placed += [(at, each.at(at)) for at in (*places[:1], *places[-1:] * is_restated)]
    return sorted(placed, key=itemgetter(0))


def _inherited(
    log: Scanned, starts: list[int], origin: int, timeline: Timeline, own: list[Claim]
) -> Iterator[Claim]:
    """For each key that the attempt lacks, the claims of the latest earlier one to state it."""
    start, known = starts[-1], {claim.key for claim in own if claim.value is not None}
    # A script that trains several times prints its settings once.
    is_a_new_process = any(
        mark.name.startswith("command")
        or (mark.message and mark.event in (Event.LAUNCHED, *FAILURES))
        for _, mark in timeline.marks
    )
    lasting = _LASTING if is_a_new_process else _OF_A_PROCESS
    earlier = [
        (each.places[at - 1], each)
        for each in log.sightings
        if (at := bisect_left(each.places, start)) and not each.claim.key.startswith("outcome.")
    ]
    latest = {each.claim.key: at for at, each in sorted(earlier, key=itemgetter(0))}
    for at, each in earlier:
        key = each.claim.key
        since = starts[bisect_right(starts, latest[key]) - 1]
        holds = key not in known and at >= since
        if each.claim.weight == LOOSE and (
            is_a_new_process or not _is_of_a_set_up(log, each, since)
        ):
            continue
        if key.startswith("privacy.") or (holds and at >= origin):
            yield each.at(at)
        elif holds and key.startswith(lasting):
            yield replace(each.at(at), basis=Basis.INFERRED)


def _is_of_a_set_up(log: Scanned, sighting: ClaimSighting, since: int) -> bool:
    """Whether a loose pair was printed once, before the first result of the log."""
    first = min((t.positions[0] for t in log.tables if t.has_results), default=END)
    return not since and sighting.places[-1] < first


def _resume_claims(timeline: Timeline) -> Iterator[Claim]:
    """A checkpoint that is loaded after the training is there to be tested."""
    for at, mark in timeline.marks:
        if mark.event is Event.RESUMED and not (timeline.work and at > timeline.trained_to):
            yield Claim(keys.RESUMED, True, Basis.OBSERVED, (mark.evidence,))
            if mark.step:
                yield Claim(keys.RESUMED_AT, mark.step, Basis.OBSERVED, (mark.evidence,))
