"""Arguments that stand for many runs: a glob, and a file that lists them."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from fnmatch import fnmatchcase
from pathlib import Path

from auditor.errors import AuditorError
from auditor.inputs import bounds
from auditor.inputs.remote import urls
from auditor.inputs.remote.storage import Remote
from auditor.inputs.tracker_file import decode
from auditor.model import limits
from auditor.patterns import lazy

_WILDCARD = lazy(r"[*?[]")


def is_glob(argument: str) -> bool:
    """A path that exists is never a glob."""
    if urls.is_web(argument):
        return "*" in urls.shown(argument)
    if urls.is_remote(argument):
        return bool(_WILDCARD.search(urls.shown(argument))) and len(urls.pieces(argument)) == 1
    return bool(_WILDCARD.search(argument)) and not os.path.lexists(argument)


def expand(arguments: Iterable[str | Path]) -> list[str]:
    """Each glob gives way to its matches. One without any stays, and reading it will say why."""
    expanded = []
    for argument in map(str, arguments):
        found = []
        with suppress(AuditorError):
            found = _matches(argument)
        expanded += found or [argument]
    return expanded


def only_match(argument: str) -> str:
    found = _matches(argument)
    if len(found) > 1:
        shown = urls.shown(argument)
        raise AuditorError(f"{shown} matches {len(found):,} runs, and one run is needed here")
    return found[0] if found else argument


def listed(name: str) -> list[str]:
    """The arguments in a file, or on standard input: one a line, or as `find -print0` gives."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            content = file.read(bounds.LIST_BYTES + 1)
    except OSError as error:
        raise AuditorError(f"cannot read {urls.shown(name)}: {error.strerror}") from error
    if len(content) > bounds.LIST_BYTES:
        raise AuditorError(f"{name} is larger than {bounds.LIST_BYTES // limits.MIB} MiB")
    lines = filter(str.strip, re.split(r"[\r\n\0]", decode(content)))
    tidied = (line if os.path.lexists(line) else _unquoted(line.strip()) for line in lines)
    return [line for line in tidied if os.path.lexists(line) or not line.startswith("#")]


def _unquoted(line: str) -> str:
    """Spreadsheets and file managers put quotes around a path, and no shell expands `~` here."""
    return os.path.expanduser(line[1:-1] if line[0] == line[-1] == '"' else line)


def _matches(argument: str) -> list[str]:
    if not is_glob(argument):
        return []
    if urls.is_remote(argument):
        found = Remote(argument).matches()
    else:
        argument = os.path.expanduser(argument)
        found = _local_matches(argument)
    # As in a shell, a hidden name must be asked for by its dot.
    dotted = [name for name in argument.split("/") if name.startswith(".")]

    def is_hidden(name: str) -> bool:
        is_asked_for = name in dotted or any(fnmatchcase(name, pattern) for pattern in dotted)
        return name.startswith(".") and not is_asked_for

    return sorted(match for match in found if not any(map(is_hidden, match.split("/"))))


def _local_matches(pattern: str) -> list[str]:
    """Unlike `glob.glob`, pathlib's `**` follows no links, so none can loop."""
    anchor = Path(pattern).anchor
    try:
        found = Path(anchor).glob(pattern.removeprefix(anchor))
        return [str(path) for path in found if not path.is_fifo() and not path.is_socket()]
    except (ValueError, OSError) as error:
        raise AuditorError(f"cannot expand {pattern}: {error}") from error
