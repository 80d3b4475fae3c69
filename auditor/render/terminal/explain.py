"""The catalogue of rules and keys, for the terminal and as the Markdown reference."""

import textwrap
from collections.abc import Iterator

import click

from auditor.model.catalogue.key import Key
from auditor.model.catalogue.lookup import CATALOGUE
from auditor.policy.loader import load_policy
from auditor.policy.loading.catalogue import built_in_policies
from auditor.policy.policy import Policy
from auditor.policy.rule import Rule
from auditor.render.terminal.explain_condition import outline
from auditor.render.text.wording import printable

_KINDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
}
_WIDTH = 96


def catalogue(policy: Policy) -> str:
    lines = [click.style(f"Rules (policy: {printable(policy.name)})", bold=True)]
    lines += [
        printable(f"  {rule.id:<26}{_level(rule.id, policy):<9}{rule.heading}")
        for rule in policy.rules.values()
    ]
    lines += ["", click.style("Keys", bold=True)]
    lines += [f"  {name:<35}{key.label}" for name, key in sorted(CATALOGUE.items())]
    return "\n".join([*lines, "", "`auditor explain NAME` says more of one rule or key."])


def key_text(key: Key) -> str:
    kind = _KINDS.get(key.kind, "of any type")
    title = f"{click.style(key, bold=True)}: {key.label}"
    return "\n".join([title, "", *_wrapped(f"{key.meaning} Its value is {kind}.")])


def rule_text(rule: Rule, policy: Policy) -> str:
    title = f"{click.style(rule.id, bold=True)} ({_level(rule.id, policy)})"
    lines = [f"{title}: {printable(rule.heading)}"]
    for paragraph in _paragraphs(rule, fix="Fix:"):
        lines += ["", *(wrapped for line in paragraph for wrapped in _wrapped(line))]
    return "\n".join(lines)


def reference(policy: Policy) -> str:
    """The page that `docs/rules.md` holds."""
    policies = {name: load_policy(name) for name in built_in_policies()} | {policy.name: policy}
    lines = [
        "# Rules",
        "",
        "<!-- Generated from policies/rules by `auditor explain --format markdown`. -->",
        "",
        "An error fails the [gate](gate.md); warnings and notes do not. A rule whose facts are",
        "not in the log is listed as not checked. A [policy](policies.md) can change a severity,",
        "waive a finding or add rules, and `auditor explain KEY` describes each key named below.",
        "",
        f"| Rule | Finds | {' | '.join(policies)} |",
        "|---" * (2 + len(policies)) + "|",
    ]
    for rule in policy.rules.values():
        levels = " | ".join(_level(rule.id, each) for each in policies.values())
        lines.append(f"| [{rule.id}](#{rule.id}) | {printable(rule.heading)} | {levels} |")
    return "\n\n".join(["\n".join(lines), *map(rule_markdown, policy.rules.values())]) + "\n"


def rule_markdown(rule: Rule) -> str:
    paragraphs = [[f"## {rule.id}"], [f"**{rule.heading}.**"], *_paragraphs(rule, fix="**Fix.**")]
    return "\n\n".join("\n".join(map(printable, paragraph)) for paragraph in paragraphs)


def _paragraphs(rule: Rule, fix: str) -> Iterator[list[str]]:
    if rule.why:
        yield [rule.why]
    if rule.fix:
        yield [f"{fix} {rule.fix}"]
    yield ["Raised when:", *outline(rule.when)]
    if rule.unless:
        yield ["Unless:", *outline(rule.unless)]
    for case in rule.cases:
        if case.severity:
            yield [f"Its severity is {case.severity} when:", *outline(case.when)]


def _level(rule_id: str, policy: Policy) -> str:
    known = rule_id in policy.rules and rule_id not in policy.disabled
    return policy.rules[rule_id].severity.value if known else "off"


def _wrapped(line: str) -> list[str]:
    hanging = " " * (line.index("- ") + 2) if line.lstrip().startswith("- ") else ""
    return textwrap.wrap(printable(line), _WIDTH, subsequent_indent=hanging, break_on_hyphens=False)
