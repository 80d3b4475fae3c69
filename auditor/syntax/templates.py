"""Users' line templates, such as `round {step} cost {train/loss}`."""

import re

from msgspec import Struct

from auditor.errors import AuditorError
from auditor.model import keys
from auditor.model.catalogue.lookup import describe
from auditor.patterns import lazy
from auditor.syntax.slots import NUMBER

_SLOT = lazy(r"(?<!\{)\{([^{}]*)\}(?!\})")
_COUNTERS = ("step", "steps", "epoch", "epochs", "rank")
_SERIES = lazy(r"(train|eval|test|system)/(\S+)")
_MOST_WILDCARDS = 3


class Template(Struct, frozen=True):
    """`shape` fits a line whose digits are all 0, and `exact` fits the line itself."""

    trigger: str
    slots: tuple[str, ...]
    shape: re.Pattern[str]
    exact: str

    @property
    def facts(self) -> dict[int, str]:
        """Group number to key, for the slots that name a fact."""
        return {at: slot for at, slot in enumerate(self.slots, 1) if _is_fact(slot)}

    def numbers(self, text: str) -> dict[str, tuple[int, int]] | None:
        """Where each counter and each series' value stands, if the text fits."""
        match = self.shape.search(text)
        slots = enumerate(self.slots, 1)
        return match and {slot: match.span(at) for at, slot in slots if _is_a_number(slot)}


def compile_template(template: str) -> Template:
    parts = _SLOT.split(template.strip())
    literals = [part.replace("{{", "{").replace("}}", "}") for part in parts[::2]]
    slots = tuple(slot.strip() for slot in parts[1::2])
    trigger = max((word for literal in literals for word in literal.split()), key=len, default="")
    if (
        not any(slots)
        or not (
            trigger
            or (
                (len(literals) < 3 or all(literals[1:-1]))
                and all(map(_is_a_number, filter(None, slots)))
            )
        )
        or slots.count("") > _MOST_WILDCARDS
    ):
        raise AuditorError(
            f"the template {template!r} needs a slot such as {{train/loss}}, literal text if it "
            f"names a key, and at most {_MOST_WILDCARDS} empty slots"
        )
    groups = [_group(slot, template) for slot in slots]

    def pattern(texts: list[str]) -> str:
        spaced = [r"\s++".join(map(re.escape, re.split(r"\s+", text))) for text in texts]
        return "".join(text + group for text, group in zip(spaced, [*groups, ""], strict=True))

    zeroed = [re.sub(r"[0-9]", "0", literal) for literal in literals]
    # Without a word to find it by, a template must be the whole line.
    shape = pattern(zeroed) if re.search(r"[^\W\d]", trigger) else rf"^\s*{pattern(zeroed)}\s*$"
    return Template(trigger or "0", slots, re.compile(shape), pattern(literals))


def _is_fact(slot: str) -> bool:
    return "." in slot and "/" not in slot and describe(slot) is not None


def _is_a_number(slot: str) -> bool:
    return slot in _COUNTERS or bool(_SERIES.fullmatch(slot))


def _group(slot: str, template: str) -> str:
    if _is_a_number(slot):
        return rf" *+((?<![\d.]){NUMBER})"
    if _is_fact(slot):
        return r"([^\s,;]{1,500})"
    if not slot:
        return r"(.{0,200}?)"
    raise AuditorError(
        f"the template {template!r} has the unknown slot {{{slot}}}: use {{step}}, {{epoch}}, "
        f"a series such as {{train/loss}}, a key such as {{{keys.SEED}}}, or {{}} to skip text"
    )
