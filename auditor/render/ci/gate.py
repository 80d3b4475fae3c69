"""A gate's decision, in each format."""

import re
from collections.abc import Iterable, Iterator

import click
from msgspec import structs

from auditor.model import codec, keys
from auditor.model.conclusions.comparison import Comparison, Difference
from auditor.model.conclusions.finding import Audit, Finding, Severity
from auditor.policy.gating.decision import GateDecision, Outcome
from auditor.render.ci import junit, sarif
from auditor.render.text.markdown_text import escape
from auditor.render.text.wording import count, literal, printable, shorten
from auditor.render.views.citations import file_and_line
from auditor.render.views.comparison import coverage

_HEADLINES = {
    Outcome.PASS: ("Pass", "green"),
    Outcome.FAIL: ("Fail", "red"),
    Outcome.CANNOT_TELL: ("Cannot tell", "yellow"),
}
_COLOURS = {"fail": "red", "unsure": "yellow", "warning": "yellow"}
_MOST_SUSPECTS, _MOST_RESULTS, _MOST_PARTS = 3, 6, 20
# Keeps a step summary far below the mebibyte at which GitHub drops it.
_MOST_ROWS = 200
_MOST_CHARACTERS = 1000


def render(decision: GateDecision, kind: str) -> str:
    match kind:
        case "json":
            return _json(decision)
        case "markdown":
            return _markdown(decision)
        case "sarif":
            return sarif.render(as_audit(decision))
        case "junit":
            passed = ["gate"] if decision.outcome is Outcome.PASS else []
            checks = decision.comparison.results if decision.comparison else ()
            passed += [f"{each.metric} ({each.rule})" for each in checks if each.within]
            return junit.render(as_audit(decision), passed)
    return _text(decision)


def as_audit(decision: GateDecision) -> Audit:
    """The findings, led by the gate's own reasons as errors, for tools that know only findings."""
    audit = decision.audit
    own = [reason for reason in decision.reasons if reason.id not in _failing(audit)]
    leading = (
        Finding(
            run=0,
            rule=reason.id,
            severity=Severity.ERROR,
            title=f"{_HEADLINES[reason.outcome][0]}: {reason.id.replace('-', ' ')}",
            message=reason.message,
            why="The gate does not pass the run.",
            fix=reason.remedy,
            evidence=reason.evidence,
        )
        for reason in own
    )
    return structs.replace(audit, findings=(*leading, *audit.findings, *_left_out(decision)))


def _left_out(decision: GateDecision) -> Iterator[Finding]:
    comparison = decision.comparison
    if comparison and comparison.uncompared != comparison.missing:
        yield Finding(
            run=0,
            rule="left-out",
            severity=Severity.NOTE,
            title="Not everything was compared",
            message=f"Left out: {coverage.left_out(comparison)}",
            why="A pass says nothing of what was not compared.",
            fix="",
            evidence=(),
        )


def _json(decision: GateDecision) -> str:
    fields = {
        "outcome": decision.outcome,
        "exit_code": decision.outcome.exit_code,
        "run": decision.audit.runs[0].name,
        "runs": decision.judged,
        "policy": decision.policy,
        "reasons": decision.reasons,
        "findings": decision.audit.findings,
        "unchecked": decision.audit.unchecked,
        "comparison": decision.comparison,
    }
    return codec.encode(fields).decode()


def _text(decision: GateDecision) -> str:
    headline, colour = _HEADLINES[decision.outcome]
    heading = f"{click.style(headline, colour, bold=True)}  {printable(_scope(decision))}"
    return _with_rows(heading, _rows(decision))


def _with_rows(heading: str, rows: Iterable[tuple[str, str]]) -> str:
    """Each line starts with words of ours, so that no log text can pass for a CI command."""
    lines = [heading]
    for label, text in rows:
        margin = click.style(f"{label:<9}", _COLOURS.get(label), dim=label not in _COLOURS)
        lines.append(f"  {margin}{printable(shorten(text, _MOST_CHARACTERS))}")
    return "\n".join(lines) + "\n"


def _markdown(decision: GateDecision) -> str:
    headline = _HEADLINES[decision.outcome][0]
    lines = [f"## auditor gate: {headline.lower()}", "", escape(_scope(decision)), ""]
    for label, text in list(_rows(decision))[:_MOST_ROWS]:
        start = f"  - {label}:" if label in ("next", "at") else f"- **{label.capitalize()}:**"
        # Only a remedy is wholly the policy's own text, with its own code spans.
        lines.append(f"{start} {printable(text) if label == 'next' else escape(text)}")
    return "\n".join(lines) + "\n"


def _scope(decision: GateDecision) -> str:
    comparison = decision.comparison
    baselines = comparison.baselines if comparison else ()
    name = decision.audit.runs[0].name
    if len(decision.judged) > 1:
        baselines = tuple(dict.fromkeys(map(_of_the_file, baselines)))
        name = f"The {len(decision.judged)} runs of {_of_the_file(name)}"
    against = baselines[0] if len(baselines) == 1 else count(len(baselines), "baseline")
    subject = f"against {against}" if baselines else "with no baseline"
    return f"{name} {subject}, under the policy {decision.policy}"


def _of_the_file(name: str) -> str:
    return re.sub(r"#\d+$", "", name)


def _rows(decision: GateDecision) -> Iterator[tuple[str, str]]:
    audit = decision.audit
    for reason in decision.reasons:
        label = "fail" if reason.outcome is Outcome.FAIL else "unsure"
        yield label, shorten(f"{reason.id}: {reason.message}", _MOST_CHARACTERS)
        for cited in reason.evidence[:1]:
            yield (
                "at",
                f"{file_and_line(audit.runs[0], cited)}: {shorten(cited.text, 120)}".removesuffix(
                    ": "
                ),
            )
        if reason.remedy:
            yield "next", reason.remedy
    if decision.comparison:
        told = any(decision.comparison.reason in reason.message for reason in decision.reasons)
        yield from _comparison_rows(decision.comparison, told)
    for finding in audit.findings:
        if finding.waived is not None:
            yield "waived", f"{finding.rule}: {finding.waived}"
        elif finding.severity is Severity.WARNING:
            yield "warning", shorten(f"{finding.rule}: {finding.message}", _MOST_CHARACTERS)
    if notes := [f.rule for f in audit.findings if f.severity is Severity.NOTE and not f.waived]:
        yield "notes", ", ".join(notes)
    if audit.unchecked:
        yield "skipped", f"{count(len(audit.unchecked), 'rule')} lacked the facts to check."


def changes(comparison: Comparison) -> str:
    """What storing the candidate changes in the baseline."""
    rows = [*_comparison_rows(comparison, told=False, most=_MOST_ROWS)]
    rows += [("missing", f"{each.name}: {each.why}") for each in comparison.missing]
    return _with_rows("Against the stored baseline", rows)


def _comparison_rows(
    comparison: Comparison, told: bool, most: int = _MOST_SUSPECTS
) -> Iterator[tuple[str, str]]:
    for part in comparison.parts[:_MOST_PARTS]:
        yield "run", f"{part.candidate}: {part.verdict}"
    if not told:
        yield "rerun", f"{comparison.verdict.capitalize()}. {comparison.reason}"
    if comparison.diagnosis and (comparison.first_divergence or comparison.objections):
        yield "why", comparison.diagnosis
    for suspect in [each for each in comparison.suspects if not each.follows][:most]:
        allowed = ", which the policy allows" if suspect.allowed else ""
        yield "changed", f"{_change(suspect)}{allowed}"
    if gap := coverage.largest_gaps(comparison):
        yield "gap", gap
    if compared := coverage.compared(comparison, max(most, _MOST_RESULTS)):
        yield "compared", compared
    if left_out := coverage.left_out(comparison):
        yield "left out", left_out
    yield from (("note", note) for note in comparison.notes)


def _change(suspect: Difference) -> str:
    if suspect.key.startswith("notice."):
        is_new = suspect.baseline is None
        lines = suspect.candidate_evidence if is_new else suspect.baseline_evidence
        said = shorten(lines[0].text, 160) if lines else suspect.key
        return f"only the {'candidate' if is_new else 'baseline'} prints: {said}"
    old, new = (shorten(literal(value), 60) for value in (suspect.baseline, suspect.candidate))
    if suspect.key == keys.COMMIT:
        old, new = old[:12], new[:12]
    return f"{suspect.key} from {old} to {new}"


def _failing(audit: Audit) -> set[str]:
    return {finding.rule for finding in audit.findings if finding.severity is Severity.ERROR}
