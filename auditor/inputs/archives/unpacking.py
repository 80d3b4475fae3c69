"""Copying an archive's logs and trackers' files into a scratch folder.

Only plain files and folders are made while entries are read, so no entry can lead outside it.
"""

import os
import posixpath
import shutil
from pathlib import Path, PurePosixPath

from auditor.errors import AuditorError
from auditor.inputs import bounds
from auditor.inputs.archives.entries import ArchiveEntry, entries_of
from auditor.inputs.gather import as_text
from auditor.inputs.locate import listing
from auditor.inputs.locate.folder import may_be_read
from auditor.inputs.locate.text_files import is_text_file
from auditor.model import limits
from auditor.model.run import Diagnostic

_NOTES = 10
_STEP_BYTES = 8192  # a cut archive loses the whole of the read that meets its end


def unpack(archive: Path, inside: str, folder: Path, notes: list[Diagnostic]) -> Path:
    """Unpack what `inside` names, or all if it is empty. Gives the run's place under `folder`."""
    unpacking = _Unpacking(archive, inside, folder)
    try:
        for entry in entries_of(archive):
            unpacking.take(entry)
    except AuditorError:
        raise
    except Exception as error:  # each format and decompressor has error classes of its own
        if not unpacking.files:
            reason = f"it is damaged, or no {archive.suffix.lower()} file ({_reason(error)})"
            raise AuditorError(f"cannot read {archive}: {reason}") from error
        unpacking.cuts.append(f"is damaged or cut short ({_reason(error)}); the start was read")
    unpacking.make_links()
    cuts = (as_text(f"{archive.name} {cut}.") for cut in unpacking.cuts[:_NOTES])
    notes += [Diagnostic(cut, cut=True) for cut in cuts]
    return unpacking.place()


class _Unpacking:
    def __init__(self, archive: Path, inside: str, folder: Path) -> None:
        self.files: list[PurePosixPath] = []
        self.cuts: list[str] = []
        self._archive, self._inside, self._folder = archive, _relative(inside), folder
        self._named = {self._inside, _relative(inside.rpartition("#")[0] or inside)}
        self._links: dict[PurePosixPath, str] = {}
        self._top: str | None = None
        self._entries = self._file_entries = self._written = self._expanded = 0
        self._most_expanded = max(
            limits.EXPANSION_FREE_BYTES, limits.EXPANSION_RATIO * archive.stat().st_size
        )

    def take(self, entry: ArchiveEntry) -> None:
        path = _relative(entry.name)
        self._entries += 1
        self._expanded += entry.passed
        self._check_limits()
        if len(path.parts) > bounds.ARCHIVE_DEPTH:
            raise AuditorError(f"{self._archive} nests over {bounds.ARCHIVE_DEPTH} folders deep")
        is_asked_for = path in self._named or path.is_relative_to(self._inside)
        if not is_asked_for or _is_finder_litter(path):
            return
        home = str(path if entry.kind == "folder" else path.parent)
        self._top = posixpath.commonpath([home, home if self._top is None else self._top])
        self._file_entries += entry.kind == "file"
        if entry.kind == "folder":
            (self._folder / path).mkdir(parents=True, exist_ok=True)
        elif entry.kind == "link" and may_be_read(self._folder / path):
            self._links[path] = entry.link
        elif entry.kind == "file" and self._is_wanted(path):
            self._written += entry.size
            self._expanded += entry.size - entry.passed
            self._check_limits()
            self._copy(entry, path)

    def _is_wanted(self, path: PurePosixPath) -> bool:
        """The first file may prove to be the only one, which is then read whatever its name."""
        if path in self._named:
            return True
        is_first, place = self._file_entries == 1, self._folder / path
        may_be_log = is_first or is_text_file(place) or may_be_read(place)
        return listing.is_wanted(path.name) and may_be_log

    def _check_limits(self) -> None:
        if self._entries > bounds.FOLDER_ENTRIES:
            excess = f"holds over {bounds.FOLDER_ENTRIES:,} entries"
        elif self._written > bounds.UNPACKED_BYTES:
            excess = f"holds over {bounds.UNPACKED_BYTES >> 30} GiB of logs and trackers' files"
        elif self._expanded > self._most_expanded:
            excess = f"expands more than {limits.EXPANSION_RATIO}-fold"
        else:
            return
        raise AuditorError(f"{self._archive} {excess}: unpack it first")

    def _copy(self, entry: ArchiveEntry, path: PurePosixPath) -> None:
        target = self._folder / path
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with entry.open() as packed, target.open("wb") as copy:
                self.files.append(path)
                shutil.copyfileobj(packed, copy, _STEP_BYTES)
        except Exception as error:  # the entries after this one may be sound
            self.cuts.append(f"did not give all of {path} ({_reason(error)})")

    def make_links(self) -> None:
        files = set(self.files)
        for path, link in self._links.items():
            target, place = PurePosixPath(posixpath.normpath(link)), self._folder / path
            if target not in files:
                self.cuts.append(f"holds {path} only as a link")
            elif not os.path.lexists(place):
                place.parent.mkdir(parents=True, exist_ok=True)
                place.symlink_to(self._folder / target)

    def place(self) -> Path:
        if self._top is None:
            lack = f"nothing called {self._inside}" if self._inside.parts else "no files"
            raise AuditorError(f"{self._archive} holds {lack}")
        if self.cuts and not self.files:
            raise AuditorError(f"{self._archive} {self.cuts[0]}")
        if self._inside.parts:
            return self._folder / self._inside
        if self._file_entries == len(self.files) == 1:
            only = self._folder / self.files[0]
            if not self._top or not may_be_read(only):
                return only
        top = self._folder / self._top
        top.mkdir(parents=True, exist_ok=True)
        return top


def _relative(name: str) -> PurePosixPath:
    """As tar itself does, drop what would lead out of the folder: `/`, `..` and a drive."""
    parts = name.replace("\\", "/").split("/")
    return PurePosixPath(*(part for part in parts if part != ".." and part[1:2] != ":"))


def _is_finder_litter(path: PurePosixPath) -> bool:
    return "__MACOSX" in path.parts or path.name.startswith(("._", ".DS_Store"))


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)[: limits.EXCERPT_CHARACTERS]
