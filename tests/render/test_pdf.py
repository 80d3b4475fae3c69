import io
import os
import re
import shutil
import subprocess
import sys

import pypdf
import pytest

from auditor.model.catalogue.lookup import CATALOGUE
from auditor.render.documents.pdf import typeset
from auditor.render.text.html_text import wrapped
from tests.render.support import LOGS, auditor, pdf_pages, rendered, repeat, training_log
from tests.support import make_run

COMMAND = "python fit.py " + " ".join(f"--option_number_{n}=value{n}" for n in range(36)) + " END"


def crowded(word="µm"):
    """More of everything than fits, with long values."""
    samples = {str: "1.2.3", int: 1000, float: 0.5, bool: True, list: ["-flag"] * 200}
    shown = ("env.", "build.", "launch.", "code.", "train.", "model.", "data.", "outcome.")
    listed = [key for key in CATALOGUE.values() if key.startswith(shown) and "*" not in key]
    facts = {str(key): samples[key.kind] for key in listed}
    wordy = ("model.name", "data.name", "launch.script", "outcome.message", "outcome.location")
    facts |= dict.fromkeys(wordy, word * 200 + "w" * 300)
    facts |= {"launch.command": COMMAND, "outcome.status": "failed"}
    for n in range(700):
        facts[f"config.some.deeply.nested.setting_{n}"] = "x" * (n % 150)
        facts[f"packages.library-{n}"] = "1.0.dev1"
        facts[f"env.vars.VARIABLE_{n}"] = "y" * n
    return make_run(facts, {f"eval/metric_{n}": ([1, 2], [1.0, 2.0]) for n in range(60)})


@pytest.fixture(scope="module")
def letter():
    return rendered("pdf", crowded(), paper="letter", title="Moths", authors=("Ada One", "Bo Two"))


def test_a_crowded_run_stays_under_twelve_pages_with_a_one_page_summary(letter):
    pages = pdf_pages(letter)
    assert len(pages) < 12
    assert "How did it end?" in pages[0]
    assert "Findings:" in pages[0]
    assert "more settings not shown here" in "".join(pages)


def test_pages_are_numbered_bookmarked_and_listed(letter):
    reader, pages = pypdf.PdfReader(io.BytesIO(letter)), pdf_pages(letter)
    assert all(f"{n} / {len(pages)}" in page for n, page in enumerate(pages, 1))
    marks = {mark.title: mark for mark in reader.outline if not isinstance(mark, list)}
    number = reader.get_destination_page_number(marks["5 Settings and packages"]) + 1
    assert re.search(rf"Settings and packages[ .\n]+{number}\b", pages[0] + pages[1])


def test_a_table_repeats_its_header_on_each_page(letter):
    holding = [page for page in pdf_pages(letter) if "some.deeply.nested.setting_" in page]
    assert len(holding) > 1
    assert all(re.search(r"Setting\s+Value", page) for page in holding)


def test_paper_title_and_authors_are_the_users(letter):
    reader = pypdf.PdfReader(io.BytesIO(letter))
    assert (reader.pages[0].mediabox.width, reader.pages[0].mediabox.height) == (612, 792)
    assert (reader.metadata.title, reader.metadata.author) == ("Moths", "Ada One, Bo Two")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed")
def test_long_commands_and_chinese_stay_inside_the_margins():
    letter = rendered("pdf", crowded("训练"), paper="letter")
    boxes = subprocess.check_output(["pdftotext", "-bbox", "-", "-"], input=letter).decode()
    assert len(COMMAND) > 900
    assert ">END<" in boxes
    assert "训练" in boxes or "[U+8BAD]" in boxes
    margin = 18 / 25.4 * 72
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', boxes))) <= 612 - margin + 1


def test_a_long_name_breaks_only_at_its_joints():
    names = [f"{'x' * pad}/Extraordinary_caterpillars_{'y' * 9}/metamorphosis" for pad in range(12)]
    runs = [repeat(1, config__about=name, config__k=at) for at, name in enumerate(names)]
    text = "".join(pdf_pages(rendered("pdf", *runs, keep_identity=True)))
    listed = text.partition("Settings that differ")[2].partition("Learning rate")[0]
    counts = [listed.count(word) for word in ("Extraordinary", "caterpillars", "metamorphosis")]
    assert counts == [12] * 3


def test_a_command_breaks_only_between_its_words():
    command = wrapped("auditor table --metric test/crack_f1 --metric test/pinhole_f1", joints=False)
    style = "<style>.whole { white-space: nowrap } p { white-space: pre-wrap }</style>"
    lines = "".join(f'<p style="width: {width}px">{command}</p>' for width in range(150, 400, 10))
    text = "".join(pdf_pages(typeset(style + lines, None)[0]))
    assert text.count("test/crack_f1") == text.count("test/pinhole_f1") == 25


def test_a_text_that_just_fills_its_line_does_not_break_after_its_first_word():
    cell = '<p style="width: {}px">We used a few more words <span>here</span></p>'
    content, _ = typeset("".join(cell.format(width) for width in range(120, 260)), None)
    assert not re.search(r"We\s*\n", "".join(pdf_pages(content)))


def test_a_summary_that_spills_over_leaves_no_page_nearly_empty(tmp_path):
    for width in range(24):
        (tmp_path / f"w{width}.log").write_text(training_log(extra=f", width={width}"))
    (policy := tmp_path / "p.yaml").write_text("tables:\n  - {rows: width, metric: val_loss}\n")
    auditor("audit", *sorted(tmp_path.glob("*.log")), "--policy", policy, "-o", tmp_path / "r.pdf")
    second = pdf_pages((tmp_path / "r.pdf").read_bytes())[1]
    assert "Findings:" in second
    assert "The count n is of finished runs" in second


def test_a_character_with_no_font_is_spelt_out():
    rare = "\U00012000"  # cuneiform
    run = make_run({"config.word": f"a{rare}b"}, {f"eval/{rare}": ([1, 2], [1.0, 2.0])})
    content = rendered("pdf", run, title=f"T{rare}", keep_identity=True)
    reader = pypdf.PdfReader(io.BytesIO(content))
    assert re.search(rf"T(\[U\+12000\]|{rare})", pdf_pages(content)[0])
    assert reader.metadata.title == f"T{rare}"
    # WeasyPrint leaves this encoding only to map characters to the forbidden `.notdef` glyph.
    fonts = [font for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert {font.get_object()["/Encoding"] for font in fonts} == {"/Identity-H"}


def test_it_declares_pdf_a_3b_with_its_data_attached():
    reader = pypdf.PdfReader(io.BytesIO(rendered("pdf", repeat(1))))
    described = reader.root_object["/Metadata"].get_data().decode()
    assert re.search(r'part(="|>)3', described)
    assert re.search(r'conformance(="|>)B', described)
    assert reader.root_object["/AF"][0].get_object()["/AFRelationship"] == "/Data"
    assert round(reader.pages[0].mediabox.width) == 595


def test_the_same_input_gives_the_same_bytes_in_another_process_and_folder(tmp_path):
    outputs = []
    for name in ("1", "2"):
        (folder := tmp_path / name).mkdir()
        shutil.copy(LOGS / "crash.log", folder)
        command = [sys.executable, "-m", "auditor", "audit", "crash.log"]
        environment = {**os.environ, "PYTHONHASHSEED": name, "TZ": f"UTC+{name}"}
        files = ["-or.pdf", "-or.html", "-or.tex", "-or.md", "-or.json"]
        subprocess.run([*command, *files], cwd=folder, env=environment, check=True)
        outputs.append({path.name: path.read_bytes() for path in folder.iterdir()})
    assert outputs[0] == outputs[1]


def test_without_pango_the_other_files_are_written_and_the_fix_is_named(tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("print('advice')\nraise OSError('no library')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    result = auditor(
        "audit", LOGS / "loop.log", "-o", tmp_path / "r.pdf", "-o", tmp_path / "r.html"
    )
    assert result.exit_code == 2
    assert "apt install libpango" in result.stderr.splitlines()[-1]
    assert "advice" not in result.stdout
    assert [path.name for path in tmp_path.glob("r.*")] == ["r.html"]
