"""A dump of training settings marks a launch."""

from collections.abc import Iterator, Sequence

from auditor.logtext.line import Line
from auditor.model.claim import Event, Mark
from auditor.patterns import lazy
from auditor.syntax.values.literals import NamedValue

_DECISIVE = lazy(
    r"(?i)(?!best|current|start|last)(?:lr|\w*learning.rate|\w*batch.size\w*|\w*epochs|epoch_num"
    r"|max_epoch|base_lr)"
)
_FEWEST_ENTRIES, _FEWEST_DECISIVE = 5, 3


def launch_of(first: Line, entries: Sequence[NamedValue]) -> Iterator[Mark]:
    """Its name tells one kind of dump from another, and its message one launch from another."""
    decisive = [entry for entry in entries if _DECISIVE.fullmatch(entry.path[-1])]
    if len(decisive) >= (1 if len(entries) >= _FEWEST_ENTRIES else _FEWEST_DECISIVE):
        kind = " ".join(entry.path[-1] for entry in entries[:3])
        values = repr([entry.value for entry in decisive])
        yield Mark(Event.LAUNCHED, first.cite()[0], name=kind, message=values)
