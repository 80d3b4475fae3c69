"""A scheduler's arguments name accounts, queues and machines, under flags that differ by site."""

import re
from collections.abc import Iterator

from auditor.patterns import lazy
from auditor.privacy.clue import Clue, IdentityName, Span
from auditor.privacy.placeholders import IdentityKind
from auditor.privacy.vocabulary import english, is_file, is_numbered_machine, is_public

_COMMAND = lazy(
    r"(?<![\w.-])(?:srun|sbatch|salloc|qsub|qrsh|bsub|jsrun|aprun|oarsub|pjsub|condor_submit|ssh"
    r"|pdsh|mpirun|mpiexec|horovodrun|kubectl|runai"
    r"|(?:flux|sky|conda|ray job) (?:run|submit|launch))"
    r"(?= ++[^\s=:])|#(?:SBATCH|PBS|BSUB|OAR|PJM|\$)(?= ++-)"
)
_ARGUMENT = lazy(
    r" ++(?:(?P<flag>--[\w-]++=?|-[a-z]{2,}+(?![\w-])|-[A-Za-z]))?"
    r"(?P<value>\S*+)"
)
_PROGRAM = lazy(r"(?:\S*/)?(?:python[\d.]*|torchrun|deepspeed|accelerate|(?:ba)?sh|export|[|;&]++)")
_WORD = lazy(r"(?<![\w./\\<%$-])[^\W_][\w.-]*+(?:\[[\d,-]++\])?+(?![/\\=])")
_AMOUNT = lazy(r"(?i)[\d.-]++[kmgt]?b?|[ahvlpt]\d{1,3}s?(?:[_-]\d++gb?)?|mi\d{3}x?")
_OF_MACHINES = {"-w", "-x", "-H", "-host", "--host", "--hosts", "--nodelist", "--exclude"}


def find(text: str) -> Iterator[Clue]:
    position = 0
    while command := _COMMAND.search(text, position):
        position, flag = command.end(), ""
        if " -" not in text[position : position + 80] and command[0] != "ssh":
            continue  # prose about the scheduler
        while (argument := _ARGUMENT.match(text, position)) and argument[0].strip():
            position, value = argument.end(), argument["value"]
            flag = (argument["flag"] or flag).rstrip("=")
            is_program = value.endswith(".py") or (is_file(value) and not flag)
            is_program |= not flag and value in english()
            if is_program or _PROGRAM.fullmatch(value.strip("'\"")):
                break
            kind = IdentityKind.HOST if flag in _OF_MACHINES else IdentityKind.NAME
            for word in _WORD.finditer(value):
                yield from _in_argument(word[0], argument.start("value") + word.start(), kind)
            if value.endswith(";"):
                break
            flag = "" if value else flag


def _in_argument(name: str, start: int, kind: IdentityKind) -> Iterator[Clue]:
    if _AMOUNT.fullmatch(name) or is_file(name) or re.fullmatch(r"[A-Z]++(?:_[A-Z]++)++", name):
        return
    is_numbered = is_numbered_machine(name) or (
        kind is IdentityKind.HOST and re.search(r"\d", name)
    )
    if is_numbered or not is_public(name):
        yield Span(start, start + len(name), kind)
        yield IdentityName(name.partition("[")[0].rstrip("-"), kind, sure=False)
