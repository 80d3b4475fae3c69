"""Settings that a library says it will not use."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.logtext.line import Line
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.patterns import lazy

_NAME = r"([A-Za-z][\w.]{0,80})"
_QUOTED = rf"[`'\"]{_NAME}(?:=[^`'\"]{{0,40}})?[`'\"]"
# These cannot change what is learnt.
_HARMLESS = lazy(r"cache|token$|log|verbose|progress|save|_dir$|pin_memory|report")


@on_line("it will override any value given in", pattern=rf"any value given in {_NAME}")
@on_line("Ignored unknown kwarg option", pattern=rf"kwarg option {_NAME}")
@on_line("-specific cl args", pattern=rf"ignoring any {_NAME}-specific cl args")
@on_line("ignoring `", "ignoring '", pattern=rf"[Ii]gnoring {_QUOTED}(?: and {_QUOTED})?")
@on_line(
    "is incompatible with",
    "will be ignored",
    pattern=rf"{_QUOTED} (?:argument |parameter )?(?:is incompatible with|will be ignored)",
)
def ignored_setting(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    names = [name.rstrip(".") for name in match.groups() if name and not _HARMLESS.search(name)]
    if names and "deprecat" not in line.text.lower():
        yield line.claim(risk_keys.IGNORED_SETTINGS, names, around=match.start())
