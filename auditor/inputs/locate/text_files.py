"""Whether a `.txt` file with a name of its own, such as `resnet56.txt`, is a training's log."""

from pathlib import Path

from auditor.lexicon import names
from auditor.logtext import decoding
from auditor.patterns import lazy

_HEAD_BYTES = 1 << 18
# As in `epoch: 3` and `Acc=0.93`.
_NAMED_NUMBER = lazy(rb"(?<![\w@-])([A-Za-z][\w@-]{0,40})[ \t:='\"\[]{1,8}\d{1,12}(\.\d)?")
_FEWEST_OF_EACH = 3


def is_text_file(path: Path) -> bool:
    return path.suffix.lower() == ".txt"


def shows_training(path: Path) -> bool:
    """Its start has counters and results, again and again."""
    try:
        with path.open("rb") as file:
            head = b"".join(decoding.as_utf8(iter([file.read(_HEAD_BYTES)]), None))
    except OSError:
        return False
    pairs = [(name.decode(), decimals) for name, decimals in _NAMED_NUMBER.findall(head)]
    counters = sum(names.counter(name) is not None for name, _ in pairs)
    results = sum(names.is_result(name) for name, decimals in pairs if decimals)
    return min(counters, results) >= _FEWEST_OF_EACH
