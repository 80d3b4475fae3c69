"""vLLM, which generates the samples of reinforcement learning. Its settings are not the run's."""

from collections.abc import Sequence

from auditor.formats.recogniser import Found, NoMetrics, holds, on_block
from auditor.logtext.line import Line
from auditor.syntax import extents, versions
from auditor.syntax.values import config, pairs
from auditor.syntax.values.literals import NamedValue

_ENGINE = r"Initializing an? (?:V\d )?LLM engine (?:\(v\S+\) )?with config: "


@on_block("LLM engine", extent=extents.while_matching("^$"), when=holds(_ENGINE))
def engine(lines: Sequence[Line]) -> Found:
    line = lines[0]
    yield NoMetrics()
    if version := line.text.partition(" engine (v")[2].partition(")")[0]:
        yield from versions.package("vllm", version, line.cite())
    entries = (
        NamedValue(("vllm", *each.path), each.value, each.at) for each in pairs.read(line.text)
    )
    yield from config.claims(lines, entries)
