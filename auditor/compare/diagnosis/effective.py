"""Changes that no comparison of like-named facts finds: a resume, the logged rate, a new flag."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from auditor.compare.diagnosis.changes import Change, changes
from auditor.compare.diagnosis.context import Context
from auditor.compare.diagnosis.gap import constant_ratio
from auditor.compare.diagnosis.notices import one_sided
from auditor.compare.kinds import ChangeKind, kind_of, words_of
from auditor.compare.verdict.curves import LOGGED_RATE, SHAPES_THE_RATE
from auditor.compare.verdict.endings import BATCH, Length
from auditor.model import keys
from auditor.model.fact import Basis, Fact, Value
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE
from auditor.patterns import lazy
from auditor.privacy.placeholders import is_masked

_RATE_NAME = lazy(r"(?i)\b(?:lr|learning[_ ]rate)\b")


def all_changes(context: Context) -> list[Change]:
    stated = changes(context.baseline, context.candidate)
    stated += _arguments(context.baseline, context.candidate)
    others = [change for change in stated if change.kind is not ChangeKind.RESUME]
    switches = [change for change in stated if change.kind is ChangeKind.RESUME]
    return [
        *others,
        *_resume(context, switches),
        *_logged_rate(context, others),
        *one_sided(context),
    ]


def _resume(context: Context, switches: Sequence[Change]) -> Iterator[Change]:
    """A resume is an event, so a log that tells of none is taken to have had none."""
    runs = (context.baseline, context.candidate)
    old, new = (_resumed(run) for run in runs)
    if old == new:
        yield from switches
        return
    names = [name for change in switches for name in change.names] or [
        key.removeprefix("config.")
        for run in runs
        for key, fact in run.facts.items()
        if key.startswith("config.")
        and fact.value
        and kind_of(key, None, None) is ChangeKind.RESUME
    ]
    told = [run.facts.get(keys.RESUMED_AT) or run.facts.get(keys.RESUMED) for run in runs]
    asked = (switches[0].old_evidence, switches[0].new_evidence) if switches else ((), ())
    cited = [fact.evidence if fact else lines for fact, lines in zip(told, asked, strict=True)]
    yield Change(keys.RESUMED, tuple(names), old, new, ChangeKind.RESUME, cited[0], cited[1])


def _resumed(run: Run) -> Value:
    at = run.value(keys.RESUMED_AT)
    return bool(run.value(keys.RESUMED)) if at is None else f"at step {at}"


def _logged_rate(context: Context, stated: Sequence[Change]) -> Iterator[Change]:
    """The rate that the runs logged, where it differs and no setting accounts for that."""
    parting, loss = context.partings.get(LEARNING_RATE), context.loss_parting
    if not parting or (loss and loss.step < parting.step):  # a plateau schedule follows the loss
        return
    live = (" ".join([c.key, *c.names]) for c in stated if c.kind is not ChangeKind.INCIDENTAL)
    if any(SHAPES_THE_RATE.search(words_of(names)) for names in live):
        return
    ratio = constant_ratio(context.judgement.aligned[LEARNING_RATE])
    is_rebatched = any(change.key in BATCH for change in stated)
    if not ratio and is_rebatched and context.judgement.runs.ends.length is not Length.SAME:
        return  # the schedule is spread over another number of steps
    sizes = context.numbers(keys.WORLD_SIZE) or context.numbers(keys.GPU_COUNT)
    if ratio:
        remark = f"The logged rate is {ratio:g} times the baseline's, though no setting says so."
        if sizes and math.isclose(ratio, sizes[1] / sizes[0], rel_tol=0.02):
            remark += " The number of devices changed by that factor, so the script scales by it."
    else:
        remark = (
            f"The logged rate leaves the baseline's at {parting.axis} {parting.step:,}, though no "
            "setting says so. Check how often the scheduler is stepped."
        )
    old, new = (
        run.series[LEARNING_RATE].evidence[:1] for run in (context.baseline, context.candidate)
    )
    names = tuple(name for line in new for name in _RATE_NAME.findall(line.text)[:1])
    values = (parting.baseline, parting.candidate)
    yield Change(LOGGED_RATE, names, *values, ChangeKind.HYPERPARAMETER, old, new, remark)


def _arguments(baseline: Run, candidate: Run) -> Iterator[Change]:
    """Where both commands are known, a word that only one holds is a change, not a silence."""
    old, new = _command(baseline), _command(candidate)
    if not old or not new:
        return
    cited = Change(keys.COMMAND, (), None, None, ChangeKind.SETTING, old.evidence, new.evidence)
    for side, run, other in (("baseline", baseline, candidate), ("candidate", candidate, baseline)):
        elsewhere = {words_of(key.rpartition(".")[2]) for key in other.facts}
        for key, fact in run.facts.items():
            name = key.removeprefix("config.")
            is_passed = key != name and fact.basis is Basis.REQUESTED
            if is_passed and words_of(name.rpartition(".")[2]) not in elsewhere:
                yield replace(
                    cited,
                    names=(name,),
                    old=fact.value if run is baseline else None,
                    new=fact.value if run is candidate else None,
                    kind=kind_of(key, fact.value, fact.value),
                    remark=f"Only the {side}'s command passes it; the other takes the default.",
                )
    one, another = _positional(old.value, baseline), _positional(new.value, candidate)
    if one != another and not is_masked([one, another]):
        kind = kind_of("config.config", one, another)
        yield replace(cited, old=one, new=another, kind=kind)


def _command(run: Run) -> Fact | None:
    facts = (run.facts.get(key) for key in (keys.ARGUMENTS, keys.COMMAND))
    return next((fact for fact in facts if fact and fact.basis is not Basis.INFERRED), None)


def _positional(command: Value, run: Run) -> str:
    """The words between the script and its first option, such as a config file."""
    if isinstance(command, list):
        words = [str(word) for word in command]
    else:
        words = str(command).partition(f"{run.value(keys.SCRIPT)} ")[2].split()
    options = (
        at for at, word in enumerate(words) if word[:1] in "-|<>&" or re.search("[=>]", word)
    )
    return " ".join(words[: next(options, None)])
