"""Encoded text and unique ids, which can be decoded or looked up."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import unquote

from auditor.patterns import lazy
from auditor.privacy.clue import Clue, IdentityName, Span
from auditor.privacy.placeholders import IdentityKind
from auditor.privacy.randomness import looks_random

_BASE64 = lazy(r"(?<![\w+/-])[A-Za-z\d][\w+/-]{11,}+={0,2}+", re.ASCII)
_HEX = lazy(r"\b(?:[2-7][\da-f]){10,}+\b")
_UNIQUE = lazy(
    r"(?i)(?<![\da-f])[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?:[\da-f]{2}:){5}[\da-f]{2}\b"
)
_ESCAPED = lazy(r"(?<![\w%.~+-])[\w.~+-]*+(?:%[\dA-Fa-f]{2}[\w.~+-]*+)++")
_TEXT = lazy(rb"[ -~\n\t]{9,}+")


def find(text: str) -> Iterator[Clue]:
    for match in _BASE64.finditer(text):
        decoded = _decoded(match[0])
        is_opaque = len(match[0]) >= 24 and "/" not in match[0] and looks_random(match[0])
        if decoded or is_opaque:
            yield Span(*match.span(), IdentityKind.BLOB)
        # DeepSpeed's --world_info, whose hosts other lines print in the clear.
        yield from (
            IdentityName(host, IdentityKind.HOST)
            for host in re.findall(r'"([\w.-]++)": ?\[\d', decoded)
        )
    for match in (*_HEX.finditer(text), *_UNIQUE.finditer(text)):
        yield Span(*match.span(), IdentityKind.BLOB)
    for match in _ESCAPED.finditer(text) if "%" in text else ():
        if re.search(r"[/\\@]", unquote(match[0])):
            yield Span(*match.span(), IdentityKind.BLOB)


def _decoded(candidate: str) -> str:
    """The text that it encodes in base64, if it does. An excerpt may have cut its end off."""
    digits = candidate.rstrip("=")
    whole = digits[: len(digits) // 4 * 4] if len(digits) % 4 == 1 else digits
    data = base64.urlsafe_b64decode(whole + "==")
    return data.decode() if _TEXT.fullmatch(data) else ""
