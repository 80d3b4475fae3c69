"""What a rule can see: a run's facts, and those of its baselines."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase, translate
from functools import cache, cached_property

from msgspec import Struct, field

from auditor.model import keys
from auditor.model.conclusions.tolerance import Tolerance
from auditor.model.fact import Basis, Fact
from auditor.model.run import Run
from auditor.policy.rule import Condition

Facts = Mapping[str, Fact]
_SETTINGS = keys.SETTINGS.member("")


class Subject(Struct, frozen=True, dict=True):
    facts: Facts
    baselines: Sequence[Facts] = ()
    tolerance: Tolerance = field(default_factory=Tolerance)

    def find(self, condition: Condition) -> list[str]:
        """The keys that a condition is about, and that the run has."""
        found = [key for name in (*condition.fact, *condition.metric) for key in self.named(name)]
        for name in map(_plain, condition.setting):
            for last in _fitting(name.rpartition(".")[2], self._settings):
                found += [
                    key
                    for key in self._settings[last]
                    if "." not in name or fnmatchcase(_plain(key), f"*.{name}")
                ]
        return list(dict.fromkeys(found))

    def named(self, pattern: str) -> list[str]:
        return _fitting(pattern, self.facts)

    @cached_property
    def _settings(self) -> dict[str, list[str]]:
        by_last_name: dict[str, list[str]] = {}
        for key in self.facts:
            if key.startswith(_SETTINGS):
                by_last_name.setdefault(_plain(key.rpartition(".")[2]), []).append(key)
        return by_last_name


def visible(run: Run) -> dict[str, Fact]:
    """A run's facts, and the last value of each series under the series' name."""
    last_values = {
        name: Fact(
            last if math.isfinite(last) else str(last), Basis.OBSERVED, curve.evidence[-1:], ()
        )
        for name, curve in run.series.items()
        for last in curve.value[-1:]
    }
    return run.facts | last_values


def _fitting(pattern: str, names: Iterable[str]) -> list[str]:
    if "*" not in pattern:
        return [pattern] if pattern in names else []
    return list(filter(_compiled(pattern).match, names))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(translate(pattern))


def _plain(name: str) -> str:
    return name.lower().replace("-", "_")
