"""From named values to `config.*` claims, and what tells a setting from other text."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from auditor.lexicon.names import counter, is_result, parse
from auditor.lexicon.setting_names import is_sure
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax.values.literals import NamedValue

# A pair in running text may be a setting or a passing value. The resolver keeps one of this
# weight only if it never changes and comes before training.
LOOSE = -10
# A name that takes more values than this is a measurement or a table's column.
MOST_VALUES = 8

_CONTAINER = lazy(
    r"(?i)(?:(?:all|the|actual|full|training|train|run|running|input|final|used?|with)[ _])*"
    r"(?:args?|arguments|cfg|config|configs|configurations?|opts?|options|hparams|params"
    r"|parameters|hyper[-_ ]?parameters|settings|flags|namespace)"
)
_DATA_NAME = lazy(
    r"\.(?:weight|bias)$|\.\d+\.|^\W|^\d|^(?:input_ids|attention_mask|labels|features|num_rows)$"
)
_PASSING = lazy(
    r"(?i)(?<!lora.)rank|pid|_time$|\.(?:py|cc|cpp|h|cu|so)$|^git_|^self\.|addr|port$|memory|_mem|_bytes$|grad_fn"
    r"|^(?:cuda|nccl|nvte|torch|omp|slurm|master|cmake|tokenizers)_"
    r"|^(?:max_jobs|ip_any|error_file)$|^(?:size|name|arch)$|^(?:getting|building|length|started) "
)
TITLE = lazy(
    r"(?i)config|\bcfg\b|arg(?:s|uments)\b|hyper-?_?param|hparams|setting|\bopt(?:s|ions)?\b"
    r"|\bflags\b|namespace|\bparam(?:eter)?s\b(?! count)"
)
# `Train steps: 391, Val steps: 79` are the lengths of one epoch's passes.
_OF_A_PASS = lazy(r"(?i)(?:train(?:ing)?|val\w*|test|dev) (?:steps|batch|iters)")
_VOUCHES = lazy(r"(?i)dropout|weight.?decay|momentum")
_KNOWN = lazy(
    r"(?i)(?<![a-z])(?:lr\d?|learning.?rate|batch.?size|seed|epochs|episodes|iterations|optimizer"
    r"|weight.?decay|dropout"
    r"|momentum|workers|warmup|scheduler|dataset|model|arch|layers|hidden|dim|gamma|precision"
    r"|pretrained|resume|config|backbone|(?:output|save|log|data).?(?:dir|path|root))(?![a-z])"
)


def claim(line: Line, entry: NamedValue, basis: Basis, around: int = 0, weight: int = 0) -> Claim:
    path = entry.path
    while len(path) > 1 and _CONTAINER.fullmatch(path[0]):
        path = path[1:]
    key = keys.SETTINGS.member(".".join(path))
    return line.claim(key, entry.value, basis, around=around, weight=weight)


def joined(lines: Sequence[Line]) -> str:
    return "\n".join(line.text for line in lines)


def claims(
    lines: Sequence[Line],
    entries: Iterable[NamedValue],
    basis: Basis = Basis.CONFIGURED,
    weight: int = 0,
) -> Iterator[Claim]:
    """Claims for entries whose `at` is an offset in `joined(lines)`."""
    starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
    for entry in entries:
        index = min(bisect_right(starts, entry.at), len(lines)) - 1
        yield claim(lines[index], entry, basis, entry.at - starts[index], weight)


def is_data(names: Sequence[str]) -> bool:
    """Whether the names are those of a model's tensors, a vocabulary or a data set's rows."""
    data = sum(bool(_DATA_NAME.search(name)) for name in names)
    return data * 2 > len(names)


def is_identifier(name: str) -> bool:
    """Whether a name is spelt as settings are in code, and names no passing state."""
    spelt = re.fullmatch(
        r"[a-z][a-z0-9]*(?:_[a-z0-9]+)+|[A-Z]+(?:_[A-Z0-9]+)+", name.rpartition(".")[2]
    )
    return bool(spelt) and not _PASSING.search(name)


def is_measured(entry: NamedValue) -> bool:
    value = entry.value
    spread = isinstance(value, str) and re.match(r"-?\d+\.\d+ ?(?:[%±(]|\+/?-)", value)
    return bool(isinstance(value, float) or spread) and is_result(entry.path[-1])


def count_known(names: Iterable[str]) -> int:
    """How many of the names are surely those of settings."""
    return sum(map(_is_known, names))


@lru_cache(4096)
def _is_known(name: str) -> bool:
    return bool(_KNOWN.search(name)) or is_sure(name)


def _is_ruled_out(entry: NamedValue) -> bool:
    name = entry.path[-1]
    return bool(is_measured(entry) or counter(name) or _PASSING.search(name))


def is_telling(entry: NamedValue) -> bool:
    """Whether a pair that stands in no dump is a setting all the same."""
    name = entry.path[-1]
    if is_sure(name) or name.lower() == "episodes":
        return True
    if _is_ruled_out(entry) or str(entry.value).count(" ") > 12:
        return False
    return _is_named_like_one(name) or (
        isinstance(entry.value, list) and name.islower() and name.isalpha() and len(name) > 4
    )


@lru_cache(4096)
def _is_named_like_one(name: str) -> bool:
    ending = rf"(?:{_KNOWN.pattern.removeprefix('(?i)')}|size|name|steps|accumulation|gpus)$"
    return is_identifier(name) or bool(name.count(" ") < 3 and re.search(ending, name, re.I))


def telling(entries: Sequence[NamedValue]) -> list[NamedValue]:
    """The settings among pairs that stand together. One that is sure vouches for plain others."""
    if sum(bool(_OF_A_PASS.fullmatch(each.path[-1])) for each in entries) > 1:
        entries = [each for each in entries if not _OF_A_PASS.fullmatch(each.path[-1])]
    vouched = any(is_sure(each.path[-1]) or _VOUCHES.fullmatch(each.path[-1]) for each in entries)
    planned = any(each.path[-1].lower() == "epochs" for each in entries)
    return [
        each
        for each in entries
        if is_telling(each)
        or (vouched and _is_plain(each))
        or (planned and each.path[-1].lower() == "batch")
    ]


def _is_plain(entry: NamedValue) -> bool:
    name = entry.path[-1]
    is_short = name.count(" ") < 3 and not re.search(r"[ <(]|^[A-Z][a-z]+ing$", str(entry.value))
    is_short = is_short and not re.fullmatch(r"(?i)cuda|gpu", name)
    return is_short and not _is_ruled_out(entry) and not parse(name).is_system
