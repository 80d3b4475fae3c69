"""Three-valued logic over facts: true, false, or unknown where a fact is missing."""

from collections.abc import Sequence

from msgspec import Struct

from auditor.model import keys
from auditor.model.catalogue.key import Merge
from auditor.model.catalogue.lookup import describe
from auditor.model.fact import Basis, Evidence, Fact, Value, refines
from auditor.policy.checking import values
from auditor.policy.checking.subject import Subject
from auditor.policy.checking.wording import fill
from auditor.policy.rule import Condition
from auditor.privacy.placeholders import is_masked

BASELINE = "baseline"


class DecidingFact(Struct, frozen=True):
    """A fact that decided a condition, in words."""

    words: str
    evidence: tuple[Evidence, ...]


class Evaluation(Struct, frozen=True):
    truth: bool | None
    matches: tuple[DecidingFact, ...] = ()
    missing: tuple[str, ...] = ()


def evaluate(condition: Condition, subject: Subject) -> Evaluation:
    answer = _answer(condition, subject)
    if not answer.truth or not condition.says:
        return answer
    words = fill(condition.says, subject, [match.words for match in answer.matches])
    evidence = tuple(line for match in answer.matches for line in match.evidence)
    return Evaluation(True, (DecidingFact(words, evidence),))


def _answer(condition: Condition, subject: Subject) -> Evaluation:
    if condition.all_of:
        return _combine([evaluate(part, subject) for part in condition.all_of], decisive=False)
    if condition.any_of:
        return _combine([evaluate(part, subject) for part in condition.any_of], decisive=True)
    if condition.negated:
        inner = evaluate(condition.negated, subject)
        return inner if inner.truth is None else Evaluation(not inner.truth, inner.matches)
    return _leaf(condition, subject)


def _combine(answers: Sequence[Evaluation], *, decisive: bool) -> Evaluation:
    deciding = [answer for answer in answers if answer.truth is decisive]
    if not deciding and any(answer.truth is None for answer in answers):
        missing = (name for answer in answers for name in answer.missing)
        return Evaluation(None, missing=tuple(dict.fromkeys(missing)))
    matches = (match for answer in deciding or answers for match in answer.matches)
    return Evaluation(decisive if deciding else not decisive, tuple(dict.fromkeys(matches)))


def _leaf(condition: Condition, subject: Subject) -> Evaluation:
    """True if any of the named facts passes the test, and unknown if none can be tested."""
    found = subject.find(condition)
    if condition.state in ("present", "absent"):
        facts = {key: subject.facts[key] for key in found}
        present = tuple(
            _stated(key, fact)
            for key, fact in facts.items()
            if fact.value is not None or fact.rivals
        )
        return Evaluation(bool(present) == (condition.state == "present"), present)
    if condition.needs_baseline and not subject.baselines:
        return Evaluation(None, missing=(BASELINE,))
    answers = [_test(condition, key, subject) for key in found]
    if known := [answer for answer in answers if answer.truth is not None]:
        return _combine(known, decisive=True)
    # The first name stands for its synonyms.
    wanted = (*condition.fact, *condition.metric, *map(keys.SETTINGS.member, condition.setting))
    return answers[0] if answers else Evaluation(None, missing=wanted[:1])


def _test(condition: Condition, key: str, subject: Subject) -> Evaluation:
    fact = subject.facts[key]
    if fact.value is None and fact.rivals:
        return Evaluation(None, missing=(key,))
    if condition.needs_baseline:
        return _against_baselines(condition, key, subject)
    if condition.state == "overridden":
        return _overridden(key, fact)
    truth = _holds(condition, key, fact.value)
    return (
        Evaluation(None, missing=(key,))
        if truth is None
        else Evaluation(truth, (_stated(key, fact),))
    )


def _holds(condition: Condition, key: str, value: Value) -> bool | None:
    if condition.state == "set":
        return values.is_set(value)
    if condition.equals is not None:
        return values.equals(value, condition.equals)
    if condition.one_of:
        return any(values.equals(value, operand) for operand in condition.one_of)
    if condition.like:
        return any(values.like(value, pattern) for pattern in condition.like)
    for bound, passing in (
        (condition.above, (1,)),
        (condition.at_least, (0, 1)),
        (condition.below, (-1,)),
        (condition.at_most, (-1, 0)),
    ):
        if bound is not None and (side := _order(key, value, bound)) is not None:
            return side in passing
    return None


def _order(key: str, value: Value, bound: str) -> int | None:
    entry = describe(key)
    version = entry is not None and entry.kind is str and entry != keys.VARIABLES
    return values.order(value, bound, version=version)


def _against_baselines(condition: Condition, key: str, subject: Subject) -> Evaluation:
    """A fact has changed only if it differs from every baseline that gives it."""
    fact = subject.facts[key]
    if subject.tolerance.allows(key, *fact.settings):
        return Evaluation(False)
    earlier = [facts[key].value for facts in subject.baselines if key in facts]
    changes = {values.show(old): _differs(condition, key, old, fact.value) for old in earlier}
    known = {old: differs for old, differs in changes.items() if differs is not None}
    if not known:
        return Evaluation(None, missing=(key if fact.value is None else f"{BASELINE}.{key}",))
    words = f"{_name(key)} went from {' or '.join(known)} to {values.show(fact.value)}"
    return Evaluation(all(known.values()), (DecidingFact(words, fact.evidence[:1]),))


def _differs(condition: Condition, key: str, old: Value, new: Value) -> bool | None:
    if is_masked(old) or is_masked(new):
        return None
    if condition.crosses is not None:
        before, after = (_order(key, value, condition.crosses) for value in (old, new))
        return None if before is None or after is None else (before < 0) != (after < 0)
    entry = describe(key)
    if entry != keys.SETTINGS and (old is None or new is None):
        return None
    refinable = entry is not None and entry.merge is Merge.REFINE
    if refinable and (refines(old, new) or refines(new, old)):
        return False
    return not values.same(old, new)


def _overridden(key: str, fact: Fact) -> Evaluation:
    """Whether a value that was asked for lost to another that the log states more strongly."""
    strength = list(Basis).index
    for rival in fact.rivals:
        asked = rival.basis in (Basis.CONFIGURED, Basis.REQUESTED)
        lost = strength(rival.basis) > strength(fact.basis)
        if asked and lost and not values.same(rival.value, fact.value):
            words = (
                f"{_name(key)} was {rival.basis} as {values.show(rival.value)} "
                f"but ran as {values.show(fact.value)}"
            )
            return Evaluation(
                True, (DecidingFact(words, (*fact.evidence[:1], *rival.evidence[:1])),)
            )
    return Evaluation(False)


def _stated(key: str, fact: Fact) -> DecidingFact:
    """One line shows a stated fact. An inferred one needs the lines of all its inputs."""
    evidence = fact.evidence if fact.basis is Basis.INFERRED else fact.evidence[:1]
    return DecidingFact(f"{_name(key)} is {values.show(fact.value)}", evidence)


def _name(key: str) -> str:
    return key.removeprefix("config.").removeprefix("packages.").removeprefix("env.vars.")
