"""Ranking changes by how well each fits the way the curves part."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from auditor.compare.diagnosis import reasons
from auditor.compare.diagnosis.changes import Change, normal
from auditor.compare.diagnosis.context import Context
from auditor.compare.diagnosis.effective import all_changes
from auditor.compare.diagnosis.gap import resume_step
from auditor.compare.kinds import ChangeKind
from auditor.compare.verdict.curves import LOGGED_RATE
from auditor.model import keys
from auditor.model.catalogue import capture_keys, risk_keys
from auditor.model.conclusions.comparison import Difference, Impact, Shape, Verdict
from auditor.model.conclusions.tolerance import Tolerance
from auditor.model.fact import Evidence
from auditor.model.run import Run
from auditor.model.series import TRAIN_LOSS

_COLUMNS = {Shape.GRADUAL_DRIFT: 1, Shape.SUDDEN_SPLIT: 2, Shape.CONSTANT_RATIO: 3}
# Only the order within a column means anything: from the first step, drift, split, ratio.
_WEIGHTS = {
    ChangeKind.HYPERPARAMETER: (90, 50, 80, 70),
    ChangeKind.SEED: (85, 40, 45, 20),
    ChangeKind.DATA: (80, 35, 65, 40),
    ChangeKind.LOCATION: (62, 25, 42, 30),
    ChangeKind.SETTING: (70, 45, 75, 60),
    ChangeKind.CODE: (60, 48, 70, 65),
    ChangeKind.WARNING: (58, 28, 58, 22),
    ChangeKind.RESUME: (55, 30, 60, 25),
    ChangeKind.PRECISION: (50, 80, 40, 35),
    ChangeKind.SPLIT: (45, 78, 35, 75),
    ChangeKind.KERNELS: (40, 72, 32, 18),
    ChangeKind.HARDWARE: (38, 75, 30, 15),
    ChangeKind.THREADS: (32, 70, 25, 10),
    ChangeKind.LIBRARY: (35, 60, 28, 55),
    ChangeKind.SURROUNDINGS: (10, 20, 10, 5),
    ChangeKind.INCIDENTAL: (0, 0, 0, 0),
}
_BATCH_PARTS = (keys.BATCH_SIZE, keys.ACCUMULATION, keys.WORLD_SIZE, keys.DATA_PARALLEL)
_EPOCH_PARTS = (*_BATCH_PARTS, keys.GLOBAL_BATCH_SIZE, keys.DATASET, keys.TRAIN_EXAMPLES)
_ROOTS: Mapping[str, tuple[str, ...]] = {
    keys.GLOBAL_BATCH_SIZE: _BATCH_PARTS,
    keys.DATA_PARALLEL: (keys.WORLD_SIZE,),
    keys.STEPS_PER_EPOCH: _EPOCH_PARTS,
    keys.MAX_STEPS: (keys.EPOCHS, *_EPOCH_PARTS, keys.STEPS_PER_EPOCH),
    keys.EPOCHS: (keys.MAX_STEPS, *_EPOCH_PARTS),
    keys.TRAIN_EXAMPLES: (keys.DATASET,),
    keys.EVAL_EXAMPLES: (keys.DATASET,),
    keys.PARAMETERS: (keys.MODEL_NAME,),
    keys.TRAINABLE: (keys.MODEL_NAME, keys.PARAMETERS),
    keys.GPU_CAPABILITY: (keys.GPU_NAME,),
    keys.GPU_ARCHITECTURE: (keys.GPU_NAME, keys.GPU_CAPABILITY),
    keys.GPU_COUNT: (keys.WORLD_SIZE,),
    keys.BUILD_ARCH: (keys.GPU_NAME,),
    keys.CUDA_DRIVER_API: (keys.DRIVER,),
    keys.CUDA_RUNTIME: ("packages.torch",),
    capture_keys.SCRIPT_DIGEST: (keys.COMMIT, capture_keys.CHANGES),
    keys.ACCELERATOR: (risk_keys.CPU_FALLBACK,),
}
_MEASURED = (keys.PARAMETERS, keys.TRAINABLE, keys.MAX_STEPS, keys.STEPS_PER_EPOCH)
_OF_EVERY_PULL_REQUEST = (keys.COMMIT, keys.DIRTY, capture_keys.CHANGES, capture_keys.SCRIPT_DIGEST)
_WIDE_GAP = 0.02


def differences(context: Context, tolerance: Tolerance) -> list[Difference]:
    found = [_in_context(change, context) for change in all_changes(context)]
    live = {change.key: change for change in found if change.kind is not ChangeKind.INCIDENTAL}
    ranked = []
    for change in found:
        root = _root(change, live)
        varies = _varies(change, context)
        impact = change.kind.impact
        if varies and context.has_noise and context.judgement.verdict is Verdict.DIVERGED:
            impact = Impact.NONE  # the interval already allows for it
        allowed = tolerance.allows(change.key, *change.names)
        is_allowed = allowed or bool(root and tolerance.allows(root.key, *root.names))
        difference = Difference(
            str(change.key),
            change.names,
            change.old,
            change.new,
            impact,
            reasons.reason(change, context, root, varies),
            change.old_evidence,
            change.new_evidence,
            str(root.key) if root else None,
            is_allowed,
        )
        weight = _weight(change, context)
        if root:
            weight = min(weight, _weight(root, context)) // 3
        ranked.append(((impact is Impact.NONE, varies, is_allowed, -weight), difference))
    return [difference for _, difference in sorted(ranked, key=lambda entry: entry[0])]


def _in_context(change: Change, context: Context) -> Change:
    if change.key in _BATCH_PARTS and _keeps_global_batch(context):
        return replace(change, kind=ChangeKind.SPLIT)
    if change.kind is ChangeKind.SETTING and _is_reading(change, context):
        remark = "It is a figure printed during training, so it is an outcome."
        return replace(change, kind=ChangeKind.INCIDENTAL, remark=remark)
    if change.key == keys.RESUMED and context.shape is not Shape.AFTER_RESUME:
        steps = [at for run in (context.baseline, context.candidate) if (at := resume_step(run))]
        agreed = context.loss_parting.after if context.loss_parting else None
        is_identical = context.judgement.verdict is Verdict.IDENTICAL
        if is_identical or (steps and agreed and agreed > max(steps)):
            remark = "The runs still agree after the resume."
            return replace(change, kind=ChangeKind.INCIDENTAL, remark=remark)
    return change


def _is_reading(change: Change, context: Context) -> bool:
    """Whether both logs print this fraction only once training is under way."""

    def is_late(run: Run, cited: Sequence[Evidence]) -> bool:
        start = run.series[TRAIN_LOSS].evidence[:1] if TRAIN_LOSS in run.series else ()
        pairs = [(first, line) for first in start for line in cited]
        return bool(pairs) and all(a.source == b.source and 0 < a.line < b.line for a, b in pairs)

    is_fraction = isinstance(change.old, float) and isinstance(change.new, float)
    sides = ((context.baseline, change.old_evidence), (context.candidate, change.new_evidence))
    return is_fraction and all(is_late(*side) for side in sides)


def _keeps_global_batch(context: Context) -> bool:
    if sizes := context.numbers(keys.GLOBAL_BATCH_SIZE):
        return sizes[0] == sizes[1]
    old = new = 1.0
    for key in (keys.BATCH_SIZE, keys.ACCUMULATION, keys.WORLD_SIZE):
        one, other = context.numbers(key) or (1, 1)
        old, new = old * one, new * other
    return old == new


def _root(change: Change, live: Mapping[str, Change]) -> Change | None:
    """The change that this one merely results from. What a setting states is its own root."""
    if change.kind is ChangeKind.SEED and (seed := live.get(keys.SEED)) and seed is not change:
        return seed if (seed.old, seed.new) == (change.old, change.new) else None
    if change.key not in _ROOTS or change.kind is ChangeKind.INCIDENTAL:
        return None
    roots: Sequence[Change] = [live[key] for key in _ROOTS[change.key] if key in live]
    if change.names:
        return next((r for r in roots if r.names and change.key == keys.GLOBAL_BATCH_SIZE), None)
    if change.key in (keys.MAX_STEPS, keys.EPOCHS):  # of these two, only a stated one is a root
        roots = [r for r in roots if r.names or r.key not in (keys.MAX_STEPS, keys.EPOCHS)]
    return next(iter(roots), None)


def _varies(change: Change, context: Context) -> bool:
    """Whether the baselines differ in this among themselves, as the candidate does from one."""
    if len(context.group) < 2 or change.kind is ChangeKind.INCIDENTAL:
        return False
    seen = [normal(run.value(change.key)) for run in context.group if change.key in run.facts]
    distinct = len({repr(value) for value in seen})
    is_seed = change.kind is ChangeKind.SEED
    return distinct > 1 and (is_seed or normal(change.new) in seen or distinct == len(seen) > 2)


def _weight(change: Change, context: Context) -> int:
    shape, gap = context.shape, context.gap
    if change.kind is ChangeKind.RESUME and shape is Shape.AFTER_RESUME:
        return 200
    if change.key in _OF_EVERY_PULL_REQUEST:
        return 3
    column = _COLUMNS.get(shape, 0) if shape else 0
    if shape is Shape.GRADUAL_DRIFT and gap and (gap.last or 1) > _WIDE_GAP:
        # A changed rate also starts small, during warm-up, and then opens a wide gap.
        column = 1 if change.kind is not ChangeKind.HYPERPARAMETER else 0
    elif not shape and context.partings and context.judgement.verdict is Verdict.CONSISTENT:
        column = 1
    parting = context.loss_parting
    if (
        change.kind is ChangeKind.SEED
        and column == 1
        and not (parting and (parting.after or 0) > 1)
    ):
        column = 0  # untrained models score almost alike, so another seed also starts small
    weight = _WEIGHTS[change.kind][column]
    if reasons.signature(change, context) or change.key == LOGGED_RATE:
        weight += 45
    if change.key == keys.ACCUMULATION and shape is Shape.CONSTANT_RATIO:
        weight += 1  # of the parts of a batch, it is the one that a loop must divide by
    if change.key in _MEASURED and not change.names:
        weight = min(weight, _WEIGHTS[ChangeKind.SETTING][column] - 1)
    return weight
