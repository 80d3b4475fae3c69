"""The effective settings, as YAML."""

import math

import yaml

from auditor.model import keys
from auditor.model.fact import Fact, Value
from auditor.model.run import Run
from auditor.privacy.secrets import redact, redact_value
from auditor.render.recipe.sheet import RecipeSheet, comment, is_withheld, place
from auditor.render.text.wording import listing, literal

_NEEDED = (keys.SEED, keys.LEARNING_RATE, keys.BATCH_SIZE, keys.OPTIMIZER, keys.PRECISION)
_LONGEST_PLAIN_KEY = 1000  # YAML looks no further than 1,024 characters for a key's colon


class _OneLine(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Parsers differ on whether `1e-4` is a number, so text like it is always quoted.
        is_plain = data.isprintable() and not data.lstrip("+-.")[:1].isdigit()
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if is_plain else '"')


_OneLine.add_representer(str, _OneLine.represent_str)


def settings(run: Run) -> RecipeSheet:
    sheet = RecipeSheet("settings.yaml")
    sheet.comment(f"The settings that took effect in {run.name}, and where each is stated.")
    core = {
        key: fact
        for key, fact in run.facts.items()
        if key.startswith(("train.", "model.", "data.")) or key == keys.WORLD_SIZE
    }
    _section(run, sheet, "effective", core)
    if missing := [key for key in _NEEDED if key not in core]:
        sheet.gap(f"The log does not give {listing(missing, last='or')}.")
    sheet.add("")
    sheet.comment("In the log's own spelling. A dot joins a section to a name.")
    prefix = keys.SETTINGS.member("")
    own = {k.removeprefix(prefix): fact for k, fact in run.facts.items() if k.startswith(prefix)}
    _section(run, sheet, "config", own)
    if not own:
        sheet.gap("The log prints no settings.")
    return sheet


def _section(run: Run, sheet: RecipeSheet, title: str, facts: dict[str, Fact]) -> None:
    entries, gaps = [], []
    for key, fact in facts.items():
        name, value = redact(key), redact_value(key, fact.value)
        if is_withheld([name, value]):
            gaps.append(f"{name} is withheld, in whole or in part: {literal(value)}")
        elif value is None and fact.rivals and title != "config":
            gaps.append(f"{name} has rival values: {listing(each.value for each in fact.rivals)}")
        else:
            spelt = _flow(name)
            lead = f"? {spelt}\n  " if len(spelt) > _LONGEST_PLAIN_KEY else spelt
            entries.append(f"  {lead}: {_flow(value)}  {comment(place(run, fact))}")
    sheet.add(f"{title}:" if entries else f"{title}: {{}}", *entries)
    for gap in gaps:
        sheet.gap(gap)


def _flow(value: Value) -> str:
    dumped: str = yaml.dump(
        [value], Dumper=_OneLine, default_flow_style=True, allow_unicode=True, width=math.inf
    )
    return dumped.strip()[1:-1]
