"""A run's results, each with the rule that gave its value."""

from collections.abc import Sequence

from msgspec import Struct

from auditor.compare.results import results_of
from auditor.model.conclusions.table import RunValue
from auditor.model.result import Result, ResultPoint
from auditor.model.run import Run
from auditor.model.series import TRAIN_LOSS, Series
from auditor.render.text.wording import number
from auditor.render.views.overview import parts
from auditor.render.views.rows import Row
from auditor.render.views.spotting import Sought

_DIGITS = 8


class ResultRow(Struct, frozen=True):
    """`rule` reads "stated" or "last, at step 900". `best` is given where it is another value."""

    value: Row
    printed: str
    rule: str
    best: Row | None = None
    best_at: str = ""


def of_run(run: Run, index: int = 0) -> list[ResultRow]:
    """The headline comes first."""
    return [_row(run, result, index) for result in run.results or _of_old_record(run)]


def leading(found: Sequence[ResultRow], most: int) -> list[ResultRow]:
    """Those for a summary: not the scores of single classes, unless there is nothing else."""
    lesser = parts(each.value.key for each in found)
    return ([each for each in found if each.value.key not in lesser] or list(found))[:most]


def position(series: Series, step: float) -> str:
    return f"{'point' if series.axis == 'index' else series.axis} {number(step, 9)}"


def of_point(run: Run, index: int, name: str, point: ResultPoint | RunValue) -> Row:
    """Any value of a series, such as the one that a table's cell took from this run."""
    printed = run.series[name].printed if name in run.series else None
    return _value(
        name, printed or "", ResultPoint.of(float(point.value), None, point.evidence), index
    )


def ends(run: Run, name: str) -> tuple[Row, Row]:
    """The first and the last point of a series."""
    series = run.series[name]
    first = ResultPoint.of(series.value[0], None, series.evidence[:1])
    last = ResultPoint.of(series.value[-1], None, series.evidence[-1:])
    return of_point(run, 0, name, first), of_point(run, 0, name, last)


def _row(run: Run, result: Result, index: int) -> ResultRow:
    series = run.series.get(result.series)

    def at(point: ResultPoint) -> str:
        is_placed = series and point.step is not None and (series.points > 1 or point.step > 1)
        return f"at {position(series, point.step or 0)}" if series and is_placed else ""

    value = _value(result.series, result.printed, result.point, index)
    rule = "stated" if result.stated else ", ".join(filter(None, ["last", at(result.last)]))
    # The lowest loss of any one batch says little.
    if not result.best or result.best.value == result.point.value or result.series == TRAIN_LOSS:
        return ResultRow(value, result.printed, rule)
    best = _value(result.series, result.printed, result.best, index)
    return ResultRow(value, result.printed, rule, best, at(result.best))


def _value(name: str, printed: str, point: ResultPoint, index: int) -> Row:
    names = (printed, *printed.split()[::-1], name.partition("/")[2])
    text, sought = number(point.number, _DIGITS), Sought(point.value, names)
    return Row(name, name, text, "observed", index, point.evidence, sought=sought)


def _of_old_record(run: Run) -> list[Result]:
    """The first release stored curves alone."""
    return [
        Result(name, "", None, ResultPoint.of(each.value[-1], each.step[-1], each.evidence[-1:]))
        for name in results_of(run)
        if (each := run.series[name])
    ]
