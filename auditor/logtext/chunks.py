"""Blocks of bytes, cut anew into chunks of whole lines or redraws."""

import re
from collections.abc import Iterable, Iterator

from auditor.model import limits
from auditor.patterns import lazy

Chunks = Iterator[bytes]

# Starts a line that is the rest of the one before. No chunk holds this byte otherwise.
CONTINUES = b"\0"
_BREAK = lazy(rb"[\r\n]")


def whole_lines(blocks: Iterable[bytes]) -> Chunks:
    held = b""
    for data in blocks:
        if b"\0" in data or b"\b" in data:
            data = data.translate(None, b"\0\b")
        if b"\xc2" in data:  # web pages paste no-break spaces
            data = data.replace("\xa0".encode(), b" ")
        feed = data.rfind(b"\n")
        end = max(feed, data.rfind(b"\r", feed + 1)) + 1
        if end:
            yield b"".join((held, memoryview(data)[:end]))
            held = b""
        # One byte past the limit is kept, so that the scan can tell that the line was cut.
        held = (held + data[end:])[: limits.LINE_BYTES + 1]
    if held:
        yield held


def joined(blocks: Iterable[bytes]) -> Chunks:
    """Moves what `CONTINUES` marks up to the line before, and leaves a blank line in its place."""
    owed, ending = 0, b""
    for block in blocks:
        data = ending + block
        if CONTINUES in data:
            data = data.replace(b"\r\n" + CONTINUES, b"\r\n")  # a redraw starts anew anyway
        ending = b"\r\n" if data.endswith(b"\r\n") else b"\n" if data.endswith(b"\n") else b""
        ending = b"\r" if data.endswith(b"\r") else ending
        kept = []
        for index, part in enumerate(data[: len(data) - len(ending)].split(b"\n" + CONTINUES)):
            owed += index > 0
            if owed and (end := _BREAK.search(part)):
                kept += [part[: end.start()], b"\n" * owed, part[end.start() :]]
                owed = 0
            else:
                kept.append(part)
        yield b"".join(kept)
    yield b"\n" * owed + ending


def with_ends(chunks: Chunks) -> Iterator[tuple[bytes, bool]]:
    """Gives the log's first and last lines as chunks of their own, and says which those are."""
    held, is_first = b"", True
    for chunk in chunks:
        data = held + chunk
        if is_first and (end := data.find(b"\n") + 1):
            yield data[:end], True
            data, is_first = data[end:], False
        last = data.rfind(b"\n", 0, len(data.rstrip())) + 1
        last = len(data) if len(data) - last > limits.LINE_BYTES else last
        if last:
            yield data[:last], is_first
        held = data[last:]
    if held:
        yield held, True


def replace_at_starts(
    chunks: Chunks, pattern: bytes, replacement: bytes, at_ends: bytes | None = None
) -> Chunks:
    """Each begins with a line feed, which `re` finds much faster than it finds `^`.

    `at_ends` is the replacement in the first and last lines, whose stamps give the duration.
    """
    before = b"\n"
    for chunk, is_end in with_ends(chunks) if at_ends else ((each, False) for each in chunks):
        yield re.sub(pattern, (is_end and at_ends) or replacement, before + chunk)[1:]
        before = chunk[-1:]
