"""Finding the facts that a derivation starts from, and citing them."""

import re
from functools import lru_cache

from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Value
from auditor.model.run import Run
from auditor.model.series import Series


def settings(run: Run, last_name: str) -> dict[str, Value]:
    """The settings whose last name fits a pattern, by key."""
    fits = re.compile(last_name, re.IGNORECASE).fullmatch
    return {key: run.facts[key].value for key, name in _last_names(tuple(run.facts)) if fits(name)}


@lru_cache(4)
def _last_names(fact_keys: tuple[str, ...]) -> list[tuple[str, str]]:
    start = keys.SETTINGS.member("")
    settings = (key for key in fact_keys if key.startswith(start))
    return [(key, key.rpartition(".")[2].replace("-", "_")) for key in settings]


def listed(run: Run, key: str) -> list[str]:
    value = run.value(key)
    return [str(item) for item in value] if isinstance(value, list) else []


def inferred(run: Run, key: str, value: Value, *inputs: str) -> Claim:
    """A claim that cites its inputs: the first line of a fact, and the last of a series."""
    evidence = [
        line for name in inputs if name in run.facts for line in run.facts[name].evidence[:1]
    ]
    evidence += [
        line for name in inputs if name in run.series for line in run.series[name].evidence[-1:]
    ]
    return Claim(key, value, Basis.INFERRED, tuple(dict.fromkeys(evidence))[:4])


def place_of(series: Series, index: int) -> str:
    if series.axis == "index":
        return f"point {index + 1}"
    return f"{series.axis} {series.step[index]:.10g}"
