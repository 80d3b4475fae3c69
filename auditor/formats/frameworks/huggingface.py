"""The Hugging Face Trainer, and the trainers of PaddleNLP and Unsloth that print like it."""

import re
from collections.abc import Iterator, Sequence

from auditor.formats.recogniser import Found, NoMetrics, holds, on_block, on_line
from auditor.formats.stated import states
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim, Event, Mark
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax import extents
from auditor.syntax.extents import Watch
from auditor.syntax.values.scalars import clock, count, scalar

_TRAINING = {
    "num examples": keys.TRAIN_EXAMPLES,
    "num epochs": keys.EPOCHS,
    "num update steps per epoch": keys.STEPS_PER_EPOCH,
    "instantaneous batch size per": keys.BATCH_SIZE,
    "batch size per device": keys.BATCH_SIZE,
    "total train batch size": keys.GLOBAL_BATCH_SIZE,
    "total batch size": keys.GLOBAL_BATCH_SIZE,
    "gradient accumulation steps": keys.ACCUMULATION,
    "total optimization steps": keys.MAX_STEPS,
    "total steps": keys.MAX_STEPS,
    "num steps": keys.MAX_STEPS,
    "batch size": keys.BATCH_SIZE,
    "data parallel gpus": keys.DATA_PARALLEL,
}
_PAIR = lazy(r"([A-Z][\w ]{1,60}?)(?: \([^()]{0,80}\))? = (\d[\d,]{0,18})\b")
_PAIR_LINE = r"\w\)? += +\S"
_PAIRS = extents.while_matching(_PAIR_LINE)
_STRAYS = 4


def _banner_lines(_: Line) -> Watch:
    """Its pairs, between which a logger or another rank may write."""
    strays = 0
    while strays <= _STRAYS:
        line = yield strays == 0
        if "***" in line.text or (line.is_metrics and " = " not in line.text):
            break
        strays = 0 if re.search(_PAIR_LINE, line.text) else strays + 1
    return False


@on_block("** Running training **", "free finetuning | Num GPUs", extent=_banner_lines)
def training_banner(lines: Sequence[Line]) -> Found:
    yield NoMetrics()
    yield Mark(Event.LAUNCHED, lines[0].cite()[0], name="training banner")
    for line in lines:
        for name, value in _PAIR.findall(line.text):
            key = next(
                (key for start, key in _TRAINING.items() if name.lower().startswith(start)), None
            )
            # With a step limit and no data length, the Trainer plans sys.maxsize epochs.
            if key and count(value) < 10**10:
                yield line.claim(key, count(value), weight=1)


@on_block("** Running Evaluation **", "** Running Prediction **", extent=_PAIRS)
def evaluation_banner(lines: Sequence[Line]) -> Iterator[Claim]:
    for line in lines if "Eval" in lines[0].text else ():
        if examples := re.search(r"Num examples = ([\d,]+)", line.text):
            yield line.claim(keys.EVAL_EXAMPLES, count(examples[1]))


@on_block(" metrics *****", extent=_PAIRS, when=holds(r"\* \w+ metrics \*"))
def closing_metrics(lines: Sequence[Line]) -> Found:
    """Those of training are means over the run, and no points of its curves."""
    if "train metrics" in lines[0].text:
        yield NoMetrics()


@on_line("train_runtime", pattern=r"train_runtime['\"]?(?::| +=) +['\"]?([\d:.e+]+)")
def closing_summary(line: Line, match: re.Match[str]) -> Found:
    yield NoMetrics()
    yield Mark(Event.COMPLETED, line.cite()[0])
    yield line.claim(keys.DURATION, round(clock(match[1]), 2), weight=":" not in match[1])
    if epoch := re.search(r"'epoch': '?([\d.]+)", line.text):
        yield line.claim(keys.LAST_EPOCH, scalar(epoch[1]), around=epoch.start())


@on_line("Process rank: ", pattern=r"n_gpu: (\d{1,3}),? ?distributed training: (True|False)")
def one_process_on_several_gpus(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    """Some releases say `True` of every run, but a distributed worker has only one GPU."""
    gpus = int(match[1])
    if gpus > (match[2] == "True"):
        yield line.claim(keys.GPU_COUNT, gpus)
        yield line.claim(keys.DATA_PARALLEL, gpus, Basis.INFERRED)
        yield line.claim(keys.WORLD_SIZE, 1, Basis.INFERRED)


states("`--num_processes` was set", pattern=r"value of `([1-9]\d*)`", keys=(keys.WORLD_SIZE,))
states(
    "This implementation of AdamW is deprecated",
    pattern=r"Warning: This implementation of AdamW",
    implies={keys.OPTIMIZER: "adamw"},
    basis=Basis.INFERRED,
)
states("Training with DataParallel so", pattern="^ *Training with", implies={keys.WORLD_SIZE: 1})
states("Num processes: ", pattern=r"^Num processes: (\d+)", keys=(keys.WORLD_SIZE,))
states(
    "accumulation steps mismatch",
    pattern=r"DeepSpeed config has (\d+)\. Using DeepSpeed",
    keys=(keys.ACCUMULATION,),
)
states("free finetuning | Num GPUs", pattern=r"Num GPUs(?: used)? = (\d+)", keys=(keys.WORLD_SIZE,))
# Unsloth's "CUDA" is the compute capability, and its "CUDA Toolkit" is PyTorch's runtime.
states(
    "CUDA Toolkit",
    pattern=r"CUDA(?: =|:) (\d+\.\d)\. CUDA Toolkit(?: =|:) (\d+\.\d)",
    keys=(keys.GPU_CAPABILITY, keys.CUDA_RUNTIME),
)


@on_line(", Epoch ", pattern=r"^\[ *(\d+)/(\d+) [\d:]+.*, Epoch [\d.]+/\d+\]$")
def notebook_progress(line: Line, match: re.Match[str]) -> Found:
    done, total = int(match[1]), int(match[2])
    yield line.claim(keys.MAX_STEPS, total)
    yield line.claim(keys.LAST_STEP, done, weight=done)
    yield line.claim(keys.PROGRESS, done / total if done < total else 1, weight=done)
