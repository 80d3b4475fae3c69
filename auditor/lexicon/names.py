"""What the printed name of a number means."""

import re
from functools import cache, lru_cache

from msgspec import Struct

from auditor.lexicon.terms import Term, all_terms, listed
from auditor.lexicon.words import NUMBER, Terms, Word, split, terms_in
from auditor.patterns import lazy

TRAIN, EVAL, TEST, SYSTEM = "train", "eval", "test", "system"
SUMMARY = "summary"  # in place of a phase, for the values that a closing summary repeats
PHASES = frozenset((TRAIN, EVAL, TEST))
LOSS, PARAMETER = "loss", "parameter"

_USUAL_SPELLINGS = {
    "平均损失": "avg_loss",
    "总损失": "total_loss",
    "准确率": "accuracy",
    "meaniou": "miou",
    "number_of_skipped_iterations": "skipped_iterations",
}
# A name that is nothing but one of these terms takes the term's own name.
_RESPELT = {LOSS: "loss", "learning rate": "learning_rate", "gradient norm": "grad_norm"}
_RATE = lazy(r"/(?:s|it|step)(?![a-z])")


class Name(Struct, frozen=True):
    """`spelling` is the name in a series, without its phase. `head` is the term that says what
    is measured, and `counter` the term of the last word, if that counts something.
    """

    printed: str
    spelling: str
    phase: str
    head: Term | None
    counter: str | None
    terms: Terms

    @property
    def is_system(self) -> bool:
        return bool(self.head and self.head.is_system)

    @property
    def is_parameter(self) -> bool:
        return self.has_head(PARAMETER)

    @property
    def is_known(self) -> bool:
        """Whether it names a measure of the model or of its optimizer."""
        return bool(self.head) and not (self.is_system or self.is_parameter)

    @property
    def is_result(self) -> bool:
        return self.is_known and not self.has_head("learning rate", "gradient norm")

    @property
    def kind(self) -> tuple[str, ...]:
        """The same for all spellings of one metric, such as `acc1`, `Acc@1` and `Best acc@1`."""
        term = self.head.name if self.head else self.spelling
        words = split(self.spelling) if term not in (LOSS, "accuracy") else ()
        own = (word.text for word in words if term in word.terms)
        return (term, *own, *re.findall(r"\d+", self.spelling))

    def has_head(self, *terms: str) -> bool:
        return bool(self.head and self.head.name in terms)


@lru_cache(8192)
def parse(printed: str) -> Name:
    words = split(printed)
    phased = next((word for word in words if word.terms & PHASES), None)
    phase = min(phased.terms & PHASES) if phased else ""
    rest = printed
    if phased:
        before, after = printed[: phased.start], printed[phased.end :]
        # `VAcc` is a phrase of a phase and a metric.
        after = printed[phased.start + 1 :] if phased.text == "vacc" else after
        is_parted = before and not before[-1].isalnum() and after[:1] in "_/- ."
        rest = before[:-1] + after if is_parted else before + after
    spelling = normal(rest).lstrip("/")
    if numbered := re.fullmatch(r"(\d)-(.+)", spelling):  # XGBoost's `validation_1-rmse`
        spelling = numbered[2] + f"_{numbered[1]}" * (numbered[1] != "0")
    whole = _whole_names().get(re.sub(r"\d+", NUMBER, spelling))
    words = split(rest)
    if len(words) == 2 and words[0].terms & {"whole", "best", "final"}:  # `avg_ce`
        plain = _whole_names().get(words[1].text)
        whole = plain if plain and plain.kind == "metrics" else whole
    head = whole if whole and whole.kind == "metrics" else _head(words, spelling)
    counter = whole.name if whole and whole.kind == "counters" else _counter(words)
    if whole and whole.kind == "phases":
        phase, spelling = whole.name, ""
    terms = terms_in(rest).union([whole.name] if whole else [])
    return Name(printed, _usual(spelling, words, head), phase, head, counter, terms)


def is_result(printed: str) -> bool:
    """Not `max_error` or `objective`, which name settings as often."""
    name = parse(printed)
    return name.is_result and not name.terms & {"extreme"} and name.spelling != "objective"


@lru_cache(4096)
def counter(printed: str) -> str | None:
    """What the name counts, if it tells where a run stands and is no limit or plan."""
    name = parse(printed)
    is_a_plan = (
        name.terms & {"limit", "whole", "setting"}
        or name.head
        or "_" in printed.removeprefix("global_")
    )
    return None if is_a_plan or name.counter == "repeat" else name.counter


def phase_in(text: str) -> str:
    """The last phase that running text names. But a `test evaluation` is a test."""
    named = [word for word in split(text) if word.terms & PHASES]
    if not named:
        return ""
    *earlier, last = named
    is_of_the_test = "evaluation" in last.terms and earlier and TEST in earlier[-1].terms
    return TEST if is_of_the_test else min(last.terms & PHASES)


def normal(printed: str) -> str:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", "_", printed.strip().replace("'s ", "-"))
    return re.sub(r"[^\w/@.%+-]+", "_", spaced.lower()).strip("_.-")


@cache
def _whole_names() -> dict[str, Term]:
    return {name: term for term in all_terms().values() for name in listed(term.names)}


def _of_kind(word: Word, kind: str) -> Term | None:
    terms = (all_terms()[name] for name in sorted(word.terms))
    return next((term for term in terms if term.kind == kind), None)


def _head(words: tuple[Word, ...], spelling: str) -> Term | None:
    """Mostly the last term. But `loss_dice` is a loss, and `timing_s/reward` a time."""
    terms = [term for word in words if (term := _of_kind(word, "metrics"))]
    if terms and terms[-1].name == PARAMETER and not _of_kind(words[-1], "metrics"):
        terms.pop()  # as in `weight_norm`
    if terms and terms[-1].name == PARAMETER:
        return terms[-1]
    terms = [term for term in terms if term.name != PARAMETER]
    if _RATE.search(spelling):
        terms.append(all_terms()["speed"])
    return max(reversed(terms), key=_precedence, default=None)


def _precedence(term: Term) -> tuple[bool, ...]:
    return term.name == LOSS, term.name == "accuracy", not term.is_vague, term.is_system


def _counter(words: tuple[Word, ...]) -> str | None:
    named = [word for word in words if "index" not in word.terms]
    term = _of_kind(named[-1], "counters") if named else None
    return term.name if term else None


def _usual(spelling: str, words: tuple[Word, ...], head: Term | None) -> str:
    if (
        head
        and head.name in _RESPELT
        and not any(word.text in ("ltotal", "lall") for word in words)
    ):
        rest = [word for word in words if not word.terms & {head.name, "current"}]
        is_rate = head.name == "learning rate"
        # Lightning logs `lr-AdamW`, and `lr-AdamW/pg1` for each of several groups.
        of_an_optimizer = spelling.startswith(("lr-", "lr/")) and "pg" not in spelling
        if len(words) == 1 or (is_rate and (not rest or of_an_optimizer)):
            return _RESPELT[head.name]
    return _USUAL_SPELLINGS.get(spelling, spelling or "value")
