"""A setting's value, as it was printed, in the form that its core key takes."""

import re
from collections.abc import Iterator

from auditor.model import keys
from auditor.model.catalogue.key import Key
from auditor.model.fact import Value
from auditor.patterns import lazy
from auditor.syntax.families import optimizer_family, precision_of
from auditor.syntax.values.scalars import count, scalar

_SWITCHES = ("distributed", "dist_train", "launcher", "distributed_type")
_EFFECTIVE = lazy(
    r"(?i)(?:effective|global|total)(?: batch(?: size)?)? ?[:=] ?(\d{1,9})\)|= (\d{1,9}) \(eff"
)
_FIRST_NUMBER = lazy(
    r"(\d[\d.,e-]*+)(?:(?: steps)? ?\((?!(?i:effective|global|total)\))[^()]*\)| [x×*] ?\d.*= \d.*"
    r"| (?:per |/ ?)(?i:gpu|device)|x| epochs?| steps| samples| images| with .*)"
)
_SURELY_TOKENS = 8192
_GARBLED = 10**6  # another process wrote into the line


def beside(key: Key, value: Value) -> Iterator[tuple[Key, Value]]:
    """What a value says of other keys, as `adam,lr=0.001` and `8 x 4 = 32` do."""
    if key is keys.OPTIMIZER and (rate := re.search(r"[,(] ?lr=([\d.e-]*\d)", str(value))):
        yield keys.LEARNING_RATE, scalar(rate[1])
    if key in (keys.BATCH_SIZE, keys.ACCUMULATION) and (whole := _EFFECTIVE.search(str(value))):
        yield keys.GLOBAL_BATCH_SIZE, int(whole[1] or whole[2])


def value_for(key: Key, spelling: str, value: Value) -> Value:
    if isinstance(value, list) and value and (len(value) == 1 or spelling.endswith(".values")):
        value = value[0]  # a piecewise schedule starts at its first
    if key is keys.PRECISION:
        if spelling.endswith("opt_level"):  # apex's
            return {"O0": "fp32", "O1": "fp16", "O2": "fp16", "O3": "fp16"}.get(str(value))
        if spelling == "torch.default_dtype" and value == "float32":
            return None  # it stays so under autocast, and beside weights of any type
        flag = re.search(r"bf16|fp16|b?float16", spelling)
        if flag:
            return precision_of(flag[0]) if value == 1 else None
        return precision_of(re.sub(r"(?i)^(?:true|enabled) \((.*)\)$", r"\1", str(value)))
    if key is keys.WORLD_SIZE and spelling in _SWITCHES:
        return 1 if value is False or value in ("none", "NO", "DistributedType.NO") else None
    if key is keys.OPTIMIZER and spelling.startswith("use_"):
        return optimizer_family(spelling) if value == 1 else None
    if key.kind is str:
        return _word(key, value) if isinstance(value, str) else None
    return _number(key, spelling, value)


def _word(key: Key, value: str) -> str | None:
    if key is keys.OPTIMIZER:
        return optimizer_family(value)
    if key is keys.SCHEDULER:
        is_a_name = re.fullmatch(r"[\w.]+", value)
        return value.removeprefix("SchedulerType.").lower() if is_a_name else None
    return value if value and "(" not in value else None


def _number(key: Key, spelling: str, value: Value) -> float | None:
    """Zero and negative values mean that a setting is not in use."""
    value = _number_in(key, value) if isinstance(value, str) else value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    unset = value < 0 or (value == 0 and key not in (keys.SEED, keys.WEIGHT_DECAY))
    garbled = key in (keys.ACCUMULATION, keys.WORLD_SIZE) and value > _GARBLED
    if unset or garbled or (spelling == "total_batch_size" and value >= _SURELY_TOKENS):
        return None
    if value == int(value) and key not in (keys.LEARNING_RATE, keys.WEIGHT_DECAY):
        return int(value)
    return value if key.kind is float else None


def _number_in(key: Key, text: str) -> Value:
    if key is keys.GLOBAL_BATCH_SIZE and (total := re.search(r"[x×*].*= (\d+)$", text)):
        return scalar(total[1])
    if key is keys.MAX_STEPS and (short := re.fullmatch(r"(\d{1,6}(?:\.\d)?)([kKM])", text)):
        return count(short[1], short[2])
    remarked = _FIRST_NUMBER.fullmatch(text)
    return scalar(remarked[1] if remarked else text)
