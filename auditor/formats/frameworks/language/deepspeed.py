"""DeepSpeed's engine configuration, whose values win over the script's own."""

import re
from collections.abc import Iterator, Sequence

from auditor.formats.recogniser import Found, NoMetrics, on_block, on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Value
from auditor.patterns import lazy
from auditor.syntax.extents import Watch
from auditor.syntax.families import optimizer_family, precision_of
from auditor.syntax.values import config, listings, literals
from auditor.syntax.values.literals import NamedValue

_EFFECTIVE = {
    ("train_batch_size",): keys.GLOBAL_BATCH_SIZE,
    ("train_micro_batch_size_per_gpu",): keys.BATCH_SIZE,
    ("gradient_accumulation_steps",): keys.ACCUMULATION,
    ("world_size",): keys.DATA_PARALLEL,
    ("optimizer_params", "lr"): keys.LEARNING_RATE,
    ("optimizer_params", "weight_decay"): keys.WEIGHT_DECAY,
}
_PRECISIONS = {
    ("fp16_enabled",): "fp16",
    ("bfloat16_enabled",): "bf16",
    ("float16_config", "enabled"): "fp16",
    ("bfloat16_config", "enabled"): "bf16",
}
# A section that is a pydantic model prints as `zero_config ..... stage=2 overlap_comm=False`.
_MODEL = lazy(r"\s*(\w+) \.* (?=\w+=)")
_FIELD = lazy(r"(?<= )(\w+)=((?:\((?:[^()]|\([^()]*+\))*+\)|'[^']*+'|<[^<>]*+>|\[[^][]*+\]|\S)*+)")
_ENUM = lazy(r"<[\w.]+: '?([^']*)'?>")


def _printed_by_config(_: Line) -> Watch:
    """To the end of the user's own JSON, which comes last."""
    strays = 0
    while strays < 20:
        line = yield strays == 0
        if line.is_metrics and "config.py" not in line.header and '"' not in line.text:
            break
        if strays and "config.py" not in line.header:
            strays += 1
            continue
        inside = "config.py" in line.header or (
            not line.header and re.match(r"\s|[{}\]\"]", line.text)
        )
        strays = 0 if inside and not line.text.startswith("{'") else strays + 1
    return False


@on_block("DeepSpeedEngine configuration:", extent=_printed_by_config)
def engine_configuration(lines: Sequence[Line]) -> Found:
    yield NoMetrics()
    found = dict(_settings(lines[1:]))
    for path, claim in found.items():
        yield claim
        if effective := _effective(path, claim.value):
            yield Claim(*effective, Basis.OBSERVED, claim.evidence, setting=claim.key)
        if path == ("world_size",) and type(claim.value) is int and claim.value > 1:
            yield Claim(keys.DISTRIBUTED, True, Basis.INFERRED, claim.evidence)
    enabled, dtype = (found.get((f"torch_autocast_{name}",)) for name in ("enabled", "dtype"))
    if enabled and enabled.value and dtype and (precision := precision_of(str(dtype.value))):
        yield Claim(keys.PRECISION, precision, Basis.OBSERVED, dtype.evidence, setting=dtype.key)


def _settings(lines: Sequence[Line]) -> Iterator[tuple[tuple[str, ...], Claim]]:
    plain = []
    for line in lines:
        if model := _MODEL.match(line.text):
            for entry in _fields(line.text, model):
                claim = config.claim(line, _in_section(entry), Basis.CONFIGURED, entry.at)
                yield entry.path, claim
        else:
            text = re.sub(r"^(\s*\w{28,})  ", r"\1 = ", line.text)
            plain.append(Line(text, line.number, line.source))
    entries = list(listings.read(plain))
    claims = config.claims(plain, map(_in_section, entries))
    yield from zip((entry.path for entry in entries), claims, strict=True)


def _in_section(entry: NamedValue) -> NamedValue:
    return NamedValue(("deepspeed", *entry.path), entry.value, entry.at)


def _fields(text: str, model: re.Match[str]) -> Iterator[NamedValue]:
    for field in _FIELD.finditer(text, model.end()):
        path = (model[1], field[1])
        printed = re.sub(r"(?<=\d),(?=\d{3})", "", _ENUM.sub(r"'\1'", field[2]))
        call = re.match(r"\w+(?=\(\w+=)", printed)
        if call and (group := literals.parse(printed, call.end())):
            for entry in literals.entries(group, printed, path):
                yield NamedValue(entry.path, entry.value, field.start(2) + entry.at)
        else:
            yield NamedValue(path, literals.typed(printed), field.start())


def _effective(path: tuple[str, ...], value: Value) -> tuple[str, Value] | None:
    if path in _EFFECTIVE and isinstance(value, int | float):
        return _EFFECTIVE[path], value
    if path in _PRECISIONS and value is True:
        return keys.PRECISION, _PRECISIONS[path]
    family = optimizer_family(str(value)) if path == ("optimizer_name",) else None
    return (keys.OPTIMIZER, family) if family else None


@on_line("DeepSpeed info: ", pattern=r"git-hash=([0-9a-f]{7,40})")
def own_commit(line: Line, match: re.Match[str]) -> Found:
    yield line.claim(keys.PACKAGES.member("deepspeed.commit"), match[1])


@on_line(
    "Creating ", pattern=r"Creating (?:(torch\.\w+) ZeRO stage|(BF16|fp16) (?:unfused )?optimizer)"
)
def optimizer_precision(line: Line, match: re.Match[str]) -> Found:
    """Not `Creating fp16 ZeRO stage 3 optimizer`, which it prints for every type."""
    if precision := precision_of(match[1] or match[2]):
        yield line.claim(keys.PRECISION, precision, Basis.INFERRED)


@on_line("num_local_procs=", pattern=r"nnodes=(\d{1,5}), num_local_procs=(\d{1,3})")
def launcher_plan(line: Line, match: re.Match[str]) -> Found:
    yield line.claim(keys.WORLD_SIZE, int(match[1]) * int(match[2]), Basis.INFERRED)
