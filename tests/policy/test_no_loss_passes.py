"""Whatever is done to a result of a golden log, a loss of information or quality never passes."""

import math
from functools import cache
from pathlib import Path

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from auditor import api
from auditor.model.result import ResultPoint
from auditor.model.series import Numbers
from auditor.policy.policy import Policy

LOGS = sorted((Path(__file__).parents[2] / "golden/logs").glob("*.log"))
NAMES = ["eval/accuracy", "eval/acc", "eval/loss", "eval/score", "test/f1", "train/cost", "eval/x"]
# The runs' own findings must not be what fails them.
LENIENT = Policy("no rules", {})


@cache
def results():
    runs = [run for log in LOGS for run in api.read_runs(log)]
    return [(run, result) for run in runs for result in run.results]


def passes(candidate, baseline):
    return bool(api.gate(candidate, [baseline], LENIENT))


def with_series(run, result, name, series):
    """The run as if its log had printed this series in the result's place."""
    kept = {key: each for key, each in run.series.items() if key != result.series}
    others = tuple(each for each in run.results if each is not result)
    if series is None:
        return replace(run, series=kept, results=others)
    last = ResultPoint.of(series.value[-1], series.step[-1], ())
    own = replace(result, series=name, last=last, best=None, stated=None)
    return replace(run, series=kept | {name: series}, results=(own, *others))


def truncated(series, share):
    size = math.ceil(share * (len(series.step) - 1))
    step, value, line = (Numbers(each[:size]) for each in (series.step, series.value, series.line))
    return replace(series, points=size, step=step, value=value, line=line) if size else None


def worsened(series, result, by, since):
    factor = 1 + by if result.better == "lower" else 1 - by
    first = int(since * 0.9 * (len(series.value) - 1))
    values = [x * factor if at >= first else x for at, x in enumerate(series.value)]
    return replace(series, value=Numbers(values))


def test_each_golden_run_passes_against_itself_also_under_another_name():
    assert len(results()) >= 8
    for run, result in results():
        assert passes(run, run)
        assert passes(with_series(run, result, "eval/x", run.series[result.series]), run)


@settings(max_examples=500)
@given(
    data=st.data(),
    harm=st.sampled_from(["delete", "truncate", "worsen", "undefine"]),
    name=st.none() | st.sampled_from(NAMES),
    share=st.floats(0, 1),
    by=st.floats(0.01, 0.9),
)
def test_no_harm_to_a_result_passes_under_any_name(data, harm, name, share, by):
    run, result = results()[data.draw(st.integers(0, len(results()) - 1))]
    assume(name not in run.series)
    series = run.series[result.series]
    harmed = {
        "delete": None,
        "truncate": truncated(series, share),
        "worsen": worsened(series, result, by, share),
        "undefine": worsened(series, result, math.nan, share),
    }[harm]
    assert not passes(with_series(run, result, name or result.series, harmed), run)
