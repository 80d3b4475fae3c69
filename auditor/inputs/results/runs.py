"""Parting an input whose files hold several runs."""

from collections.abc import Sequence

from msgspec import structs
from msgspec.structs import replace

from auditor.inputs.parts import DataPart, LogPart, RunInput
from auditor.model.claim import Claim, Curve, Mark
from auditor.model.fact import Evidence


def runs_in(run: RunInput) -> list[RunInput]:
    """The runs that the input's files of results hold, in order, or else the input itself.

    Each keeps the input's name and sources, and shares its files of settings. Logs and curves
    beside such a file belong to none of its runs in particular, and make one more, the last.
    """
    holders = {at: p for at, p in enumerate(run.parts) if isinstance(p, DataPart) and p.runs}
    if not holders:
        return [run]
    rest = [
        DataPart(holders[at].source, ()) if at in holders else p for at, p in enumerate(run.parts)
    ]
    shared = [part if _is_only_settings(part) else None for part in rest]
    runs = []
    for at, holder in holders.items():
        for found in holder.runs:
            own = [*shared[:at], DataPart(holder.source, found), *shared[at + 1 :]]
            runs.append(_of_parts(run, own))
    return runs if all(shared) else [*runs, replace(run, parts=tuple(rest))]


def _is_only_settings(part: LogPart | DataPart) -> bool:
    return isinstance(part, DataPart) and all(isinstance(each, Claim) for each in part.found)


def _of_parts(run: RunInput, parts: Sequence[LogPart | DataPart | None]) -> RunInput:
    """The run of the parts that are given, whose evidence then counts those sources alone."""
    kept = {at: part for at, part in enumerate(parts) if isinstance(part, DataPart)}
    places = {at: place for place, at in enumerate(kept)}
    notes = tuple(
        note if note.source is None else structs.replace(note, source=places[note.source])
        for note in run.diagnostics
        if note.source is None or note.source in places
    )
    moved = (
        part if places[at] == at else DataPart(part.source, _citing(part.found, places[at]))
        for at, part in kept.items()
    )
    return RunInput(run.name, tuple(moved), notes)


def _citing(found: Sequence[Claim | Mark | Curve], source: int) -> tuple[Claim | Mark | Curve, ...]:
    def moved(evidence: Evidence) -> Evidence:
        return structs.replace(evidence, source=source)

    def recited(each: Claim | Mark | Curve) -> Claim | Mark | Curve:
        if isinstance(each, Claim):
            return replace(each, evidence=tuple(map(moved, each.evidence)))
        if isinstance(each, Curve) and (cite := each.cite):
            each = replace(each, cite=lambda index: moved(cite(index)))
        return replace(each, evidence=moved(each.evidence))

    return tuple(map(recited, found))
