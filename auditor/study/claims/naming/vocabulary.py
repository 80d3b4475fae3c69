"""The names and paths that labels and links are matched against."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from urllib.parse import unquote

import numpy as np

from auditor.lexicon import names
from auditor.study import paths as naming
from auditor.study.claims.candidates import Candidates
from auditor.study.claims.naming.words import (
    WHOLE,
    LabelWord,
    NameIndex,
    Vector,
    initials,
    spellings,
    words_of,
)
from auditor.study.claims.weights import WORD


class Vocabulary:
    """The names of all candidates and series."""

    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        self.runs = NameIndex([each.spelt for each in candidates.all])
        own = [name.partition("/")[2] for name in candidates.series]
        self.parsed = [names.parse(name) for name in own]
        self.phases = np.array([name.partition("/")[0] for name in candidates.series])
        self.series = NameIndex(
            [
                {
                    **dict.fromkeys(initials(name), WORD["part"]),
                    **spellings(printed),
                    **spellings(name),
                }
                for name, printed in zip(own, candidates.printed, strict=True)
            ]
        )
        self._series_of = np.concatenate([np.unique(each.series) for each in candidates.all])
        self._starts = np.cumsum(
            [0, *(len(np.unique(each.series)) for each in candidates.all[:-1])]
        )
        self._by_series: dict[LabelWord, Vector] = {}
        self._holders = defaultdict(list)
        for at, each in enumerate(candidates.all):
            for index in each.runs:
                self._holders[index].append(at)
        self._by_ending = defaultdict(list)
        self._parts = [naming.file_of(path).split("/") for path in candidates.collection.paths]
        self._folders = {part.lower() for parts in self._parts for part in parts[:-1]}
        self._suffixes = {PurePosixPath(parts[-1]).suffix for parts in self._parts} - {"", ".yaml"}
        for index, parts in enumerate(self._parts):
            for end, part in enumerate(parts, 1):
                self._by_ending[part].append((index, end))

    def by_series(self, word: LabelWord) -> Vector:
        """How well a word matches any series of each candidate, as a method's name in a JSON."""
        if word not in self._by_series:
            match = self.series.match(word)
            self._by_series[word] = np.maximum.reduceat(match[self._series_of], self._starts)
        return self._by_series[word]

    def metric_in(self, labels: Sequence[str]) -> names.Name | None:
        found = (names.parse(label) for label in reversed(labels) if not self.is_a_method(label))
        return next((name for name in found if name.is_result), None)

    def is_a_method(self, label: str) -> bool:
        """Whether it only sounds like a metric, as MAE may: it names some runs, and no series."""
        words = [word for word in words_of(label, True) if word.is_metric]
        return bool(words) and all(
            (self.runs.match(word).max() >= WHOLE or self.is_a_folder(word.text))
            and not self.series.match(word).any()
            for word in words
        )

    def is_a_folder(self, label: str) -> bool:
        """Even one that holds every run, and so tells none apart."""
        return label.lower() in self._folders

    def lies_in(self, candidate: int, label: str) -> bool:
        """Whether the label is, letter for letter, a folder of all its runs and not of all."""
        holding = {
            index for index, end in self._by_ending.get(label, ()) if end < len(self._parts[index])
        }
        return len(holding) < len(self._parts) and holding >= {*self.candidates.all[candidate].runs}

    def linked(self, links: Iterable[str]) -> Vector:
        """1 for each candidate that has a run whose file or folder one of the links leads to."""
        found = np.zeros(self.runs.size)
        for link in links:
            for index in self._target(link):
                found[self._holders[index]] = 1
        for at in np.flatnonzero(found).tolist():
            found[at] = found[list(self.candidates.all[at].groups)].min()
        return found

    def lacks(self, links: Sequence[str]) -> bool:
        """Whether the links lead to a log like those given, but to none of them."""
        are_logs = any(
            PurePosixPath(link.partition("?")[0]).suffix in self._suffixes for link in links
        )
        return are_logs and not any(map(self._target, links))

    def _target(self, link: str) -> list[int]:
        """The runs whose paths end most like the link. A bare `log.txt` is not enough."""
        parts = [
            p for p in unquote(re.split(r"[?#]", link)[0]).split("/") if p not in ("", ".", "..")
        ]
        lengths = {}
        for index, end in self._by_ending.get(parts[-1], ()) if parts else ():
            own = self._parts[index][:end]
            pairs = zip(reversed(own), reversed(parts), strict=False)
            shared = next((n for n, (a, b) in enumerate(pairs) if a != b), min(end, len(parts)))
            is_a_file = end == len(self._parts[index])
            is_telling = is_a_file and len(self._by_ending[parts[-1]]) == 1 and len(parts[-1]) > 16
            # A long file name that only one run has is enough in a URL, whose folders may differ.
            is_named = is_telling and shared >= (1 if "//" in link else 2)
            if shared in (end, len(parts)) or shared > 2 or is_named:
                lengths[index] = shared
        best = [index for index, shared in lengths.items() if shared == max(lengths.values())]
        return best if len(best) < len(self._parts) or len(best) == 1 else []
