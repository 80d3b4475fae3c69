"""The short way to declare a line that states facts, each in a group of one pattern."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import LineRecogniser, declare
from auditor.logtext.line import Line
from auditor.model.catalogue.lookup import describe
from auditor.model.claim import Claim, Event, Mark
from auditor.model.fact import Basis, Value
from auditor.syntax import code
from auditor.syntax.values.scalars import count, scalar


def states(
    *triggers: str,
    pattern: str,
    keys: tuple[str, ...] = (),
    implies: dict[str, Value] | None = None,
    basis: Basis = Basis.OBSERVED,
    weight: int = 0,
) -> None:
    """Group 1 is the value of the first key, and so on. `implies` holds whenever it matches."""

    def read(line: Line, match: re.Match[str]) -> Iterator[Claim]:
        if code.is_source(line.text):
            return
        printed = zip(keys, match.groups(), strict=True)
        values = {key: _as(key, text) for key, text in printed if text} | (implies or {})
        for key, value in values.items():
            yield line.claim(key, value, basis, around=match.start(), weight=weight)

    declare(LineRecogniser(triggers, pattern, read))


def marks(
    event: Event, *triggers: str, pattern: str = "", relayed: bool = False, tentative: bool = False
) -> None:
    """A line that marks a moment of the run. A group called `name` or `step` is kept."""

    def read(line: Line, match: re.Match[str]) -> Iterator[Mark]:
        if not code.is_source(line.text):
            named = match.groupdict()
            yield Mark(
                event,
                line.cite(match.start())[0],
                name=named.get("name") or (triggers[0] if event is Event.LAUNCHED else ""),
                message=line.cite(match.start())[0].text if event is not Event.LAUNCHED else "",
                relayed=relayed,
                tentative=tentative or event is Event.CLOSING,
                step=int(named["step"]) if named.get("step") else None,
            )

    expression = pattern or "|".join(map(re.escape, triggers))
    declare(LineRecogniser(triggers, expression, read))


def _as(name: str, text: str) -> Value:
    kind = key.kind if (key := describe(name)) else str
    if kind is int:
        return count(text) if not text.isdigit() else int(text)
    return scalar(text) if kind is float else text.strip()
