"""The most frequent line shapes that nothing understood, or whose numbers were not all kept."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext

from msgspec import Struct
from msgspec.structs import replace

from auditor.extract import scanned
from auditor.inputs.parts import LogPart, RunInput
from auditor.logtext import clean
from auditor.logtext.stream import LogStream
from auditor.model import limits
from auditor.scan.position import LINE
from auditor.syntax.slots import DIGITS

_MOST_SHAPES = 50_000


class Unread(Struct, frozen=True):
    """`shape` has `{}` for each number, so that it is most of a template."""

    count: int
    shape: str
    path: str
    line: int
    example: str


def unread(run: RunInput, templates: tuple[str, ...]) -> list[Unread]:
    counts: Counter[str] = Counter()
    examples: dict[str, tuple[str, int, str]] = {}
    for part in (each for each in run.parts if isinstance(each, LogPart)):
        for number, text in _lines(part, templates):
            shape = re.sub(
                rf"(?<![A-Za-z\d]) *-?{DIGITS}", lambda m: " {}" if m[0][0] == " " else "{}", text
            )
            if shape in counts or len(counts) < _MOST_SHAPES:
                counts[shape] += 1
                examples.setdefault(shape, (part.path, number, text))
    return [Unread(count, shape, *examples[shape]) for shape, count in counts.most_common()]


def _lines(part: LogPart, templates: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    if part.size is None:  # it is read twice
        with part.open() as stored:
            content = stored.read()
        part = replace(part, open=lambda: nullcontext(io.BytesIO(content)))
    understood: set[int] = set()
    tables = scanned.read(part, 0, templates, understood=understood).tables
    for table in sorted(tables, key=lambda table: table.drops_numbers):
        lines = (table.positions // LINE).tolist()
        if table.drops_numbers:
            understood.difference_update(lines)
        elif table.columns or table.announced or table.counters:
            understood.update(lines)
    number = 1
    with part.open() as stored:
        for chunk in LogStream(stored, part.path, encoding=part.encoding):
            for raw in chunk.splitlines(keepends=True):
                body = b"" if number in understood else raw.rstrip(b"\r\n")[: limits.LINE_BYTES]
                for line, piece in clean.lines(body, number, 0) if body else ():
                    is_a_plain_bar = (
                        piece.bar and "=" not in line.text[piece.bar.drawn[1] - piece.start :]
                    )
                    if not is_a_plain_bar and re.search(r"\w", line.text):
                        yield number, line.cite()[0].text
                number += raw.endswith(b"\n")
