"""Log text made inert in Markdown."""

import re

from auditor.patterns import lazy
from auditor.render.text.wording import printable

# An underscore inside a word is not emphasis. Colons, "www." and "@" would start links.
_ACTIVE = lazy(r"[\\`*\[\]<>|~&#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=[^\s\d])|(?<=www)\.|^[-+=]")


def escape(text: str) -> str:
    escaped = _ACTIVE.sub(r"\\\g<0>", printable(text).strip())
    return re.sub(r"^(\d+)([.)])(?=\s|$)", r"\1\\\2", escaped)


def code(text: str) -> str:
    """A code span, for use outside tables."""
    text = printable(text).strip()
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text or ' '}`"
