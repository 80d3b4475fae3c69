"""`name=value` and `name:value` pairs along one line."""

import re
from collections.abc import Iterator
from functools import lru_cache

from auditor.patterns import lazy
from auditor.syntax.values import literals
from auditor.syntax.values.literals import NamedValue

# A name may be several words only where a delimiter shows where it starts.
_WORDS = (
    r"(?:^|(?<=[,;| ] ))(?!(?:Load|Us|Creat|Build|Sav|Runn|Sett)ing )(?:[A-Za-z]{2,20} ){1,2}"
    r"(?=[A-Za-z]{2,20}(?:: | = ))"
)
_NAME = rf"(?<![^\s,，;|(`\[])(?<!\w [*×] )(?:--?|#)?((?:{_WORDS})?[^\W\d][\w.-]{{0,60}}+)"
_PAIR = lazy(rf"{_NAME}(?: [=:] |=(?!=)|[:：] *+(?![/\\:]))(?=\S)")
_VALUE = lazy(rf"{literals.STRING}|(?:[^\s,，;|`]|,(?=\d))*+")


@lru_cache(1024)
def read(text: str) -> tuple[NamedValue, ...]:
    return tuple(_read(text))


def _read(text: str) -> Iterator[NamedValue]:
    at = 0
    while pair := _PAIR.search(text, at):
        at = pair.end()
        if _PAIR.match(text, at) or _is_label(text, pair):
            continue
        if group := literals.parse(text, at):
            at = group.end
            if group.named:
                yield from literals.entries(group, text, (pair[1],))
                continue
        elif value := _VALUE.match(text, at):
            at = value.end()
        printed = text[pair.end() : at]
        if not group:
            printed = re.sub(r"(?<=[\w'\"])[.)\]]{1,4}$", "", printed)
        if printed:
            yield NamedValue((pair[1],), literals.typed(printed), pair.start())


def _is_label(text: str, pair: re.Match[str]) -> bool:
    """Whether `name:` only introduces further pairs, as in `backends:flash=True`."""
    return ":" in pair[0] and bool(re.match(r"[A-Za-z_]\w*=", text[pair.end() : pair.end() + 60]))
