"""One file of a recipe. All four kinds take `#` for a comment."""

from dataclasses import dataclass, field

from auditor.model.fact import Fact
from auditor.model.run import Run
from auditor.privacy.placeholders import is_masked
from auditor.privacy.secrets import MARKER, redact
from auditor.render.text.wording import printable


@dataclass
class RecipeSheet:
    name: str
    lines: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines).rstrip() + "\n"

    def add(self, *lines: str) -> None:
        self.lines += lines

    def comment(self, text: str) -> None:
        self.add(comment(text))

    def gap(self, text: str) -> None:
        self.gaps.append(printable(redact(text)))
        self.comment(f"GAP: {text}")


def comment(text: str) -> str:
    """A log's text can neither leave the line nor, by a last backslash, take in the next."""
    return f"# {printable(redact(text))}".rstrip("\\ ")


def is_withheld(value: object) -> bool:
    """Whether a report masked any of it, or a secret was taken out."""
    return is_masked(value) or MARKER.search(str(value)) is not None


def place(run: Run, fact: Fact) -> str:
    """How and where a fact is known, as in `observed, train.log:12`."""
    cited = [
        f"{run.sources[each.source].path}:{each.line}".removesuffix(":0")
        for each in fact.evidence[:1]
        if 0 <= each.source < len(run.sources)
    ]
    return ", ".join([fact.basis.value, *cited])
