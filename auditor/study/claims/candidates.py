"""The sets of runs that a cell could stand for, and every value that each of them gives."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from auditor.compare.samples import samples
from auditor.lexicon import names
from auditor.model import keys
from auditor.model.conclusions.table import TableOptions
from auditor.model.result import ResultPoint
from auditor.model.run import Run
from auditor.study import paths as naming
from auditor.study.claims.naming.words import Vector, plain_words, spellings
from auditor.study.claims.weights import SERIES, WORD
from auditor.study.collection import Collection, text_of
from auditor.study.values import (
    AT_BEST,
    BEST,
    LAST,
    MEAN,
    MEAN_OF_LAST,
    STATED,
    reported,
    rule_called,
    series_called,
)

Indices = NDArray[np.intp]
SeriesAndRule = tuple[int, int]

STATED_OR_LAST = "stated or last"
_NAMING_KEYS = (keys.MODEL_NAME, keys.DATASET, keys.SCRIPT)
_LONGEST_SETTING = 120
_MOST_FOLDS = 30
_LARGEST_POOL = 40


class Take(Enum):
    """How runs come to be together."""

    GROUP = "group"
    PART = "part"  # of a group: with the runs that were left out, or one run of each file
    POOL = "pool"  # several groups that were kept apart in doubt
    SINGLE = "single"


@dataclass(frozen=True, eq=False)
class RunSet:
    """Its values stand in three arrays: the series, the rule, and the mean over the runs.

    `groups` are the candidates, each a whole group, that its runs come from.
    """

    runs: tuple[int, ...]
    take: Take
    groups: tuple[int, ...]
    spelt: Mapping[str, float]
    words: frozenset[str]
    has_curves: bool
    series: Indices
    rules: Indices
    values: Vector


class Candidates:
    def __init__(self, collection: Collection, options: TableOptions) -> None:
        self.collection = collection
        runs = collection.runs
        self.wanted = [series_called(name, runs) for name in options.metric]
        self.select = options.select and rule_called(options.select, runs)
        self._fields = [collection.column(name) for name in (*options.rows, *options.columns)]
        self._series: dict[str, int] = {}
        self._rules: dict[str, int] = {}
        self._readings = [self._read(index) for index in range(len(runs))]
        self._rule_id(STATED_OR_LAST)
        self.series, self.rules = list(self._series), list(self._rules)
        self.is_unusual = np.array(
            [rule.startswith(MEAN) and not self.select for rule in self.rules]
        )
        self._telling = {*collection.study.varying, *_NAMING_KEYS}
        folders = (set(self._name(index).split("/")[:-1]) for index in range(len(runs)))
        self._shared = set.intersection(*folders)
        self._spelt = [self._spell(index) for index in range(len(runs))]
        self.all: list[RunSet] = []
        self._known: set[tuple[int, ...]] = set()
        groups = [group for group in collection.study.groups if self._with_values(group.runs)]
        self._group_of = {index: at for at, group in enumerate(groups) for index in group.runs}
        for group in groups:
            self._add(self._with_values(group.counted) or self._with_values(group.runs), Take.GROUP)
        self.groups = len(self.all)
        for group, whole in zip(groups, list(self.all), strict=True):
            members = self._with_values(group.runs)
            for part in self._parts(members):
                self._add(part, Take.PART)
            for index in members:
                self._add([index], Take.SINGLE, {**whole.spelt, **self._counters(index)})
        for pool in self._alike():
            self.pool(pool)

    def pool(self, groups: Sequence[int]) -> None:
        if 1 < len(groups) <= _LARGEST_POOL:
            self._add([index for group in groups for index in self.all[group].runs], Take.POOL)

    def files(self, candidate: RunSet) -> set[str]:
        return {naming.file_of(self.collection.paths[index]) for index in candidate.runs}

    def points(self, candidate: RunSet, series: int, rule: int) -> dict[int, ResultPoint]:
        name, how = self.series[series], self.rules[rule]
        how_or_own = None if how == STATED_OR_LAST else how
        found = {i: self.collection.values[i].point(name, how_or_own) for i in candidate.runs}
        return {index: point for index, point in found.items() if point}

    @cached_property
    def printed(self) -> list[str]:
        """The log's own name for each series."""
        runs = self.collection.runs
        found = {name: each.printed for run in runs for name, each in run.series.items()}
        return [found[name] or "" for name in self.series]

    @cached_property
    def standing(self) -> Vector:
        """1 for a headline, a half for another result, and 0 for the rest: the runs' mean."""
        sums, counts = np.zeros(len(self.series)), np.zeros(len(self.series))
        for run in self.collection.runs:
            worths = {
                name: SERIES["standing_of_a_result"] if at else 1
                for at, name in enumerate(reported(run))
            }
            for name in run.series.keys() & self._series.keys():
                sums[self._series[name]] += worths.get(name, 0)
                counts[self._series[name]] += 1
        return sums / np.maximum(counts, 1)

    def _rule_id(self, rule: str) -> int:
        return self._rules.setdefault(rule, len(self._rules))

    def _with_values(self, runs: Sequence[int]) -> list[int]:
        return [index for index in runs if self._readings[index]]

    def _read(self, index: int) -> dict[SeriesAndRule, float]:
        """Every value that a paper could take from one run."""
        run, values = self.collection.runs[index], self.collection.values[index]
        results = reported(run)
        curves = [name for name in results if run.series[name].points > 1]
        validation = [name for name in curves if name.startswith(f"{names.EVAL}/")]
        losses = [name for name in validation if names.parse(name).has_head(names.LOSS)]
        # The curves by whose best point a checkpoint may have been picked. Many scripts validate
        # on what they call the test set.
        guides = dict.fromkeys([*(validation or curves)[:3], *losses[:1], *_tracked(run)])
        found = {}
        for name in self.wanted or dict.fromkeys([*results, *run.series]):
            points = run.series[name].points if name in run.series else 0
            if not points or not (self.wanted or name in results or _may_be_reported(name, points)):
                continue
            rules = [STATED, LAST, BEST]
            if points > 1:
                twin = f"{names.EVAL}/{name.partition('/')[2]}"
                own = [twin] if twin in validation and twin not in guides else []
                rules += [AT_BEST + guide for guide in (*guides, *own) if guide != name]
                if points <= _MOST_FOLDS:  # a short series may be one of folds or seeds
                    rules.append(MEAN)
                if name in results[:4]:
                    rules += [f"{MEAN_OF_LAST}{n}" for n in (5, 10) if points > 2 * n]
            series = self._series.setdefault(name, len(self._series))
            for rule in [self.select] if self.select else rules:
                if point := values.point(name, rule):
                    found[series, self._rule_id(rule)] = point.number
        return found

    def _spell(self, index: int) -> dict[str, float]:
        """What a run may be called: by its path, and by the settings in which runs differ."""
        texts = [(field[index], 1.0) for field in self._fields]
        if not texts:
            parts = self._name(index).split("/")
            texts = [
                (part, WORD["in_a_shared_folder"] if part in self._shared else 1) for part in parts
            ]
            for key, fact in self.collection.runs[index].facts.items():
                if key in self._telling and len(text := text_of(fact.value)) <= _LONGEST_SETTING:
                    texts += [(each, WORD["in_a_setting"]) for each in _setting_as_text(key, text)]
        found: dict[str, float] = {}
        for text, weight in texts:
            for spelling, worth in spellings(text).items():
                found[spelling] = max(found.get(spelling, 0), worth * weight)
        return found

    def _name(self, index: int) -> str:
        return naming.scrubbed(naming.without_suffix(self.collection.paths[index]))

    def _counters(self, index: int) -> dict[str, float]:
        """`seed3` and `fold1`, by which a table may name one run of a group."""
        run, path = self.collection.runs[index], self.collection.paths[index]
        marked = re.findall(r"([a-z]+)[-_=/ ]?0*(\d+)", path.lower())
        marked += [
            (key.rpartition(".")[2], text_of(fact.value))
            for key, fact in run.facts.items()
            if naming.counts_repeats(key)
        ]
        return {word + number: 1.0 for word, number in marked if naming.counts_repeats(word)}

    def _parts(self, members: list[int]) -> Iterator[list[int]]:
        yield members
        by_file = defaultdict(list)
        for index in members:
            by_file[naming.file_of(self.collection.paths[index])].append(index)
        if len(by_file) > 1:
            yield from ([runs[end] for runs in by_file.values()] for end in (0, -1))

    def _alike(self) -> Iterator[list[int]]:
        """Groups whose names differ in nothing, or in their last number, or whose fields agree."""
        found = defaultdict(list)
        for at, group in enumerate(self.all[: self.groups]):
            name = self._name(group.runs[0])
            found[0, name].append(at)
            if not self._fields:
                found[1, re.sub(r"(?<![\d.v])\d+(?=\D*$)", "", name)].append(at)
            else:
                found[2, repr([field[group.runs[0]] for field in self._fields])].append(at)
        yield from found.values()

    def _add(
        self, runs: Sequence[int], take: Take, spelt: Mapping[str, float] | None = None
    ) -> None:
        members = tuple(sorted(runs))
        if members in self._known:
            return
        self._known.add(members)
        first, *others = members
        if spelt is None:
            own = self._spelt[first]
            shared = set(own).intersection(*(self._spelt[index] for index in others))
            spelt = {text: own[text] for text in shared}
        words = frozenset.intersection(*(plain_words(self._name(index)) for index in members))
        means = self._means(members, take) if others else self._readings[first]
        if not means:
            return
        series, rules = np.array(list(means), dtype=np.intp).T
        values = np.fromiter(means.values(), float)
        has_curves = any(each.points > 1 for each in self.collection.runs[first].series.values())
        groups = tuple(dict.fromkeys(self._group_of[index] for index in members))
        self.all.append(
            RunSet(members, take, groups, spelt, words, has_curves, series, rules, values)
        )

    def _means(self, members: tuple[int, ...], take: Take) -> dict[SeriesAndRule, float]:
        """As in a table, a group's runs that share a seed are averaged first."""
        seeds = (
            samples(self.collection.runs, members) if take is Take.GROUP else [[i] for i in members]
        )
        gathered = defaultdict(list)
        stated, last = self._rules.get(STATED), self._rules.get(LAST)
        for same in seeds:
            own = defaultdict(list)
            for index in same:
                readings = self._readings[index]
                for (series, rule), value in readings.items():
                    own[series, rule].append(value)
                    if rule == last and stated is not None:
                        own[series, self._rules[STATED_OR_LAST]].append(
                            readings.get((series, stated), value)
                        )
            for reading, values in own.items():
                gathered[reading].append(sum(values) / len(values))
        mixed = self._rules[STATED_OR_LAST]
        return {
            (series, rule): sum(values) / len(values)
            for (series, rule), values in gathered.items()
            if (take is Take.GROUP or len(values) == len(seeds))
            and (rule != mixed or 0 < len(gathered.get((series, stated or 0), ())) < len(values))
        }


def _tracked(run: Run) -> list[str]:
    """The curves whose best value the run also gives as a result of its own."""
    named = (r for r in run.results if "best" in names.parse(r.series).terms)
    bests = {result.last.value for result in named}
    curves = ((name, each.value) for name, each in run.series.items() if bests and each.points > 1)
    return [name for name, values in curves if bests & {min(values), max(values)}][:1]


def _may_be_reported(series: str, points: int) -> bool:
    phase, _, rest = series.partition("/")
    name = names.parse(rest)
    return points == 1 or (phase != names.SYSTEM and (name.is_result or not name.head))


def _setting_as_text(key: str, text: str) -> list[str]:
    """A switch goes by its name, and a number also by its name and value together."""
    name = re.sub(r"^(?:use|with|is|enable)_", "", key.rpartition(".")[2])
    if text.lower() in ("true", "false"):
        return [name if text.lower() == "true" else f"no {name}", text]
    return [text, name.replace("_", "") + text] if text[:1].isdigit() else [text]
