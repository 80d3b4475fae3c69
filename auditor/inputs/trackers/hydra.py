"""Hydra's hidden `.hydra` folder: the composed settings, and how they were overridden."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from auditor.inputs.documents import line_of
from auditor.inputs.reader import Found, on_file
from auditor.inputs.tracker_file import StoredFile
from auditor.model import keys
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax import argv, versions

_REFERENCE = lazy(r"\$\{([\w.]+)\}")
_HOPS = 8


def _job_folders(paths: Sequence[Path]) -> dict[Path, Path]:
    return {path: path.parent.parent for path in paths}


@on_file(r"\.hydra/config\.yaml", tracker="Hydra", homes=_job_folders)
def config(file: StoredFile) -> Found:
    tree = file.mapping()
    for claim in file.settings(_resolved(tree, tree)):
        # A resolver such as `${oc.env:HOME}` ran elsewhere, so its value is unknown.
        if claim.value != "???" and "${" not in str(claim.value):
            yield claim


def _resolved(value: Any, root: dict[str, Any]) -> Any:
    if isinstance(value, dict):
        return {name: _resolved(item, root) for name, item in value.items()}
    if isinstance(value, list):
        return [_resolved(item, root) for item in value]
    for _ in range(_HOPS):
        if not isinstance(value, str) or not (reference := _REFERENCE.search(value)):
            break
        target: Any = root
        for name in reference[1].split("."):
            target = target.get(name, {}) if isinstance(target, dict) else {}
        if not _is_small(target):
            break
        value = target if reference[0] == value else value.replace(reference[0], str(target), 1)
    return value


def _is_small(target: Any) -> bool:
    """Only a scalar or a short list is copied, so that references cannot multiply the file."""
    items = target if isinstance(target, list) else [target]
    return len(items) <= 32 and all(
        not isinstance(item, list | dict) and len(str(item)) <= 500 for item in items
    )


@on_file(r"\.hydra/hydra\.yaml", tracker="Hydra", homes=_job_folders)
def job(file: StoredFile) -> Found:
    hydra = file.mapping()["hydra"]
    for name, version in hydra["runtime"].items():
        if name == "version":
            yield from versions.package("hydra-core", str(version), (file.cite(name, version),))
    for group, overrides in hydra["overrides"].items():
        for name, value in argv.options(overrides) if group == "task" else ():
            key = keys.SETTINGS.member(name)
            yield file.claim(key, name, value, Basis.REQUESTED, line_of(group))
