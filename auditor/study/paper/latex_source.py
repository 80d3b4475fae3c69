"""A LaTeX file as one text: comments dropped, included files put in, and simple macros known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import webencodings

from auditor.errors import AuditorError
from auditor.model import limits
from auditor.patterns import lazy

# An optional argument. Its length is bounded, since its bracket may never close.
OPTION = r"\[([^\]]{0,500}+)\]"
_COMMENT = lazy(r"(\\.)|%.*")
_SKIPPED = lazy(
    r"\\begin\{(comment|verbatim|lstlisting|minted)\}.*?(?:\\end\{\1\}|\Z)|\\iffalse\b.*?(?:\\fi\b|\Z)",
    re.DOTALL,
)
_INPUT = lazy(r"\\(?:input|include|subfile)(?:\s*\{([^{}#]+)\}|\s+([\w./-]+))")
_DEFINITION = lazy(
    r"\\(?:(?:re)?newcommand|providecommand|DeclareRobustCommand)\*?\s*\{?\s*\\([A-Za-z]+)\s*\}?"
    rf"\s*(?:\[(\d)\]\s*)?(?:{OPTION}\s*)?(?=\{{)|\\def\s*\\([A-Za-z]+)((?:#\d)*)\s*(?=\{{)"
)
_BRACE = lazy(r"\\.|[{}]", re.DOTALL)
_CALL = lazy(r"\\([A-Za-z]+|.)")
_MOST_ROUNDS = 8
_LONGEST_GROUP = 20_000


@dataclass(frozen=True)
class Macro:
    body: str
    arguments: int
    default: str | None


@dataclass
class LatexSource:
    """`origins` has the file and line that each line of the text came from."""

    lines: list[str] = field(default_factory=list)
    origins: list[tuple[str, int]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    seen: set[Path] = field(default_factory=set)
    size: int = 0


def text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limits.PAPER_BYTES + 1)
    except OSError as error:
        raise AuditorError(f"cannot read {path}: {error.strerror}") from error
    if content.startswith(b"%PDF"):
        raise AuditorError(f"{path} is a PDF, which has no tables as such: give its .tex or .md")
    if len(content) > limits.PAPER_BYTES:
        raise AuditorError(f"{path} is over the {limits.PAPER_BYTES >> 20} MiB that a paper may be")
    text, _ = webencodings.decode(content, "utf-8")  # or as a byte-order mark says
    if "\0" in text:
        raise AuditorError(f"{path} is not UTF-8 text: give a .tex or .md file, saved as UTF-8")
    return re.sub(r"\r\n?", "\n", text)


def gather(text: str, path: Path) -> LatexSource:
    source = LatexSource(seen={path.resolve()})
    _add(source, text, path, path.parent, depth=0)
    return source


def _add(source: LatexSource, text: str, path: Path, root: Path, depth: int) -> None:
    source.size += len(text)
    text = _COMMENT.sub(lambda found: found[1] or "", text)
    text = _SKIPPED.sub(lambda found: "\n" * found[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        start = 0
        for found in _INPUT.finditer(line):
            source.lines.append(line[start : found.start()])
            source.origins.append((str(path), number))
            start = found.end()
            try:
                _include(source, (found[1] or found[2]).strip(), path, root, depth)
            except AuditorError as error:
                source.problems.append(f"{path}:{number}: {error}")
        source.lines.append(line[start:])
        source.origins.append((str(path), number))


def _include(source: LatexSource, name: str, parent: Path, root: Path, depth: int) -> None:
    places = [folder / (name + end) for folder in (root, parent.parent) for end in (".tex", "")]
    try:
        inside = [place for place in places if place.resolve().is_relative_to(root.resolve())]
        found = next((place for place in inside if place.is_file()), None)
    except (OSError, RuntimeError) as error:
        raise AuditorError(f"{name} cannot be opened") from error
    if not found and len(inside) < len(places):
        raise AuditorError(f"{name} lies outside the paper's folder, and was not read")
    if not found:
        raise AuditorError(f"{name} was not found")
    if depth >= limits.NESTING or source.size > limits.PAPER_BYTES:
        raise AuditorError(f"{name} was not read: the paper includes too much")
    if found.resolve() not in source.seen:
        source.seen.add(found.resolve())
        _add(source, text_of(found), found, root, depth + 1)
        source.seen.remove(found.resolve())


class Braces:
    """The braces of a text, paired in one pass."""

    def __init__(self, text: str) -> None:
        self._text = text

    def group_at(self, start: int) -> tuple[str, int] | None:
        """What stands in the braces that open at `start`, after any space, and where they end."""
        ahead = self._text[start : start + 200]
        opening = start + len(ahead) - len(ahead.lstrip())
        closing = self._closings.get(opening)
        if closing is None or closing - opening > _LONGEST_GROUP:
            return None
        return self._text[opening + 1 : closing], closing + 1

    @cached_property
    def _closings(self) -> dict[int, int]:
        opened: list[int] = []
        closings = {}
        for brace in _BRACE.finditer(self._text):
            if brace[0] == "{":
                opened.append(brace.start())
            elif brace[0] == "}" and opened:
                closings[opened.pop()] = brace.start()
        return closings


def macros_in(text: str, braces: Braces) -> dict[str, Macro]:
    """One that holds a whole table is left alone, since that is read where it is defined.

    So is one that calls itself: only TeX's conditions, which are not followed here, could end it.
    """
    macros, done = {}, 0
    for found in _DEFINITION.finditer(text):
        # A definition inside another holds only once that one is called.
        body = braces.group_at(found.end()) if found.start() >= done else None
        done = body[1] if body else done
        count = int(found[2] or 0) or (found[5] or "").count("#")
        name = found[1] or found[4]
        if body and (count or "\\begin{" not in body[0]) and name not in _CALL.findall(body[0]):
            macros[name] = Macro(body[0].replace("\n", " "), count, found[3])
    return macros


class Expander:
    """Expands the macros of one paper, whose tables share a limit on what that may add."""

    def __init__(self, macros: dict[str, Macro]) -> None:
        self._macros, self._room = macros, limits.MACRO_BYTES

    def expanded(self, text: str) -> str:
        """Plain substitution, which keeps every line where it was."""
        # Half of the room is kept back, so that one runaway macro costs no other table.
        most = min(len(text) + self._room // 2, limits.LATEX_TABLE_BYTES)
        start = longest = len(text)
        try:
            for _ in range(_MOST_ROUNDS):
                pieces, size = [], 0
                for piece in _expanded_once(text, self._macros):
                    pieces.append(piece)
                    if (size := size + len(piece)) > most:
                        longest = most
                        raise AuditorError("it is too long, or its macros expand too far")
                if len(pieces) == 1:
                    break
                text, longest = "".join(pieces), max(longest, size)
        finally:
            self._room -= max(longest - start, 0)
        return text


def _expanded_once(text: str, macros: dict[str, Macro]) -> Iterator[str]:
    done, braces = 0, Braces(text)
    for call in _CALL.finditer(text):
        if call.start() < done or not (macro := macros.get(call[1])):
            continue
        given, end = [], call.end()
        if macro.default is not None:
            optional = re.compile(OPTION).match(text, end)
            given.append(optional[1] if optional else macro.default)
            end = optional.end() if optional else end
        while len(given) < macro.arguments and (group := braces.group_at(end)):
            given.append(group[0].replace("\n", " "))
            end = group[1]
        body = macro.body
        for number, argument in enumerate(given, 1):
            body = body.replace(f"#{number}", argument)
        yield text[done : call.start()]
        yield body + "{}" * body[-1:].isalpha() + "\n" * text.count("\n", call.start(), end)
        done = end
    yield text[done:]
