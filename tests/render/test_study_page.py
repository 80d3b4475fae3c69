"""What a report says of several runs together."""

import random
import re

import pytest
from msgspec import structs

from tests.render.support import Page, rendered, repeat


def text(*runs):
    return Page(rendered("html", *runs, keep_identity=True)).text


def nightly(results, **changing):
    """One run a day with one seed, given in no order."""
    runs = []
    for day, result in enumerate(results, 1):
        facts = {key: values[day - 1] for key, values in changing.items()}
        runs.append(
            structs.replace(
                repeat(1, result, outcome__duration=day, **facts), name=f"2026-03-{day:02}.log"
            )
        )
    return runs[1::2] + runs[::2]


def noisy(levels, seed=0):
    noise = random.Random(seed)
    return [round(level + noise.gauss(0, 0.002), 4) for level in levels]


def trend_lines(runs):
    summary = " ".join(rendered("text", *runs).decode().split())
    return summary.split("Trend")[1:]


def test_a_trend_names_the_run_at_which_it_changed_and_what_else_did():
    runs = nightly(noisy([0.5] * 6 + [0.54] * 4), packages__torch=["2.4.0"] * 6 + ["2.5.1"] * 4)
    page = text(*runs)
    assert "eval/loss rose from 0.49" in page
    assert "at 2026-03-07.log (R9). Since the run before, torch went from 2.4.0 to 2.5.1." in page
    assert "eval/loss of each run, by date" in page


def test_a_change_that_was_undone_is_two_changes():
    first, second = trend_lines(nightly(noisy([0.5] * 5 + [0.6] * 3 + [0.5] * 5)))
    assert "rose" in first and "2026-03-06.log" in first
    assert "fell" in second and "2026-03-09.log" in second


def test_noise_is_hardly_ever_taken_for_a_change():
    told = [trend_lines(nightly(noisy([0.5] * 12, seed)))[0] for seed in range(20)]
    assert sum("no change stands out" in each for each in told) >= 19


def test_commits_without_dates_go_in_the_order_given():
    results = [0.5, 0.5, 0.5, 0.7, 0.7]
    runs = [repeat(1, result, code__commit=f"{at}abcdef") for at, result in enumerate(results)]
    assert "the commit went from 2abcdef to 3abcdef" in text(*runs)


def test_seeds_that_ran_on_successive_days_are_no_trend():
    assert trend_lines(nightly(noisy([0.5] * 5), train__seed=range(5))) == []


def sweep(best, **facts):
    """Nine groups of three seeds, whose results lie within each other's noise but for the last."""
    return [
        repeat(
            seed,
            (best if group == 7 else 1 + group / 1000) + seed / 100,
            config__width=group,
            **{key: values[group % 2] for key, values in facts.items()},
        )
        for group in range(-1, 8)
        for seed in range(3)
    ]


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        (sweep(0.5), "1.016 ± 0.010. The lowest is width=7 (G9).\n"),
        (sweep(1.007), "The seeds do not set either end apart from the next group."),
        (sweep(0.5, data__name=["moths", "birds"]), "so they are not ranked."),
    ],
)
def test_groups_are_ranked_only_on_the_same_data_and_beyond_noise(runs, expected):
    assert expected in text(*runs)


def test_each_group_is_told_its_value_of_a_setting():
    runs = [repeat(1, config__width=width, config__depth=width % 2) for width in range(12)]
    assert "G12 width=11 depth=1 11 L1 1 L1" in text(*runs)
    markdown = rendered("markdown", *runs).decode()
    assert "G1, G3, G5, G7, G9 and G11" in markdown
    assert "(G12)" in markdown


def test_runs_are_called_by_their_names():
    page = text(repeat(1), repeat(2), repeat(3, outcome__status="failed"))
    assert "Left out of the results: s3.log (R3): failed." in page
    assert "In s3.log" in page


def test_runs_with_one_seed_that_only_their_names_keep_apart_are_said_to_disagree():
    results = {"a.log": 0.5, "b.log": 0.5, "c.log": 0.7}
    runs = [
        structs.replace(repeat(7, result, outcome__duration=at + 1), name=name)
        for at, (name, result) in enumerate(results.items())
    ]
    assert re.search(r"c\.log \(R3\),? (which )?disagree", text(*runs))


def test_long_values_are_listed_and_only_a_departure_from_most_groups_is_marked():
    runs = [
        repeat(1, config__width=width, config__depth=depth, config__recipe=f"{'slow_' * 8}{width}")
        for width, depth in [(1, 4), (2, 4), (3, 9)]
    ]
    page = rendered("html", *runs, keep_identity=True).decode()
    grid = re.search(r'(?s)<table class="grid.*?</table>', page)[0]
    assert ("width" in grid, "recipe" in grid) == (True, False)
    assert re.findall(r'class="differs">(.*?)<', page) == ["marked", "9"]
    assert f"{'slow_' * 8}3" in Page(page.encode()).text


def test_a_total_of_compute_cites_what_it_adds_up():
    hours = {"outcome__gpu_hours": 0.5, "env__accelerator": "cuda"}
    runs = [repeat(seed, config__width=seed // 3, **hours) for seed in (1, 2, 3)]
    page = text(*runs)
    assert re.search(r"width=0 2 1 min 0 s 2 min 0 s R1 L1 , R2 L1 1 R1 L1 , R2 L1\n", page)
    assert "All 3 1 min 0 s 3 min 0 s 1.5\n" in page


def test_the_cost_is_a_bound_everywhere_if_an_attempt_was_not_timed():
    page = text(repeat(1), repeat(2, launch__attempts=2))
    assert "≥ 2 min 0 s" in page
    assert "took at least 2 min 0 s" in page
    assert "All 2 1 min 0 s at least 2 min 0 s" in page


def test_the_title_names_a_few_models_and_single_runs_are_not_called_repeats():
    page = text(*(repeat(1, model__name=name, data__name="moths") for name in ("Wasp", "Bee")))
    assert "2 runs of Wasp and Bee on moths\n2 configurations with one run each" in page
