"""Comparing a fact's value with a policy's text. None means that it cannot be told."""

import json
import math
import re
from fnmatch import fnmatchcase

from auditor.model.fact import Value
from auditor.patterns import lazy
from auditor.policy.loading.document import Text
from auditor.policy.loading.scalars import TRUTHS, number_in

_RELEASE = lazy(r"v?(\d{1,9}(?:\.\d{1,9}){0,5})(?:[.+_a-z-].*)?", re.IGNORECASE)
_NOTHING = ("", "none", "null", "no", "false", "off", "0")


def show(value: Value) -> str:
    if isinstance(value, list):
        return ", ".join(map(show, value))
    if isinstance(value, float):
        return f"{value:.10g}"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def is_set(value: Value) -> bool:
    return value.lower() not in _NOTHING if isinstance(value, str) else bool(value)


def equals(value: Value, operand: Text) -> bool:
    if value is None:
        return operand.is_null
    if isinstance(value, bool):
        return value == TRUTHS.get(operand.lower(), number_in(operand))
    if isinstance(value, int | float):
        number = number_in(operand)
        return same(value, number) if number is not None else value == TRUTHS.get(operand.lower())
    return show(value).lower() == operand.lower()


def like(value: Value, pattern: str) -> bool:
    items = value if isinstance(value, list) else [value]
    return any(fnmatchcase(show(item).lower(), pattern.lower()) for item in items)


def same(one: Value, other: Value) -> bool:
    if isinstance(one, float | int) and isinstance(other, float | int):
        exact = isinstance(one, int) and isinstance(other, int)
        return one == other if exact else math.isclose(one, other, rel_tol=1e-7)
    return show(one).lower() == show(other).lower()


def ordinal(text: str) -> tuple[float, ...] | None:
    """A version's release numbers, or else a plain number."""
    if (match := _RELEASE.fullmatch(text)) and not re.search(r"\de[-+]?\d+$", text, re.IGNORECASE):
        return tuple(map(int, match[1].split(".")))
    return None if (number := number_in(text)) is None else (number,)


def order(value: Value, bound: str, *, version: bool) -> int | None:
    """-1, 0 or 1 as the value is below, at or above the bound.

    A version is compared as far as the bound goes, so 2.9.1 is at most 2.9.
    """
    if isinstance(value, list):
        value = len(value)
    if value is None or isinstance(value, bool | dict):
        return None
    if isinstance(value, str) and (version or number_in(value) is None):
        ours, theirs = ordinal(value), ordinal(bound)
        if ours is None or theirs is None:
            return None
        shared = min(len(ours), len(theirs))
        if ours[:shared] == theirs[:shared]:
            return None if any(theirs[shared:]) else 0
        return 1 if ours > theirs else -1
    number = number_in(value) if isinstance(value, str) else value
    if number is None or (limit := number_in(bound)) is None:
        return None
    return (number > limit) - (number < limit)
