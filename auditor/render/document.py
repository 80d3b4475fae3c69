"""What a user asks of a report, and what a renderer hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Presentation:
    """Choices for HTML, PDF and LaTeX reports. `full` lifts the limits on their length."""

    title: str | None = None
    authors: tuple[str, ...] = ()
    paper: Literal["a4", "letter"] = "a4"
    templates: str | Path | None = None
    full: bool = False
    keep_identity: bool = False
    hide: tuple[str, ...] = ()
    show: tuple[str, ...] = ()


@dataclass(frozen=True)
class Document:
    """A finished file, the files that belong beside it, and what was masked, by placeholder.

    `unusual` are the words left in an anonymous report that its author should look over.
    """

    content: bytes
    beside: Mapping[str, bytes] = field(default_factory=dict)
    masked: Mapping[str, str] = field(default_factory=dict)
    pages: int = 1
    unusual: tuple[str, ...] = ()
