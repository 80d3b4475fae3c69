"""What a RUN argument is made of. A part's index is its index among the record's sources."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct

from auditor.model.claim import Claim, Curve, Mark
from auditor.model.run import Diagnostic, Source


class LogPart(Struct, frozen=True):
    """Text for the scan. `open` gives the stored bytes, which may be compressed.

    `source` describes the file where the text was taken out of it, as from a notebook, and
    `file_lines` then holds that file's line for each line of the text.
    """

    path: str
    open: Callable[[], AbstractContextManager[BinaryIO]]
    size: int | None = None
    source: Source | None = None
    file_lines: Sequence[int] | None = None
    encoding: str | None = None


class DataPart(Struct, frozen=True):
    """A tracker's file, already read. Of a file with several `runs`, `found` is the last."""

    source: Source
    found: tuple[Claim | Mark | Curve, ...]
    runs: tuple[tuple[Claim | Mark | Curve, ...], ...] = ()
    file: Path | None = None


class RunInput(Struct, frozen=True):
    name: str
    parts: tuple[LogPart | DataPart, ...]
    diagnostics: tuple[Diagnostic, ...] = ()
