"""What scripts print after their training, but may print during it too.

Such a line counts only at the log's end, and only if none of its `name` came earlier.
"""

from functools import partial

from auditor.formats.stated import marks
from auditor.model.claim import Event

_closes = partial(marks, Event.COMPLETED, secondary=True, doubtful=True)

_closes(
    "best ",
    "best_",
    pattern=r"(?i)^\W*(?:the )?(?P<name>best[ _](?:\w+ )??"
    r"(?:epoch|metric|acc|result|score|loss|model|perf|checkpoint))"
    r"(?!.*\b(?:sav|updat|new|so far))",
)
_closes(
    "time",
    pattern=r"(?i)^\W*(?P<name>total (?:\w+ (?=run))?(?:(?:execution|elapsed|run(?:ning)?|wall).?)?"
    r"time|(?:execution|elapsed|running) time|time (?:used|elapsed|taken))"
    r"(?: (?:elapsed|taken|cost))?\W+\d",
)
_closes(
    "evaluation ",
    "testing ",
    " test",
    pattern=r"(?i)^\W*(?P<name>(?:evaluation|testing) (?:completed?|finished|done)"
    r"|start(?:ing)? test(?:ing)?)(?: successfully)?\W*$",
)
_closes("Restoring model weights", pattern=r"^(?P<name>Restoring) model weights")
_closes(
    "saved",
    "saving",
    pattern=r"(?i)^(?!.*(?:best|epoch|step|iter|checkpoint|ckpt))\W*+"
    r"(?:(?:[\w-]+ ){0,2}(?:model|weights|adapters?)(?: and \w+)? (?:\w+ ){0,2}(?P<name>saved)"
    r"|sav(?:ed|ing) (?:the )?(?:final|trained))\b",
)
_closes(
    "reached",
    "patience",
    pattern=r"(?i)^(?!.*(?:reduc|reset|episode))\W*(?P<name>patience (?:exhausted|exceeded|reached)"
    r"|reached (?:the )?max\w*(?: number of)?[ _](?:step|iter|epoch)"
    r"|max\w*(?: number of)?[ _](?:step|iter|epoch)\w* (?:\S+ )?reached)",
)
