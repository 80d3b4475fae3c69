"""Which recognisers want a line, and which lines nothing could want."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from ahocorasick_rs import BytesAhoCorasick

from auditor.formats.recogniser import BlockRecogniser, Recogniser
from auditor.lexicon.terms import all_terms
from auditor.lexicon.words import spellings
from auditor.logtext.clean import decode
from auditor.logtext.line import Line
from auditor.logtext.shapes import shape_of
from auditor.patterns import lazy
from auditor.privacy import secrets
from auditor.scan.planning.proposals import is_telling
from auditor.scan.planning.prose import TellingWords

# A line that is proposed holds one of these, or a longer word for a metric, counter or phase.
_HINTS = (
    "0.0",
    "0;",
    ":0",
    ": ",
    "=",
    "/0",
    "it [",
    "acc",
    "val",
    "dev",
    "map",
    "err",
    "all  ",
    "seed",
    "accum",
    "大小",
    "种子",
    "best",
)
_SHORTEST_HINT = 4

# What is still read of unfamiliar lines once there have been too many: metrics, endings, secrets.
_VITAL = lazy(
    rb"0\.0|0/0|Traceback|File \"|Error\b|Interrupt|Killed|CANCELLED|fault|[Ee]xit"
    rb"|hf_|AKIA|gh._|KEY"
    rb"|raining (?:complete|finish|done)|(?:inished|omplete|one)\W*$|auditor"
)
_MOST_SHAPES = 4096
_DEEP = lazy(rb"(?<=[a-z0])[a-z0]{4}")
_WITHIN = lazy(rb"(?<=[a-z]{2})[a-z]{2}|[a-z]{5}")


def may_be_vital(shape: bytes) -> bool:
    return bool(_VITAL.search(shape))


def _automaton(literals: Iterable[str]) -> BytesAhoCorasick:
    return BytesAhoCorasick([shape_of(literal).lower() for literal in literals])


class Triggers:
    def __init__(self, recognisers: Sequence[Recogniser], more_hints: Sequence[str]) -> None:
        self._recognisers = recognisers
        self._wanting = lru_cache(_MOST_SHAPES)(self._find_wanting)
        self._owners = [at for at, each in enumerate(recognisers) for _ in each.triggers]
        literals = [trigger for each in recognisers for trigger in each.triggers]
        self._triggers = _automaton(literals)
        terms = [term.name for term in all_terms().values() if is_telling(term)]
        telling = (word for word in spellings(*terms) if len(word.encode()) >= _SHORTEST_HINT)
        hints = [*_HINTS, *telling, *more_hints]
        self._gate, self._hints = (
            _automaton([*hints, *{*literals, *secrets.HINTS, "\x1b"}]),
            len(hints),
        )
        self._literals, self._terms = [*literals, *more_hints], terms

    @cached_property
    def in_prose(self) -> TellingWords:
        return TellingWords(self._literals, spellings(*self._terms, "setting"))

    def may_matter(self, shape: bytes) -> bool:
        return bool(self._gate.find_matches_as_indexes(shape.lower()))

    def places(self, text: bytes) -> list[int]:
        """Where anything that may matter starts, in words that each follow a zero byte."""
        hits = self._gate.find_matches_as_indexes(text.lower(), overlapping=True)
        return [at for found, at, end in hits if not self._is_chance(text, found, at, end)]

    def _is_chance(self, text: bytes, found: int, at: int, end: int) -> bool:
        """A few letters deep in a word, or, unless they name a metric, within any longer one."""
        if found < self._hints:
            return end - at <= 3 and bool(_DEEP.match(text, at))
        return end - at <= 4 and bool(_DEEP.match(text, at) or _WITHIN.match(text, at))

    def wanting(self, line: Line) -> list[Recogniser]:
        """No trigger and no `when` tells digits apart, so the lines of a shape share the answer."""
        return self._wanting(shape_of(line.header), shape_of(line.text), line.is_metrics)

    def _find_wanting(self, header: bytes, text: bytes, is_metrics: bool) -> list[Recogniser]:
        hits = self._triggers.find_matches_as_indexes(
            (header + text + b"\n").lower(), overlapping=True
        )
        line = Line(decode(text), header=decode(header), is_metrics=is_metrics)
        wanting = []
        for at in sorted({self._owners[hit[0]] for hit in hits}):
            each = self._recognisers[at]
            if not (each.fallback and is_metrics) and each.wants(line):
                wanting.append(each)
                # Generic readers come last, and none sees a line that another has as a block.
                if each.fallback and isinstance(each, BlockRecogniser):
                    break
        return wanting
