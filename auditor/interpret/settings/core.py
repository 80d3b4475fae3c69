"""From settings, in the log's own spelling, to core keys."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from auditor.interpret.scoring import Question, threshold, weights
from auditor.interpret.settings.values import beside, value_for
from auditor.lexicon.setting_names import Fit, Meaning, meaning, normal
from auditor.lexicon.words import terms_in
from auditor.model import keys
from auditor.model.catalogue.key import Key
from auditor.model.claim import Claim
from auditor.model.decision import Decision, Option
from auditor.model.fact import Fact, Rival
from auditor.patterns import lazy

_CORE = Question("core setting")
_SAVED_MODEL = lazy(r"\.(?:[A-Z]\w+Config|model_config)\.")
_OF_TRAINING = lazy(r"train|optim|solver|common|^actor")
_OPTIMIZER = lazy(r"optim(?!izations?$)|(?<![a-z])opt(?![a-z])")
# What a name means beside any of some others. In reinforcement learning these count inner loops.
_BY_COMPANY = {
    "train_batch_size": (
        "total_train_batch_size",
        "steps_per_print zero_optimization.stage train_micro_batch_size_per_gpu"
        " micro_train_batch_size micro_batch_size_per_gpu",
    ),
    "eta": ("learning_rate", "max_depth"),
    "num_steps": ("", "num_envs num_processes"),
    "num_iterations": ("", "num_generations"),
    "n_epochs": ("", "gae_lambda clip_range"),
}
_EPISODES = lazy(r"(?i)config\.(?:(?:num|n|max).)?episodes")


class _Named(NamedTuple):
    name: str
    sections: list[str]
    spelling: str
    meaning: Meaning


def core_claims(facts: dict[str, Fact]) -> Iterator[Claim]:
    """A claim weighs by its score, and less than any that a format makes of the key itself."""
    full = weights()[_CORE.section]["spells_the_key"]
    for each, option in _scored(facts):
        if not _CORE.decide(each.name, [option]).answer:
            continue
        fact, key, weight = (
            facts[each.name],
            each.meaning.key,
            round((option.score - full) * 100) - 2,
        )
        weaker = (rival for rival in fact.rivals if rival.basis is not fact.basis)
        for stated in (Rival(fact.value, fact.basis, fact.evidence), *weaker):
            if (value := value_for(key, each.spelling, stated.value)) is not None:
                yield Claim(key, value, stated.basis, stated.evidence, weight, each.name)
        for other, value in beside(key, fact.value):
            yield Claim(other, value, fact.basis, fact.evidence, weight - 99)


def decisions_on(facts: dict[str, Fact]) -> dict[str, list[Decision]]:
    options = defaultdict(list)
    for each, option in _scored({k: fact for k, fact in facts.items() if k.startswith("config.")}):
        options[each.meaning.key].append(option)
    return {key: [_CORE.decide(key, found)] for key, found in options.items()}


def _scored(facts: dict[str, Fact]) -> Iterator[tuple[_Named, Option]]:
    named, disabled = list(_named(facts)), _disabled_sections(facts)
    own = [each for each in named if not (each.name.startswith(disabled) or _is_aside(each))]
    whole = {each.meaning.key for each in own if each.meaning.fit < Fit.OF_A_PART}
    parts = defaultdict(list)
    for each in own:
        parts[each.meaning.key, each.meaning.fit].append(repr(facts[each.name].value))
    # verl's batch sizes count a rollout's prompts.
    counts_prompts = any(name.startswith("config.actor_rollout_ref.") for name in facts)
    has_episodes = any(_EPISODES.fullmatch(name) and facts[name].value for name in facts)
    for each in named:
        (key, fit, rank), fact = each.meaning, facts[each.name]
        count = fact.value if isinstance(fact.value, int) else None
        is_vague = fit is Fit.BARE or each.spelling in ("dtype", "batch")
        are_steps = key is keys.MAX_STEPS and fit is Fit.BARE
        yield (
            each,
            _CORE.option(
                each.name,
                spells_the_key=True,
                place_in_the_list=rank,
                is_not_listed=fit > Fit.LISTED,
                is_a_bare_count=fit is Fit.BARE,
                is_of_a_part=fit is Fit.OF_A_PART,
                # A script's own words are less exact than its options.
                is_in_words=" " in each.name,
                sections_deep=sum(not _OF_TRAINING.search(section) for section in each.sections),
                # MMEngine ignores an `optimizer` that a base config left beside it.
                is_of_the_optim_wrapper="optim_wrapper" in each.sections,
                is_of_other_work=each not in own or (key is keys.BATCH_SIZE and counts_prompts),
                is_vague_and_deep=is_vague and len(each.sections) > 1,
                the_parts_are_not_the_whole=fit is Fit.OF_A_PART
                and (
                    key in whole
                    or len(set(parts[key, fit])) > 1
                    or (key is keys.LEARNING_RATE and len(parts[key, fit]) < 2)
                ),
                counts_within_an_epoch=are_steps
                and (keys.EPOCHS in whole or _is_of_one_pass(fact)),
                is_the_first_count=each.name == "config.Epoch" and count in (0, 1),
                counts_an_inner_loop=count is not None
                and (
                    (are_steps and count <= threshold("a few steps"))
                    or (
                        has_episodes
                        and each.spelling == "max_steps"
                        and count <= threshold("longest episode")
                    )
                ),
            ),
        )


def _is_of_one_pass(steps: Fact) -> bool:
    """As in `train images: 800, iters: 50`."""
    return any(re.search(r"\b(?:images|samples): \d", each.text) for each in steps.evidence)


def _named(facts: dict[str, Fact]) -> Iterator[_Named]:
    for name in facts:
        *sections, last = normal(name.partition(".")[2]).split(".")
        last = _in_its_company(last, name, facts)
        section = "".join(sections[-1:])
        # Each part of a model may have an optimizer, as in `optimizer.head.type`.
        of_a_part = sections[-2:-1] == ["optimizer"]
        kind = "optimizer" if of_a_part or _OPTIMIZER.search(section) else section
        for spelling in (f"{kind}.{last}", f"{section}.{last}", last):
            if found := meaning(spelling):
                yield _Named(name, sections, spelling, found)
                break


def _in_its_company(spelling: str, name: str, facts: dict[str, Fact]) -> str:
    other, neighbours = _BY_COMPANY.get(spelling, (spelling, ""))
    section = name.rpartition(".")[0]
    return other if any(f"{section}.{each}" in facts for each in neighbours.split()) else spelling


def _disabled_sections(facts: dict[str, Fact]) -> tuple[str, ...]:
    switches = (
        name
        for name in facts
        if name.count(".") > 1 and name.lower().endswith((".enabled", ".enable"))
    )
    return tuple(name.rpartition(".")[0] + "." for name in switches if facts[name].value is False)


def _is_aside(named: _Named) -> bool:
    """Whether its section is of work whose batch size, seed or rate is not the run's."""
    key: Key = named.meaning.key
    if _SAVED_MODEL.search(named.name):
        return key is not keys.MODEL_NAME
    path = ".".join(named.sections).replace("actor_rollout_ref", "")
    if key is keys.OPTIMIZER:
        path = path.removesuffix("deepspeed.optimizer")
    # Some schedulers hold the base rate, but a plain `lr` of theirs is a value on the way.
    holds_it = key is keys.SCHEDULER or (
        key is keys.LEARNING_RATE and not named.name.endswith(".lr")
    )
    is_scheduled = "lr_config" in path or ("scheduler" in path and not holds_it)
    return is_scheduled or "other work" in terms_in(path)
