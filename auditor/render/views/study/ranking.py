"""The two ends of more groups than a table shows. They are named only if that is a fair ranking."""

import math
from collections.abc import Mapping, Sequence

from auditor.compare.kinds import ChangeKind, kind_of
from auditor.model import keys
from auditor.model.run import Run
from auditor.render.text.wording import spread
from auditor.study.summary import KEPT_APART, STAGES, Group, Statistic, Study

_CONFIDENCE = 0.95


def extremes(runs: Sequence[Run], study: Study, metric: str, names: Mapping[str, str]) -> str:
    known = [group for group in study.groups if metric in group.results]
    ranked = sorted(known, key=lambda group: group.results[metric].mean)
    if len(ranked) < 2:
        return ""
    if any(_is_an_input(runs, key) for key in study.varying):
        return "The groups differ in their data or other input files, so they are not ranked."
    if not _show_their_data(runs, ranked) and {KEPT_APART, STAGES} & {
        c.kind for c in study.caveats
    }:
        return "The logs do not show that the groups share their data, so they are not ranked."
    low, high = (group.results[metric] for group in (ranked[0], ranked[-1]))
    ends = " to ".join(spread(each.mean, each.deviation) for each in (low, high))
    said = [
        f"The {word} is {names[group.id]} ({group.id})."
        for word, (group, next_one) in (("lowest", ranked[:2]), ("highest", ranked[:-3:-1]))
        if _are_apart(group.results[metric], next_one.results[metric])
    ]
    unranked = "The seeds do not set either end apart from the next group."
    return f"{metric} ranges from {ends}. {' '.join(said) or unranked}"


def _is_an_input(runs: Sequence[Run], key: str) -> bool:
    values = [run.value(key) for run in runs if key in run.facts]
    other = next((each for each in values if each != values[0]), None)
    return bool(values) and kind_of(key, values[0], other) in (
        ChangeKind.DATA,
        ChangeKind.SPLIT,
        ChangeKind.LOCATION,
    )


def _show_their_data(runs: Sequence[Run], groups: Sequence[Group]) -> bool:
    return all(runs[group.runs[0]].value(keys.DATASET) for group in groups)


def _are_apart(one: Statistic, other: Statistic) -> bool:
    """By a t-test with the smaller group's degrees of freedom, which errs on the side of noise."""
    if one.deviation is None or other.deviation is None:
        return False
    from scipy.special import stdtrit

    error = math.hypot(one.deviation / one.count**0.5, other.deviation / other.count**0.5)
    quantile = stdtrit(min(one.count, other.count) - 1, (1 + _CONFIDENCE) / 2)
    return bool(abs(one.mean - other.mean) > quantile * error)
