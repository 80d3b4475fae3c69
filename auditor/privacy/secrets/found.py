"""A secret's place in a text, and what stands there afterwards."""

from typing import NamedTuple

from auditor.patterns import lazy

MARKER = lazy(r"\[removed ([a-zA-Z& -]{3,30})\]")

_STAND_IN = lazy(
    r"(?i)(?:none|null|true|false|nan|n/a|empty|unset|\*+|x+|\?+|\.+|redacted\w*)[)}\]]*$"
    r"|<[^<>]*+>+$|\{+\w*\}|\[removed|--|id="
    r"|(?-i:\$(?:\W|(?:[A-Z\d_]+|[a-z\d_]+|[A-Za-z_]+)\b)"  # a shell's variable
    r"|[A-Z_]*(?:PASS(?:WORD|WD|PHRASE)?|PWD|SECRET|KEY|TOKEN)[\d_]*\]?$)"  # a usage message
)


class Secret(NamedTuple):
    start: int
    end: int
    kind: str


def marker(kind: str) -> str:
    return f"[removed {kind}]"


def is_stand_in(value: str) -> bool:
    """Whether a value only says that there is no secret, or where one would go."""
    return not value.strip() or _STAND_IN.match(value) is not None
