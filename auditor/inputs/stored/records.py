"""A run record that was stored as JSON. A formatter may have put its keys in any order."""

import json
from collections.abc import Sequence
from pathlib import Path

import msgspec

from auditor.errors import AuditorError
from auditor.inputs.tracker_file import decode
from auditor.model import codec, limits
from auditor.model.run import FORMAT, Run
from auditor.patterns import lazy

HEAD_BYTES = 1 << 16
_FIELDS = {"format", "name", "sources", "facts", "series"}
_AUDIT_FIELDS = {"runs", "findings", "unchecked"}
_SEVERAL_FIELDS = {"format", "records"}
_FIRST_KEY = lazy(r'\s*\{\s*"([^"]*)"\s*:')
_OWN_KEY = lazy(r'"format"\s*:\s*\d|"(?:facts|sha256|basis|evidence)"\s*:')


def may_be_record(path: Path) -> bool:
    """From its head alone: whether a file is one JSON object, where a log goes on after one."""
    head = _head(path)
    if not _FIRST_KEY.match(head):
        return False
    try:
        first, end = json.JSONDecoder().raw_decode(head, head.index("{"))
    except (ValueError, RecursionError):
        return True
    return not head[end:].strip() or first.keys() >= _FIELDS


def is_record(path: Path) -> bool:
    """Also true of an audit and of a damaged record, neither of which may be read as a log."""
    if not may_be_record(path):
        return False
    if fields := _fields(path):
        is_numbered = bytes(fields.get("format", b"")).isdigit()
        is_run = len(fields.keys() & _FIELDS) > 1 and (is_numbered or "facts" in fields)
        is_several = is_numbered and fields.keys() == _SEVERAL_FIELDS
        return is_run or is_several or fields.keys() >= _AUDIT_FIELDS
    first = _FIRST_KEY.match(head := _head(path))
    is_ours = first is not None and first[1] in {*Run.__struct_fields__, *_AUDIT_FIELDS}
    return is_ours and bool(_OWN_KEY.search(head))


def read_records(path: Path) -> list[Run]:
    """One record, with any `repeats` that show its noise; or the `records` of a log's runs."""
    if path.stat().st_size > limits.RECORD_BYTES:
        raise AuditorError(
            f"{path} is a record of more than {limits.RECORD_BYTES // limits.MIB} MiB"
        )
    if _fields(path).keys() >= _AUDIT_FIELDS:
        raise AuditorError(
            f"{path} is an audit, not a run record: store one with `auditor extract -o`"
        )
    if _fields(path).keys() != _SEVERAL_FIELDS:
        first = _in_order(codec.decode(decode(path.read_bytes()), str(path)))
        return [first, *_listed(path, "repeats")]
    if not (runs := _listed(path, "records")):
        raise AuditorError(f"{path} is a damaged run record: it lists no runs")
    return runs


def encode_records(runs: Sequence[Run]) -> bytes:
    return codec.encode(runs[0] if len(runs) == 1 else {"format": FORMAT, "records": runs})


def _listed(path: Path, field: str) -> list[Run]:
    stored = _fields(path).get(field)
    listed = msgspec.json.decode(stored) if stored else []
    if not isinstance(listed, list):
        raise AuditorError(f"{path} is a damaged run record: its {field} are no list")
    return [_in_order(codec.from_builtins(each, str(path))) for each in listed]


def _in_order(run: Run) -> Run:
    facts, series = dict(sorted(run.facts.items())), dict(sorted(run.series.items()))
    return msgspec.structs.replace(run, facts=facts, series=series)


def _head(path: Path) -> str:
    with path.open("rb") as stored:
        return decode(stored.read(HEAD_BYTES))


def _fields(path: Path) -> dict[str, msgspec.Raw]:
    """Those of the outermost object, if the file is JSON and within the limit."""
    if path.stat().st_size > limits.RECORD_BYTES:
        return {}
    try:
        return msgspec.json.decode(decode(path.read_bytes()), type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, RecursionError):
        return {}
