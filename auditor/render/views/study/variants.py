"""The values that a fact takes among groups or runs, and who has which."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from auditor.model.run import Run
from auditor.render.text.wording import count, label, listing
from auditor.render.views import rows
from auditor.render.views.rows import Row
from auditor.study.groups import comparable

_NAMED_CHARACTERS = 40
_STRETCHES = 12


@dataclass(frozen=True)
class Variant:
    """One value of a fact, and who has it. `differs` marks a departure from what most have."""

    row: Row
    who: str
    differs: bool = False
    holders: Sequence[str] = ()


@dataclass(frozen=True)
class Holder:
    """A group or a run: its label, such as G2, its name, and the run that speaks for it."""

    label: str
    name: str
    run: int


def variants(runs: Sequence[Run], key: str, holders: Sequence[Holder], most: int) -> list[Variant]:
    """The most common first."""
    alike = defaultdict(list)
    for holder in holders:
        fact = runs[holder.run].facts.get(key)
        alike[fact and (comparable(fact.value),)].append(holder)
    ranked = sorted(alike.items(), key=lambda pair: (pair[0] is None, -len(pair[1])))
    sizes = [len(same) for value, same in ranked if value is not None]
    has_norm = bool(sizes[1:]) and sizes[0] > sizes[1] and 2 * sizes[0] >= sum(sizes)
    found = []
    for rank, (value, same) in enumerate(ranked[:most]):
        row = rows.row(runs[same[0].run], key, same[0].run)
        differs = value is not None and rank > 0 and has_norm
        who = _who(same) if ranked[1:] else "all"
        found.append(Variant(row, who, differs, [each.label for each in same]))
    if rest := ranked[most:]:
        row = Row(key, label(key), count(len(rest), "other value"), "observed")
        others = {each for _, same in rest for each in same}
        found.append(Variant(row, _who([each for each in holders if each in others])))
    return found


def by_holder(found: Sequence[Variant]) -> Mapping[str, Variant]:
    return {holder: variant for variant in found for holder in variant.holders}


def _who(holders: Sequence[Holder]) -> str:
    """A few go by their names, and more by stretches of their labels, such as G1 to G4."""
    if not holders[1:] or sum(len(each.name) + 6 for each in holders) <= _NAMED_CHARACTERS:
        return listing(f"{each.name} ({each.label})" for each in holders)
    stretches = []
    for _, same in groupby(enumerate(holders), lambda pair: int(pair[1].label[1:]) - pair[0]):
        labels = [each.label for _, each in same]
        stretches += [f"{labels[0]}–{labels[-1]}"] if labels[2:] else labels
    more = f" and others, {len(holders):,} in all"
    return (
        ", ".join(stretches[:_STRETCHES]) + more if stretches[_STRETCHES:] else listing(stretches)
    )
