"""The words with which scripts say that they have finished, or given up."""

from auditor.formats.stated import marks
from auditor.model.claim import Event

_NOT_A_PART = (
    r"(?i)^(?!.*\b(?:epoch|step|iter|iteration|batch|episode|round)[ :#]*\d)(?!.*\b(?:(?<!do )not"
    r"|when|if"
    r"|once|until|will|before)\b)"
)
_DONE = (
    r"(?:completed?|finished|done|end(?:ed|s?(?=\W*$))|over(?=\W*$)|succe(?:eded|ss(?=\W*$))"
    r"|abgeschlossen|beendet|selesai|completato)"
)
_ABROAD = (
    *("학습 완료", "훈련 완료", "学習完了", "Обучение завершено", "Entrenamiento completado"),
    *("Entrenamiento finalizado", "Treinamento concluído", "Entraînement terminé"),
)

marks(
    Event.COMPLETED,
    "training",
    "train ",
    "tuning",
    "训练",
    "optimization",
    "solving",
    *_ABROAD,
    pattern=rf"{_NOT_A_PART}.{{0,60}}?(?:\b(?:(?:pre)?train(?:ing)?|fine-?tuning|optimization"
    r"|solving) "
    r"(?:is |has "
    rf"|process |was |of experiment is )?(?:been |successfully )?{_DONE}"
    rf"|\b(?:{_DONE}|finish|end(?: of)?) (?:the |all )?train(?:ing)?\b(?! (?:epoch|step|data"
    r"|batch))"
    rf"|训练已?(?:完成|结束|完毕)|{'|'.join(_ABROAD)})",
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
marks(
    Event.COMPLETED,
    "stop",
    "reached",
    "patience",
    pattern=r"(?i)^\W*(?:no improvement.{0,60}\bstop(?:ping|ped)?\b(?!.*\d)"
    r"|patience (?:\w+ )?(?:exhausted|exceeded|reached)"
    r"|(?:reached (?:the )?max\w*(?: number of)?[ _](?:step|iter|epoch))"
    r"|max\w*(?: number of)?[ _](?:step|iter|epoch)\w* (?:\S+ )?reached)",
    doubtful=True,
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
    "finish",
    "complete",
    "training time",
    " took ",
    "final ",
    "Best metric",
    "end. ",
    pattern=r"(?i)^\W*(?:(?:all|job|runs?|experiments?|script|pipeline|program|execution"
    r"|successfully|train\]) )*(?:done|finish(?:ed)?"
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
    "error ",
    "out of memory",
    ", stopping training",
    pattern=(
        r"(?i)^\W*(?:(?:fatal error\W+)?(?:training|run|job|experiment) (?:has )?(?:failed|crashed"
        r"|aborted)\b|(?:an? )?(?:unexpected )?error (?:occurred )?(?:during|in) training"
        r"|CUDA (?:error: )?out of memory|loss is (?:nan|inf), stopping training)"
    ),
    secondary=True,
    doubtful=True,
)
marks(
    Event.COMPLETED,
    "best ",
    "best_",
    pattern=(
        r"(?i)^\W*(?:the )?(?P<name>best[ _](?:\w+ )??(?:epoch|metric|acc|result|score|loss|model"
        r"|perf"
        r"|checkpoint))(?!.*\b(?:sav|updat|new|so far))"
    ),
    secondary=True,
    doubtful=True,
)
marks(
    Event.COMPLETED,
    "total ",
    "time",
    pattern=r"(?i)^\W*(?P<name>total (?:\w+ (?=run))?(?:(?:execution|elapsed|running|run"
    r"|wall)[ -]?)?time"
    r"|(?:execution|elapsed|running) time|time (?:used|elapsed|taken))(?: (?:elapsed|taken"
    r"|cost))?\W+\d",
    secondary=True,
    doubtful=True,
)
marks(
    Event.COMPLETED,
    "evaluation ",
    "testing ",
    "start",
    "Restoring model weights",
    pattern=(
        rf"(?i)^\W*(?P<name>(?:evaluation|testing) {_DONE}(?=(?: successfully)?\W*$)"
        r"|Restoring model weights|start(?:ing)? test(?:ing)?(?=\W*$))"
    ),
    secondary=True,
    doubtful=True,
)
marks(
    Event.COMPLETED,
    "saved",
    "saving",
    pattern=r"(?i)^(?!.*(?:best|epoch|step|iter|checkpoint|ckpt))\W*+(?:(?:[\w-]+ ){0,2}(?:model"
    r"|weights|adapters?)(?: and \w+)? (?:\w+ ){0,2}(?P<name>saved)|sav(?:ed|ing) (?:the )?(?:final"
    r"|trained))\b",
    secondary=True,
    doubtful=True,
)
