"""Records that Rich or pprint wrapped over several lines."""

from collections.abc import Sequence

from auditor.formats.recogniser import Found, Joined, holds, on_block
from auditor.logtext.line import Line
from auditor.patterns import lazy
from auditor.syntax import extents
from auditor.syntax.extents import Watch

_RICH_HEADER = lazy(r"(?:\[[\d/: ]+\] | {10,})(?:INFO {5}|DEBUG {4})")


def _indented(first: Line) -> Watch:
    while not (line := (yield True)).header and line.text.startswith(" " * 10):
        pass
    return False


@on_block("loss", "acc", extent=_indented, when=lambda line: _RICH_HEADER.match(line.header))
@on_block("━", extent=_indented, when=holds(r"^Epoch .* v_num: "))
def rich_record_or_bar(lines: Sequence[Line]) -> Found:
    if len(lines) > 1:
        yield Joined(" ".join(line.text.strip() for line in lines))


@on_block(
    '("',
    "('",
    extent=extents.until(r"^\s*['\"].*['\"]\)$", 50, r"^\s*['\"]"),
    when=holds(r"^\(['\"].* ['\"]$"),
)
def pprint_string(lines: Sequence[Line]) -> Found:
    yield Joined("".join(line.text.strip(" ()")[1:-1] for line in lines))
