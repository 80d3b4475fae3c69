"""Sentences in which scripts commonly state their plan, their model and their data."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.formats.stated import marks, states
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim, Event
from auditor.model.fact import Basis
from auditor.syntax.values.scalars import count

_COUNT = r"(\d[\d,]{0,18}+)(?!\.\d|%)"

states(
    "seed",
    pattern=r"(?i)(?:^|(?<!local )(?<!data )(?<!tensor )\b)(?:seeds? (?:is |are |has been )?"
    r"(?:set|fixed|configured|initiali[sz]ed) (?:to|as|with)"
    r"|set(?:ting)? (?:the |all )?(?:random |global |manual |fixed )*seeds? (?:to|as)?"
    r"|using (?:a generated )?(?:random |manual )?seed|seeded with|(?:random|manual) seed(?: is)?)"
    r"[:= ]*+(\d{1,19})\b",
    keys=(keys.SEED,),
)
states("随机种子", pattern=r"随机种子(?:已?设置?)?[为:：][:： ]*(\d{1,19})", keys=(keys.SEED,))
states(
    " epochs",
    pattern=r"(?i)(?:train(?:ing)?|run(?:ning)?) for (\d{1,6}) epochs",
    keys=(keys.EPOCHS,),
)
states("Scheduled epochs", pattern=r"Scheduled epochs: (\d{1,6})\b", keys=(keys.EPOCHS,))
states(
    "batch size",
    "batch-size",
    pattern=r"(?i)(?:local|micro|per.device|using(?= batch-)) batch.size (?:of )?(\d+)\b",
    keys=(keys.BATCH_SIZE,),
)
states(
    "batch size",
    pattern=r"(?i)(?:global|effective) batch size(?: of| is)? (\d+)\b(?! tokens| to (?:\d|global))",
    keys=(keys.GLOBAL_BATCH_SIZE,),
)
states(
    "accumulation steps",
    "accum steps",
    pattern=r"(?i)grad(?:ient)? accum(?:ulation)? steps:? (\d+)\b",
    keys=(keys.ACCUMULATION,),
)
states("total steps", pattern=r"(?i)\btotal steps (\d+)\b", keys=(keys.MAX_STEPS,))
states(
    "0 total ",
    pattern=r"(?i)^(?!.*(?:eval|valid|test|warm\w* (?:over|for|of))).{0,200}?"
    rf"(?<![\w.,/]){_COUNT} total (?:training |optimi\w+ )?(?:steps|iterations)(?! per|/)",
    keys=(keys.MAX_STEPS,),
    basis=Basis.INFERRED,
)
states(
    "number of steps", pattern=r"(?i)max(?:imum)? number of steps:? (\d+)\b", keys=(keys.MAX_STEPS,)
)
states(
    "train",
    pattern=(
        r"(?i)\btrain(?:ing)?[ _](?:(?:data)?set |data )?(?:length|size|samples|examples"
        rf"|images) ?[:=] {_COUNT}"
    ),
    keys=(keys.TRAIN_EXAMPLES,),
)
states(
    "val",
    pattern=(
        r"(?i)\b(?:e?val|valid|validation)[ _](?:(?:data)?set |data )?(?:length|size|samples"
        rf"|examples|images) ?[:=] {_COUNT}"
    ),
    keys=(keys.EVAL_EXAMPLES,),
)
states(
    " train",
    pattern=rf"(?<![\w.]){_COUNT} train(?:ing)?(?: /| samples| examples| images)",
    keys=(keys.TRAIN_EXAMPLES,),
)
states(
    " val",
    pattern=rf"(?<![\w.]){_COUNT} val(?:id|idation)? (?:samples|examples|images)",
    keys=(keys.EVAL_EXAMPLES,),
)
states(
    "model ",
    pattern=(
        r"^\W*(?i:(?:loading|using|creating|created) )?[Mm]odel:? (?:from )?"
        r"(?!\S*\.(?:pth?|ckpt|bin|safetensors|h5|pkl|tar)\b)([\w.-]{2,60}/[\w.-]{2,80}?)\.*$"
    ),
    keys=(keys.MODEL_NAME,),
    basis=Basis.CONFIGURED,
    weight=-5,
)
marks(
    Event.RESUMED,
    "resum",
    "continuing training",
    pattern=r"(?i)^\W*(?:auto.?)?(?:resum(?:ed|ing)\b(?: training)? (?:from|at|checkpoint|epoch)"
    r"|continuing training from)"
    r"(?!.*\b(?:None|scratch)\b)(?:.*\b(?:step|iter|iteration):? (?P<step>\d{1,12})\b)?",
)
# Only the Trainer's wording says that the 500 of `checkpoint-500` is a step, and not an epoch.
marks(
    Event.SAVED,
    "checkpoint",
    pattern=r"(?i)\bsav(?:ing|ed) (?:model )?checkpoint (?:(?:at|for) (?:global[ _])?"
    r"(?:(?:step|iter|iteration):? +|(?=\d+ (?:steps|iterations)\b))"
    r"|(?<=model checkpoint )to \S{0,300}\bcheckpoint-(?=\d+/?(?:\s|$)))(?P<step>\d{1,12})\b",
)

_PARAMETERS = (
    r"(?i)(?<![\w-])(?P<kind>total|all|model|number of|num|n|trainable|learnable)[ _#]+"
    r"(?:number of |of )?(?P<more>trainable |model |learnable )?param(?:eter)?s?(?: count)?"
    r"(?: \((?P<scale>M|B)\))? ?[:=]? *(?P<count>\d[\d,]{0,18}(?:\.\d+)?(?:e\+\d\d)?) ?"
    r"(?P<unit>[KMB]\b|[mb]illion)?"
    r"(?! ?\(per device| on )"
)


@on_line("param", pattern=_PARAMETERS)
def parameter_counts(line: Line, first: re.Match[str]) -> Iterator[Claim]:
    for match in first.re.finditer(line.text):
        unit = match["unit"] or match["scale"]
        trainable = "able" in f"{match['kind']}{match['more']}".lower()
        number = count(match["count"], unit)
        if number > 100 and "per device" not in line.text:
            key = keys.TRAINABLE if trainable else keys.PARAMETERS
            exact = not unit and "." not in match["count"]
            yield line.claim(key, number, around=match.start(), weight=exact)


states(
    " parameters",
    pattern=r"(?i)(?:model has|layers,) (\d[\d,]{2,18}) parameters",
    keys=(keys.PARAMETERS,),
)


@on_line(
    "reached",
    pattern=r"(?i)max(?:imum)?(?: number of|_| )? ?steps:? \(?(\d{1,12})\)?"
    r" (?:has been |was |is )?reached"
    r"|reached (?:the )?max(?:imum)?(?: number of|_| )? ?steps:? \(?(\d{1,12})\b",
)
def step_limit_reached(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    step = int(match[1] or match[2])
    yield line.claim(keys.LAST_STEP, step, weight=step)
