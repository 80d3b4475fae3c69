"""The labels around text that a model generated, such as `Completion:` and `--- end ---`."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.lexicon.words import NUMBER, spellings, split
from auditor.logtext.line import Line
from auditor.model.claim import Event, Mark
from auditor.patterns import lazy

# A label before a colon or in brackets, or a title between rules.
_LABEL = lazy(
    r"\s*+(?:\[([^\[\]]{1,40})\]|[-=*#~─]{2,}+([^:]{1,60}?)[-=*#~─]*$|([\w #]{1,40}):(?! *-?\d))"
)
_OF_TEXT = {"request", "generated"}


def _event(line: Line) -> Event | None:
    found = _LABEL.match(line.text)
    words = split(found[found.lastindex or 0]) if found else ()
    named = [
        word
        for word in words
        if word.text not in (NUMBER, "text") and not word.terms & {"filler", "step", "when"}
    ]
    if found and found[2] and named and "over" in named[0].terms:
        return Event.SAMPLE_ENDS if all(word.terms & _OF_TEXT for word in named[1:]) else None
    return Event.SAMPLE_BEGINS if named and all(word.terms & _OF_TEXT for word in named) else None


@on_line(*spellings(*_OF_TEXT), "end", pattern="^", when=_event)
def label(line: Line, _: re.Match[str]) -> Iterator[Mark]:
    if event := _event(line):
        yield Mark(event, line.cite()[0])
