"""A remote run as local files, so that it is read exactly as a local one is.

Trackers' files, archives, records and reports are downloaded. A log is streamed, and only a
stand-in with its name lies in the mirror. Weights and data are never fetched.
"""

import posixpath
import shutil
import tempfile
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.errors import AuditorError
from auditor.inputs import bounds
from auditor.inputs.archives.paths import is_archive_name, unpacked
from auditor.inputs.locate import listing, lognames
from auditor.inputs.locate.argument import open_run
from auditor.inputs.parts import LogPart, RunInput
from auditor.inputs.reader import discover
from auditor.inputs.remote import urls
from auditor.inputs.remote.storage import Remote, RemoteEntry
from auditor.inputs.stored import records
from auditor.inputs.stored.reports import is_report
from auditor.model import limits
from auditor.model.run import Diagnostic


class Mirror(Struct):
    """`argument` is the RUN argument that names the local files."""

    argument: str = ""
    streams: dict[Path, LogPart] = field(default_factory=dict)
    notes: list[Diagnostic] = field(default_factory=list)

    def open_run(self, encoding: str | None = None) -> RunInput:
        return open_run(self.argument, self.streams, self.notes, encoding)


@contextmanager
def mirrored(argument: str) -> Iterator[Mirror]:
    """The run as plain files on this machine: fetched, and then taken out of any archive."""
    with _fetched(argument) as mirror, unpacked(mirror.argument, mirror.notes) as local:
        yield replace(mirror, argument=local)


@contextmanager
def _fetched(argument: str) -> Iterator[Mirror]:
    if not urls.is_remote(argument):
        yield Mirror(argument)
        return
    pieces = urls.pieces(argument)
    if not urls.is_remote(pieces[0]):
        raise AuditorError("files that are joined by commas must be all paths or all URLs")
    with tempfile.TemporaryDirectory(prefix="auditor-") as scratch:
        root, mirror = Path(scratch).resolve(), Mirror()
        try:
            mirror.argument = ",".join(_fetch(url, root, mirror) for url in pieces)
            yield mirror
        except OSError as error:
            shown = urls.shown(argument)
            raise AuditorError(f"cannot keep a copy of {shown}: {error.strerror}") from None
        except AuditorError as error:
            raise AuditorError(str(error).replace(f"{root}/", urls.place(pieces[0])[0])) from None


def _fetch(url: str, root: Path, mirror: Mirror) -> str:
    remote, entry, pick = _find(url)
    target = root / urls.place(remote.url)[1]
    if entry.is_folder:
        _fetch_folder(remote, target, mirror)
    else:
        _fetch_named(remote, entry, target, mirror)
    return f"{target}{pick}"


def _find(url: str) -> tuple[Remote, RemoteEntry, str]:
    """As with a path, a name that exists is taken whole, and otherwise `#` picks a run."""
    pick = "".join(urls.shown(url).rpartition("#")[1:]) if "#" in urls.shown(url) else ""
    if not (pick and urls.is_web(url)):
        try:
            return (remote := Remote(url)), remote.entry(), ""
        except AuditorError:
            if not pick:
                raise
    return (remote := Remote(url.removesuffix(pick))), remote.entry(), pick


def _fetch_named(remote: Remote, entry: RemoteEntry, target: Path, mirror: Mirror) -> None:
    is_archive = is_archive_name(target.name)
    if is_archive and (entry.size or 0) > bounds.UNPACKED_BYTES:
        raise AuditorError(f"{target} is over {bounds.UNPACKED_BYTES >> 30} GiB: download it first")
    if is_archive or any(reader.when_named.search(target.as_posix()) for reader in discover()):
        _download(remote, entry, target)
        return
    with remote.open(entry.path) as stream:
        _write(target, stream.read(records.HEAD_BYTES))
    is_small = (entry.size or 0) <= 2 * limits.RECORD_BYTES
    if is_small and (is_report(target) or records.may_be_record(target)):
        _download(remote, entry, target)
    elif is_report(target) or records.is_record(target):
        raise AuditorError(f"{target} is too large to be a record or a report")
    else:
        mirror.streams[target] = _log(remote, entry)


def _fetch_folder(remote: Remote, root: Path, mirror: Mirror) -> None:
    root.mkdir(parents=True, exist_ok=True)
    for entry, target in _files(remote, root, mirror.notes):
        if any(reader.in_folder.search(target.as_posix()) for reader in discover()):
            _download(remote, entry, target)
        elif lognames.is_log(target) or lognames.is_side_note(target):
            _write(target, b"" if entry.size == 0 else b"\n")
            mirror.streams[target] = _log(remote, entry)


def _files(
    remote: Remote, root: Path, notes: list[Diagnostic]
) -> Iterator[tuple[RemoteEntry, Path]]:
    """What `listing.list_files` would find, within the same limits."""
    pending, budget = deque([(remote.path, root)]), bounds.FOLDER_ENTRIES
    while pending and budget > 0:
        path, folder = pending.popleft()
        entries = remote.entries(path)
        budget -= len(entries)
        if note := listing.crowded(root, folder, len(entries)):
            notes.append(note)
            continue
        for entry in entries:
            name = posixpath.basename(entry.path)
            if entry.is_folder and listing.is_searched(name):
                (folder / name).mkdir(exist_ok=True)
                pending.append((entry.path, folder / name))
            elif name and not entry.is_folder and listing.is_wanted(name):
                yield entry, folder / name
    if pending:
        notes.append(listing.UNFINISHED)


def _log(remote: Remote, entry: RemoteEntry) -> LogPart:
    return LogPart(entry.path, partial(remote.open, entry.path), entry.size)


def _write(target: Path, content: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)


def _download(remote: Remote, entry: RemoteEntry, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with remote.open(entry.path) as stream, target.open("wb") as copy:
        shutil.copyfileobj(stream, copy, limits.MIB)
