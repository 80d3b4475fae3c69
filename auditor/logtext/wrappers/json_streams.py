"""A program's output, stored as a JSON record for each write: Kaggle's and Docker's logs."""

import json
import re
from collections.abc import Iterator
from functools import cache, partial

import msgspec

from auditor.logtext.chunks import CONTINUES, Chunks, joined
from auditor.logtext.wrappers.head import Head, Undo

# For each collector, the fields that name the stream and hold its text.
_FIELDS = {"stream_name": "data", "stream": "log"}
_UNREAD = "Some of the JSON records that hold the output are damaged, or not on one line each."

_Write = tuple[str, str]


def find(head: Head) -> Undo | None:
    if b'"stream' not in head.content:
        return None
    for stream, text in _FIELDS.items():
        opening = rb'(?m)^[\[, ]*\{\s*"(?:%b|%b|time)": ?' % (stream.encode(), text.encode())
        named = rb'"%b": ?"std(?:out|err)"' % stream.encode()
        if all(re.search(each, head.content) for each in (opening, named, b'"%b"' % text.encode())):
            # An exporter that dropped every line end has stored whole lines.
            joins = b'\\n"' in head.content
            return partial(_undo, stream, joins)
    return None


def _undo(stream: str, joins: bool, chunks: Chunks, cuts: set[str]) -> Chunks:
    return joined(map(_StreamReader(stream, joins, cuts).read, chunks))


class _StreamReader:
    def __init__(self, stream: str, joins: bool, cuts: set[str]) -> None:
        self._stream, self._text, self._joins, self._cuts = stream, _FIELDS[stream], joins, cuts
        self._open: str | None = None  # the stream whose last write ended in mid-line

    def read(self, chunk: bytes) -> bytes:
        if self._open is None and (text := self._in_bulk(chunk)):
            return text
        return b"".join(map(self._line, chunk.splitlines(keepends=True)))

    def _in_bulk(self, chunk: bytes) -> bytes | None:
        """Where each line is one record, and each record one whole line."""
        try:
            records = _decoder(self._text).decode_lines(
                chunk.removeprefix(b",").replace(b"\n,", b"\n")
            )
        except (msgspec.DecodeError, ValueError, RecursionError):
            return None
        texts: list[str] = [record.text for record in records]
        text = "".join(texts)
        if not len(texts) == chunk.count(b"\n") == text.count("\n") or "\0" in text:
            return None
        are_lines = all(each[-1:] == "\n" for each in texts)
        return text.replace("\r\n", "\n").encode() if are_lines else None

    def _line(self, line: bytes) -> bytes:
        body = line.rstrip(b"\r\n")
        ending = b"\r" if line.endswith(b"\r") else line[len(body) :][-1:]
        if not (bare := body.removeprefix(b"\xef\xbb\xbf").strip(b"[], \t")):
            return ending
        try:
            writes = list(self._writes(bare))
        except (ValueError, TypeError, KeyError, RecursionError):
            self._open = None
            if bare.startswith(b"{"):
                self._cuts.add(_UNREAD)
            return line
        parts = [CONTINUES.decode()] if self._open == writes[0][0] else []
        for stream, text in writes:
            parts += ["\r" if parts[1:] and self._open not in (None, stream) else "", text]
            is_open = self._joins and not text.endswith(("\n", "\r"))
            self._open = stream if is_open else None
            parts += [] if self._joins else ["\n"]
        text = "".join(parts).replace("\r\n", "\n").removesuffix("\n").replace("\n", "\r")
        return text.encode(errors="replace") + (ending or b"\n")

    def _writes(self, records: bytes) -> Iterator[_Write]:
        for record in json.loads(f"[{records.decode(errors='replace')}]", strict=False):
            yield str(record[self._stream]), str(record[self._text]).replace("\0", "")


@cache
def _decoder(field: str) -> msgspec.json.Decoder:  # type: ignore[type-arg]
    record = msgspec.defstruct("Write", [("text", str)], rename={"text": field}, gc=False)
    return msgspec.json.Decoder(record)
