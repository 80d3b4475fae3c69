import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.requirements import Requirement

from auditor.cli.main import main
from auditor.render.recipe import recipe
from tests.support import make_run, run_of

ECHO = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))"]
LOG = """\
+ export OMP_NUM_THREADS=2
+ export LD_PRELOAD=libfast.so
+ python fit.py --lr 1e-4 --title 'two words'
Python 3.10.12
torch==2.3.1+cu121
transformers==4.41.0.dev0
Namespace(lr=0.0001, seed=5, title='two words', tag='no', batch_size=8)
step 1 loss 0.9
"""
TEXT = st.text(st.sampled_from([*"ab '\"\\$`;&|(){}#*~!=:-\n\r\t\x1b\u2028é"]), max_size=12)
QUICK = settings(max_examples=30)


@pytest.fixture(autouse=True, scope="module")
def in_scratch(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("recipes"))
        yield


def files(run):
    return {sheet.name: sheet.text for sheet in recipe(run)}


def bash(script, **variables):
    return subprocess.run(
        ["bash", "-c", script], capture_output=True, text=True, env={**os.environ, **variables}
    )


def write(folder, *options):
    (folder / "train.log").write_text(LOG)
    arguments = ["recipe", str(folder / "train.log"), "-o", str(folder / "recipe"), *options]
    return CliRunner().invoke(main, arguments)


def test_the_script_launches_the_command_with_its_variables(tmp_path):
    assert write(tmp_path).exit_code == 0
    (tmp_path / "python").write_text(
        '#!/bin/sh\nprintf "%s|" "$OMP_NUM_THREADS" "$LD_PRELOAD" "$@"'
    )
    (tmp_path / "python").chmod(0o755)
    done = bash(f"{tmp_path}/recipe/launch.sh --more", PATH=f"{tmp_path}:{os.environ['PATH']}")
    assert done.stdout == "2||fit.py|--lr|1e-4|--title|two words|--more|"


def test_settings_keep_their_types_and_cite_their_lines():
    text = files(run_of(LOG))["settings.yaml"]
    loaded = yaml.safe_load(text)
    assert loaded["effective"]["train.learning_rate"] == 0.0001
    assert loaded["config"]["tag"] == "no"
    assert "seed: 5  # configured, train.log:7" in text


def test_only_what_an_index_serves_is_pinned():
    text = files(run_of(LOG))["requirements.txt"]
    pins = [str(Requirement(line)) for line in text.splitlines() if line[0] != "#"]
    assert pins == ["torch==2.3.1+cu121"]
    assert "GAP: transformers 4.41.0.dev0 is no published release" in text


def test_a_package_from_git_is_pinned_to_its_commit():
    facts = {"packages.kit": "0.1", "packages.kit.commit": "abc1234"}
    run = make_run(facts | {"notice.origins.kit": "https://example.org/kit.git"})
    assert "\nkit @ git+https://example.org/kit.git@abc1234\n" in files(run)["requirements.txt"]


def test_the_image_matches_cuda_and_python():
    text = files(run_of(LOG))["Dockerfile"]
    assert "ARG BASE_IMAGE=nvidia/cuda:12.1.1-devel-ubuntu22.04\n" in text
    assert "ARG PYTHON_VERSION=3.10.12\n" in text


@pytest.mark.parametrize("facts", [{"env.cuda.driver_api": "12.4"}, {"env.cuda.runtime": "9.2"}])
def test_no_image_or_python_is_guessed(facts):
    lines = files(make_run(facts))["Dockerfile"].splitlines()
    assert {"ARG BASE_IMAGE", "ARG PYTHON_VERSION"} <= set(lines)


def test_a_script_without_a_command_stops():
    done = bash(files(make_run({"launch.script": "fit.py"}))["launch.sh"])
    assert (done.returncode, "gap" in done.stderr) == (2, True)


def test_an_inferred_command_says_so():
    run = run_of("""
        args: ['--lr', '0.1']
        Traceback (most recent call last):
          File "fit.py", line 3, in <module>
        KeyError: 'x'
    """)
    assert "GAP: The command is inferred" in files(run)["launch.sh"]


def test_withheld_values_are_gaps_that_stop_the_script_until_set():
    token = "hf_" + "aB3" * 12
    command = shlex.join([*ECHO, "--hub", token, "--out=<dir-1>/run", "$DATA/x"])
    made = files(make_run({"launch.command": command, "config.hub": token, "config.o": "<dir-1>"}))
    assert token not in "".join(made.values())
    assert yaml.safe_load(made["settings.yaml"])["config"] == {}
    assert "SECRET_1: is a gap" in bash(made["launch.sh"]).stderr
    done = bash(made["launch.sh"], SECRET_1="s t", DIR_1="/o", DATA="/d")
    assert json.loads(done.stdout) == ["--hub", "s t", "--out=/o/run", "/d/x"]


@QUICK
@given(st.lists(TEXT, max_size=4), TEXT)
def test_any_text_stays_text(words, text):
    facts = {
        "notice.captured": True,
        "launch.command": shlex.join([*ECHO, *words]),
        **dict.fromkeys(("launch.folder", "env.vars.NOTE", "env.container", "code.commit"), text),
        **dict.fromkeys(("env.python", "packages.kit", f"packages.{text}"), text),
        f"config.{text}": [text, {text: text}],
    }
    made = files(make_run(facts, name=text))
    assert json.loads(bash(made["launch.sh"]).stdout) == words
    assert yaml.safe_load(made["settings.yaml"])["config"] == {text: [text, {text: text}]}
    assert all(line[0] == "#" for line in made["requirements.txt"].splitlines())

    def instructions(dockerfile):
        return [line for line in dockerfile.splitlines() if not line.startswith("#")]

    assert instructions(made["Dockerfile"]) == instructions(files(make_run())["Dockerfile"])


def test_an_edited_file_is_replaced_only_by_force(tmp_path):
    assert write(tmp_path).exit_code == write(tmp_path).exit_code == 0
    edited = tmp_path / "recipe" / "Dockerfile"
    edited.write_text("mine")
    refused = write(tmp_path)
    assert (refused.exit_code, edited.read_text()) == (2, "mine")
    assert "another Dockerfile" in refused.stderr
    assert write(tmp_path, "--force").exit_code == 0
    assert "FROM" in edited.read_text()


def test_an_input_is_never_replaced(tmp_path):
    log = tmp_path / "requirements.txt"
    log.write_text(LOG)
    result = CliRunner().invoke(main, ["recipe", str(log), "-o", str(tmp_path), "--force"])
    assert (result.exit_code, log.read_text()) == (2, LOG)


def test_an_empty_log_gives_no_recipe():
    Path("empty.log").touch()
    result = CliRunner().invoke(main, ["recipe", "empty.log", "-o", "nothing"])
    assert (result.exit_code, Path("nothing").exists()) == (2, False)
