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
from auditor.syntax.families import optimizer_family, precision_of
from auditor.syntax.scalars import scalar
from auditor.syntax.settings import LOOSE

_NOT_THE_PLAN = re.compile(
    r"(?i)(?<![a-z])(?:warn|error|(?<!, )e?val|test|infer|predict|warm|chang|reduc|adjust"
    r"|updat(?:ed|ing)"
    r"|decay|current|new\b|best|improv|patience|stop|freez|froz|tr(?:y|ied)|if\b|should|must|may\b"
    r"|recommend|default|example:|e\.g|not?\b|remain|more\b|already|previous|search|trial|split"
    r"|shuffl|sampl(?:er|ing)"
    r"|(?:epoch|step|iter\w*)\W{1,3}\d)|--\w|^\s*# |= \w+\(|^\s*\w+\(\w+="
)
_IS = r"(?: (?:is|of|to|set to|is set to|will be))?(?: ?:| =)? *"
_COUNT = r"(\d(?:[\d,]{0,12}\d)?)(?![\w/]|\.\d| ?[x×*-] ?\d)"
_LEAD = r"(?:^\W*|[,;(] ?|\b(?:with|using|use|and|the|an?|initial|base|starting|peak|setting|set) )"
_FORMAT = r"bf\d\d|fp\d\d|b?float\d\d"
_OPTIMIZER = (
    r"(?i)\b(\w{1,40}+)(?=(?: as (?:\w+ ){0,2}| )optimi[sz]er\b)"
    r"|optimi[sz]er\W+(?:(?:class ')?[\w.]*\.)?(\w+)|^\W*using (?:fused )?(\w+)(?:\W*$| with"
    r"|: (?:True|False))"
)
_TRAINING = r"(?:train|tun(?:e|ing)|\brun).{0,80}?\bfor (?:a total of |up to |max(?:imum)? )?"


def _plainly(line: Line) -> bool:
    is_a_pair = re.match(r"\s+\w+: \S+$", line.text)  # whose section a listing knows
    return not (
        line.is_metrics or is_a_pair or _NOT_THE_PLAN.search(line.text) or code.is_source(line.text)
    )


def _said(line: Line, match: re.Match[str], key: str, value: Value) -> Iterator[Claim]:
    if value or (value == 0 and key == keys.SEED):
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
    "batch size",
    "batch_size",
    pattern=rf"(?i){_LEAD}(?:train(?:ing)? )?batch[ _]size{_IS}{_COUNT}",
    when=_plainly,
)
def batch_size(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    return _said(line, match, keys.BATCH_SIZE, scalar(match[1]))


@on_line(
    "0 epoch",
    pattern=(
        rf"(?i)(?:{_TRAINING}|train\w*[:,( ]+(?=\S+ epochs)|[x×] (?=\S+ epochs =)){_COUNT} epoch"
    ),
    when=_plainly,
)
def epochs(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    return _said(line, match, keys.EPOCHS, scalar(match[1]))


@on_line(
    "0 steps",
    "0 iter",
    "0 updates",
    pattern=(
        rf"(?i)(?:{_TRAINING}|\d epochs? (?:\(|= )){_COUNT} (?:steps|iterations|iters"
        r"|updates)(?!.*epoch)"
    ),
    when=_plainly,
)
def steps(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    return _said(line, match, keys.MAX_STEPS, scalar(match[1]))


@on_line("seed", pattern=rf"(?i){_LEAD}(?:random )?seed\b{_IS}{_COUNT}", when=_plainly)
def seed(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    return _said(line, match, keys.SEED, scalar(match[1]))


@on_line("optimizer", "optimiser", "using ", pattern=_OPTIMIZER, when=_plainly)
def optimizer(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    words = (word for each in match.re.finditer(line.text) for word in each.groups() if word)
    return _said(
        line, match, keys.OPTIMIZER, next(filter(None, map(optimizer_family, words)), None)
    )


@on_line(
    "bf00",
    "fp00",
    "float00",
    pattern=rf"(?i)(?:{_LEAD}(?:mixed[ _-])?(?:precision|(?<!, )dtype|amp|autocast)(?: type"
    r"| mode| enabled)?"
    rf"{_IS}|\b(?:train\w*|precision|amp|autocast) (?:enabled )?(?:in |with |\())(?:torch\.)?"
    rf"({_FORMAT})\b"
    rf"|\b({_FORMAT}) (?:mixed.)?(?:precision|mode|autocast|amp|training)\b",
    when=_plainly,
)
def precision(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    denied = re.search(r"(?i)false|disabl|\boff\b|support|availab|tensor|shape", line.text)
    return _said(
        line, match, keys.PRECISION, None if denied else precision_of(match[1] or match[2])
    )
