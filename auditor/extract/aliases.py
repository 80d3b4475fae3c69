"""From settings, in the log's own spelling, to core keys."""

import re
from collections.abc import Iterator

from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Fact, Rival, Value
from auditor.model.key import Key
from auditor.syntax.families import optimizer_family, precision_of
from auditor.syntax.scalars import scalar
from auditor.syntax.spellings import meaning, normal

# Sections whose batch size, seed or rate is not the run's.
_ASIDE = re.compile(
    r"(?<![a-z])(?:e?val|valid|validation|evaluation|test|predict|infer|inference|critic|ref|reward"
    r"|teacher|discriminator|optim_d|ema|rollout|pipeline|profiler|custom_keys|paramwise|generation"
    r"|augment\w*|transforms?|hooks?|callbacks|deepspeed|autotuning|data_efficiency|scheduler"
    r"|lr_config|hydra|tokenizer|bmuf)(?![a-z])"
)
_SAVED_MODEL = re.compile(r"\.(?:[A-Z]\w+Config|model_config)\.")
_OF_TRAINING = re.compile(r"train|optim|solver|common|^actor")
_ONLY_NEAR_THE_TOP = ("dtype", "epoch", "batch", "steps")
_EFFECTIVE = re.compile(r"(?i)(?:effective|global|total)[a-z ]*[:=] ?(\d{1,9})\b|= (\d{1,9}) \(eff")
_FIRST_NUMBER = re.compile(
    r"(\d[\d.,e-]*+)(?: ?\((?!(?i:effective|global|total)\))[^()]*\)| [x×*] ?\d.*= \d.*"
    r"| (?:per |/ ?)(?i:gpu|device)| epochs?| steps| samples| images)"
)
# Beside a number of episodes, a step limit is each episode's.
_EPISODES = re.compile(r"(?i)config\.(?:(?:num|n|max).)?episodes")
_SURELY_TOKENS = 8192
_GARBLED = 10**6  # another process wrote into the line


def core_claims(facts: dict[str, Fact]) -> Iterator[Claim]:
    """A shallow setting outweighs a deep one, and then a telling spelling a vague one."""
    disabled = _disabled_sections(facts)
    # verl's batch sizes count a rollout's prompts.
    counts_prompts = any(name.startswith("config.actor_rollout_ref.") for name in facts)
    named = list(_named(facts))
    has_epochs = any(key is keys.EPOCHS for *_, key, _ in named)
    has_episodes = any(_EPISODES.fullmatch(name) and facts[name].value for name in facts)
    for name, sections, spelling, key, rank in named:
        fact = facts[name]
        if name.startswith(disabled) or (spelling == "steps" and has_epochs):
            continue
        if key is keys.MAX_STEPS and has_episodes and not spelling.startswith("total"):
            continue
        too_deep = spelling in _ONLY_NEAR_THE_TOP and len(sections) > 1
        if (
            too_deep
            or _is_aside(key, name, sections)
            or (key is keys.BATCH_SIZE and counts_prompts)
        ):
            continue
        weight = -2 - rank - 100 * sum(not _OF_TRAINING.search(section) for section in sections)
        weight -= " " in name  # a script's own words are less exact than its options
        weaker = (rival for rival in fact.rivals if rival.basis is not fact.basis)
        for stated in (Rival(fact.value, fact.basis, fact.evidence), *weaker):
            if (value := _value(key, spelling, stated.value)) is not None:
                yield Claim(key, value, stated.basis, stated.evidence, weight, name)
        for other, value in _beside(key, fact.value):
            yield Claim(other, value, fact.basis, fact.evidence, weight - 99)


def _named(facts: dict[str, Fact]) -> Iterator[tuple[str, list[str], str, Key, int]]:
    for name in facts:
        *sections, last = normal(name).split(".")[1:]
        for spelling in (".".join([*sections[-1:], last]), last):
            if found := meaning(spelling):
                yield name, sections, spelling, *found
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
    return bool(_ASIDE.search(path))


def _value(key: Key, spelling: str, value: Value) -> Value:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if key is keys.PRECISION:
        flag = re.search(r"bf16|fp16", spelling)
        return (flag[0] if value == 1 else None) if flag else precision_of(str(value))
    if spelling == "distributed":
        return 1 if value is False else None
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
        value = scalar(total[1])
    elif remarked := _FIRST_NUMBER.fullmatch(str(value)):
        value = scalar(remarked[1])
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    unset = value < 0 or (value == 0 and key not in (keys.SEED, keys.WEIGHT_DECAY))
    garbled = key in (keys.ACCUMULATION, keys.WORLD_SIZE) and value > _GARBLED
    if unset or garbled or (spelling == "total_batch_size" and value >= _SURELY_TOKENS):
        return None
    if value == int(value) and key not in (keys.LEARNING_RATE, keys.WEIGHT_DECAY):
        return int(value)
    return value if key.kind is float else None
