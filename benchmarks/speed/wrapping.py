"""The part `capture`: the time that `auditor run` adds to a command.

Give `--python` an interpreter with many packages, since the probe lists them. If it has PyTorch,
the time that `--fingerprint` adds to a small transformer is measured too.
"""

import statistics
import subprocess
import time

from timing import AUDITOR, ENVIRONMENT, head, once, row

PAIRS = 11
SCRIPTS = {
    "an empty script": "pass",
    "200,000 lines of output": "for i in range(200_000): print('step', i, 'loss', 1 / (i + 1))",
    "importing and seeding PyTorch": "import torch; torch.manual_seed(0)",
}

TRAINING_PAIRS = 5
TRANSFORMER = """
import torch
torch.manual_seed(0)
torch.set_num_threads(1)
layer = torch.nn.TransformerEncoderLayer(64, 4, 256, batch_first=True)
model = torch.nn.Sequential(
    torch.nn.Embedding(256, 64), torch.nn.TransformerEncoder(layer, 2), torch.nn.Linear(64, 256)
)
optimizer = torch.optim.AdamW(model.parameters())
for step, rows in enumerate(torch.utils.data.DataLoader(torch.randint(256, (8000, 33)), 8), 1):
    loss = torch.nn.functional.cross_entropy(model(rows[:, :-1]).transpose(1, 2), rows[:, 1:])
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    print("step", step, "loss", loss.item())
"""


def capture(scratch, options):
    """The wrapper works beside the script, so what a user waits for is the time on the wall."""
    head("Script", "Alone, s on the wall", "Added")
    script = scratch / "job.py"
    plain, wrapper = [options.python, script], [*AUDITOR, "run", "-o", scratch / "job.log"]
    for name, source in SCRIPTS.items():
        script.write_text(source)
        if not works(plain):
            row(name, "", f"skipped, since {options.python} cannot run it")
            continue
        pairs = [(waited(plain), waited([*wrapper, "--", *plain])) for _ in range(PAIRS)]
        alone = statistics.median(before for before, _ in pairs)
        row(name, alone, statistics.median(after - before for before, after in pairs))
    if works([options.python, "-c", "import torch"]):
        script.write_text(TRANSFORMER)
        yield from fingerprints(plain, [*wrapper, "--fingerprint", "--", *plain])


def fingerprints(plain, fingerprinted):
    head("Training", "Alone, CPU s", "Added by `--fingerprint`", "Least", "Most")
    pairs = [
        [once(each, done=(0,)) for each in (plain, fingerprinted)] for _ in range(TRAINING_PAIRS)
    ]
    alone = statistics.median(before.seconds for before, _ in pairs)
    added = [after.seconds / before.seconds - 1 for before, after in pairs]
    shares = (f"{pick(added):+.1%}" for pick in (statistics.median, min, max))
    row("1,000 steps of a small transformer", alone, *shares)
    if len({cost.printed for pair in pairs for cost in pair}) > 1:
        yield "fingerprinting changed the losses"


def works(command):
    return not subprocess.run(command, capture_output=True).returncode


def waited(command):
    silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    began = time.perf_counter()
    subprocess.run(command, check=True, env=ENVIRONMENT, **silent)
    return time.perf_counter() - began
