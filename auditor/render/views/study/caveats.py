"""The reasons to doubt a study's results, in sentences that call runs by their names."""

import statistics
from collections.abc import Iterator, Mapping, Sequence

from auditor.model import keys
from auditor.model.run import Run
from auditor.render.text.wording import label, listing, number, shorten_within
from auditor.study import summary as studies
from auditor.study.summary import Caveat
from auditor.study.values import RunValues

_SPELT_OUT = 2
# Each kind is said once, for all the groups or runs that it concerns.
_CAVEATS = {
    "repeated-seed": "Runs that share a seed are averaged and count once: {each}.",
    "one-seed": "Some repeats have one seed, so the deviation is not that between seeds: {each}.",
    "mixed-environment": "The repeats of {groups} differ in {keys}, and not only in their seeds.",
    studies.DUPLICATE: "Copies of one log are counted once: {each}.",
    "mixed-length": "The repeats of {groups} end at different steps.",
    "no-seed": "No seed is shown for {runs}, so these repeats may not be independent.",
    "no-ending": "No ending is shown for {runs}. Nothing says that they fell short, so they count.",
    studies.KEPT_APART: "No setting tells {sets} apart. Their files alone keep them apart.",
    studies.STAGES: "{sets} follow each other in one log. They may be stages, so they stay apart.",
}


def called(runs: Sequence[Run], indices: Sequence[int]) -> str:
    """Runs by their names, with the labels that citations use."""
    return listing((f"{shorten_within(runs[i].name, 60)} (R{i + 1})" for i in indices), 3)


def said(
    runs: Sequence[Run], caveats: Sequence[Caveat], group_of: Mapping[int, str], metric: str
) -> Iterator[str]:
    for kind, pattern in _CAVEATS.items():
        if same := [caveat for caveat in caveats if caveat.kind == kind]:
            indices = sorted(index for caveat in same for index in caveat.runs)
            mixed = dict.fromkeys(key for caveat in same for key in caveat.keys)
            each = [_with_its_range(runs, caveat, metric) for caveat in same[:_SPELT_OUT]]
            each += [f"and {len(same) - _SPELT_OUT:,} more"] if same[_SPELT_OUT:] else []
            sets = [listing((group_of[index] for index in caveat.runs), 6) for caveat in same]
            yield pattern.format(
                sets=sets[0]
                + (
                    f" (likewise {'; '.join(sets[1:4])}{'; …' * (len(sets) > 4)})"
                    if sets[1:]
                    else ""
                ),
                groups=listing(dict.fromkeys(group_of[index] for index in indices), 6),
                runs=called(runs, indices),
                each="; ".join(each),
                keys=listing(map(label, mixed), 5),
            )
    apart = (_odd_one(runs, each, metric) for each in caveats if each.kind == studies.KEPT_APART)
    yield from list(filter(None, apart))[:_SPELT_OUT]


def _values(runs: Sequence[Run], caveat: Caveat, metric: str) -> dict[int, float]:
    return {i: point.number for i in caveat.runs if (point := RunValues(runs[i]).point(metric))}


def _with_its_range(runs: Sequence[Run], caveat: Caveat, metric: str) -> str:
    """Runs that should agree, and how far they do not."""
    values = sorted({*_values(runs, caveat, metric).values()})
    if len(values) < 2:
        return called(runs, caveat.runs)
    ends = f"{number(values[0])} to {number(values[-1])}"
    return f"{called(runs, caveat.runs)}, which disagree ({metric} {ends})"


def _odd_one(runs: Sequence[Run], caveat: Caveat, metric: str) -> str:
    """Runs that only their files keep apart may be reruns, and then one seed gives one result."""
    values = _values(runs, caveat, metric)
    seeds = {repr(runs[index].value(keys.SEED)) for index in values}
    if len({*values.values()}) < 2 or len(seeds) > 1 or seeds == {"None"}:
        return ""
    if not all(any(key.startswith("config.") for key in runs[index].facts) for index in values):
        return ""  # logs that show no settings do not show the same ones
    middle = statistics.median_low(values.values())
    usual, *_, odd = sorted(values, key=lambda index: abs(values[index] - middle))
    return (
        f"{called(runs, [odd])} disagrees with {called(runs, [usual])}, though their logs show the "
        f"same settings and seed: {metric} {number(values[odd])} against {number(middle)}."
    )
