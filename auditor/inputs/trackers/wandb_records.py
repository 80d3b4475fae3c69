"""The `.wandb` file, the only place where an offline run keeps its settings and any its history."""

import json
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from auditor.inputs import bounds
from auditor.inputs.reader import Axis, ConsoleText, Found, Point, on_file
from auditor.inputs.tracker_file import StoredFile
from auditor.inputs.trackers import wandb_files
from auditor.inputs.trackers.settings_files import saved_settings
from auditor.model import keys
from auditor.model.claim import Curve, Event

_BLOCK = 32 * 1024
_HEADER = struct.Struct("<IHB")
_WHOLE, _LAST = 1, 4
_STEP_NAMES = ("train/global_step", "trainer/global_step", "global_step", "step", "_step")
_INTERRUPTED = 255


@on_file(r"[^/]+\.wandb", tracker="W&B", extra="wandb")
def records(file: StoredFile) -> Found:
    summary: dict[str, Any] = {}
    logged: dict[str, float] = {}
    try:
        yield from _replay(file, summary, logged)
    except ValueError:  # a run that was killed leaves its last record unfinished
        yield from _stated(file, summary, logged)
        raise
    yield from _stated(file, summary, logged)


def _stated(file: StoredFile, summary: dict[str, Any], logged: dict[str, float]) -> Found:
    """What the script put in `run.summary`. An offline run writes no `wandb-summary.json`."""
    for point in wandb_files.summary_points(summary):
        name, value = point.name, point.value
        if name not in logged:
            yield point
        elif repr(value) != repr(logged[name]):  # as a point, it would extend the history
            yield Curve(name, [1], [value], file.cite(name, value), axis="index", summary=True)


def _replay(file: StoredFile, summary: dict[str, Any], logged: dict[str, float]) -> Found:
    """Also brings `summary` up to date, and keeps the history's last values in `logged`."""
    from google.protobuf.json_format import MessageToDict
    from wandb.proto.wandb_internal_pb2 import Record  # type: ignore[attr-defined]

    needs_console = not (file.home / "files/output.log").is_file() or file.alone
    axes: dict[str, str] = {}
    for stored in _frames(file.path):
        record = Record.FromString(stored)
        kind = record.WhichOneof("record_type")
        if kind == "history":
            row = dict(wandb_files.numbers(_tree(record.history.item)))
            logged.update(row)
            yield from _points(row, axes)
        elif kind == "summary":
            _update(summary, record.summary.update)
            for item in record.summary.remove:
                branch, name = _place(summary, item)
                branch.pop(name, None)
        elif kind in ("run", "config"):
            tree = _tree((record.run.config if kind == "run" else record.config).update)
            tree.pop("_wandb", None)
            yield from saved_settings(file, tree)
            yield from file.facts({"commit": record.run.git.commit}, {"commit": keys.COMMIT})
        elif kind == "telemetry":
            yield from wandb_files.client(
                file, MessageToDict(record.telemetry, preserving_proto_field_name=True)
            )
        elif kind == "environment":
            yield from wandb_files.environment(file, MessageToDict(record.environment))
        elif kind == "metric" and record.metric.step_metric:
            axes[record.metric.name or record.metric.glob_name] = record.metric.step_metric
        elif kind == "output_raw" and needs_console:
            yield ConsoleText(record.output_raw.line)
        elif kind == "output" and needs_console:
            yield ConsoleText(record.output.line.removesuffix("\n") + "\n")
        elif kind == "exit" and not getattr(record.exit, "not_complete", False):
            code = record.exit.exit_code
            event = {0: Event.COMPLETED, _INTERRUPTED: Event.INTERRUPTED}.get(code, Event.FAILED)
            yield file.ending(event, "exit_code", code)


def _frames(path: Path) -> Iterator[bytes]:
    """LevelDB's log format: checksummed fragments in blocks of 32 KiB, after a 7-byte signature."""
    with path.open("rb") as stream:
        if not stream.read(7).startswith(b":W&B"):
            raise ValueError("it lacks the signature of a W&B run")
        record = bytearray()
        while True:
            if (left_in_block := -stream.tell() % _BLOCK) < _HEADER.size:
                stream.read(left_in_block)
            if not (header := stream.read(_HEADER.size)) and not record:
                return
            checksum, length, kind = _HEADER.unpack(header.ljust(_HEADER.size, b"\0"))
            fragment = stream.read(length)
            record += fragment
            if zlib.crc32(bytes([kind]) + fragment) != checksum or len(record) > bounds.FRAME_BYTES:
                raise ValueError(f"it is damaged or cut short before byte {stream.tell():,}")
            if kind in (_WHOLE, _LAST):
                yield bytes(record)
                record.clear()


def _tree(items: Iterable[Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    _update(tree, items)
    return tree


def _update(tree: dict[str, Any], items: Iterable[Any]) -> None:
    for item in items:
        branch, name = _place(tree, item)
        branch[name] = json.loads(item.value_json or "null")


def _place(tree: dict[str, Any], item: Any) -> tuple[dict[str, Any], str]:
    *parents, name = item.nested_key or [item.key]
    for parent in parents:
        if not isinstance(tree.get(parent), dict):
            tree[parent] = {}
        tree = tree[parent]
    return tree, name


def _points(row: dict[str, float], axes: dict[str, str]) -> Iterator[Point]:
    """`_step` only counts calls of `log`, so a step that the run logged itself comes first."""
    for name, value in row.items():
        if name.startswith("_") or name in axes.values():
            continue
        globs = (
            step for glob, step in axes.items() if glob.endswith("*") and name.startswith(glob[:-1])
        )
        counters: Sequence[str] = (axes.get(name) or next(globs, ""), *_STEP_NAMES)
        if counter := next((counter for counter in counters if counter in row), None):
            axis: Axis = "epoch" if "epoch" in counter else "step"
            yield Point(name, row[counter], value, axis=axis)
