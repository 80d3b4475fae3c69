"""The form of a policy file, and its JSON Schema."""

from typing import Any, Literal

import msgspec
from msgspec import field

from auditor.model.conclusions.table import Spread
from auditor.policy.loading.scalars import (
    Change,
    Confidence,
    Count,
    Day,
    Decimals,
    Declared,
    Distance,
    FactName,
    Facts,
    Flag,
    Metric,
    Number,
    Placed,
    Share,
)
from auditor.policy.rule import PolicyPart, Rule


class LimitSettings(PolicyPart, frozen=True):
    """Bounds on a series, in the unit that the log prints it in."""

    at_least: Number | None = None
    at_most: Number | None = None

    def __post_init__(self) -> None:
        if self.at_least is None and self.at_most is None:
            raise ValueError("a limit takes at_least, at_most or both")


class ComparisonSettings(PolicyPart, frozen=True):
    """How a rerun is compared with its baselines. What is left out is inherited."""

    default: Share | None = field(default=None, name="tolerance")
    per_metric: dict[Metric, Share] = field(default_factory=dict, name="tolerances")
    metrics: tuple[Metric, ...] | None = None
    first_steps: Count | None = None
    confidence: Confidence | None = None
    detectable_limit: Share | None = field(default=None, name="detectable_change")
    allowed_changes: tuple[Change, ...] = field(default=(), name="allow_changes")
    identical: Flag | None = None
    absolute: dict[Metric, Distance] = field(default_factory=dict, name="absolute_tolerances")
    per_step: dict[Metric, Share] = field(default_factory=dict, name="step_tolerances")
    must_reach: Count | None = field(default=None, name="must_reach_step")
    only_if_worse: Flag | None = None
    limits: dict[Metric, LimitSettings] = field(default_factory=dict)


class Waiver(PolicyPart, frozen=True):
    """Keeps a finding from failing the gate, through the day `expires`, for the `runs` named."""

    rule: Placed
    reason: str
    expires: Day | None = None
    runs: tuple[str, ...] = ()


class TableSettings(PolicyPart, frozen=True):
    """A table for the reports of `audit`. The keys are the options of `auditor table`."""

    path: str | None = None
    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    metric: tuple[str, ...] = ()
    select: str | None = None
    choose: str | None = None
    against: str | None = None
    spread: Spread = "deviation"
    decimals: Decimals | None = None
    percent: Flag = False
    caption: str | None = None


class PolicyFile(PolicyPart, frozen=True):
    """An auditor policy. It extends `default` unless it names another."""

    extends: Placed | None = None
    severities: dict[Placed, Literal["error", "warning", "note", "off"]] = field(
        default_factory=dict
    )
    comparison: ComparisonSettings = ComparisonSettings()
    require: tuple[FactName, ...] = ()
    pin: Facts = field(default_factory=dict)
    waivers: tuple[Waiver, ...] = ()
    rules: tuple[Rule, ...] = ()
    templates: tuple[str, ...] = ()
    declare: Declared = field(default_factory=dict)
    tables: tuple[TableSettings, ...] = ()


def schema() -> dict[str, Any]:
    found = msgspec.json.schema(PolicyFile, schema_hook=lambda _: {"type": "string"})
    for form in found["$defs"].values():
        for name, entry in form.get("properties", {}).items():
            choices = entry.get("anyOf", [entry])
            if alone := [choice["items"] for choice in choices if "items" in choice]:
                form["properties"][name] = {"anyOf": [*choices, *alone]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **found}
