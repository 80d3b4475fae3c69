"""One log, scanned and cut into attempts."""

from collections.abc import Callable
from itertools import compress
from operator import itemgetter

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from auditor.errors import AuditorError
from auditor.inputs.parts import LogPart
from auditor.interpret.columns import assemble, lines, ranks
from auditor.interpret.columns.table import MergedTables, Table
from auditor.interpret.series import choice
from auditor.interpret.settings.sentences import Decisions
from auditor.interpret.timeline import generated
from auditor.interpret.timeline.attempts import FIRST_MESSAGE, Attempt, AttemptFinder
from auditor.interpret.timeline.segments import Marks
from auditor.logtext import stamps
from auditor.logtext.line import Line
from auditor.logtext.stream import LogStream
from auditor.model import limits
from auditor.model.claim import Event, Mark
from auditor.model.run import Diagnostic, Source
from auditor.scan.recognising.ledger import ClaimSighting
from auditor.scan.scanner import Scanner

Progress = Callable[[int], None]


class Scanned(Struct, frozen=True, eq=False):
    """`work` is the training lines. `lines` holds the log's outer lines, and those of launches."""

    source: Source
    sightings: list[ClaimSighting]
    marks: Marks
    tables: list[Table]
    work: MergedTables | None
    lines: list[tuple[int, Line]]
    attempts: list[Attempt]
    diagnostics: list[Diagnostic]
    sentences: Decisions


@np.errstate(all="ignore")  # a run that diverged prints inf and nan, which are data like any other
def read(
    part: LogPart,
    index: int,
    templates: tuple[str, ...],
    on_progress: Progress | None = None,
    understood: set[int] | None = None,
) -> Scanned:
    """`understood` gains the number of each line that a reader took something from."""
    scanner = Scanner(index, templates)
    scanner.dispatcher.understood = understood
    source, diagnostics = _scan(part, scanner, on_progress)
    ledger = scanner.ledger
    marks: Marks = ledger.unquoted_marks()
    sentences: Decisions = []
    tables = assemble.tables_of(scanner, sentences)
    sightings = list(ledger.sightings.values())
    if samples := generated.spans(marks, tables):
        marks, sightings, tables = _outside(samples, marks, sightings, tables)
    tables = list(ranks.fold(assemble.with_context(tables)))
    if len({column.spelling for table in tables for column in table.columns}) > limits.SERIES:
        tables = _within_the_limit(tables)
        message = f"Metrics past the first {limits.SERIES:,} names were left out."
        diagnostics.append(Diagnostic(message, index, cut=True))
    stamped = ((at, stamps.seconds(line.header)) for at, line in ledger.launch_lines)
    times = {at: stamp[1] for at, stamp in stamped if stamp}
    openings = (
        (at, Mark(Event.LAUNCHED, cited, FIRST_MESSAGE))
        for at, cited in scanner.openings.found.items()
    )
    edges, main = scanner.edges(), choice.choose(tables).main
    main = main if main and main.tables[0].has_results else None
    signs = sorted([*openings, *marks], key=itemgetter(0))
    attempts = AttemptFinder(signs, times, tables, main, edges).attempts()
    known = sorted([*edges, *ledger.launch_lines], key=itemgetter(0))
    return Scanned(source, sightings, marks, tables, main, known, attempts, diagnostics, sentences)


def _scan(
    part: LogPart, scanner: Scanner, on_progress: Progress | None
) -> tuple[Source, list[Diagnostic]]:
    try:
        with part.open() as stored:
            stream = LogStream(stored, part.path, on_progress, part.encoding)
            scanner.scan(stream)
    except OSError as error:
        raise AuditorError(f"cannot read {part.path}: {error.strerror or error}") from error
    notes = sorted(stream.cuts)
    if scanner.rows.overflowed:
        notes.append(f"Metrics past the first {limits.LAYOUTS:,} kinds of line were left out.")
    diagnostics = [Diagnostic(note, scanner.ledger.source, cut=True) for note in notes]
    source = part.source or Source(
        part.path, stream.sha256, stream.size, scanner.last_line, part.encoding
    )
    return source, [*diagnostics, *scanner.ledger.diagnostics.values()]


def _outside(
    samples: lines.Spans, marks: Marks, sightings: list[ClaimSighting], tables: list[Table]
) -> tuple[Marks, list[ClaimSighting], list[Table]]:
    """All but what stands in generated text. A secret or a name is one there too."""
    spans = lines.merged_spans(samples)

    def kept(places: list[int]) -> list[int]:
        return [*compress(places, ~lines.inside(np.array(places), *spans))]

    real = set(kept([at for at, _ in marks]))
    stated = [
        each if each.claim.key.startswith("privacy.") else each.only(kept(each.places))
        for each in sightings
    ]
    measured = (table.where(~lines.inside(table.positions, *spans)) for table in tables)
    return (
        [(at, mark) for at, mark in marks if at in real],
        [each for each in stated if each.places],
        list(filter(len, measured)),
    )


def _within_the_limit(tables: list[Table]) -> list[Table]:
    names = dict.fromkeys(column.spelling for table in tables for column in table.columns)
    kept = set([*names][: limits.SERIES])
    return [
        replace(table, columns=tuple(each for each in table.columns if each.spelling in kept))
        for table in tables
    ]
