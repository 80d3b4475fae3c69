"""The entries of a zip or tar archive, in one form."""

import stat
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple

from xopen import xopen

from auditor.errors import AuditorError
from auditor.model import limits

_MOST_HEADER_BYTES = 16 * limits.MIB
_ENCRYPTED = 0x1


class ArchiveEntry(NamedTuple):
    """`link` is the path in the archive that a link points to.

    `passed` counts the bytes that are decompressed even if the entry is never opened.
    """

    name: str
    kind: Literal["file", "folder", "link", "other"]
    size: int
    open: Callable[[], Any]
    link: str = ""
    passed: int = 0


def entries_of(archive: Path) -> Iterator[ArchiveEntry]:
    """An entry can be opened only until the next is asked for."""
    return _zip(archive) if archive.suffix.lower() == ".zip" else _tar(archive)


def _zip(archive: Path) -> Iterator[ArchiveEntry]:
    with zipfile.ZipFile(archive) as packed:
        for info in packed.infolist():
            if info.flag_bits & _ENCRYPTED:
                raise AuditorError(f"{archive} has a password: unpack it first")
            # Windows PowerShell parts folders with backslashes.
            name = info.filename.replace("\\", "/")
            entry = ArchiveEntry(name, "file", info.file_size, partial(packed.open, info))
            if name.endswith("/"):
                entry = entry._replace(kind="folder")
            elif stat.S_ISLNK(info.external_attr >> 16):
                with packed.open(info) as target:
                    link = target.read(4096).decode(errors="replace")
                entry = entry._replace(kind="link", link=_beside(name, link))
            yield entry


def _tar(archive: Path) -> Iterator[ArchiveEntry]:
    with xopen(archive, "rb", threads=0) as plain:
        watched: Any = _Watched(plain)
        with tarfile.open(fileobj=watched, mode="r:") as packed:
            for info in packed:
                opener = partial(packed.extractfile, info)
                entry = ArchiveEntry(info.name, "other", info.size, opener, passed=info.size)
                if info.issym() or info.islnk():
                    link = _beside(info.name, info.linkname) if info.issym() else info.linkname
                    entry = entry._replace(kind="link", link=link)
                elif info.isfile() or info.isdir():
                    entry = entry._replace(kind="file" if info.isfile() else "folder")
                yield entry
        # tarfile takes a damaged or missing header for the end.
        if watched.last != bytes(tarfile.BLOCKSIZE):
            raise tarfile.ReadError("it lacks its end")
        plain.read(_MOST_HEADER_BYTES)  # a checksum is tested at the end of the stream


def _beside(name: str, link: str) -> str:
    return link if link.startswith("/") else f"{name}/../{link}"


class _Watched:
    """Keeps the last read, and refuses a header that tarfile would load whatever its size."""

    def __init__(self, file: IO[bytes]) -> None:
        self._read = file.read
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self.last = b""

    def read(self, size: int) -> bytes:
        if size > _MOST_HEADER_BYTES:
            raise tarfile.ReadError("a header is too long")
        self.last = self._read(size)
        return self.last
