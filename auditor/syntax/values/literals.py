"""Python reprs and JSON, read leniently.

`ast` and `json` refuse what logs really hold: unquoted values, `<Enum.X: 1>`, and cut-off text.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from auditor.model import limits
from auditor.model.fact import Value
from auditor.patterns import lazy
from auditor.privacy.secrets import MARKER
from auditor.syntax.values.scalars import scalar

STRING = r"""(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+")"""
_STRINGS = lazy(rf"[bur]?({STRING}(?:\s++{STRING})*+)(?=\s*+(?:[,:)\]}}]|$))", re.MULTILINE)
_OPENER = lazy(r"(?:[A-Za-z_][\w.]{0,80}+)?\(|[\[{]")
_NAME = lazy(rf"[bu]?({STRING})\s*+:\s*|([A-Za-z_][\w.-]{{0,100}}+) ?= ?|(\w{{1,100}}+): ")
_SPACE = lazy(r"[\s,]*+")
_BARE_STOP = lazy(r"[,\n()\[\]{}<>]")
_NEXT_NAME = lazy(r",(?:\s|$|[A-Za-z_]\w{0,100}+=|['\")])")
_BRACKET = lazy(r"[()\[\]{}]")
_WRAPPERS = ("PosixPath", "WindowsPath", "Path", "tensor", "device", "array", "Size", "set")
_JSON = json.JSONDecoder(parse_constant=str, strict=False)


class NamedValue(Struct, frozen=True):
    """A named value, and the offset or line index at which its name stands."""

    path: tuple[str, ...]
    value: Value
    at: int


class Bracketed(Struct):
    """Whatever stands in brackets. An item has a name, or `None` where it is positional."""

    opener: str
    start: int
    end: int = 0
    items: list[tuple[str | None, "Bracketed | Value", int]] = field(default_factory=list)

    @property
    def named(self) -> bool:
        return any(name or (isinstance(v, Bracketed) and v.named) for name, v, _ in self.items)


def parse(text: str, start: int = 0, depth: int = 0) -> Bracketed | None:
    """The bracketed group at `start`, as far as the text goes."""
    if MARKER.match(text, start):
        return None
    opener = _OPENER.match(text, start)
    if not opener or depth > limits.NESTING:
        return None
    group, at = Bracketed(opener[0], start), opener.end()
    while (at := _skip(text, at)) < len(text) and text[at] not in ")]}":
        item_start, name = at, None
        if named := _NAME.match(text, at):
            name, at = named[1][1:-1] if named[1] else named[2] or named[3], named.end()
        value, at = _value(text, at, depth, named is not None)
        group.items.append((name, value, item_start))
    group.end = min(at + 1, len(text))
    if group.opener == "OrderedDict(" and (listed := next(_groups(group), None)):
        group.items = as_named(listed) or group.items
    return group


def entries(group: Bracketed, text: str, path: tuple[str, ...] = ()) -> Iterator[NamedValue]:
    """Every named value in a group, with its nesting. List items that hold names are numbered."""
    for index, (name, value, at) in enumerate(group.items):
        if isinstance(value, Bracketed) and value.named:
            numbered = (str(index),) if group.opener == "[" else ()
            yield from entries(value, text, (*path, name) if name else (*path, *numbered))
        elif name:
            yield NamedValue((*path, name), _plain(value, text), at)


def typed(text: str) -> Value:
    """A printed scalar or list as a value. Anything else stays text."""
    text = text.strip()
    group = parse(text) if text.endswith((")", "]", "}")) else None
    return _plain(group, text) if group and group.end == len(text) else scalar(text)


def unclosed(text: str) -> int:
    """How many more brackets a line opens than it closes."""
    if not _BRACKET.search(text):
        return 0
    bare = re.sub(STRING, "", text)
    return sum(map(bare.count, "([{")) - sum(map(bare.count, ")]}"))


def as_named(listed: Bracketed) -> list[tuple[str | None, Bracketed | Value, int]]:
    """The items of a list of pairs."""
    pairs = [
        pair.items for pair in _groups(listed) if len(pair.items) == 2 and listed.opener == "["
    ]
    return [(str(name[1]), value[1], name[2]) for name, value in pairs]


def _groups(group: Bracketed) -> Iterator[Bracketed]:
    return (value for _, value, _ in group.items if isinstance(value, Bracketed))


def _skip(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def _value(text: str, at: int, depth: int, named: bool) -> tuple[Bracketed | Value, int]:
    if strings := _STRINGS.match(text, at):
        joined = "".join(part[1:-1] for part in re.findall(STRING, strings[1]))
        return re.sub(r"\\([\\'\"])", r"\1", joined), strings.end()
    if group := parse(text, at, depth + 1):
        return group, group.end
    nesting = 0
    for stop in _BARE_STOP.finditer(text, at):
        if stop[0] in "([{<":
            nesting += 1
        elif nesting and stop[0] in ")]}>":
            nesting -= 1
        elif stop[0] == ">" or (stop[0] == "," and nesting):
            continue
        elif stop[0] != "," or not named or _NEXT_NAME.match(text, stop.start()):
            return scalar(text[at : stop.start()].removesuffix(",")), stop.start()
    return scalar(text[at:]), len(text)


def _plain(value: Bracketed | Value, text: str) -> Value:
    if not isinstance(value, Bracketed):
        return value
    items = [_plain(item, text) for name, item, _ in value.items if name is None]
    call = value.opener[:-1].rpartition(".")[2]
    if call in _WRAPPERS or call.startswith(("float", "int")):
        return items[0] if items else []
    if value.opener in ("{", "dict(") and not value.items:
        return {}
    if call or value.named:
        return " ".join(text[value.start : value.end].split())
    # A set prints in another order on each launch.
    return sorted(items, key=str) if value.opener == "{" else items


def json_at(text: str, start: int = 0) -> Any:
    """The JSON value that starts there, with `?` for half of a surrogate pair, which is no text."""
    value = _JSON.raw_decode(text, start)[0]
    if "\\ud" in text.lower():
        return _JSON.decode(json.dumps(value, ensure_ascii=False).encode(errors="replace").decode())
    return value
