"""What to do with the lines of one shape. A plan is made from the shape alone."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from auditor.extract.scan.triggers import Triggers
from auditor.logtext import clean
from auditor.logtext.bars import Span
from auditor.logtext.line import Line
from auditor.privacy.secrets import redact
from auditor.syntax import metrics, tables
from auditor.syntax.records import DONE, RANK, TOTAL, Field, Kind, Record
from auditor.syntax.templates import Template

Offsets = Callable[[int], int]


@dataclass(frozen=True, slots=True)
class Cut:
    """A record whose spans are in bytes. `logged` lines bear a logger's header."""

    record: Record
    offset: int
    logged: bool


@dataclass(frozen=True, slots=True)
class Plan:
    """`body` is where the message starts, and `metrics` says which pieces are metric lines."""

    shape: bytes
    cuts: tuple[Cut, ...] = ()
    recognise: bool = False
    body: int = 0
    metrics: tuple[bool, ...] = ()

    @property
    def bare_bar(self) -> Record | None:
        """The record of a lone bar without metrics, of which most redraws can be dropped."""
        record = self.cuts[0].record if len(self.cuts) == 1 else None
        bare = record and not record.fields and {DONE, TOTAL} <= record.counters.keys()
        return record if bare else None


SKIP = Plan(b"")
_MOST_MESSAGES = 4096
# Any decimal is read as `0.00` is, unless it is part of a time, a version or a larger number.
_DECIMAL = re.compile(r"0(?<![\w.]0)(?<!0[-,:/]0)(0{0,29}+)\.00?+(0{0,58}+)(?![.0])")


class Planner:
    """Lines that differ only in a prefix, a glued bar or their decimals share the reading."""

    def __init__(self, triggers: Triggers, templates: Sequence[Template]) -> None:
        self.triggers, self._templates = triggers, templates
        self._records = lru_cache(_MOST_MESSAGES)(self._read)

    def plan(self, shape: bytes) -> Plan:
        if not self.triggers.may_matter(shape):
            return SKIP
        decoded = clean.decode(shape)
        text = clean.visible(decoded)
        in_bytes = clean.byte_offsets(decoded)
        recognise, body = redact(text) != text, 0
        cuts: list[Cut] = []
        flags: list[bool] = []
        for piece in clean.pieces(text):
            body = body if flags else in_bytes(piece.start)
            # A bar's drawing varies the most and holds no metric, so it is read as one stroke.
            label_end, rest = piece.bar.drawn if piece.bar else (piece.end, piece.end)
            postfix = f"|{text[rest : piece.end]}" if piece.bar else ""
            message, in_message = _rounded(f"{text[piece.start : label_end]}{postfix}")
            cut = len(_rounded(text[piece.start : label_end])[0]) if postfix else len(message)
            found = self._records(message[:cut], message[cut:], piece.header)
            records = [_placed(record, piece, in_message, in_bytes) for record in found]
            records = [record for record in records if _says_something(record)]
            cuts += (Cut(record, in_bytes(piece.start), bool(piece.header)) for record in records)
            flags.append(any(map(_is_metrics, records)))
            line = Line(text[piece.start : piece.end], header=piece.header, is_metrics=flags[-1])
            recognise = recognise or bool(self.triggers.wanting(line))
        return (
            Plan(shape, tuple(cuts), recognise, body, tuple(flags)) if cuts or recognise else SKIP
        )

    def _read(self, label: str, postfix: str, header: str) -> tuple[Record, ...]:
        """The records of a message, or of a bar's label and postfix."""
        templated = (template.read(label + postfix) for template in self._templates)
        if found := next(filter(None, templated), None) or tables.read_row(label):
            return (found,)
        headers = tuple(tables.read_headers(label))
        text = " " * len(label) if headers else label
        found = metrics.read(text + postfix, header, in_bar=bool(postfix))
        if found and postfix:
            found.label = " ".join(re.findall(r"[^\W\d]+", text.lower())[:3])
        return (*headers, found) if found else headers


def _rounded(message: str) -> tuple[str, Offsets]:
    """The message without its decimals' spare digits, and the way back to its own offsets."""
    kept, places, dropped, at = [], [0], [0], 0
    for match in _DECIMAL.finditer(message):
        for start, end in match.regs[1:]:
            if start < end:
                kept.append(message[at:start])
                places.append(start - dropped[-1])
                dropped.append(dropped[-1] + end - start)
                at = end
    return "".join(kept) + message[at:], lambda at: at + dropped[bisect_right(places, at) - 1]


def _says_something(record: Record) -> bool:
    return bool(record.fields or record.counters.keys() - {RANK}) or record.kind is Kind.HEADING


def _is_metrics(record: Record) -> bool:
    """One pair alone may as well be a line of a settings dump."""
    return record.kind is Kind.PAIRS and (
        DONE in record.counters or len(record.fields) + len(record.counters.keys() - {RANK}) > 1
    )


def _placed(record: Record, piece: clean.Piece, in_message: Offsets, in_bytes: Offsets) -> Record:
    """A message's record, with its rank and its bar's counts, in the bytes of the whole line."""
    bar = piece.bar if record.kind is not Kind.HEADER else None

    def in_line(at: int) -> int:
        at = piece.start + in_message(at)
        return at + bar.drawn[1] - bar.drawn[0] - 1 if bar and at > bar.drawn[0] else at

    def name(span: Span) -> Span:
        return in_bytes(in_line(span[0])), in_bytes(in_line(span[1]))

    def number(start: int, end: int) -> Span:
        return in_bytes(start), in_bytes(end - 1) + 1

    fields = [
        Field(
            at if isinstance(at, str) else name(at), value and number(*map(in_line, value)), phase
        )
        for at, value, phase in record.fields
    ]
    around = {RANK: piece.rank} | ({DONE: bar.done, TOTAL: bar.total} if bar and bar.done else {})
    counters = {role: number(*span) for role, span in around.items() if span}
    counters |= {role: number(*map(in_line, span)) for role, span in record.counters.items()}
    return replace(record, fields=fields, counters=counters)
