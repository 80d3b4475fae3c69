"""Telling a URL from a path, and showing one without its credentials."""

import os
import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from auditor.patterns import lazy

_SCHEME = r"[A-Za-z][A-Za-z\d+.-]{1,30}"
_START = rf"(?:{_SCHEME}::){{0,4}}{_SCHEME}://"
_URL = lazy(_START)
_NEXT_URL = lazy(rf",(?={_START})")
_NEXT_LAYER = lazy(rf"::(?={_SCHEME}(?:://|::))")
# A password that was pasted unescaped may hold `/` and `@`. A port is no password.
_LOGIN = lazy(r"(?<=://)(?:[^/:@\[]*+:(?!\d++/)(?:[^?]*@|[^@]*+@)|[^/]*@)")
_QUERY = lazy(r"\?[^=/]{0,200}=.*|(?<=.)\?[^/?]{16,}$", re.DOTALL)
_IN_TEXT = lazy(rf"{_SCHEME}://[^\s'\"]++")


def is_remote(argument: str) -> bool:
    return any(_URL.match(piece) for piece in pieces(argument)) and not os.path.lexists(argument)


def pieces(argument: str) -> list[str]:
    """A URL may hold commas, so only one that is followed by another URL parts them."""
    return _NEXT_URL.split(argument)


def is_web(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))


def shown(argument: str) -> str:
    """Without user, password and query. A path is given back as it is."""
    if not is_remote(argument):
        return argument
    return ",".join("::".join(map(_bare, _NEXT_LAYER.split(url))) for url in pieces(argument))


def place(url: str) -> tuple[str, PurePosixPath]:
    """The scheme with its slashes, and the host or bucket and path that follow."""
    layer = next(layer for layer in _NEXT_LAYER.split(url) if "://" in layer)
    scheme, _, rest = _bare(layer).partition("://")
    names = (unquote(rest) if is_web(layer) else rest).split("/")
    path = PurePosixPath(*(name for name in names if name != ".."))
    return f"{scheme}://{'/' * rest.startswith('/')}", path


def scrubbed(text: str, url: str) -> str:
    """A library's message about a URL, which may quote any part of it, escaped or not."""
    layers = _NEXT_LAYER.split(url)
    found = [m[0] for layer in layers for p in (_LOGIN, _QUERY) if (m := p.search(layer))]
    words = {word for part in found for word in re.findall(r"[^:@/?&=#]{4,}", part)}
    text = _IN_TEXT.sub(lambda match: _bare(match[0]), text)
    for secret in sorted({*found, *words, *map(unquote, words)}, key=len, reverse=True):
        text = re.sub(re.escape(secret), "…", text, flags=re.IGNORECASE)
    return text


def _bare(url: str) -> str:
    return _QUERY.sub("", _LOGIN.sub("", url, count=1))
