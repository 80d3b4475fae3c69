"""Filling a table: each cell takes one group of repeats, and never a mix of several."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from auditor.errors import AuditorError
from auditor.model import keys
from auditor.model.conclusions.table import ResultsTable, TableCell, TableOptions
from auditor.study import paths as naming
from auditor.study.collection import Collection
from auditor.study.groups import fewest_that_tell_apart
from auditor.study.summary import Group, statistic
from auditor.study.tables import gaps, guess
from auditor.study.values import AT_BEST, BEST, rule_called, series_called

Labels = tuple[str, ...]


def build(collection: Collection, options: TableOptions) -> ResultsTable:
    given = (*options.rows, *options.columns)
    if not options.path and any(re.fullmatch(r"part\d+", field) for field in given):
        options = structs.replace(options, path=collection.learn_fields())
    options, runs = guess.completed(options, collection), collection.runs
    options = structs.replace(
        options,
        metric=tuple(dict.fromkeys(series_called(name, runs) for name in options.metric)),
        select=options.select and rule_called(options.select, runs),
        choose=options.choose and series_called(options.choose, runs),
    )
    axes = (*options.rows, *options.columns)
    columns = [collection.column(field) for field in axes]
    splits = [field for field in axes if field != keys.RUN and collection.splits_repeats(field)]
    study = collection.study_by(splits) if splits else collection.study
    places: dict[Labels, list[Group]] = defaultdict(list)
    for group in sorted(study.groups, key=lambda group: group.runs):
        if group.counted:
            places[tuple(column[group.counted[0]] for column in columns)].append(group)

    cells, members = [], {}
    for place, groups in places.items():
        group, chosen = _one_of(groups, place, collection, options)
        row, column = place[: len(options.rows)], place[len(options.rows) :]
        for cell in _cells(collection, options, group, row, column):
            cells.append(structs.replace(cell, tried=len(groups), chosen=chosen))
            members[cell.row, cell.column] = group.counted
    if not cells:
        rule = f"by --select {options.select}" if options.select else "at its end"
        raise AuditorError(f"no finished run gives {options.metric[0]} {rule}; try --select last")

    rows = _ordered(cell.row_labels for cell in cells)
    across = _ordered(place[len(options.rows) :] for place in places)
    titles = [_column_labels(options, place, name) for place in across for name in options.metric]
    order = {labels: at for axis in (rows, titles) for at, labels in enumerate(axis)}
    cells.sort(key=lambda cell: (rows.index(cell.row_labels), order[cell.column_labels]))
    parity = gaps.parity(cells, members, collection, options) if options.against else []
    cells = gaps.with_gaps(cells, options.against) if options.against else cells
    left_out = dict.fromkeys(collection.unfitting, "does not fit --path")
    left_out |= {collection.paths[index]: why for index, why in study.left_out.items()}
    notes = tuple(_notes(cells, members, collection))
    return ResultsTable(
        options, tuple(cells), tuple(parity), tuple(rows), tuple(titles), left_out, notes
    )


def _ordered(places: Iterable[Labels]) -> list[Labels]:
    """As the runs were given, but numbers in their own order."""
    distinct = list(dict.fromkeys(places))
    ranks = []
    for level in zip(*distinct, strict=True):
        texts = list(dict.fromkeys(level))
        if len({re.sub(r"[\d.]+(?:e-?\d+)?", "0", text) for text in texts}) == 1:
            texts.sort(key=lambda text: [*map(float, re.findall(r"\d+\.?\d*(?:e-?\d+)?", text))])
        ranks.append({text: at for at, text in enumerate(texts)})
    return sorted(distinct, key=lambda place: [r[t] for r, t in zip(ranks, place, strict=True)])


def _column_labels(options: TableOptions, place: Labels, metric: str) -> Labels:
    return (*place, metric) if len(options.metric) > 1 or not place else place


def _cells(
    collection: Collection, options: TableOptions, group: Group, row: Labels, place: Labels
) -> Iterator[TableCell]:
    for metric in options.metric:
        found = {i: collection.values[i].point(metric, options.select) for i in group.counted}
        points = {index: point for index, point in found.items() if point}
        if not points:
            continue
        each = statistic(collection.runs, {index: point.number for index, point in points.items()})
        rules = {options.select or collection.values[index].own_rule(metric) for index in points}
        column = _column_labels(options, place, metric)
        yield TableCell(
            " / ".join(row) or "all runs",
            " / ".join(column),
            metric,
            " or ".join(sorted(rules, reverse=True)),
            each.mean,
            each.deviation,
            None if each.deviation is None else each.deviation / math.sqrt(each.count),
            each.count,
            tuple(collection.cited(index, point) for index, point in points.items()),
            row,
            column,
            collection.values[min(points)].better(metric),
            data=str(collection.runs[min(points)].value(keys.DATASET) or ""),
        )


def _one_of(
    groups: Sequence[Group], place: Labels, collection: Collection, options: TableOptions
) -> tuple[Group, str]:
    """The group of a cell, and what sets it apart from the others that were tried."""
    if len(groups) == 1:
        return groups[0], ""
    fields = guess.telling_fields(collection, [group.counted[0] for group in groups])
    telling, where = fewest_that_tell_apart(fields), " / ".join(place) or "the table"
    if not options.choose:
        first, second = (collection.paths[group.counted[0]] for group in groups[:2])
        way = f"add {' and '.join(telling[:3])} to --rows or --columns"
        way = (
            way
            if telling
            else f"name their fields with --path '{naming.suggested(collection.paths)}'"
        )
        raise AuditorError(
            f"{len(groups)} experiments fall in one cell ({where}), such as {first} and {second}: "
            f"{way}, or pick one by validation with --choose METRIC"
        )
    guide, scores = options.choose, {}
    rule = BEST if (options.select or "").startswith((BEST, AT_BEST)) else None
    for at, group in enumerate(groups):
        found = {i: collection.values[i].point(guide, rule) for i in group.counted}
        if values := {index: point.number for index, point in found.items() if point}:
            better = collection.values[min(values)].better(guide)
            if not better:
                raise AuditorError(f"--choose {guide}: it is not known whether higher is better")
            scores[at] = statistic(collection.runs, values).mean * (1 if better == "higher" else -1)
    if not scores:
        raise AuditorError(f"--choose {guide}: no run of {where} has it")
    best = max(scores, key=scores.__getitem__)
    settings = " ".join(f"{name}={fields[name][best]}" for name in telling)
    return groups[best], settings or collection.paths[groups[best].counted[0]]


def _notes(
    cells: Sequence[TableCell], members: gaps.Members, collection: Collection
) -> Iterator[str]:
    """Runs of a cell that lack its value, and runs that share a seed but disagree."""
    notes: dict[str, None] = {}
    for cell in cells:
        values = {run.name: run.value for run in cell.runs}
        by_seed = defaultdict(list)
        for index in members[cell.row, cell.column]:
            path, seed = collection.paths[index], collection.runs[index].value(keys.SEED)
            if path not in values:
                notes[f"{path} has no {cell.metric} by this rule."] = None
            elif seed is not None and "fold" not in path.lower():
                by_seed[repr(seed)].append(path)
        for seed, same in by_seed.items():
            if len({values[path] for path in same}) > 1:
                notes[
                    f"{', '.join(same[:4])}{'…' * (len(same) > 4)} share seed {seed} and disagree."
                ] = None
    yield from notes
