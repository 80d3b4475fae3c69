"""What stands in an anonymous report where something identifying was."""

from enum import StrEnum

from auditor.patterns import lazy


class IdentityKind(StrEnum):
    USER = "user"
    HOST = "host"
    EMAIL = "email"
    IP = "ip"
    FOLDER = "dir"
    URL = "url"
    NAME = "name"
    COMMIT = "commit"
    OWNER = "owner"
    BLOB = "blob"
    WORD = "word"


PLACEHOLDER = lazy(rf"<(?:{'|'.join(IdentityKind)})-\d{{1,9}}>")


def placeholder(kind: IdentityKind, number: int) -> str:
    """Numbered, not hashed: a hash of a login can be reversed by trying logins."""
    return f"<{kind}-{number}>"


def is_masked(value: object) -> bool:
    """Whether any part of a value was replaced, so that a comparison must treat it as unknown."""
    if isinstance(value, str):
        return PLACEHOLDER.search(value) is not None
    if isinstance(value, dict):
        return any(map(is_masked, value.items()))
    return isinstance(value, list | tuple) and any(map(is_masked, value))


def could_be(masked: object, actual: object) -> bool:
    """Whether two values agree in everything that the placeholders leave visible."""
    if isinstance(masked, str) and is_masked(masked):
        return _fits(PLACEHOLDER.split(masked), str(actual))
    if isinstance(masked, dict) and isinstance(actual, dict):
        return could_be(list(masked.items()), list(actual.items()))
    if isinstance(masked, list | tuple) and isinstance(actual, list | tuple):
        return len(masked) == len(actual) and all(map(could_be, masked, actual))
    return masked == actual and isinstance(masked, bool) == isinstance(actual, bool)


def _fits(pieces: list[str], text: str) -> bool:
    first, *middle, last = pieces
    position = len(first)
    for piece in middle:
        found = text.find(piece, position)
        if found < 0:
            return False
        position = found + len(piece)
    return text.startswith(first) and text[position:].endswith(last)
