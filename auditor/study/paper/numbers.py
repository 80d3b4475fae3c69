"""The numbers in a cell's text."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from auditor.patterns import lazy

_DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+|,\d{1,6}(?![\d.]))?|\.\d+)"
_NUMERAL = rf"{_DIGITS}(?:[eE][-+]?\d{{1,2}}(?!\d))?"
_PLUS_MINUS = r"(?:±|\+/-|\+-|\+/−|\+\\-)"
_NUMBER = lazy(
    rf"(?<![^\W_])(?<![.@])(?<![^\W\d]-)(?P<sign>(?<![\d%])[-+−–↑↓]\s?)?(?P<value>(?>{_NUMERAL}))(?!\.\d)"
    rf"(?:\s*%?\s*[(\[]?\s*{_PLUS_MINUS}\s*(?P<spread>{_NUMERAL}))?"
    r"(?P<unit>\s?(?:[KMGBTkx×]|ms|s|min|h|[KMG]i?B)(?![^\W_]))?"
)
_COUNT = lazy(r"\(?\bn\s*=\s*\d+\)?|\[\d+\]")
_LONGEST_CELL = 200
_MOST_DIGITS = 20


@dataclass(frozen=True)
class Number:
    """`step` is the worth of its last digit. An `aside` stands in brackets, after another.

    A number with an explicit plus or an arrow is a gap between two others.
    """

    printed: str
    value: float
    step: float
    spread: "Number | None" = None
    has_unit: bool = False
    is_a_gap: bool = False
    is_an_aside: bool = False


@lru_cache(4096)
def numbers_in(text: str) -> tuple[Number, ...]:
    """Of a cell that starts with a number, or has a fraction after a word. Else it is a name."""
    text = _COUNT.sub(" ", text[:_LONGEST_CELL])
    found = [each for each in _NUMBER.finditer(text) if len(each["value"]) <= _MOST_DIGITS]
    if not found:
        return ()
    before, after = text[: found[0].start()], text[found[0].end() :]
    is_a_fraction = "." in found[0]["value"]
    if re.search(r"[^\W\d_]", before) and not (is_a_fraction and before.rstrip()[-1] in ":="):
        return ()
    goes_on = re.match(r"[-_]?[^\W\d_]" if is_a_fraction else r"[-_ ]?[^\W\d_]", after)
    if goes_on and not re.fullmatch(r"dB|pp|[a-z]", after):
        return ()
    numbers: list[Number] = []
    for each in found:
        sign, lead = (each["sign"] or "").strip(), text[: each.start()]
        is_an_aside = bool(numbers) and lead.count("(") > lead.count(")")
        value, step = _worth(each["value"])
        spread = Number(each["spread"], *_worth(each["spread"])) if each["spread"] else None
        is_negative = sign in ("-", "−", "–")
        is_a_gap = bool(sign) and (not is_negative or (is_an_aside and numbers[0].value > 0))
        printed = sign * (sign not in "↑↓") + each["value"]
        value = -value if is_negative or sign == "↓" else value
        numbers.append(
            Number(printed, value, step, spread, bool(each["unit"]), is_a_gap, is_an_aside)
        )
    return tuple(numbers)


def _worth(numeral: str) -> tuple[float, float]:
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", numeral)
    exact = Decimal(numeral.replace(",", "" if is_grouped or "." in numeral else "."))
    return float(exact), 10.0 ** int(exact.as_tuple().exponent)
