"""Facts as rows of a table."""

import math
from collections.abc import Iterable, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.model import keys
from auditor.model.catalogue.lookup import CATALOGUE, describe
from auditor.model.fact import Basis, Evidence, Fact, Rival, Value
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE
from auditor.patterns import lazy
from auditor.render.text import wording
from auditor.render.views import display_limits
from auditor.render.views.spotting import Sought

_FRAMEWORKS = ("torch", "jax", "tensorflow", "paddlepaddle", "paddlepaddle-gpu", "xgboost")
_LIBRARIES = (
    *_FRAMEWORKS,
    *("transformers", "accelerate", "deepspeed", "lightning", "pytorch-lightning", "peft", "trl"),
    *("datasets", "flash-attn", "bitsandbytes", "flax", "keras", "timm", "scikit-learn", "numpy"),
)
_UNSET = ("null", "false", '""', "[]", "{}")
_COLUMN_CHARACTERS = 23
_CLOCK = lazy(r"\d\d:\d\d:\d\d")
_PLACE = lazy(r"(?:.*[/\\])?(.+):(\d+)")


class Row(Struct, frozen=True):
    """`basis` is that of the fact, or "unknown". `run` indexes the audit's runs.

    `sought` is what a citation highlights on the line. `rivals` are the other values given.
    """

    key: str
    label: str
    text: str
    basis: str
    run: int = 0
    evidence: tuple[Evidence, ...] = ()
    rivals: "tuple[Row, ...]" = ()
    sought: Sought = field(default_factory=Sought)

    @property
    def known(self) -> bool:
        return self.basis != "unknown"

    def of_run(self, index: int) -> "Row":
        return replace(self, run=index, rivals=tuple(each.of_run(index) for each in self.rivals))

    @property
    def meaning(self) -> str:
        return entry.meaning if (entry := describe(self.key)) else ""


def row(run: Run, key: str, index: int = 0) -> Row:
    label = wording.label(key)
    fact = run.facts.get(key)
    if fact is None:
        return Row(key, label, "unknown", "unknown", index)
    names = (*(name.rpartition(".")[2] for name in fact.settings), label, key.rpartition(".")[2])

    def given(each: Fact | Rival) -> Row:
        text = wording.show(key, each.value)
        sought = Sought(_as_printed(key, each), names)
        return Row(key, label, text, each.basis.value, index, each.evidence, (), sought)

    rivals = tuple(map(given, fact.rivals))
    if fact.value is None and (rivals or not key.startswith("config.")):
        text = "unknown: the log gives several" if rivals else "version unknown"
        evidence = fact.evidence or tuple(e for rival in fact.rivals for e in rival.evidence)
        return Row(key, label, text, "unknown", index, evidence, rivals, Sought(label))
    own = given(fact)
    return replace(own, rivals=tuple(rival for rival in rivals if rival.text != own.text))


def _as_printed(key: str, given: Fact | Rival) -> Value:
    """A place is printed as a file and a line, and an inferred duration as two times of day."""
    if key == keys.LOCATION and (place := _PLACE.fullmatch(str(given.value))):
        return [place[1], int(place[2])]
    if key == keys.DURATION and given.basis is Basis.INFERRED and given.evidence[1:]:
        return [clock for each in given.evidence for clock in _CLOCK.findall(each.text)[:1]]
    return given.value


def learning_rate(run: Run) -> Row:
    """Where no setting gives the rate, the first that was logged, which may not be the peak."""
    stated, rates = row(run, keys.LEARNING_RATE), run.series.get(LEARNING_RATE)
    if stated.known or stated.rivals or not rates or not math.isfinite(rates.value[0]):
        return stated
    first, peak = rates.value[0], max(rates.value)
    later = f", rising to {wording.number(peak)}" if peak > first else ""
    text = f"{wording.number(first)} when first logged{later}"
    sought = Sought(first, (rates.printed or "", "lr", "learning_rate"))
    return replace(stated, text=text, basis="observed", evidence=rates.evidence[:1], sought=sought)


def section(run: Run, *prefixes: str, always: Iterable[str] = keys.CORE) -> list[Row]:
    """The catalogue's facts under some prefixes. Those in `always` are shown even if unknown."""
    return [
        learning_rate(run) if key == keys.LEARNING_RATE else row(run, key)
        for prefix in prefixes
        for key in CATALOGUE
        if key.startswith(prefix) and (key in run.facts or key in always)
    ]


def family(run: Run, prefix: str) -> list[Row]:
    return [row(run, key) for key in sorted(run.facts, key=str.lower) if key.startswith(prefix)]


def shared(runs: Sequence[Run], prefix: str) -> list[Row]:
    """The members of a family that every run gives one value."""
    first, *others = runs
    return [
        each
        for each in family(first, prefix)
        if all(
            each.key in run.facts and run.value(each.key) == first.value(each.key) for run in others
        )
    ]


def fitted(rows: list[Row], lines: int) -> display_limits.Excerpt[Row]:
    """As many as fit. What was asked for or is well known goes first, and what is unset last."""

    def rank(row: Row) -> int:
        if row.basis == "requested" or row.rivals or row.label in _LIBRARIES:
            return 0
        return 2 if row.text in _UNSET else 1

    def cost(row: Row) -> int:
        widest = max(
            len(row.label) * 2 // 3, min(len(row.text), display_limits.PAPER.pair_characters)
        )
        return math.ceil((widest or 1) / _COLUMN_CHARACTERS) + bool(row.rivals)

    return display_limits.best(rows, lines, rank, cost)


def libraries(runs: Iterable[Run]) -> list[str]:
    """The keys of the packages that shape results and whose version some run shows."""
    candidates = [keys.PACKAGES.member(name) for name in _LIBRARIES]
    shown = {key for run in runs for key in candidates if run.value(key)}
    return [key for key in candidates if key in shown]


def framework(run: Run) -> Row:
    """The training framework with its version."""
    named = run.value(keys.FRAMEWORK)
    names = [name for name in _FRAMEWORKS if name.startswith(str(named or ""))]
    for key in map(keys.PACKAGES.member, names):
        if run.value(key):
            found = row(run, key)
            return replace(found, label="Framework", text=f"{found.label} {found.text}", rivals=())
    text = f"{named}, version unknown" if named else "unknown"
    return Row(keys.FRAMEWORK, "Framework", text, "unknown")


def hardware(run: Run) -> Row:
    on_gpu = run.value(keys.ACCELERATOR) in (None, "cuda", "rocm")
    on_cpu = run.value(keys.ACCELERATOR) == "cpu"
    candidates = [keys.GPU_NAME] if on_gpu else [*([keys.CPU] if on_cpu else []), keys.ACCELERATOR]
    for key in candidates:
        if (found := row(run, key)).known:
            text = found.text.upper() if key == keys.ACCELERATOR else found.text
            return replace(found, label="Hardware", text=text, rivals=())
    text = "unknown"
    if run.value(keys.ACCELERATOR):
        text = f"{run.value(keys.GPU_ARCHITECTURE) or 'a'} GPU, model unknown"
    return Row(keys.GPU_NAME, "Hardware", text, "unknown")
