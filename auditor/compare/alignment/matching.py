"""The same numbers in another form: under another name, in percent, or by other steps.

A run is restated in the baseline's terms once, so that all else can go by name and step.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from auditor.compare.alignment.forms import SeriesForm, best_form, shifted
from auditor.compare.alignment.printing import end_equal
from auditor.compare.results import ORDINAL, meaning, results_of
from auditor.compare.wording import some
from auditor.lexicon.words import split
from auditor.model.result import Result, ResultPoint
from auditor.model.run import Run
from auditor.model.series import RESULT_PREFIXES, Series

_NEARBY, _MOST_TRIED = 0.05, 8


class Restated(NamedTuple):
    """`renamed` maps the baseline's names to the run's own."""

    run: Run
    renamed: dict[str, str]
    notes: tuple[str, ...]


def restate(run: Run, baseline: Run) -> Restated:
    matcher = _Matcher(baseline, run)
    names = matcher.pair_up()
    forms = _with_common_origin({old: matcher.form(old, new) for old, new in names.items()})
    taken = {new: old for old, new in names.items()}
    series = {name: each for name, each in run.series.items() if name not in taken}
    series |= {name: form.series for name, form in forms.items()}
    results = tuple(
        _scaled_result(each, taken[each.series], forms[taken[each.series]].scale)
        if each.series in taken
        else each
        for each in run.results
        if each.series in taken or each.series not in names
    )
    renamed = {old: new for old, new in names.items() if old != new}
    notes = tuple(_notes(renamed, forms))
    return Restated(replace(run, series=series, results=results), renamed, notes)


class _Matcher:
    def __init__(self, baseline: Run, run: Run) -> None:
        self._baseline, self._run = baseline, run
        self._forms: dict[tuple[str, str], SeriesForm] = {}

    def pair_up(self) -> dict[str, str]:
        """The run's name for each series of the baseline: by name, by values, then by meaning."""
        baseline, run = self._baseline, self._run
        first = results_of(baseline)
        wanted = [*first, *(n for n in baseline.series if n not in first)]
        wanted = [name for name in wanted if name.startswith(RESULT_PREFIXES)]
        names = {name: name for name in wanted if name in run.series and self._keeps(name)}
        for find in (self._by_values, self._by_name, self._by_meaning):
            taken = set(names.values())
            spare = {name: None for name in run.series if name not in taken}
            for name in wanted:
                if name not in names and (found := find(name, spare)):
                    names[name] = found
                    del spare[found]
        return names

    def form(self, old: str, new: str) -> SeriesForm:
        if (old, new) not in self._forms:
            self._forms[old, new] = best_form(old, self._run.series[new], self._baseline, self._run)
        return self._forms[old, new]

    def _keeps(self, name: str) -> bool:
        """A name that the log printed stands, or two results that were swapped would agree.

        Another release may have named the series otherwise, and so may the order of twins.
        """
        is_a_twin = ORDINAL.search(name) or f"{name}_2" in self._run.series
        is_firm = self._baseline.auditor == self._run.auditor and not (
            is_a_twin and len(self._run.series) > len(self._baseline.series)
        )
        if is_firm:
            return True
        form = self.form(name, name)
        return form.is_equal or end_equal(self._baseline.series[name], form.series)

    def _by_values(self, name: str, spare: Mapping[str, None]) -> str | None:
        old = self._baseline.series[name]
        near = (new for new in spare if _is_near(old, self._run.series[new]))
        ranked = sorted(
            near, key=lambda new: (new[:4] != name[:4], _distance(old, self._run.series[new]))
        )
        for new in ranked[:_MOST_TRIED]:
            is_evidence = _is_telling(old) or _gist(name) == _gist(new)
            if is_evidence and self._may_stand_for(name, new) and self.form(name, new).is_equal:
                return new
        return None

    def _may_stand_for(self, old: str, new: str) -> bool:
        """One value that a test shares with a validation does not make it that validation."""
        is_reread = self._baseline.auditor != self._run.auditor
        counts = (self._baseline.series[old].points, self._run.series[new].points)
        return is_reread or counts[0] == counts[1] or min(counts) > 1 or old[:4] == new[:4]

    def _by_name(self, name: str, spare: Mapping[str, None]) -> str | None:
        return name if name in spare else None

    def _by_meaning(self, name: str, spare: Mapping[str, None]) -> str | None:
        """`val_acc` and `valid_accuracy` are one result, whose values may then disagree."""
        alike = [new for new in spare if _gist(new) == _gist(name)]
        return alike[0] if len(alike) == 1 else None


def _gist(name: str) -> tuple[object, ...]:
    """The phase, the kind of metric, and the words that say more than that."""
    parsed = meaning(name)
    head = parsed.head.name if parsed.head else None
    others = (word.text for word in split(parsed.spelling) if head not in word.terms)
    return name.partition("/")[0], parsed.kind, *others


def _is_telling(series: Series) -> bool:
    """Whether another series would hardly have these values by chance, as it may 0, 0.5 or 1."""
    values = set(series.value[:1000])
    return len(values) > 1 or any(float(f"{each:.1g}") != each for each in values)


def _distance(old: Series, new: Series) -> float:
    pairs = ((old.value[at], new.value[at] * scale) for at in (0, -1) for scale in (1, 100, 0.01))
    return min(
        (abs(a - b) / (abs(a) + abs(b)) if a != b else 0 for a, b in pairs if a == a and b == b),
        default=1,
    )


def _is_near(old: Series, new: Series) -> bool:
    """Whether they begin or end about alike, which is cheap to tell."""
    return _distance(old, new) <= _NEARBY


def _scaled_result(result: Result, name: str, scale: float) -> Result:
    def scaled(point: ResultPoint) -> ResultPoint:
        return ResultPoint.of(round(point.number * scale, 14), point.step, point.evidence)

    if scale == 1:
        return replace(result, series=name)
    best, stated = (point and scaled(point) for point in (result.best, result.stated))
    return replace(result, series=name, last=scaled(result.last), best=best, stated=stated)


def _with_common_origin(forms: dict[str, SeriesForm]) -> dict[str, SeriesForm]:
    """A series that cannot tell where its steps begin follows those that can."""
    shifts = Counter((form.series.axis, form.shift) for form in forms.values() if form.shift)
    origins = {axis: shift for (axis, shift), _ in reversed(shifts.most_common())}
    for name, form in forms.items():
        is_settled = form.shift or form.is_renumbered or (form.is_equal and form.series.points > 1)
        if not is_settled and (shift := origins.get(form.series.axis)):
            forms[name] = form._replace(series=shifted(form.series, shift))
    return forms


def _notes(renamed: Mapping[str, str], forms: Mapping[str, SeriesForm]) -> Iterator[str]:
    if names := [f"{new} for {old}" for old, new in renamed.items()]:
        yield f"The candidate has other names: {some(names)}."
    for scale, side in ((0.01, "candidate"), (100, "baseline")):
        if names := [name for name, form in forms.items() if form.scale == scale]:
            yield f"Only the {side} prints {some(names)} in percent."
    shifts = {form.series.axis: form.shift for form in forms.values() if form.shift}
    for axis, shift in shifts.items():
        own, other = (0, 1) if shift > 0 else (1, 0)
        yield f"The candidate counts {axis}s from {own}, and the baseline from {other}."
    if names := [name for name, form in forms.items() if form.is_renumbered]:
        yield f"The runs number the points of {some(names)} differently, so they go by their order."
