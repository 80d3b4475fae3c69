"""The part `claims`: what checking a paper adds to reading the runs, and how that grows.

It writes a sweep of five seeds for each method and data set, and a paper with one cell for each two
runs. Each size is checked twice: with rows that name their runs, and with rows that name none, so
that every run must be tried.
"""

import random
import time
from collections import Counter

from timing import head, row

from auditor import api

SIZES = (500, 1000, 2000)
SEEDS, EPOCHS = 5, 30
DATA = ("cars", "birds", "pets", "food")
METRICS = ("acc", "f1", "auc")
MOST_SECONDS_PER_RUN, MOST_GROWTH = 0.01, 2


def write(folder, runs):
    noise, rows = random.Random(runs), []
    for method in range(runs // SEEDS // len(DATA)):
        cells = []
        for data in DATA:
            level, finals = noise.uniform(60, 90), []
            for seed in range(SEEDS):
                lines = [f"Namespace(lr=0.1, epochs={EPOCHS}, batch_size=64, seed={seed})"]
                for epoch in range(1, EPOCHS + 1):
                    values = [round(level - 20 / epoch + noise.gauss(0, 1), 2) for _ in range(6)]
                    names = (f"{phase}_{name}" for phase in ("test", "val") for name in METRICS)
                    pairs = " ".join(f"{n} {v:.2f}" for n, v in zip(names, values, strict=True))
                    lines.append(f"epoch {epoch}/{EPOCHS} loss {2 / epoch:.4f} {pairs}")
                finals.append(values)
                path = folder / "logs" / f"net{method}" / data / f"seed{seed}.log"
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text("\n".join(lines) + "\n")
            cells += [f"{sum(each[at] for each in finals) / SEEDS:.2f}" for at in range(3)]
        rows.append(cells[:10])
    titles = [f"{data} {metric}" for data in DATA for metric in METRICS][:10]
    for name, label in (("named", "net{}"), ("unnamed", "model{}x")):
        body = [f"| {label.format(at)} | {' | '.join(cells)} |" for at, cells in enumerate(rows)]
        head = [f"| Method | {' | '.join(titles)} |", "|-" * 11 + "|"]
        (folder / f"{name}.md").write_text("\n".join([*head, *body]))


def claims(scratch, _):
    head("Runs", "Rows", "CPU s", "Cells")
    costs = []
    for count in SIZES:
        write(folder := scratch / str(count), count)
        runs, paths, _ = api.read_all([f"{folder}/logs/*/*/*.log"])
        seconds = []
        for name in ("named", "unnamed"):
            start = time.process_time()
            checked = api.claims(folder / f"{name}.md", runs, paths=paths)
            api.render_claims(checked, "json")
            seconds.append(time.process_time() - start)
            found = Counter(claim.status for claim in checked.claims)
            cells = ", ".join(f"{cells:,} {status}" for status, cells in found.items())
            row(f"{len(runs):,}", name, seconds[-1], cells)
        costs.append(max(seconds) / count)
    if max(costs) > MOST_SECONDS_PER_RUN:
        yield f"checking a paper takes over {MOST_SECONDS_PER_RUN} s for each run"
    if costs[-1] > MOST_GROWTH * costs[0]:
        yield f"checking a paper takes over {MOST_GROWTH} times as long a run in the largest sweep"
