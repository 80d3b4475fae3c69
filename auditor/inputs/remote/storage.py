"""A file or folder behind an fsspec URL. No error raised here holds the URL's credentials."""

import errno
import io
import os
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO, NamedTuple

from auditor.errors import AuditorError
from auditor.inputs.remote import urls
from auditor.model import limits
from auditor.privacy.secrets import redact

_BLOCK_BYTES = 8 * limits.MIB
_SILENT_SECONDS = 60
_EXTRAS = {"fsspec": "remote", "aiohttp": "remote", "requests": "remote", "s3fs": "s3"}
_REASONS = {FileNotFoundError: errno.ENOENT, PermissionError: errno.EACCES}


class RemoteEntry(NamedTuple):
    path: str
    is_folder: bool
    size: int | None


class Remote:
    def __init__(self, url: str) -> None:
        self.url = url
        with self._explained():
            import fsspec

            options = _patient_web_options() if urls.is_web(url) else {}
            self._system, self.path = fsspec.url_to_fs(url, **options)
            # A file system outlives one run, and its listings would go stale.
            self._system.invalidate_cache()

    def entry(self) -> RemoteEntry:
        with self._explained():
            return _entry({**self._system.info(self.path), "name": self.path})

    def entries(self, folder: str) -> list[RemoteEntry]:
        with self._explained():
            listed = map(_entry, self._system.ls(folder, detail=True))
            # An object store may list the folder itself, as an empty object.
            return sorted(entry for entry in listed if entry.path != folder.rstrip("/"))

    def matches(self) -> list[str]:
        """The URLs that this one matches as a glob, unless a file has this very name."""
        with self._explained():
            if "*" not in self.path and self._system.exists(self.path):
                return []
            paths = self._system.glob(self.path)
            before, is_spelt_out, after = self.url.partition(self.path)
            if self.url.endswith("/"):
                paths = [path for path in paths if self._system.isdir(path)]
            return [
                before + path + after.lstrip("/")
                if is_spelt_out
                else self._system.unstrip_protocol(path)
                for path in paths
            ]

    def open(self, path: str) -> BinaryIO:
        """The file, as a stream that is read once from its start."""
        with self._explained():
            # Without blocks a web server is asked once, and need not serve ranges.
            size = 0 if urls.is_web(path) else _BLOCK_BYTES
            return io.BufferedReader(_Stream(self._system.open(path, "rb", block_size=size), self))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # each storage library has error classes of its own
            reason = " ".join(redact(urls.scrubbed(_reason(error), self.url)).split())
            shown = redact(urls.shown(self.url))
            raise AuditorError(f"cannot read {shown}: {reason[:300]}") from None


class _Stream(io.RawIOBase):
    """A lost connection is an error, where damage in a local file would only end the log."""

    def __init__(self, file: Any, remote: Remote) -> None:
        self._file, self._remote = file, remote

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._remote._explained():
            data = self._file.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._file.close()
        super().close()


def _patient_web_options() -> dict[str, Any]:
    """aiohttp gives a whole download five minutes, which is too few for a large log."""
    from aiohttp import ClientTimeout

    return {"timeout": ClientTimeout(sock_connect=_SILENT_SECONDS, sock_read=_SILENT_SECONDS)}


def _entry(details: dict[str, Any]) -> RemoteEntry:
    path = details["name"]
    is_folder = details["type"] == "directory"
    return RemoteEntry(
        posixpath.normpath(path) if is_folder else path, is_folder, details.get("size")
    )


def _reason(error: BaseException) -> str:
    cause = error.__cause__
    if isinstance(error, ImportError):
        missing = error.name or getattr(cause, "name", None) or ""
        if extra := _EXTRAS.get(missing.partition(".")[0]):
            return f"it needs the {extra} extra: pip install '.[{extra}]' in a clone"
    # fsspec calls any failure of a web request a missing file.
    if isinstance(error, FileNotFoundError) and cause and "aiohttp" in type(cause).__module__:
        status = getattr(cause, "status", None)
        return f"the server answered {status}" if status else str(cause)
    if code := _REASONS.get(type(error)):  # type: ignore[arg-type]
        return os.strerror(code)
    return str(error) or type(error).__name__
