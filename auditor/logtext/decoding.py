"""From stored bytes to UTF-8. The user or a byte-order mark names the encoding: none is guessed."""

import codecs
from collections.abc import Iterator
from itertools import chain

import webencodings

from auditor.errors import AuditorError
from auditor.model.run import ENCODING_ADVICE
from auditor.patterns import lazy

CONTROL_BYTES = bytes({*range(1, 32)} - {*b"\a\b\t\n\v\f\r\x1b"})

_INVALID = b"\xff"
_UNDECODED = lazy("[\udc80-\udcff][^\r\n]*")
_CONTROL = lazy(f"[{CONTROL_BYTES.decode()}]")
_BAR = lazy("[\u2500-\u259f]")
_NUMBER = lazy(r"[0-9]")
_NEARBY = 256
# Pieces that fit the processor's cache decode three times as fast as a whole chunk.
_CACHED_BYTES = 1 << 16


def lookup(name: str | None) -> webencodings.Encoding:
    """Takes the names that browsers know, and Python's, such as `cp437`."""
    try:
        found = webencodings.lookup(name or "utf-8")
        if found is None and name:
            b"0000".decode(name, "replace")  # refuses codecs such as `hex`, which give no text
            found = webencodings.Encoding(codecs.lookup(name).name, codecs.lookup(name))
    except (LookupError, ValueError):
        raise AuditorError(
            f"there is no text encoding called {name!r}: try gbk, shift_jis or cp1252"
        ) from None
    return found


def as_utf8(blocks: Iterator[bytes], encoding: str | None) -> Iterator[bytes]:
    """What did not decode stays invalid, so that `garbles_numbers` finds it."""
    head = next(blocks, b"")
    text, used = webencodings.iter_decode(chain([head], blocks), lookup(encoding))
    if used.name == "utf-8":
        return chain([head], blocks)
    return (piece.encode(errors="replace").replace("\ufffd".encode(), _INVALID) for piece in text)


def garbles_numbers(lines: bytes) -> bool:
    """Whether text that did not decode stands on a line with a number, which it may have named.

    Two kinds of invalid bytes are no text: binary output, which has control characters all through
    it, and a progress bar's block that two processes tore apart.
    """
    if lines.isascii() or _is_utf8(lines):
        return False
    text = codecs.utf_8_decode(lines, "surrogateescape", False)[0]
    end = 0
    for rest in _UNDECODED.finditer(text):
        at = rest.start()
        start = max(end, text.rfind("\n", end, at), text.rfind("\r", end, at))
        end = rest.end()
        is_binary = _CONTROL.search(text, max(0, at - _NEARBY), at + _NEARBY)
        if not is_binary and _NUMBER.search(text, start, end) and not _BAR.search(text, start, end):
            return True
    return False


def _is_utf8(content: bytes) -> bool:
    """It may end in mid-character, as a log that is still being written does."""
    rest = memoryview(content)
    try:
        while used := codecs.utf_8_decode(rest[:_CACHED_BYTES], "strict", False)[1]:
            rest = rest[used:]
    except UnicodeDecodeError:
        return False
    return True


def garbled_note(encoding: str | None) -> str:
    return f"Text on lines with numbers is not {encoding or 'UTF-8'}. {ENCODING_ADVICE}"
