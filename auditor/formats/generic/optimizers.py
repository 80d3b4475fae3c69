"""The optimizer and the precision, where a script says which it uses."""

import re
from collections.abc import Iterator, Sequence

from auditor.formats.recogniser import Found, NoMetrics, holds, on_block, on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis
from auditor.syntax import code, extents
from auditor.syntax.families import optimizer_family, precision_of
from auditor.syntax.values import config, listings
from auditor.syntax.values.literals import NamedValue
from auditor.syntax.values.scalars import scalar

_OPTIMIZER = (
    r"(?i)^\W*+(?:(?:(?:using|created?|building) (?:the )?"
    r"|.{0,80}?\b(?=\w++ optimizer (?:init|creat)))"
    r"(\w+) optimizer"
    r"|(?:\w+ ){0,3}optimizer(?: \w+)?(?: ?[:=]| is) (\w+)(?:\(lr=([\d.e-]+))?)"
)
_PRECISION = (
    r"(?i)^\W*+(?:(?:using|enabling|training (?:in|with)|running(?: \w+)?) (?:\w+ )?\(?"
    r"(bf\d\d|fp\d\d|b?float\d\d|\d\d-?bit)(?=\)?\.?$| (?:(?:none|native) )?(?:auto|mixed|half|amp"
    r"|precision|with)|\. )"
    r"|(?:.{0,200}, )?(?:mixed precision type|compute.dtype|autocast dtype): (?:torch\.)?(\w+))"
)


@on_line("optimizer", pattern=_OPTIMIZER)
def named_optimizer(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    family = optimizer_family(match[1] or match[2])
    if family and not code.is_source(line.text):
        # Only a constructor's echo is surely what ran; `optimizer: adam` may be a nested setting.
        basis = Basis.OBSERVED if match[3] else Basis.INFERRED
        yield line.claim(keys.OPTIMIZER, family, basis)
        if match[3]:
            yield line.claim(keys.LEARNING_RATE, scalar(match[3]))


@on_block("Parameter Group 0", extent=extents.while_matching(r"^\s*+(?:\w+: |Parameter Group|\)$)"))
def parameter_groups(lines: Sequence[Line]) -> Found:
    """PyTorch's repr of an optimizer. Beside `initial_lr`, `lr` is a value from the schedule."""
    yield NoMetrics()
    first = {entry.path[-1]: entry for entry in reversed(list(listings.read(lines)))}
    first |= {"lr": first["initial_lr"]} if "initial_lr" in first else {}
    entries = [NamedValue(("optimizer", name), each.value, each.at) for name, each in first.items()]
    yield from config.claims(lines, entries, Basis.INFERRED)


@on_line(
    "using ",
    "enabling ",
    "training ",
    "running ",
    "dtype: ",
    "type: ",
    pattern=_PRECISION,
)
def stated_precision(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    if precision := precision_of(match[1] or match[2]):
        yield line.claim(keys.PRECISION, precision)


@on_line("optimization level O0", pattern=r"Selected optimization level O([0-3])")
def apex_level(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(keys.PRECISION, "fp32" if match[1] == "0" else "fp16")


@on_line(" (\n", pattern=r"\b(\w{1,80}+) \($", when=holds(r"(?:^|[:=] ?)\w+ \($"))
def optimizer_repr(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    if family := optimizer_family(match[1]):
        yield line.claim(keys.OPTIMIZER, family, Basis.INFERRED)
