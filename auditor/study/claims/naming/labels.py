"""How well the labels of a table's rows and columns name each candidate and each series."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from auditor.lexicon import names
from auditor.lexicon.words import terms_in
from auditor.patterns import lazy
from auditor.study.claims.naming.lines import Axis, TableLine
from auditor.study.claims.naming.vocabulary import Vocabulary
from auditor.study.claims.naming.words import Vector, words_of
from auditor.study.claims.weights import CAPTION, LABEL, SERIES
from auditor.study.paper.layout import TableNumber
from auditor.study.values import AT_BEST, BEST, LAST, STATED

_CUTOFF = lazy(r"(?<=[a-z@])-?(\d+)(?![.\d])")  # the 5 of `top-5` or `acc@5`


class Labels:
    """The labels of one table."""

    def __init__(
        self, entries: Sequence[TableNumber], context: str, vocabulary: Vocabulary
    ) -> None:
        self.vocabulary = vocabulary
        rows = {entry.row: (entry.row_labels, entry.row_links) for entry in entries}
        columns = {(entry.column, entry.slot): (entry.column_labels, ()) for entry in entries}
        shares = [
            np.mean([bool(vocabulary.metric_in(labels)) for labels, _ in axis.values()])
            for axis in (rows, columns)
        ]
        self.has_metrics_in_rows = bool(shares[0] > shares[1])
        self._rows = {at: self._line(*row, self.has_metrics_in_rows) for at, row in rows.items()}
        self._columns = {
            at: self._line(*each, not self.has_metrics_in_rows) for at, each in columns.items()
        }
        self.axes = Axis(list(self._rows.values())), Axis(list(self._columns.values()))
        hints = self._line((context,), (), names_a_metric=True)
        self.context = CAPTION["runs"] * np.minimum(hints.runs, CAPTION["most_words_of_runs"])
        self._context_series = CAPTION["series"] * np.minimum(
            hints.series, CAPTION["most_words_of_series"]
        )
        self._context_rules = CAPTION["rule"] * _rules_named(context, vocabulary.candidates.rules)
        self._metrics: dict[TableLine, Vector] = {}

    def lines(self, entry: TableNumber) -> tuple[TableLine, TableLine]:
        return self._rows[entry.row], self._columns[entry.column, entry.slot]

    def points_to(self, entry: TableNumber, series: int) -> bool:
        """Whether the cell's labels, or else the caption, name this series."""
        line, head = self.metric_line(entry), self.vocabulary.parsed[series].head
        if line.metric and (line.spells(series) or line.metric.head is head):
            return True
        hints = self._context_series
        is_hinted = not line.metric and hints[series] >= max(hints.max(), CAPTION["names_a_series"])
        return is_hinted or any(
            each.series[series] >= LABEL["margin"] for each in self.lines(entry)
        )

    def may_be_a_result(self, entry: TableNumber) -> bool:
        number = entry.number
        return not (number.has_unit or number.is_a_gap or self.metric_line(entry).is_no_result)

    def metric_line(self, entry: TableNumber) -> TableLine:
        row, column = self.lines(entry)
        return row if self.has_metrics_in_rows else column

    def runs(self, entry: TableNumber) -> Vector:
        row, column = self.lines(entry)
        own = LABEL["link"] * self.vocabulary.linked(entry.cell.links) if entry.cell.links else 0
        return row.runs + column.runs + own

    def eligible(self, entry: TableNumber, fit: Vector) -> NDArray[np.bool_]:
        """Whether the labels name no other candidate clearly better."""
        wider = fit + sum(line.runs_or_series - line.runs for line in self.lines(entry))
        behind: Vector = np.minimum(fit.max() - fit, wider.max() - wider)
        return behind < LABEL["margin"]

    def series(self, entry: TableNumber) -> Vector:
        """How well each series fits the cell's labels, and minus infinity where it cannot."""
        row, column = self.lines(entry)
        line = self.metric_line(entry)
        if line not in self._metrics:
            self._metrics[line] = self._metric_fit(line) + self._context_series
        return self._metrics[line] + row.series + column.series

    def rules(self, entry: TableNumber) -> Vector:
        said = " ".join(self.metric_line(entry).labels)
        return _rules_named(said, self.vocabulary.candidates.rules) + self._context_rules

    def _line(
        self, labels: tuple[str, ...], links: Sequence[str], names_a_metric: bool
    ) -> TableLine:
        words = [
            word
            for label in labels
            for word in words_of(label, names_a_metric and not self.vocabulary.is_a_method(label))
        ]
        metric = self.vocabulary.metric_in(labels) if names_a_metric else None
        return TableLine(labels, words, metric, self.vocabulary.linked(links), self.vocabulary)

    def _metric_fit(self, line: TableLine) -> Vector:
        own = (label for label in line.labels if not self.vocabulary.is_a_folder(label))
        phases, said = self.vocabulary.phases, names.phase_in(" ".join(own))
        is_training = phases == names.TRAIN
        if said:
            fit = np.where(
                phases == said,
                SERIES["same_phase"],
                np.where(
                    is_training | (said == names.TRAIN),
                    SERIES["training_against_held_out"],
                    SERIES["other_held_out_phase"],
                ),
            )
        else:
            fit = np.where(
                is_training & (self.vocabulary.candidates.standing == 0),
                SERIES["training_unasked"],
                0.0,
            )
        if not (line.labels and names.parse(line.labels[-1]).is_system):
            fit = fit + SERIES["system_unasked"] * (phases == names.SYSTEM)
        head = line.metric.head if line.metric else None
        if not head or self.vocabulary.candidates.wanted:
            return fit
        cutoffs = {n for word in line.words if word.is_metric for n in _CUTOFF.findall(word.text)}
        for at, name in enumerate(self.vocabulary.parsed):
            theirs = set(_CUTOFF.findall(name.spelling))
            if name.head is head and cutoffs and theirs and cutoffs.isdisjoint(theirs):
                fit[at] += SERIES["other_cutoff"]
            elif name.head is head:
                fit[at] += SERIES["same_metric"]
            elif name.head and not (name.head.is_vague or head.is_vague or line.spells(at)):
                # A loss, or just an error, is often the very MSE that a paper reports.
                fit[at] = fit[at] if head.better == name.head.better == "lower" else -np.inf
        return fit


def _rules_named(text: str, rules: Sequence[str]) -> Vector:
    """A bonus for each rule that a label such as `Best acc.` or `Final loss` points to."""
    terms = terms_in(text)
    named: tuple[str, ...] = ()
    if terms & {"best", "extreme"}:
        named += BEST, AT_BEST
    if "final" in terms or LAST in text.lower():
        named += LAST, STATED
    return np.array([SERIES["rule_named"] * rule.startswith(named) for rule in rules])
