"""Whether a named number was measured or chosen, and what other names in a file say."""

import math
import pathlib
import re
from collections.abc import Iterable
from functools import lru_cache

from auditor.lexicon.names import LOSS, TEST, TRAIN, parse
from auditor.patterns import lazy

_RESULTS_NAMES = "result|metric|score|summary|history"
# What a file of results is called in a folder, without its suffix.
RESULTS_FILE = (
    rf"(?:[^/]*(?:{_RESULTS_NAMES}|eval|report|golden|stats)[^/]*"
    r"|(?:results|metrics|logs)/(?!token|vocab)[^/]+)"
)

_SETTINGS = lazy(
    r"(?i)(.*[\W_])?(?:h?params|(?:hyper)?parameters|opts?|options|args|configs?|cfg|settings)"
)
_CONTAINER = lazy(rf"(?i)(?:all_|log_)?(?:{_RESULTS_NAMES}|log|value|stat)s?")
_KIND_OF_FILE = lazy(rf"(?:{_RESULTS_NAMES}|log|stat|predict|classification|report)s?")
_REPEATS = lazy(r"(?i)(?<![a-z])(?:seed|fold|trial|run)s?(?![a-z])")
# People type 0.001 or 0.999. A number with more digits than that was computed.
_TYPED_DIGITS = 3

Path = tuple[str, ...]


def counter(name: str) -> str | None:
    """`step`, `round`, `epoch` or `rank`. `best_epoch` and `max_steps` count nothing."""
    parsed = parse(name)
    is_other = parsed.counter == "repeat" or parsed.terms & {"best", "extreme", "limit"}
    return None if is_other else parsed.counter


def is_result(name: str) -> bool:
    """A lone letter is as often a setting, as LoRA's `r` is."""
    return len(name) > 1 and parse(name).is_result


def is_tracked(name: str) -> bool:
    """A result, or a number such as the learning rate, which a history follows even if flat."""
    return len(name) > 1 and parse(name).is_known


def is_loss(name: str) -> bool:
    return parse(name).has_head(LOSS)


def has_phase(name: str) -> bool:
    return bool(parse(name).phase)


def is_phase(word: str) -> bool:
    return has_phase(word) and parse(word).spelling == "value"


def is_of_training(name: str) -> bool:
    """True of any name that does not say that it is an evaluation's."""
    return parse(name).phase in ("", TRAIN)


def is_of_a_test(name: str) -> bool:
    return parse(name).phase == TEST


def is_timing(name: str) -> bool:
    """`max_time` is a limit that was chosen, and `timesteps` a count."""
    parsed = parse(name)
    is_other = parsed.counter == "step" or "extreme" in parsed.terms
    return parsed.has_head("time", "speed") and not is_other


def is_chosen(name: str) -> bool:
    parsed = parse(name)
    is_setting = "setting" in parsed.terms and not parsed.is_result
    return is_setting or parsed.has_head("learning rate") or is_repeat(name)


def is_repeat(name: str) -> bool:
    """`seed`, `fold_id` or `runs`, but neither `run_time` nor `num_folds`."""
    parsed = parse(name)
    is_other = parsed.is_known or parsed.is_system or "limit" in parsed.terms
    return mentions_repeats(name) and not is_other


def mentions_repeats(name: str) -> bool:
    return "repeat" in parse(name).terms or bool(_REPEATS.search(name))


def is_a_statistic(name: str) -> bool:
    """`mean`, `Std. dev.` or `Total`."""
    return bool(parse(name).terms & {"whole", "spread", "extreme"})


def mentions_parts(name: str) -> bool:
    """Classes or tasks, which one run has several of. Another data set makes another run."""
    is_of_data = "data" in parse(name).terms
    return "part" in parse(name).terms and not is_of_data


def names_a_part(name: str) -> bool:
    """`class` or `task_id`, but not `num_classes` or `label_smoothing`."""
    first, *rest = re.findall(r"[^\W_]+", name) or [""]
    return mentions_parts(first) and all(w == "name" or "index" in parse(w).terms for w in rest)


def holds_settings(name: str) -> bool:
    return bool(_SETTINGS.fullmatch(name))


def is_plain_settings(name: str) -> bool:
    """`config`, but not `model_config`."""
    return bool((found := _SETTINGS.fullmatch(name)) and not found[1] and name != "configs")


def is_container(name: str) -> bool:
    """A name such as `results`, which says nothing about what it holds."""
    return bool(_CONTAINER.fullmatch(name))


def speaks_of_results(file: pathlib.Path) -> bool:
    return bool(re.search(_RESULTS_NAMES, file.stem, re.IGNORECASE))


def names_no_run(word: str) -> bool:
    """Whether a word of a file's name only says what kind of results it holds."""
    is_common = parse(word).terms & {"whole", "final", "best", "part", "limit"}
    return bool(_KIND_OF_FILE.fullmatch(word) or is_phase(word) or is_common)


def home_of(file: pathlib.Path) -> pathlib.Path:
    """`test_results.json` is its folder's. `resnet_results.json` is one run among others there."""
    words = re.findall(r"[^\W_]+", file.stem.lower())
    return file.parent / "-".join(word for word in words if not names_no_run(word))


def is_computed(number: object) -> bool:
    if not isinstance(number, float) or number.is_integer():
        return False
    return not math.isfinite(number) or float(f"{number:.{_TYPED_DIGITS}g}") != number


def is_measured(path: Path, values: Iterable[object]) -> bool:
    """By its name where that is known, and else by where it stands and by its digits."""
    by_name = _by_name(path)
    return any(map(is_computed, values)) if by_name is None else by_name


@lru_cache(4096)
def _by_name(path: Path) -> bool | None:
    *above, name = path
    if is_result(name) or "best" in parse(name).terms or is_timing(name) or is_container(name):
        return True
    if is_chosen(name):
        return False
    return any(is_result(each) or is_container(each) for each in above) or None
