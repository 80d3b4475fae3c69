"""Reading a run's files into parts. A damaged file costs only what follows the damage."""

import io
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from auditor.errors import AuditorError
from auditor.inputs.curves import Tracks
from auditor.inputs.locate.folder import Member
from auditor.inputs.parts import DataPart, LogPart, RunInput
from auditor.inputs.reader import ConsoleText, Point, Reader, SeveralRuns
from auditor.inputs.results.together import reconciled
from auditor.inputs.tracker_file import StoredFile, decode
from auditor.model import limits
from auditor.model.claim import Claim, Curve, Mark
from auditor.model.run import Diagnostic, Source
from auditor.privacy.secrets import redact


def gather(
    name: str,
    base: Path,
    members: Sequence[Member],
    notes: list[Diagnostic],
    streams: Mapping[Path, LogPart],
    encoding: str | None = None,
) -> RunInput:
    """Sources are named by their paths below `base`. `streams` replace the files they map."""
    gathering = _Gathering(notes, encoding)
    for member in members:
        path = as_text(member.path.relative_to(base).as_posix())
        try:
            if member.reader:
                gathering.add_data(member, member.reader, path)
            elif member.path in streams:
                gathering.parts.append(replace(streams[member.path], path=path, encoding=encoding))
            else:
                gathering.add_log(member.path, path)
        except OSError as error:
            gathering.notes.append(Diagnostic(f"Cannot read {path}: {error.strerror}.", cut=True))
    return RunInput(name, gathering.finish(), tuple(gathering.notes))


def as_text(name: str) -> str:
    """A file's name need not be valid UTF-8, and a record must be."""
    return decode(os.fsencode(name))


class _Gathering:
    def __init__(self, notes: list[Diagnostic], encoding: str | None) -> None:
        self.notes, self.encoding = notes, encoding
        self.parts: list[LogPart | DataPart] = []
        self.found: defaultdict[int, list[Claim | Mark | Curve]] = defaultdict(list)
        self.tracks: dict[tuple[Reader, Path], Tracks] = {}
        self.runs: dict[int, SeveralRuns] = {}

    def add_log(self, path: Path, name: str) -> None:
        size = None
        if path.is_file():
            path.open("rb").close()
            size = path.stat().st_size
        self.parts.append(LogPart(name, lambda: path.open("rb"), size, encoding=self.encoding))

    def add_data(self, member: Member, reader: Reader, name: str) -> None:
        file = StoredFile(
            member.path, member.home, len(self.parts), member.pick, member.alone, self.encoding
        )
        source = file.describe(name)
        tracks, printed = self._read(reader, file, name)
        if tracks or self.found[file.source] or not printed:
            runs = self.runs.get(file.source, SeveralRuns(())).runs
            self.parts.append(DataPart(source, (), runs, member.path))
        if printed:
            self.parts.append(_log_of(printed, source))

        # Keras gives each split a folder, in which later files carry on from earlier ones.
        scope = reader, _place_in_run(file)
        earlier = self.tracks.setdefault(scope, Tracks())
        if earlier.is_restarted_by(tracks):
            message = f"{name} starts its curves anew, so the files before it gave none."
            self.notes.append(Diagnostic(message, file.source))
            earlier.clear()
        earlier.carry_on(tracks)

    def _read(
        self, reader: Reader, file: StoredFile, name: str
    ) -> tuple[Tracks, list[ConsoleText]]:
        tracks, found, problem = Tracks(), self.found[file.source], None
        printed: list[ConsoleText] = []
        try:
            for item in reader.read(file):
                if isinstance(item, Point):
                    tracks.add(file, item)
                elif isinstance(item, ConsoleText):
                    printed.append(item)
                elif isinstance(item, SeveralRuns):
                    self.runs[file.source] = item
                    found += item.runs[-1]
                elif len(found) < limits.KEYS:
                    found.append(item)
                else:
                    raise ValueError(f"it holds more than {limits.KEYS:,} settings")
        except AuditorError as error:  # a store of several runs, beside files that may make one
            if file.alone:
                raise
            self.notes.append(Diagnostic(f"{error}.", file.source))
        except ImportError:
            problem = f"needs the {reader.extra} extra: pip install '.[{reader.extra}]' in a clone"
        except Exception as error:  # parsers, protobuf and SQLite share no error class
            extent = "was read only in part" if tracks or found or printed else "cannot be read"
            reason = " ".join(redact(str(error) or type(error).__name__).split())[
                : limits.EXCERPT_CHARACTERS
            ]
            problem = f"{extent}: {reason}"
        if tracks.is_cut:
            problem = problem or f"holds more than {limits.SERIES:,} metrics; the first were read"
        if problem:
            self.notes.append(Diagnostic(f"{name} {problem}.", file.source, cut=True))
        self.notes += [Diagnostic(f"{name}: {cut}", file.source, cut=True) for cut in file.cuts]
        for track in tracks.values():
            track.settle()
        return tracks, printed

    def finish(self) -> tuple[LogPart | DataPart, ...]:
        for tracks in self.tracks.values():
            for source, each in tracks.findings():
                self.found[source].append(each)
        has_logs = any(isinstance(part, LogPart) for part in self.parts)
        if self.notes and not has_logs and not any(self.found.values()):
            raise AuditorError(self.notes[-1].message.removesuffix("."))
        return reconciled(
            [
                replace(part, found=tuple(self.found[index]))
                if isinstance(part, DataPart)
                else part
                for index, part in enumerate(self.parts)
            ]
        )


def _place_in_run(file: StoredFile) -> Path:
    is_inside = file.path.is_relative_to(file.home)
    return file.path.relative_to(file.home).parent if is_inside else file.home


def _log_of(printed: Sequence[ConsoleText], source: Source) -> LogPart:
    content = "".join(piece.text for piece in printed).encode(errors="replace")
    lines = [piece.line for piece in printed for _ in range(piece.text.count("\n"))]
    lines.append(printed[-1].line)
    return LogPart(source.path, lambda: io.BytesIO(content), len(content), source, lines)
