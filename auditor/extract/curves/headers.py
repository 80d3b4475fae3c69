"""Matching the rows of a table or CSV to the header above them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from auditor.extract.curves.table import Table, Thread, latest
from auditor.extract.scan.position import LINE
from auditor.syntax import metric_names as names
from auditor.syntax.records import EPOCH, EPOCHS, RANK, STEP, STEPS, Kind

_REACH = 40 * LINE
_ROLES = {
    "epoch": (EPOCH, EPOCHS),
    "rank": (RANK, ""),
    "step": (STEP, STEPS),
    "round": (STEP, STEPS),
}


def under_headers(tables: Sequence[Table]) -> Iterator[Table]:
    for form in dict.fromkeys(t.layout.unit for t in tables if t.layout.kind is Kind.HEADER):
        headers, rows = (
            [t for t in tables if t.layout.kind is kind and t.layout.unit == form]
            for kind in (Kind.HEADER, Kind.CELLS)
        )
        if rows:
            yield from _match(headers, rows)


def _match(headers: list[Table], rows: list[Table]) -> Iterator[Table]:
    above, below = Thread(headers), Thread(rows)
    titles = [header.layout.fields for header in headers]
    which = above.merge([float(titles.index(h.layout.fields)) for h in headers])
    labels = [table.layout.label for table in rows]
    label = below.merge([float(labels.index(t.layout.label)) for t in rows])
    header = latest(above.positions, below.positions)
    opens = np.diff(header, prepend=-2) != 0
    first = np.flatnonzero(opens)[np.cumsum(opens) - 1]
    # A table ends at the first long gap, and rows of single classes follow the row for all.
    gaps = below.positions - np.where(opens, above.positions[header], np.roll(below.positions, 1))
    broken = np.cumsum(gaps > _REACH)
    unbroken = (header >= 0) & (broken == broken[first]) & (gaps[first] <= _REACH)
    for table in rows:
        at = np.searchsorted(below.positions, table.positions)
        phase = names.phase_in(table.layout.label)
        belongs = unbroken[at] & ((label[at] == label[first[at]]) | bool(phase))
        for index in np.unique(which[header[at][belongs]]).astype(int).tolist():
            yield _named(table.where(belongs & (which[header[at]] == index)), titles[index], phase)


def _named(table: Table, titles: tuple[tuple[str, str], ...], phase: str) -> Table:
    counters, columns, unit = dict(table.counters), [], ""
    inherited, metrics = "", [names.parse(title).name for title, _ in titles]
    for (cell, _), column in zip(table.layout.fields, table.columns, strict=True):
        title = titles[int(cell.rstrip("/"))][0]
        role, total = _ROLES.get(names.counter(title) or "", ("", ""))
        if role and (name := total if cell.endswith("/") else role):
            counters.setdefault(name, column.values)
            unit = STEP if name == STEP else unit
        elif title and not cell.endswith("/") and names.is_metric(title):
            metric = names.parse(title, phase)
            # In `train_loss  valid_loss  accuracy`, the only accuracy is the validation's.
            if metric.name == "loss":
                inherited = metric.phase
            elif names.is_result(title) and metrics.count(metric.name) == 1:
                metric = names.parse(title, phase or inherited)
            columns.append(replace(column, metric=metric))
    layout = replace(table.layout, kind=Kind.PAIRS, unit=unit, label="")
    return replace(table, layout=layout, counters=counters, columns=tuple(columns))
