"""From settings, in the log's own spelling, to core keys."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Fact, Rival, Value
from auditor.model.key import Key
from auditor.syntax.families import optimizer_family, precision_of
from auditor.syntax.scalars import scalar
from auditor.syntax.spellings import PARTIAL, meaning, normal

# Sections whose batch size, seed or rate is not the run's.
_ASIDE = re.compile(
    r"(?<![a-z])(?:e?val|valid|validation|evaluation|test|predict|infer|inference|critic|ref|reward"
    r"|teacher|discriminator|optim_d|ema|rollout|pipeline|profiler|custom_keys|paramwise|generation"
    r"|augment\w*|transforms?|hooks?|callbacks|deepspeed|autotuning|data_efficiency|scheduler"
    r"|lr_config|hydra|tokenizer|bmuf|vllm)(?![a-z])"
)
_SAVED_MODEL = re.compile(r"\.(?:[A-Z]\w+Config|model_config)\.")
_OF_TRAINING = re.compile(r"train|optim|solver|common|^actor")
_SWITCHES = ("distributed", "dist_train", "launcher")
_ONLY_NEAR_THE_TOP = ("dtype", "epoch", "batch", "steps")
_EFFECTIVE = re.compile(r"(?i)(?:effective|global|total)[a-z ]*[:=] ?(\d{1,9})\b|= (\d{1,9}) \(eff")
_FIRST_NUMBER = re.compile(
    r"(\d[\d.,e-]*+)(?: ?\((?!(?i:effective|global|total)\))[^()]*\)| [x×*] ?\d.*= \d.*"
    r"| (?:per |/ ?)(?i:gpu|device)|x| epochs?| steps| samples| images)"
)
# Beside a number of episodes, a step limit is each episode's.
_EPISODES = re.compile(r"(?i)config\.(?:(?:num|n|max).)?episodes")
_SURELY_TOKENS = 8192
_GARBLED = 10**6  # another process wrote into the line


class _Named(NamedTuple):
    name: str
    sections: list[str]
    spelling: str
    key: Key
    rank: int


def core_claims(facts: dict[str, Fact]) -> Iterator[Claim]:
    """A shallow setting outweighs a deep one, and then a telling spelling a vague one."""
    for name, sections, spelling, key, rank in _of_the_run(facts):
        fact, depth = facts[name], sum(not _OF_TRAINING.search(section) for section in sections)
        # A script's own words are less exact than its options.
        weight = -2 - rank - 100 * depth - (" " in name)
        weaker = (rival for rival in fact.rivals if rival.basis is not fact.basis)
        for stated in (Rival(fact.value, fact.basis, fact.evidence), *weaker):
            if (value := _value(key, spelling, stated.value)) is not None:
                yield Claim(key, value, stated.basis, stated.evidence, weight, name)
        for other, value in _beside(key, fact.value):
            yield Claim(other, value, fact.basis, fact.evidence, weight - 99)


def _of_the_run(facts: dict[str, Fact]) -> Iterator[_Named]:
    disabled = _disabled_sections(facts)
    named = [each for each in _named(facts) if not each.name.startswith(disabled)]
    named = [each for each in named if not _is_aside(each.key, each.name, each.sections)]
    whole = {each.key for each in named if each.rank < PARTIAL}
    # verl's batch sizes count a rollout's prompts.
    counts_prompts = any(name.startswith("config.actor_rollout_ref.") for name in facts)
    has_episodes = any(_EPISODES.fullmatch(name) and facts[name].value for name in facts)
    parts = defaultdict(list)
    for each in named:
        parts[each.key, each.rank].append(repr(facts[each.name].value))
    agreed = [
        key
        for (key, rank), values in parts.items()
        if rank == PARTIAL and len(set(values)) == 1 and (key is keys.SEED or len(values) > 1)
    ]
    for each in named:
        key, spelling = each.key, each.spelling
        if not (
            (spelling in _ONLY_NEAR_THE_TOP and len(each.sections) > 1)
            or (spelling == "steps" and keys.EPOCHS in whole)
            or (key is keys.MAX_STEPS and has_episodes and not spelling.startswith("total"))
            or (key is keys.BATCH_SIZE and counts_prompts)
            or (each.rank == PARTIAL and (key in whole or key not in agreed))
        ):
            yield each


def _named(facts: dict[str, Fact]) -> Iterator[_Named]:
    for name in facts:
        *sections, last = normal(name).split(".")[1:]
        for spelling in (".".join([*sections[-1:], last]), last):
            if found := meaning(spelling):
                yield _Named(name, sections, spelling, *found)
                break


def _beside(key: Key, value: Value) -> Iterator[tuple[Key, Value]]:
    """What a value says of other keys, as `adam,lr=0.001` and `8 x 4 = 32` do."""
    if key is keys.OPTIMIZER and (rate := re.search(r"[,(] ?lr=([\d.e-]+)", str(value))):
        yield keys.LEARNING_RATE, scalar(rate[1])
    if key is keys.BATCH_SIZE and (whole := _EFFECTIVE.search(str(value))):
        yield keys.GLOBAL_BATCH_SIZE, int(whole[1] or whole[2])


def _disabled_sections(facts: dict[str, Fact]) -> tuple[str, ...]:
    switches = (
        name
        for name in facts
        if name.count(".") > 1 and name.lower().endswith((".enabled", ".enable"))
    )
    return tuple(name.rpartition(".")[0] + "." for name in switches if facts[name].value is False)


def _is_aside(key: Key, name: str, sections: list[str]) -> bool:
    if _SAVED_MODEL.search(name):
        return key is not keys.MODEL_NAME
    path = ".".join(sections).replace("actor_rollout_ref", "")
    # Some schedulers hold the base rate, but a plain `lr` of theirs is a value on the way.
    if key is keys.SCHEDULER or (key is keys.LEARNING_RATE and not name.endswith(".lr")):
        path = path.replace("scheduler", "")
    return bool(_ASIDE.search(path.removesuffix("deepspeed.optimizer" * (key is keys.OPTIMIZER))))


def _value(key: Key, spelling: str, value: Value) -> Value:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if key is keys.PRECISION:
        flag = re.search(r"bf16|fp16|b?float16", spelling)
        return (precision_of(flag[0]) if value == 1 else None) if flag else precision_of(str(value))
    if key is keys.WORLD_SIZE and spelling in _SWITCHES:
        return 1 if value is False or value == "none" else None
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
    if key is keys.GLOBAL_BATCH_SIZE and (total := re.search(r"[x×*].*= (\d+)$", str(value))):
        value = total[1]
    elif remarked := _FIRST_NUMBER.fullmatch(str(value)):
        value = remarked[1]
    value = scalar(value) if isinstance(value, str) else value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    unset = value < 0 or (value == 0 and key not in (keys.SEED, keys.WEIGHT_DECAY))
    garbled = key in (keys.ACCUMULATION, keys.WORLD_SIZE) and value > _GARBLED
    if unset or garbled or (spelling == "total_batch_size" and value >= _SURELY_TOKENS):
        return None
    if value == int(value) and key not in (keys.LEARNING_RATE, keys.WEIGHT_DECAY):
        return int(value)
    return value if key.kind is float else None
