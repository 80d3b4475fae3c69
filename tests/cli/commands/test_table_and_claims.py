import csv
import json
import shutil

import pytest

from tests.render.support import GOLDEN, Page, auditor, everything_in
from tests.render.test_latex import compiled

OPTIONS = ["--path", "{method}/{data}/seed{seed}.log", "--rows", "method", "--columns", "data"]
OPTIONS += ["--metric", "test_acc", "--select", "at-best:val_acc"]
POLICY = """
tables:
  - {path: '{method}/{data}/seed{seed}.log', rows: method, columns: data, against: plain}
  - {rows: no_such_field}
"""
needs_latex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = shutil.copytree(GOLDEN / "paper", tmp_path / "home" / "quillon" / "moths")
    monkeypatch.chdir(folder)
    return folder


def test_the_sample_paper(project, file_regression, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    done = auditor("claims", "paper.md", "logs")
    assert done.exit_code == 1
    file_regression.check(done.stdout, fullpath=GOLDEN / "reports/claims.txt", encoding="utf-8")


def test_a_corrected_paper_passes_and_a_foreign_one_cannot_be_checked(project):
    paper = project / "paper.md"
    paper.write_text(paper.read_text().replace("94.9", "94.6"))
    assert auditor("claims", paper, "logs").exit_code == 0
    assert auditor("claims", paper, "logs", "missing.log").exit_code == 2
    assert auditor("claims", paper, GOLDEN / "logs/nvcc.log").exit_code == 3


def test_a_paper_with_no_table_is_one_line(project):
    (project / "empty.md").write_text("# Results\n\n![table](t.png)\n")
    done = auditor("claims", "empty.md", "logs")
    assert (done.exit_code, done.stderr.count("\n")) == (2, 1)
    assert "has no table" in done.stderr


def test_sarif_points_at_the_papers_line(project):
    done = auditor("claims", "paper.md", "logs", "--format", "sarif")
    (result,) = json.loads(done.stdout)["runs"][0]["results"]
    place = result["locations"][0]["physicalLocation"]
    assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == ("paper.md", 10)


@pytest.mark.parametrize("kind", ["html", "pdf"])
def test_a_page_marks_each_cell_and_names_no_one(project, kind):
    auditor("claims", project / "paper.md", project / "logs", "-o", f"out.{kind}")
    content = (project / f"out.{kind}").read_bytes()
    assert "the best seed" in everything_in(kind, content)
    assert "quillon" not in everything_in(kind, content)
    if kind == "html":
        elements = [attributes for _, attributes in Page(content).elements]
        links = {
            each["href"][1:] for each in elements if each.get("href", "").startswith("#claim-")
        }
        assert len(links) == 4
        assert links <= {each.get("id") for each in elements}


def test_a_papers_text_stays_text(project):
    paper = project / "paper.md"
    paper.write_text(paper.read_text().replace("(ours)", r"\<img src=x onerror=y\>"))
    auditor("claims", paper, "logs", "-o", "out.html")
    assert "img" not in [tag for tag, _ in Page((project / "out.html").read_bytes()).elements]


def test_every_cell_of_a_csv_leads_to_its_lines(project):
    auditor("table", "logs", *OPTIONS, "-o", "table.csv")
    with open("table.csv", encoding="utf-8-sig") as file:
        for cell in csv.DictReader(file):
            places = [place.split(":") for place in cell["evidence"].split()]
            lines = [(project / name).read_text().splitlines()[int(n) - 1] for name, n in places]
            mean = sum(float(line.split()[-1]) for line in lines) / 3
            assert mean == pytest.approx(float(cell["mean"]))


@needs_latex
def test_a_latex_table_compiles_and_is_supported_through_input(project):
    auditor("table", "logs", *OPTIONS, "--metric", "val_acc", "--against", "plain", "-o", "t.tex")
    assert "94.61" in compiled(project, "t")
    assert "8 supported" in auditor("claims", "paper.tex", "logs").stdout


def test_reports_lead_with_the_tables_of_the_policy(project):
    (project / "auditor.yaml").write_text(POLICY)
    assert auditor("audit", project / "logs", "-o", "a.html", "-o", "a.md").exit_code == 0
    for text in (Page((project / "a.html").read_bytes()).text, (project / "a.md").read_text()):
        assert text.index("against plain") < text.index("jitter=0.2")
        assert "Table 2 of the policy cannot be made" in text
    assert b"quillon" not in (project / "a.html").read_bytes()


@needs_latex
@pytest.mark.parametrize("columns", ["onecolumn", "twocolumn"])
def test_a_long_table_of_the_appendix_keeps_its_number(project, columns):
    for log in list(project.glob("logs/*/*/*.log")):
        copy = log.with_stem(f"{log.stem}0")
        copy.write_text(log.read_text().replace(")\n", "0)\n", 1))
    (project / "auditor.yaml").write_text(POLICY)
    auditor("audit", "logs", "-o", "a.tex")
    text = compiled(project, "a", columns)
    number = text.partition(": The runs")[0].rpartition("Table")[2].strip()
    assert f"Table {number}, continued" in text
    assert text.index("Reproducibility details") < text.index("Table 1")
