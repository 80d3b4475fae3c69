import re
from pathlib import Path

import pytest

from auditor.model.catalogue.lookup import CATALOGUE

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "golden" / "README.md"]
KEYS = """# Keys

<!-- Generated from auditor/model by `pytest tests/test_docs.py --force-regen`. -->

The facts that a [record](records.md) may hold. A `*` stands for a name from the log.

| Key | Type | Meaning |
|---|---|---|
"""


def test_the_key_reference_is_current(file_regression):
    rows = (
        f"| `{name}` | {key.kind.__name__.replace('object', 'any')} | {key.meaning} |\n"
        for name, key in sorted(CATALOGUE.items())
    )
    file_regression.check(KEYS + "".join(rows), fullpath=ROOT / "docs/keys.md", encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_example_of_the_api_runs(tmp_path, monkeypatch, capsys):
    (tmp_path / "golden").symlink_to(ROOT / "golden")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/api.md").read_text())[1], {})
    printed = capsys.readouterr().out.splitlines()
    assert (printed[0].split()[0], printed[-3], printed[-1]) == ("42", "identical pass", "1")
