"""Something identifying that was noticed in a text.

A clue that is not `sure` rests on form alone. It is dropped if the records state the same word as a
fact: as the name of a setting or a metric, or as the model or the data.
"""

from typing import NamedTuple

from auditor.privacy.placeholders import IdentityKind


class Span(NamedTuple):
    """A stretch of text to replace where it stands. With no kind, it is to be left as it is.

    `word` is the part that could be a fact, and is empty where the span is sure.
    """

    start: int
    end: int
    kind: IdentityKind | None
    word: str = ""


class IdentityName(NamedTuple):
    """A name to replace wherever it occurs."""

    text: str
    kind: IdentityKind
    sure: bool = True


Clue = Span | IdentityName
