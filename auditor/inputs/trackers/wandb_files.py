"""The `files` folder of a Weights & Biases run. Its log and package list go to the scan."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from auditor.inputs.documents import line_of
from auditor.inputs.reader import Found, Point, on_file
from auditor.inputs.tracker_file import StoredFile
from auditor.inputs.trackers.settings_files import saved_settings
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis
from auditor.syntax import argv, versions

_ENVIRONMENT = {
    "os": keys.OS,
    "gpu_count": keys.GPU_COUNT,
    "cudaVersion": keys.CUDA_DRIVER_API,
}
_VERSIONS = {"cli_version": "wandb", "huggingface_version": "transformers"}


def _run_folders(paths: Sequence[Path]) -> dict[Path, Path]:
    return {path: path.parents[path.parent.name == "files"] for path in paths}


def _configs(paths: Sequence[Path]) -> dict[Path, Path]:
    """Many programs write a `config.yaml`, but only this one has its reserved keys."""
    return _run_folders([path for path in paths if _is_wandb_config(path)])


def _is_wandb_config(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            head = b"\n" + stream.read(1 << 20)
    except OSError:
        return False
    return b"\n_wandb:" in head or b"wandb_version: 1" in head[:20]


@on_file(r"config\.yaml", tracker="W&B", homes=_configs)
def config(file: StoredFile) -> Found:
    entries = file.mapping().items()
    tree = {name: entry.get("value") for name, entry in entries if isinstance(entry, dict)}
    yield from client(file, tree.pop("_wandb", None) or {})
    yield from saved_settings(file, tree)


@on_file(r"wandb-metadata\.json", tracker="W&B", homes=_run_folders)
def metadata(file: StoredFile) -> Found:
    return environment(file, file.mapping())


@on_file(r"wandb-summary\.json", tracker="W&B", homes=_run_folders)
def summary(file: StoredFile) -> Found:
    return summary_points(file.mapping())


def summary_points(tree: Mapping[str, Any]) -> Iterator[Point]:
    """The last value of each metric, whose step the summary does not keep."""
    for top, branch in tree.items():
        for name, value in () if top.startswith("_") else numbers({top: branch}):
            yield Point(name, 0, value, line_of(top), "index", summary=True)


def numbers(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, float]]:
    for name, value in tree.items():
        if type(value) in (int, float) or value in ("NaN", "Infinity", "-Infinity"):
            yield prefix + name, float(value)
        elif isinstance(value, dict) and "_type" not in value:  # not a histogram, table or image
            yield from numbers(value, f"{prefix}{name}.")


def client(file: StoredFile, fields: Mapping[str, Any]) -> Iterator[Claim]:
    for name, version in fields.items():
        if name == "python_version":
            yield file.claim(keys.PYTHON, name, str(version))
        elif name in _VERSIONS:
            yield from versions.package(_VERSIONS[name], str(version), (file.cite(name, version),))


def environment(file: StoredFile, fields: Mapping[str, Any]) -> Iterator[Claim]:
    yield from file.facts(fields, _ENVIRONMENT)
    yield from file.facts(fields.get("git") or {}, {"commit": keys.COMMIT})
    yield from file.facts(fields.get("cpu") or {}, {"model": keys.CPU})
    for name, value in fields.items():
        if name == "python":
            yield file.claim(keys.PYTHON, name, value.split()[-1])
        elif name == "gpu" and value:
            # The machine's first device, or in some releases all of them. The run may use another.
            first = str(value).strip("[]").partition(", ")[0]
            yield replace(file.claim(keys.GPU_NAME, name, first), weight=-1)
        elif name == "program":
            yield from _launch(file, name, value, fields.get("args") or [])


def _launch(file: StoredFile, name: str, program: str, arguments: list[str]) -> Iterator[Claim]:
    start = program.split() if program.startswith("-m ") else [program]
    if not (command := argv.parse(["python", *start, *map(str, arguments)])):
        return
    if command.script:
        yield file.claim(keys.SCRIPT, name, command.script)
    if command.module:
        yield file.claim(keys.MODULE, name, command.module)
    # The launcher, if there was one, is not recorded.
    yield file.claim(keys.COMMAND, name, command.text, Basis.INFERRED)
    line = line_of(arguments[0]) if arguments else 0
    for option, value in argv.options(command.arguments):
        yield file.claim(keys.SETTINGS.member(option), option, value, Basis.REQUESTED, line)
