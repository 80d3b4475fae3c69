"""Core settings in running text, such as `Training for 30 epochs with a batch size of 64`.

A sentence may as well tell of a passing value, so these claims are the weakest of all.
"""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Value
from auditor.syntax import code
from auditor.syntax.families import optimizer_family
from auditor.syntax.scalars import scalar
from auditor.syntax.settings import LOOSE

_NOT_THE_PLAN = re.compile(
    r"(?i)(?<![a-z])(?:warn|error|e?val|test|infer|predict|warm|chang|reduc|adjust|updat(?:ed|ing)"
    r"|decay|current|new\b|best|improv|patience|stop|freez|froz|tr(?:y|ied)|if\b|should|must|may\b"
    r"|recommend|default|example:|e\.g|not?\b|remain|more\b|already|previous|search|trial"
    r"|(?:epoch|step|iter\w*)\W{1,3}\d)|--\w|^\s*# |\w\(\[?\w+[(=]"
)
_IS = r"(?: (?:is|of|to|set to|is set to|will be))?(?: ?[:=])? *"
_COUNT = r"(\d(?:[\d,]{0,12}\d)?)(?![\w/]|\.\d| ?[x×*-] ?\d)"
_LEAD = r"(?:^\W*|[,;(] ?|\b(?:with|using|use|and|the|an?|initial|base|starting|peak|setting|set) )"
_TRAINING = r"(?:train|tun(?:e|ing)|\brun).{0,80}?\bfor (?:a total of |up to |max(?:imum)? )?"


def _plainly(line: Line) -> bool:
    return not (line.is_metrics or _NOT_THE_PLAN.search(line.text) or code.is_source(line.text))


def _said(line: Line, match: re.Match[str], key: str, value: Value) -> Iterator[Claim]:
    if value:
        yield line.claim(key, value, Basis.INFERRED, around=match.start(), weight=LOOSE)


@on_line(
    "learning rate",
    " lr",
    pattern=rf"(?i){_LEAD}(?:learning rate|lr){_IS}(\d(?:\.\d+)?e-\d+|0\.\d+)(?![\w.]\d| to | ->)",
    when=_plainly,
)
def learning_rate(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    return _said(line, match, keys.LEARNING_RATE, scalar(match[1]))


@on_line(
    "batch size", pattern=rf"(?i){_LEAD}(?:train(?:ing)? )?batch size{_IS}{_COUNT}", when=_plainly
)
def batch_size(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    return _said(line, match, keys.BATCH_SIZE, scalar(match[1]))


@on_line(
    "0 epoch",
    pattern=rf"(?i)(?:{_TRAINING}|train\w*[:,( ]+(?=\S+ epochs)|[x×] (?=\S+ epochs =)){_COUNT} epoch",
    when=_plainly,
)
def epochs(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    return _said(line, match, keys.EPOCHS, scalar(match[1]))


@on_line(
    "0 steps",
    "0 iter",
    "0 updates",
    pattern=rf"(?i)(?:{_TRAINING}|\d epochs? (?:\(|= )){_COUNT} (?:steps|iterations|iters|updates)(?!.*epoch)",
    when=_plainly,
)
def steps(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    return _said(line, match, keys.MAX_STEPS, scalar(match[1]))


@on_line(
    "optimizer",
    "optimiser",
    pattern=r"(?i)(\w+)(?: as (?:\w+ ){0,2}| )optimi[sz]er\b|optimi[sz]er\W+(?:class '[\w.]*\.)?(\w+)",
    when=_plainly,
)
def optimizer(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    named = (optimizer_family(each[1] or each[2]) for each in match.re.finditer(line.text))
    after = re.search(r"(?i)optimi[sz]er\W+(\w+)", line.text)
    family = next(filter(None, named), None) or (after and optimizer_family(after[1]))
    return _said(line, match, keys.OPTIMIZER, family)
