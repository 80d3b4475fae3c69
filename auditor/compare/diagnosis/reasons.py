"""One line of reasoning for each changed input."""

import math
import re

from packaging.version import InvalidVersion, Version

from auditor.compare.diagnosis.changes import Change
from auditor.compare.diagnosis.context import Context
from auditor.compare.kinds import ChangeKind, words_of
from auditor.compare.wording import some
from auditor.model import keys
from auditor.model.conclusions.comparison import Ground, Impact, Shape, Verdict
from auditor.model.fact import Value
from auditor.patterns import lazy

_BY_KEY: dict[str, str] = {
    keys.LEARNING_RATE: "It scales every update.",
    keys.BATCH_SIZE: "Each update averages other examples.",
    keys.GLOBAL_BATCH_SIZE: "Each update averages another amount of data.",
    keys.ACCUMULATION: "Each update averages another amount of data.",
    keys.WORLD_SIZE: "The data is shared out differently, and the global batch moves with it.",
    keys.EPOCHS: "The run has another length, and so has any schedule tied to it.",
    keys.MAX_STEPS: "The run has another length, and so has any schedule tied to it.",
    keys.STEPS_PER_EPOCH: "No batch setting accounts for it, so the amount of data has changed.",
    keys.EVAL_EXAMPLES: "The results were measured on other data.",
    keys.PARAMETERS: "The model itself is another.",
    keys.TRAINABLE: "Another part of the model is being trained.",
}
_BY_KIND = {
    ChangeKind.SEED: "Another seed draws other initial weights, batches and dropout masks.",
    ChangeKind.HYPERPARAMETER: "It bears directly on what is learnt.",
    ChangeKind.SETTING: "The script was given another value, which may bear on the results.",
    ChangeKind.DATA: "The runs saw other data.",
    ChangeKind.CODE: "Other code ran.",
    ChangeKind.RESUME: (
        "A resume must restore the optimizer, the generators and the place in the data."
    ),
    ChangeKind.WARNING: "Only one of the runs prints it.",
    ChangeKind.LOCATION: "The run read another file or folder.",
    ChangeKind.PRECISION: "The arithmetic is rounded differently.",
    ChangeKind.SPLIT: "The global batch is the same, but it is summed in another order.",
    ChangeKind.HARDWARE: "Other hardware picks other kernels, which round differently.",
    ChangeKind.THREADS: "Sums are split over another number of threads, and round differently.",
    ChangeKind.KERNELS: "It changes which kernels run, or in what order.",
    ChangeKind.LIBRARY: "Another release may bring other kernels or defaults.",
    ChangeKind.SURROUNDINGS: "It rarely touches the arithmetic.",
    ChangeKind.INCIDENTAL: "It concerns places, names, logging or saving.",
}
_FAST_MATH = lazy(r"fast[-_]math|-Ofast")
_LOSS_SCALING_RELEASE = Version("4.46")
_TF32_CAPABILITY = Version("8.0")
_TF32_GAP = 0.05  # the first point may come after a whole epoch of coarser products


def reason(change: Change, context: Context, root: Change | None, varies: bool) -> str:
    if varies:
        return "The baselines differ in this too, so it is part of their noise."
    if root:
        return f"It follows from the change of {root.names[0] if root.names else root.key}."
    if change.kind is ChangeKind.INCIDENTAL:
        return change.remark or _BY_KIND[change.kind]
    if context.judgement.verdict is Verdict.IDENTICAL:
        return "It had no effect that the logs show."
    if change.key == keys.COMMIT and context.changed_files:
        return f"The commits differ in {some(context.changed_files)}."
    if known := signature(change, context):
        return known
    by_key = None if change.kind is ChangeKind.SPLIT else _BY_KEY.get(change.key)
    return f"{change.remark or by_key or _BY_KIND[change.kind]} {_fit(change, context)}".strip()


def signature(change: Change, context: Context) -> str | None:
    """The reasoning where this change and this gap together are a known cause."""
    ratio = context.gap.ratio if context.gap else None
    parting = context.loss_parting
    if ratio and change.key == "packages.transformers" and _spans(change, _LOSS_SCALING_RELEASE):
        return "Release 4.46 changed how the loss is scaled under gradient accumulation."
    if ratio and change.key in (keys.ACCUMULATION, keys.WORLD_SIZE, keys.BATCH_SIZE):
        old, new = context.numbers(change.key) or (1, 1)
        # Where the batch is only split differently, all of its parts move by that factor.
        is_accumulated = change.key == keys.BATCH_SIZE and _moves_by(
            context, keys.ACCUMULATION, ratio
        )
        if is_factor(ratio, new / old) and not is_accumulated:
            return (
                "The loss moved by this same factor, so it is summed where it should be averaged."
            )
    if change.key in (keys.GPU_NAME, keys.GPU_CAPABILITY) and _gains_tf32(context):
        return "Only one of these GPUs has TF32, which rounds float32 products to 10 bits."
    if change.key.startswith("build.") and _has_fast_math(change.old) != _has_fast_math(change.new):
        is_broken = context.judgement.ground is Ground.NON_FINITE
        if is_broken or context.shape in (None, Shape.GRADUAL_DRIFT):
            return "Fast math trades accuracy for speed, and can yield NaN far from its cause."
    if parting and parting.after and context.shape is Shape.SUDDEN_SPLIT:
        is_timed = re.search(r"\b(?:step|iter|after|from|start|at)", words_of(change.key))
        steps = [value for value in (change.old, change.new) if type(value) is int]
        if is_timed and any(parting.after <= step <= parting.step for step in steps):
            return "It names the very step at which the losses part."
    return None


def _moves_by(context: Context, key: str, ratio: float) -> bool:
    old, new = context.numbers(key) or (1, 1)
    return is_factor(ratio, new / old)


def is_factor(ratio: float, factor: float) -> bool:
    return factor != 1 and any(
        math.isclose(each, factor, rel_tol=0.1) for each in (ratio, 1 / ratio)
    )


def _fit(change: Change, context: Context) -> str:
    rounds = change.kind.impact is Impact.NUMERICS
    match context.shape:
        case Shape.AFTER_RESUME if change.kind is ChangeKind.RESUME:
            return "The losses part at the first point after it."
        case Shape.FROM_FIRST_STEP if not rounds:
            return "That fits a gap from the first step."
        case Shape.GRADUAL_DRIFT if rounds and change.kind is not ChangeKind.SURROUNDINGS:
            return "That fits a drift from the last digits."
        case Shape.SUDDEN_SPLIT if rounds:
            return "It would hardly cause so sudden a split."
        case Shape.SUDDEN_SPLIT if change.kind is ChangeKind.SEED:
            return "It would have shown from the first step."
    return ""


def _gains_tf32(context: Context) -> bool:
    runs = (context.baseline, context.candidate)
    is_half = any(run.value(keys.PRECISION) not in (None, "fp32") for run in runs)
    old, new = (run.value(keys.GPU_CAPABILITY) for run in runs)
    is_slight = context.gap and (context.gap.first or 1) <= _TF32_GAP
    fits = context.shape in (None, Shape.GRADUAL_DRIFT) or bool(is_slight)
    return fits and not is_half and _straddle(old, new, _TF32_CAPABILITY)


def _spans(change: Change, release: Version) -> bool:
    return _straddle(change.old, change.new, release)


def _straddle(old: Value, new: Value, boundary: Version) -> bool:
    try:
        low, high = sorted(Version(str(each)).release for each in (old, new))
    except InvalidVersion:
        return False
    return low < boundary.release <= high


def _has_fast_math(flags: Value) -> bool:
    return _FAST_MATH.search(str(flags)) is not None
