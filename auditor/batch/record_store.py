"""Keeping very many records in little memory."""

import sys
import tempfile
from collections.abc import Iterator
from functools import lru_cache
from typing import IO

import msgspec
from msgspec import structs

from auditor.compare.outlines import outline_within
from auditor.errors import AuditorError
from auditor.model import keys, limits
from auditor.model.fact import Basis, Fact
from auditor.model.run import Run
from auditor.privacy.clue import IdentityName

_LEAST_POINTS = 16


def outlined(run: Run, among: int) -> Run:
    """The run with its share of the points, ready for a `RecordStore`."""
    most = max(_LEAST_POINTS, limits.STUDY_POINTS // among // max(len(run.series), 1))
    series = {name: outline_within(each, most) for name, each in run.series.items()}
    return structs.replace(run, facts=run.facts | _names(run), series=series)


def _names(run: Run) -> dict[str, Fact]:
    """One excerpt for each name. The others will go, and a report must still learn to mask it."""
    cited = [line for fact in run.facts.values() for line in fact.evidence]
    cited += [line for fact in run.facts.values() for r in fact.rivals for line in r.evidence]
    cited += [line for curve in run.series.values() for line in curve.evidence]
    telling = {name: line for line in cited for name in _names_in(line.text)}
    if not telling:
        return {}
    evidence = tuple(dict.fromkeys(telling.values()))
    return {str(keys.NAMES): Fact(run.value(keys.NAMES) or [], Basis.OBSERVED, evidence, ())}


@lru_cache(maxsize=4096)
def _names_in(text: str) -> tuple[IdentityName, ...]:
    from auditor.privacy.finders import clues_in  # slow to import, and one run needs none

    return tuple(clue for clue in clues_in(text) if isinstance(clue, IdentityName))


class RecordStore:
    """Holds a fact that many runs share once. Only the first run to state it keeps its excerpt."""

    def __init__(self) -> None:
        self._bare: dict[tuple[str, bytes], Fact] = {}
        self._first: dict[tuple[str, bytes], tuple[int, dict[str, Fact], Fact]] = {}
        self._names: dict[tuple[str, ...], tuple[str, ...]] = {}

    def once(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return self._names.setdefault(names, names)

    def put(self, position: int, run: Run) -> Run:
        """Runs may come in any order. Each is complete once `finish` is called."""
        if position < limits.WHOLE_RUNS:
            return run
        facts: dict[str, Fact] = {}
        for key, fact in run.facts.items():
            bare = fact if key == keys.NAMES else fact.without_evidence()
            identity = sys.intern(str(key)), msgspec.json.encode(bare)
            facts[identity[0]] = self._bare.setdefault(identity, bare)
            if identity not in self._first or position < self._first[identity][0]:
                self._first[identity] = position, facts, fact
        series = {
            sys.intern(str(name)): structs.replace(each, evidence=())
            for name, each in run.series.items()
        }
        return structs.replace(run, facts=facts, series=series)

    def finish(self) -> None:
        for (key, _), (_, facts, fact) in self._first.items():
            facts[key] = fact
        self._bare.clear()
        self._first.clear()


class Spool:
    """Bytes by position, in a temporary file that has no name and so is never left behind."""

    def __init__(self) -> None:
        self._file: IO[bytes] | None = None
        self._spans: dict[int, tuple[int, int]] = {}

    def put(self, position: int, content: bytes) -> None:
        try:
            self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115
            self._spans[position] = self._file.tell(), len(content)
            self._file.write(content)
            self._file.flush()
        except OSError as error:
            folder = tempfile.gettempdir()
            raise AuditorError(f"cannot keep records in {folder}: {error.strerror}") from error

    def __iter__(self) -> Iterator[bytes]:
        for _, (start, size) in sorted(self._spans.items()):
            assert self._file
            self._file.seek(start)
            yield self._file.read(size)
