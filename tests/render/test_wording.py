import pytest

from auditor.render.text.html_text import wrapped
from auditor.render.text.wording import duration, listing, printable, show, spread


@pytest.mark.parametrize(
    ("key", "value", "text"),
    [
        ("train.learning_rate", 1.2345678e-05, "1.2345678e-05"),
        ("train.epochs", 3.0, "3"),
        ("train.seed", 123456, "123456"),
        ("model.parameters", 1234567, "1,234,567"),
        ("outcome.progress", 0.99999, "99.9%"),
        ("code.dirty", True, "yes"),
        ("config.x", None, "null"),
        ("config.x", "", '""'),
        ("build.nvcc_flags", ["-O3", "-g"], "-O3 -g"),
    ],
)
def test_values_are_shown_without_hiding_differences(key, value, text):
    assert show(key, value) == text


def test_a_mean_has_as_many_decimals_as_its_deviation_deserves():
    assert spread(1.23456, 0.0432) == "1.235 ± 0.043"
    assert spread(1234.5, 120.0) == "1230 ± 120"
    assert spread(0.5, 0.0) == "0.5 ± 0"
    assert spread(0.5, None) == "0.5"


def test_durations():
    assert [duration(s) for s in (1.234, 119.6, 7260)] == ["1.23 s", "2 min 0 s", "2 h 1 min"]


def test_a_long_list_is_cut_with_a_count():
    assert listing("abc", 2) == "a, b and c"
    assert listing("abcd", 2) == "a, b and 2 more"


def test_control_characters_become_visible():
    assert printable("a\x1b[2J\u202eb\nc 训练") == r"a\x1b[2J\u202eb c 训练"


@pytest.mark.parametrize("whole", ["6 h 14 min.", "0.9374 ± 0.0010.", "30 s,", "1e-05)", "1.2 GiB"])
def test_a_quantity_stays_on_one_line_with_the_mark_after_it(whole):
    assert wrapped(f"about {whole} or so") == f'about <span class="whole">{whole}</span> or so'
