"""Records to and from strict JSON, and the schema of that JSON."""

import math
from typing import Any

import msgspec

from auditor.errors import AuditorError
from auditor.model import limits
from auditor.model.run import FORMAT, Run
from auditor.model.series import Numbers
from auditor.patterns import lazy

_NON_FINITE = ("nan", "inf", "-inf")
_NUMBER_LIST = lazy(rb'("(?:step|value|line)": )\[\n((?: *(?:[-+.e\d]++|"[-naif]++"),?\n)++) *\]')


def encode(value: object) -> bytes:
    """Indented JSON for any model type, with each curve on one line so that diffs stay short."""
    indented = msgspec.json.format(msgspec.json.encode(value, enc_hook=_plain), indent=2)
    return _NUMBER_LIST.sub(lambda m: b"%b[%b]" % (m[1], b" ".join(m[2].split())), indented) + b"\n"


def to_builtins(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_plain)


def decode(content: bytes | str, name: str) -> Run:
    try:
        plain = msgspec.json.decode(content)
    except (msgspec.DecodeError, RecursionError) as error:
        raise AuditorError(f"{name} is a damaged run record: {error}") from error
    return from_builtins(plain, name)


def from_builtins(plain: Any, name: str) -> Run:
    if isinstance(plain, dict) and plain.get("format", FORMAT) != FORMAT:
        raise AuditorError(f"{name} has a record format other than {FORMAT}: upgrade auditor")
    try:
        run = msgspec.convert(plain, Run, dec_hook=_numbers)
    except (msgspec.ValidationError, RecursionError, OverflowError) as error:
        raise AuditorError(f"{name} is a damaged run record: {error}") from error
    for key, series in run.series.items():
        if not 0 < len(series.step) == len(series.value) or not math.isfinite(sum(series.step)):
            raise AuditorError(f"{name} is a damaged run record: bad steps in {key!r}")
        if series.line is not None and len(series.line) != len(series.step):
            raise AuditorError(f"{name} is a damaged run record: bad lines in {key!r}")
        printed = (series.precision.decimals or 0, series.precision.digits or 0)
        if max(map(abs, printed)) > limits.LINE_BYTES:
            raise AuditorError(f"{name} is a damaged run record: bad precision in {key!r}")
    if lost := [each.series for each in run.results if each.series not in run.series]:
        raise AuditorError(f"{name} is a damaged run record: no series {lost[0]!r}")
    return run


def schema() -> dict[str, Any]:
    numbers = {"type": "array", "items": {"anyOf": [{"type": "number"}, {"enum": [*_NON_FINITE]}]}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **msgspec.json.schema(Run, schema_hook=lambda _: numbers),
    }


def _plain(numbers: object) -> list[float | str]:
    if not isinstance(numbers, Numbers):
        raise NotImplementedError(type(numbers))
    if all(map(float.is_integer, numbers)) and max(map(abs, numbers), default=0) < 1e15:
        return list(map(int, numbers))  # steps and lines, which are most of a record's numbers
    return [
        (int(n) if n.is_integer() and abs(n) < 1e15 else n) if math.isfinite(n) else str(n)
        for n in numbers
    ]


def _numbers(_: type, plain: Any) -> Numbers:
    if not isinstance(plain, list):
        raise TypeError("Expected a list of numbers")
    return Numbers([float(n) if n in _NON_FINITE else n for n in plain])
