"""The settings, outcomes, histories and runs in a JSON or YAML document."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from auditor.inputs import bounds
from auditor.inputs.documents import Located, LocatedList, line_of
from auditor.inputs.results import roles
from auditor.inputs.results.columns import ResultColumn
from auditor.inputs.results.contents import Contents, History, ResultValue, is_number
from auditor.inputs.results.roles import Path
from auditor.inputs.results.table import read_table
from auditor.model import limits
from auditor.patterns import lazy

_NUMBERED = lazy(r"([A-Za-z]*)[-_ ]?(\d{1,12})")
_NUMBER = lazy(r"(?i)-?(?:\d+\.\d+(?:e[-+]?\d+)?|nan|inf|infinity)")


def read_documents(documents: Sequence[Any]) -> Contents:
    """Several documents in one file are read as a list of them."""
    root = documents[0] if len(documents) == 1 else documents
    if isinstance(root, dict):
        return _mapping(root, ())
    return _records(root, ()) if _are_mappings(root) else Contents()


def _are_mappings(items: Any) -> bool:
    return isinstance(items, list) and bool(items) and all(isinstance(i, dict) for i in items)


def _number(value: Any) -> Any:
    """Scripts save numbers as text, to round them or because JSON has no NaN."""
    return float(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else value


def _mapping(fields: Mapping[str, Any], above: Path) -> Contents:
    if (numbered := _numbered(fields, above)) is not None:
        return numbered
    if len(fields) > limits.KEYS:
        raise ValueError(f"one object holds more than {limits.KEYS:,} names")
    found = Contents()
    lists: defaultdict[int, list[ResultColumn]] = defaultdict(list)
    scalars: list[ResultValue] = []
    has_result = any(
        _is_known_result(ResultValue((name,), value, 0)) for name, value in fields.items()
    )
    for name, value in fields.items():
        path = (*above, name)
        if roles.holds_settings(name) and isinstance(value, dict | list):
            found.settings += _leaves(value, path, line_of(name))
        elif isinstance(value, dict) and value:
            found.add(_mapping(value, path))
        elif _are_mappings(value):
            found.add(_nested_records(value, path, has_result))
        elif isinstance(value, LocatedList) and value:
            found.add(_list(value, path, lists))
        else:
            scalars.append(ResultValue(path, value, line_of(name)))
    for columns in lists.values():
        found.add(_parallel(columns, above, scalars))
    found.add(_scalars(scalars, is_nested=bool(above)))
    return found


def _scalars(entries: Sequence[ResultValue], is_nested: bool) -> Contents:
    measured = [_is_measured(entry) for entry in entries]
    # Below the top, a block that holds a result holds measurements: `support` beside `recall`.
    of_results = is_nested and any(
        _is_known_result(entry) and type(entry.value) is not int for entry in entries
    )
    has_settings = any(isinstance(e.value, str) or roles.is_chosen(e.path[-1]) for e in entries)
    are_shares = len(entries) > 1 and all(type(v) is float and 0 < v < 1 for _, v, _ in entries)
    of_fractions = (any(measured) or (is_nested and are_shares)) and not has_settings
    found = Contents()
    for entry, is_measured in zip(entries, measured, strict=True):
        path, value, line = entry
        is_beside = (of_results and is_number(value)) or (of_fractions and type(value) is float)
        if is_measured or (is_beside and not roles.is_chosen(path[-1])):
            found.outcomes.append(ResultValue(path, _number(value), line))
        else:
            found.settings.append(entry)
    return found


def _is_measured(entry: ResultValue) -> bool:
    name = entry.path[-1]
    if not is_number(entry.value):
        return _is_known_result(entry) or (
            roles.is_timing(name) and is_number(_number(entry.value))
        )
    is_count = roles.counter(name) and not name.endswith("s")
    return bool(is_count) or roles.is_measured(entry.path, [entry.value])


def _is_known_result(entry: ResultValue) -> bool:
    return is_number(_number(entry.value)) and roles.is_result(entry.path[-1])


def _leaves(value: Any, path: Path, line: int) -> Iterator[ResultValue]:
    if isinstance(value, dict) and value:
        for name, item in value.items():
            yield from _leaves(item, (*path, name), line_of(name))
    else:
        yield ResultValue(path, value, line)


def _list(items: LocatedList, path: Path, lists: dict[int, list[ResultColumn]]) -> Contents:
    """A list of scalars waits in `lists` for the others of its length."""
    name = path[-1]
    if not any(isinstance(item, list | dict) for item in items):
        cells = [_number(item) for item in items]
        if roles.mentions_parts(name) and roles.is_result(name):
            parts = zip(cells, items.lines, strict=True)
            entries = [ResultValue((*path, str(at)), *part) for at, part in enumerate(parts)]
            return Contents(outcomes=[entry for entry in entries if is_number(entry.value)])
        lists[len(items)].append(ResultColumn((name,), cells, items.lines))
        return Contents()
    is_grid = all(isinstance(row, list) and row and all(map(is_number, row)) for row in items)
    if is_grid and roles.is_tracked(name) and all(len(row) == 2 for row in items):
        steps, values = zip(*items, strict=True)
        if all(type(step) is int for step in steps):
            lines = [row.lines[1] for row in items]
            return Contents(histories=[History(path, "step", steps, values, lines)])
    if is_grid and roles.is_tracked(name):
        own = (History(path, "index", range(len(row)), row, row.lines) for row in items)
        return Contents(runs=[Contents(histories=[history]) for history in own])
    return Contents() if is_grid else _short_setting(items, path)  # a confusion matrix is neither


def _parallel(
    columns: Sequence[ResultColumn], above: Path, scalars: Sequence[ResultValue]
) -> Contents:
    """Lists of one length are a table: of epochs, unless something says that they are repeats."""
    numbers = [column for column in columns if column.is_numeric]
    is_in_results = any(roles.is_result(name) or roles.is_container(name) for name in above)
    if not any(
        roles.is_result(c.name)
        or (roles.is_measured(c.path, c.cells) and (is_in_results or roles.has_phase(c.name)))
        for c in numbers
    ):
        each = (_short_setting(column.cells, (*above, column.name)) for column in columns)
        return Contents([entry for found in each for entry in found.settings])
    names = (*above[-1:], *(column.name for column in numbers))
    stated = sorted({v for _, v, _ in scalars if isinstance(v, float) and math.isfinite(v)})
    of_runs = any(roles.mentions_repeats(name) for name in names) or any(
        _has_its_mean_among(column, stated) for column in numbers
    )
    return read_table(columns, _without_repeats(above), of_runs=of_runs)


def _has_its_mean_among(column: ResultColumn, stated: list[float]) -> bool:
    """Nobody averages over the epochs of a training, so a stated mean shows repeats."""
    with suppress(TypeError, OverflowError):
        at = bisect_left(stated, mean := sum(column.cells) / len(column.cells))
        nearest = (each for each in stated[max(at - 1, 0) : at + 1] if each not in column.values)
        return column.varies and any(math.isclose(mean, each, rel_tol=1e-4) for each in nearest)
    return False


def _without_repeats(path: Path) -> Path:
    return tuple(name for name in path if not roles.is_repeat(name))


def _nested_records(items: Sequence[Any], path: Path, is_beside_a_result: bool) -> Contents:
    """Rows beside a result are its parts, unless they say that they are seeds or folds."""
    found = _records(items, path)
    if not (found.outcomes or found.histories or found.runs):
        return _short_setting(items, path)
    named = [path[-1], *(entry.path[-1] for run in found.runs[:1] for entry in run.settings)]
    if not found.runs or not is_beside_a_result or any(map(roles.is_chosen, named)):
        return found
    if any(run.histories for run in found.runs):
        return found
    parts = ((at, entry) for at, run in enumerate(found.runs) for entry in run.outcomes)
    return Contents(outcomes=[e._replace(path=(*path, str(at), e.path[-1])) for at, e in parts])


def _short_setting(items: Sequence[Any], path: Path) -> Contents:
    """A long list holds predictions or data."""
    is_short = len(items) <= bounds.UNNAMED_RUNS
    return Contents([ResultValue(path, list(items), line_of(path[-1]))] if is_short else [])


def _records(items: Sequence[Mapping[str, Any]], above: Path) -> Contents:
    """Objects that hold lists of their own are runs. Others are the rows of a table."""
    above, of_runs = _without_repeats(above), any(map(roles.is_repeat, above))
    if len(items) == 1 and not any(roles.counter(name) for name in items[0]):
        return _mapping(items[0], above)
    rows = [{e.path: e for e in _leaves(item, (), 0) if e.path} for item in items]
    columns, paths = [], dict.fromkeys(path for row in rows for path in row)
    if len(paths) * len(rows) > bounds.DOCUMENT_VALUES:
        raise ValueError(f"its objects make a table of over {bounds.DOCUMENT_VALUES:,} cells")
    for path in paths:
        empty = ResultValue(path, None, 0)
        entries = [row.get(path, empty) for row in rows]
        cells = [_cell(entry.value) for entry in entries]
        columns.append(ResultColumn(path, cells, [entry.line for entry in entries]))
    table = read_table(columns, above, of_runs=of_runs)
    has_lists = any(isinstance(entry.value, list) for row in rows for entry in row.values())
    is_counted = any(
        history.axis != "index" for run in table.each_run() for history in run.histories
    )
    if has_lists and not is_counted and len(items) <= bounds.RUNS_IN_A_FILE:
        runs = [_mapping(item, above) for item in items]
        if len(table.runs) == len(items) or any(run.histories or run.runs for run in runs):
            return Contents(runs=runs)
    return table


def _cell(value: Any) -> Any:
    return str(value) if isinstance(value, list | dict) else _number(value)


def _numbered(fields: Mapping[str, Any], above: Path) -> Contents | None:
    """A mapping from `epoch_1`, `fold 2` or bare steps. Bare numbers may as well be classes."""
    matches = {name: found for name in fields if (found := _NUMBERED.fullmatch(name))}
    if len(words := {found[1] for found in matches.values()}) != 1:
        return None
    inner = next(iter(fields[name] for name in matches))
    named = [*above, *(inner if isinstance(inner, dict) else ())]
    word = words.pop() or _what_is_numbered(above, named)
    if not (roles.counter(word) or roles.is_repeat(word)):
        return None
    place = tuple(name for name in above if not roles.counter(name))
    leaf = "value" if isinstance(inner, dict) or not place else place[-1]
    rows = [
        {Located(word, line_of(name)): int(found[2])}
        | (
            fields[name]
            if isinstance(fields[name], dict)
            else {Located(leaf, line_of(name)): fields[name]}
        )
        for name, found in matches.items()
    ]
    table = _records(rows, place if leaf == "value" else place[:-1])
    table.add(_mapping({n: v for n, v in fields.items() if n not in matches}, above))
    return table


def _what_is_numbered(above: Path, names: Sequence[str]) -> str:
    if above and (roles.counter(above[-1]) or roles.is_repeat(above[-1])):
        return above[-1].removesuffix("s")
    return "step" if any(map(roles.is_loss, names)) else ""
