"""The columns of a CSV file, as programs and spreadsheets save it."""

import csv
import re
import unicodedata
from array import array
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from auditor.inputs.results import roles
from auditor.inputs.results.columns import ResultColumn
from auditor.patterns import lazy
from auditor.syntax.values.scalars import scalar

_DECIMAL_COMMA = lazy(r"(?<![\d:])\d++,\d")
_UNREADABLE = lazy(r"[-(]?\d++(?:[.,\s]\d++){0,2}[-)]?|#DIV/0!")
_STARTS_A_NUMBER = lazy(r"[-+−]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?\s*(?:%|±|$)", re.IGNORECASE)
_WORDED_COUNT = lazy(r"[^\W\d]* ?(\d{1,12})(?:/\d+)?")  # `3/10` or `Epoch 3`
_NO_VALUE = frozenset(("", "-", "--", "–", "—", "n/a", "na", "#n/a", "none", "null"))
_TITLE_LINES = 10


class Header(NamedTuple):
    """Rows start after `above` lines."""

    above: int
    delimiter: str
    names: list[str]

    @property
    def counts(self) -> bool:
        return any(roles.counter(name) not in (None, "rank") for name in self.names)


def find_header(lines: Sequence[str]) -> Header | None:
    """Spreadsheets put titles above the header, so the most telling of the first lines is it."""
    found = [
        (merit, -index, header)
        for index in range(min(len(lines), _TITLE_LINES))
        for delimiter in ",;\t|"
        for merit, header in _headers(lines, index, delimiter)
    ]
    return max(found, key=lambda each: each[:2])[2] if found else None


def _headers(lines: Sequence[str], index: int, delimiter: str) -> Iterator[tuple[int, Header]]:
    def cells(line: str) -> list[str]:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        return [cell.strip() for cell in row]

    names = cells(lines[index])
    header, named = Header(index + 1, delimiter, names), sum(map(bool, names))
    if any(map(_STARTS_A_NUMBER.match, names)):
        pairs = [cells(line) for line in lines[:_TITLE_LINES] if line] if not index else []
        if all(len(pair) == 2 for pair in pairs) and any(roles.is_result(p[0]) for p in pairs):
            yield len(names), Header(0, delimiter, ["metric", "value"])
        return
    rows = csv.reader(lines[index + 1 : index + _TITLE_LINES], delimiter=delimiter)
    below = [[cell.strip() for cell in row] for row in rows if any(row)]
    has_numbers = any(
        len(row) == len(names) and any(map(_STARTS_A_NUMBER.match, row)) for row in below
    )
    if header.counts and named > 1:
        yield named + 100, header
    elif has_numbers and (named > 1 or _is_only_column(names, below)):
        yield named, header


def _is_only_column(names: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    is_result = bool(names[-1]) and roles.is_result(names[-1])
    return is_result and all(_STARTS_A_NUMBER.match(row[-1]) for row in below)


def _count(cell: Any) -> Any:
    found = isinstance(cell, str) and _WORDED_COUNT.fullmatch(cell)
    return int(found[1]) if found else cell


class Spreadsheet:
    """`problem` says why the rows stop early, or which number was not read."""

    def __init__(self, lines: Sequence[str], header: Header) -> None:
        self.problem: str | None = None
        has_commas = header.delimiter != "," and any(map(_DECIMAL_COMMA.search, lines))
        self._spelling = {0x2212: "-", ord("%"): ""}
        if has_commas:
            self._spelling |= {ord(","): ".", ord("."): "?"}
        self._read = self._respelt if has_commas else self._cell
        # pandas saves its index under no name, and reads it back as `Unnamed: 0`.
        names = ["" if name.startswith("Unnamed: ") else name for name in header.names]
        cells: list[list[Any]] = [[] for _ in names]
        places = array("l")
        for line, row in self._rows(lines, header):
            places.append(line)
            for column, cell in zip(cells, row, strict=False):
                column.append(self._read(cell) if cell else None)
        for name, own in zip(names, cells, strict=True):
            if roles.counter(name):
                own[:] = map(_count, own)
        self.columns = [
            ResultColumn(
                (name if name not in names[:at] or not name else f"{name}.{at}",), own, places
            )
            for at, (name, own) in enumerate(zip(names, cells, strict=True))
        ]
        self.problem = self.problem or next(self._doubts(), None)

    def _rows(self, lines: Sequence[str], header: Header) -> Iterator[tuple[int, list[str]]]:
        width = len(header.names)
        # Without its end, a line that is wrapped inside a cell would be glued to the next.
        body = (f"{line}\n" for line in islice(lines, header.above, None))
        rows = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True)
        for row in rows:
            line = header.above + rows.line_num
            if any(row[width:]):
                self.problem = f"line {line} has more cells than the header"
                return
            # A script that appends to its file may write the header again.
            if any(row) and row != header.names:
                yield line, row + [""] * (width - len(row))

    def _cell(self, cell: str) -> Any:
        if "_" in cell:  # Python would read `1_2` as 12
            return self._respelt(cell)
        try:
            return int(cell) if cell.isdigit() else float(cell)
        except ValueError:
            return self._respelt(cell)

    def _respelt(self, cell: str) -> Any:
        if (text := cell.strip()).lower() in _NO_VALUE:
            return text if text == "none" else None
        bare = text[7:].partition(",")[0].strip("[])") if text.startswith("tensor(") else text
        bare = unicodedata.normalize("NFKC", bare).partition("±")[0].translate(self._spelling)
        try:
            if "_" not in bare:
                return int(bare) if bare.strip().isdigit() else float(bare)
        except ValueError:
            pass
        return (
            word if isinstance(word := scalar(text), bool) else unicodedata.normalize("NFC", text)
        )

    def _doubts(self) -> Iterator[str]:
        for column in self.columns:
            for cell, line in zip(column.cells, column.lines, strict=True):
                if isinstance(cell, str) and any(map(str.isdigit, cell)):
                    is_measure = roles.is_result(column.name) or roles.counter(column.name)
                    is_number = column.is_numeric and not roles.is_chosen(column.name)
                    if is_number or (is_measure and _UNREADABLE.fullmatch(cell)):
                        yield (
                            f"line {line} has '{cell[:40]}' for a number; save numbers without "
                            "thousands separators or other formatting"
                        )
                    break
