"""A property test draws the same cases alone as in the whole suite."""

import importlib
import sys

from hypothesis import given, settings
from hypothesis import strategies as st


def drawn():
    cases = []

    @settings(max_examples=300)
    @given(st.text(), st.integers())
    def record(text, number):
        cases.append((text, number))

    record()
    return cases


def test_a_module_that_is_loaded_changes_no_case(monkeypatch, tmp_path_factory):
    before = drawn()
    folder = tmp_path_factory.mktemp("source")
    (folder / "literals.py").write_text("WORDS = 'one word', 'another', 123456, 654321")
    monkeypatch.syspath_prepend(folder)
    importlib.import_module("literals")
    after = drawn()
    del sys.modules["literals"]
    assert after == before
