"""Each rule file is its own test."""

import pytest
from msgspec.structs import replace

from auditor.policy.checking.judging import failure_of
from auditor.policy.loader import load_policy
from auditor.policy.loading.catalogue import built_in_policies, built_in_rules

RULES = built_in_rules(with_examples=True)


def test_only_the_examples_are_left_out_when_rules_are_applied():
    assert built_in_rules() == {name: replace(rule, examples=()) for name, rule in RULES.items()}


@pytest.mark.parametrize(
    ("name", "index"), [(name, i) for name in RULES for i in range(len(RULES[name].examples))]
)
def test_example(name, index):
    assert failure_of(RULES[name], RULES[name].examples[index]) is None


@pytest.mark.parametrize("name", RULES)
def test_rule_is_documented_and_shown_both_ways(name):
    rule = RULES[name]
    expected = {example.expect for example in rule.examples}
    assert rule.id == name
    assert rule.title and rule.why and rule.fix
    assert "silent" in expected
    assert expected - {"silent", "unchecked"}


@pytest.mark.parametrize("name", built_in_policies())
def test_built_in_policy_loads(name):
    assert load_policy(name).rules.keys() == RULES.keys()
