"""Sorting runs into groups of repeats: runs that differ in nothing but seed and incidentals."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import cast

import msgspec

from auditor.compare.incidental import is_incidental
from auditor.compare.kinds import ChangeKind, kind_of
from auditor.model import keys
from auditor.model.fact import Basis, Value, number
from auditor.model.run import Run
from auditor.model.series import TRAIN_LOSS
from auditor.study import paths as naming

HYPERPARAMETERS = (
    keys.SCRIPT,
    keys.MODEL_NAME,
    keys.PARAMETERS,
    keys.DATASET,
    keys.TRAIN_EXAMPLES,
    keys.OPTIMIZER,
    keys.LEARNING_RATE,
    keys.SCHEDULER,
    keys.WEIGHT_DECAY,
    keys.BATCH_SIZE,
    keys.ACCUMULATION,
    keys.WORLD_SIZE,
    keys.GLOBAL_BATCH_SIZE,
    keys.EPOCHS,
    keys.MAX_STEPS,
    keys.PRECISION,
)
_BETWEEN_REPEATS = (
    ChangeKind.SEED,
    ChangeKind.RESUME,
    ChangeKind.THREADS,
    ChangeKind.HARDWARE,
    ChangeKind.INCIDENTAL,
)
_COUNTS = (keys.TRAIN_EXAMPLES, keys.MAX_STEPS)
_VALUES_TRIED = 8
_SHAPES_TRIED = 16
_OVERLAP = 0.6
# With fewer settings than this, equal logs say too little to be taken for one experiment.
_TELLING_SETTINGS = 3

Design = dict[str, object]


@dataclass(frozen=True)
class _Shape:
    """Which settings a log shows. Runs of one shape are compared by their values alone."""

    settings: frozenset[str]
    requested: frozenset[str]
    finished: bool

    def fits(self, other: "_Shape") -> bool:
        """Whether what only one side shows may be silence, as after a crash, and not a choice."""
        both = self.settings & other.settings
        if self.requested - other.settings:
            return False
        if not other.settings or (not self.finished and self.settings <= other.settings):
            return True
        overlap = len(both) / len(self.settings | other.settings)
        return overlap >= _OVERLAP and not other.requested - self.settings


def designs_of(runs: Sequence[Run]) -> list[Design]:
    """For each run, the settings that make it the experiment it is, in comparable form."""
    seen: dict[str, list[Value]] = defaultdict(list)
    for run in runs:
        for key, fact in run.facts.items():
            if len(values := seen[key]) < _VALUES_TRIED and fact.value not in values:
                values.append(fact.value)
    own = [
        key for key, values in seen.items() if key.startswith("config.") and _matters(key, values)
    ]
    digests = [key for key in seen if key.startswith(("data.", "code.")) and "digest" in key]
    chosen = {str(key): rank for rank, key in enumerate((*HYPERPARAMETERS, *own, *digests))}
    return [
        {
            key: comparable(run.facts[key].value, run.value(keys.SEED))
            for key in sorted(run.facts.keys() & chosen.keys(), key=chosen.__getitem__)
        }
        for run in runs
    ]


def _matters(key: str, values: list[Value]) -> bool:
    if naming.counts_repeats(key) or key.endswith("workers"):
        return False
    if all(isinstance(value, str) and "/" in value for value in values):
        # A comparison forgives a file that has moved, but a mean must not mix en/a and de/a.
        if not is_incidental(key) and kind_of(key, "a", "b") not in _BETWEEN_REPEATS:
            return True
        values = ["one/file", "another/place"]
    first, *others = values
    return any(kind_of(key, first, other) not in _BETWEEN_REPEATS for other in others or [first])


def comparable(value: Value, seed: Value = None) -> object:
    if value is False or value in ("", [], {}):
        return None  # releases of one library spell "unset" in different ways
    if isinstance(value, str):
        return naming.without_seed(value, seed)
    if isinstance(value, bool | list | dict):
        return msgspec.json.encode(value, order="sorted")
    return value


def namings_of(runs: Sequence[Run], paths: Sequence[str], designs: Sequence[Design]) -> list[str]:
    seeds = [run.value(keys.SEED) for run in runs]
    return naming.namings(paths, seeds, [frozenset(design.items()) for design in designs])


def find_groups(
    runs: Sequence[Run], designs: Sequence[Design], namings: Sequence[str], paths: Sequence[str]
) -> list[list[int]]:
    """Indices of runs, by group, the largest group first. Repeats agree in naming and settings."""
    named_alike = defaultdict(list)
    for index, name in enumerate(namings):
        named_alike[name].append(index)
    found = []
    for name, members in named_alike.items():
        own = _less_what_follows_the_repeat(name, members, designs, paths)
        for group in _by_settings(runs, own, members):
            for stage in _by_stage(sorted(group), runs, designs, paths):
                is_sure = naming.REPEAT in name or _are_repeats(stage, runs, designs, paths)
                found += [stage] if is_sure else [[index] for index in stage]
    return sorted(found, key=lambda group: (-len(group), group[0]))


def _less_what_follows_the_repeat(
    name: str, members: list[int], designs: Sequence[Design], paths: Sequence[str]
) -> dict[int, Design]:
    """A fold has its own counts of examples and steps, and any repeat its own measurements."""
    own = {index: designs[index] for index in members}
    if naming.REPEAT not in name or len({paths[index] for index in members}) < 3:
        return own
    are_folds = all("fold" in paths[index].lower() for index in members)
    are_marked = are_folds or all("seed" in paths[index].lower() for index in members)

    def follows(key: str) -> bool:
        values = [design.get(key) for design in own.values()]
        is_free = key.startswith("config.") and kind_of(key, 0, 1) is ChangeKind.SETTING
        if are_folds and all(type(value) is int for value in values):
            counts = cast(list[int], values)
            return (is_free or key in _COUNTS) and min(counts) > 0.75 * max(counts)
        is_measured = are_marked and all(
            isinstance(value, float) and round(value, 4) != value for value in values
        )
        return is_free and is_measured and len(set(values)) == len(values)

    ignored = set(filter(follows, own[members[0]]))
    return {at: {k: v for k, v in design.items() if k not in ignored} for at, design in own.items()}


def launch_of(run: Run, path: str) -> tuple[str, int]:
    """Its file, and the line where its settings start. Trainings of one launch share both."""
    settings = (fact for key, fact in run.facts.items() if key.startswith("config."))
    lines = (each.line or 0 for fact in settings for each in fact.evidence[:1])
    return naming.file_of(path), min(lines, default=0)


def _by_stage(
    group: list[int], runs: Sequence[Run], designs: Sequence[Design], paths: Sequence[str]
) -> list[list[int]]:
    """Where each launch trains twice, the last trainings are repeats, and so are the first."""
    by_file = defaultdict(list)
    for index in group:
        by_file[naming.file_of(paths[index])].append(index)
    stages = defaultdict(list)
    for own in (each for same in by_file.values() for each in _launches(same, runs, paths)):
        are_repeats = len(own) == 1 or _are_repeats(own, runs, designs, paths)
        for back, index in enumerate(reversed(own)):
            stages[0 if are_repeats else back].append(index)
    return [sorted(stage) for stage in stages.values()]


def _launches(of_a_file: list[int], runs: Sequence[Run], paths: Sequence[str]) -> list[list[int]]:
    """A script that prints its settings before each training may have been launched only once."""
    found = defaultdict(list)
    for index in of_a_file if len(of_a_file) > 1 else ():
        found[launch_of(runs[index], paths[index])].append(index)
    return list(found.values()) if 0 < len(found) < len(of_a_file) else [of_a_file]


def _are_repeats(
    group: list[int], runs: Sequence[Run], designs: Sequence[Design], paths: Sequence[str]
) -> bool:
    """Of runs whose names differ in nothing but a time, an id or their place in one file."""
    counters = {
        repr([fact.value for key, fact in runs[index].facts.items() if _counts_repeats(key)])
        for index in group
    }
    if len(counters) > 1 or len({paths[index] for index in group}) == 1:
        return True
    shows_settings = max(len(designs[index]) for index in group) >= _TELLING_SETTINGS
    if len({naming.file_of(paths[index]) for index in group}) == 1:
        if len(group) > 2:
            # Without settings, only their length tells repeats from a log of changing trials.
            lengths = {_length(runs[index]) for index in group}
            are_stages = all(_goes_on(runs[a], runs[b]) for a, b in pairwise(group))
            return not are_stages and (shows_settings or len(lengths) == 1)
        launches = {launch_of(runs[index], paths[index]) for index in group}
        # Two trainings that follow each other are as often two stages.
        if len(launches) == 1 or _are_neighbours(runs[group[0]], runs[group[-1]]):
            return False
    return shows_settings


def _length(run: Run) -> int:
    return run.series[TRAIN_LOSS].points if TRAIN_LOSS in run.series else 0


def _are_neighbours(one: Run, other: Run) -> bool:
    return abs((number(one.facts, keys.RUN) or 0) - (number(other.facts, keys.RUN) or 0)) < 2


def _goes_on(earlier: Run, later: Run) -> bool:
    """A repeat starts as badly as the run before it did. A stage starts about where that ended."""
    if TRAIN_LOSS not in earlier.series or TRAIN_LOSS not in later.series:
        return False
    before, after = earlier.series[TRAIN_LOSS].value, later.series[TRAIN_LOSS].value
    return bool(before[-1] < before[0] and after[0] < (before[0] + before[-1]) / 2)


def _counts_repeats(key: str) -> bool:
    return key == keys.SEED or (key.startswith("config.") and naming.counts_repeats(key))


def _by_settings(
    runs: Sequence[Run], designs: Mapping[int, Design], members: list[int]
) -> list[list[int]]:
    if len(members) == 1:
        return [members]
    by_shape: dict[_Shape, dict[object, list[int]]] = defaultdict(dict)
    for index in members:
        run, settings = runs[index], designs[index]
        requested = frozenset(key for key in settings if run.facts[key].basis is Basis.REQUESTED)
        shape = _Shape(frozenset(settings), requested, run.value(keys.STATUS) == "completed")
        by_shape[shape].setdefault(frozenset(settings.items()), []).append(index)

    settled: list[tuple[_Shape, list[list[int]]]] = []
    for shape in sorted(by_shape, key=lambda shape: (-len(shape.settings), not shape.finished)):
        strays = list(by_shape[shape].values())
        for host, groups in settled[:_SHAPES_TRIED]:
            if shape.fits(host):
                strays = _join(strays, groups, sorted(shape.settings & host.settings), designs)
        if strays:
            settled.append((shape, strays))
    return [group for _, groups in settled for group in groups]


def _join(
    strays: list[list[int]],
    groups: list[list[int]],
    shared: list[str],
    designs: Mapping[int, Design],
) -> list[list[int]]:
    """Add strays to the one group that they agree with. Gives those that stay apart."""

    def by_values(clusters: list[list[int]]) -> dict[object, list[list[int]]]:
        index: dict[object, list[list[int]]] = defaultdict(list)
        for cluster in clusters:
            index[tuple(designs[cluster[0]][key] for key in shared)].append(cluster)
        return index

    hosts = by_values(groups)
    apart = []
    for values, alike in by_values(strays).items():
        if len(alike) == len(hosts.get(values, ())) == 1:
            hosts[values][0].extend(alike[0])
        else:
            apart += alike
    return apart


def varying(runs: Sequence[Run], designs: Sequence[Design], groups: list[list[int]]) -> list[str]:
    """The settings that set groups apart: by value, or by being asked for in only some."""
    values: dict[str, set[object]] = defaultdict(set)
    shown_by: dict[str, int] = defaultdict(int)
    requested = set()
    restates: dict[str, str] = {}
    for group in groups:
        merged = {key: (index, value) for index in group for key, value in designs[index].items()}
        for key, (index, value) in merged.items():
            values[key].add(value)
            shown_by[key] += 1
            if runs[index].facts[key].basis is Basis.REQUESTED:
                requested.add(key)
            restates |= dict.fromkeys(runs[index].facts[key].settings, key)
    found = [
        key
        for key, seen in values.items()
        if len(seen) > 1 or (key in requested and shown_by[key] < len(groups))
    ]
    return [key for key in found if len(values.get(restates.get(key, ""), ())) < 2]


def fewest_that_tell_apart(columns: Mapping[str, Sequence[str]]) -> list[str]:
    """Of fields with a value for each group, a few that part them as well as all do."""
    chosen: list[str] = []
    parts: list[object] = [()] * len(next(iter(columns.values()), ()))
    while columns:
        sizes = {key: len(set(zip(parts, column, strict=True))) for key, column in columns.items()}
        best = max(sizes, key=sizes.__getitem__)
        if sizes[best] == len(set(parts)):
            break
        chosen.append(best)
        parts = list(zip(parts, columns[best], strict=True))
    return [key for key in columns if key in chosen]
