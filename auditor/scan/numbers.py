"""Converting one number from many lines of the same shape at once."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import floor, isfinite, log10
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray

from auditor.logtext.bars import Span
from auditor.model.series import Precision
from auditor.patterns import lazy

Floats = NDArray[np.float64]
Matrix = NDArray[np.uint8]

_FORM = lazy(rb"[-+]?(?=\.?0)([0,]*\.?(0*))(?:[eE][-+]?(0+))?")
_DIGITS = lazy(rb"[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?")
# A mantissa and a power of ten this small are exact doubles, so one division rounds correctly.
_EXACT_DIGITS, _EXACT_POWER = 15, 22
_POWERS = 10.0 ** np.arange(_EXACT_POWER + 1)
_ZERO, _AT_ONCE = ord("0"), 16
_JSON = msgspec.json.Decoder(list[float])


class _Form(NamedTuple):
    """The places of a number's digits, and of its exponent's."""

    digits: tuple[int, ...]
    exponent: tuple[int, ...]
    decimals: int
    is_exact: bool


@lru_cache(1024)
def _form(shape: bytes) -> _Form | None:
    form = _FORM.fullmatch(shape)
    if not form:
        return None
    digits = tuple(at for at in range(form.end(1)) if shape[at] == _ZERO)
    exponent = tuple(range(*form.span(3)))
    return _Form(digits, exponent, len(form[2]), len(digits) <= _EXACT_DIGITS and len(exponent) < 3)


def convert(lines: Matrix, shape: bytes, spans: Sequence[Span]) -> Floats:
    """For each span, the numbers that stand there in the lines, which all have this shape."""
    columns = np.empty((len(spans), len(lines)))
    forms = [_form(shape[start:end]) for start, end in spans]
    parts = [
        (start, places)
        for (start, _), form in zip(spans, forms, strict=True)
        if form and form.is_exact
        for places in filter(None, (form.digits, form.exponent))
    ]
    integers = _integers(lines, parts)
    for values, (start, end), form in zip(columns, spans, forms, strict=True):
        cell = shape[start:end]
        if not form or not form.is_exact:
            values[:] = _one_by_one(lines[:, start:end], cell)
            continue
        sign, mantissas = -1 if cell.startswith(b"-") else 1, next(integers)
        if not form.exponent:
            np.divide(mantissas, sign * _POWERS[form.decimals], out=values)
            continue
        power = next(integers).astype(np.intp) * (-1 if b"-" in cell[1:] else 1) - form.decimals
        if np.abs(power).max() > _EXACT_POWER:
            values[:] = _one_by_one(lines[:, start:end], cell)
        else:
            scale = sign * _POWERS[np.abs(power)]
            values[:] = np.where(power < 0, mantissas / scale, mantissas * scale)
    return columns


def _integers(lines: Matrix, parts: Sequence[tuple[int, tuple[int, ...]]]) -> Iterator[Floats]:
    """The integers whose digits stand at each offset's places, many in one multiplication."""
    for first in range(0, len(parts), _AT_ONCE):
        some = parts[first : first + _AT_ONCE]
        digits = lines.T[[offset + at for offset, places in some for at in places]]
        digits -= _ZERO
        weights, at = np.zeros((len(some), len(digits))), 0
        for row, (_, places) in zip(weights, some, strict=True):
            row[at : at + len(places)] = _POWERS[len(places) - 1 :: -1]
            at += len(places)
        yield from weights @ digits.astype(float)


def number(cell: bytes) -> float:
    try:
        return float(cell.replace(b",", b""))
    except ValueError:  # a colour code inside the digits
        digits = _DIGITS.match(re.sub(rb"\x1b?\[[\d;]*m|[^-+.\deE]", b"", cell))
        return float(digits[0] if digits else "nan")


def _one_by_one(cells: Matrix, shape: bytes) -> Floats:
    """A JSON parser reads long numbers exactly, and several times faster than `float` does."""
    listed = np.empty((len(cells), len(shape) + 1), np.uint8)
    listed[:, :-1], listed[:, -1] = cells, ord(",")
    try:
        is_plain = b"," not in shape and _form(shape)
        numbers = _JSON.decode(b"[%b]" % listed.tobytes()[:-1]) if is_plain else None
    except msgspec.DecodeError:
        numbers = None
    return np.array(numbers or [number(cell.tobytes()) for cell in cells])


class Printing(Struct):
    """How a column was printed: the powers of ten that were seen with each count of decimals."""

    decades: dict[int, tuple[int, int]] = field(default_factory=dict)
    scientific_digits: int = 0

    def add(self, shape: bytes, smallest: float, largest: float) -> None:
        form = _form(shape)
        if form and form.exponent:
            self.scientific_digits = max(self.scientific_digits, len(form.digits))
        elif form and isfinite(largest):  # some 300 digits overflow
            # A zero counts as the smallest number that its decimals can show.
            least = 1.5 * 10.0**-form.decimals
            low, high = floor(log10(max(smallest, least))), floor(log10(max(largest, least)))
            self._span(form.decimals, low, high)

    def merge(self, other: "Printing") -> None:
        self.scientific_digits = max(self.scientific_digits, other.scientific_digits)
        for decimals, span in other.decades.items():
            self._span(decimals, *span)

    def _span(self, decimals: int, low: int, high: int) -> None:
        known = self.decades.get(decimals, (low, high))
        self.decades[decimals] = (min(low, known[0]), max(high, known[1]))

    def precision(self) -> Precision:
        """Whichever of decimals and significant digits stays level over more powers of ten."""
        most: dict[int, int] = {}
        for decimals, (low, high) in sorted(self.decades.items()):
            most |= dict.fromkeys(range(low, high + 1), decimals)
        decimals = max(most.values(), default=0)
        digits = [decade + 1 + places for decade, places in most.items()]
        level_digits = digits.count(max(digits, default=0))
        if self.scientific_digits or level_digits > list(most.values()).count(decimals):
            return Precision(digits=max([self.scientific_digits, *digits]))
        return Precision(decimals=decimals)
