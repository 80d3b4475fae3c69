"""The diagnosis in a sentence or two, and what to check next."""

from collections.abc import Iterator, Sequence

from auditor.compare.diagnosis.context import Context
from auditor.compare.diagnosis.reasons import is_factor
from auditor.compare.verdict.noise import FEWEST_FOR_NOISE
from auditor.compare.wording import some
from auditor.model import keys
from auditor.model.catalogue import capture_keys, risk_keys
from auditor.model.conclusions.comparison import Difference, Ground, Impact, Parting, Shape, Verdict
from auditor.model.series import TRAIN_LOSS

STORE_ANEW = (
    "Store the baseline anew with this release: `auditor gate LOG --baseline FILE --accept`, on "
    "the baseline's own log or on a rerun of its commit."
)
_REPEAT = "`auditor repeat -- COMMAND` finds out whether the training repeats itself, and why not."


def diagnosis(context: Context, suspects: Sequence[Difference]) -> str:
    judgement = context.judgement
    is_alike = not context.partings and judgement.verdict is not Verdict.DIVERGED
    if judgement.verdict is Verdict.IDENTICAL or judgement.ground is Ground.REREAD:
        return ""
    if judgement.verdict is Verdict.INCONCLUSIVE and is_alike:
        return ""
    return " ".join(filter(None, (*_course(context), _cause(context, suspects))))


def next_steps(context: Context, suspects: Sequence[Difference]) -> Iterator[str]:
    verdict, ground = context.judgement.verdict, context.judgement.ground
    if verdict is Verdict.INCONCLUSIVE:
        yield from _to_compare(context)
    if verdict is not Verdict.DIVERGED:
        return
    if ground is Ground.ENDING:
        yield _ending(context)
    if ground is Ground.ARTIFACT:
        yield "Check what the code saves. A file that holds a time differs on every run."
    if ground in (Ground.ENDING, Ground.ARTIFACT, Ground.SYSTEM) and not context.partings:
        return
    yield from _scaling(context)
    roots = [each for each in suspects if not each.follows]
    inputs = [each for each in roots if not each.key.startswith("code.")]
    if context.shape is Shape.AFTER_RESUME:
        yield "Check that the checkpoint restores the generators, the sampler and the scheduler."
    elif len(inputs) > 1:
        yield "Undo the suspects one at a time, from the top, to see which one matters."
    if not any(each.impact is Impact.RESULTS for each in inputs):
        yield from _unlogged(context, has_other_code=roots != inputs)
    if not any(each.impact is Impact.RESULTS for each in suspects):
        runs = (context.baseline, context.candidate)
        lacking = [run for run in runs if not run.value(capture_keys.CAPTURED)]
        if lacking:
            which = "both runs" if len(lacking) > 1 else lacking[0].name
            yield f"Launch {which} through `auditor run`, which records code, data and environment."
    if not suspects:
        yield _REPEAT


def position(parting: Parting) -> str:
    """`at step 60`, with its range where a record lacks the points just before."""
    noun = parting.axis.replace("index", "point")
    if parting.thinned and parting.after is not None:
        return f"after {noun} {parting.after:,} and by {noun} {parting.step:,}"
    return f"at {noun} {parting.step:,}"


def _course(context: Context) -> Iterator[str]:
    first, parting, gap = context.first_to_part, context.loss_parting, context.gap
    if first and (first != TRAIN_LOSS or not gap):
        yield f"{first} is the first to differ, {position(context.partings[first])}."
    elif not first and context.judgement.aligned:
        yield "The curves agree wherever both runs logged them."
    if parting and gap:
        where, ratio = position(parting), gap.ratio or 1
        yield {
            Shape.AFTER_RESUME: f"The losses part {where}, the first point after a resume.",
            Shape.CONSTANT_RATIO: f"The loss is {ratio:g} times the baseline's throughout.",
            Shape.GRADUAL_DRIFT: f"The losses part {where}, in their last digits, and then drift.",
            Shape.SUDDEN_SPLIT: f"The losses are equal at first, and split {where}.",
            Shape.FROM_FIRST_STEP: f"The losses differ from the first shared point, {where}.",
        }[gap.shape]


def _cause(context: Context, suspects: Sequence[Difference]) -> str:
    files = f"The commits differ in {some(context.changed_files)}." if context.changed_files else ""
    inputs = [each for each in suspects if not each.key.startswith("code.")]
    if not inputs and context.shared_risks:
        risk = context.shared_risks[0]
        said = f"Both runs have the finding {risk.rule}, which explains so small a gap. {risk.why}"
        return f"{said} {files}".strip()
    if not suspects:
        is_noise = context.is_gap_small or context.has_noise
        if context.judgement.verdict is Verdict.CONSISTENT and is_noise:
            return "No changed input shows, so it passes for noise."
        if context.judgement.verdict is Verdict.CONSISTENT and not context.partings:
            return ""
        return "Nothing in these logs explains it."
    first = suspects[0]
    if first.key.startswith("code."):
        return (
            f"Only the code is known to have changed. {files}".strip()
            if not inputs
            else "The likeliest cause is the code."
        )
    cause = f"The likeliest cause is {first.names[0] if first.names else first.key}."
    if context.judgement.ground is Ground.ENDING and not context.partings:
        cause = cause.replace("likeliest cause", "likeliest of the changed inputs")
    elif first.impact is Impact.NUMERICS and context.shape is Shape.SUDDEN_SPLIT:
        besides = "Besides the code, only" if len(inputs) < len(suspects) else "Only"
        cause = f"{besides} changes of rounding show, and they hardly explain it."
    return f"{cause} {files}".strip()


def _to_compare(context: Context) -> Iterator[str]:
    judgement = context.judgement
    needed = [each.name for each in judgement.uncompared if each.needed]
    facts = context.baseline.facts
    files = [name for name in needed if capture_keys.ARTIFACTS.member(name) in facts]
    results = [name for name in needed if name not in files]
    if files:
        yield f"Launch the candidate through `auditor run`, with `--artifact` for {some(files)}."
    if judgement.runs.ends.is_short and judgement.ground is not Ground.REREAD:
        yield "Let the candidate train as far as the steps that are compared."
    elif context.baseline.auditor != context.candidate.auditor:
        yield f"If the candidate's log does print what is missing: {STORE_ANEW}"
    elif judgement.ground is Ground.NOTHING_SHARED:
        yield "Both runs must print a loss or an evaluation metric."
    elif results or not files:
        yield "Have the candidate print each result of the baseline, at the same step."
    if any(name not in context.candidate.series for name in results):
        yield "`auditor extract --unread LOG` lists the lines that were not understood."


def _ending(context: Context) -> str:
    status = context.candidate.value(keys.STATUS)
    if status == "completed":
        return "Look for what ends the loop: a `break`, a limit on steps, or data that runs out."
    if status == "incomplete":
        return (
            "A log that just stops was killed, is still running, or lost its last lines. "
            "Check the scheduler's record of the job."
        )
    message = context.candidate.value(keys.MESSAGE)
    said = f" Its log says: {str(message)[:200]}" if message else ""
    return f"`auditor audit` on the candidate shows where it stopped.{said}"


def _scaling(context: Context) -> Iterator[str]:
    if not context.gap or not context.gap.ratio:
        return
    for key, what in ((keys.ACCUMULATION, "accumulation steps"), (keys.WORLD_SIZE, "processes")):
        old, new = context.numbers(key) or (1, 1)
        if any(is_factor(context.gap.ratio, count) for count in (old, new, new / old)):
            yield f"The factor is near that of the {what}: check where the loss is divided by it."
            return
    yield "A constant factor points to loss scaling, such as a sum where there was a mean."


def _unlogged(context: Context, has_other_code: bool) -> Iterator[str]:
    runs, first = (context.baseline, context.candidate), context.first_to_part
    parting = context.partings[first] if first else None
    if any(run.value(keys.SEED) is None for run in runs) and not (parting and parting.after):
        yield "A log shows no seed, so this may be chance. Set a seed and print it."
    if context.shared_risks:
        yield context.shared_risks[0].fix
    elif context.shape is Shape.GRADUAL_DRIFT:
        is_on = all(run.value(risk_keys.DETERMINISTIC) for run in runs)
        if not is_on and any(run.value(keys.ACCELERATOR) != "cpu" for run in runs):
            yield "Sums in no fixed order drift like this. Turn on deterministic algorithms."
    elif first and not first.startswith("train/") and TRAIN_LOSS in context.judgement.aligned:
        yield "The training agrees until then, so look at the evaluation's data and mode."
    elif context.shape is Shape.SUDDEN_SPLIT and (parting := context.loss_parting):
        yield (
            f"Look at what the code does between {parting.after:,} and {parting.step:,}: "
            "an evaluation, a checkpoint, a new epoch or a change of phase."
        )
    elif context.shape is not Shape.CONSTANT_RATIO and not has_other_code:
        is_same = all(run.value(capture_keys.CAPTURED) for run in runs)
        yield (
            f"{'Look' if is_same else 'Compare the code and the data, and look'} for order that no "
            "seed fixes: a Python set of strings without PYTHONHASHSEED, or an unsorted folder."
        )
    if context.is_gap_small and len(context.group) < FEWEST_FOR_NOISE:
        yield "Give three or more repeats as baselines, so that their noise is measured."
