"""CPU time and memory of whole commands, taken in turns so that all meet the same machine."""

import os
import subprocess
import sys
from typing import NamedTuple

# An installed package has its bytecode, and a script buffers its output, so the children must too.
_UNSET = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
ENVIRONMENT = {key: value for key, value in os.environ.items() if key not in _UNSET}
AUDITOR = [sys.executable, "-m", "auditor"]
# A gate that fails or cannot tell has done its work. So has ripgrep without a match.
_DONE = (0, 1, 3)


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    printed: bytes


def once(command, folder=None, done=_DONE):
    """The time includes that of the command's own children."""
    words = list(map(str, command))
    child = subprocess.Popen(
        words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=folder, env=ENVIRONMENT
    )
    with child.stdout:
        printed = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in done:
        sys.exit(f"{' '.join(words)[:300]} exited {child.returncode}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, printed)


def in_turns(commands, repeats, folder=None):
    """For each command, its fastest run."""
    rounds = [[once(command, folder) for command in commands] for _ in range(repeats)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def head(*titles):
    print("\n| " + " | ".join(titles) + " |\n" + "|---" * len(titles) + "|")


def row(*cells):
    shown = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print("| " + " | ".join(shown) + " |", flush=True)
