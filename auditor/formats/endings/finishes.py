"""The words with which scripts say that they have finished, or given up."""

from auditor.formats.stated import marks
from auditor.model.claim import Event

_NOT_A_PART = (
    r"(?i)^(?!.*\b(?:epoch|step|iter|iteration|batch|episode|round)[ :#]*\d)"
    r"(?!.*\b(?:(?<!do )not|when|if|once|until|will|before)\b)"
)
_DONE = (
    r"(?:completed?|finished|done|end(?:ed|s?(?=[^\w:]*$))|over(?=[^\w:]*$)|succe(?:eded|ss(?=[^\w:]*$))"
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
    *_ABROAD,
    pattern=rf"{_NOT_A_PART}.{{0,60}}?(?:\b(?:(?:pre)?train(?:ing)?|fine-?tuning) "
    rf"(?:is |has |process |was |of experiment is )?(?:been |successfully )?{_DONE}"
    rf"|(?:\b(?:{_DONE}|finish|end of)|^\W*end) (?:the |all )?train(?:ing)?\b"
    r"(?! (?:epoch|step|data|batch))"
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
    "no improvement",
    pattern=r"(?i)^\W*no improvement.{0,60}\bstop(?:ping|ped)?\b(?!.*\d)",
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
    r"|optimization|solving|successfully|train\]) )*(?:done|finish(?:ed)?|completed?|end(?=\. ))"
    r"(?: successfully)?(?:\W*$|\W+(?:elapsed|at\b|in\b|best|total|(?:\w+ )?model saved))"
    r"|^\W*(?:total )?(?:training time|train(?:ing)?\W+took)\W+\d"
    r"|^\W*final (?:\w+ ){0,2}(?:results?|score|acc\w*|metrics|loss)\b|^\*\*\* Best metric",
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
    pattern=r"(?i)^(?!.*(?:skip|retry|reduc|continu))\W*"
    r"(?:(?:fatal error\W+)?(?:training|run|job|experiment) (?:has )?(?:failed|crashed|aborted)\b"
    r"|(?:an? )?(?:unexpected )?error (?:occurred )?(?:during|in) training"
    r"|CUDA (?:error: )?out of memory|loss is (?:nan|inf), stopping training)",
    secondary=True,
    doubtful=True,
)
