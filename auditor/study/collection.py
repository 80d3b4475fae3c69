"""Runs with their paths, groups and fields: what a table is made from, or checked against."""

import posixpath
import re
from collections.abc import Sequence
from functools import cached_property

import msgspec

from auditor.model import keys
from auditor.model.conclusions.table import RunValue
from auditor.model.fact import Value
from auditor.model.result import ResultPoint
from auditor.model.run import Run
from auditor.study import groups as grouping
from auditor.study import paths as naming
from auditor.study.summary import Study, study
from auditor.study.values import RunValues, unknown

# The field that holds a run's path, less what only tells repeats apart.
LOG_NAME = "log-name"


class Collection:
    """With a `--path`, its fields alone tell paths apart, and runs that do not fit are dropped."""

    def __init__(
        self,
        runs: Sequence[Run],
        paths: Sequence[str] = (),
        pattern: str | None = None,
        known: Study | None = None,
    ) -> None:
        paths = paths or [run.name for run in runs]
        self.pattern = pattern
        found = naming.Pattern.of(pattern).fields(paths) if pattern else [{} for _ in paths]
        fitting = [index for index, fields in enumerate(found) if fields is not None]
        self.unfitting = [path for path, fields in zip(paths, found, strict=True) if fields is None]
        self.runs = [runs[index] for index in fitting]
        self.paths = [paths[index] for index in fitting]
        self.values = [RunValues(run) for run in self.runs]
        self.path_fields = [found[index] or {} for index in fitting]
        self._places = fitting
        self._known = None if pattern else known

    @cached_property
    def study(self) -> Study:
        if not self.pattern:
            return self._known or study(self.runs, self.paths)
        return self.study_by(())

    def study_by(self, fields: Sequence[str]) -> Study:
        """The groups, were these fields to tell runs apart too, as the seed does in a row each."""
        if not self.pattern and not fields:
            return self.study
        told = [self.column(field) for field in fields]
        namings = []
        group_of = {} if self.pattern else {i: g.id for g in self.study.groups for i in g.runs}
        for index, own in enumerate(self.path_fields):
            words = [text for name, text in own.items() if not naming.counts_repeats(name)]
            words += [group_of.get(index, ""), *(column[index] for column in told)]
            namings.append("/".join([*words, naming.REPEAT]))
        return study(self.runs, self.paths, namings)

    def learn_fields(self) -> str | None:
        """With no `--path`, give the paths the fields that they seem to have."""
        guess = None if self.pattern else naming.suggested(self.paths)
        if not guess or "{" not in guess:
            return None
        self.path_fields = [each or {} for each in naming.Pattern.of(guess).fields(self.paths)]
        return guess

    def splits_repeats(self, field: str) -> bool:
        column = self.column(field)
        return any(len({column[i] for i in group.counted}) > 1 for group in self.study.groups)

    def key_of(self, field: str) -> str:
        """A field of the path, or the key of a fact, from its name or the end of its name."""
        if field == LOG_NAME or any(field in fields for fields in self.path_fields):
            return field
        known = self._keys
        endings = sorted((key for key in known if key.endswith(f".{field}")), key=_nearest_first)
        if found := next((key for key in (field, f"config.{field}", *endings) if key in known), ""):
            return found
        named = [*self.path_fields[0], *(key.removeprefix("config.") for key in known)]
        raise unknown("field", field, named)

    def column(self, field: str) -> list[str]:
        """Each run's value, as text. It is empty where the run does not say."""
        key = self.key_of(field)
        if key == LOG_NAME:
            return self._log_names
        if key == keys.RUN:
            return [text_of(run.value(key) or 1) for run in self.runs]
        return [
            own[key] if key in own else text_of(run.value(key)) if key in run.facts else ""
            for run, own in zip(self.runs, self.path_fields, strict=True)
        ]

    def cited(self, index: int, point: ResultPoint) -> RunValue:
        path, sources = naming.file_of(self.paths[index]), self.runs[index].sources

        def file(source: int) -> str:
            name = sources[source].path if 0 <= source < len(sources) else ""
            if not name or path.endswith(name):
                return path
            if f"{name}," in path or re.search(r"\.(?:json|html|pdf)$", path):
                return name  # of files joined by commas, or of a stored record
            return posixpath.join(path, name)

        files = tuple(file(each.source) for each in point.evidence)
        return RunValue(self.paths[index], point.number, point.evidence, files, self._places[index])

    @cached_property
    def _log_names(self) -> list[str]:
        designs = grouping.designs_of(self.runs)
        return naming.short_names(grouping.namings_of(self.runs, self.paths, designs))

    @cached_property
    def _keys(self) -> dict[str, None]:
        return {str(key): None for run in self.runs for key in run.facts if key != keys.NAMES}


def _nearest_first(key: str) -> tuple[int, str]:
    return key.count("."), key


def text_of(value: Value) -> str:
    if isinstance(value, str):
        return value
    return (
        repr(value).removesuffix(".0")
        if type(value) is float
        else msgspec.json.encode(value).decode()
    )
