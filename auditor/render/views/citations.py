"""The lines that a report cites, gathered while it is written and listed at its end."""

from collections.abc import Sequence

from msgspec import Struct

from auditor.model import keys
from auditor.model.fact import Evidence
from auditor.model.run import Run
from auditor.render.text.wording import shorten
from auditor.render.views.concerns import Concern
from auditor.render.views.rows import Row
from auditor.render.views.spotting import Sought, spot

_LINES_OF_AN_INFERENCE = 3
_MOST_TAGS = 4


class Citation(Struct, frozen=True):
    """A value on a line. `number` ties the link to the highlighted value, and is never 0."""

    number: int
    run: int
    evidence: Evidence
    sought: Sought
    label: str


class Link(Struct, frozen=True):
    """Past the report's limit of citations, a link has a place but its `number` is 0.

    The way back leads to the first link of a citation.
    """

    number: int
    place: str
    file: str
    is_first: bool = False

    @property
    def brief(self) -> str:
        """Without the run's label, for a row that names its run."""
        return self.place.partition(" ")[2] if self.place.startswith("R") else self.place


class Citations:
    def __init__(self, runs: Sequence[Run], most: int) -> None:
        self.runs = runs
        self._most = most
        self._listed: dict[tuple[int, Evidence, str], Citation] = {}

    def cite(
        self, run: int, evidence: Evidence, sought: Sought | None = None, label: str = ""
    ) -> Link:
        sought = sought or Sought()
        key = (run, evidence, repr(sought))
        is_new = key not in self._listed and len(self._listed) < self._most
        if is_new:
            self._listed[key] = Citation(len(self._listed) + 1, run, evidence, sought, label)
        number = self._listed[key].number if key in self._listed else 0
        file = file_and_line(self.runs[run], evidence)
        named = f"{shorten(self.runs[run].name, 80)}, {file}" if len(self.runs) > 1 else file
        return Link(number, self.place(run, evidence), named, is_new)

    def of(self, row: Row, most: int = _LINES_OF_AN_INFERENCE) -> list[Link]:
        """The line that shows the value. Where none does, the lines that it follows from."""
        shown = (each for each in row.evidence if spot(each.text, each.text, row.sought))
        is_a_difference = row.key == keys.DURATION and row.basis == "inferred"
        first = next(shown, None) if row.evidence[1:] and not is_a_difference else None
        is_direct = row.basis not in ("inferred", "unknown")
        lines = {(each.source, each.line): each for each in row.evidence}.values()
        chosen = [first] if first else row.evidence[:1] if is_direct else [*lines][:most]
        return [self.cite(row.run, each, row.sought, row.label) for each in chosen]

    def of_finding(self, concern: Concern, most: int) -> list[Link]:
        finding = concern.finding
        return [
            self.cite(finding.run, e, concern.sought, finding.rule) for e in finding.evidence[:most]
        ]

    def listed(self) -> list[Citation]:
        return list(self._listed.values())

    def place(self, run: int, evidence: Evidence) -> str:
        """`L12`, with the run and the file's number where there are several."""
        parts = [f"R{run + 1}"] if len(self.runs) > 1 else []
        if len(self.runs[run].sources) > 1 or not evidence.line:
            parts.append(f"F{evidence.source + 1}")
        return " ".join([*parts, f"L{evidence.line}"] if evidence.line else parts)


def file_and_line(run: Run, evidence: Evidence) -> str:
    """`train.log:12`, for readers who have the file at hand."""
    is_listed = 0 <= evidence.source < len(run.sources)
    path = shorten(run.sources[evidence.source].path if is_listed else run.name, 60)
    return f"{path}:{evidence.line}" if evidence.line else path


def file_tag(runs: Sequence[Run], files: Sequence[tuple[int, int]]) -> str:
    """`R2 F1` for a run's file, and `R2, R3` for one that holds several runs."""
    tags = [
        " ".join([f"R{run + 1}"] * (len(runs) > 1) + [f"F{at + 1}"] * (len(runs[run].sources) > 1))
        for run, at in files
    ]
    return ", ".join(tags if len(tags) <= _MOST_TAGS else [tags[0], "…", tags[-1]])
