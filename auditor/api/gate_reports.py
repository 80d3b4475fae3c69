"""A gate's decision as a document, and as GitHub's annotations."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from auditor.api.comparing import ComparisonReport
from auditor.api.locating import with_paths
from auditor.api.reporting import Report
from auditor.model.reading import Reading
from auditor.model.run import Run
from auditor.policy.gating.decision import GateDecision
from auditor.render.ci import gate, github
from auditor.render.ci.gate import changes as render_changes
from auditor.render.document import Document, Presentation

__all__ = ["GateReport", "render_changes"]


@dataclass(frozen=True)
class GateReport:
    """`argument` names the candidate, so that CI tools are given the path to its files."""

    decision: GateDecision
    baselines: Sequence[Run]
    argument: str
    presentation: Presentation
    reading: Reading

    def render(self, kind: str, stem: str) -> Document | str:
        """A page shows the comparison if there is one, and otherwise the run."""
        if kind not in ("html", "pdf"):
            return self.text(kind)
        audit, comparison = self.decision.audit, self.decision.comparison
        if comparison:
            report = ComparisonReport(comparison, self.baselines, audit.runs[0], self.presentation)
            return report.render(kind)
        return Report(audit, self.presentation, self.reading).render(kind, stem)

    def text(self, kind: str) -> str:
        return gate.render(self._with_paths, kind)

    def annotations(self) -> Iterable[str]:
        return github.annotations(gate.as_audit(self._with_paths))

    @cached_property
    def _with_paths(self) -> GateDecision:
        audit = with_paths(self.decision.audit, [self.argument])
        return structs.replace(self.decision, audit=audit)
