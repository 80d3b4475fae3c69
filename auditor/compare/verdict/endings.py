"""Whether two runs went equally far."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from auditor import arrays
from auditor.compare.wording import place
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.run import Run
from auditor.model.series import RESULT_PREFIXES, TRAIN_LOSS, Series
from auditor.patterns import lazy

_BROKEN = ("failed", "interrupted")
_NEARLY_AS_FAR = 0.9
_AXES = ("index", "epoch", "step")
_OF_A_STOPPING_RULE = lazy(
    r"(?i)^config\.(?:.*early.?stop(?:ping)?(?:.?(?:patience|rounds))?|patience)$"
)
_UNSET = (None, False, -1, "")
_PLAN = (keys.MAX_STEPS, keys.EPOCHS)
BATCH = (keys.BATCH_SIZE, keys.GLOBAL_BATCH_SIZE, keys.ACCUMULATION, keys.WORLD_SIZE)


class Reach(NamedTuple):
    """The last logged position, and the distance to where the next would have been."""

    step: float
    interval: float
    axis: str

    def __str__(self) -> str:
        return place(self.axis, self.step)


class Length(Enum):
    """How far the candidate went, beside the baseline."""

    SAME = auto()
    LONGER = auto()
    EXPLAINED = auto()  # by a stopping rule or a larger batch, so that the two ends are one point
    SHORTER_PLAN = auto()
    SHORTER = auto()


class Ends(NamedTuple):
    length: Length
    baseline: Reach | None
    candidate: Reach | None

    @property
    def is_short(self) -> bool:
        return self.length in (Length.SHORTER, Length.SHORTER_PLAN)

    def __str__(self) -> str:
        return f"The candidate ends at {self.candidate}, and the baseline at {self.baseline}."


def reach(run: Run, beside: Run | None = None) -> Reach | None:
    """On the finest axis, and by the series that the other run has too, if there are any."""
    other = (beside or run).series
    shared = [each for name, each in run.series.items() if name in other and _is_a_curve(name)]
    if not (curves := shared or _curves(run)):
        return None
    axes = {each.axis for each in curves}
    axis = max(axes & {each.axis for each in _curves(beside or run)} or axes, key=_AXES.index)
    curves = [each for each in curves if each.axis == axis]
    main = max(curves, key=lambda each: (each is run.series.get(TRAIN_LOSS), each.points))
    return Reach(max(each.step[-1] for each in curves), interval(main), axis)


def ends(baseline: Run, candidate: Run, group: Sequence[Run], limit: int | None) -> Ends:
    """Runs that log at different intervals print their last lines at different steps."""
    old, new = reach(baseline, candidate), reach(candidate, baseline)
    if not old or not new or (reaches(baseline, limit) and reaches(candidate, limit)):
        return Ends(Length.SAME, old, new)
    if old.axis != new.axis or old.axis == "index":
        old, new = _by_facts(baseline, candidate) or (old, new)
    shorter, longer = sorted((old, new))
    is_replanned = _differ(baseline, candidate, _PLAN)
    is_near = longer.step < shorter.step + shorter.interval - 1e-9 and not is_replanned
    if old.axis != new.axis or old.step == new.step or is_near:
        length = Length.SAME
    elif new.step > old.step:
        length = Length.LONGER
    elif limit is None and _is_explained(baseline, candidate, group):
        length = Length.EXPLAINED
    else:
        length = (
            Length.SHORTER_PLAN if is_replanned and not _is_off_plan(candidate) else Length.SHORTER
        )
    return Ends(length, old, new)


def shortfall(
    baseline: Run, candidate: Run, both: Ends, limit: int | None, equal_so_far: bool
) -> str | None:
    """How the candidate stopped short of the baseline, if it did."""
    was, status = baseline.value(keys.STATUS), candidate.value(keys.STATUS)
    old, new = both.baseline, both.candidate
    if status != "failed" and reaches(candidate, limit):
        return None
    if status == "completed":
        if limit is None and both.length is Length.SHORTER and _is_off_plan(candidate):
            return (
                f"The candidate says that it completed, but it stops at {new}, short of its plan "
                f"and of the baseline's {old}. Nothing shows a stopping rule."
            )
        return None
    where = f" after {new}" if new else ""
    if status in _BROKEN and was not in _BROKEN:
        error = candidate.value(keys.ERROR)
        how = "was interrupted" if status == "interrupted" else "failed"
        how += f" with {error}" if error and status == "failed" else ""
        rest = "completed" if was == "completed" else "did not"
        return f"The candidate {how}{where}, while the baseline {rest}."
    if not new or limit is not None:
        return None
    if was == "completed":
        return f"The candidate's log just stops{where}, while the baseline completed."
    # Neither log shows a clean end, so only their lengths can tell that one was cut short.
    if old and both.is_short and (equal_so_far or new.step < old.step * _NEARLY_AS_FAR):
        return f"The candidate stops{where}, while the baseline goes on to {old}."
    return None


def end_alike(baseline: Run, candidate: Run) -> bool:
    """A script that prints no ending may well have completed, so only mishaps set runs apart."""
    old, new = (
        (run.value(keys.STATUS), run.value(keys.ERROR)) if run.value(keys.STATUS) in _BROKEN else ()
        for run in (baseline, candidate)
    )
    return old == new


def reaches(run: Run, step: int | None) -> bool:
    """Whether the run would have logged nothing more up to this step."""
    end = reach(run)
    if step is None or end is None:
        return False
    last = run.value(keys.LAST_STEP)
    if end.axis != "step" and isinstance(last, int):
        return last >= step
    return end.step + end.interval > step


def closes(run: Run, name: str) -> bool:
    """Whether a series' last point comes after all of the training."""
    series = run.series[name]
    others = [each for key, each in run.series.items() if key.startswith("train/")] or _curves(run)
    main = max(others, key=lambda each: each.points)
    if main.axis == series.axis != "index":
        return bool(series.step[-1] >= main.step[-1])
    if not (series.evidence and main.evidence):
        return True
    is_apart = series.evidence[-1].source != main.evidence[-1].source
    return is_apart or _last_line(series) >= _last_line(main)


def interval(series: Series) -> float:
    steps = np.asarray(series.step)
    return arrays.median(np.diff(steps[-50:])) if len(steps) > 1 else max(float(steps[0]), 1)


def _last_line(series: Series) -> float:
    return series.line[-1] if series.line else series.evidence[-1].line


def _curves(run: Run) -> list[Series]:
    return [series for name, series in run.series.items() if _is_a_curve(name)]


def _is_a_curve(name: str) -> bool:
    return name.startswith(RESULT_PREFIXES)


def _by_facts(baseline: Run, candidate: Run) -> tuple[Reach, Reach] | None:
    for key, axis in ((keys.LAST_STEP, "step"), (keys.LAST_EPOCH, "epoch")):
        old, new = baseline.value(key), candidate.value(key)
        if isinstance(old, int | float) and isinstance(new, int | float):
            return Reach(old, 1, axis), Reach(new, 1, axis)
    return None


def _differ(baseline: Run, candidate: Run, facts: Sequence[str]) -> bool:
    pairs = ((baseline.value(key), candidate.value(key)) for key in facts)
    return any(old != new and None not in (old, new) for old, new in pairs)


def _is_off_plan(run: Run) -> bool:
    """Progress is that of the last line, which may come one interval before the end."""
    progress, end = run.value(keys.PROGRESS), reach(run)
    if not isinstance(progress, int | float) or not end or end.step <= 0:
        return False
    return progress < 1 and progress * (1 + end.interval / end.step) <= 1 + 1e-3


def _is_explained(baseline: Run, candidate: Run, group: Sequence[Run]) -> bool:
    settings = (key for key, fact in candidate.facts.items() if fact.value not in _UNSET)
    if candidate.value(risk_keys.STOPPING_RULE) or any(map(_OF_A_STOPPING_RULE.search, settings)):
        return True
    if len({(end.axis, end.step) for run in group if (end := reach(run))}) > 1:
        return True  # repeats that end at different steps have a rule, stated or not
    epochs = {run.value(keys.LAST_EPOCH) for run in (baseline, candidate)}
    is_rebatched = _differ(baseline, candidate, BATCH) and not _is_off_plan(candidate)
    return is_rebatched and len(epochs) == 1 and None not in epochs
