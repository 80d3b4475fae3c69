"""The grammar of a rule. It is closed: no expressions, and nothing to execute."""

from typing import Annotated, Literal

from msgspec import Struct, field

from auditor.model.catalogue.lookup import describe
from auditor.model.conclusions.finding import Severity
from auditor.patterns import lazy
from auditor.policy.checking.values import ordinal
from auditor.policy.loading.binding import read_with, text_of
from auditor.policy.loading.document import Node, Text
from auditor.policy.loading.scalars import (
    FactName,
    Facts,
    Flag,
    Metric,
    Number,
    Operand,
    RuleId,
    fact_name,
    typed,
)

PLACEHOLDER = lazy(r"\{(baseline\.)?([\w./-]+)\}")
MATCHED = "matched"


def _message(node: Node) -> str:
    for _, name in PLACEHOLDER.findall(text_of(node)):
        if name != MATCHED and "/" not in name:
            key = Text(name)
            key.place = node.place
            fact_name(key)
    return str(node)


Message = Annotated[str, read_with(_message)]


class PolicyPart(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a policy file."""


class Condition(PolicyPart, frozen=True):
    """One of `all`, `any` and `not`; or one of `fact`, `setting` and `metric`, with one test."""

    all_of: tuple["Condition", ...] = field(default=(), name="all")
    any_of: tuple["Condition", ...] = field(default=(), name="any")
    negated: "Condition | None" = field(default=None, name="not")

    fact: tuple[FactName, ...] = ()
    setting: tuple[str, ...] = ()
    metric: tuple[Metric, ...] = ()

    state: Literal["present", "absent", "set", "changed", "overridden"] | None = field(
        default=None, name="is"
    )
    equals: Operand | None = None
    one_of: tuple[Operand, ...] = ()
    like: tuple[Operand, ...] = ()
    above: Operand | None = None
    at_least: Operand | None = None
    below: Operand | None = None
    at_most: Operand | None = None
    crosses: Operand | None = None

    says: Message | None = None

    def __post_init__(self) -> None:
        subjects = _given(self.fact, self.setting, self.metric)
        if subjects + _given(self.all_of, self.any_of, self.negated) != 1:
            raise ValueError(
                "a condition takes exactly one of all, any, not, fact, setting, metric"
            )
        bounds = (self.above, self.at_least, self.below, self.at_most, self.crosses)
        if _given(self.state, self.equals, self.one_of, self.like, *bounds) != subjects:
            raise ValueError(
                "a fact, setting or metric takes exactly one of "
                "is, equals, one_of, like, above, at_least, below, at_most, crosses"
            )
        for bound in bounds:
            if bound is not None and ordinal(bound) is None:
                raise ValueError(f"expected a number or a version, not {bound!r}")
        for name in self.fact:
            for operand in (self.equals, *self.one_of):
                if operand is not None and describe(name):
                    typed(name, operand)

    @property
    def needs_baseline(self) -> bool:
        parts = (*self.all_of, *self.any_of, *filter(None, [self.negated]))
        here = self.state == "changed" or self.crosses is not None
        return here or any(part.needs_baseline for part in parts)


def _given(*parts: object) -> int:
    return sum(part not in (None, ()) for part in parts)


class Case(PolicyPart, frozen=True):
    """Another severity or message, for when a further condition holds. The first to hold wins."""

    when: Condition
    severity: Severity | None = None
    message: Message | None = None


class Example(PolicyPart, frozen=True):
    """Facts, and what the rule must make of them. `requested` holds values that lost."""

    expect: Literal["raised", "silent", "unchecked", "error", "warning", "note"]
    run: Facts = field(default_factory=dict)
    baseline: Facts | None = None
    requested: Facts = field(default_factory=dict)
    metrics: dict[Metric, Number] = field(default_factory=dict)


class Rule(PolicyPart, frozen=True):
    """Raised if `when` is true and `unless` is not known to be. Unchecked if `when` is unknown.

    `varies` marks a source of nondeterminism, which explains a small gap between two runs.
    """

    id: RuleId
    severity: Severity
    when: Condition
    message: Message
    title: str = ""
    unless: Condition | None = None
    cases: tuple[Case, ...] = ()
    why: str = ""
    fix: str = ""
    examples: tuple[Example, ...] = ()
    varies: Flag = False

    @property
    def heading(self) -> str:
        return self.title or self.id.replace("-", " ").capitalize()
