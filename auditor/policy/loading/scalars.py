"""The kinds of value that a policy holds, and how each is read from text."""

import math
import re
from datetime import date
from fnmatch import fnmatchcase
from typing import Annotated, Any

from auditor.model import keys
from auditor.model.catalogue.lookup import CATALOGUE, describe
from auditor.model.fact import Value
from auditor.model.series import RESULT_PREFIXES
from auditor.policy.loading.binding import entries_of, items_of, read_with, text_of
from auditor.policy.loading.document import Entries, Items, Node, Text, mistake, unknown

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LONGEST_NAME = 500
_SCALAR = ["string", "number", "boolean", "null"]


def number_in(text: str) -> int | float | None:
    try:
        number = float(text)
        return (
            (int(text) if text.lstrip("+-").isdigit() else number)
            if math.isfinite(number)
            else None
        )
    except ValueError:
        return None


def _flag(node: Node) -> bool:
    if (word := text_of(node).lower()) not in TRUTHS:
        raise mistake(node, f"expected true or false, not {node!r}")
    return TRUTHS[word]


def _number(node: Node) -> int | float:
    if (number := number_in(text_of(node))) is None:
        raise mistake(node, f"expected a number such as 0.5 or 1e-4, not {node!r}")
    return number


def _whole(node: Node) -> int:
    if (number := _number(node)) != int(number):
        raise mistake(node, f"expected a whole number, not {node!r}")
    return int(number)


def _count(node: Node) -> int:
    if (count := _whole(node)) < 1:
        raise mistake(node, f"expected 1 or more, not {node!r}")
    return count


def _decimals(node: Node) -> int:
    if not 0 <= (decimals := _whole(node)) <= 12:
        raise mistake(node, f"expected 0 to 12, not {node!r}")
    return decimals


def _share(node: Node) -> float:
    text = text_of(node)
    number = number_in(text.removesuffix("%"))
    # A bare 5 might mean 5% or 500%, and the second would pass anything.
    if number is None or number < 0 or (number >= 1 and not text.endswith("%")):
        raise mistake(node, f"expected a share such as 0.5% or 0.005, not {text!r}")
    return number / 100 if text.endswith("%") else float(number)


def _distance(node: Node) -> float:
    if (number := _number(node)) < 0:
        raise mistake(node, f"expected 0 or more, not {node!r}")
    return number


def _confidence(node: Node) -> float:
    if not 0.5 <= (share := _share(node)) < 1:
        raise mistake(node, "confidence is at least 50% and below 100%")
    return share


def _day(node: Node) -> date:
    try:
        return date.fromisoformat(text_of(node))
    except ValueError:
        raise mistake(node, f"expected a date as YYYY-MM-DD, not {node!r}") from None


def fact_name(node: Node) -> str:
    if len(name := text_of(node)) > _LONGEST_NAME:
        raise mistake(node, f"a fact's name has at most {_LONGEST_NAME} characters")
    if not describe(name) and not any(fnmatchcase(key, name) for key in CATALOGUE):
        last = name.rpartition(".")[2]
        alike = [key for key in CATALOGUE if key.endswith(f".{last}")]
        raise mistake(
            node, unknown("fact", name, alike or (k.replace("*", last) for k in CATALOGUE))
        )
    return str(name)


def _change(node: Node) -> str:
    """A key, or a setting by its last name."""
    return fact_name(node) if "." in text_of(node) else str(node)


def _metric(node: Node) -> str:
    name = text_of(node)
    if not name.startswith((*RESULT_PREFIXES, "system/", "*")):
        last = name.rpartition("/")[2].removeprefix("train_").removeprefix("eval_")
        raise mistake(node, unknown("metric", name, (start + last for start in RESULT_PREFIXES)))
    return str(name)


def _rule_id(node: Node) -> Text:
    if not re.fullmatch(r"[a-z][a-z0-9-]*", text := text_of(node)):
        raise mistake(node, "a rule's id is lower-case words joined by hyphens")
    return text


def _untyped(node: Node) -> Value:
    if isinstance(node, Items):
        return [_untyped(item) for item in node]
    if isinstance(node, Entries):
        return {str(key): _untyped(value) for key, value in node.items()}
    if node.quoted:
        return str(node)
    if node.is_null:
        return None
    if node.lower() in ("true", "false"):
        return _flag(node)
    return str(node) if (number := number_in(node)) is None else number


def typed(name: str, node: Node) -> Value:
    """The value of a fact, in the type that the catalogue gives its key."""
    key = describe(name)
    kind = key.kind if key else object
    if key == keys.PACKAGES and name.endswith((".dirty", ".editable")):
        kind = bool
    if kind is object or (isinstance(node, Text) and node.is_null):
        return _untyped(node)
    if kind is list:
        return [_untyped(item) for item in items_of(node)]
    readers: dict[type, Any] = {bool: _flag, int: _whole, float: _number}
    return readers[kind](node) if kind in readers else str(text_of(node))


def _facts(node: Node) -> dict[str, Value]:
    return {fact_name(key): typed(key, value) for key, value in entries_of(node).items()}


def _declared(node: Node) -> dict[str, Value]:
    for name in entries_of(node):
        if "*" in name:
            raise mistake(name, "declare one fact at a time, without *")
        if describe(name) is keys.STATUS:
            raise mistake(name, "an ending belongs to one run; give it with `gate --exit-code`")
    return _facts(node)


Flag = Annotated[bool, read_with(_flag)]
Number = Annotated[float, read_with(_number)]
Distance = Annotated[float, read_with(_distance, minimum=0)]
Count = Annotated[int, read_with(_count, minimum=1)]
Decimals = Annotated[int, read_with(_decimals, minimum=0, maximum=12)]
Share = Annotated[float | str, read_with(_share)]
Confidence = Annotated[float | str, read_with(_confidence)]
Day = Annotated[date, read_with(_day)]
FactName = Annotated[str, read_with(fact_name)]
Change = Annotated[str, read_with(_change)]
Metric = Annotated[str, read_with(_metric)]
RuleId = Annotated[Text, read_with(_rule_id, pattern="^[a-z][a-z0-9-]*$")]
Facts = Annotated[dict[str, Any], read_with(_facts)]
Declared = Annotated[dict[str, Any], read_with(_declared)]
# Text that keeps its line, for checks that need the whole policy.
Placed = Annotated[Text, read_with(text_of, type="string")]
# Text that takes its type from the fact that it is compared with.
Operand = Annotated[Text, read_with(text_of, type=_SCALAR)]
