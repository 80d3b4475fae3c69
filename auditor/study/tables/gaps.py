"""Each cell against a baseline: is the gain real, and is the comparison fair?"""

import math
from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from auditor.model import keys
from auditor.model.conclusions.table import Disparity, MeanGap, TableCell, TableOptions
from auditor.study.collection import Collection, text_of
from auditor.study.groups import designs_of
from auditor.study.summary import ENVIRONMENT
from auditor.study.values import unknown

Members = Mapping[tuple[str, str], Sequence[int]]

CONFIDENCE = 0.95
_EFFORT: dict[str, str] = {
    keys.LAST_STEP: "steps trained",
    keys.LAST_EPOCH: "epochs trained",
    keys.EVAL_EXAMPLES: "evaluation examples",
}


def with_gaps(cells: Sequence[TableCell], against: str) -> list[TableCell]:
    baselines = _baselines(cells, against)
    return [
        structs.replace(cell, gap=gap_between(cell, baselines[at])) if at in baselines else cell
        for at, cell in enumerate(cells)
    ]


def _baselines(cells: Sequence[TableCell], against: str) -> dict[int, TableCell]:
    """By place. Where rows have several fields, the baseline is the row that agrees in the rest."""
    whole = {cell.column: cell for cell in cells if cell.row == against}
    level = next((c.row_labels.index(against) for c in cells if against in c.row_labels), None)
    if not whole and level is None:
        names = [name for cell in cells for name in (cell.row, *cell.row_labels)]
        raise unknown("row", against, names)
    by_place = {(cell.row_labels, cell.column): cell for cell in cells}
    found = {}
    for at, cell in enumerate(cells):
        labels = tuple(against if n == level else text for n, text in enumerate(cell.row_labels))
        baseline = whole.get(cell.column) if whole else by_place.get((labels, cell.column))
        if baseline and baseline is not cell:
            found[at] = baseline
    return found


def gap_between(cell: TableCell, baseline: TableCell) -> MeanGap:
    value = cell.mean - baseline.mean
    if cell.error is None or baseline.error is None:
        return MeanGap(value, None, None)
    error = math.hypot(cell.error, baseline.error)
    if not error:
        return MeanGap(value, None, None)
    from scipy.special import stdtrit

    own, other = (cell.error / error) ** 4, (baseline.error / error) ** 4
    freedom = 1 / (own / (cell.count - 1) + other / (baseline.count - 1))
    reach = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * error
    return MeanGap(value, value - reach, value + reach)


def parity(
    cells: Sequence[TableCell], members: Members, collection: Collection, options: TableOptions
) -> list[Disparity]:
    designs = designs_of(collection.runs)
    own = {collection.key_of(field) for field in options.rows}
    # A core fact and the settings that state it are one thing, which is listed once.
    stated = {(key, fact.settings) for run in collection.runs for key, fact in run.facts.items()}
    own |= {key for key, settings in stated if own.intersection(settings)}
    own |= {setting for key, settings in stated if key != keys.SEED for setting in settings}

    def described(cell: TableCell) -> dict[str, str]:
        runs = [collection.runs[index] for index in members[cell.row, cell.column]]
        packages = [key for key in runs[0].facts if key.startswith("packages.")]
        wanted = [*_EFFORT, *designs[members[cell.row, cell.column][0]], *ENVIRONMENT, *packages]
        found = {"seeds": str(cell.count), "settings tried": str(cell.tried)}
        for key in dict.fromkeys(wanted):
            values = sorted({text_of(run.value(key)) for run in runs if key in run.facts})
            if values and key not in own:
                found[_EFFORT.get(key, str(key))] = ", ".join(values[:3]) + (
                    "…" if values[3:] else ""
                )
        return found

    def disparities(cell: TableCell, baseline: TableCell) -> Iterator[Disparity]:
        ours, theirs = described(cell), described(baseline)
        column = " / ".join(cell.column_labels[: len(options.columns)])
        for what in {**ours, **theirs}:
            if ours.get(what) != theirs.get(what):
                values = (side.get(what, "not shown") for side in (ours, theirs))
                yield Disparity(cell.row, column, what.removeprefix("config."), *values)

    pairs = _baselines(cells, options.against or "").items()
    return list(
        dict.fromkeys(d for at, baseline in pairs for d in disparities(cells[at], baseline))
    )
