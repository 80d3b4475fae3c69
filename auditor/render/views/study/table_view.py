"""A table of results as text, which every format then only lays out."""

import math
import shlex
import statistics
import sys
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from msgspec import structs

from auditor.lexicon import names
from auditor.model.conclusions.table import ResultsTable, TableCell, TableOptions
from auditor.render.text.wording import count, listing
from auditor.render.views.display_limits import ShownTable
from auditor.study.paper.layout import are_labels
from auditor.study.paper.numbers import numbers_in
from auditor.study.tables.gaps import gap_between
from auditor.study.tables.guess import is_of_the_data

_MOST_DECIMALS = 10
_RULES = {
    "stated": "as the log states it",
    "last": "at the last evaluation",
    "stated or last": "as the log states it, else at the last evaluation",
    "at-best": "at the best {}",
    "mean": "averaged over all evaluations",
    "mean-of-last": "averaged over the last {} evaluations",
    "best": "at its best over training",
}


@dataclass(frozen=True)
class ShownCell:
    """`count` is given only where it is not that of the caption."""

    mean: str = ""
    spread: str = ""
    count: str = ""
    is_best: bool = False
    cell: TableCell | None = None

    @property
    def text(self) -> str:
        return self.mean + f" ± {self.spread}" * bool(self.spread) + self.count


@dataclass(frozen=True)
class TableView:
    table: ResultsTable

    @property
    def stub(self) -> list[str]:
        return [field.removeprefix("config.") for field in self.table.options.rows] or ["runs"]

    @property
    def titles(self) -> list[str]:
        return [" / ".join(self._named(labels)) for labels in self.table.columns]

    @property
    def levels(self) -> list[list[tuple[str, int]]]:
        """The header's rows: each title, and the number of columns under it."""
        columns = [self._named(labels) for labels in self.table.columns]
        return [
            [(key[-1], len([*same])) for key, same in groupby(c[: depth + 1] for c in columns)]
            for depth in range(len(columns[0]))
        ]

    def _named(self, labels: tuple[str, ...]) -> list[str]:
        """A bare number says nothing as a title, so it takes its field's name."""
        fields = [*self.table.options.columns, ""]
        return [
            f"{field} {text or 'unset'}" if field and not text[:1].isalpha() else text
            for field, text in zip(fields, labels, strict=False)
        ]

    @cached_property
    def body(self) -> list[tuple[list[str], list[ShownCell]]]:
        by_place = {(cell.row_labels, cell.column_labels): cell for cell in self.table.cells}
        return [
            (
                [self._label(text, level) for level, text in enumerate(row)] or ["all runs"],
                [self._shown(by_place.get((row, column))) for column in self.table.columns],
            )
            for row in self.table.rows
        ]

    def _label(self, text: str, level: int) -> str:
        is_named = level in self._misleading and numbers_in(text)
        return f"{self.stub[level]} {text}" if is_named else text or "unset"

    @cached_property
    def _misleading(self) -> set[int]:
        """The fields whose bare numbers a reader could take for results."""
        rows = self.table.rows
        return {
            level
            for level, texts in enumerate(zip(*rows, strict=True))
            if not are_labels([*filter(numbers_in, texts)], self.stub[level], not level)
            or (level and len({row[:level] for row in rows}) == len(rows))
        }

    @cached_property
    def caption(self) -> str:
        options, cells = self.table.options, self.table.cells
        by_rule: dict[str, dict[str, None]] = defaultdict(dict)
        for metric in options.metric:
            used = {rule for c in cells if c.metric == metric for rule in c.select.split(" or ")}
            if used:
                by_rule[" or ".join(sorted(used, reverse=True))][metric] = None
        unit = " in percent" * options.percent
        what = [
            f"{listing(metrics)}{unit} {rule_in_words(rule)}" for rule, metrics in by_rule.items()
        ]
        sentences = [options.caption or "", f"Values are {'; '.join(what)}.", self._over]
        guides = (c.metric if c.select == "best" else c.select.partition(":")[2] for c in cells)
        if any(names.parse(name or "").phase == names.TEST for name in (*guides, options.choose)):
            sentences.append("This selects on the test set, which flatters the results.")
        if (tried := sorted({cell.tried for cell in cells}))[-1] > 1:
            among = f"{tried[0]} to {tried[-1]}" if tried[1:] else tried[0]
            sentences.append(f"Each is the best of {among} settings tried, by {options.choose}.")
        return " ".join(filter(None, [*sentences, self._bold]))

    @property
    def _over(self) -> str:
        if all(cell.count == 1 for cell in self.table.cells):
            return "Each comes from a single run."
        spread = {"deviation": " ± sample standard deviation", "error": " ± standard error"}
        is_even = len({cell.count for cell in self.table.cells}) == 1
        shown = spread.get(self.table.options.spread, "")
        if self._usual_count == 1:
            return f"Each comes from a single run, or is the mean{shown} of n runs."
        runs = count(self._usual_count, "run") + ("" if is_even else ", unless n says otherwise")
        return f"Mean{shown} over {runs}."

    @cached_property
    def _usual_count(self) -> int:
        return max(statistics.multimode(cell.count for cell in self.table.cells))

    @cached_property
    def gaps(self) -> list[str]:
        return [self._gap(cell) for cell in self.table.cells if cell.gap]

    @cached_property
    def parity(self) -> ShownTable:
        """A difference that holds in several columns is listed once."""
        columns = defaultdict(list)
        for each in self.table.parity:
            columns[each.row, each.what, each.value, each.baseline].append(each.column)
        head = ["Method", "Differs in", "Its value", "Baseline's", "Where"]
        width = 5 if self.table.options.columns else 4
        body = [[*what, listing(where, 3)][:width] for what, where in columns.items()]
        return ShownTable(head[:width], body)

    @property
    def parity_sentences(self) -> list[str]:
        if self.table.options.against and not self.table.parity:
            return ["The logs show no other difference between the methods and the baseline."]
        return [
            f"{row} differs in {what}: {own}, and the baseline {other}"
            + "".join(f" ({place})" for place in where)
            + "."
            for row, what, own, other, *where in self.parity.rows
        ]

    def number(self, value: float, metric: str, sign: str = "") -> str:
        return f"{value * self._scale:{sign}z.{self._decimals[metric]}f}"

    @property
    def _scale(self) -> int:
        return 100 if self.table.options.percent else 1

    @cached_property
    def _decimals(self) -> dict[str, int]:
        """Four significant digits, or three where the seeds leave the fourth to chance.

        There is one more where a deviation would read as 0.
        """

        def places(values: list[float], digits: int) -> int:
            typical = min(statistics.median_low(values) * self._scale, sys.float_info.max)
            return digits - 1 - math.floor(math.log10(typical))

        found = {}
        for metric in self.table.options.metric:
            cells = [cell for cell in self.table.cells if cell.metric == metric]
            finest = places([abs(cell.mean) for cell in cells if cell.mean] or [1], 4)
            deviations = [cell.deviation for cell in cells if cell.deviation]
            is_noisy = bool(deviations) and places(deviations, 2) < finest
            shown = finest - is_noisy
            if deviations and self.table.options.spread != "none":
                shown = min(max(shown, places([2 * min(deviations)], 1)), finest + 1)
            chosen = self.table.options.decimals
            found[metric] = min(max(shown, 0), _MOST_DECIMALS) if chosen is None else chosen
        return found

    @cached_property
    def _ranks_rows(self) -> bool:
        """Methods are ranked, and data sets are not."""
        options = self.table.options
        has_data = bool(options.rows) and all(map(is_of_the_data, options.rows))
        return has_data and any(not is_of_the_data(field) for field in options.columns)

    def _contest(self, cell: TableCell) -> tuple[str, str]:
        return cell.row if self._ranks_rows else cell.column, cell.metric

    @cached_property
    def _contests(self) -> list[list[TableCell]]:
        """The cells that are ranked against each other, the best first. They share their data."""
        rivals = defaultdict(list)
        for cell in self.table.cells:
            if cell.better:
                rivals[self._contest(cell)].append(cell)
        return [
            sorted(cells, key=lambda cell: cell.mean, reverse=cells[0].better == "higher")
            for cells in rivals.values()
            if cells[1:] and self._share_their_data(cells)
        ]

    def _share_their_data(self, cells: list[TableCell]) -> bool:
        """Neither the logs nor the table's own labels name a second data set."""
        fields = (*self.table.options.rows, *self.table.options.columns)
        labels = (zip(fields, c.row_labels + c.column_labels, strict=False) for c in cells)
        named = {tuple(text for field, text in own if is_of_the_data(field)) for own in labels}
        return len(named) < 2 and len({cell.data for cell in cells} - {""}) < 2

    @cached_property
    def _best(self) -> dict[tuple[str, str], str]:
        """The best mean of each contest, as it is printed, unless its lead may be noise."""
        return {
            self._contest(best): self.number(best.mean, best.metric)
            for best, *others in self._contests
            if not any(_is_within_noise(best, other) for other in others)
        }

    @property
    def _bold(self) -> str:
        line = "row" if self._ranks_rows else "column"
        if len(self._best) == len(self._contests):
            return f"The best of each {line} is bold." if self._best else ""
        if self._best:
            return f"The best of a {line} is bold unless its lead is within the noise of the seeds."
        return f"In no {line} is the best ahead by more than the noise of the seeds."

    def _shown(self, cell: TableCell | None) -> ShownCell:
        if cell is None:
            return ShownCell()
        spread = {"deviation": cell.deviation, "error": cell.error}.get(self.table.options.spread)
        mean = self.number(cell.mean, cell.metric)
        return ShownCell(
            mean,
            "" if spread is None else self.number(spread, cell.metric),
            f" (n={cell.count})" * (cell.count != self._usual_count),
            self._best.get(self._contest(cell)) == mean,
            cell,
        )

    def _gap(self, cell: TableCell) -> str:
        assert cell.gap
        value, low, high = cell.gap.value, cell.gap.low, cell.gap.high
        start = f"{cell.row}, {cell.column}: {self.number(value, cell.metric, '+')}"
        start += f" against {self.table.options.against}"
        if low is None or high is None:
            why = "repeats that never vary" if cell.deviation == 0 else "one seed"
            return f"{start}; {why} cannot tell a gain from noise."
        verdict = "better" if (value > 0) == (cell.better == "higher") else "worse"
        verdict = verdict if cell.better else "different"
        verdict = "within the noise of the seeds" if low <= 0 <= high else f"{verdict} beyond noise"
        ends = (self.number(end, cell.metric, "+") for end in (low, high))
        return f"{start} (95% interval {' to '.join(ends)}), {verdict}."


def _is_within_noise(one: TableCell, other: TableCell) -> bool:
    """By Welch's interval. A single run is taken to vary as much as its rival's runs do."""
    sure, unsure = (one, other) if other.deviation is None else (other, one)
    if unsure.deviation is None:
        unsure = structs.replace(unsure, error=sure.deviation, count=sure.count)
    gap = gap_between(sure, unsure)
    return gap.low is not None and gap.high is not None and gap.low <= 0 <= gap.high


def rule_in_words(rule: str) -> str:
    kind, _, rest = rule.partition(":")
    return _RULES[kind].format(rest)


def command_line(options: TableOptions) -> str:
    """The options that decide a table's numbers, as they are typed."""
    words = []
    for name in ("path", "rows", "columns", "metric", "select", "choose", "against"):
        given = getattr(options, name)
        for value in given if isinstance(given, tuple) else filter(None, [given]):
            words += [f"--{name}", value]
    return shlex.join(words)
