"""Reading again the few lines that a report quotes, since records hold only excerpts.

Nothing is read until a page asks, and then only the files that it cites. A file that is gone, has
changed or came through a pipe gives no lines, and the page shows the record's excerpts.
"""

import io
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, BinaryIO

from auditor.api.reading import picked
from auditor.api.support.folders import read_each
from auditor.errors import AuditorError
from auditor.inputs.parts import DataPart, LogPart
from auditor.inputs.remote.mirror import Mirror
from auditor.inputs.trackers.metrics_csv import header_of
from auditor.logtext import clean
from auditor.logtext.stream import LogStream
from auditor.model import keys
from auditor.model.run import Run, Source
from auditor.privacy.placeholders import PLACEHOLDER
from auditor.privacy.secrets import redact
from auditor.render.views.passages import FileId, FileLines, Lines, Wanted

# Far more than is shown of a line that is not cited, so that no secret is cut before it is found.
_NEIGHBOUR_BYTES = 2000
_TABLES = (".csv", ".tsv")


@dataclass(frozen=True)
class LogLines:
    """`arguments` say where the runs came from: one for each, or else all that they came from."""

    runs: Sequence[Run]
    arguments: Sequence[str | Path]

    def __call__(self, wanted: Mapping[FileId, Wanted]) -> dict[FileId, FileLines]:
        searches: dict[str, _Search] = defaultdict(_Search)
        sources, found = {}, dict[Source, FileLines]()
        is_paired = len(self.arguments) == len(self.runs)
        for (index, number), lines in wanted.items():
            # A secret is known by its label, and a neighbouring line may repeat it with none.
            if keys.SECRETS not in self.runs[index].facts:
                source = sources[index, number] = self.runs[index].sources[number]
                for argument in [self.arguments[index]] if is_paired else self.arguments:
                    searches[picked(str(argument))[0]].add(source, lines)
        searches.pop("-", None)
        for argument, search in searches.items():
            with suppress(AuditorError, OSError):
                list(read_each(argument, search.read))
            for source, read in search.found.items():
                found.setdefault(source, read).lines.update(read.lines)
        return {
            file: _only(found[source], wanted[file])
            for file, source in sources.items()
            if source in found
        }


def _only(read: FileLines, wanted: Wanted) -> FileLines:
    kept = {n: text for n, text in read.lines.items() if n in wanted or n == read.header}
    return replace(read, lines=kept)


@dataclass
class _Search:
    """The files of one argument. Each is read once, however many runs it holds."""

    wanted: dict[Source, Wanted] = field(default_factory=dict)
    found: dict[Source, FileLines] = field(default_factory=dict)

    def add(self, source: Source, lines: Wanted) -> None:
        known = self.wanted.setdefault(source, {})
        for number, excerpts in lines.items():
            known[number] = [*known.get(number, ()), *excerpts]

    def read(self, local: Mirror) -> list[Run]:
        encoding = next((source.encoding for source in self.wanted if source.encoding), None)
        for part in local.open_run(encoding).parts:
            if not (text := _as_text(part)):
                continue
            file = part.file if isinstance(part, DataPart) else None
            for source in [s for s in self.wanted.keys() - self.found.keys() if _may_be(text, s)]:
                if (read := _lines_of(text, file, source, self.wanted[source])).lines:
                    self.found[source] = read
        return []


def _lines_of(text: LogPart, file: Path | None, source: Source, wanted: Wanted) -> FileLines:
    header = header_of(file) if file and source.path.endswith(_TABLES) else None
    if not (header and header.above):
        return FileLines(_read(text, source, wanted, _NEIGHBOUR_BYTES))
    # The cited column may be the last, so no row is cut.
    lines = _read(text, source, {header.above: [], **wanted}, None)
    return FileLines(lines, header.above, header.delimiter)


def _as_text(part: LogPart | DataPart) -> LogPart | None:
    if isinstance(part, LogPart):
        return part
    file, source = part.file, part.source
    if not (file and source.lines):
        return None
    return LogPart(source.path, lambda: file.open("rb"), source=source, encoding=source.encoding)


def _may_be(part: LogPart, source: Source) -> bool:
    if part.source:
        return part.source.sha256 == source.sha256
    return part.path == source.path and part.size is not None and part.size >= source.bytes


class _Start(io.RawIOBase):
    """The first bytes of a file. A run that still writes has added more since it was read."""

    def __init__(self, stored: BinaryIO, size: int) -> None:
        self._stored, self._left = stored, size

    def readinto(self, buffer: Any) -> int:
        size: int = self._stored.readinto(buffer[: self._left])  # type: ignore[attr-defined]
        self._left -= size
        return size


def _read(part: LogPart, source: Source, wanted: Wanted, neighbour_bytes: int | None) -> Lines:
    """The text of a notebook is numbered by the lines of its file."""
    moved = dict(enumerate(part.file_lines, 1)) if part.file_lines else {n: n for n in wanted}
    redraws: dict[int, dict[bytes, bytes]] = defaultdict(dict)
    with part.open() as stored:
        start: Any = stored if part.source else _Start(stored, source.bytes)
        stream = LogStream(start, part.path, encoding=part.encoding)
        for number, raw in _numbered(stream, [n for n in sorted(moved) if moved[n] in wanted]):
            redraws[moved[number]] |= _redraws(raw, wanted[moved[number]])
    if not part.source and stream.sha256 != source.sha256:
        return {}
    lines = {
        n: _text(found, None if wanted[n] else neighbour_bytes)
        for n, found in redraws.items()
        if n <= source.lines
    }
    # A secret's name may end one line, and its value stand on the next.
    pairs = {n: f"{lines[n - 1][-80:]} {lines[n].strip()[:200]}" for n in lines if n - 1 in lines}
    return {n: text for n, text in lines.items() if not _has_secret(pairs.get(n, ""))}


def _has_secret(text: str) -> bool:
    return redact(text) != text


def _numbered(stream: LogStream, numbers: Sequence[int]) -> Iterator[tuple[int, bytes]]:
    """Only a chunk that holds one of the lines is split. A line of many redraws comes in pieces."""
    first = 1
    for chunk in stream:
        last = first + chunk.count(b"\n")
        if inside := numbers[bisect_left(numbers, first) : bisect_left(numbers, last + 1)]:
            lines = chunk.split(b"\n")
            yield from ((number, lines[number - first]) for number in inside)
        first = last


def _redraws(raw: bytes, excerpts: Sequence[str]) -> dict[bytes, bytes]:
    """The redraw that holds each excerpt, and under the empty key the last one."""
    raw = raw.rstrip()
    found = {b"": raw.rpartition(b"\r")[2]} if raw else {}
    for excerpt in excerpts if b"\r" in raw else ():
        needle = max(PLACEHOLDER.split(excerpt), key=len).encode(errors="replace")
        if (at := raw.rfind(needle)) >= 0:
            found[needle] = raw[raw.rfind(b"\r", 0, at) + 1 :].partition(b"\r")[0]
    return found


def _text(redraws: Mapping[bytes, bytes], most_bytes: int | None) -> str:
    chosen = [raw for needle, raw in redraws.items() if needle] or list(redraws.values())
    kept = (raw[:most_bytes] for raw in dict.fromkeys(chosen))
    return " … ".join(redact(clean.visible(raw.decode(errors="replace"))).rstrip() for raw in kept)
