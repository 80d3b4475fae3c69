"""TensorBoard event files: scalars, hyperparameters, and settings that were logged as text."""

import json
import re
import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from auditor.inputs import bounds
from auditor.inputs.reader import Axis, Found, Point, on_file
from auditor.inputs.tracker_file import StoredFile, decode
from auditor.inputs.trackers.settings_files import saved_settings
from auditor.model.claim import Claim
from auditor.patterns import lazy
from auditor.syntax.values.literals import typed

_SPLITS = ("train", "training", "val", "valid", "validation", "eval", "test")
_HPARAMS_FOLDER = lazy(r"\d{9,}\.\d+")
_SETTINGS_TAG = lazy(r"(?:args|(?:model_)?config|hparams|hyperparameters)(?:/text_summary)?")
_TABLE_ROW = lazy(r"^\| *([A-Za-z_][\w.]*+) *\|(.*)\|$", re.MULTILINE)
# Lightning's placeholder, and Keras's second copy of each validation curve.
_NO_METRIC = lazy(r"hp_metric|evaluation_.*_vs_iterations")
_FLOAT, _DOUBLE = 1, 2


def _run_folders(paths: Sequence[Path]) -> dict[Path, Path]:
    """Splits, `add_scalars` and `add_hparams` all write to folders inside the run's own."""
    folders = {path.parent for path in paths}
    splits = Counter(folder.parent for folder in folders if folder.name in _SPLITS)
    homes = {}
    for path in sorted(paths, key=lambda path: (path.name, path)):
        home = next(folder for folder in reversed(path.parents) if folder in folders)
        homes[path] = home.parent if home.name in _SPLITS and splits[home.parent] > 1 else home
    return homes


@on_file(
    r"[^/]*tfevents\.[^/]*(?<!profile-empty)",
    tracker="TensorBoard",
    homes=_run_folders,
    extra="tensorboard",
)
def events(file: StoredFile) -> Found:
    from tensorboard.compat.proto.event_pb2 import Event

    folder = "/".join(file.path.relative_to(file.home).parent.parts)
    if file.path.suffix == ".v2" and file.path.parent.name in _SPLITS:  # written by Keras
        folder = file.path.parent.name
    axis: Axis = "index" if _HPARAMS_FOLDER.fullmatch(folder) else "step"
    names: dict[str, str | None] = {}
    for record in _records(file.path):
        event = Event.FromString(record)
        for value in event.summary.value:
            plugin = value.metadata.plugin_data
            if plugin.plugin_name == "hparams":
                yield from _hyperparameters(file, plugin.content)
            elif plugin.plugin_name == "text" and _SETTINGS_TAG.fullmatch(value.tag):
                yield from _text_settings(file, decode(b"".join(value.tensor.string_val)))
            elif scalar := _scalar(value):
                if value.tag not in names:
                    names[value.tag] = _curve_name(folder, value.tag)
                if name := names[value.tag]:
                    yield Point(name, event.step, scalar[0], axis=axis, float32=scalar[1])


def _records(path: Path) -> Iterator[bytes]:
    """Each record is a length, its checksum, the data, and its checksum."""
    import google_crc32c

    def check(data: bytes, stored: bytes) -> None:
        crc = google_crc32c.value(data)
        if stored != struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF):
            raise ValueError(f"it is damaged or cut short before byte {stream.tell():,}")

    with path.open("rb") as stream:
        while header := stream.read(12):
            check(header[:8], header[8:])
            (length,) = struct.unpack("<Q", header[:8])
            if length > bounds.FRAME_BYTES:  # a graph or a video
                stream.seek(length + 4, 1)
                continue
            check(data := stream.read(length), stream.read(4))
            yield data


def _scalar(value: Any) -> tuple[float, bool] | None:
    """The number, and whether it was stored in 32 bits."""
    if value.HasField("simple_value"):
        return value.simple_value, True
    tensor = value.tensor
    if tensor.dtype not in (_FLOAT, _DOUBLE) or tensor.tensor_shape.dim:
        return None
    single = tensor.dtype == _FLOAT
    listed = tensor.float_val if single else tensor.double_val
    return (listed or struct.unpack("<f" if single else "<d", tensor.tensor_content))[0], single


def _curve_name(folder: str, tag: str) -> str | None:
    if _NO_METRIC.fullmatch(tag):
        return None
    if not folder or _HPARAMS_FOLDER.fullmatch(folder):
        return tag.removeprefix("hparam/")
    if folder in _SPLITS:
        return f"{folder}/{tag.removeprefix('epoch_').removeprefix(f'{folder}/')}"
    # `add_scalars("loss", {"val": ...})` writes the tag `loss` into `loss_val` or `loss/val`.
    line = folder.replace("/", "_").removeprefix(f"{tag.replace('/', '_')}_")
    return f"{line}/{tag}"


def _hyperparameters(file: StoredFile, content: bytes) -> Iterator[Claim]:
    from tensorboard.plugins.hparams.plugin_data_pb2 import HParamsPluginData

    for name, held in sorted(
        HParamsPluginData.FromString(content).session_start_info.hparams.items()
    ):
        value = typed(held.string_value)
        if held.HasField("bool_value"):
            value = held.bool_value
        elif held.HasField("number_value"):  # always a double
            value = int(held.number_value) if held.number_value.is_integer() else held.number_value
        yield from file.settings({name.replace("/", "."): value})


def _text_settings(file: StoredFile, text: str) -> Iterator[Claim]:
    """JSON, as the Hugging Face Trainer logs it, or a Markdown table of two columns."""
    try:
        tree = json.loads(text)
    except ValueError:
        tree = {name: typed(value) for name, value in _TABLE_ROW.findall(text)[1:]}
    if isinstance(tree, dict):
        yield from saved_settings(file, tree)
