"""The code and `weights.yaml` name the same weights."""

import re
from pathlib import Path

from auditor.study.claims import weights
from auditor.study.claims.candidates import Take


def test_each_weight_is_used_and_each_use_has_its_weight():
    source = "".join(path.read_text() for path in Path(weights.__file__).parent.rglob("*.py"))
    used = {
        (section.lower().replace("_", " "), name)
        for section, inside in re.findall(r'\b(?!SECTIONS)([A-Z_]+)\[\s*("[^]]+)\]', source)
        for name in re.findall(r'"(\w+)"', inside)
    }
    used |= {("take", take.value) for take in Take}
    assert used == {(section, name) for section, own in weights.SECTIONS.items() for name in own}
