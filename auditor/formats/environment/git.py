"""The commit of the code that ran. A library's own commit is not it."""

import re
from collections.abc import Iterator, Sequence

from auditor.formats.recogniser import holds, on_block, on_line
from auditor.formats.stated import states
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.patterns import lazy
from auditor.syntax import code, extents, versions

_HASH = r"([0-9a-f]{7,40})(?![0-9a-z])([.+-]dirty| \(dirty\))?"
_COMMIT = (
    r"(?i)(?:^\W*(?:(?:current|code|source|repo|repository|head|latest|last|running (?:on|at|from))"
    r" )?(?:commit|sha|revision(?= ?:)|(?<=code )version(?=: \d*[a-f]))(?:[ _](?:hash|id|sha))?"
    r"|(?:\bgit[ _-]?|^\W*(?:git:|branch\b).{1,80}\b(?=commit))(?:commit|hash|sha|rev|revision|head"
    r"|version)(?:[ _](?:hash|id|sha))?"
    r"|^\W*git|HEAD is now at|^Checking out(?= \w+ as detached))"
    rf"(?: is)?[\s:=`'\"]{{1,40}}{_HASH}"
)
_TRACED = r"^(?:\++|\$) git (?:-C \S+ )?"
_CHANGED_FILE = r"^(?: ?[MADRU]{1,2} ?|\?\?) \S"
_OF_A_LIBRARY = lazy(r"(?i)DeepSpeed info|MKL|oneDNN|torch|tensorflow|ggml|git\+")


@on_line(
    "commit",
    "sha",
    "git",
    "HEAD is now",
    "revision",
    "code version",
    "Checking out",
    pattern=_COMMIT,
)
def commit(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    if _OF_A_LIBRARY.search(line.text[: match.end()]) or code.is_source(line.text):
        return
    yield line.claim(keys.COMMIT, match[1], around=match.start())
    if match[2] or re.search(r"(?i)(?<!no )uncommit+ed|dirty(?!\W+(?:false|no))", line.text):
        yield line.claim(keys.DIRTY, True)
    elif re.search(r"(?i)\bclean\b|dirty\W+(?:false|no)", line.text):
        yield line.claim(keys.DIRTY, False)


@on_line(
    " commit id", pattern=rf"^\s*(\w+) commit id\s*: {_HASH}", when=holds(r"^\s*\w+ commit id")
)
def library_commit(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    if (name := versions.index_name(match[1])) in versions.WELL_KNOWN:
        yield line.claim(keys.PACKAGES.member(name), None)
        yield line.claim(f"{keys.PACKAGES.member(name)}.commit", match[2])
        if match[3]:
            yield line.claim(f"{keys.PACKAGES.member(name)}.dirty", True)


@on_block(
    "git ", extent=extents.until("", most=1), when=holds(rf"{_TRACED}(?:rev-parse|log|describe)")
)
def traced_commit(lines: Sequence[Line]) -> Iterator[Claim]:
    """The line after the command is its answer."""
    if len(lines) > 1 and (match := re.match(rf"(?:\+ \w+=|\S+-g)?{_HASH}", lines[1].text)):
        yield lines[1].claim(keys.COMMIT, match[1])
        if match[2]:
            yield lines[1].claim(keys.DIRTY, True)


@on_block(
    "git ",
    extent=extents.while_matching(_CHANGED_FILE),
    when=holds(rf"{_TRACED}status .*(?:-s|--porcelain)"),
)
def traced_status(lines: Sequence[Line]) -> Iterator[Claim]:
    changed = [line for line in lines[1:] if not line.text.startswith("??")]
    yield (changed or lines)[0].claim(keys.DIRTY, bool(changed))


states(
    "repo", pattern=r"(?i)(?:^\W*|\\n)repo(?:sitory)?: \S+ \(([0-9a-f]{40})\)", keys=(keys.COMMIT,)
)
