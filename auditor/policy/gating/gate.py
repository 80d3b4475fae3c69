"""Pass, fail or cannot tell."""

import dataclasses
import math
from collections.abc import Iterator, Sequence

from msgspec import structs

from auditor.compare import sequences
from auditor.compare.diagnosis.advice import STORE_ANEW
from auditor.compare.diagnosis.context import ChangedFiles
from auditor.compare.verdict.judgement import not_compared
from auditor.compare.wording import percent
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.conclusions.comparison import Comparison, Ground, Verdict
from auditor.model.conclusions.finding import Audit, Severity
from auditor.model.conclusions.tolerance import SYSTEM, Tolerance
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE, RESULT_PREFIXES, TRAIN_LOSS
from auditor.policy.checking import engine
from auditor.policy.comparing import compare_one
from auditor.policy.gating import bounds
from auditor.policy.gating.decision import GateDecision, Outcome, Reason
from auditor.policy.policy import Policy

_ACCEPT = "Undo the change or, if it is meant, store this run as the baseline with `--accept`."
_RUN_TO_THE_END = "Run it to a sound end."
_WORST_FIRST = (Outcome.FAIL, Outcome.CANNOT_TELL, Outcome.PASS)


def decide(
    candidates: Sequence[Run], baselines: Sequence[Run], policy: Policy, files: ChangedFiles
) -> GateDecision:
    """Each run of a file must pass. A failure outweighs any doubt, and no waiver lifts a doubt."""
    order = sequences.in_order(baselines, candidates)
    decisions = [
        _decide(run, [baselines[at] for at in group], policy, files)
        for run, group in zip(candidates, order.baselines, strict=True)
    ]
    if len(decisions) == 1 and not order.unmatched:
        return decisions[0]
    reasons = [
        structs.replace(reason, message=f"{run.name}: {reason.message}")
        for run, decision in zip(candidates, decisions, strict=True)
        for reason in decision.reasons
    ]
    if order.unmatched:
        is_reread = any(run.auditor != candidates[0].auditor for run in baselines)
        remedy = "Give files with the same runs, or pick one of each with `FILE#N`."
        message = not_compared(order.unmatched)
        reasons.append(_doubt("runs-unmatched", message, STORE_ANEW if is_reread else remedy))
    compared = [each.comparison for each in decisions if each.comparison]
    first = sequences.worst(compared) if compared else None
    shown = min(
        decisions,
        key=lambda each: (each.comparison is not first, _WORST_FIRST.index(each.outcome)),
    )
    whole = first and sequences.as_a_whole(first, compared, order, baselines)
    decision = _decision(reasons, policy, shown.audit, whole)
    return structs.replace(decision, judged=tuple(run.name for run in candidates))


def _decide(
    candidate: Run, baselines: Sequence[Run], policy: Policy, files: ChangedFiles
) -> GateDecision:
    comparison = compare_one(baselines, candidate, policy, files) if baselines else None
    counted = [baselines[index] for index in comparison.counted] if comparison else []
    renamed = comparison.renamed.items() if comparison else ()
    tolerance = dataclasses.replace(policy.comparison, renamed={new: old for old, new in renamed})
    audit = engine.apply(policy, [candidate], counted)
    reasons = [*_errors(audit), *bounds.unmet(candidate, tolerance), *_gaps(candidate, tolerance)]
    reasons += _cuts([candidate, *counted])
    if comparison and not _may_be_garbled(comparison, [candidate, *counted]):
        reference = baselines[comparison.reference]
        completed = all(run.value(keys.STATUS) == "completed" for run in (candidate, reference))
        reasons += _disagreement(comparison, tolerance, completed)
        reasons += _uncompared(comparison, is_reread=reference.auditor != candidate.auditor)
    return _decision(reasons or [*_undefined(candidate, tolerance)], policy, audit, comparison)


def _decision(
    reasons: Sequence[Reason], policy: Policy, audit: Audit, comparison: Comparison | None
) -> GateDecision:
    ordered = sorted(reasons, key=lambda reason: reason.outcome is not Outcome.FAIL)
    outcome = ordered[0].outcome if ordered else Outcome.PASS
    return GateDecision(
        outcome, policy.name, tuple(ordered), audit, comparison, (audit.runs[0].name,)
    )


def _may_be_garbled(comparison: Comparison, runs: Sequence[Run]) -> bool:
    """Words that did not decode may have told two curves apart, so a difference proves nothing."""
    is_garbled = any(note.is_of_garbled_text for run in runs for note in run.diagnostics)
    return is_garbled and comparison.ground not in (Ground.ENDING, Ground.NON_FINITE)


def _errors(audit: Audit) -> Iterator[Reason]:
    for finding in audit.findings:
        if finding.severity is Severity.ERROR and finding.waived is None:
            yield Reason(finding.rule, Outcome.FAIL, finding.message, finding.fix, finding.evidence)


def _results(run: Run, tolerance: Tolerance) -> list[str]:
    return [
        name
        for name in run.series
        if name.startswith(RESULT_PREFIXES) and name != LEARNING_RATE and tolerance.counts(name)
    ]


def _gaps(run: Run, tolerance: Tolerance) -> Iterator[Reason]:
    status = run.value(keys.STATUS)
    if not _results(run, tolerance):
        wanted = " or ".join(tolerance.chosen_results) or "loss or evaluation metric"
        yield _doubt(
            "no-results",
            f"The log shows no {wanted}.",
            "Check that this is the training log. `auditor extract --unread` lists the lines that "
            "were not understood, and `templates` in the policy can read them.",
        )
    if status not in ("completed", "failed", "interrupted"):
        yield _doubt(
            "no-ending",
            "The log does not show how the run ended.",
            "Keep the whole log, or pass the script's exit code with `--exit-code`.",
        )


def _undefined(run: Run, tolerance: Tolerance) -> Iterator[Reason]:
    """A rule, which a policy may waive, speaks of a loss that is not finite, but of no other."""
    is_ruled = run.value(risk_keys.NONFINITE_LOSS) not in (None, "no")
    finals = (run.series[name].value[-1] for name in _results(run, tolerance))
    if not is_ruled and not any(map(math.isfinite, finals)):
        yield _doubt(
            "no-results",
            "No result ends as a finite number.",
            "Find where the results stop being finite, and run it again.",
        )


def _cuts(runs: Sequence[Run]) -> Iterator[Reason]:
    cuts = (f"{run.name}: {note.message}" for run in runs for note in run.diagnostics if note.cut)
    if cut := next(cuts, None):
        yield _doubt(
            "record-cut", f"Not all was read of {cut}", "Supply an input that reads whole."
        )


def _disagreement(
    comparison: Comparison, tolerance: Tolerance, completed: bool
) -> Iterator[Reason]:
    match comparison.verdict:
        case Verdict.DIVERGED if completed and _may_be_luck(comparison) and not tolerance.identical:
            yield _doubt(
                "noise-unknown",
                f"{comparison.reason} With no known seed and no changed input, that may be chance.",
                "Fix the seed and print it, or give three or more repeats as baselines.",
            )
        case Verdict.DIVERGED:
            is_unsound = comparison.stopped_short or comparison.ground is Ground.NON_FINITE
            remedy = _RUN_TO_THE_END if is_unsound else _ACCEPT
            outside = (each for each in comparison.results if not each.within)
            named = (each for each in outside if f"{each.metric} " in comparison.reason)
            cited = next((each.candidate_evidence for each in named), ())
            yield Reason("rerun-diverged", Outcome.FAIL, comparison.reason, remedy, cited)
        case Verdict.CONSISTENT if tolerance.identical:
            message = (
                "The rerun is close to the baseline, but the policy asks for an identical one."
            )
            yield Reason("rerun-not-identical", Outcome.FAIL, message, _ACCEPT)
        case Verdict.CONSISTENT if _is_too_noisy(comparison, tolerance):
            yield _doubt(
                "too-noisy",
                "The baselines vary so much that a change of more than "
                f"{percent(tolerance.detectable_limit)} could hide in every result.",
                "Add baselines, or give one that has the candidate's seed.",
            )


def _uncompared(comparison: Comparison, is_reread: bool) -> Iterator[Reason]:
    """A run that did not get as far lacks its results as a matter of course."""
    if comparison.verdict is Verdict.INCONCLUSIVE:
        message = comparison.reason
    elif comparison.missing and comparison.ground is not Ground.ENDING:
        message = not_compared(comparison.missing)
    else:
        return
    remedy = "Print it again as the baseline did or, if the change is meant, use `--accept`."
    if comparison.stopped_short:
        remedy = "Let it train as far as the steps that are compared."
    elif is_reread:
        remedy = f"Another release read the baseline. {STORE_ANEW}"
    elif {each.name for each in comparison.missing} & {each.name for each in comparison.artifacts}:
        remedy = (
            "Make the training exact, or list `artifacts.*` under the policy's `allow_changes`."
        )
    yield _doubt("rerun-inconclusive", message, remedy)


def _may_be_luck(comparison: Comparison) -> bool:
    """Runs that chance alone sets apart differ from the start, and in nothing but their results."""
    explained = comparison.seed_known or comparison.noise_estimated or comparison.suspects
    grounds = {each.ground for each in comparison.objections}
    return grounds == {Ground.RESULTS} and not explained and not _trains_alike(comparison)


def _trains_alike(comparison: Comparison) -> bool:
    return comparison.curves.get(TRAIN_LOSS, 0) > 1 and TRAIN_LOSS not in comparison.partings


def _is_too_noisy(comparison: Comparison, tolerance: Tolerance) -> bool:
    return all(
        check.method == "interval"
        and (check.detectable is None or check.detectable > tolerance.detectable_limit)
        for check in comparison.results
        if not check.metric.startswith(SYSTEM)
    )


def _doubt(name: str, message: str, remedy: str) -> Reason:
    return Reason(name, Outcome.CANNOT_TELL, message, remedy)
