"""What to do with the lines of one shape. A plan is made from the shape alone."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from auditor.formats.recogniser import LineRecogniser
from auditor.lexicon import names
from auditor.lexicon.words import terms_in
from auditor.logtext import clean
from auditor.logtext.bars import Span
from auditor.patterns import lazy
from auditor.privacy.secrets import redact
from auditor.scan.planning import proposals
from auditor.scan.planning.triggers import Triggers
from auditor.syntax import slots
from auditor.syntax.slots import BAR, Hole
from auditor.syntax.templates import Template

RANK, DONE, TOTAL = "rank", "done", "total"

_PHASE_IN_A_HEADER = lazy(r"\[\w+\]|\b\w++ [-|] $")


class Layout(NamedTuple):
    """What the lines of one table have in common.

    After the template's slots come the `extras`: a prefix's rank, and a bar's counts. `logged`
    lines bear a logger's header, which may name a `phase`. Where a format or a user's template
    has named the numbers, `names` stands in for the template; a user's are `declared`.
    """

    template: str
    extras: tuple[str, ...] = ()
    logged: bool = False
    phase: str = ""
    names: tuple[str, ...] = ()
    declared: bool = False

    @property
    def is_of_metrics(self) -> bool:
        return len(self.names) > 1 or proposals.is_a_metric_line(self.template)


class Cut(Struct, frozen=True):
    """One message of a line, in bytes: where it stands, its template's holes, and its numbers."""

    layout: Layout
    offset: int
    end: int
    holes: tuple[Hole, ...]
    spans: tuple[Span, ...]

    def gaps(self) -> list[Span]:
        return _gaps(self.offset, self.end, self.holes)


class Plan(Struct, frozen=True):
    """`body` is where the message starts, and `metrics` says which are bars or metric lines."""

    shape: bytes
    cuts: tuple[Cut, ...] = ()
    recognise: bool = False
    body: int = 0
    metrics: tuple[bool, ...] = ()
    by_shape: bool = False

    @property
    def bare_bar(self) -> Cut | None:
        """A lone bar without metrics, of which most redraws can be dropped."""
        cut = self.cuts[0] if len(self.cuts) == 1 else None
        is_a_bar = cut and cut.layout.extras[-2:] == (DONE, TOTAL) and not cut.layout.names
        return cut if cut and is_a_bar and not proposals.has_measures(cut.layout.template) else None

    @property
    def gist(self) -> object:
        """All but the words that the lexicon lacks, which shapes may differ in and share a plan."""
        cuts = [(cut.holes, cut.layout[1:], terms_in(cut.layout.template)) for cut in self.cuts]
        return cuts, self.recognise, self.body, self.metrics, self.by_shape


SKIP = Plan(b"")


class Planner:
    def __init__(self, triggers: Triggers, templates: Sequence[Template]) -> None:
        self.triggers, self._templates = triggers, templates

    def plan(self, shape: bytes) -> Plan:
        decoded = clean.decode(shape)
        text = clean.visible(decoded)
        in_bytes = int if len(text) == len(shape) else clean.byte_offsets(decoded)
        recognise, body = redact(text) != text, 0
        by_shape = not recognise
        cuts: list[Cut] = []
        flags: list[bool] = []
        for piece in clean.pieces(text):
            body = body if flags else in_bytes(piece.start)
            cut = self._cut(text, piece, in_bytes)
            cuts += [cut] if cut else []
            flags.append(bool(piece.bar or (cut and cut.layout.is_of_metrics)))
            line = piece.line(text, is_metrics=flags[-1])
            wanting = self.triggers.wanting(line)
            recognise = recognise or bool(wanting)
            by_shape &= all(isinstance(each, LineRecogniser) and each.by_shape for each in wanting)
        return (
            Plan(shape, tuple(cuts), recognise, body, tuple(flags), by_shape)
            if cuts or recognise
            else SKIP
        )

    def _cut(
        self, text: str, piece: clean.MessageSpan, in_bytes: Callable[[int], int]
    ) -> Cut | None:
        def placed(start: int, end: int) -> Span:
            return in_bytes(start), in_bytes(end - 1) + 1

        def cut(layout: Layout, holes: Sequence[Hole], spans: Sequence[Span]) -> Cut:
            bar, header = piece.bar, piece.line(text).header
            counts = {DONE: bar.done, TOTAL: bar.total} if bar and bar.done else {}
            extras = {role: placed(*at) for role, at in {RANK: piece.rank, **counts}.items() if at}
            layout = layout._replace(extras=(*extras,), logged=bool(header), phase=_phase(header))
            start, end = in_bytes(piece.start), in_bytes(piece.end)
            return Cut(layout, start, end, tuple(holes), (*spans, *extras.values()))

        for template in self._templates:
            if found := template.numbers(text[piece.start : piece.end]):
                spans = [placed(piece.start + a, piece.start + b) for a, b in found.values()]
                return cut(Layout("", names=(*found,), declared=True), (), spans)
        holes = _holes(text, piece)
        gaps = [clean.as_unicode(text[a:b]) for a, b in _gaps(piece.start, piece.end, holes)]
        printed = slots.template(gaps, [hole.mark for hole in holes])
        if not proposals.is_proposed(printed):
            return None
        if in_bytes is not int:
            holes = [Hole(*placed(hole.start, hole.end), hole.mark) for hole in holes]
        return cut(Layout(printed), holes, [hole[:2] for hole in holes if hole.is_a_slot])


def _gaps(start: int, end: int, holes: Sequence[Hole]) -> list[Span]:
    edges = [start, *[at for hole in holes for at in hole[:2]], end]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _holes(text: str, piece: clean.MessageSpan) -> list[Hole]:
    takes, lower = proposals.takes_its_number, text.lower()
    if not (piece.bar or "0" in text or "nan" in lower or "inf" in lower):
        return []
    if not piece.bar:
        return [*slots.holes(text, piece.start, piece.end, takes)]
    start, end = piece.bar.drawn
    label, postfix = (
        slots.holes(text, *at, takes) for at in ((piece.start, start), (end, piece.end))
    )
    return [*label, Hole(start, min(end, piece.end), BAR), *postfix]


@lru_cache(1024)
def _phase(header: str) -> str:
    return names.phase_in(" ".join(_PHASE_IN_A_HEADER.findall(header)))
