"""JSON and YAML as plain data whose strings and lists know their lines. No tag builds an object."""

import json
from collections.abc import Iterator
from typing import Any, Self

import yaml

from auditor.inputs import bounds
from auditor.model import limits
from auditor.patterns import lazy
from auditor.syntax.values.scalars import scalar

_JSON_SCALAR = lazy(r'"(?:[^"\\]++|\\.)*+"|[-+.\w]++')
_BETWEEN_DOCUMENTS = lazy(r"[\s,]*")
_TOO_DEEP = f"it nests more than {limits.NESTING} levels"


class Located(str):
    __slots__ = ("line",)
    line: int

    def __new__(cls, text: str, line: int) -> Self:
        located = super().__new__(cls, text.encode(errors="replace").decode())  # half an emoji
        located.line = line
        return located


class LocatedList(list[Any]):
    """`lines` holds the line of each item that is no list or mapping."""

    def __init__(self) -> None:
        self.lines: list[int] = []

    def add(self, item: Any, line: int) -> None:
        self.append(item)
        self.lines.append(line)


def line_of(text: object) -> int:
    return text.line if isinstance(text, Located) else 0


def load_json(text: str) -> Any:
    _check_size(text)
    # Objects arrive as tuples of pairs, so that a repeated key keeps its place in the count.
    return _locate(json.loads(text, object_pairs_hook=tuple), _scalar_lines(text), 0)[0]


def load_all_json(text: str) -> list[Any]:
    """The documents of a file to which one after another was appended."""
    _check_size(text)
    decoder, lines = json.JSONDecoder(object_pairs_hook=tuple), _scalar_lines(text)
    found, end = [], 0
    while (gap := _BETWEEN_DOCUMENTS.match(text, end)) and gap.end() < len(text):
        try:
            value, end = decoder.raw_decode(text, gap.end())
        except RecursionError as error:
            raise ValueError(_TOO_DEEP) from error
        except json.JSONDecodeError as error:
            raise ValueError(f"it is not valid JSON: {error}") from error
        if not isinstance(value, tuple | list):
            raise ValueError("it holds no named values")
        found.append(_locate(value, lines, 0)[0])
    return found


def _check_size(text: str) -> None:
    if sum(map(text.count, (",", "[", "{", "\\n"))) > bounds.DOCUMENT_VALUES:
        raise ValueError(f"it holds more than {bounds.DOCUMENT_VALUES:,} values")


def _scalar_lines(text: str) -> Iterator[int]:
    line, counted = 1, 0
    for token in _JSON_SCALAR.finditer(text):
        line += text.count("\n", counted, token.start())
        counted = token.end()
        yield line


def _locate(value: Any, lines: Iterator[int], depth: int) -> tuple[Any, int]:
    if not isinstance(value, tuple | list):
        line = next(lines)
        return Located(value, line) if isinstance(value, str) else value, line
    if depth > limits.NESTING:
        raise ValueError(_TOO_DEEP)
    if isinstance(value, tuple):
        return {Located(k, next(lines)): _locate(item, lines, depth + 1)[0] for k, item in value}, 0
    items = LocatedList()
    for item in value:
        items.add(*_locate(item, lines, depth + 1))
    return items, 0


def load_yaml(text: str) -> Any:
    """Scalars are typed as printed ones are: PyYAML would take `1e-4` for text."""
    return next(load_all_yaml(text), {})


def load_all_yaml(text: str) -> Iterator[Any]:
    events = yaml.parse(text, Loader=yaml.CSafeLoader)
    builder = _Builder(events)
    return (builder.build(event, 0) for event in events if isinstance(event, yaml.NodeEvent))


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def build(self, event: Any, depth: int) -> Any:
        if depth > limits.NESTING:
            raise ValueError(_TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            value, size = self.anchors.get(event.anchor or "", (None, 1))
            self._count(size)
            return value
        before = self.values
        self._count(1 + len(getattr(event, "value", "")) // 100)
        value = _untagged(event.tag or "", self._content(event, depth + 1))
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def _content(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            return event.value if event.style else scalar(event.value or "null")
        if isinstance(event, yaml.SequenceStartEvent):
            items = LocatedList()
            for item in self._children():
                items.add(self.build(item, depth), item.start_mark.line + 1)
            return items
        mapping: dict[str, Any] = {}
        for key in self._children():
            name = Located(str(self.build(key, depth)), key.start_mark.line + 1)
            value = self.build(next(self.events), depth)
            if name == "<<" and isinstance(value, dict):
                mapping = value | mapping
            else:
                mapping[name] = value
        return mapping

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _count(self, values: int) -> None:
        self.values += values
        if self.values > bounds.YAML_VALUES:
            raise ValueError(f"it expands to more than {bounds.YAML_VALUES:,} values")


def _untagged(tag: str, content: Any) -> Any:
    """What `yaml.dump` wrote for a Python object, reduced to its fields or its name."""
    _, is_python, described = tag.partition(":python/")
    name = described.partition(":")[2]
    if not is_python or not name:
        return content
    if isinstance(content, dict):
        fields = content.get("dictitems", content)
        return {key: value for key, value in fields.items() if not key.startswith("_")} or name
    if content and not any(isinstance(item, list | dict) for item in content):
        return f"{name}({', '.join(map(str, content))})"
    return name
