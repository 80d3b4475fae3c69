"""Signs of the entry script, where no command or traceback names it."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from auditor.formats.recogniser import on_line
from auditor.formats.stated import states
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis
from auditor.patterns import lazy

_LOGGED_FROM = lazy(
    r"^.{0,100}?[ (\[/](?:(main\.py)[: ]\d|(train\w*\.py):\d+[: ](?:main|<module>)(?!\w))"
)

# Before Python 3.9, only the main script's warnings had a relative path.
states(
    "Warning: ",
    "From ",
    pattern=(
        r"^(?::?From (?=\w+\.py))?(?:\./)?(?:\w+/(?=train|main|run))?"
        r"(\w+\.py):\d+: (?:\w+Warning: |.* deprecated)"
    ),
    keys=(keys.SCRIPT,),
    basis=Basis.INFERRED,
    weight=-2,
)
# A shell repeats the command that a signal ended, and PowerShell one that wrote to stderr.
states(
    "Killed  ",
    "Terminated  ",
    "Aborted  ",
    "fault  ",
    "]+  ",
    "+ ... ",
    pattern=r"(?:(?:\d|^zsh:) (?i:Killed|Terminated|Aborted|Segmentation fault)  |^\[\d+\]\+  "
    r"|^\+ \.\.\. ).*?python\S* (?:-u )?(?:[\w./]*/)?(\w+\.py)",
    keys=(keys.SCRIPT,),
    basis=Basis.INFERRED,
)
states(
    "runfile(",
    "%run ",
    pattern=r"^(?:In \[\d+\]: )?(?:runfile\('|%run )(?:[^']*/)?(\w+\.py)",
    keys=(keys.SCRIPT,),
    basis=Basis.REQUESTED,
)
states(
    "script",
    pattern=r"(?i)^\W*(?:running |training )?script(?: name| caller| path)?: (?:\S*/)?(\S+\.py)$",
    keys=(keys.SCRIPT,),
    basis=Basis.CONFIGURED,
)
states(
    "usage: ",
    "running ",
    "starting ",
    pattern=r"^(?:usage:(?= \S+ \[-h\])|\W*(?:Running|Starting)(?= \S*train\S*\W*$))"
    r" (?:\S*/)?([\w-]+\.py)\b",
    keys=(keys.SCRIPT,),
    basis=Basis.INFERRED,
    weight=-2,
)


def _caller(line: Line) -> re.Match[str] | None:
    whole = line.header + line.text
    return _LOGGED_FROM.search(whole) if line.header and "-packages" not in whole else None


@on_line("main.py", "0 main", "0:main", "<module>", pattern="^", when=_caller)
def logging_script(line: Line, _: re.Match[str]) -> Iterator[Claim]:
    """A logger may name its caller. A `main.py`, or a function `main`, is the script's."""
    if found := _caller(line):
        whole = replace(line, text=found.string)
        yield whole.claim(keys.SCRIPT, found[1] or found[2], Basis.INFERRED, weight=-3)
