import pytest
from msgspec.structs import replace
from scipy import stats

from auditor import api
from auditor.errors import AuditorError
from auditor.model import keys
from auditor.model.conclusions.table import TableOptions
from tests.study.support import logged
from tests.support import make_run

PATH = "{method}/{data}/seed{seed}.log"
GRID = {"path": PATH, "rows": ("method",), "columns": ("data",)}


def seeds(name, *values, **settings):
    return [logged(f"{name}/seed{n}.log", v, seed=n, **settings) for n, v in enumerate(values, 1)]


def table(runs, **options):
    return api.table(runs, TableOptions(**options))


def text(made, kind="markdown"):
    return api.render_table(made, kind).content.decode()


RUNS = [
    *seeds("base/cars", 70.1, 70.5, 71.2),
    *seeds("ours/cars", 72.0, 73.5, 72.4, 72.9),
    *seeds("ours/birds", 55.0),
]


def test_a_missing_run_is_an_empty_cell_and_the_best_is_bold():
    written = text(table(RUNS, **GRID))
    assert "| base | 70.60 ± 0.56 (n=3) |  |" in written
    assert "| ours | **72.70 ± 0.65** | 55.00 (n=1) |" in written


@pytest.mark.parametrize("rival", [(70.0, 72.5, 71.0), (71.0,)])
def test_a_lead_within_the_noise_is_not_bold(rival):
    close = [*seeds("base/cars", *rival), *seeds("ours/cars", 71.0, 73.0, 72.0)]
    written = text(table(close, **GRID))
    assert "**" not in written
    assert "In no column is the best ahead by more than the noise" in written
    clear = [*seeds("base/birds", 50.0, 50.2, 50.1), *seeds("ours/birds", 60.0, 60.2, 60.1)]
    written = text(table([*close, *clear], **GRID))
    assert (written.count("**"), "**60.1" in written) == (2, True)
    assert "bold unless its lead is within the noise" in written


@pytest.mark.parametrize(
    ("field", "is_ranked"),
    [("data", False), ("env_id", False), ("data_aug", True), ("num_envs", True)],
)
def test_rows_that_name_other_data_are_not_ranked(field, is_ranked):
    runs = [*seeds("a", 50.0, 50.2, 50.1), *seeds("b", 60.0, 60.2, 60.1)]
    made = table(runs, path=f"{{{field}}}/seed{{seed}}.log", rows=(field,))
    assert ("**60.1" in text(made)) == is_ranked


def test_the_guess_gives_options_that_make_the_same_table():
    guessed = table(RUNS)
    assert len(guessed.cells) == 3
    assert api.table(RUNS, guessed.options).cells == guessed.cells


def test_the_gap_has_welchs_interval():
    gap = table(RUNS, **GRID, against="base").cells[1].gap
    wanted = stats.ttest_ind([72.0, 73.5, 72.4, 72.9], [70.1, 70.5, 71.2], equal_var=False)
    assert (gap.low, gap.high) == pytest.approx(wanted.confidence_interval())


def test_one_seed_cannot_tell_and_parity_says_what_else_differs():
    runs = seeds("base/cars", 70.1, 70.5, epochs=10) + seeds("ours/cars", 72.0, epochs=30)
    made = table(runs, **GRID, against="base")
    assert "one seed cannot tell a gain from noise" in text(made)
    assert [(d.what, d.value, d.baseline) for d in made.parity] == [
        ("seeds", "1", "2"),
        ("epochs", "30", "10"),
    ]


def test_settings_are_never_pooled_but_can_be_chosen_by_validation():
    runs = [
        logged(f"lr{lr}.log", {"test/acc": test, "eval/acc": val}, lr=lr, net="a")
        for lr, val, test in ((0.1, 70, 75), (0.01, 72, 71), (0.001, 60, 61))
    ]
    with pytest.raises(AuditorError, match=r"3 experiments fall in one cell.*add lr to --rows"):
        table(runs, rows=("net",))
    made = table(runs, rows=("net",), metric=("test/acc",), choose="eval/acc")
    assert [(cell.mean, cell.tried, cell.chosen) for cell in made.cells] == [(71, 3, "lr=0.01")]
    assert "best of 3 settings tried" in text(made)


@pytest.mark.parametrize(
    ("select", "mean", "line"), [("last", 70, 14), ("best", 73, 13), ("at-best:val_acc", 71, 12)]
)
def test_each_rule_cites_its_line(select, mean, line):
    run = logged("a.log", {"test/acc": [60, 71, 73, 70], "eval/acc": [1, 9, 5, 4]})
    made = table([run], metric=("test/acc",), select=select)
    assert (made.cells[0].mean, made.cells[0].runs[0].evidence[0].line) == (mean, line)
    assert ("selects on the test set" in text(made)) == (select == "best")


def test_a_row_for_each_seed():
    made = table(RUNS[:3], rows=("seed",))
    assert [(cell.row, cell.mean) for cell in made.cells] == [("1", 70.1), ("2", 70.5), ("3", 71.2)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"metric": ("test/ac",)}, "unknown metric 'test/ac'; the nearest is 'test/acc'"),
        ({"path": PATH, "rows": ("methd",)}, "unknown field 'methd'; the nearest is 'method'"),
        ({"select": "bset"}, "the nearest is 'best'"),
        ({"select": "stated"}, "no finished run gives test/acc by --select stated"),
        ({"path": "{a}.txt"}, "fits none of the runs; their paths are like {part1}/{part2}/"),
        ({"path": "{a/x.log"}, "a field is one word in braces"),
        ({**GRID, "against": "bas"}, "unknown row 'bas'; the nearest is 'base'"),
    ],
)
def test_a_mistake_names_the_nearest_choice(options, message):
    with pytest.raises(AuditorError) as raised:
        table(RUNS, **options)
    assert message in str(raised.value)


def test_seeds_in_file_names_of_no_common_form_share_a_row():
    runs = [logged(f"x/wide_net_s{n}.log", 70.0 + n, seed=n) for n in (0, 2)]
    runs += [logged("y/lin.log", 60.0, seed=0), logged("y/deep_net_96_b.log", 50.0, seed=0)]
    guessed = table(runs)
    assert [(cell.row, cell.mean, cell.count) for cell in guessed.cells] == [
        ("wide_net", 71, 2),
        ("lin", 60, 1),
        ("deep_net_96_b", 50, 1),
    ]
    assert api.table(runs, guessed.options).cells == guessed.cells


def test_the_headline_leads_though_one_run_lacks_it():
    runs = [logged(f"{name}.log", {"test/mse": 0.4, "test/loss": 0.5}) for name in "ab"]
    runs.append(logged("c.log", {"test/loss": 0.6}))
    assert table(runs).options.metric == ("test/mse", "test/loss")


def test_rows_on_different_data_are_not_ranked():
    def written(first, second):
        runs = [*seeds("base/x", 50.0, 50.2, 50.1), *seeds("ours/x", 60.0, 60.2, 60.1)]
        data = [make_run({keys.DATASET: name}).facts for name in [first] * 3 + [second] * 3]
        runs = [
            replace(run, facts=run.facts | facts) for run, facts in zip(runs, data, strict=True)
        ]
        return text(table(runs, **GRID))

    assert "**" in written("cars", "cars")
    assert "**" not in written("cars", "birds")


def test_a_small_deviation_does_not_read_as_zero():
    assert "0.40440 ± 0.00003" in text(table(seeds("base/x", 0.40437, 0.4044, 0.40443), **GRID))
