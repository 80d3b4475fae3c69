import importlib
import pickle
import pkgutil
import re

import auditor
from auditor.patterns import lazy


def test_a_lazy_pattern_acts_as_a_compiled_one():
    pattern = lazy(r"loss (\d+)", re.IGNORECASE)
    assert pattern.search("LOSS 3")[1] == "3"
    assert pattern.sub("x", "loss 3, loss 4") == "x, x"
    assert pickle.loads(pickle.dumps(pattern)).findall("Loss 5") == ["5"]


def test_every_pattern_compiles():
    """No import shows that one does not."""
    kind, checked = type(lazy("")), 0
    for found in pkgutil.walk_packages(auditor.__path__, "auditor."):
        if not found.name.startswith(("auditor.__main__", "auditor.capture.boot")):
            for value in vars(importlib.import_module(found.name)).values():
                if isinstance(value, kind):
                    checked += value.groups >= 0
    assert checked > 300
