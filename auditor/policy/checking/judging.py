"""One rule against one run."""

from auditor.model.conclusions.finding import Finding, Unchecked
from auditor.model.fact import Basis, Evidence, Fact, Rival, Value
from auditor.policy.checking.conditions import BASELINE, DecidingFact, evaluate
from auditor.policy.checking.subject import Subject
from auditor.policy.checking.wording import fill
from auditor.policy.rule import Example, Rule

_MOST_CITED = 4


def judge(rule: Rule, subject: Subject, run: int = 0) -> Finding | Unchecked | None:
    """A finding, a rule that lacked its facts, or None for a rule that stays silent."""
    if rule.unless and evaluate(rule.unless, subject).truth:
        return None
    answer = evaluate(rule.when, subject)
    if answer.truth is None:
        alone = BASELINE in answer.missing
        return Unchecked(run, str(rule.id), (BASELINE,) if alone else answer.missing)
    if not answer.truth:
        return None
    severity, message = rule.severity, rule.message
    for case in rule.cases:
        if evaluate(case.when, subject).truth:
            severity, message = case.severity or severity, case.message or message
            break
    words = fill(message, subject, [match.words for match in answer.matches])
    evidence = _evidence(answer.matches)
    return Finding(run, str(rule.id), severity, rule.heading, words, rule.why, rule.fix, evidence)


def failure_of(rule: Rule, example: Example) -> str | None:
    """How a rule fails one of its examples, if it does."""
    facts = _facts({**example.run, **example.metrics}, example.requested)
    baselines = [] if example.baseline is None else [_facts(example.baseline, {})]
    result = judge(rule, Subject(facts, baselines))
    if isinstance(result, Finding):
        fitting = ("raised", result.severity.value)
    else:
        fitting = ("unchecked",) * 2 if result else ("silent",) * 2
    if example.expect in fitting:
        return None
    return f"expected {example.expect}, but the result is {fitting[-1]}"


def _facts(stated: dict[str, Value], requested: dict[str, Value]) -> dict[str, Fact]:
    rivals = {key: (Rival(value, Basis.REQUESTED, ()),) for key, value in requested.items()}
    return {key: Fact(v, Basis.OBSERVED, (), rivals.get(key, ())) for key, v in stated.items()}


def _evidence(matches: tuple[DecidingFact, ...]) -> tuple[Evidence, ...]:
    cited = (line for match in matches for line in match.evidence)
    return tuple(dict.fromkeys(cited))[:_MOST_CITED]
