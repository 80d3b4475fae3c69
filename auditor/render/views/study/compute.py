"""What the runs cost, and the lines that each total adds up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from auditor.model import keys
from auditor.model.run import Run
from auditor.render.text.wording import count, duration, number
from auditor.render.views import rows
from auditor.render.views.display_limits import Excerpt, ShownTable, first
from auditor.render.views.overview import is_timed_in_part
from auditor.render.views.rows import Row
from auditor.study.summary import DUPLICATE, Group, Study, Total, total

_CITED_RUNS = 5


@dataclass(frozen=True)
class CostCell:
    """`terms` are the facts of the first of the `count` runs that the figure adds up."""

    text: str
    terms: Sequence[Row] = ()
    count: int = 0


@dataclass(frozen=True)
class Cost:
    """That of a group, or with none that of all runs. `cells` go by their headings."""

    group: Group | None
    cells: Mapping[str, CostCell]


@dataclass(frozen=True)
class ComputeView:
    runs: Sequence[Run]
    study: Study
    names: Mapping[str, str]
    most_groups: int

    @property
    def headline(self) -> str:
        seconds, hours = self.study.seconds, self.study.gpu_hours
        shown = hours if hours.known else seconds
        amount = f"{number(hours.sum, 3)} GPU-hours" if hours.known else duration(seconds.sum)
        return "≥ " * self._is_a_bound(shown) + amount if shown.known else "Unknown"

    @cached_property
    def sentence(self) -> str:
        seconds, hours = self.study.seconds, self.study.gpu_hours
        if not seconds.known:
            return ""
        subject = "The run" if seconds.runs == 1 else f"The {seconds.runs:,} runs together"
        text = f"{subject} took {'at least ' * self._is_a_bound(seconds)}{duration(seconds.sum)}"
        if hours.known:
            text += f", or {'at least ' * self._is_a_bound(hours)}{number(hours.sum, 3)} GPU-hours"
        if seconds.left_out and seconds.runs > 1:
            text += f", including {duration(seconds.left_out)} in runs left out of the results"
        if untimed := seconds.runs - seconds.known:
            text += f"; no time is shown for {count(untimed, 'run')}"
        has_attempts = any(run.value(keys.ATTEMPTS) for run in self.runs)
        return text + ("; other attempts in the logs are not timed." if has_attempts else ".")

    @cached_property
    def costs(self) -> Excerpt[Cost]:
        if not self.study.seconds.known and not self.study.gpu_hours.known:
            return Excerpt([])
        shown = first(self.study.groups, self.most_groups)
        groups = shown.rows if self.study.groups[1:] else []
        return Excerpt([self._cost(group) for group in (*groups, None)], shown.omitted)

    @cached_property
    def table(self) -> ShownTable:
        costs = self.costs.rows
        body = [
            [f"{each.group.id} {self.names[each.group.id]}" if each.group else "All"]
            + [cell.text for cell in each.cells.values()]
            for each in costs
        ]
        return ShownTable(["Group", *costs[0].cells] if costs else [], body, self.costs.omitted)

    @cached_property
    def _timed_in_part(self) -> set[int]:
        return {
            index
            for index, run in enumerate(self.runs)
            if run.value(keys.ATTEMPTS) or run.value(keys.RESUMED) or is_timed_in_part(run)
        }

    def _is_a_bound(self, summed: Total) -> bool:
        return summed.known < summed.runs or bool(self._timed_in_part)

    def _cost(self, group: Group | None) -> Cost:
        members, left_out = group.runs if group else range(len(self.runs)), self.study.left_out
        # The total of several groups follows from the rows above it.
        cited = members if group or not self.study.groups[1:] else ()

        def cell(key: str) -> CostCell:
            summed = total(self.runs, members, key, left_out)
            if not summed.known:
                return CostCell("unknown")
            text = duration(summed.sum) if key == keys.DURATION else number(summed.sum, 3)
            if summed.known < summed.runs:
                text = f"at least {text} ({summed.known} of {summed.runs})"
            elif not self._timed_in_part.isdisjoint(members):
                text = f"at least {text}"
            added = [i for i in cited if self.runs[i].value(key) and left_out.get(i) != DUPLICATE]
            terms = [rows.row(self.runs[i], key, i) for i in added[:_CITED_RUNS]]
            return CostCell(text, terms, len(added))

        seconds = total(self.runs, members, keys.DURATION, left_out)
        cells = {"Runs": CostCell(f"{seconds.runs:,}")}
        if len(self.study.groups) < len(self.runs):
            mean = duration(seconds.sum / seconds.known) if seconds.known else "unknown"
            cells["Mean time"] = CostCell(mean)
        cells["Total time"] = cell(keys.DURATION)
        if self.study.gpu_hours.known:
            cells["GPU-hours"] = cell(keys.GPU_HOURS)
        return Cost(group, cells)
