"""How a run ended, and whether someone could rerun it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from auditor.model import keys
from auditor.model.fact import Basis
from auditor.model.run import Run, Source
from auditor.model.series import TRAIN_LOSS, Series
from auditor.patterns import lazy
from auditor.render.text.wording import count, listing, number, shorten, show
from auditor.render.views import rows
from auditor.render.views.citations import file_tag
from auditor.render.views.rows import Row

_ENDINGS = {
    "completed": ("good", "Completed"),
    "failed": ("error", "Failed"),
    "interrupted": ("error", "Interrupted"),
}
_NUMBERED = lazy(r"[_@]\d.*")
_FEW_SIBLINGS = 4
_LATE_START = 3  # logging intervals


class OverviewAnswer(Struct, frozen=True):
    """`tone` is good, warning, error or note."""

    question: str
    tone: str
    headline: str
    detail: str


def answers(run: Run) -> list[OverviewAnswer]:
    return [ending(run), _rerun(run, missing(run))]


def is_empty(run: Run) -> bool:
    stated = [key for key in run.facts if not key.startswith(("privacy.", "derived.", keys.STATUS))]
    return not (run.series or stated or _has_ending(run))


def ending(run: Run) -> OverviewAnswer:
    question = "How did it end?"
    if is_empty(run):
        detail = "Nothing was found: no settings, versions, metrics or ending."
        return OverviewAnswer(question, "warning", "Unknown", detail)
    tone, headline = _ENDINGS.get(str(run.value(keys.STATUS)), ("warning", "The log just stops"))
    sentences = [_failure(run), _reach(run)]
    if TRAIN_LOSS in run.series and not math.isfinite(last := run.series[TRAIN_LOSS].value[-1]):
        tone = "error"
        sentences.insert(0, f"The last loss is {number(last)}.")
    if not _has_ending(run):
        sentences.append("It shows neither success nor failure.")
    if attempts := run.value(keys.ATTEMPTS):
        sentences.append(f"This is attempt {run.value(keys.ATTEMPT) or attempts} of {attempts}.")
    has_steps = any(each.axis != "index" for each in run.series.values())
    lacking = "duration" if has_steps else "step count or duration"
    detail = " ".join(filter(None, sentences)) or f"The log shows no {lacking}."
    return OverviewAnswer(question, tone, headline, detail)


def missing(run: Run) -> list[str]:
    """What someone would need in order to launch the run again, and the log does not say."""
    settings = sum(key.startswith("config.") for key in run.facts)
    has_settings = settings > 2 or keys.LEARNING_RATE in run.facts
    has_command = run.value(keys.COMMAND) is not None
    on_gpu = run.value(keys.ACCELERATOR) in ("cuda", "rocm")
    needs = {
        "command": has_command,
        "settings": has_settings or has_command,
        "code version": run.value(keys.COMMIT),
        "uncommitted diff": not run.value(keys.DIRTY),
        "data set": run.value(keys.DATASET) or rows.family(run, "data.digests."),
        "seed": run.value(keys.SEED) is not None,
        "framework version": rows.framework(run).known,
        "Python version": run.value(keys.PYTHON),
        "GPU model" if on_gpu else "hardware": rows.hardware(run).known,
    }
    return [name for name, shown in needs.items() if not shown]


def ending_rows(run: Run) -> list[Row]:
    """The facts behind the sentence on how it ended."""
    how = keys.MESSAGE if run.value(keys.MESSAGE) else keys.STATUS
    reach = keys.LAST_STEP if keys.LAST_STEP in run.facts else keys.LAST_EPOCH
    named = {how: "ending", reach: rows.row(run, reach).label.lower(), keys.DURATION: "time"}
    found = [replace(rows.row(run, key), label=label) for key, label in named.items()]
    return [row for row in found if row.evidence]


def is_timed_in_part(run: Run) -> bool:
    """Whether the duration spans the log's timestamps, and the log may begin in mid-run."""
    fact = run.facts.get(keys.DURATION)
    if not fact or fact.basis is not Basis.INFERRED or len(fact.evidence) == 1:
        return False
    curves = (each for _, each in ranked_series(run) if each.axis != "index" and each.step[1:])
    if curve := next(curves, None):
        interval = max(1, (curve.step[-1] - curve.step[0]) / (len(curve.step) - 1))
        return bool(curve.step[0] > _LATE_START * interval)
    return not any(key.startswith(("config.", keys.COMMAND)) for key in run.facts)


def metric_rank(name: str) -> tuple[int, bool, int]:
    """Losses and scores before the rest, and training before evaluation before the system."""
    family, _, metric = name.partition("/")
    if name == TRAIN_LOSS:
        return 0, False, 0
    order = {"test": 1, "eval": 1, "train": 3}.get(family, 4)
    is_headline = any(
        word in metric.lower() for word in ("loss", "acc", "top", "map", "f1", "bleu")
    )
    return 2 if metric == "learning_rate" else order, not is_headline, len(metric)


def stem(name: str) -> str:
    """A series' name without the number of its class or layer, and whatever follows that."""
    return _NUMBERED.sub("", name)


def parts(names: Iterable[str]) -> set[str]:
    """The series that are one of many numbered ones, such as the score of each class."""
    names = list(names)
    sizes = Counter(map(stem, names))
    return {name for name in names if sizes[stem(name)] > _FEW_SIBLINGS}


def _has_ending(run: Run) -> bool:
    return run.value(keys.STATUS) in _ENDINGS


def _failure(run: Run) -> str:
    error, message = run.value(keys.ERROR), run.value(keys.MESSAGE)
    said = shorten(": ".join(str(part) for part in (error, message) if part), 110).rstrip(".")
    place = run.value(keys.LOCATION)
    if said and place:
        said += f" ({shorten(str(place).rpartition('/')[2], 40)})"
    return said and f"{said}."


def _reach(run: Run) -> str:
    parts: list[str] = []
    for noun, last, planned in (
        ("step", keys.LAST_STEP, keys.MAX_STEPS),
        ("epoch", keys.LAST_EPOCH, keys.EPOCHS),
    ):
        if not parts and (reached := run.value(last)) is not None:
            plan = f" of {show(planned, run.value(planned))}" if run.value(planned) else ""
            parts.append(f"reached {noun} {show(last, reached)}{plan}")
    seconds = run.value(keys.DURATION)
    if seconds and not is_timed_in_part(run):
        parts.append(f"ran for {show(keys.DURATION, seconds)}")
        seconds = None
    sentences = [f"It {', and '.join(parts)}."] if parts else []
    if seconds:
        sentences.append(f"The log shows {show(keys.DURATION, seconds)}, and may start in mid-run.")
    return " ".join(sentences)


def _rerun(run: Run, lacking: list[str]) -> OverviewAnswer:
    question = "Could someone rerun it from this log?"
    if "settings" in lacking:
        return OverviewAnswer(
            question, "error", "No", "It shows neither the command nor the main settings."
        )
    if not lacking:
        detail = "It names the command, seed and versions. The code and data must be at hand."
        return OverviewAnswer(question, "good", "Yes", detail)
    settings = sum(key.startswith("config.") for key in run.facts)
    article = "a rebuilt" if rows.row(run, keys.COMMAND).basis == "inferred" else "the"
    shown = [
        *([f"{article} command"] if "command" not in lacking else []),
        *([count(settings, "setting")] if settings else []),
        *(f"the {name}" for name in ("seed", "framework version") if name not in lacking),
    ]
    detail = f"It gives {listing(shown) or 'a few settings'}. The rest would have to be guessed."
    return OverviewAnswer(question, "warning", "In part", detail)


def readiness(runs: Sequence[Run]) -> OverviewAnswer:
    question = "Could someone rerun them?"
    lacking = Counter(name for run in runs for name in missing(run))
    if not lacking:
        return OverviewAnswer(
            question, "good", "Yes", "Each log names its command, seed and versions."
        )
    gaps = [name if n == len(runs) else f"{name} (in {n:,})" for name, n in lacking.most_common()]
    tone, headline = ("error", "No") if lacking["settings"] == len(runs) else ("warning", "In part")
    return OverviewAnswer(question, tone, headline, f"Not found in the logs: {listing(gaps, 6)}.")


def ranked_series(run: Run) -> list[tuple[str, Series]]:
    return sorted(run.series.items(), key=lambda pair: metric_rank(pair[0]))


def sources(runs: Sequence[Run]) -> list[tuple[str, Source]]:
    """Every file once, with the tags that citations know it by."""
    holders: dict[Source, list[tuple[int, int]]] = defaultdict(list)
    for index, run in enumerate(runs):
        for at, source in enumerate(run.sources):
            holders[source].append((index, at))
    return [(file_tag(runs, files), source) for source, files in holders.items()]


def notes(runs: Sequence[Run]) -> list[str]:
    """What a reader should know of how the logs were read, cuts first."""
    found = [
        (not note.cut, f"{run.name}: " * (len(runs) > 1) + note.message)
        for run in runs
        for note in run.diagnostics
    ]
    return [text for _, text in sorted(found, key=lambda pair: pair[0])]
