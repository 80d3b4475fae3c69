"""Values, counts and log text as people read them."""

import json
import math
from collections.abc import Iterable
from itertools import accumulate
from unicodedata import east_asian_width

from auditor.model import keys
from auditor.model.catalogue.lookup import describe
from auditor.model.fact import Value

_GROUPED = (keys.PARAMETERS, keys.TRAINABLE, keys.TRAIN_EXAMPLES, keys.EVAL_EXAMPLES)
_FAMILIES = ("config.", "env.vars.", "packages.", "data.digests.")


def printable(text: str) -> str:
    """One line that can neither steer a terminal or a CI runner, nor reorder what is around it."""
    if not text.isprintable():
        text = "".join(map(_visible, text))
    return text.replace("##[", "## [")


def _visible(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else character.encode("unicode_escape").decode()


def shorten(text: str, length: int) -> str:
    """Cut to a length in which a Chinese or other wide character counts twice."""
    if not text.isascii():
        widths = accumulate(1 + (east_asian_width(character) in "WF") for character in text)
        length = sum(width <= length for width in widths)
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def shorten_within(text: str, length: int) -> str:
    """Cut out the middle, since paths and the names of runs differ at either end."""
    tail = length // 2
    return text if len(text) <= length else shorten(text, length - tail) + text[-tail:]


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listing(items: Iterable[object], most: int | None = None, last: str = "and") -> str:
    """`a, b and c`, or `a, b and 7 more`."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most + 1:
        words[most:] = [f"{len(words) - most:,} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def number(value: float, digits: int = 6) -> str:
    if math.isnan(value):
        return "NaN"
    return f"{value:,.0f}" if 10**digits <= abs(value) < 1e15 else f"{value:.{digits}g}"


def spread(mean: float, deviation: float | None) -> str:
    """`mean ± deviation`, both to the deviation's second significant digit."""
    if deviation is None:
        return number(mean)
    is_extreme = 0 < deviation < 1e-7 or abs(mean) >= 1e9
    return f"{known_to(mean, deviation)} ± " + (
        f"{deviation:.2g}" if is_extreme else known_to(deviation, deviation)
    )


def known_to(value: float, deviation: float | None) -> str:
    """A value whose digits stop at a deviation's second significant one."""
    if not deviation or not 1e-7 <= deviation < math.inf or not abs(value) < 1e9:
        return number(value)
    decimals = 1 - math.floor(math.log10(float(f"{deviation:.2g}")))
    return f"{round(value, decimals):.{max(0, decimals)}f}"


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.3g} s"
    minutes, rest = divmod(round(seconds), 60)
    if minutes < 60:
        return f"{minutes} min {rest} s"
    return f"{minutes // 60:,} h {minutes % 60} min"


def label(key: str) -> str:
    """A key's name for people. Members of a family keep the log's own spelling."""
    for family in _FAMILIES:
        if key.startswith(family):
            return key.removeprefix(family)
    entry = describe(key)
    return entry.label if entry == key and entry else key


def literal(value: Value) -> str:
    """A value exactly, with nothing rounded away."""
    return value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False)


def show(key: str, value: Value) -> str:
    """A fact's value, with its unit."""
    if key.startswith("config."):
        return literal(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return (" " if key.endswith(("_flags", "arguments")) else ", ").join(map(literal, value))
    if isinstance(value, int | float):
        return _quantity(key, value)
    return literal(value)


def _quantity(key: str, value: float) -> str:
    match key:
        case keys.DURATION:
            return duration(value)
        case keys.PROGRESS:
            # Rounded down, so that a run that fell short never reads 100%.
            return f"{math.floor(value * 1000 + 1e-6) / 10:g}%"
        case keys.PEAK_MEMORY:
            return f"{number(value, 3)} GiB"
        case keys.GPU_HOURS:
            return number(value, 3)
        case keys.STEPS_PER_EPOCH | keys.LAST_EPOCH:
            return number(value)
    return f"{value:,}" if key in _GROUPED else repr(value).removesuffix(".0")
