"""Words for bash. A part that the log withholds becomes a variable that the user must set."""

import re
import shlex
from dataclasses import dataclass, field

from auditor.capture.probe.allowed import OMITTED
from auditor.patterns import lazy
from auditor.privacy.placeholders import PLACEHOLDER
from auditor.privacy.secrets import MARKER

_WITHHELD = rf"(?P<masked>{PLACEHOLDER.pattern})|(?P<secret>{MARKER.pattern}|{OMITTED})"
# A notebook or a job script echoes a command before its variables are filled in.
_UNEXPANDED = r"\$(?P<bare>[A-Za-z_]\w*)|(?:\$\{(?=[A-Za-z_])|\{(?=[A-Z]))(?P<braced>\w+)\}"
_IN_EXACT, _IN_ECHOED = lazy(_WITHHELD), lazy(f"{_WITHHELD}|{_UNEXPANDED}", re.ASCII)


def quote(text: str) -> str:
    """Control characters are spelt out, so that the script shows all that it would run."""
    if text.isprintable():
        return shlex.quote(text)
    raw = text.replace("\0", "").encode("utf-8", "surrogateescape")
    spelt = (chr(b) if 32 <= b < 127 and b not in b"'\\" else f"\\x{b:02x}" for b in raw)
    return f"$'{''.join(spelt)}'"


def split(command: str) -> list[str]:
    """The words of a recorded command. A secret's marker holds a space, and stays in its word."""
    joined = MARKER.sub(lambda marker: marker[0].replace(" ", "\0"), command.replace("\0", ""))
    return [word.replace("\0", " ") for word in shlex.split(joined)]


@dataclass
class Blanks:
    """`exact` says that the words are as the program got them, so that `$NAME` is only text."""

    exact: bool
    reasons: dict[str, str] = field(default_factory=dict)

    def word(self, text: str) -> str:
        at_home = not self.exact and text.startswith("~/")
        parts, text, position = ["~/"] * at_home, text[2 * at_home :], 0
        for match in (_IN_EXACT if self.exact else _IN_ECHOED).finditer(text):
            before = text[position : match.start()]
            parts += [quote(before) if before else "", f'"${{{self._name(match)}}}"']
            position = match.end()
        rest = text[position:]
        return "".join([*parts, quote(rest) if rest or not parts else ""])

    def _name(self, match: re.Match[str]) -> str:
        if match["masked"]:
            name = match[0].strip("<>").replace("-", "_").upper()
            reason = "was masked in the report"
        elif match["secret"]:
            name = f"SECRET_{sum(each.startswith('SECRET_') for each in self.reasons) + 1}"
            reason = "stands for a value that was left out as a secret"
        else:
            name, reason = match["bare"] or match["braced"], "is not filled in where it is echoed"
        self.reasons[name] = reason
        return name
