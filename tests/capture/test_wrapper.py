import os
import resource
import signal
import subprocess
import sys
import termios
from contextlib import suppress
from pathlib import Path

import pytest

from auditor.api.reading import read_run
from auditor.capture import relay
from auditor.render.recipe import recipe
from tests.capture.support import facts, line, script, wait_for, wrapped

PYTHON = sys.executable
WAITING = """
    import os, time
    print("ready")
    while not os.path.exists("go"):
        time.sleep(0.02)
    print("went on")
"""
COUNTING = """
    import signal, time
    seen = []
    signal.signal(signal.SIGINT, lambda *_: seen.append(1))
    print("ready")
    while not seen:
        time.sleep(0.01)
    time.sleep(1)
    print("interrupts", len(seen))
"""


def started(source, **more):
    process = subprocess.Popen(
        line(PYTHON, script(source)), stdout=subprocess.PIPE, start_new_session=True, **more
    )
    wait_for("ready\n")
    return process


def test_streams_input_and_exit_code_are_the_commands_own():
    done = wrapped("sh", "-c", "cat; printf 'a\\rb' >&2; exit 7", input="in\n")
    assert (done.returncode, done.stdout, done.stderr) == (7, "in\n", "a\nb")
    assert b"a\rb" in Path("train.log").read_bytes()
    assert (facts()["outcome.exit_code"], facts()["outcome.status"]) == (7, "failed")


def test_a_terminal_stays_a_terminal_of_the_same_size():
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (31, 97))
    source = "import os; print(os.isatty(1), os.isatty(2), *os.get_terminal_size())"
    subprocess.run(line(PYTHON, "-c", source), stdout=theirs, stderr=theirs, check=True)
    os.close(theirs)
    shown = b""
    with suppress(OSError):
        while chunk := os.read(ours, 1000):
            shown += chunk
    assert shown == b"True True 97 31\r\n"
    assert b"\nTrue True 97 31\n" in Path("train.log").read_bytes()
    assert facts()["env.python"] == sys.version.split()[0]


@pytest.mark.parametrize("send", [os.kill, os.killpg])
def test_a_signal_arrives_once(send):
    process = started(COUNTING, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    send(process.pid, signal.SIGINT)
    assert process.communicate()[0].endswith(b"interrupts 1\n")
    assert (process.returncode, facts()["outcome.status"]) == (0, "interrupted")


def test_the_wrapper_dies_of_the_commands_signal():
    process = started(WAITING)
    process.terminate()
    assert process.wait() == -signal.SIGTERM
    assert (facts()["outcome.status"], facts()["outcome.signal"]) == ("interrupted", "SIGTERM")


def test_an_ignored_hangup_stays_ignored():
    process = started(WAITING, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    os.killpg(process.pid, signal.SIGHUP)
    Path("go").touch()
    assert process.wait() == 0


def test_training_and_logging_outlive_a_killed_wrapper():
    process = started(WAITING)
    process.kill()
    process.wait()
    Path("go").touch()
    assert process.stdout.read() == b"ready\nwent on\n"
    assert "went on" in Path("train.log").read_text()


def test_a_killed_run_keeps_its_packages_and_a_requeue_is_a_new_attempt():
    process = started(WAITING)
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    first = Path("train.log").read_text()
    assert (facts()["packages.pytest"], facts()["outcome.status"]) == (
        pytest.__version__,
        "incomplete",
    )
    Path("go").touch()
    wrapped(PYTHON, "train.py")
    assert Path("train.log").read_text().startswith(first)
    assert (facts()["launch.attempts"], facts()["outcome.status"]) == (2, "completed")


def test_a_log_that_cannot_grow_does_not_stop_the_run():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    done = wrapped(PYTHON, script("for i in range(9000): print('line', i)"), preexec_fn=limit)
    assert (done.returncode, done.stdout.count("line")) == (0, 9000)
    assert done.stderr.count("cannot write the log") == 1
    assert "line 1\n" in Path("train.log").read_text()


def test_output_is_held_until_the_disk_has_room_and_any_loss_is_noted(monkeypatch):
    monkeypatch.setattr(relay, "_BACKLOG_BYTES", 4)
    descriptor = os.open("log", os.O_RDONLY | os.O_CREAT)
    log = relay.LogWriter(descriptor, "lost %d\n")
    log.output(b"held\n")
    log.output(b"dropped\n")
    os.dup2(os.open("log", os.O_WRONLY), descriptor)
    log.output(b"later\n")
    assert Path("log").read_text() == "held\n\nlost 8\nlater\n"


def test_our_lines_wait_for_the_end_of_the_commands():
    log = relay.LogWriter(os.open("log", os.O_RDWR | os.O_CREAT), "")
    log.output(b"loss 0.")
    log.note(b"note\n")
    log.output(b"5\nloss")
    assert Path("log").read_text() == "loss 0.5\nnote\nloss"


def test_a_closed_pipe_reaches_the_command():
    process = subprocess.Popen(line("yes"), stdout=subprocess.PIPE)
    process.stdout.read(1)
    process.stdout.close()
    assert process.wait(60) == -signal.SIGPIPE


def test_a_process_left_behind_does_not_hold_the_wrapper():
    command = line("sh", "-c", f"{PYTHON} {script(WAITING)} &")
    assert subprocess.run(command, stdout=subprocess.DEVNULL, timeout=60).returncode == 0
    Path("go").touch()
    wait_for("went on")


def test_output_already_sent_to_the_log_is_written_once():
    with open("train.log", "a") as log:
        subprocess.run(line("expr", "40", "+", "2"), stdout=log, stderr=log, check=True)
    assert Path("train.log").read_text().count("\n42\n") == 1


def test_a_missing_command_exits_as_in_a_shell():
    done = wrapped("./absent")
    assert (done.returncode, "cannot run './absent'" in done.stderr) == (127, True)


def test_a_script_without_an_interpreter_line_runs():
    Path(script("echo plain", "job")).chmod(0o755)
    assert wrapped("./job").stdout == "plain\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"log": "train.py"}, "is no log of"),
        ({"log": "train.log.gz"}, "plain text"),
        ({"log": "."}, "cannot write"),
        ({"options": ["--data", "absent"]}, "not a file or a folder"),
        ({"options": ["--env", "A=1"]}, "a name alone"),
    ],
)
def test_a_mistake_is_refused_before_anything_runs(arguments, cause):
    done = wrapped(PYTHON, script("print('ran')"), **arguments)
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)
    assert Path("train.py").read_text() == "print('ran')"


def test_two_runs_cannot_share_a_log():
    process = started(WAITING)
    second = wrapped("true")
    Path("go").touch()
    assert (process.wait(), second.returncode) == (0, 2)


def test_no_secret_is_recorded(monkeypatch):
    token, password = "hf_" + "aB3" * 12, "sword" + "fish"
    for name in ("HF_TOKEN", "NCCL_AUTH", "TORCH_THING", "MY_TOKEN"):
        monkeypatch.setenv(name, token)
    monkeypatch.setenv("NCCL_ALGO", "Ring")
    monkeypatch.setenv("WIDTH", "64")
    words = ["--password", password, f"--hub={token}", f"db.password={password}", "--lr", "0.1"]
    wrapped(PYTHON, script("pass"), *words, options=["--env", "WIDTH", "--env", "MY_TOKEN"])
    text = Path("train.log").read_text()
    assert token not in text and password not in text
    found = facts()
    assert (found["env.vars.NCCL_ALGO"], found["env.vars.WIDTH"]) == ("Ring", "64")
    assert found["train.learning_rate"] == 0.1 and "privacy.secrets" not in found
    launch = recipe(read_run("train.log"))[0].text
    assert '--password "${SECRET_' in launch and 'export MY_TOKEN="${SECRET_' in launch


@pytest.mark.parametrize("log", ["train.log", "train.csv", "train.pdf", "train.zip", "train.json"])
def test_the_log_is_readable_whatever_the_command_printed_and_whatever_its_name(log):
    source = """
        import random, sys
        sys.stdout.buffer.write(random.Random(0).randbytes(50_000))
        print("\\nstep 1 loss 0.5\\nstep 2 loss 0.25")
    """
    assert wrapped(sys.executable, script(source), log=log).returncode == 0
    run = read_run(log)
    assert (run.value("outcome.status"), run.series["train/loss"].value[-1]) == ("completed", 0.25)
    assert not [note for note in run.diagnostics if note.cut]
