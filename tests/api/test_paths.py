"""A path may be a `str` or a `Path`."""

from pathlib import Path

from auditor import api

SCRIPT = "echo step 1 loss 0.5; echo step 2 loss 0.4; echo weights > model.bin"


def test_a_run_is_captured_and_its_recipe_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rows.txt").write_text("1\n")
    assert (
        api.capture(["sh", "-c", SCRIPT], "a.log", data=["rows.txt"], artifacts=["model.bin"]) == 0
    )
    run = api.read_run("a.log")
    assert {"data.digests.rows.txt", "artifacts.model.bin"} <= run.facts.keys()
    api.write_recipe(run, "recipe")
    assert "model.bin" in (tmp_path / "recipe" / "launch.sh").read_text()


def test_repeats_keep_their_logs_in_the_named_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    api.repeat(["sh", "-c", SCRIPT], logs="kept", max_runs=2)
    assert len(list((tmp_path / "kept").glob("run-*.log"))) == 2


def test_templates_are_taken_from_the_named_folder(tmp_path):
    (tmp_path / "report.md").write_text("Our own page")
    audit = api.audit([api.read_run("golden/logs/trainer.log")])
    report = api.Report(audit, api.Presentation(templates=str(tmp_path)))
    assert report.render("markdown").content.startswith(b"Our own page")


def test_the_places_of_runs_may_be_paths():
    runs, texts, _ = api.read_all([Path("golden/paper/logs")], jobs=1)

    def made(paths):
        checked = api.claims(Path("golden/paper/paper.md"), runs, paths=paths)
        report = api.Report(api.audit(runs), arguments=paths)
        return api.table(runs, paths=paths), api.encode(checked), report.render("json").content

    assert made([*map(Path, texts)]) == made(texts)
