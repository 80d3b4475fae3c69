"""The words that label each slot of a template."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from auditor.lexicon import names
from auditor.lexicon.names import PHASES, Name
from auditor.lexicon.words import Terms, is_own_word, split, terms_in
from auditor.patterns import lazy
from auditor.scan.gaps import MODIFIERS, TextGap, context_of, gap_of
from auditor.syntax import code
from auditor.syntax.slots import BAR, SLOT, WHOLE

_UNIT = lazy(
    r" ?(%|dB|[mu]?s|secs?|seconds|min|mins|minutes|m|h|hours|[KMG]i?B|[kKMG])(?![\w=:]|\s*[=:])"
)
_WORD_AFTER = lazy(
    r"(?:-?th|st|nd|rd)?%?(?:\s+= | ?)(?:个 ?)?"
    r"((?:total )?(?:[Tt]raining |[Vv]alidation |[Tt]est |optimization )?[^\W\d]+)(?:\(s\))?"
)
_PHASE_AFTER = lazy(r"\b(?:mode|phase|split|stage)['\"]?[:=] ?['\"]?(\w+)|\((\w+)\)$")
_TEXT_PAIR = lazy(r"\w['\"]?(?:=|: )['\"]?(?!tensor|np\.|array|cuda)[A-Za-z/]")
_CODE = lazy(
    r"File \"|[+$] |(?:self|args|cfg)\.|\(\w+\): |(?:\w+\.)*[A-Z]\w+\((?:\w+=|[\x01\x02],)"
    r"|.{0,400}?(?:Warning: |[a-z]Error: |: error: |\bNamespace\()"
)
# Python writes a warning at the end of a line that was printed without a line break.
_GLUED_WARNING = lazy(r"(?<=\s)\S++(?<=\x01:) \w+Warning: .*")
_CLAUSE_END = lazy(r"[,;|，()]| and | with |\. ")
_NO_PART_OF_A_METRIC = PHASES | {"best", "extreme", "spread"}
_KINDS_OF_LINE = {"best", "finished", "restoring", "prelude", "final"}


class SlotRelation(Enum):
    """What a slot is to the one before it."""

    VALUE = auto()  # nothing: a number of its own
    TOTAL = auto()  # `3/50`
    MEAN = auto()  # `0.5 (0.61)`
    SHARE = auto()  # `98/100 (98%)`
    SPREAD = auto()  # `0.5 ± 0.1`
    ITEM = auto()  # `[0.5, 0.6]`


class Label(Struct, frozen=True):
    """What a line says of one of its numbers. Each comment shows a line that sets the field."""

    name: Name
    part: SlotRelation = SlotRelation.VALUE
    line_phase: str = ""  # `Validation | acc 0.9`
    earlier_phase: str = ""  # that of an earlier name: `val_loss 0.5 acc 0.9`
    cues: Terms = frozenset()  # `Best acc 0.9`
    unit: str = ""  # `time 20 s`
    has_separator: bool = False  # `acc: 0.9` or `acc=0.9`
    is_bracketed: bool = False  # `[120] loss 0.5`
    has_total: bool = False  # `3/50`
    qualifier: str = ""  # the text that opens a table's row, such as a class
    is_named_after: bool = False  # `91.5% accuracy`

    @property
    def is_a_value(self) -> bool:
        return self.part is SlotRelation.VALUE and bool(self.name.printed)


class LabelledLine(NamedTuple):
    """`words` are the line's other words, which may tell it from a line with the same labels.

    `cues` are the terms that say what kind of line it is, `title` if it ends in a colon, and
    `star` if it opens with one.
    """

    labels: tuple[Label, ...]
    phase: str = ""
    words: tuple[str, ...] = ()
    cues: Terms = frozenset()
    is_code: bool = False
    text_pairs: int = 0


@lru_cache(4096)
def label(template: str) -> LabelledLine:
    """Reads a template from left to right, one slot and the text before it at a time."""
    text = _GLUED_WARNING.sub("", template) if "Warning: " in template else template
    gaps, marks = SLOT.split(text), SLOT.findall(text)
    later = _PHASE_AFTER.search(text)
    reader = _SlotLabeller(names.phase_in(later[1] or later[2]) if later else "", BAR in text)
    for at, mark in enumerate(marks):
        reader.is_last = at + 1 == len(marks)
        reader.take(gaps[at], mark == WHOLE, gaps[at + 1], marks[at + 1 : at + 2] == [WHOLE])
    if not any(each.name.is_known for each in reader.labels):
        reader.read_context(gaps[-1])
    unread = [Label(names.parse(""))] * (len(SLOT.findall(template)) - len(marks))
    cues = terms_in(text) & _KINDS_OF_LINE
    if text.endswith(":"):
        cues |= {"title"}
    if text.startswith("* "):
        cues |= {"star"}
    return LabelledLine(
        (*reader.labels, *unread),
        reader.first_phase or reader.line_phase,
        tuple(reader.words),
        cues,
        bool(_CODE.match(text)) or code.is_source(text.lstrip("# ")),
        len(_TEXT_PAIR.findall(text)),
    )


def clause_of(template: str, slot: int) -> str:
    """The words around a slot, as far as a comma, another slot or an `and`."""
    before, after = SLOT.split(template)[slot : slot + 2]
    return f"{_CLAUSE_END.split(before)[-1]}{WHOLE}{_CLAUSE_END.split(after)[0]}"


class _SlotLabeller:
    """Labels the slots of one line in turn, and remembers what the line has said so far.

    `unclaimed` is a metric that the line has named and that no value has taken yet, as `accuracy`
    is at the 500 of `accuracy on 500 images: 0.9`. `metric` is the last that a value has taken.
    """

    def __init__(self, phase: str, in_bar: bool) -> None:
        self.labels: list[Label] = []
        self.words: list[str] = []
        self.in_bar = in_bar
        self.line_phase, self.earlier_phase, self.first_phase = phase, "", ""
        self.cues: Terms = frozenset()
        self.unclaimed = self.metric = ""
        self.names_to_come: list[str] = []  # `Val loss`, at the 0.5 of `Train/Val loss 0.5/0.6`
        self.is_last = self._opened_a_pair = self._closes_an_aside = False
        self._metric_had_a_phase = self._was_a_quantity = self._follows_a_quantity = False
        self.taken = 0  # characters of the next gap that belong to this slot

    def take(self, gap: str, is_whole: bool, after: str, next_is_whole: bool) -> None:
        """Labels the next slot, given the text before it and after it."""
        gap, unit = gap[self.taken :], _UNIT.match(after)
        self.taken = unit.end() if unit else 0
        rest = after[self.taken :]
        part = self._part(gap, is_whole, rest, unit[1] if unit else "")
        if part is not SlotRelation.VALUE:
            self.labels.append(replace(self.labels[-1], part=part, has_total=False))
            return
        found = gap_of(gap)
        self._closes_an_aside = (
            "(" not in gap and gap.rstrip(" :=").endswith(")") and found.has_separator
        )
        printed = self.names_to_come.pop(0) if self.names_to_come and gap.strip() in "/," else ""
        if not printed:
            printed = self._name(found, is_whole, rest, next_is_whole)
        name, is_named_after = names.parse(printed), self.taken > (unit.end() if unit else 0)
        cues = self._take_name(name)
        self._opened_a_pair = is_whole and gap.endswith(("(", "{")) and after[:1] in (",", ":")
        takes_a_phase = not name.has_head(names.LOSS) and "/" not in printed
        has_total = is_whole and next_is_whole and _is_a_total(rest) and not self.names_to_come
        self.labels.append(
            Label(
                name,
                line_phase=self.line_phase,
                earlier_phase=self.earlier_phase if takes_a_phase else "",
                cues=cues,
                unit=unit[1] if unit else "",
                has_separator=found.has_separator or bool(self.names_to_come) or gap.strip() == "/",
                is_bracketed=gap.rstrip().endswith("[") or rest.startswith("]"),
                has_total=has_total,
                is_named_after=is_named_after,
            )
        )

    def _part(self, gap: str, is_whole: bool, rest: str, unit: str) -> SlotRelation:
        last, joint = self.labels[-1] if self.labels else None, gap.strip()
        if not last or self.names_to_come:
            return SlotRelation.VALUE
        if last.has_total:
            return SlotRelation.TOTAL
        if joint.lower() in ("(", "(avg", "(avg:") and rest.startswith(")") and last.name.printed:
            if last.part is SlotRelation.TOTAL and unit == "%":
                return SlotRelation.SHARE
            return SlotRelation.VALUE if is_whole else SlotRelation.MEAN
        if joint.lstrip("(") in ("±", "+/-", "+-"):
            return SlotRelation.SPREAD
        in_a_list = last.part is SlotRelation.ITEM or (last.is_bracketed and bool(last.name.head))
        return SlotRelation.ITEM if in_a_list and joint in ("", ",") else SlotRelation.VALUE

    def _name(self, gap: TextGap, is_whole: bool, rest: str, next_is_whole: bool) -> str:
        """The phrase that names the slot. The gap's other words are the line's context."""
        phrases = [names.parse(phrase) for phrase in gap.phrases]
        last = phrases[-1] if phrases else names.parse("")
        counts_things = is_whole and _opens_with_a_noun(rest)
        is_a_quantity = counts_things and gap.ends_in_a_link  # `accuracy on the 500 test images`
        own = _naming_phrase(phrases, is_whole or gap.has_separator, is_a_quantity)
        self._follows_a_quantity = self._was_a_quantity and not gap.before.strip()
        self._was_a_quantity = is_a_quantity
        had_no_metric = not self.unclaimed
        self.read_context(gap.before)
        just_named = (
            had_no_metric and bool(self.unclaimed) and gap.before.endswith(("[", "{", "{'"))
        )
        for phrase in phrases:
            self.read_context("" if phrase is own else phrase.printed)
        if own is not last and counts_things and not gap.has_separator:
            return self._named_after(rest)  # `loss did not improve in the last 5 epochs`
        if is_whole and own.is_result and own.counter and re.match(r"\)? ?[:=] ?$", rest):
            metric, _, counter = own.printed.rpartition(" ")  # `Train loss @epoch 3: 0.5`
            self.read_context(metric)
            return counter
        if own.is_known and len(phrases) > 1 and "spread" in phrases[-2].terms:
            return f"{phrases[-2].printed} {own.printed}"  # `Std of Reward`
        if own.is_known and own is not last and all(map(is_own_word, split(last.printed))):
            return f"{own.printed} {last.printed}"  # `loss for the critic`
        self.names_to_come = _alternatives(own.printed, rest, is_whole and next_is_whole)
        if self.names_to_come:
            return self.names_to_come.pop(0)
        is_named = own.head or own.counter or (gap.has_separator and not counts_things)
        if not is_named and (after := self._named_after(rest)):
            self.read_context(own.printed)
            return after
        if is_whole and (
            own.counter or is_a_quantity or not (gap.has_separator and self.unclaimed)
        ):
            return own.printed
        return self._named_earlier(own, just_named) or own.printed

    def _named_earlier(self, own: Name, just_named: bool) -> str:
        """The name of a value whose metric stands further back on the line."""
        if "best" in own.terms and own.has_head("score") and (self.unclaimed or self.metric):
            return f"best {self.unclaimed or self.metric}"  # `val_loss improved. Best score: 0.3`
        if not own.printed and self._opened_a_pair and self.labels[-1].name.is_result:
            # In `reward: [(0, 4.3)]` and `accuracy: {0: 0.9}`, the first number only says whose.
            key = self.labels[-1]
            self.labels[-1] = replace(key, name=own)
            return key.name.printed
        if self.unclaimed and self._follows_a_quantity and not (own.head or own.phase):
            return self.unclaimed  # `accuracy over 5 folds: 0.9`
        if self.unclaimed and self._closes_an_aside:
            return self.unclaimed  # `FID (step 200, on the test set): 17.4`
        modifies = all(word.terms & MODIFIERS for word in split(own.printed))
        if self.unclaimed and (just_named or modifies or own.counter):
            kept = "" if own.counter or own.is_system else own.printed
            self.read_context("" if kept else own.printed)
            return f"{self.unclaimed} {kept}".strip()
        # In `Loss: train 0.5, val 0.6` and `IoU: 71.5, EMA: 71.9`, the metric is named once.
        is_a_variant = own.printed and modifies and self.metric and not own.head
        # But in `Loss: 0.5, Train: 0.8, Val: 0.7`, the phases are those of some score.
        if (
            own.phase
            and names.parse(self.metric).has_head(names.LOSS)
            and not self._metric_had_a_phase
        ):
            return ""
        return f"{self.metric} {own.printed}" if is_a_variant else ""

    def _named_after(self, rest: str) -> str:
        """As in `after 500 steps`, `3rd epoch` and `91.5% accuracy`."""
        after = _WORD_AFTER.match(rest)
        if not after:
            return ""
        beyond = rest[after.end() :]
        if not self.is_last and not beyond.strip(" :=[(") and not re.match(r"[a-z轮个]", rest):
            return ""  # it names the next slot
        name = names.parse(after[1])
        if not (name.counter or name.is_known or name.has_head("amount")):
            return ""
        self.taken += after.end()
        return after[1]

    def _take_name(self, name: Name) -> Terms:
        """Takes in what a name says of the rest of the line, and gives its own cues."""
        cues = self.cues | (name.terms & {"best", "final"})
        if words := split(name.printed):
            cues |= words[0].terms & {"storing"}
        is_an_identifier = " " not in name.printed
        if not self.metric and not is_an_identifier:
            self.cues = cues
        if name.counter and self.labels and "best" in self.labels[-1].cues:
            cues |= {"best"}
        if name.phase and not name.has_head("learning rate"):
            self.first_phase = self.first_phase or name.phase
            self.earlier_phase = "" if self.in_bar or "/" in name.printed else name.phase
            self.line_phase = self.line_phase if is_an_identifier and name.head else name.phase
        if name.is_result:
            self._metric_had_a_phase = bool(name.phase)
            # Of `best val accuracy`, later values can take over only `accuracy`.
            kept = [word for word in words if not word.terms & _NO_PART_OF_A_METRIC]
            self.metric = name.printed[kept[0].start : kept[-1].end] if kept else ""
            self.unclaimed = ""
        return cues

    def read_context(self, text: str) -> None:
        phase, cues, metric, words = context_of(text)
        if phase:
            self.line_phase, self.earlier_phase, self.first_phase = (
                phase,
                "",
                self.first_phase or phase,
            )
        self.cues |= cues
        self.unclaimed = metric or self.unclaimed
        if not self.metric:
            self.words += words


def _naming_phrase(phrases: list[Name], may_count: bool, is_a_quantity: bool) -> Name:
    """Mostly the last. In `loss on the test set`, it is the last that names a metric."""
    last = phrases[-1] if phrases else names.parse("")
    if is_a_quantity and not last.counter:
        return names.parse("")
    if last.counter not in (None, "repeat") and may_count and not last.is_known:
        return last
    telling = (name for name in reversed(phrases) if name.is_known or "setting" in name.terms)
    return next(telling, last)


def _opens_with_a_noun(gap: str) -> bool:
    """As after `500` in `500 images`, but not in `500 and a rate of`."""
    return bool(re.match(r" [a-z]", gap)) and "link" not in split(gap)[0].terms


def _is_a_total(gap: str) -> bool:
    return gap.strip() in ("/", "of", "out of", "over", "(total:")


def _alternatives(printed: str, rest: str, both_whole: bool) -> list[str]:
    """The names in `Train/Val loss: 0.5/0.6` or `epoch and step 1 10`, one for each value."""
    several = re.search(r"[\w@]+(?:(?:/| and )[\w@]+)+", printed)
    if not several or rest.strip() not in ("/", "", ",") or not rest:
        return []
    options = re.split("/| and ", several[0])
    named = [names.parse(each) for each in options]
    are_alike = all(each.counter for each in named) or (
        not both_whole and rest == " " and all(each.is_result for each in named)
    )
    if (both_whole or rest.strip() != "/") and not are_alike:
        return []
    return [printed.replace(several[0], option) for option in options]
