"""What recognisers found in one log, and where. Repeats cost nothing to keep."""

from bisect import bisect_left, insort
from collections import Counter, deque
from itertools import accumulate, chain
from operator import itemgetter

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.logtext.line import Line
from auditor.model import limits
from auditor.model.claim import FAILURES, Claim, Event, Mark
from auditor.model.fact import Evidence
from auditor.model.run import Diagnostic
from auditor.scan.position import line_of

_RECENT_CLOSINGS, _KINDS_OF_CLOSING = 1000, 200
_MOST_PLACES = 2000


class ClaimSighting(Struct):
    """A claim, and the places where it was made: the first few thousand, and the last."""

    claim: Claim
    places: list[int]
    latest: Claim

    def add(self, position: int, claim: Claim) -> None:
        if len(self.places) >= _MOST_PLACES:
            self.places.pop()
        insort(self.places, position)
        self.latest = claim

    def only(self, places: list[int]) -> "ClaimSighting":
        return ClaimSighting(self.at(places[0]) if places else self.claim, places, self.latest)

    def at(self, position: int) -> Claim:
        if position == self.places[0]:
            return self.claim
        # A repeated line adds a place without being read again.
        cited, *rest = self.latest.evidence
        moved = Evidence(cited.source, line_of(position), cited.text)
        return replace(self.latest, evidence=(cited if cited.end_line else moved, *rest))


class Ledger(Struct):
    """`muted` holds the stretches of the log whose numbers are no metrics."""

    source: int
    sightings: dict[tuple[object, ...], ClaimSighting] = field(default_factory=dict)
    marks: list[tuple[int, Mark]] = field(default_factory=list)
    muted: list[tuple[int, int]] = field(default_factory=list)
    launch_lines: list[tuple[int, Line]] = field(default_factory=list)
    diagnostics: dict[str, Diagnostic] = field(default_factory=dict)
    has_failure: bool = False
    _closings: dict[str, deque[tuple[int, Mark]]] = field(default_factory=dict)
    _values: Counter[str] = field(default_factory=Counter)

    def claim(self, claim: Claim, position: int) -> ClaimSighting | None:
        identity = (claim.key, claim.basis, claim.weight, repr(claim.value))
        if sighting := self.sightings.get(identity):
            sighting.add(position, claim)
            return sighting
        if claim.key not in self._values and len(self._values) >= limits.KEYS:
            self.note(f"Keys past the first {limits.KEYS:,} were left out.", position, cut=True)
            return None
        if self._values[claim.key] >= limits.VALUES_PER_KEY or len(self.sightings) > limits.EVENTS:
            self.note("A key has too many different values; later ones were left out.", position)
            return None
        self._values[claim.key] += 1
        self.sightings[identity] = ClaimSighting(claim, [position], claim)
        return self.sightings[identity]

    def mark(self, mark: Mark, position: int) -> None:
        if mark.event is Event.SAVED or (mark.event is Event.CLOSING and mark.name):
            # Some come at every step, and only the latest matter.
            recent = self._closings.pop(mark.name, None) or deque(maxlen=_RECENT_CLOSINGS)
            recent.append((position, mark))
            self._closings[mark.name] = recent
            if len(self._closings) > _KINDS_OF_CLOSING:
                del self._closings[next(iter(self._closings))]
            return
        if len(self.marks) >= limits.EVENTS:
            del self.marks[limits.EVENTS // 2 : limits.EVENTS * 3 // 4]
            self.note("Errors and launches in the middle were left out.", position, cut=True)
        self.marks.append((position, mark))
        self.has_failure = self.has_failure or mark.event in FAILURES

    def unquoted_marks(self) -> list[tuple[int, Mark]]:
        """In order. A command within a muted block is only quoted there, and launches nothing."""
        spans = sorted(self.muted)
        starts, ends = [start for start, _ in spans], [0, *accumulate((e for _, e in spans), max)]
        return [
            (at, mark)
            for at, mark in sorted(chain(self.marks, *self._closings.values()), key=itemgetter(0))
            if not (mark.name.startswith("command ") and at < ends[bisect_left(starts, at)])
        ]

    def note(self, message: str, position: int, cut: bool = False) -> None:
        line = line_of(position) or None
        self.diagnostics.setdefault(message, Diagnostic(message, self.source, line, cut))
