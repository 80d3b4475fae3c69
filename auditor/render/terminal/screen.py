"""Lines for a terminal: a heading, labelled entries and tables, with log text made inert."""

import textwrap

import click

from auditor.render.text.wording import count, printable, shorten
from auditor.render.views.display_limits import ShownTable

COLOURS = {"good": "green", "warning": "yellow", "error": "red"}
_MARGIN = 12


class Screen:
    def __init__(self, width: int) -> None:
        self.width = width
        self.lines: list[str] = []

    def heading(self, title: str, rest: str) -> None:
        gap = [""] if self.lines else []
        title = shorten(printable(title), self.width)
        self.lines += [*gap, f"{click.style(_inert(title), bold=True)}  {rest}".rstrip()]

    def entry(self, label: str, text: str, tone: str = "", most: int = 3) -> None:
        """A label in the margin, and wrapped text. Phrases joined by `\\0` are kept whole."""
        plain = "\0".join(map(printable, text.split("\0")))
        wrapped = textwrap.wrap(
            plain, self.width - _MARGIN, max_lines=most, placeholder=" …", break_on_hyphens=False
        )
        margin = click.style(f"  {label}".ljust(_MARGIN), COLOURS.get(tone), dim=not tone)
        for line in wrapped:
            self.lines.append(margin + _inert(line.replace("\0", " ")))
            margin = " " * _MARGIN

    def table(self, table: ShownTable) -> None:
        cells = [[shorten(printable(c), 44) for c in row] for row in (table.head, *table.rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        while len(widths) > 4 and sum(widths) + 2 * len(widths) > self.width:
            widths.pop()
        head, *body = ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
        self.lines += ["", click.style(head, dim=True), *body]
        if table.omitted:
            self.lines.append(f"  and {count(table.omitted, 'more group')}")
        self.lines.append("")


def _inert(line: str) -> str:
    """GitHub's runner obeys a line that starts with two colons."""
    return f": {line.lstrip()[1:]}" if line.lstrip().startswith("::") else line
