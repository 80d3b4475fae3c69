"""The cells of a table's header and rows, in their templates. CSV is such a table too."""

from collections.abc import Iterator
from functools import lru_cache

from auditor.patterns import lazy
from auditor.syntax.slots import BAR, DECIMAL, SLOT, WHOLE

Cells = tuple[str, ...]

_A_NUMBER = f"[{WHOLE}{DECIMAL}]"
_NUMERIC = lazy(rf"{_A_NUMBER}(?:/ ?{WHOLE}| ?(?:±|\+/-) ?{_A_NUMBER}| ?%|[A-Za-z]{{1,3}}|:)?")
_NAMES_A_VALUE = lazy(rf"[=:] *{_A_NUMBER}|=")
_MARK_OF_THE_BEST = lazy(rf"(?<=[{DECIMAL}%]) +(?:[*★⭐✓✔]|<-+ ?best|\(best\))$")
_RULE = lazy("[|│┃]")
_RULE_OR_SPACE = lazy(r"[\s|│┃]+")
_SPACED_NUMBER = lazy(rf"{_A_NUMBER}(?:/ ?{WHOLE}| ?(?:±|\+/-) ?{_A_NUMBER})\S*|\S+")
_LONGEST_TITLE = 60


def is_numeric(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell))


@lru_cache(4096)
def titles(template: str) -> tuple[Cells, ...]:
    """Spaces may part columns or the words of one title, so a header has several readings."""
    text = template.partition(BAR)[0].rstrip(": ").removeprefix("#").strip()
    if SLOT.search(text) or "=" in text or ": " in text:
        return ()
    readings = dict.fromkeys(_readings(text))
    return tuple(
        cells
        for cells in readings
        # Not a list of classes that was folded into columns.
        if len(set(cells)) * 2 > len(cells) > 1 and max(map(len, cells)) <= _LONGEST_TITLE
    )


@lru_cache(4096)
def rows(template: str) -> tuple[Cells, ...]:
    """The readings of a line in which every number is a cell of its own."""
    text = _MARK_OF_THE_BEST.sub("", template.partition(BAR)[0].rstrip(": "))
    if _NAMES_A_VALUE.search(text) or not SLOT.search(text):
        return ()
    readings = dict.fromkeys(_readings(text))
    return tuple(
        cells
        for cells in readings
        if len(cells) > 1 and all(is_numeric(cell) for cell in cells if SLOT.search(cell))
    )


def groups(template: str) -> tuple[int, ...]:
    """How many words or numbers stand between each pair of rules."""
    return tuple(len(group.split()) for group in _RULE.split(template.partition(BAR)[0]))


def _readings(text: str) -> Iterator[Cells]:
    if _RULE.search(text):
        inside = text[1:-1] if _RULE.match(text) and _RULE.match(text[-1]) else text
        yield tuple(cell.strip() for cell in _RULE.split(inside))
        # Rules may part only groups of columns.
        yield tuple(_RULE_OR_SPACE.split(inside.strip()))
    elif separator := next((mark for mark in ";,\t" if mark in text), ""):
        yield tuple(cell.strip(' "') for cell in text.split(separator))
    else:
        yield tuple(text.split("  "))
        yield tuple(_SPACED_NUMBER.findall(text))
