"""The tables of a LaTeX file. Each is parsed alone, so a malformed one costs no other."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

from auditor.errors import AuditorError
from auditor.patterns import lazy
from auditor.study.paper import latex_source
from auditor.study.paper.grid import Cell, Grid, Paper, Spreader
from auditor.study.paper.latex_source import OPTION, Braces

# The number of braced arguments before each environment's first row.
_TABLES = {"tabular": 1, "tabular*": 2, "tabularx": 2, "tabulary": 2, "longtable": 1}
_TABLES |= {"xltabular": 2, "supertabular": 1, "NiceTabular": 1, "tblr": 1, "tabu": 1}
_EDGE = lazy(rf"\\(begin|end)\s*\{{({'|'.join(map(re.escape, _TABLES))})\}}")
_FLOAT = lazy(r"\\(?:begin|end)\{(?:sub|wrap|sideways)?(?:table|figure)\*?\}")
_HEADING = lazy(r"\\(?:chapter|(?:sub)*section|paragraph)\*?(?=\{)")
_CAPTION = lazy(rf"\\caption(?:of\{{table\}}|\*)?(?:{OPTION})?")
# How auditor itself writes a character that pdflatex cannot set.
_CODE_POINT = lazy(r"\[U\+((?!D[89A-F])[0-9A-F]{4})\]")
_TRIM = lazy(rf"(?<=\\cmidrule)(?:{OPTION})?\s*\([^()]*\)")

# Arguments, as pylatexenc spells them, of macros that show only their last and of those that
# show nothing.
_WRAPPERS = {"multicolumn": "{{{", "multirow": "[{[{[{", "multirowcell": "{[{", "href": "{{"}
_WRAPPERS |= dict.fromkeys(("textcolor", "colorbox", "rotatebox", "parbox", "scalebox"), "[{{")
_WRAPPERS |= dict.fromkeys(("makecell", "thead", "shortstack", "num", "tablenum"), "[{")
_WRAPPERS |= {"raisebox": "{{", "resizebox": "{{{", "hyperref": "[{"}
_SILENT = dict.fromkeys(("rowcolor", "cellcolor", "color", "arrayrulecolor", "footnote"), "[{")
_SILENT |= dict.fromkeys(("cite", "citep", "citet", "citeyearpar", "parencite"), "*[[{")
_SILENT |= dict.fromkeys(("label", "ref", "tnote", "phantom", "hphantom", "vphantom"), "{")
_SILENT |= dict.fromkeys(("cline", "hhline", "Xhline", "noalign", "textsuperscript", "sout"), "{")
_SILENT |= dict.fromkeys(("toprule", "midrule", "bottomrule", "addlinespace", "footnotemark"), "[")
_SILENT |= {"cmidrule": "[{", "specialrule": "{{{", "rule": "[{{", "hspace": "*{", "vspace": "*{"}
_SILENT |= {"caption": "*[{", "setlength": "{{", "fontsize": "{{", "cdashline": "{", "ding": "{"}
_SILENT |= {"includegraphics": "[{", "Xcline": "{{"}
_ROW_ENDS = ("\\", "tabularnewline")
_RULES = ("midrule", "hline", "Xhline", "specialrule")
_BOLD = ("textbf", "bf", "bfseries", "mathbf", "boldsymbol", "bm", "boldmath")
_SYMBOLS = {"pm": "±", "textpm": "±", "%": "%", "_": "_", "&": "&", "#": "#", "checkmark": "✓"}
_SYMBOLS |= {"\\": " ", "newline": " ", "-": "", "textbar": "|", "mathdollar": "$"}
_SYMBOLS |= {"textless": "<", "textgreater": ">", "textbackslash": "\\", "allowbreak": ""}

Node = Any


@cache
def _macro_specs() -> Any:
    context = latexwalker.get_default_latex_context_db()
    specs = [macrospec.MacroSpec(name, form) for name, form in (_WRAPPERS | _SILENT).items()]
    inner = [macrospec.EnvironmentSpec("tabular", "[{")]
    context.add_context_category("tables", specs, inner, prepend=True)
    return context


_converter = cache(latex2text.LatexNodes2Text)


def read(text: str, path: Path) -> Paper:
    source = latex_source.gather(text, path)
    text = "\n".join(source.lines)
    starts = [0, *accumulate(len(line) + 1 for line in source.lines)]
    braces = Braces(text)
    expander = latex_source.Expander(latex_source.macros_in(text, braces))
    floats = [0, *(edge.start() for edge in _FLOAT.finditer(text)), len(text)]
    headings = [found.end() for found in _HEADING.finditer(text)]
    captions = [found.end() for found in _CAPTION.finditer(text)]

    @cache
    def argument(at: int | None) -> str:
        group = None if at is None else braces.group_at(at)
        return plain_text(expander.expanded(group[0])) if group else ""

    grids, spreader = [], Spreader(str(path), has_placeholders=True)
    for start, end in _bodies(text, braces):
        first = bisect_right(starts, start) - 1
        try:
            if end is None:
                raise AuditorError("it has no end")
            body = expander.expanded(text[start:end])
            rows, head = _rows(body, source.origins[first : first + body.count("\n") + 1])
            within, after = bisect_right(floats, start), bisect_right(captions, start)
            around = captions[max(after - 1, 0) : after + 1]
            own = (at for at in around if floats[within - 1] < at <= floats[within])
            nearest = min(own, key=lambda at: abs(at - start), default=None)
            above = bisect_right(headings, start)
            heading = argument(headings[above - 1] if above else None)
            caption = argument(nearest)
        except (AuditorError, latexwalker.LatexWalkerError, RecursionError) as error:
            file, line = source.origins[first]
            why = error if isinstance(error, AuditorError) else "its braces or $ signs do not pair"
            source.problems.append(f"{file}:{line}: a table was skipped, because {why}")
        else:
            grids.append(Grid(spreader.rows(rows), head, caption, heading))
    return Paper(str(path), grids, [*source.problems, *spreader.problems])


def plain_text(latex: str) -> str:
    content = _Content()
    try:
        content.add(_parse(latex))
    except (latexwalker.LatexWalkerError, RecursionError):
        return latex
    return content.text


def _parse(latex: str) -> list[Node]:
    # At the very end, the parser would fail while it looks for an optional argument.
    walker = latexwalker.LatexWalker(latex + "{}", _macro_specs(), tolerant_parsing=False)
    return list(walker.get_latex_nodes()[0])


def _bodies(text: str, braces: Braces) -> Iterator[tuple[int, int | None]]:
    """Where each table's rows start and end. One without `&` only breaks the lines of a cell."""
    opened: list[int] = []
    found: list[tuple[int, int | None]] = []
    for edge in _EDGE.finditer(text):
        if edge[1] == "begin":
            at = edge.end()
            for _ in range(_TABLES[edge[2]]):
                placed = re.compile(rf"\s*{OPTION}").match(text, at)
                at = placed.end() if placed else at
                at = (braces.group_at(at) or ("", at))[1]
            opened.append(at)
        elif opened:
            start = opened.pop()
            holds_a_table = found and found[-1][0] > start
            if "&" in text[start : edge.start()] and not holds_a_table:
                found.append((start, edge.start()))
    yield from sorted([*found, *((start, None) for start in opened)], key=lambda body: body[0])


@dataclass
class _Content:
    """What a cell's nodes show. `start` is where its first visible character stands."""

    pieces: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    start: int | None = None
    is_bold: bool = False
    across: int = 1
    down: int = 1

    @property
    def text(self) -> str:
        text = _CODE_POINT.sub(lambda found: chr(int(found[1], 16)), "".join(self.pieces))
        return " ".join(text.split())

    def add(self, nodes: Iterable[Node], is_math: bool = False) -> None:
        for node in filter(None, nodes):
            if isinstance(node, latexwalker.LatexCharsNode):
                shown = re.sub(r"\^[\d*]?|_", " ", node.chars) if is_math else node.chars
                self._show(shown, node.pos + len(node.chars) - len(node.chars.lstrip()))
            elif isinstance(node, latexwalker.LatexMacroNode):
                self._macro(node, is_math)
            elif isinstance(node, latexwalker.LatexSpecialsNode):
                self._show(_converter().nodelist_to_text([node]), node.pos)
            else:
                inner = getattr(node, "nodelist", ())
                self.add(inner, is_math or isinstance(node, latexwalker.LatexMathNode))

    def _show(self, text: str, at: int) -> None:
        self.pieces.append(text)
        if self.start is None and text.strip():
            self.start = at

    def _macro(self, node: Node, is_math: bool) -> None:
        name = node.macroname
        given = [each for each in (node.nodeargd.argnlist if node.nodeargd else ()) if each]
        self.is_bold |= name in _BOLD
        if name in _WRAPPERS and given:
            first = next(
                filter(None, (re.fullmatch(r"\{(.*)\}", g.latex_verbatim()) for g in given)), None
            )
            size = int(first[1]) if first and re.fullmatch(r"\s*-?\d{1,4}\s*", first[1]) else 1
            self.across = size if name == "multicolumn" else self.across
            self.down = size if name.startswith("multirow") else self.down
            self.links += [first[1].replace("\\", "")] if name == "href" and first else []
            self.add(given[-1:], is_math)
        elif name in _SYMBOLS:
            self._show(_SYMBOLS[name], node.pos)
        elif given and name.isalpha() and len(name) > 1:
            self.add(() if name in _SILENT else given, is_math)
        elif name not in _SILENT:
            self._show(_converter().nodelist_to_text([node]), node.pos)


def _rows(body: str, origins: Sequence[tuple[str, int]]) -> tuple[list[list[Cell]], int]:
    """The rows, and how many stand above the first rule. A longtable's repeats are dropped."""
    body = _TRIM.sub(lambda trim: "\n" * trim[0].count("\n"), body)
    breaks = [found.start() for found in re.finditer("\n", body)]
    rows: list[list[Cell]] = []
    row: list[Cell] = []
    content, head, kept = _Content(), 0, 0

    def close_cell() -> None:
        nonlocal content
        file, line = origins[bisect_right(breaks, content.start or 0)]
        shape = content.is_bold, content.across, content.down
        row.append(Cell(content.text, file, line, tuple(content.links), *shape))
        content = _Content()

    for node in [*_parse(body), None]:
        name = getattr(node, "macroname", None)
        if getattr(node, "specials_chars", None) == "&":
            close_cell()
        elif name in _ROW_ENDS or node is None:
            close_cell()
            rows += [row] if len(row) > 1 or row[0].text else []
            row = []
        elif name in _RULES:
            head = head or len(rows)
        elif name in ("endfirsthead", "endhead") and not kept:
            kept = len(rows)
        elif name in ("endhead", "endfoot", "endlastfoot"):
            del rows[kept:]
            content = _Content()
        else:
            content.add([node])
    return rows, head if head < len(rows) else 0
