"""A study as tables and sentences, which every format then only lays out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from auditor.model import keys
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.render.text.wording import listing, shorten_within, spread
from auditor.render.views import results, rows
from auditor.render.views.display_limits import DisplayLimits, Excerpt, ShownTable, first
from auditor.render.views.overview import metric_rank, parts
from auditor.render.views.rows import Row
from auditor.render.views.study.caveats import called, said
from auditor.render.views.study.compute import ComputeView
from auditor.render.views.study.group_names import group_names
from auditor.render.views.study.hyperparameters import Setting, layout
from auditor.render.views.study.ranking import extremes
from auditor.render.views.study.table_view import TableView
from auditor.render.views.study.trend import Trend, sentences, trend_of
from auditor.render.views.study.variants import Holder, Variant, variants
from auditor.study import summary as studies
from auditor.study.groups import HYPERPARAMETERS
from auditor.study.summary import Group, Study
from auditor.study.values import RunValues, usual_first

_METRICS_PER_TABLE = 3
_RUN_VARIANTS = 8
_TRENDS = 3
_TITLE = 60
_PLAIN_NAME = lazy(r"[A-Za-z](?:[\w-]|\.\d)+")
_LEFT_OUT = {
    "failed": "it failed before the end of its plan.",
    "interrupted": "it was interrupted before the end of its plan.",
    "no results": "its log shows no result.",
    "non-finite": "its result or its last loss is not a finite number.",
    "stopped early": "its log stops short of its plan, or of its repeats.",
    studies.DUPLICATE: "it is a copy of another run's log.",
}


@dataclass(frozen=True)
class StudyView:
    runs: Sequence[Run]
    study: Study
    limits: DisplayLimits

    @cached_property
    def names(self) -> dict[str, str]:
        return group_names(self.runs, self.study)

    @cached_property
    def tables(self) -> list[TableView]:
        return [TableView(table) for table in self.study.tables]

    @cached_property
    def metrics(self) -> list[str]:
        found = [list(group.results) for group in self.study.groups]
        if not any(run.results for run in self.runs):  # an older record does not rank them
            found = [sorted(names, key=metric_rank) for names in found]
        usual, others = usual_first(found)
        ranked = [*usual, *others]
        return sorted(ranked, key=parts(ranked).__contains__)

    @cached_property
    def main_metrics(self) -> list[str]:
        """Without the scores of single classes, unless there is nothing else."""
        lesser = parts(self.metrics)
        return [name for name in self.metrics if name not in lesser] or self.metrics

    @cached_property
    def has_repeats(self) -> bool:
        return any(group.runs[1:] for group in self.study.groups)

    @cached_property
    def title(self) -> str:
        """Names the models and data, if every run shows them and they are few."""
        title = f"{len(self.runs):,} runs"
        for word, key in (("of", keys.MODEL_NAME), ("on", keys.DATASET)):
            values = dict.fromkeys(str(run.value(key) or "") for run in self.runs)
            is_plain = all(_PLAIN_NAME.fullmatch(each) for each in values)
            if is_plain and len(longer := f"{title} {word} {listing(values)}") <= _TITLE:
                title = longer
        return title

    @property
    def counted(self) -> int:
        return len(self.runs) - len(self.study.left_out)

    def results(
        self, most: int | None = None, across: int = _METRICS_PER_TABLE
    ) -> list[ShownTable]:
        """Mean ± standard deviation by group, a few metrics to a table."""
        shown = first(self.study.groups, min(most or self.limits.groups, self.limits.groups))
        metrics = self.metrics[: self.limits.charts]
        tables = []
        for start in range(0, len(metrics) or 1, across):
            columns = metrics[start : start + across]
            body = [
                [
                    group.id,
                    self.names[group.id],
                    self.size(group),
                    *(self.cell(group, m) for m in columns),
                ]
                for group in shown.rows
                if not start or any(metric in group.results for metric in columns)
            ]
            tables.append(ShownTable(["Group", "Settings", "n", *columns], body, shown.omitted))
        return [table for table in tables if table.rows]

    @cached_property
    def extremes(self) -> str:
        """Of more groups than a table shows, a reader most wants the two ends."""
        return "".join(extremes(self.runs, self.study, m, self.names) for m in self.metrics[:1])

    @cached_property
    def trends(self) -> list[Trend]:
        found = (trend_of(self.runs, g, m) for g in self.study.groups for m in self.metrics[:1])
        return sorted(filter(None, found), key=lambda trend: not trend.changes)[:_TRENDS]

    def told(self, trend: Trend) -> list[str]:
        return sentences(trend, self.runs)

    def called(self, indices: Sequence[int]) -> str:
        return called(self.runs, indices)

    def size(self, group: Group) -> str:
        samples, runs = _samples(group), len(group.runs)
        return f"{runs:,}" if samples == runs else f"{samples:,} of {runs:,}"

    def cell(self, group: Group, metric: str) -> str:
        if (result := group.results.get(metric)) is None:
            return "–"
        fewer = f" (n={result.count})" if result.count < _samples(group) else ""
        return spread(result.mean, result.deviation) + fewer

    def value(self, index: int, metric: str) -> Row | None:
        point = self._values[index].as_logged(metric)
        return results.of_point(self.runs[index], index, metric, point) if point else None

    def values(self, group: Group, metric: str) -> list[Row]:
        return [row for index in group.counted if (row := self.value(index, metric))]

    def rule_of(self, metric: str) -> str:
        rules = {each.own_rule(metric) for each in self._values if metric in each.run.series}
        return ", else ".join(sorted(rules, reverse=True))

    def setting(self, group: Group, key: str) -> Row:
        index = self._speaker(group, key)
        return rows.row(self.runs[index], key, index)

    def use_of(self, index: int) -> str:
        return f"no: {self.study.left_out[index]}" if index in self.study.left_out else "yes"

    def why_left_out(self, index: int) -> str:
        reason = self.study.left_out[index]
        return _LEFT_OUT.get(reason, f"{reason}.")

    @cached_property
    def exclusions(self) -> str:
        by_reason = defaultdict(list)
        for index, reason in self.study.left_out.items():
            by_reason[reason].append(index)
        each = [f"{self.called(runs)}: {reason}" for reason, runs in by_reason.items()]
        return f"Left out of the results: {'; '.join(each)}." if each else ""

    @property
    def exclusions_counted(self) -> str:
        return listing(f"{n:,} {why}" for why, n in Counter(self.study.left_out.values()).items())

    @cached_property
    def caveats(self) -> Excerpt[str]:
        metric = self.metrics[0] if self.metrics else ""
        found = said(self.runs, self.study.caveats, self.group_of, metric)
        return Excerpt([*self.study.table_problems, *found])

    @cached_property
    def hyperparameters(self) -> Excerpt[list[Variant]]:
        """What differs between groups, then the main settings that they share."""
        shared = [key for key in HYPERPARAMETERS if key not in self.study.varying]
        stated = [key for key in shared if any(key in run.facts for run in self.runs)]
        varying = first(self.study.varying, self.limits.groups)
        return Excerpt([self._by_group(key) for key in (*varying.rows, *stated)], varying.omitted)

    def hyperparameter_layout(self, is_screen: bool) -> tuple[list[list[Setting]], list[Setting]]:
        names = [self.names[group.id] for group in self.study.groups[: self.limits.groups]]
        return layout(self.hyperparameters.rows, names, is_screen)

    @cached_property
    def environment(self) -> list[list[Variant]]:
        mixed = [key for caveat in self.study.caveats for key in caveat.keys][
            : self.limits.variables
        ]
        stated = [k for k in studies.ENVIRONMENT if any(k in run.facts for run in self.runs)]
        may_use_cuda = any(run.value(keys.ACCELERATOR) in (None, "cuda") for run in self.runs)
        asked = [*[keys.GPU_NAME, keys.CUDA_RUNTIME] * may_use_cuda, keys.PYTHON, keys.COMMIT]
        wanted = [*stated, *asked, *rows.libraries(self.runs), *mixed]
        return [self._by_run(key) for key in dict.fromkeys(wanted)]

    @cached_property
    def shared_settings(self) -> Excerpt[Row]:
        """Settings that every counted run prints with one value."""
        members = [i for i in range(len(self.runs)) if i not in self.study.left_out] or [0]
        lead = self.runs[members[0]]
        shared = [
            rows.row(lead, key, members[0])
            for key, fact in sorted(lead.facts.items())
            if key.startswith("config.")
            and all(
                (other := self.runs[index].facts.get(key)) and other.value == fact.value
                for index in members
            )
        ]
        return rows.fitted(shared, self.limits.settings)

    @cached_property
    def compute(self) -> ComputeView:
        return ComputeView(self.runs, self.study, self.names, self.limits.groups)

    @cached_property
    def group_of(self) -> dict[int, str]:
        return {index: group.id for group in self.study.groups for index in group.runs}

    @cached_property
    def listed_runs(self) -> Excerpt[int]:
        """The runs that were left out come first when not all fit."""
        ranked = sorted(self.group_of, key=lambda i: (i not in self.study.left_out, i))
        shown = first(ranked, self.limits.runs)
        return Excerpt(sorted(shown.rows), shown.omitted)

    @cached_property
    def run_columns(self) -> list[str]:
        """The facts of a page's table of runs: those that some run shows."""
        commits = {run.value(keys.COMMIT) for run in self.runs}
        wanted = [keys.SEED, *[keys.COMMIT] * (len(commits) > 1), keys.STATUS, keys.DURATION]
        return [key for key in wanted if any(key in run.facts for run in self.runs)]

    @cached_property
    def run_table(self) -> ShownTable:
        metric = self.metrics[0] if self.metrics else "Result"
        body = []
        for index in self.listed_runs.rows:
            run, result = self.runs[index], self.value(index, metric)
            facts = [rows.row(run, key).text for key in (keys.SEED, keys.STATUS, keys.DURATION)]
            value, group = result.text if result else "–", self.group_of[index]
            body.append([f"R{index + 1}", run.name, group, *facts, value, self.use_of(index)])
        head = ["Run", "Log", "Group", "Seed", "Status", "Time", metric, "Counted"]
        return ShownTable(head, body, self.listed_runs.omitted)

    @cached_property
    def _values(self) -> list[RunValues]:
        return [RunValues(run) for run in self.runs]

    def _speaker(self, group: Group, key: str) -> int:
        return next((i for i in group.runs if key in self.runs[i].facts), group.runs[0])

    def _by_group(self, key: str) -> list[Variant]:
        groups = [Holder(g.id, self.names[g.id], self._speaker(g, key)) for g in self.study.groups]
        return variants(self.runs, key, groups, self.limits.groups)

    def _by_run(self, key: str) -> list[Variant]:
        runs = [
            Holder(f"R{i + 1}", shorten_within(run.name, 40), i) for i, run in enumerate(self.runs)
        ]
        return variants(self.runs, key, runs, _RUN_VARIANTS)


def _samples(group: Group) -> int:
    return max((result.count for result in group.results.values()), default=0)
