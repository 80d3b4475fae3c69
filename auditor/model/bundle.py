"""The data that an HTML or PDF report carries. Every later release must still read version 1."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

VERSION = 1
ATTACHMENT = "auditor-records.json"
HTML_OPENING = '<script type="application/json" id="auditor-records">'
HTML_CLOSING = "</script>"
# A wheel puts these inside the package. They take no part in reading a log.
_BESIDE_IN_A_CLONE = ("policies", "report_templates")


class StoredGroup(Struct, frozen=True):
    """`runs` indexes the members that count as repeats."""

    id: str
    name: str
    runs: tuple[int, ...]


class Bundle(Struct, frozen=True):
    """Run records as plain JSON, whose facts may be a list of indices into `facts`.

    `templates` are the line templates that were in force, and `pages` holds a digest of each page.
    `code` tells the program that wrote it from any other, even of the same version.
    """

    bundle: int
    auditor: str
    runs: tuple[dict[str, Any], ...]
    facts: tuple[tuple[str, Any], ...] = ()
    groups: tuple[StoredGroup, ...] = ()
    templates: tuple[str, ...] = ()
    pages: tuple[str, ...] = ()
    code: str = ""


@cache
def code_digest() -> str:
    """Of this program's source, since a copy from a clone keeps its version as it changes."""
    package = Path(__file__).parents[1]
    found = (file for kind in ("*.py", "*.yaml") for file in package.rglob(kind))
    files = (file for file in found if file.relative_to(package).parts[0] not in _BESIDE_IN_A_CLONE)
    return digest(b"".join(file.read_bytes() for file in sorted(files)))[:16]


def digest(page: bytes) -> str:
    """Blind to white space at the ends and to line endings, which saving a file may change."""
    return hashlib.sha256(page.replace(b"\r\n", b"\n").strip()).hexdigest()
