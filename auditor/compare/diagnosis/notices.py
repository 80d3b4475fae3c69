"""Warnings that only one of the runs printed."""

import math
from bisect import bisect_right
from collections.abc import Iterator

from auditor.compare.diagnosis.changes import Change
from auditor.compare.diagnosis.context import Context
from auditor.compare.kinds import ChangeKind
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.catalogue.key import Key
from auditor.model.conclusions.comparison import Ground
from auditor.model.fact import Fact
from auditor.model.run import Run
from auditor.model.series import TRAIN_LOSS
from auditor.patterns import lazy

_KINDS: dict[Key, ChangeKind] = {
    risk_keys.SKIPPED_WEIGHTS: ChangeKind.DATA,
    risk_keys.NEW_BODY: ChangeKind.DATA,
    risk_keys.RANDOM_SEED: ChangeKind.SEED,
    risk_keys.RANDOM_STATE_LOST: ChangeKind.WARNING,
    risk_keys.DATA_POSITION_LOST: ChangeKind.WARNING,
    risk_keys.NOT_CONVERGED: ChangeKind.WARNING,
    risk_keys.STALE_CACHE: ChangeKind.WARNING,
    risk_keys.IGNORED_SETTINGS: ChangeKind.WARNING,
    risk_keys.CPU_FALLBACK: ChangeKind.HARDWARE,
    risk_keys.QUANTIZED: ChangeKind.PRECISION,
    risk_keys.TRUNCATED_TYPES: ChangeKind.PRECISION,
    risk_keys.TF32: ChangeKind.PRECISION,
    risk_keys.COMPILED: ChangeKind.KERNELS,
    risk_keys.FUSED_ATTENTION: ChangeKind.KERNELS,
    risk_keys.NONDETERMINISTIC_OPS: ChangeKind.KERNELS,
}
_OF_A_LATER_RELEASE = lazy(r"(?i)deprecat|FutureWarning|will be removed|future (?:vers|rel)")


def one_sided(context: Context) -> Iterator[Change]:
    """Another release may not have looked for a warning, so its silence says nothing."""
    baseline, candidate = context.baseline, context.candidate
    if baseline.auditor != candidate.auditor:
        return
    for side, run, others in (
        ("candidate", candidate, context.group),
        ("baseline", baseline, [candidate]),
    ):
        only = {
            key: fact
            for key, fact in run.facts.items()
            if key.startswith("notice.") and not any(key in other.facts for other in others)
        }
        if run is baseline:
            only = {key: fact for key, fact in only.items() if _line(fact) <= _reached(context)}
        told = {line.line for key in _KINDS if key in only for line in only[key].evidence}
        for key, fact in only.items():
            if key in _KINDS:
                known = next(each for each in _KINDS if each == key)
                yield _change(side, key, known.label.lower(), fact, _KINDS[known], known.meaning)
            elif key.startswith(risk_keys.WARNINGS.member("")) and _line(fact) not in told:
                is_idle = _OF_A_LATER_RELEASE.search(str(fact.value)) or _is_fallout(run, fact)
                kind = ChangeKind.INCIDENTAL if is_idle else ChangeKind.WARNING
                yield _change(side, key, "a warning", fact, kind, "")


def _change(side: str, key: str, name: str, fact: Fact, kind: ChangeKind, meaning: str) -> Change:
    remark = f"Only the {side} prints it. {meaning}".strip()
    if side == "candidate":
        return Change(key, (name,), None, fact.value, kind, (), fact.evidence, remark)
    return Change(key, (name,), fact.value, None, kind, fact.evidence, (), remark)


def _line(fact: Fact) -> int:
    return fact.evidence[0].line if fact.evidence else 0


def _reached(context: Context) -> float:
    """The baseline's line at which the candidate stopped, so that it could not print the rest."""
    end, loss = context.judgement.runs.ends.candidate, context.baseline.series.get(TRAIN_LOSS)
    is_cut = context.judgement.ground is Ground.ENDING or context.judgement.runs.ends.is_short
    if not is_cut:
        return math.inf
    if not end or not loss or not loss.line:
        return 0
    return float(loss.line[max(0, bisect_right(loss.step, end.step) - 1)])


def _is_fallout(run: Run, fact: Fact) -> bool:
    """What a run prints once it has crashed follows from the crash."""
    is_broken = run.value(keys.STATUS) in ("failed", "interrupted")
    return is_broken and _line(fact) >= _line(run.facts[keys.STATUS]) > 0
