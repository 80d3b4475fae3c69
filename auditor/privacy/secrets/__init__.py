"""Finding and removing credentials.

No pattern tells one digit from another, so a line's shape holds a secret when the line does.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from ahocorasick_rs import BytesAhoCorasick

from auditor.model import keys
from auditor.model.catalogue import capture_keys
from auditor.model.fact import Value
from auditor.patterns import lazy
from auditor.privacy.secrets import named, shapes
from auditor.privacy.secrets.found import MARKER, Secret, is_stand_in, marker

__all__ = ["HINTS", "MARKER", "redact", "redact_value"]

# A line that is worth reading only for its secret holds one of these, in lower case.
HINTS = (*shapes.HINTS, *named.HINTS)
_OF_DIGESTS = (capture_keys.ARTIFACTS.member(""), capture_keys.DATA_DIGESTS.member(""))
_NAME_HINT = lazy("|".join(named.HINTS))
_ANY_HINT = BytesAhoCorasick([hint.encode() for hint in HINTS])


def redact(text: str) -> str:
    """The text with each secret replaced by a marker that names its kind."""
    lower = text.lower().encode(errors="replace")
    if _ANY_HINT.find_matches_as_indexes(lower) or shapes.has_a_long_word(lower):
        return _redact(text)
    return text


@lru_cache(1024)
def _redact(text: str) -> str:
    text = _without(text, shapes.known(text))
    if _NAME_HINT.search(text.lower()):
        text = _without(text, named.find(text))
    return _without(text, shapes.random_strings(text))


def _without(text: str, secrets: Iterable[Secret]) -> str:
    pieces, position = [], 0
    for start, end, kind in sorted(secrets, key=lambda secret: (secret.start, -secret.end)):
        if start < position:
            position = max(position, end)
        elif not is_stand_in(text[start:end]):
            pieces += [text[position:start], marker(kind)]
            position = end
    return "".join([*pieces, text[position:]])


def redact_value(name: str, value: Value) -> Value:
    """A setting without its secrets, including one that only its name gives away."""
    if name == keys.SECRETS:  # it lists their kinds
        return value
    if isinstance(value, list):
        return [redact_value(name, item) for item in value]
    if isinstance(value, dict):
        return {redact(key): redact_value(key, item) for key, item in value.items()}
    if value is None or isinstance(value, bool | float):
        return value
    if isinstance(value, str):
        # The name goes along, since it may say that a random string is a digest.
        label = "id" if named.is_telling(name) else re.sub(r"[^\w.-]", "_", name[-40:])
        label = "digest" if name.startswith(_OF_DIGESTS) else label
        value = redact(f"{label}={value}").partition("=")[2]
    kind = named.kind_of_secret(name, str(value))
    return marker(kind) if kind else value
