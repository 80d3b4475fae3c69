"""Which cells of a table are labels, and which labels each number stands under and beside."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from auditor.lexicon import names
from auditor.patterns import lazy
from auditor.study.paper.grid import Cell, Grid
from auditor.study.paper.numbers import Number, numbers_in
from auditor.study.paths import counts_repeats

_TALLEST_HEAD = 4
_BLANK = lazy(r"[-–—−/×\s]*|n/?a|nan|oom|tb[da]|todo|\?+", re.IGNORECASE)
_TICK, _CROSS = lazy(r"[✓✔√☑✅]\W*|yes|true", re.I), lazy(r"[✗✘❌]\W*|no|false", re.I)
_DITTO = ('"', "〃", "^", "↑", "″")
_ROUND = lazy(r"[\d/ ()%:,]+[kKMB]?|\d*\.\d|0\.0*\d\d?|[\d.]+[eE]-?\d+")

Row = Sequence[Cell]


@dataclass(frozen=True, eq=False)
class TableNumber:
    """One number. `row` and `column` count places, and `slot` the numbers of one cell."""

    number: Number
    cell: Cell
    row: int
    column: int
    slot: int
    row_labels: tuple[str, ...]
    column_labels: tuple[str, ...]
    row_links: tuple[str, ...]


def entries_of(grid: Grid) -> list[TableNumber]:
    head = _head_height(grid)
    body = [row for row in grid.rows[head:] if _has_numbers(row[1:] or row)]
    if not body:
        return []
    header = _filled_header(grid.rows[:head])
    stubs = _label_columns(body, header)
    entries: list[TableNumber] = []
    section, above = "", dict.fromkeys(stubs, "")
    for at, row in enumerate(grid.rows[head:], head):
        data = [cell for place, cell in enumerate(row) if place not in stubs]
        texts = [cell for cell in dict.fromkeys(row) if not _BLANK.fullmatch(cell.text)]
        if len(texts) == 1 and (texts[0] is row[0] or not _has_numbers(data)):
            section = texts[0].text
        elif not _has_numbers(data):
            if data and sum(cell in texts for cell in data) > len(data) / 2:
                header = [*header[:-1], [cell.text for cell in row]]
        else:
            above = _row_labels(row, above, header)
            labels = _distinct([section, *above.values()])
            entries += _entries(row, at, stubs, labels, header)
    return entries


def _entries(
    row: Row, at: int, stubs: Sequence[int], labels: tuple[str, ...], header: list[list[str]]
) -> Iterator[TableNumber]:
    links = tuple(link for cell in row if not numbers_in(cell.text) for link in cell.links)
    for place, cell in enumerate(row):
        if place in stubs or (place and cell is row[place - 1]):
            continue
        numbers = numbers_in(cell.text)
        for slot, number in enumerate(numbers):
            over = _distinct(
                part for level in header for part in _parts(level[place], slot, len(numbers))
            )
            yield TableNumber(number, cell, at, place, slot, labels, over, links)


def _parts(title: str, slot: int, slots: int) -> list[str]:
    """Under `Top-1 / Top-5`, each number of `76.1 / 92.9` has its own label."""
    parts = title.split("/")
    return [parts[slot].strip()] if 1 < slots == len(parts) else title.split(" / ")


def _distinct(labels: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, labels)))


def _has_numbers(cells: Iterable[Cell]) -> bool:
    return any(numbers_in(cell.text) for cell in cells)


def _head_height(grid: Grid) -> int:
    """The syntax says where the header ends at the least. Rows of names below it add to it."""

    def has_results(row: Row) -> bool:
        return any(numbers_in(c.text) and not _ROUND.fullmatch(c.text) for c in row[1:])

    marked = grid.head if grid.head <= _TALLEST_HEAD else 0
    height = next((at for at in range(1, marked) if has_results(grid.rows[at])), marked)
    if grid.rows and not height and not has_results(grid.rows[0]):
        height = 1
    for row in grid.rows[height:_TALLEST_HEAD]:
        titles = {cell for cell in row[1:] if not _BLANK.fullmatch(cell.text)} - {row[0]}
        hangs_from_above = height and (row[0] is grid.rows[height - 1][0] or not row[0].text)
        is_numeric = _has_numbers(row[1:]) and (has_results(row) or not hangs_from_above)
        if is_numeric or len(titles) < min(2, len(row) - 1):
            break
        if _has_numbers(row[1:]) and any("." in cell.text for cell in row):
            break
        height += 1
    return height


def _filled_header(rows: Sequence[Row]) -> list[list[str]]:
    """Pipe tables cannot merge cells, so a title reaches over the blanks to its right."""
    header = [[cell.text for cell in row] for row in rows]
    for level in header[:-1]:
        for place in range(2, len(level)):
            level[place] = level[place] or level[place - 1]
    return header


def _label_columns(body: Sequence[Row], header: Sequence[Sequence[str]]) -> list[int]:
    """Columns of text, and leading ones of round numbers without which two rows would be one."""
    stubs: list[int] = []
    named: list[tuple[str, ...]] = [()] * len(body)
    is_leading = True
    for place in range(len(body[0])):
        texts = [row[place].text for row in body]
        filled = [text for text in texts if not _BLANK.fullmatch(text)]
        numeric = [text for text in filled if numbers_in(text)]
        if numeric and not (is_leading and len(numeric) <= len(filled) / 2):
            title = header[-1][place] if header else ""
            is_needed = len(set(named)) < len(body) or not stubs
            is_leading &= is_needed and place < len(body[0]) - 1
            is_leading = is_leading and are_labels(numeric, title, is_first=not place)
            if not is_leading:
                continue
        stubs.append(place)
        carried = texts if place else accumulate(texts, _or_the_one_above)
        named = [(*labels, text) for labels, text in zip(named, carried, strict=True)]
    return stubs


def _or_the_one_above(above: str, text: str) -> str:
    return text or above


def are_labels(numbers: Sequence[str], title: str, is_first: bool) -> bool:
    """Whether a column of numbers under this title may hold settings, and not results."""
    name = names.parse(title)
    has_tenths = any(re.fullmatch(r"\d\d+\.\d", text) for text in numbers)
    is_a_measure = name.is_result or (not is_first and (name.is_system or has_tenths))
    return all(map(_ROUND.fullmatch, numbers)) and not is_a_measure


def _row_labels(row: Row, above: dict[int, str], header: Sequence[Sequence[str]]) -> dict[int, str]:
    """A blank continues the label above it, until a label to its left changes."""
    labels, continues = {}, True
    for place, earlier in above.items():
        text, title = row[place].text, header[-1][place] if header else ""
        if _TICK.fullmatch(text):
            labels[place] = title
        elif _CROSS.fullmatch(text) or (text and _BLANK.fullmatch(text)):
            labels[place] = ""
        elif not text or text in _DITTO:
            labels[place] = earlier if continues and earlier != title else ""
        else:
            # The words of a link at the end of a row, such as `model | log`, name nothing.
            is_a_download = row[place].links and _has_numbers(row[1:place])
            labels[place] = "" if is_a_download else text
            if counts_repeats(title) and text.isdigit():
                labels[place] = f"{title} {text}"
        continues &= labels[place] == earlier
    return labels
