"""The words with which scripts say that they have finished, or given up."""

from auditor.formats.stated import marks
from auditor.model.claim import Event

_NOT_A_PART = (
    r"(?i)^(?!.*\b(?:epoch|step|iter|iteration|batch|episode|round)[ :#]*\d)(?!.*\b(?:(?<!do )not"
    r"|when|if"
    r"|once|until|will|before)\b)"
)
_DONE = r"(?:completed?|finished|done|ended|succeeded)"

marks(
    Event.COMPLETED,
    "training",
    "train ",
    "tuning",
    "训练",
    pattern=rf"{_NOT_A_PART}.{{0,60}}?(?:\b(?:(?:pre)?train(?:ing)?|fine-?tuning) (?:is |has "
    rf"|process |was )?(?:been |successfully )?{_DONE}"
    rf"|\b(?:{_DONE}|finish|end of) (?:the |all )?train(?:ing)?\b(?! (?:epoch|step|data|batch))"
    r"|训练(?:完成|结束))",
)
marks(
    Event.COMPLETED,
    "early stop",
    "early_stop",
    "earlystop",
    "stopping early",
    "stopping_early",
    "stopped early",
    "stop training",
    "stopping training",
    pattern=r"(?i)^(?!.*(?:counter|patience ?[:=]|will|enabled|until|\bnot?\b)).{0,60}?"
    r"(?:early[ _]?stop(?:ping|ped)?(?:[!.]*$| (?:at|after|triggered|condition|on|due)\b"
    r"|: [a-z]{2,} )"
    r"|stopp(?:ing|ed)[ _]early|; stopping training|stopping training (?:early|as))",
)
marks(Event.COMPLETED, "epochs completed in", pattern=r"^\d+ epochs completed in")
marks(
    Event.COMPLETED,
    "Best iteration",
    "best iteration is",
    pattern=r"Stopping\. Best iteration|est iteration is:",
)
marks(
    Event.COMPLETED,
    "done",
    "finished",
    "complete",
    "training time",
    " took ",
    "final ",
    "Best metric",
    "end. ",
    pattern=r"(?i)^\W*(?:(?:all|job|run|experiment|script|successfully|train\]) )*(?:done|finished"
    r"|completed?|end(?=\. ))"
    r"(?: successfully)?(?:\W*$|\W+(?:elapsed|at\b|in\b|best|total|(?:\w+ )?model saved))"
    r"|^\W*(?:total )?(?:training time|train(?:ing)?\W+took)\W+\d"
    r"|^\W*final (?:\w+ ){0,2}(?:results?|score|acc\w*|metrics"
    r"|loss)\b|^\*\*\* Best metric",
    doubtful=True,
)
marks(
    Event.FAILED,
    " failed",
    " crashed",
    " aborted",
    pattern=(
        r"(?i)^\W*(?:fatal error\W+)?(?:training|run|job|experiment) (?:has )?(?:failed|crashed"
        r"|aborted)\b"
    ),
    secondary=True,
    doubtful=True,
)
marks(
    Event.COMPLETED,
    "best ",
    pattern=(
        r"(?i)^\W*(?:the )?(?P<name>best (?:\w+ )??(?:epoch|acc|result|score|loss|model|perf"
        r"|checkpoint))(?!.*\b(?:sav|updat|new|so far))"
    ),
    secondary=True,
    doubtful=True,
)
marks(
    Event.COMPLETED,
    "total ",
    pattern=r"(?i)^\W*(?P<name>total) (?:(?:execution|elapsed|running|run|wall)[ -]?)?time"
    r"(?: (?:elapsed|taken|cost))?\W+\d",
    secondary=True,
    doubtful=True,
)
marks(
    Event.COMPLETED,
    "saved",
    "saving",
    pattern=r"(?i)^(?!.*(?:best|epoch|step|iter|checkpoint|ckpt))\W*(?:(?:[\w-]+ ){0,2}(?:model"
    r"|weights|adapters?)(?: and \w+)? (?:\w+ ){0,2}(?P<name>saved)|sav(?:ed|ing) (?:the )?(?:final"
    r"|trained))\b",
    secondary=True,
    doubtful=True,
)
