"""Metrics in a CSV file: a row for each step or epoch, for each run, or for each class."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from auditor.inputs import bounds
from auditor.inputs.reader import RESULTS, Found, on_file
from auditor.inputs.results import roles
from auditor.inputs.results.contents import Contents
from auditor.inputs.results.findings import findings
from auditor.inputs.results.spreadsheet import Header, Spreadsheet, find_header
from auditor.inputs.results.table import read_table
from auditor.inputs.tracker_file import StoredFile, decode

_HEAD_BYTES = 64 * 1024
_ANY = r"[^/]+\.[ct]sv"


def header_of(path: Path) -> Header | None:
    with suppress(OSError, csv.Error), path.open("rb") as stream:
        return find_header(decode(stream.read(_HEAD_BYTES)).splitlines())
    return None


def _headers(paths: Sequence[Path]) -> Iterator[tuple[Path, Header]]:
    return ((path, header) for path in paths if (header := header_of(path)))


def _counted(paths: Sequence[Path]) -> dict[Path, Path]:
    return {path: path for path, header in _headers(paths) if header.counts}


def _names_results(name: str) -> bool:
    return roles.is_result(name) or roles.is_container(name)


def _of_results(paths: Sequence[Path]) -> dict[Path, Path]:
    """A table of data has numbers too, so a column's name or the file's must speak of results."""
    return {
        path: roles.home_of(path)
        for path, header in _headers(paths)
        if path.stat().st_size <= bounds.RESULTS_BYTES
        and (
            header.counts or roles.speaks_of_results(path) or any(map(_names_results, header.names))
        )
    }


@on_file(
    r"[^/]*(?:metric|result|log|history|progress|summary|loss)[^/]*\.csv",
    named=_ANY,
    tracker="CSV",
    homes=_counted,
)
@on_file(rf"{roles.RESULTS_FILE}\.[ct]sv", named=_ANY, tracker=RESULTS, homes=_of_results)
def table(file: StoredFile) -> Found:
    contents, problem = _read(file)
    yield from findings(file, contents)
    if problem:
        raise ValueError(problem)


def _read(file: StoredFile) -> tuple[Contents, str | None]:
    """Apart from its caller, so that the cells are freed before the curves are built."""
    lines = file.lines()
    if not (header := find_header(lines)):
        raise ValueError("it has no header")
    sheet = Spreadsheet(lines, header)
    lines.clear()
    return read_table(sheet.columns, is_named=file.alone), sheet.problem
