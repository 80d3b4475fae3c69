"""A claim with its lines, and the notes that say where else its number stands."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from auditor.lexicon.words import terms_in
from auditor.model.conclusions.paper_check import PaperClaim, Status
from auditor.study.claims.candidates import Candidates
from auditor.study.claims.matching.matches import CellMatch
from auditor.study.claims.matching.support import Support
from auditor.study.claims.other_steps import CurvePoint
from auditor.study.claims.weights import CHANCE, LABEL, PRINTING
from auditor.study.paper.layout import TableNumber
from auditor.study.values import point_at


def unchecked(entry: TableNumber) -> PaperClaim:
    return _claim(entry, "no-log")


def _claim(entry: TableNumber, status: Status) -> PaperClaim:
    row, column = " ".join(entry.row_labels), " ".join(entry.column_labels)
    return PaperClaim(entry.cell.file, entry.cell.line, entry.number.printed, row, column, status)


def cited(
    match: CellMatch, candidates: Candidates, status: Status, notes: Sequence[str]
) -> PaperClaim:
    points = candidates.points(candidates.all[match.candidate], match.series, match.rule)
    values = tuple(candidates.collection.cited(index, point) for index, point in points.items())
    return structs.replace(
        _claim(match.entry, status),
        metric=candidates.series[match.series],
        select=candidates.rules[match.rule],
        value=float(f"{match.value:.12g}"),
        runs=tuple(each.name for each in values),
        evidence=tuple(line for each in values for line in each.evidence),
        values=values,
        notes=tuple(notes),
    )


def cited_at(
    match: CellMatch, point: CurvePoint, candidates: Candidates, status: Status
) -> PaperClaim:
    name = candidates.series[match.series]
    found = point_at(candidates.collection.runs[point.run].series[name], point.index)
    value = candidates.collection.cited(point.run, found)
    note = f"It stands at step {found.step}, which no known rule picks."
    return structs.replace(
        _claim(match.entry, status),
        metric=name,
        value=float(f"{point.value:.12g}"),
        runs=(value.name,),
        evidence=value.evidence,
        values=(value,),
        chance=point.luck,
        notes=(note if status == "supported" else f"{note} That could be chance.",),
    )


def explanations(match: CellMatch, support: Support) -> Iterator[str]:
    """Where else the number stands: in one seed, or in another experiment."""
    candidates, number = support.candidates, match.entry.number
    paths = candidates.collection.paths
    points = candidates.points(candidates.all[match.candidate], match.series, match.rule)
    for single in support.searches[match.entry].matches:
        run, *others = candidates.all[single.candidate].runs
        if single.convention == match.convention and not others and run in points:
            better = candidates.collection.values[run].better(candidates.series[match.series])
            best = (max if better == "higher" else min)(points, key=lambda i: points[i].number)
            which = "the best seed" if better and best == run else "one seed"
            yield f"It is {which}, {paths[run]}, and not the mean of {len(points)}."
            return
    for other in support.searches[match.entry].matches:
        if (
            other.candidate == match.candidate
            and other.shortfall >= LABEL["margin"]
            and other.odds < CHANCE["in_another_metric"]
        ):
            yield f"It equals their {candidates.series[other.series]}."
            return
    groups = support.finder.elsewhere(number, match.series, match.rule)
    if len(groups) == 1:
        path = paths[candidates.all[groups[0]].runs[0]]
        yield f"It stands in another experiment's log, {path}."


def as_an_average(
    entry: TableNumber, claims: Mapping[TableNumber, PaperClaim]
) -> PaperClaim | None:
    """A cell called an average is supported if all the other results of its line are."""
    if claims[entry].status != "no-log":
        return None
    of_its_row = (
        other
        for other in claims
        if other.row == entry.row and other.column_labels[1:] == entry.column_labels[1:]
    )
    of_its_column = (o for o in claims if (o.column, o.slot) == (entry.column, entry.slot))
    for labels, beside in ((entry.column_labels, of_its_row), (entry.row_labels, of_its_column)):
        if not any("whole" in terms_in(label) for label in labels):
            continue
        parts = [claims[other] for other in beside if claims[other].status != "no-log"]
        if len(parts) > 1 and all(claim.status == "supported" for claim in parts):
            mean = sum(claim.value or 0 for claim in parts) / len(parts)
            if abs(mean - entry.number.value) <= entry.number.step * PRINTING["average_steps"]:
                values = tuple(each for claim in parts for each in claim.values)
                return structs.replace(
                    _claim(entry, "supported"),
                    value=mean,
                    runs=tuple(dict.fromkeys(each.name for each in values)),
                    evidence=tuple(line for each in values for line in each.evidence),
                    values=values,
                    notes=(f"It is the average of {len(parts)} supported cells beside it.",),
                )
    return None
