"""The many spellings of optimizers and number formats."""

import re
from functools import lru_cache

from auditor.patterns import lazy

_OPTIMIZER = lazy(
    r"adafactor|adamax|nadamw|nadam|radam|adamw|adamp|adam|sgd|lamb(?!d)|lars|lion|rmsprop|adagrad"
    r"|adadelta|adabelief|adan|novograd|muon|sophia|shampoo|ranger|lbfgs|prodigy|ftrl|^momentum$|^nag$"
)
_PRECISIONS = {
    "bf16": r"bf16|bfloat16",
    "fp16": r"fp16|float16|half|16|16-?bit",
    "fp32": r"fp32|float32|32|32-?bit|no",
    "fp8": r"fp8|float8",
}


def optimizer_family(name: str) -> str | None:
    match = _OPTIMIZER.search(
        name.partition(",")[0].rpartition(".")[2].lower().replace("adam_w", "adamw")
    )
    return match and ("sgd" if match[0] in ("momentum", "nag") else match[0])


@lru_cache(256)
def precision_of(name: str) -> str | None:
    plain = re.sub(r"^(?:[\w.]+\.|amp_|mixed_|pure_)|[-_](?:mixed|true)$", "", name.lower())
    return next((key for key, forms in _PRECISIONS.items() if re.fullmatch(forms, plain)), None)
