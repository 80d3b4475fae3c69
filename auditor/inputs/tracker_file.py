"""A tracker's file, as its reader sees it."""

import hashlib
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import webencodings
from msgspec import Struct, field

from auditor.inputs import bounds, documents
from auditor.logtext import decoding
from auditor.model import keys, limits
from auditor.model.claim import Claim, Event, Mark
from auditor.model.fact import Basis, Evidence, Value
from auditor.model.run import Source
from auditor.privacy.secrets import redact, redact_value

_YAML = (".yaml", ".yml")


class StoredFile(Struct, frozen=True, eq=False):
    """`home` is the folder of the file's run, and `pick` names one run in a store of many.

    A file is `alone` when the user named it, so that the files beside it are not read.
    `encoding` is that of a table, since JSON and YAML are Unicode by their standards.
    """

    path: Path
    home: Path
    source: int
    pick: str | None = None
    alone: bool = False
    encoding: str | None = None
    cuts: set[str] = field(default_factory=set)

    def describe(self, name: str) -> Source:
        digest, size, feeds, last = hashlib.sha256(), 0, 0, b"\n"
        with self.path.open("rb") as stream:
            is_text = "\0" not in decode(stream.peek(64)[:64])
            while block := stream.read(limits.MIB):
                digest.update(block)
                size, feeds, last = size + len(block), feeds + block.count(b"\n"), block[-1:]
        lines = feeds + (last != b"\n") if is_text else 0
        return Source(name, digest.hexdigest(), size, lines, self.encoding)

    def text(self, most: int = bounds.SETTINGS_BYTES) -> str:
        return decode(self._content(most))

    def _content(self, most: int) -> bytes:
        if self.path.stat().st_size > most:
            raise ValueError(f"it is larger than {most // limits.MIB} MiB")
        return self.path.read_bytes()

    def lines(self) -> list[str]:
        """The rows of a table of metrics."""
        stored = self._content(bounds.DOCUMENT_BYTES)
        content = b"".join(decoding.as_utf8(iter([stored]), self.encoding))
        # A header names the numbers of other lines, so the table is checked as one line.
        if decoding.garbles_numbers(content.replace(b"\n", b",").replace(b"\r", b",")):
            self.cuts.add(decoding.garbled_note(self.encoding))
        text = decode(content)
        if (
            max(map(text.count, "\n\r")) > bounds.ROWS
            or sum(map(text.count, ",;\t|")) > bounds.CELLS
        ):
            raise ValueError(f"it holds over {bounds.ROWS:,} rows or {bounds.CELLS:,} cells")
        return text.splitlines()

    def mapping(self, most: int = bounds.SETTINGS_BYTES) -> dict[str, Any]:
        """The file's JSON or YAML, which must be a mapping."""
        load = documents.load_yaml if self.path.suffix.lower() in _YAML else documents.load_json
        if not isinstance(loaded := load(self.text(most)), dict):
            raise ValueError("it holds no named values")
        return loaded

    def cite(self, name: str, value: object, line: int = 0) -> Evidence:
        shown = redact(f"{name}: {redact_value(name, plain(value))}")
        excerpt = " ".join(shown[: limits.EXCERPT_CHARACTERS].split())
        return Evidence(self.source, line or documents.line_of(name), excerpt)

    def claim(
        self, key: str, name: str, value: object, basis: Basis = Basis.OBSERVED, line: int = 0
    ) -> Claim:
        return Claim(key, plain(value), basis, (self.cite(name, value, line),))

    def facts(
        self, fields: Mapping[str, Any], wanted: Mapping[str, str], basis: Basis = Basis.OBSERVED
    ) -> Iterator[Claim]:
        """A claim for each field that `wanted` maps to a key."""
        for name, value in fields.items():
            if name in wanted and value:
                yield self.claim(wanted[name], name, value, basis)

    def settings(self, tree: Mapping[str, Any], *parents: str, line: int = 0) -> Iterator[Claim]:
        for name, value in tree.items():
            if isinstance(value, dict) and value:
                yield from self.settings(value, *parents, name, line=line)
            else:
                key = keys.SETTINGS.member(str(plain(".".join((*parents, name)))))
                yield self.claim(key, name, value, Basis.CONFIGURED, line)

    def ending(self, event: Event, name: str, value: object, line: int = 0) -> Mark:
        """Trackers may call a crashed run finished, so the console's word counts first."""
        evidence = self.cite(name, value, line)
        return Mark(event, evidence, message=evidence.text, relayed=True)


def decode(content: bytes) -> str:
    text: str = webencodings.decode(content, webencodings.UTF8)[0]
    return text


def plain(value: object, depth: int = 0) -> Value:
    """The value as strict JSON can hold it."""
    if depth > limits.NESTING:
        raise ValueError(f"it nests more than {limits.NESTING} levels")
    if isinstance(value, dict):
        return {str(plain(key)): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, float) and math.isfinite(value):
        return value
    if value is None or (isinstance(value, int) and abs(value) < 2**63):
        return value
    if isinstance(value, str) and len(value) > limits.LINE_BYTES:
        raise ValueError(f"one value is longer than {limits.LINE_BYTES:,} characters")
    return str(value).encode(errors="replace").decode()
