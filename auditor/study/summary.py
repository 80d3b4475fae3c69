"""Many runs as one experiment: its groups, their results, and what should give a reader pause."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from auditor.compare.samples import samples
from auditor.model import keys
from auditor.model.conclusions.table import ResultsTable
from auditor.model.fact import refines
from auditor.model.run import Run
from auditor.model.series import TRAIN_LOSS
from auditor.privacy.placeholders import is_masked
from auditor.study import groups as grouping
from auditor.study import paths as naming
from auditor.study.values import RunValues, reported

ENVIRONMENT = (
    keys.GPU_NAME,
    keys.GPU_COUNT,
    keys.ACCELERATOR,
    keys.CPU,
    keys.THREADS,
    keys.OS,
    keys.PYTHON,
    keys.CUDA_RUNTIME,
    keys.CUDA_TOOLKIT,
    keys.DRIVER,
    keys.CUDNN,
    keys.NCCL,
    keys.ROCM,
    keys.COMMIT,
)


class Statistic(Struct, frozen=True):
    """Over `count` samples. The sample standard deviation is null for a single one."""

    mean: float
    deviation: float | None
    count: int


class Group(Struct, frozen=True):
    """Repeats of one experiment. Only the `counted` runs enter its results.

    `naming` holds the words of its paths that not every group has.
    """

    id: str
    runs: tuple[int, ...]
    counted: tuple[int, ...]
    results: dict[str, Statistic]
    naming: str = ""


class Caveat(Struct, frozen=True):
    """A reason to doubt a group's results. `docs/paper.md` lists the kinds."""

    kind: str
    group: str
    runs: tuple[int, ...]
    keys: tuple[str, ...] = ()


class Total(Struct, frozen=True):
    """A sum over the runs that show it, and the part that went on runs left out of the results."""

    sum: float
    known: int
    runs: int
    left_out: float


class Study(Struct, frozen=True):
    groups: tuple[Group, ...]
    varying: tuple[str, ...]
    left_out: dict[int, str]
    caveats: tuple[Caveat, ...]
    seconds: Total
    gpu_hours: Total
    tables: tuple[ResultsTable, ...] = ()
    table_problems: tuple[str, ...] = ()


DUPLICATE, KEPT_APART, STAGES = "duplicate", "kept-apart", "stages"
# A log that counts its steps or epochs from 0 may seem to end a little short of its plan.
_WHOLE_PLAN = 0.99


def study(
    runs: Sequence[Run], paths: Sequence[str] = (), namings: Sequence[str] | None = None
) -> Study:
    """`paths` say where the runs are. `namings` stand in for what is learnt from them."""
    paths = paths or [run.name for run in runs]
    designs = grouping.designs_of(runs)
    namings = namings or grouping.namings_of(runs, paths, designs)
    copies = _copies(runs)
    found = grouping.find_groups(runs, designs, namings, paths)
    left_out = {index: DUPLICATE for same in copies for index in same[1:]}
    words = naming.telling_words([namings[members[0]] for members in found])
    groups = []
    for number, members in enumerate(found, 1):
        for index, reason in _left_out(runs, members).items():
            left_out.setdefault(index, reason)
        counted = tuple(index for index in members if index not in left_out)
        results = _results(runs, counted)
        groups.append(Group(f"G{number}", tuple(members), counted, results, words[number - 1]))
    group_of = {index: group.id for group in groups for index in group.runs}
    caveats = [Caveat(DUPLICATE, group_of[same[0]], tuple(same)) for same in copies]
    caveats += [caveat for group in groups for caveat in _caveats(runs, group)]
    caveats += _kept_apart(runs, paths, groups, designs)
    return Study(
        tuple(groups),
        tuple(grouping.varying(runs, designs, found)),
        dict(sorted(left_out.items())),
        tuple(caveats),
        total(runs, range(len(runs)), keys.DURATION, left_out),
        total(runs, range(len(runs)), keys.GPU_HOURS, left_out),
    )


def total(runs: Sequence[Run], members: Sequence[int], key: str, left_out: dict[int, str]) -> Total:
    """Failed runs count, since they cost as much. A second copy of a log does not."""
    distinct = [index for index in members if left_out.get(index) != DUPLICATE]
    known = {i: value for i in distinct if isinstance(value := runs[i].value(key), int | float)}
    wasted = sum(value for index, value in known.items() if index in left_out)
    return Total(sum(known.values()), len(known), len(distinct), wasted)


def _copies(runs: Sequence[Run]) -> list[list[int]]:
    by_content = defaultdict(list)
    for index, run in enumerate(runs):
        if run.sources:
            hashes = frozenset(source.sha256 for source in run.sources)
            # One tracker database can hold many runs, so equal files are not enough.
            marks = [run.value(key) for key in (keys.ATTEMPT, keys.RUN, keys.SEED, keys.DURATION)]
            by_content[hashes, repr([marks, _values(run)])].append(index)
    return [same for same in by_content.values() if len(same) > 1]


def _values(run: Run) -> dict[str, float]:
    values = RunValues(run)
    return {name: point.number for name in reported(run) if (point := values.point(name))}


def _reach(run: Run) -> float:
    curves = [TRAIN_LOSS] if TRAIN_LOSS in run.series else reported(run)
    return max((run.series[name].step[-1] for name in curves), default=0)


def _left_out(runs: Sequence[Run], members: Sequence[int]) -> dict[int, str]:
    """A log with neither plan nor ending fell short only if its repeats agree on where to end."""
    reaches = Counter(_reach(runs[index]) for index in members)
    furthest = max(reaches)
    is_agreed = reaches[furthest] > 1 or any(
        _reach(runs[index]) == furthest and _has_done_its_plan(runs[index]) for index in members
    )
    reasons = {index: _why_not(runs[index], furthest if is_agreed else 0) for index in members}
    return {index: reason for index, reason in reasons.items() if reason}


def _has_done_its_plan(run: Run) -> bool:
    progress = run.value(keys.PROGRESS)
    return isinstance(progress, int | float) and progress >= _WHOLE_PLAN


def _why_not(run: Run, usual_end: float) -> str | None:
    status, results = run.value(keys.STATUS), reported(run)
    if status in ("failed", "interrupted") and run.value(keys.PROGRESS) != 1:
        return str(status)
    if not results:
        return "no results"
    values = RunValues(run)
    loss = run.series[TRAIN_LOSS].value[-1] if TRAIN_LOSS in run.series else 0
    is_stated = values.own_rule(results[0]) == "stated"
    if not values.point(results[0]) or not (math.isfinite(loss) or is_stated):
        return "non-finite"
    if status == "completed" or _has_done_its_plan(run):
        return None
    return (
        "stopped early" if run.value(keys.PROGRESS) is not None or _reach(run) < usual_end else None
    )


def statistic(runs: Sequence[Run], values: Mapping[int, float]) -> Statistic:
    """Of some runs' values, by index. Runs that share a seed are averaged first."""
    means = [statistics.fmean(values[i] for i in same) for same in samples(runs, list(values))]
    mean = statistics.mean(means) if means[1:] else means[0]
    squares = math.fsum((each - mean) * (each - mean) for each in means)
    return Statistic(mean, math.sqrt(squares / (len(means) - 1)) if means[1:] else None, len(means))


def _results(runs: Sequence[Run], counted: Sequence[int]) -> dict[str, Statistic]:
    by_series: dict[str, dict[int, float]] = defaultdict(dict)
    for index in counted:
        for name, value in _values(runs[index]).items():
            by_series[name][index] = value
    return {name: statistic(runs, values) for name, values in by_series.items()}


def _kept_apart(
    runs: Sequence[Run],
    paths: Sequence[str],
    groups: Sequence[Group],
    designs: Sequence[grouping.Design],
) -> Iterator[Caveat]:
    """Groups with equal settings: the stages of one launch, or the same stage in other files."""
    alike = defaultdict(list)
    for group in groups:
        alike[frozenset(designs[group.runs[0]].items())].append(group)
    for same in (each for each in alike.values() if len(each) > 1):
        by_launch: dict[object, list[Group]] = defaultdict(list)
        by_stage: dict[object, list[Group]] = defaultdict(list)
        for group in sorted(same, key=lambda group: group.runs[0], reverse=True):
            stages = by_launch[grouping.launch_of(runs[group.runs[0]], paths[group.runs[0]])]
            is_of_several = keys.RUN in runs[group.runs[0]].facts
            by_stage[len(stages) * is_of_several].insert(0, group)
            if is_of_several:
                stages.insert(0, group)
        for kind, found in ((STAGES, by_launch), (KEPT_APART, by_stage)):
            for each in reversed(found.values()):
                if len(each) > 1:
                    yield Caveat(kind, each[0].id, tuple(group.runs[0] for group in each))


def _caveats(runs: Sequence[Run], group: Group) -> Iterator[Caveat]:
    if unended := [i for i in group.counted if runs[i].value(keys.STATUS) != "completed"]:
        yield Caveat("no-ending", group.id, tuple(unended))
    if len(group.counted) < 2:
        return
    by_seed = defaultdict(list)
    for index in group.counted:
        by_seed[grouping.comparable(runs[index].value(keys.SEED))].append(index)
    for seed, same in by_seed.items():
        if seed is None:
            yield Caveat("no-seed", group.id, tuple(same))
        elif len(same) > 1:
            yield Caveat(
                "repeated-seed" if by_seed.keys() - {seed} else "one-seed", group.id, tuple(same)
            )
    if mixed := _mixed([runs[index] for index in group.counted]):
        yield Caveat("mixed-environment", group.id, group.counted, mixed)
    reaches = [_reach(runs[index]) for index in group.counted]
    if min(reaches) < 0.9 * max(reaches):
        yield Caveat("mixed-length", group.id, group.counted)


def _mixed(repeats: Sequence[Run]) -> tuple[str, ...]:
    seen = defaultdict(set)
    for run in repeats:
        for key, fact in run.facts.items():
            is_environment = key in ENVIRONMENT or key.startswith("packages.")
            if is_environment and fact.value is not None and not is_masked(fact.value):
                seen[key].add(str(fact.value))
    return tuple(key for key, values in seen.items() if not _agree(values))


def _agree(values: set[str]) -> bool:
    """3.10 and 3.10.12 may well be one version."""
    longest = max(values, key=len)
    return all(v == longest or refines(longest, v) for v in values)
