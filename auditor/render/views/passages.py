"""The cited lines of each file, once each and in order, among their neighbours."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from auditor.model.run import Run
from auditor.render.text.wording import shorten
from auditor.render.views.citations import Citation, Citations, file_tag
from auditor.render.views.display_limits import DisplayLimits
from auditor.render.views.spotting import Span, spot
from auditor.render.views.table_rows import TableRows

# A run, and one of its sources.
FileId = tuple[int, int]
# Line numbers, each with the excerpts that cite it. A neighbour has none.
Wanted = dict[int, list[str]]
Lines = dict[int, str]
# A line's number, or else the text of an entry in a file without lines.
_LineKey = tuple[int, str]

_CUT = " … "
_JOINTS = " \t,/"  # the best first: between words, between cells, and within a path
_LINES_OF_A_BLOCK = 8
_SURELY_WHOLE = 140  # a record cuts a longer line to an excerpt, and does not say so
_OVERLAP = 16


@dataclass(frozen=True)
class FileLines:
    """What was read again. Of a table, `header` is the number of the line with its names."""

    lines: Lines
    header: int = 0
    delimiter: str = ""

    def table(self) -> TableRows | None:
        names = self.lines.get(self.header)
        return TableRows(names, self.delimiter) if names else None


ReadLines = Callable[[Mapping[FileId, Wanted]], Mapping[FileId, FileLines]]


@dataclass(frozen=True)
class PassagePiece:
    """A stretch of a line. It belongs to the values `within`, and those in `starts` begin here.

    A citation whose value the line does not spell out covers its whole excerpt, with no `is_value`.
    """

    text: str
    within: tuple[Citation, ...] = ()
    starts: tuple[Citation, ...] = ()
    is_value: bool = False


class _CitedSpan(NamedTuple):
    start: int
    end: int
    citation: Citation
    is_value: bool


@dataclass(frozen=True)
class QuotedLine:
    """`skipped` counts the lines between this one and the one listed before it."""

    number: int
    pieces: Sequence[PassagePiece]
    skipped: int

    @property
    def is_cited(self) -> bool:
        return any(piece.within for piece in self.pieces)


@dataclass(frozen=True)
class QuotedFile:
    """`has_context` is false where only the record's excerpts were at hand."""

    title: str
    lines: Sequence[QuotedLine]
    skipped_at_end: int
    has_context: bool


def passages(
    citations: Citations, limits: DisplayLimits, read: ReadLines | None = None
) -> list[QuotedFile]:
    by_file: dict[FileId, list[Citation]] = defaultdict(list)
    for citation in citations.listed():
        by_file[citation.run, citation.evidence.source].append(citation)
    sources = {
        (run, number): citations.runs[run].sources[number]
        for run, number in by_file
        if 0 <= number < len(citations.runs[run].sources)
    }
    # A log that holds several runs is quoted once.
    holders: dict[object, list[FileId]] = defaultdict(list)
    for file in by_file:
        holders[sources.get(file, file)].append(file)
    wanted = {
        file: _wanted(by_file[file], limits.neighbours)
        for files in list(holders.values())[: limits.quoted_files]
        for file in files
        if file in sources and sources[file].lines
    }
    texts = read(wanted) if read else {}
    quoted = []
    for files in sorted(map(sorted, holders.values())):
        parts = [texts[file] for file in files if file in texts]
        found = {number: text for part in parts for number, text in part.lines.items()}
        cited = [each for file in files for each in by_file[file]]
        source, run = sources.get(files[0]), citations.runs[files[0][0]]
        table = parts[0].table() if parts else None
        lines = list(_lines(cited, found, limits.line_characters, table))
        rest = max(0, source.lines - lines[-1].number) if source else 0
        title = _title(citations.runs, files, source.path if source else run.name)
        quoted.append(QuotedFile(title, lines, rest, len(parts) == len(files)))
    return quoted


def _title(runs: Sequence[Run], files: Sequence[FileId], path: str) -> str:
    run = runs[files[0][0]]
    name = run.name.rpartition("#")[0] or run.name if files[1:] else run.name
    names = [name] * (len(runs) > 1) + [path] * (len(runs) == 1 or len(run.sources) > 1)
    return " ".join(filter(None, [file_tag(runs, files), *(shorten(each, 100) for each in names)]))


def _block(citation: Citation) -> range:
    first, last = citation.evidence.line, citation.evidence.end_line or 0
    return range(first, min(max(first, last), first + _LINES_OF_A_BLOCK) + 1)


def _wanted(cited: Sequence[Citation], around: int) -> Wanted:
    wanted: Wanted = {}
    for citation in (each for each in cited if each.evidence.line):
        block = _block(citation)
        for number in range(max(1, block.start - around), block.stop + around):
            wanted.setdefault(number, []).extend([citation.evidence.text] * (number in block))
    # A mark for one line that is left out would take as much room as the line.
    lone = [number + 1 for number in wanted if number + 2 in wanted and around]
    return {**{number: [] for number in lone}, **wanted}


def _lines(
    cited: Sequence[Citation], found: Lines, width: int, table: TableRows | None
) -> Iterator[QuotedLine]:
    texts = {(number, ""): text for number, text in found.items()}
    excerpts: dict[int, list[str]] = defaultdict(list)
    for evidence in (each.evidence for each in cited):
        if evidence.line and evidence.text and evidence.line not in found:
            excerpts[evidence.line].append(evidence.text)
    texts |= {(number, ""): _stitched(parts) for number, parts in excerpts.items()}
    marks: dict[_LineKey, list[_CitedSpan]] = defaultdict(list)
    for citation in cited:
        evidence = citation.evidence
        entry = "" if evidence.line else evidence.text
        places = (*_nested(evidence.line, found), *_block(citation))
        tried = ((n, _shown(found.get(n, ""), citation, table)) for n in places)
        number, spans = next((each for each in tried if each[1]), (evidence.line, []))
        is_value = bool(spans or _shown(evidence.text, citation))
        if not spans:
            is_whole = number in found
            texts[number, entry], spans = _quoted(
                texts.get((number, entry), ""), citation, is_whole
            )
        marks[number, entry] += [_CitedSpan(*span, citation, is_value) for span in spans]
    narrow = {}
    if table:
        whole = {key: text for key, text in texts.items() if text == found.get(key[0])}
        narrow = _narrowed(table, whole, marks, width)
    before = 0
    for key in sorted(texts):
        pieces = narrow.get(key) or _pieces(texts[key], marks[key], width)
        yield QuotedLine(key[0], pieces, max(0, key[0] - before - 1))
        before = key[0]


def _narrowed(
    table: TableRows,
    rows: Mapping[_LineKey, str],
    marks: Mapping[_LineKey, Sequence[_CitedSpan]],
    width: int,
) -> dict[_LineKey, list[PassagePiece]]:
    """Of a table too wide to quote, the first column stays, and those with a cited value."""
    if all(len(row) <= width for row in rows.values()):
        return {}
    columns = {0}
    for key, row in rows.items():
        columns |= table.columns(row, [(m.start, m.end) for m in marks[key] if m.is_value])
    pieces = {}
    for key, row in rows.items():
        narrow = table.narrowed(row, columns)
        moved = [
            _CitedSpan(*narrow.moved(m.start, m.end), m.citation, m.is_value) for m in marks[key]
        ]
        pieces[key] = _pieces(narrow.text, moved, width * len(columns))
    return pieces


def _nested(number: int, found: Lines) -> Iterator[int]:
    """In YAML and JSON, a value may stand below its name: indented, or as a list's items."""
    opening = found.get(number, "")
    depth = len(opening) - len(opening.lstrip())
    while opening.endswith((":", "[")) and (text := found.get(number := number + 1)):
        if not text[depth:].startswith((" ", "- ")):
            return
        yield number


def _shown(text: str, citation: Citation, table: TableRows | None = None) -> list[Span]:
    """A row may hold the same number in several cells, and only the header tells them apart."""
    excerpt = citation.evidence.text
    low, high = (table and table.cell(text, excerpt)) or (0, len(text))
    spans = spot(text[low:high], excerpt, citation.sought) if text else []
    return [(low + start, low + end) for start, end in spans]


def _quoted(text: str, citation: Citation, is_whole: bool) -> tuple[str, list[Span]]:
    """The line, with the excerpt added if it shows more. What has no value is marked whole."""
    excerpt = citation.evidence.text or "(the record keeps no text of this line)"
    spans = _shown(excerpt, citation)
    if (at := text.find(excerpt)) < 0:
        if is_whole and text.strip() and not spans:
            return text, [(len(text) - len(text.lstrip()), len(text))]
        text = text.removesuffix(_CUT.rstrip()) + _CUT * bool(text)
        at, text = len(text), text + excerpt + _CUT.rstrip() * (len(excerpt) > _SURELY_WHOLE)
    spans = _shown(text[at:], citation) if spans else []
    return text, [(at + start, at + end) for start, end in spans or [(0, len(excerpt))]]


def _stitched(excerpts: Sequence[str]) -> str:
    """The excerpts of one long line, joined where they overlap."""
    parts: list[str] = []
    for excerpt in dict.fromkeys(excerpts):
        place, apart = len(parts), list[str]()
        for part in parts:
            if joined := _joined(part, excerpt) or _joined(excerpt, part):
                excerpt, place = joined, min(place, len(apart))
            else:
                apart.append(part)
        parts = [*apart[:place], excerpt, *apart[place:]]
    return _CUT.join(parts) + _CUT.rstrip() * (len(parts[-1]) > _SURELY_WHOLE)


def _joined(first: str, second: str) -> str | None:
    if second in first:
        return first
    at = first.find(second[:_OVERLAP])
    while at >= 0 and not second.startswith(first[at:]):
        at = first.find(second[:_OVERLAP], at + 1)
    return first[:at] + second if at >= 0 else None


def _pieces(text: str, marks: Sequence[_CitedSpan], width: int) -> list[PassagePiece]:
    opening: dict[int, list[_CitedSpan]] = defaultdict(list)
    for mark in marks:
        opening[mark.start].append(mark)
    edges = sorted({0, len(text), *opening, *(mark.end for mark in marks)})
    pieces: list[PassagePiece] = []
    active: list[_CitedSpan] = []
    started: set[int] = set()
    for start, end in pairwise(edges):
        active = [mark for mark in (*active, *opening[start]) if mark.end > start]
        narrowest_first = sorted(active, key=lambda mark: mark.end - mark.start)
        within = {mark.citation.number: mark.citation for mark in narrowest_first}
        starts = tuple(each for number, each in within.items() if number not in started)
        started.update(within)
        stretch = text[start:end]
        if len(text) > width:
            stretch = _cut(stretch, width, bool(within), start == 0, end == len(text))
        is_value = any(mark.is_value for mark in active)
        pieces.append(PassagePiece(stretch, tuple(within.values()), starts, is_value))
    return pieces


def _cut(text: str, width: int, is_value: bool, is_first: bool, is_last: bool) -> str:
    """Of a long line, the values stay, and a few words on either side of each."""
    side = width // 5
    if is_value:
        head, tail = (width - side, side) if len(text) > 2 * width else (width, width)
    elif is_first and is_last:
        head, tail = width // 2, 0
    else:
        head, tail = side * (not is_first), side * (not is_last)
    if len(text) <= head + tail + side // 2:
        return text
    start, end = text[:head], text[len(text) - tail :]
    # No word or number is parted where a joint is near.
    if joint := next((each for each in _JOINTS if each in start[-side:]), None):
        start = start.rpartition(joint)[0]
    if joint := next((each for each in _JOINTS if each in end[:-1]), None):
        end = end.partition(joint)[2]
    return f"{start} … {end}" if start and end else f"{start} …" if start else f"… {end}"
