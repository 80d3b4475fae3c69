"""The optimizer and the precision in running text, such as `Training with Adam in bf16`.

A sentence may as well tell of a passing value, so these claims are the weakest of all.
"""

import re
from collections.abc import Callable, Iterator

from auditor.formats.recogniser import LineRecogniser, declare
from auditor.lexicon.words import terms_in
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Value
from auditor.patterns import lazy
from auditor.syntax import code
from auditor.syntax.families import optimizer_family, precision_of
from auditor.syntax.values.config import LOOSE

_NOT_THE_PLAN = {"other work", "a change", "the past", "advice"}
_NOT_A_SENTENCE = lazy(
    r"(?i)(?<!fused adamw): (?:false|none|off|0)$"
    r"|--\w|^\s*# |= \w+\(|\w\(shape=|^\s*\w+\(\w+="  # code
    r"|^\s+\w+: \S+$"  # a pair, whose section only its listing knows
)

_LEAD = (
    r"(?:^\W*|[,;(] ?|(?:ing|with): |(?<=\d) "
    r"|\b(?:with|using|use|and|the|an?|initial|base|starting|peak|default|automatic|set(?:ting)?) )"
)
_IS = r"(?: (?:is|of|to|set to|is set to|will be))?(?: ?:| =)? *"
_LONGEST = 400
_FORMAT = r"(?:torch\.)?(bf\d\d|fp\d\d|b?float\d\d)\b"


def _is_plain(line: Line) -> bool:
    is_other = line.is_metrics or _NOT_A_SENTENCE.search(line.text) or code.is_source(line.text)
    return not (is_other or terms_in(line.text[:_LONGEST]) & _NOT_THE_PLAN)


def _says(key: str, *triggers: str, pattern: str, means: Callable[[str], Value]) -> None:
    """The first group of any match that means something is the key's value."""

    def read(line: Line, first: re.Match[str]) -> Iterator[Claim]:
        for match in first.re.finditer(line.text):
            if value := means(next(filter(None, match.groups()))):
                yield line.claim(key, value, Basis.INFERRED, around=match.start(), weight=LOOSE)
                return

    declare(LineRecogniser(triggers, f"(?i){pattern}", read, _is_plain))


_says(
    keys.OPTIMIZER,
    "optimizer",
    "optimiser",
    "using ",
    pattern=r"\b(\w{1,40}+)(?=(?: as (?:\w+ ){0,2}| )optimi[sz]er\b)"
    r"|optimi[sz]er\W+(?:(?:class ')?[\w.]*\.)?(\w+)"
    r"|^\W*using (?:fused )?(\w+)(?:\W*$| with|: (?:True|False))",
    means=optimizer_family,
)
_says(
    keys.PRECISION,
    "bf00",
    "fp00",
    "float00",
    pattern=rf"{_LEAD}(?:mixed[ _-])?(?:precision|(?<!, )dtype|amp|autocast)"
    rf"(?: type| mode| enabled)?{_IS}{_FORMAT}"
    rf"|\b(?:train\w*|precision|amp|autocast|compute) (?:enabled )?(?:i[ns] |with |\(){_FORMAT}"
    rf"|\b{_FORMAT} (?:mixed.)?(?:precision|mode|autocast|amp|training)\b",
    means=precision_of,
)
