"""What parted first in two runs of `auditor run --fingerprint`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from auditor.model.catalogue import capture_keys
from auditor.model.conclusions.comparison import Comparison, Verdict
from auditor.model.conclusions.fingerprint import FirstDifference, Stage
from auditor.model.fact import Evidence
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.privacy.placeholders import is_masked

_KEY = lazy(re.escape(capture_keys.FINGERPRINTS.member("")) + r"(\d+)\.(\d+)\.(\d+)(\.last)?")
_STAGES: dict[str, Stage | None] = {
    "earlier weights": None,
    "initial weights": "initialisation",
    "batch": "data",
    "model input": "data",
    "model output": "forward pass",
    "inference batch": "data",
    "inference input": "data",
    "inference output": "forward pass",
    "gradients": "backward pass",
    "weights": "update",
    "learnt weights": "backward pass or update",
    "final weights": None,
}
_LEARNT = ("earlier weights", "gradients", "weights", "learnt weights", "final weights")


class _DigestKey(NamedTuple):
    what: str
    part: str
    turn: int


class _Step(NamedTuple):
    digests: dict[_DigestKey, str]
    evidence: tuple[Evidence, ...]

    def citing(self, mark: _DigestKey) -> list[Evidence]:
        """The step's line, with this digest as its excerpt."""
        name = f"{mark.what}@{mark.part}" if mark.part else mark.what
        return [replace(line, text=f"{name}={self.digests[mark]}") for line in self.evidence[:1]]


# One process's steps, by their number and whether the process ended within them.
_Training = dict[tuple[int, bool], _Step]


def first_difference(baseline: Run, candidate: Run) -> FirstDifference | None:
    """None where all that both runs fingerprinted is equal, which may be nothing."""
    old, new = _trainings(baseline), _trainings(candidate)
    found = []
    for rank in sorted(old.keys() & new.keys()):
        for one, other in zip(old[rank], new[rank], strict=False):
            # Trainings that ran side by side may have begun in another order.
            if all(_between(one, each) for each in new[rank]) and (
                difference := _between(one, other)
            ):
                found.append(replace(difference, rank=rank if len(old) > 1 else None))
                break
    return min(found, key=_order, default=None)


def shared_steps(baseline: Run, candidate: Run) -> int:
    """How many steps of rank 0, or of the lowest rank, both runs fingerprinted."""
    old, new = _trainings(baseline), _trainings(candidate)
    rank = min(old.keys() & new.keys(), default=None)
    if rank is None:
        return 0
    return sum(len(_steps(a) & _steps(b)) for a, b in zip(old[rank], new[rank], strict=False))


def _steps(training: _Training) -> set[tuple[int, bool]]:
    """The final weights alone, taken at the exit, are no step."""
    return {
        place
        for place, step in training.items()
        if any(mark.what != "final weights" for mark in step.digests)
    }


def with_fingerprints(comparison: Comparison, baseline: Run, candidate: Run) -> Comparison:
    """A comparison that also says what parted first. Fingerprints never change its verdict."""
    if not shared_steps(baseline, candidate):
        return comparison
    difference = first_difference(baseline, candidate)
    if not difference or not difference.lasting:
        note = (
            "The fingerprinted gradients and weights are equal in every step that both runs hold."
        )
        if difference:
            note = f"{note} {describe(difference)}"
        return replace(comparison, notes=(*comparison.notes, note))
    said = describe(difference)
    if comparison.verdict in (Verdict.IDENTICAL, Verdict.INCONCLUSIVE):
        return replace(comparison, first_difference=difference, notes=(*comparison.notes, said))
    diagnosis = comparison.diagnosis.replace("Nothing in these logs explains it.", "").strip()
    return replace(
        comparison,
        first_difference=difference,
        diagnosis=f"{said} {diagnosis}".strip(),
        notes=(*comparison.notes, *_shared_chance(baseline, candidate)),
    )


def with_fewer_fingerprints(run: Run, keeps: Callable[[int], bool]) -> Run:
    """Only those of the steps that it `keeps`, and none of single modules."""
    facts = {}
    for key, fact in run.facts.items():
        if not (place := _KEY.fullmatch(key)):
            facts[key] = fact
        elif place[4] or keeps(int(place[3])):
            marks = str(fact.value).split(" ; ")
            usual = [mark for mark in marks if "@" not in mark or mark.startswith("generators")]
            facts[key] = replace(fact, value=" ; ".join(usual))
    return replace(run, facts=facts)


def describe(difference: FirstDifference) -> str:
    on_rank = "" if difference.rank is None else f" on rank {difference.rank}"
    if difference.stage is None:
        since = "" if difference.after is None else f"after step {difference.after:,} and "
        return f"The weights part {since}before step {difference.step:,}{on_rank}."
    of_module = f" of {difference.module}" if difference.module else ""
    said = (
        f"The runs part in the {difference.stage}: the first difference is in the "
        f"{difference.what}{of_module}, at step {difference.step:,}{on_rank}."
    )
    if difference.generators:
        said += f" Generators in another state by then: {', '.join(difference.generators)}."
    return said


def _shared_chance(baseline: Run, candidate: Run) -> Iterator[str]:
    old, new = (run.value(capture_keys.CHANCE) for run in (baseline, candidate))
    if isinstance(old, list) and isinstance(new, list) and (both := [s for s in new if s in old]):
        listed = ", ".join(map(str, both[:4]))
        yield f"Both runs leave something to chance: {listed}. `auditor repeat` tests each."


def _order(difference: FirstDifference) -> tuple[bool, int, int]:
    """Across ranks, a difference in one rank's data shows in the gradients of all."""
    place = [*_STAGES].index(difference.what) if difference.stage else -1
    return not difference.lasting, difference.step or 0, place


def _trainings(run: Run) -> dict[int, list[_Training]]:
    found: dict[int, dict[int, _Training]] = defaultdict(lambda: defaultdict(dict))
    for key, fact in run.facts.items():
        if (place := _KEY.fullmatch(key)) and isinstance(fact.value, str):
            rank, process, step = map(int, place.group(1, 2, 3))
            found[rank][process][step, bool(place[4])] = _Step(_digests(fact.value), fact.evidence)
    return {rank: [each[at] for at in sorted(each)] for rank, each in found.items()}


def _digests(marks: str) -> dict[_DigestKey, str]:
    turns: Counter[str] = Counter()
    digests = {}
    for mark in marks.split(" ; "):
        name, _, digest = mark.rpartition("=")
        what, _, part = name.partition("@")
        turns[name] += 1
        if not is_masked(digest):
            digests[_DigestKey(what, part, turns[name])] = digest
    return digests


def _differing(one: Mapping[_DigestKey, str], other: Mapping[_DigestKey, str]) -> list[_DigestKey]:
    return [mark for mark, digest in one.items() if other.get(mark, digest) != digest]


def _between(one: _Training, other: _Training) -> FirstDifference | None:
    """A difference that leaves the weights equal, as a dummy input does, yields to a later one."""
    learns = any(mark.what in _LEARNT for step in one.values() for mark in step.digests)
    passing, after = None, None
    for place in sorted(one.keys() & other.keys()):
        differing = _differing(one[place].digests, other[place].digests)
        if marks := [mark for mark in differing if mark.what in _STAGES]:
            # Where the weights at the end differ, so does whatever was computed from them.
            first = next((mark for mark in marks if mark.what == "final weights"), marks[0])
            moving = [mark.part for mark in differing if mark.what == "generators"]
            difference = FirstDifference(
                step=place[0],
                what=first.what if _STAGES[first.what] else "weights",
                stage=_STAGES[first.what],
                after=after,
                module=first.part or None,
                generators=tuple(name for name in moving if _is_in_use(name, one)),
                lasting=not learns or any(mark.what in _LEARNT for mark in marks),
                evidence=(*one[place].citing(first), *other[place].citing(first)),
            )
            if difference.lasting:
                return difference
            passing = passing or difference
        after = place[0]
    return passing


def _is_in_use(generator: str, training: _Training) -> bool:
    mark = _DigestKey("generators", generator, 1)
    return len({step.digests[mark] for step in training.values() if mark in step.digests}) > 1
