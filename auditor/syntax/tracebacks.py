"""The frames and exceptions of a traceback. Nothing relies on indentation, which pasting loses."""

import re
from collections.abc import Sequence

from msgspec import Struct

from auditor.logtext.line import Line
from auditor.patterns import lazy
from auditor.syntax.extents import Watch

HEADER = "Traceback (most recent call last)"
_IN_A_THREAD = "Exception in thread"
_ASIDES = (_IN_A_THREAD, "Exception ignored", "--- Logging error", "Error in atexit")
OPENINGS = (HEADER, *_ASIDES)

_CLASS = r"[A-Z]\w{0,60}?(?:Error|Exception|Interrupt|Exit|Timeout|NotFound|Failed|Empty)|Exception"
NAMED_ERROR = (
    rf"^[\s|]*+(?:[a-z_][\w]*+\.)*+(?:RayTaskError\()?(?P<name>{_CLASS})"
    r"(?:\(\w+\)|\))?(?:: ?(?P<message>.*))?$"
)
_NAMED_ERROR = lazy(NAMED_ERROR)
# After frames, any dotted or camel-case name with a message will do, or a class's name alone.
_ANY_ERROR = lazy(
    r"(?:(?:\w++\.)++(?=\w+: |[A-Z][a-z])|(?=[A-Z][a-z]+[A-Z]))(?P<name>\w++)(?::"
    r"|: (?P<message>.*))?$"
)
_FRAME = lazy(
    r"[\s|]*+File \"(?P<path>[^\"]+)\", line (?P<number>\d+)(?:, in (?P<function>\S+))?"
    r"|(?:│ |File )(?P<drawn>\S+\.py):(?P<at>\d+),? in (?P<called>[\w<>]+)"
)
_LINK = lazy(
    r"During handling of the above|The above exception was the direct|Original Traceback"
    r"|terminated with the following error"
)
# The compiler's errors name a place but no function, and need no header.
_UNCOMPILED = ("SyntaxError", "IndentationError", "TabError")
PLACE_ALONE = r'^\s*File "[^"]+", line \d+$'
_SHAPE = str.maketrans("123456789", "000000000")
_MOST_UNRECOGNISED = 60
_MOST_MESSAGE_LINES = 8


class Frame(Struct, frozen=True):
    path: str
    function: str
    line: Line


class Raised(Struct):
    name: str
    message: str
    line: Line
    frames: list[Frame]
    handled: bool = False


def _exception(text: str, after_frames: bool) -> re.Match[str] | None:
    return _NAMED_ERROR.match(text) or (_ANY_ERROR.match(text) if after_frames else None)


def _continues(message: str, line: Line) -> bool:
    """A message goes on where it announces more or leaves a bracket open, and where it indents."""
    if not message or message.count("\n") >= _MOST_MESSAGE_LINES:
        return False
    if line.header or line.is_metrics or HEADER in line.text:
        return False
    left_open = sum(map(message.count, "([{")) > sum(map(message.count, ")]}"))
    indents = line.text[:1].isspace() and not message[0].isspace()
    return left_open or indents or message.rstrip().endswith((":", ","))


def _without(lead: str, text: str) -> str:
    """`lead` is what stood before the header: a prefix that the other lines may have too."""
    shared = lead and text[: len(lead)].translate(_SHAPE) == lead.translate(_SHAPE)
    return text[len(lead) :] if shared else text


def _lead(first: Line) -> str:
    lead = first.text[: max(0, first.text.find(HEADER))]
    return lead if lead.strip() else ""


def extent(first: Line) -> Watch:
    """To the last exception of the chain. A few lines of message may stand before a link."""
    closed, since, belongs = False, 0, True
    interleaved = 0  # threads that died at the same time, each with an exception still to come
    lead, message = _lead(first), ""
    while since < (4 if closed else _MOST_UNRECOGNISED):
        line = yield belongs
        text = _without(lead, line.text)
        since, belongs = since + 1, not closed or "out of memory" in text
        interleaved += not closed and text.startswith(_IN_A_THREAD)
        if closed and interleaved and _exception(text, False):
            interleaved, since, belongs = interleaved - 1, 0, True
        elif _LINK.search(text):
            closed, since, belongs = False, 0, True
        elif closed and HEADER in text:
            return False
        elif _FRAME.match(text) or (not closed and _exception(text, True)):
            closed, since, belongs, message = not _FRAME.match(text), 0, True, text
        elif closed and since == 1 and _continues(message, line):
            since, belongs, message = 0, True, f"{message}\n{text}"
    return False


def uncompiled_extent(_: Line) -> Watch:
    """The source line and its caret, and then the error, without which it is no traceback."""
    belongs: bool | None = True
    for _count in range(3):
        line, belongs = (yield belongs), None
        if (found := _exception(line.text, False)) and found["name"] in _UNCOMPILED:
            return True
    return False


def read(lines: Sequence[Line]) -> list[Raised]:
    chain: list[Raised] = []
    frames: list[Frame] = []
    lead, said = _lead(lines[0]), ""
    for line in lines:
        text, message, said = _without(lead, line.text), said, ""
        if frame := _FRAME.match(text):
            path, function = frame["path"] or frame["drawn"], frame["function"] or frame["called"]
            frames.append(Frame(path, function or "<module>", line))
        elif found := _exception(text, bool(frames)):
            chain.append(Raised(found["name"], found["message"] or "", line, frames))
            frames, said = [], text
        elif HEADER in text:
            frames = []  # those of a traceback that was cut short
        elif chain and not frames and "out of memory" in text:
            chain[-1].message = f"{text.strip()}; {chain[-1].message}"
        elif chain and text.startswith("During handling"):
            chain[-1].handled = True
        elif _continues(message, line) and not _LINK.search(text):
            chain[-1].message = f"{chain[-1].message.rstrip()} {text.strip()}".lstrip()
            said = f"{message}\n{text}"
    # Where the log ends within the traceback, the exception has no name.
    return chain or ([Raised("", "", frames[-1].line, frames)] if frames else [])


def is_aside(lines: Sequence[Line]) -> bool:
    """Whether it ended only a thread, a finaliser or a log call."""
    tidies_up = any("in _run_finalizers" in line.text for line in lines[:2])
    return tidies_up or any(aside in lines[0].text for aside in _ASIDES)


def starts_at_the_top(raised: Raised) -> bool:
    """An uncaught exception's frames start at the program's top; a caught one's at the catcher."""
    first = raised.frames[0] if raised.frames else None
    return bool(first and (first.function in ("<module>", "_run_module_as_main", "_bootstrap")))
