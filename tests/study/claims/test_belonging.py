"""Statuses are spelt by their first letters: supported, differs, ambiguous and no-log."""

import random

import pytest

from tests.study.support import checked, logged, statuses

GRID = [
    logged("base/cars.log", 71.23),
    logged("base/birds.log", 55.48),
    logged("mixup/cars.log", 73.91),
    logged("mixup/birds.log", 58.02),
]
HEAD = "| Method | Cars | Birds |\n|---|---|---|\n"


def seeds(name, *values):
    return [logged(f"{name}/seed{n}.log", value, seed=n) for n, value in enumerate(values, 1)]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("| Base | 71.23 | 55.48 |\n| MixUp | 73.91 | 58.02 |", "ss ss"),
        ("| Base | 71.2 | 55.5 |\n| MixUp | 73.9 | 58.0 |", "ss ss"),
        ("| Base | 0.7123 | 0.5548 |\n| MixUp | 0.7391 | 0.5802 |", "ss ss"),
        ("| Base | 71.23 | 55.48 |\n| MixUp | 74.19 | 58.02 |", "ss ds"),
        ("| Base | 71.23 | 55.48 |\n| MixUp | 7.39 | 58.02 |", "ss ds"),
        ("| Base | 71.23 | 55.48 |\n| MixUp | 74.20 | 58.90 |", "ss dd"),
        (
            "| Base | 71.23 | 55.48 |\n| MixUp | 73.91 | 58.02 |\n| Cutout | 73.91 | 57.10 |",
            "ss ss nn",
        ),
        (
            "| Base | 71.23 | 55.48 |\n| MixUp | 74.08 | 58.02 |\n| Cutout | 73.91 | 57.10 |",
            "ss ds nn",
        ),
        (
            "| Base | 71.23 | 55.48 |\n| Ours | 73.91 | 58.02 |\n| Cutout | 72.50 | 57.10 |",
            "ss ss nn",
        ),
        (
            "| Base | 71.23 | 55.48 |\n| Ours | 74.08 | 58.02 |\n| Cutout | 72.50 | 57.10 |",
            "ss ds nn",
        ),
        ("| Base | 71.23 | 55.48 |\n| Base + MixUp | 73.91 | 58.02 |", "ss ss"),
        ("| Base | 73.91 | 58.02 |\n| MixUp | 71.23 | 55.48 |", "dd dd"),
    ],
)
def test_a_grid(tmp_path, rows, expected):
    assert statuses(tmp_path, HEAD + rows, GRID) == expected


def test_an_equal_number_alone_proves_nothing(tmp_path):
    noise = random.Random(1)
    runs = [logged(f"job{n}/x{n * 7}.log", round(noise.uniform(70, 80), 2)) for n in range(300)]
    rows = "".join(
        f"| Net{c} | {noise.uniform(70, 80):.1f} | {noise.uniform(70, 80):.1f} |\n"
        for c in "ABCDEFGH"
    )
    assert set(statuses(tmp_path, HEAD + rows, runs)) <= set("na ")


def test_a_row_of_equal_numbers_finds_runs_that_no_label_names(tmp_path):
    names = ("test/acc", "test/f1", "test/auc")
    runs = [
        logged(f"out_{w}.log", dict(zip(names, v, strict=True)))
        for w, v in (("p", (0.9123, 0.8841, 0.9532)), ("q", (0.9010, 0.8702, 0.9444)))
    ]
    text = (
        "| Model | Acc | F1 | AUC |\n"
        "|-|-|-|-|\n"
        "| Prior | 90.55 | 88.00 | 94.90 |\n"
        "| Net | 91.23 | 88.41 | 95.49 |"
    )
    assert statuses(tmp_path, text, runs) == "nnn ssd"


def test_a_link_says_whose_log_it_is(tmp_path):
    runs = [logged("logs/kd_a.txt", 76.66), logged("logs/kd_b.txt", 74.36)]
    text = (
        HEAD
        + "| KD | 76.66 | 72.98 |\n| KD + X | [76.62](logs/kd_a.txt) | [74.36](./logs/kd_b.txt) |"
    )
    assert statuses(tmp_path, text, runs) == "nn ds"


def test_a_rows_link_serves_all_its_numbers_but_not_its_sizes(tmp_path):
    runs = [logged("w/1/out.log", 76.66), logged("w/2/out.log", 78.31)]
    text = """
        | Net | Params | Top-1 | Download |
        |-|-|-|-|
        | T | 28.3 | 76.7 | [log](https://example.org/r/blob/main/w/1/out.log) |
        | S | 49.6 | 78.6 | [log](https://example.org/r/blob/main/w/2/out.log) |
        | B | 87.8 | 79.0 | [log](https://example.org/r/blob/main/w/3/out.log) |
    """
    assert statuses(tmp_path, text, runs) == "ns nd nn"


def test_a_linked_log_lends_no_series_to_a_column_that_names_another(tmp_path):
    """The logs lack F2. Two of its cells equal the best F1 by luck."""
    curves = [[0.6 + n / 100, 0.71 + n / 50, 0.7 + n / 50] for n in range(5)]
    runs = [logged(f"w/{n}.log", {"test/f1": curve}) for n, curve in enumerate(curves)]
    rows = "".join(
        f"| M{n} | {last:.4f} | {best + 0.003 * (n > 1):.4f} | [log](w/{n}.log) |\n"
        for n, (_, best, last) in enumerate(curves)
    )
    assert "d" not in statuses(tmp_path, "| Net | F1 | F2 | |\n|-|-|-|-|\n" + rows, runs)
    found = statuses(tmp_path, "| Net | F1 | Best F1 | |\n|-|-|-|-|\n" + rows, runs)
    assert found == "ss ss sd sd sd"


def test_a_longer_name_keeps_its_own_log(tmp_path):
    runs = [logged("lm-7b.json", 52.64), logged("lm-13b-chat.json", 72.56)]
    text = "| Model | Acc |\n|-|-|\n| lm-13b-chat | 72.56 |\n| lm-13b | 72.89 |\n| lm-7b | 52.64 |"
    assert statuses(tmp_path, text, runs) == "s n s"


def test_another_table_with_the_same_rows_does_not_differ(tmp_path):
    table = "## {}\n\n| Method | Acc |\n|-|-|\n| Base | {} |\n| MixUp | {} |\n\n"
    runs = [logged("base.log", 71.23), logged("mixup.log", 73.91)]
    text = table.format("Cars", 71.23, 73.91) + table.format("Planes", 72.05, 74.44)
    assert statuses(tmp_path, text, runs) == "s s n n"


def test_without_is_not_with(tmp_path):
    runs = [logged("net_aug.log", 80.12), logged("net_no_aug.log", 79.55)]
    text = "| Variant | Acc |\n|-|-|\n| w/ aug | 80.12 |\n| w/o aug | 79.72 |"
    assert statuses(tmp_path, text, runs) == "s d"


def test_settings_name_runs_whose_paths_do_not(tmp_path):
    runs = [
        logged(f"slurm-{4100 + n}.out", value, lr=lr, depth=4, width=8)
        for n, (lr, value) in enumerate([(0.1, 80.12), (0.01, 81.55), (0.001, 79.03)])
    ]
    text = (
        "| lr | Acc |\n"
        "|-|-|\n"
        "| 1e-1 | 80.12 |\n"
        "| 1e-2 | 81.72 |\n"
        "| 1e-3 | 79.03 |\n"
        "| 1e-4 | 78.80 |"
    )
    assert statuses(tmp_path, text, runs) == "s d s n"


def test_swapped_metrics_are_not_supported(tmp_path):
    runs = [
        logged(f"{name}.log", {"test/mse": a, "test/mae": b})
        for name, a, b in (("lin", 0.3841, 0.4052), ("att", 0.3712, 0.3968))
    ]
    text = "| Model | MSE | MAE |\n|-|-|-|\n| Lin | 0.3841 | 0.4052 |\n| Att | 0.3968 | 0.3712 |"
    assert statuses(tmp_path, text, runs) == "ss dd"


def test_the_best_seed_among_means_differs_and_is_named(tmp_path):
    runs = (
        seeds("base", 70.11, 70.52, 70.93)
        + seeds("cut", 71.0, 71.6, 71.9)
        + seeds("mix", 72.04, 72.61, 73.47)
    )
    text = "| Method | Acc |\n|-|-|\n| Base | 70.52 |\n| Cut | 71.50 |\n| Mix | 73.47 |"
    claim = checked(tmp_path, text, runs).claims[-1]
    assert (claim.status, len(claim.runs)) == ("differs", 3)
    assert claim.notes == ("It is the best seed, mix/seed3.log, and not the mean of 3.",)


def test_a_number_from_another_experiment_is_traced(tmp_path):
    runs = [*GRID, logged("cutmix/cars.log", 74.66)]
    claim = checked(
        tmp_path, HEAD + "| Base | 71.23 | 55.48 |\n| MixUp | 74.66 | 58.02 |", runs
    ).claims[2]
    assert (claim.status, claim.runs, claim.value) == ("differs", ("mixup/cars.log",), 73.91)
    assert claim.notes == ("It stands in another experiment's log, cutmix/cars.log.",)


def test_truncation_is_supported_and_said(tmp_path):
    claims = checked(
        tmp_path, HEAD + "| Base | 71.2 | 55.4 |\n| MixUp | 73.9 | 58.0 |", GRID
    ).claims
    assert [claim.status for claim in claims] == ["supported"] * 4
    assert claims[1].notes == ("The paper truncates it, and does not round it.",)


@pytest.mark.parametrize(
    ("spread", "status"), [("0.41", "s"), ("0.33", "s"), ("0.24", "s"), ("0.10", "d")]
)
def test_the_spread_is_checked_with_its_mean(tmp_path, spread, status):
    text = f"| Method | Acc |\n|-|-|\n| Base | 70.52 ± {spread} |"
    assert statuses(tmp_path, text, seeds("base", 70.11, 70.52, 70.93)) == status


def test_a_mean_of_runs_that_were_not_all_given_is_no_alarm(tmp_path):
    runs = seeds("base", 70.11, 70.52, 70.93) + seeds("mix", 72.04)
    text = "| Method | Acc |\n|-|-|\n| Base | 70.52 ± 0.41 |\n| Mix | 72.71 ± 0.72 |"
    assert statuses(tmp_path, text, runs) == "s a"


def test_an_unfinished_log_is_no_alarm(tmp_path):
    runs = [*GRID[:3], logged("mixup/birds.log", 51.0, status="interrupted")]
    assert (
        statuses(tmp_path, HEAD + "| Base | 71.23 | 55.48 |\n| MixUp | 73.91 | 58.02 |", runs)
        == "ss sa"
    )


def test_runs_that_were_kept_apart_may_still_be_a_mean(tmp_path):
    values = {"base": (70.11, 70.52, 70.96), "mix": (72.04, 72.61, 73.47)}
    runs = [
        logged(f"{m}_{t}.log", v)
        for m, own in values.items()
        for t, v in zip("abc", own, strict=True)
    ]
    text = "| Method | Acc |\n|-|-|\n| Base | 70.53 ± 0.43 |\n| Mix | 72.71 ± 0.72 |"
    assert [len(claim.runs) for claim in checked(tmp_path, text, runs).claims] == [3, 3]


def test_rows_may_name_single_seeds(tmp_path):
    text = "| Seed | Acc |\n|-|-|\n| 1 | 70.11 |\n| 2 | 70.69 |\n| 3 | 70.93 |\n| Mean | 70.52 |"
    assert statuses(tmp_path, text, seeds("base", 70.11, 70.52, 70.93)) == "s d s s"


def test_an_average_of_supported_cells_is_supported(tmp_path):
    text = (
        "| Method | Cars | Birds | Avg |\n"
        "|-|-|-|-|\n"
        "| Base | 71.23 | 55.48 | 63.36 |\n"
        "| MixUp | 73.91 | 58.02 | 69.00 |"
    )
    assert statuses(tmp_path, text, GRID)[:6] == "sss ss"


def test_the_rule_is_inferred_and_an_option_overrides_it(tmp_path):
    def curves(shift):
        return {"test/acc": [60.0, 71.37 + shift, 72.81 + shift, 70.02], "eval/acc": [1, 9, 5, 4]}

    runs = [logged("base.log", curves(0)), logged("mix.log", curves(2.5))]
    text = "| Method | Test acc |\n|-|-|\n| Base | 71.37 |\n| Mix | 73.87 |"
    check = checked(tmp_path, text, runs)
    assert [(o.metric, o.select) for o in check.tables[0].inferred] == [
        (("test/acc",), "at-best:eval/acc")
    ]
    assert [claim.evidence[0].line for claim in check.claims] == [12, 12]
    assert statuses(tmp_path, text, runs, select="best") == "d d"


def test_a_log_with_fewer_digits_cannot_contradict(tmp_path):
    runs = [logged("base.log", 0.71, decimals=2), logged("mix.log", 0.74, decimals=2)]
    assert (
        statuses(tmp_path, "| Method | Acc |\n|-|-|\n| Base | 71.23 |\n| Mix | 73.91 |", runs)
        == "a a"
    )
