"""A row or a column, and which runs and series its words name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from auditor.lexicon import names
from auditor.lexicon.words import terms_in
from auditor.study.claims.naming.vocabulary import Vocabulary
from auditor.study.claims.naming.words import LabelWord, Vector, words_of
from auditor.study.claims.weights import LABEL, WORD

_CLEAR = WORD["part"] - WORD["clear_below_part"]


@dataclass(eq=False)
class TableLine:
    """A row or a column. `runs` and `series` say how many of its words name each."""

    labels: tuple[str, ...]
    words: Sequence[LabelWord]
    metric: names.Name | None
    links: Vector
    vocabulary: Vocabulary

    @cached_property
    def runs(self) -> Vector:
        match = self.vocabulary.runs.match
        own = (word.weight * match(word) for word in self.words if self._may_name_runs(word))
        return sum(own, LABEL["link"] * self.links)

    @cached_property
    def runs_or_series(self) -> Vector:
        """As `runs`, where a word also counts for the candidates that have it in a series."""
        found = self.runs
        for word in self.needed:
            if (
                self._may_name_runs(word)
                and word.text.isalpha()
                and self.vocabulary.series.match(word).max() >= _CLEAR
            ):
                own = self.vocabulary.runs.match(word)
                found = found + word.weight * np.maximum(self.vocabulary.by_series(word) - own, 0)
        return found

    def _may_name_runs(self, word: LabelWord) -> bool:
        return not word.is_metric and word not in self._of_a_series

    @cached_property
    def _of_a_series(self) -> set[LabelWord]:
        """The words of a label that is the name of a series, such as a task's, and of no runs."""
        found: set[LabelWord] = set()
        for label in self.labels:
            words = [word for word in words_of(label, bool(self.metric)) if not word.is_optional]
            runs, series = (
                bool(words) and np.minimum.reduce([*map(each.match, words)]).max() >= _CLEAR
                for each in (self.vocabulary.runs, self.vocabulary.series)
            )
            found.update(words if series and not runs else ())
        return found

    @cached_property
    def series(self) -> Vector:
        """A word that names some run, such as a method, says less of the series."""
        found = np.zeros(self.vocabulary.series.size)
        for word in self.words:
            names_runs = not word.is_metric and self.vocabulary.runs.match(word).max() >= _CLEAR
            is_a_count = word.text.isdigit() and not self.metric
            weight = word.weight * (WORD["two_meanings"] if names_runs or is_a_count else 1)
            if names_runs and word.text[0].isdigit() and word not in self._of_a_series:
                continue  # a size such as `7b`
            found += weight * self.vocabulary.series.match(word)
        return found

    @cached_property
    def is_own(self) -> bool:
        return any(word.is_own for word in self.words)

    @cached_property
    def is_an_average(self) -> bool:
        return any("whole" in terms_in(label) for label in self.labels)

    @cached_property
    def is_no_result(self) -> bool:
        """Whether it holds settings or costs, such as epochs or latency."""
        name = names.parse(self.labels[-1] if self.labels else "")
        is_other = name.counter or (name.head and not name.is_result)
        return (
            bool(is_other)
            and not self.metric
            and max(self.runs.max(), self.series.max()) < LABEL["margin"]
        )

    @cached_property
    def as_folders(self) -> list[str]:
        """`auditor table` writes `data 10` for a folder that is a number."""
        return [re.sub(r"^\w+ (?=[\d.]+$)", "", label) for label in self.labels]

    def is_borne_by(self, candidate: int) -> bool:
        """Whether the runs bear every word, and not all runs do."""
        matches = [self.vocabulary.runs.match(w) for w in self.needed if not w.is_metric]
        is_whole = all(match[candidate] >= _CLEAR for match in matches)
        return is_whole and any(not match.all() for match in matches) and not self.is_own

    @cached_property
    def needed(self) -> list[LabelWord]:
        return [word for word in self.words if not word.is_optional]

    @cached_property
    def identity(self) -> tuple[str, ...]:
        """Lines that differ only in their metric, or in words like `best`, name the same runs."""
        return tuple(word.text for word in self.words if not (word.is_metric or word.is_a_cue))

    def matches(self, word: LabelWord, candidate: int, series: int) -> float:
        of_runs = 0 if word.is_metric else self.vocabulary.runs.match(word)[candidate]
        return float(max(of_runs, self.vocabulary.series.match(word)[series]))

    def coverage(self, candidate: int, series: int) -> float:
        """The share of its words, the metric's aside, that the runs or the series bear."""
        words = [word for word in self.needed if not word.is_metric]
        found = sum(
            w.weight * min(1, LABEL["coverage_of_a_match"] * self.matches(w, candidate, series))
            for w in words
        )
        return found / sum(word.weight for word in words) if words else 1

    def contradicts(self, candidate: int, series: int) -> bool:
        """Whether one of its words clearly names other runs, and not these."""
        return not self.links[candidate] and any(
            len(word.text) > 1
            and not word.is_metric
            and not self.matches(word, candidate, series)
            and self.vocabulary.runs.match(word).max() >= _CLEAR
            for word in self.needed
        )

    def says_more(self, other: "TableLine", candidate: int) -> bool:
        """Whether it names the runs by a word that the other line lacks."""
        match, said = self.vocabulary.runs.match, {word.text for word in other.words}
        own = (w for w in self.needed if self._may_name_runs(w) and w.text not in said)
        return any(match(word)[candidate] >= _CLEAR and not match(word).all() for word in own)

    def spells(self, series: int) -> bool:
        """Whether the series has every word of the metric that this line names."""
        match = self.vocabulary.series.match
        return all(match(word)[series] for word in self.words if word.is_metric)


class Axis:
    """All rows, or all columns, of a table."""

    def __init__(self, lines: Sequence[TableLine]) -> None:
        self.lines = lines
        # Beside a row `KD + ours`, the folder `KD` may hold that row's logs and not those of `KD`.
        self._lists_folders = all(
            line.labels and all(map(line.vocabulary.is_a_folder, line.as_folders)) for line in lines
        )
        self._rivals = list({line.identity: line for line in lines}.values())
        self._runs = np.array([line.runs for line in self._rivals])
        # A line has no say over runs that it names clearly worse than others.
        self._claims = self._runs > self._runs.max(axis=1, keepdims=True) - LABEL["margin"]
        self._series = np.array([self._qualifying(line) for line in self._rivals])
        self._sizes = np.array(
            [sum(w.weight for w in line.needed if not w.is_metric) for line in self._rivals]
        )
        self._places = {line.identity: at for at, line in enumerate(self._rivals)}

    @staticmethod
    def _qualifying(line: TableLine) -> Vector:
        match = line.vocabulary.series.match
        found = np.zeros(len(line.series))
        for word in line.needed:
            names_runs = line.vocabulary.runs.match(word).any()
            if not word.is_metric and (word.text.isalpha() or not names_runs):
                found += word.weight * match(word) * (WORD["two_meanings"] if names_runs else 1)
        return found

    def lead(self, line: TableLine, candidate: int, series: int) -> float:
        """By how much this line names a value better than any other line does."""
        own = self._places[line.identity]
        scores = (
            self._runs[:, candidate] + self._series[:, series] - LABEL["each_word"] * self._sizes
        )
        mine = scores[own] + line.runs[candidate] - self._runs[own, candidate]
        scores[own] = -np.inf
        return float(mine - scores[self._claims[:, candidate]].max(initial=-np.inf))

    def names(self, line: TableLine, candidate: int, series: int) -> bool:
        """Whether the line singles these runs out, or has nothing to say of runs."""
        lies_there = (line.vocabulary.lies_in(candidate, each) for each in line.as_folders)
        if line.links[candidate] or (self._lists_folders and all(lies_there)):
            return True
        if not any(not word.is_metric for word in line.needed):
            return not line.is_own and (bool(line.metric) or len(self._rivals) == 1)
        is_covered = line.coverage(candidate, series) >= LABEL["least_coverage"]
        is_clear = is_covered and not line.contradicts(candidate, series)
        return is_clear and self.lead(line, candidate, series) > LABEL["least_lead"]
