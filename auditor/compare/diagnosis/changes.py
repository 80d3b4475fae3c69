"""Which inputs differ between two runs, each once, and which only one of them shows."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

import msgspec

from auditor.compare.kinds import ChangeKind, kind_of
from auditor.model import keys
from auditor.model.catalogue.key import Merge
from auditor.model.catalogue.lookup import describe
from auditor.model.conclusions.comparison import Unknown
from auditor.model.fact import Evidence, Fact, Value, refines
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.privacy.placeholders import is_masked

_NOT_INPUTS = ("outcome.", "notice.", "derived.", "privacy.", "policy.", "artifacts.")
# A command restates its settings, and a resume is an event. `effective` looks at both.
_TOLD_ELSEWHERE = (keys.COMMAND, keys.ARGUMENTS, keys.RESUMED, keys.RESUMED_AT)
_OF_THE_LOG = (keys.ATTEMPT, keys.ATTEMPTS, keys.RUN, keys.RUNS, keys.VARIABLES_LISTED)
_ADDRESS = lazy(r"\bat 0x[\da-fA-F]+")
_ENUM = lazy(r"[A-Z]\w+\.([A-Z][A-Z\d_]*)")
_ESTIMATE = 0.02
_MOST_FOLDERS = 20
Real = int | float


@dataclass(frozen=True)
class Change:
    """A difference before it is weighed. `remark` is reasoning that only its finder can give."""

    key: str
    names: tuple[str, ...]
    old: Value
    new: Value
    kind: ChangeKind
    old_evidence: tuple[Evidence, ...]
    new_evidence: tuple[Evidence, ...]
    remark: str = ""


def changes(baseline: Run, candidate: Run) -> list[Change]:
    old, new = _sides(baseline, candidate)
    changed = _changed_keys(old, new)
    restated = {name for key in changed for name in (*old[key].settings, *new[key].settings)}
    found: dict[object, Change] = {}
    for key in changed:
        if key in restated:
            continue
        change = _change(key, old[key], new[key], changed)
        # A setting is often printed twice, as in a parsed command and in a saved config.
        name = key.rpartition(".")[2] if key.startswith("config.") else key
        same = (name, change.kind, repr(change.old), repr(change.new))
        first = found.get(same, change)
        found[same] = replace(first, names=tuple(dict.fromkeys((*first.names, *change.names))))
    return list(_without_echoes(list(found.values())))


def unknowns(baseline: Run, candidate: Run) -> list[Unknown]:
    old, new = _sides(baseline, candidate)
    return [
        *(Unknown(key, "baseline", fact.value) for key, fact in _only(old, new)),
        *(Unknown(key, "candidate", fact.value) for key, fact in _only(new, old)),
    ]


def _sides(baseline: Run, candidate: Run) -> tuple[dict[str, Fact], dict[str, Fact]]:
    """Where both logs list their whole environment, a variable that one lacks was unset."""
    old, new = _inputs(baseline), _inputs(candidate)
    if baseline.value(keys.VARIABLES_LISTED) and candidate.value(keys.VARIABLES_LISTED):
        variables = [key for key in old | new if key.startswith("env.vars.")]
        for run, facts in ((baseline, old), (candidate, new)):
            unset = msgspec.structs.replace(run.facts[keys.VARIABLES_LISTED], value=None)
            facts.update({key: unset for key in variables if key not in run.facts})
    return old, new


def _inputs(run: Run) -> dict[str, Fact]:
    """The known facts that went into a run. A null setting is a value; a conflict is not."""
    return {
        key: fact
        for key, fact in run.facts.items()
        if not key.startswith(_NOT_INPUTS)
        and key not in _TOLD_ELSEWHERE + _OF_THE_LOG
        and (fact.value is not None or key.startswith("config."))
        and not is_masked([key, fact.value])
    }


def normal(value: Value) -> object:
    """A value without what only its printing adds. True and 1 stay apart; 1 and 1.0 do not."""
    if value in ("", [], {}):  # releases disagree on how to print "not set"
        return None
    if isinstance(value, dict):
        return {name: normal(each) for name, each in value.items()}
    if isinstance(value, list):  # as one leaf, since matching up long lists takes quadratic time
        return msgspec.json.encode([normal(each) for each in value], order="sorted").decode()
    if isinstance(value, str):
        enum = _ENUM.fullmatch(value)
        return enum[1].lower() if enum else _ADDRESS.sub("", value)
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(f"{value:.7g}")  # float32 and back
    return value


def _changed_keys(old: Mapping[str, Fact], new: Mapping[str, Fact]) -> Collection[str]:
    from deepdiff import DeepDiff

    shared = [key for key in old if key in new and not _agree(key, old[key], new[key])]
    before, after = ({key: normal(facts[key].value) for key in shared} for facts in (old, new))
    found = DeepDiff(
        before, after, view="tree", threshold_to_diff_deeper=0, ignore_nan_inequality=True
    )
    affected = {level.path(output_format="list")[0] for kind in found.values() for level in kind}
    return dict.fromkeys(key for key in shared if key in affected)


def _agree(key: str, old: Fact, new: Fact) -> bool:
    """Whether one log merely says it less exactly than the other."""
    one, other = old.value, new.value
    if isinstance(one, str) and isinstance(other, str):
        entry = describe(key)
        short, long = sorted((one, other), key=len)
        if entry and entry.merge is Merge.REFINE and refines(long, short):
            return True
        return key == keys.GPU_NAME and long.removeprefix("NVIDIA ") == short
    if key == keys.STEPS_PER_EPOCH and isinstance(one, Real) and isinstance(other, Real):
        is_estimate = bool(one % 1 or other % 1)
        return is_estimate and math.isclose(one, other, rel_tol=_ESTIMATE)
    if isinstance(one, list) and isinstance(other, list) and key.startswith("build."):
        return set(map(str, one)) == set(map(str, other))
    return False


def _change(key: str, old: Fact, new: Fact, changed: Collection[str]) -> Change:
    stating = (key,) if key.startswith("config.") else (*old.settings, *new.settings)
    # `bf16` is named before `fp16` if it is the one that moved.
    ordered = sorted(dict.fromkeys(stating), key=lambda name: name not in changed)
    names = [name.removeprefix("config.") for name in ordered]
    if key.startswith(("packages.", "env.vars.")):
        names = [key.removeprefix("packages.").removeprefix("env.vars.")]
    kind = kind_of(key, old.value, new.value)
    return Change(key, tuple(names), old.value, new.value, kind, old.evidence, new.evidence)


def _without_echoes(found: list[Change]) -> Iterator[Change]:
    """A value that differs only by holding the run's own folder or commit says nothing new."""
    folders = [
        (str(change.old), str(change.new))
        for change in found
        if change.kind is ChangeKind.INCIDENTAL and "/" in str(change.old)
    ][:_MOST_FOLDERS]
    commits = [(str(each.old), str(each.new)) for each in found if each.key == keys.COMMIT]
    folders += [(old[:size], new[:size]) for old, new in commits for size in (None, 7, 8, 12)]
    for change in found:
        is_echo = change.kind in (ChangeKind.SETTING, ChangeKind.LOCATION) and any(
            str(change.old).replace(old, new) == str(change.new) for old, new in folders
        )
        yield replace(change, kind=ChangeKind.INCIDENTAL) if is_echo else change


def _only(shown: Mapping[str, Fact], other: Mapping[str, Fact]) -> Iterator[tuple[str, Fact]]:
    for key, fact in shown.items():
        if key not in other and not fact.settings:
            yield key, fact
