"""MLPerf's `:::MLLOG` events."""

import re
from collections.abc import Sequence

from auditor.formats.recogniser import Found, Measured, NoMetrics, on_block
from auditor.formats.stated import marks
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Event, Mark
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax import extents
from auditor.syntax.slots import NUMBER
from auditor.syntax.values import config, literals
from auditor.syntax.values.literals import NamedValue

_COUNTERS = {
    "step_num": "step",
    "step": "step",
    "samples_count": "samples_count",
    "epoch_num": "epoch",
}
_CURVE = lazy(r"(?:train|eval)_(?:loss|accuracy|error)|learning_rate|tracked_stats|throughput")


@on_block(":::MLL", extent=extents.one_line)
def event(lines: Sequence[Line]) -> Found:
    line = lines[0]
    group = literals.parse(line.text, max(0, line.text.find("{")))
    entries = list(literals.entries(group, line.text)) if group else []
    fields = {entry.path[-1]: entry for entry in entries}
    if older := re.search(r":::MLL [\d.]+ (\w+): ", line.text):
        fields["key"] = NamedValue(("key",), older[1], older.start(1))
    if "key" not in fields:
        return
    name, at = str(fields["key"].value), fields["key"].at
    value = fields["value"].value if "value" in fields else None
    if name == "tracked_stats":
        fields.pop("step", None)  # which counts tokens in some benchmarks
    if _CURVE.fullmatch(name):
        counters = {role: fields[each].value for each, role in _COUNTERS.items() if each in fields}
        values = {
            name if entry.path == ("value",) else entry.path[-1]: entry.value
            for entry in entries
            if entry.path[0] == "value"
        }
        numbers = {
            key: str(each)
            for key, each in (counters | values).items()
            if re.fullmatch(NUMBER, str(each))
        }
        yield Measured(line, numbers) if numbers.keys() & values.keys() else NoMetrics()
        return
    yield NoMetrics()
    if name == "run_stop":
        success = "status" in fields and fields["status"].value == "success"
        yield Mark(
            Event.COMPLETED if success else Event.FAILED, line.cite(at)[0], relayed=not success
        )
    elif (
        value is not None and not name.endswith(("_start", "_stop")) and "weights_init" not in name
    ):
        yield config.claim(line, NamedValue((name,), value, at), Basis.OBSERVED, around=at)
        if name == "number_of_nodes" and type(value) is int:
            yield line.claim(keys.NODES, value, around=at)


marks(Event.COMPLETED, ":::MLPv0", pattern=r'run_stop: \{"success": true')


@on_block(":::SYSJSON", extent=extents.one_line)
def system(lines: Sequence[Line]) -> Found:
    line = lines[0]
    wanted = {
        "nvidia_kernel_driver": keys.DRIVER,
        "nccl_version": keys.NCCL,
        "operating_system": keys.OS,
        "host_processor_model_name": keys.CPU,
    }
    group = literals.parse(line.text, max(0, line.text.find("{")))
    for entry in literals.entries(group, line.text) if group else ():
        if entry.value and entry.path[-1] in wanted:
            yield line.claim(wanted[entry.path[-1]], str(entry.value), around=entry.at)
