"""The pipe tables and HTML tables of a Markdown file."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from markdown_it.token import Token

from auditor.patterns import lazy
from auditor.study.paper.grid import Cell, Grid, Paper, Spreader

_MATH = lazy(r"\$+([^$]+)\$+")
_DELIMITER = lazy(r"[\s|:]*-[-\s|:]*")
_SPACED = {"br", "p", "div", "li", "sup", "sub"}
_MARK = lazy(r"[\d\W]{1,5}|[a-z]")
_CAPTION_CHARACTERS = 200


def read(text: str, file: str) -> Paper:
    """All of it becomes HTML on its own lines, so one reader serves both kinds of table."""
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    reader = _Tables(file)
    for line, piece in _as_html(parser, parser.parse(_with_tables_set_apart(text))):
        reader.read(piece, line)
    reader.finish()
    return Paper(file, reader.grids, reader.spreader.problems)


def _with_tables_set_apart(text: str) -> str:
    """Authors indent tables, and miscount the dashes under a header. Their numbers still count."""
    lines = text.split("\n")
    end = 0
    for at in range(1, len(lines)):
        if (
            at > end
            and "|" in lines[at]
            and "|" in lines[at - 1]
            and _DELIMITER.fullmatch(lines[at])
        ):
            end = next((n for n in range(at, len(lines)) if "|" not in lines[n]), len(lines))
            lines[at - 1 : end] = [line.lstrip() for line in lines[at - 1 : end]]
            titles = re.split(
                r"(?<!\\)\|", lines[at - 1].strip().removeprefix("|").removesuffix("|")
            )
            lines[at] = "|-" * len(titles) + "|"
            if at > 1 and re.fullmatch(
                r"\s*<(?:div|center|p|br|/summary|details)\b[^<>]*>\s*", lines[at - 2]
            ):
                lines[at - 2] = ""
    return "\n".join(lines)


def _as_html(parser: MarkdownIt, tokens: Sequence[Token]) -> Iterator[tuple[int, str]]:
    line = 1
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        if token.type == "inline":
            yield line, parser.renderer.render([token], parser.options, {})
        elif token.type == "html_block" or (
            # After a blank line, the indented rows of an HTML table count as code.
            token.type == "code_block" and re.match(r"\s*</?t(?:[rdh]|body|head)\b", token.content)
        ):
            yield line, token.content
        elif token.nesting:
            yield line, f"<{'/' * (token.nesting < 0)}{token.tag}>"


@dataclass
class _OpenCell:
    line: int
    across: int
    down: int
    pieces: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    is_bold: bool = False


@dataclass
class _OpenTable:
    caption: str
    rows: list[list[Cell]] = field(default_factory=list)
    has_data: list[bool] = field(default_factory=list)
    cell: _OpenCell | None = None


class _Tables(HTMLParser):
    def __init__(self, file: str) -> None:
        super().__init__()
        self.grids: list[Grid] = []
        self.spreader = Spreader(file, has_placeholders=False)
        self._file = file
        self._open: list[_OpenTable] = []
        self._headings: dict[str, str] = {}
        self._prose: list[str] = []
        self._paragraph = ""
        self._inside: set[str] = set()
        self._first_line = 1

    def read(self, piece: str, line: int) -> None:
        self.reset()
        self._first_line = line
        self.feed(piece)
        self.close()

    def finish(self) -> None:
        while self._open:
            self.handle_endtag("table")

    @property
    def _line(self) -> int:
        return self._first_line + self.getpos()[0] - 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        table = self._open[-1] if self._open else None
        self._inside.add(tag)
        if tag == "table":
            self._open.append(_OpenTable(self._take_prose() or self._paragraph))
            self._paragraph = ""
        elif not table:
            if re.fullmatch(r"h\d", tag):
                self._prose = []
        elif tag in ("tr", "td", "th"):
            self._close_cell(table)
            self._inside -= {"sup", "s", "del"}
            if tag == "tr" or not table.rows:
                table.rows.append([])
                table.has_data.append(False)
            if tag != "tr":
                table.has_data[-1] |= tag == "td" and "thead" not in self._inside
                table.cell = _OpenCell(self._line, _span(given, "colspan"), _span(given, "rowspan"))
        elif cell := table.cell:
            if tag in _SPACED:
                cell.pieces.append(" ")
            cell.links += [given["href"]] if tag == "a" and given.get("href") else []
            cell.is_bold |= tag in ("b", "strong")

    def handle_endtag(self, tag: str) -> None:
        self._inside.discard(tag)
        if self._open and tag in ("td", "th", "tr", "table"):
            self._close_cell(self._open[-1])
        if self._open and tag == "table":
            table = self._open.pop()
            kept = [at for at, row in enumerate(table.rows) if row]
            head = next((n for n, at in enumerate(kept) if table.has_data[at]), 1)
            rows = self.spreader.rows([table.rows[at] for at in kept])
            context = "\n".join(text for _, text in sorted(self._headings.items()))
            self.grids.append(Grid(rows, head, table.caption, context))
        elif self._open and tag == "caption":
            self._open[-1].caption = self._take_prose()
        elif re.fullmatch(r"h\d", tag):
            above = {level: text for level, text in self._headings.items() if level < tag}
            self._headings, self._paragraph = above | {tag: self._take_prose()}, ""
        elif tag in ("p", "summary", "li"):
            self._paragraph = self._take_prose() or self._paragraph

    def handle_data(self, data: str) -> None:
        cell = self._open[-1].cell if self._open else None
        if not cell:
            self._prose.append(data)
            return
        is_a_footnote = "sup" in self._inside and _MARK.fullmatch(data.strip()) and "±" not in data
        if is_a_footnote or self._inside & {"s", "del"}:
            return
        if data.strip() and not any(map(str.strip, cell.pieces)):
            cell.line = self._line + data[: -len(data.lstrip())].count("\n")
        cell.pieces.append(data)

    def _close_cell(self, table: _OpenTable) -> None:
        if cell := table.cell:
            text, links = _plain("".join(cell.pieces)), tuple(cell.links)
            table.rows[-1].append(
                Cell(text, self._file, cell.line, links, cell.is_bold, cell.across, cell.down)
            )
        table.cell = None

    def _take_prose(self) -> str:
        text, self._prose = " ".join("".join(self._prose).split()), []
        return text[:_CAPTION_CHARACTERS]


def _span(attributes: dict[str, str], name: str) -> int:
    found = re.match(r"\s*([1-9]\d{0,3})", attributes.get(name, ""))
    return int(found[1]) if found else 1


def _plain(text: str) -> str:
    if "$" in text or "\\" in text:
        from auditor.study.paper.latex import plain_text  # most READMEs need no LaTeX parser

        text = _MATH.sub(lambda math: plain_text(f"${math[1]}$"), text).replace("\\pm", "±")
    # Asterisks are left where Markdown's emphasis was mistyped, or stands in HTML.
    return " ".join(html.unescape(text).replace("**", "").split())
