"""The part `scale`: time and peak memory of `auditor audit` on very many runs.

Writes a sweep of five seeds for each setting, and audits it as a whole command: once to the
terminal with a CSV table and JSON, and once to HTML and PDF. The time per run at the largest count
may be 1.5 times that at the smallest. Linux only, since memory is read from /proc.
"""

import random
import resource
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from timing import AUDITOR, ENVIRONMENT, head, row

OUTPUTS = (("csv", "json"), ("html", "pdf"))
STEPS, SETTINGS, SEEDS = 500, 30, 5
MOST_GROWTH = 1.5


def log_of(number: int) -> str:
    """Every 97th run runs out of memory halfway."""
    noise = random.Random(number)
    point, seed = divmod(number, SEEDS)
    rate, width = (point // 4 + 1) / 1e5, 64 << point % 4
    options = ", ".join(f"option_{n}={n}" for n in range(SETTINGS))
    stamp = f"2025-03-01 09:{number // 60 % 60:02}:{number % 60:02} INFO"
    lines = [
        f"{stamp} Python 3.11.9, torch 2.5.1+cu124",
        f"{stamp} Namespace(lr={rate}, width={width}, batch_size=32, seed={seed}, "
        f"max_steps={STEPS}, output_dir='out/{number}', {options})",
    ]
    fails = number % 97 == 96
    for step in range(1, (STEPS // 2 if fails else STEPS) + 1):
        loss = 3 / step ** (0.1 + rate * 20) + 8 / width + noise.gauss(0, 0.02)
        lines.append(f"step {step}/{STEPS} loss {loss:.4f} grad_norm {noise.uniform(1, 2):.3f}")
        if step % 100 == 0:
            lines.append(f"step {step}/{STEPS} val_loss {loss + 0.1:.4f}")
    ending = "Traceback (most recent call last):\ntorch.OutOfMemoryError: CUDA out of memory."
    return "\n".join([*lines, ending if fails else "Training complete", ""])


def peak_bytes(process: int | str) -> tuple[int, int]:
    """The high-water marks of a process, and of the largest of its workers."""
    own, worker = 0, 0
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) << 10
        for listed in Path(f"/proc/{process}/task").glob("*/children"):
            for child in listed.read_text().split():
                if b"batch.worker" in Path(f"/proc/{child}/cmdline").read_bytes():
                    worker = max(worker, peak_bytes(child)[0])
    return own, worker


def measure(folder: Path, suffixes: tuple[str, ...]) -> tuple[float, float, int, int]:
    outputs = [word for suffix in suffixes for word in ("-o", f"runs.{suffix}")]
    command = [*AUDITOR, "audit", "logs/*.log", *outputs]
    before, start, peaks = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic(), (0, 0)
    with (folder / "terminal.txt").open("w") as terminal:
        process = subprocess.Popen(
            command, cwd=folder, stdout=terminal, stderr=terminal, env=ENVIRONMENT
        )
        while process.poll() is None:
            peaks = tuple(map(max, peaks, peak_bytes(process.pid)))
            time.sleep(0.1)
    if process.returncode:
        sys.exit((folder / "terminal.txt").read_text())
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return time.monotonic() - start, cpu, *peaks


def scale(scratch, options):
    head("Runs", "Output", "Wall s", "CPU s", "Main process, MB", "Each worker, MB")
    per_run: dict[tuple[str, ...], list[float]] = {suffixes: [] for suffixes in OUTPUTS}
    for count in sorted(options.runs):
        folder = scratch / str(count)
        (folder / "logs").mkdir(parents=True)
        for number in range(count):
            (folder / "logs" / f"run-{number:05}.log").write_text(log_of(number))
        for suffixes in OUTPUTS:
            wall, cpu, own, worker = measure(folder, suffixes)
            per_run[suffixes].append(cpu / count)
            output = ", ".join(["Terminal", *map(str.upper, suffixes)])
            row(f"{count:,}", output, *map(round, (wall, cpu, own / 1e6, worker / 1e6)))
    return [
        f"{' and '.join(suffixes)}: the time per run grows over {MOST_GROWTH} times"
        for suffixes, times in per_run.items()
        if times[-1] > MOST_GROWTH * times[0]
    ]
