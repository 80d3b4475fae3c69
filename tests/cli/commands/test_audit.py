import json
import shutil
import subprocess
import sys

import pytest

from tests.render.support import LOGS, Page, auditor, everything_in, training_log, write_sweep

PERSONAL = (
    "wandb: Currently logged in as: mothwing (tarnlab). Use `wandb login` to change\n"
    "/home/quillon/lib/old.py:3: UserWarning: careful\n"
) + training_log(extra=", data='/mnt/nfs/vesperi/a.csv', out='o/quillon-mothwing', host='tarnbox'")
NAMES = ("quillon", "mothwing", "tarnlab", "vesperi", "tarnbox")


@pytest.fixture(autouse=True)
def log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "train.log").write_text(PERSONAL)


def test_the_summary_goes_to_standard_output_and_a_failed_run_exits_0():
    result = auditor("audit", LOGS / "crash.log")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Failed." in result.stdout
    assert "run-unfinished" in result.stdout


def test_json_has_runs_findings_and_unchecked():
    audit = json.loads(auditor("audit", "-", "--format", "json", stdin=PERSONAL.encode()).stdout)
    assert list(audit) == ["runs", "findings", "unchecked"]
    assert audit["runs"][0]["facts"]["train.seed"]["value"] == 1
    assert {"run", "rule", "severity", "message", "evidence"} <= set(audit["findings"][0])


def test_json_of_many_runs_adds_their_groups(tmp_path):
    audit = json.loads(auditor("audit", *write_sweep(tmp_path), "--format", "json").stdout)
    groups = [(group["name"], group["counted"]) for group in audit["study"]["groups"]]
    assert groups == [("lr=0.01", [0, 1, 2]), ("lr=0.002", [3, 4, 5])]


def test_each_suffix_picks_its_format(tmp_path):
    starts = {"r.HTML": "<!DOCTYPE", "r.tex": "%", "r.json": "{", "r.md": "# ", "r.xml": "<"}
    assert auditor("audit", "train.log", *(f"-onew/{name}" for name in starts)).exit_code == 0
    for name, start in starts.items():
        assert (tmp_path / "new" / name).read_text().startswith(start)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.log"], "absent.log"),
        (["train.log", "-o", "r.docx"], "cannot tell the format of r.docx"),
        (["train.log", "-o", "train.log/r.md"], "cannot write"),
        (["train.log", "--policy", "absent"], "absent"),
        (["-", "-"], "only once"),
    ],
)
def test_a_mistake_gets_one_line_and_exit_2(arguments, cause):
    result = auditor("audit", *arguments)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("argument", ["log.md", "train.log,log.md"])
def test_an_input_is_never_overwritten(tmp_path, argument):
    shutil.copy("train.log", "log.md")
    assert auditor("audit", argument, "-o", "log.md").exit_code == 2
    assert (tmp_path / "log.md").read_text() == PERSONAL


def test_an_empty_log_says_that_nothing_was_found(tmp_path):
    (tmp_path / "empty.log").touch()
    result = auditor("audit", "empty.log", "-or.html", "-or.pdf", "-or.tex", "-or.md")
    assert result.exit_code == 0
    assert "Nothing was found" in result.stdout


def test_logs_of_one_name_are_told_apart_by_folder(tmp_path):
    for seed in (1, 2):
        (tmp_path / f"s{seed}").mkdir()
        (tmp_path / f"s{seed}" / "train.log").write_text(training_log(seed))
    audit = json.loads(auditor("audit", *sorted(tmp_path.glob("s?/*")), "--format", "json").stdout)
    assert [run["name"] for run in audit["runs"]] == ["s1/train.log", "s2/train.log"]


def test_an_earlier_attempt_can_be_chosen(tmp_path):
    (tmp_path / "two.log").write_text(training_log(seed=5) + training_log(seed=6))
    assert "2 runs" in auditor("audit", "two.log").stdout
    assert "Seed 6" in auditor("audit", "two.log#2").stdout
    assert "Seed 5" in auditor("audit", "two.log", "--attempt", 1).stdout


@pytest.mark.parametrize("name", ["r.html", "r.pdf", "r.tex"])
def test_reports_are_anonymous_by_default(tmp_path, name):
    auditor("audit", tmp_path / "train.log", "-o", name)
    text = everything_in(name[2:], (tmp_path / name).read_bytes())
    assert [word for word in (*NAMES, tmp_path.name) if word in text] == []


def test_what_was_masked_is_listed_and_can_be_kept(tmp_path):
    listed = auditor("audit", "train.log", "-o", "r.html").stderr
    assert "/mnt/nfs/vesperi" in listed
    assert "tarnbox" in listed
    assert "Masked" not in auditor("audit", "train.log", "-o", "r.html", "--keep-identity").stderr
    assert "/mnt/nfs/vesperi/a.csv" in (tmp_path / "r.html").read_text()


def test_a_name_left_in_the_finished_page_stops_it_being_written(tmp_path):
    (tmp_path / "mine" / "partials").mkdir(parents=True)
    (tmp_path / "mine" / "partials" / "launch.html").write_text("<p>Ask Quillon.</p>")
    arguments = ["audit", "train.log", "-o", "r.html", "--templates", "mine"]
    assert "would still name 'quillon'" in auditor(*arguments).stderr
    assert not (tmp_path / "r.html").exists()
    assert auditor(*arguments, "--show", "quillon").exit_code == 0


def test_a_host_named_like_the_reports_own_words_does_not_stop_it(tmp_path):
    (tmp_path / "train.log").write_text(training_log(extra=", host='findings', user='compute'"))
    assert auditor("audit", "train.log", "-o", "r.html", "-o", "r.tex").exit_code == 0


def test_title_authors_and_templates_are_the_users(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "run.html").write_text(
        '{% extends "!/run.html" %}{% block kicker %}Supplement{% endblock %}'
    )
    options = ["--title", "Moths <3", "--author", "Quillon Tarn", "--templates", "mine"]
    auditor("audit", "train.log", "-o", "r.html", *options)
    assert "Supplement\nMoths <3\nQuillon Tarn\n" in Page((tmp_path / "r.html").read_bytes()).text


@pytest.mark.parametrize(("source", "cause"), [("\n{% if %}", "line 2"), ("{{ nope }}", "nope")])
def test_a_broken_template_is_named(tmp_path, source, cause):
    (tmp_path / "run.html").write_text(source)
    result = auditor("audit", "train.log", "-o", "r.html", "--templates", ".")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_the_summary_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "auditor", "audit", "train.log"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    heavy = ("jinja2", "matplotlib", "weasyprint", "pypdf", "scipy", "numpy.ma.")
    assert not [name for name in heavy if name in imported]
