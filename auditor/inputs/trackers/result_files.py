"""Results saved as JSON or YAML, by any program."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from auditor.inputs import bounds, documents
from auditor.inputs.reader import RESULTS, Found, on_file
from auditor.inputs.results import roles
from auditor.inputs.results.contents import Contents, ResultValue
from auditor.inputs.results.findings import findings
from auditor.inputs.results.tree import read_documents
from auditor.inputs.tracker_file import StoredFile
from auditor.inputs.trackers.golden_values import is_megatrons, megatrons_values
from auditor.logtext.wrappers import json_streams
from auditor.logtext.wrappers.head import HEAD_BYTES, Head
from auditor.model import limits

_LINES_BYTES = limits.MIB
_SETTINGS_TO_A_SCORE = 8


def _load(file: StoredFile) -> tuple[list[Any], bool]:
    """The documents, and whether each has a line to itself, as in a log."""
    suffix = file.path.suffix.lower()
    text = file.text(_LINES_BYTES if suffix == ".jsonl" else bounds.RESULTS_BYTES)
    if suffix in (".yaml", ".yml"):
        return list(documents.load_all_yaml(text)), False
    loaded = documents.load_all_json(text)
    return loaded, 1 < len(loaded) == sum(1 for line in text.splitlines() if line.strip())


def _results(paths: Sequence[Path]) -> dict[Path, Path]:
    homes = {}
    for path in paths:
        try:
            is_wanted = not roles.holds_settings(path.stem) and _holds_results(path)
        except OSError:
            is_wanted = False
        except (ValueError, RecursionError, OverflowError, yaml.YAMLError):
            is_wanted = _is_damaged_results(path)
        if is_wanted:
            homes[path] = roles.home_of(path)
    return homes


def _is_damaged_results(path: Path) -> bool:
    """Such a file is read, to say what is wrong with it. A broken log still goes to the scan."""
    with suppress(OSError), path.open("rb") as stream:
        first = stream.readline(limits.LINE_BYTES).strip()
        is_lines = path.suffix == ".jsonl" or (first.endswith(b"}") and bool(stream.read(2)))
        is_small = path.stat().st_size <= bounds.RESULTS_BYTES
        return roles.speaks_of_results(path) and is_small and not is_lines
    return False


def _holds_results(path: Path) -> bool:
    with path.open("rb") as stored:
        if json_streams.find(Head(stored.read(HEAD_BYTES))):  # a log, as Kaggle saves one
            return False
    loaded, is_lines = _load(StoredFile(path, path.parent, 0))
    if is_megatrons(loaded):
        return True
    runs = read_documents(loaded).each_run()
    if is_lines:
        return len(runs) > 1 and _are_whole_runs(loaded, runs[0])
    measured = [
        *(ResultValue(each.path, each.values[-1], 0) for each in runs[0].histories),
        *(entry for entry in runs[0].outcomes if not roles.counter(entry.path[-1])),
    ]
    # Settings have such names as `kl_loss` too, but they are few there, and typed by hand.
    weight = sum(_SETTINGS_TO_A_SCORE if _is_a_score(entry) else 1 for entry in measured)
    is_most = weight >= len(runs[0].settings)
    is_counted = any(each.axis != "index" for each in runs[0].histories)
    is_told = is_most or is_counted or roles.speaks_of_results(path)
    return bool(measured) and (is_told or any(map(_is_surely_a_result, measured)))


def _are_whole_runs(lines: Sequence[Any], first: Contents) -> bool:
    """Whether each line sums up a run, where a log's would tell of a step."""
    if first.histories or any(line.keys() != lines[0].keys() for line in lines):
        return False
    names = [entry.path[-1] for entry in first.outcomes]
    is_training = any(roles.is_loss(name) and roles.is_of_training(name) for name in names)
    is_repeat = any(roles.is_repeat(entry.path[-1]) for entry in first.settings)
    return any(map(roles.is_result, names)) and (is_repeat or not is_training)


def _is_a_score(entry: ResultValue) -> bool:
    name = entry.path[0]
    return type(entry.value) is float and roles.is_result(name) and not roles.is_loss(name)


def _is_surely_a_result(entry: ResultValue) -> bool:
    is_filed_as_one = len(entry.path) > 1 and roles.is_container(entry.path[0])
    is_sure = is_filed_as_one or roles.is_computed(entry.value)
    return is_sure and any(map(roles.is_result, entry.path))


@on_file(
    rf"{roles.RESULTS_FILE}\.(?:json|ya?ml)",
    named=r"[^/]+\.(?:jsonl?|ya?ml)",
    tracker=RESULTS,
    homes=_results,
)
def results(file: StoredFile) -> Found:
    loaded, _ = _load(file)
    if is_megatrons(loaded):
        return megatrons_values(file, loaded[0])
    return findings(file, read_documents(loaded))
