"""What one run's own curves say has gone wrong: a blow-up, a spike, no gradient, no schedule."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from auditor import arrays
from auditor.extract.derive.inputs import inferred, place_of, settings
from auditor.lexicon import names
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis, number
from auditor.model.run import Run
from auditor.model.series import LEARNING_RATE, TRAIN_LOSS, Series
from auditor.patterns import lazy

Floats = NDArray[np.float64]

_FEWEST_POINTS = 6
_STRETCHES = 20
# A loss has blown up if it ends this many times its best, and has lost this share of its fall.
_BLOWN_UP, _LOST_SHARE = 1.5, 0.33
_SCATTERS = 4  # and the rise is this many times the scatter of a stretch's median
_NEIGHBOURS = 10
# A spike is this many times its neighbours' median, and this many times their range above it.
_SPIKE, _SPIKE_RANGES = 3, 10
_JUMP = 1.2
_MAY_RISE = lazy(
    r"(?<![a-z])(?:\w{0,8}gan|value_?loss|returns?|epsilon|adv|adversarial|disc|discriminator|generator|critic|actor|policy|ppo|grpo|dqn"
    r"|rewards?|advantages?|episodes?|q_?values?|td_error|[dg]_?loss|loss_?[dg]|err[dg])(?![a-z])"
)
_MOVING_SCHEDULE = lazy(r"(?i)cosine|linear|poly|one_?cycle|inverse_?sqrt|noam|exponential")


def derive(run: Run) -> Iterator[Claim]:
    yield from _zero_gradient(run)
    yield from _flat_rate(run)
    loss = _loss(run)
    if not loss or len(loss.value) < _FEWEST_POINTS or _may_rise(run):
        return
    values = np.asarray(loss.value)
    if not np.isfinite(values).all() or values.min() < 0:
        return
    blown_up = _blow_up(run, loss, values)
    yield _claim(risk_keys.BLOWN_UP_LOSS, loss, blown_up)
    jump = _jump(run, loss, values)
    if run.value(keys.RESUMED_AT):
        yield _claim(risk_keys.RESUME_JUMP, loss, jump)
    yield _claim(risk_keys.LOSS_SPIKE, loss, None if blown_up or jump else _spike(loss, values))


def _loss(run: Run) -> Series | None:
    """The training loss, or the only one under another name."""
    trained = (name for name in run.series if name.startswith("train/"))
    losses = [name for name in trained if names.parse(name[6:]).has_head("loss", "objective")]
    return run.series.get(TRAIN_LOSS) or (run.series[losses[0]] if len(losses) == 1 else None)


def _claim(key: str, loss: Series, found: tuple[int, str] | None) -> Claim:
    at, words = found or (-1, "no")
    return Claim(key, words, Basis.INFERRED, loss.cite(at) or loss.evidence[-1:])


def _may_rise(run: Run) -> bool:
    """An opponent or a policy changes what the loss measures as the training goes on."""
    stated = settings(run, r"algo(rithm)?|stage|method|agent|trainer|model").values()
    named = [*stated, run.value(keys.SCRIPT), run.value(keys.MODEL_NAME)]
    named += settings(run, r"\w*(episodes|replay|discriminator|critic|adv_weight|lambda_adv)\w*")
    words = " ".join([*run.series, *(each for each in named if isinstance(each, str))])
    return bool(_MAY_RISE.search(words.lower()))


def _blow_up(run: Run, loss: Series, values: Floats) -> tuple[int, str] | None:
    parts = np.array_split(values, min(_STRETCHES, max(len(values) // 2, _FEWEST_POINTS)))
    levels = np.array([arrays.median(part) for part in parts])
    best = int(levels.argmin())
    fall = max(values[0], levels[0]) - levels[best]
    scatter = arrays.quantile(np.abs(np.diff(values)), 0.6) / np.sqrt(len(parts[best]))
    # A loss that never fell has nothing to lose, so it must rise further.
    has_fallen = fall > scatter
    least = max(
        levels[best] * (_BLOWN_UP if has_fallen else _BLOWN_UP**2),
        levels[best] + max(_LOST_SHARE * fall, _SCATTERS * scatter),
    )
    sound = np.flatnonzero(levels <= least)[-1]
    tail = np.concatenate(parts[sound + 1 :] or [values[:0]])
    if len(tail) < 3 or arrays.quantile(tail, 0.25) <= arrays.quantile(parts[best], 0.75):
        return None
    recovers = levels[-1] < (levels[sound + 1 :].max() + levels[best]) / 2
    at = len(values) - len(tail)
    if recovers or _still_improves(run, loss, at):
        return None
    return at, (
        f"The loss fell to {levels[best]:.4g}, rose by {place_of(loss, at)}, and ends at "
        f"{levels[-1]:.4g}"
        if has_fallen
        else f"The loss rose from {levels[0]:.4g}, and ends at {levels[-1]:.4g}"
    )


def _still_improves(run: Run, loss: Series, since: int) -> bool:
    """A loss gains terms, or harder examples, while the evaluation ends about at its best."""
    for result in run.results[:1]:
        series = run.series[result.series]
        is_stale = series.line and loss.line and series.line[-1] < loss.line[since]
        if (
            result.best
            and series.points > 2
            and not is_stale
            and not result.series.startswith("train/")
        ):
            gain = abs(result.best.number - float(series.value[0]))
            return abs(result.best.number - result.last.number) < _LOST_SHARE / 2 * gain
    return False


def _spike(loss: Series, values: Floats) -> tuple[int, str] | None:
    """The highest point after the opening fall, if it dwarfs its neighbours and all other rises."""
    rises = np.diff(values, prepend=np.inf)
    rises[: max(2, len(values) // _STRETCHES)] = 0
    at = int(rises.argmax())
    before, after = values[max(0, at - _NEIGHBOURS) : at], values[at + 1 : at + 1 + _NEIGHBOURS]
    if rises[at] <= 0:
        return None
    usual = arrays.median(before)
    scatter = arrays.quantile(
        np.abs(np.diff(values)), 0.9 if len(values) > 2 * _NEIGHBOURS else 0.7
    )
    is_high = values[at] > max(
        _SPIKE * usual, usual + _SPIKE_RANGES * scatter, arrays.median(values[:3])
    )
    if not is_high or (len(after) > 1 and after.min() > (values[at] + usual) / 2):
        return None
    return at, f"The loss is {values[at]:.4g} at {place_of(loss, at)}, after about {usual:.4g}"


def _jump(run: Run, loss: Series, values: Floats) -> tuple[int, str] | None:
    resumed = number(run.facts, keys.RESUMED_AT)
    if not resumed or loss.axis != "step":
        return None
    at = int(np.searchsorted(np.asarray(loss.step), resumed, side="right"))
    before, after = values[max(0, at - 5) : at], values[at : at + 2]
    if len(before) < 3 or not len(after):
        return None
    usual = arrays.median(before[-3:])
    scatter = arrays.median(np.abs(np.diff(before)))
    if after[0] <= max(_JUMP * usual, usual + 4 * scatter) or after.min() <= before[-3:].max():
        return None
    return at, f"The loss jumps from about {usual:.4g} to {after[0]:.4g} at {place_of(loss, at)}"


def _zero_gradient(run: Run) -> Iterator[Claim]:
    norms = [
        name
        for name, series in run.series.items()
        if names.parse(name.partition("/")[2]).has_head("gradient norm") and series.points > 2
    ]
    if norms:
        is_zero = not any(np.asarray(run.series[name].value).any() for name in norms)
        yield inferred(run, risk_keys.ZERO_GRADIENT, is_zero and not _learns(run), norms[0])


def _learns(run: Run) -> bool:
    """Some trainers print a norm of 0 when they do not clip, and so never compute it."""
    loss = run.series.get(TRAIN_LOSS)
    if not loss or len(loss.value) < 3:
        return False
    values = np.asarray(loss.value)
    first, *_, last = np.array_split(values, 3)
    error = np.abs(np.diff(values)).mean() / np.sqrt(len(last))
    return bool(first.mean() - last.mean() > max(0.1 * abs(first.mean()), 1.5 * error))


def _flat_rate(run: Run) -> Iterator[Claim]:
    rate, schedule = run.series.get(LEARNING_RATE), str(run.value(keys.SCHEDULER))
    progress = number(run.facts, keys.PROGRESS) or (run.value(keys.STATUS) == "completed")
    if not rate or rate.points < 5 or progress < 0.5 or not _MOVING_SCHEDULE.search(schedule):
        return
    # A schedule that is stepped once an epoch has not moved within the first.
    is_one_epoch = (number(run.facts, keys.LAST_EPOCH) or 2) <= 1 and run.value(keys.EPOCHS) != 1
    if (
        "constant" not in schedule.lower()
        and "warmuplr" not in schedule.lower()
        and not is_one_epoch
    ):
        is_flat = bool(np.ptp(np.asarray(rate.value)) == 0 and rate.value[0] != 0)
        yield inferred(run, risk_keys.FLAT_RATE, is_flat, keys.SCHEDULER, LEARNING_RATE)
