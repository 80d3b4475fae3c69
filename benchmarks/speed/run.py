"""CPU time of every command and of the API, beside runmedic and ripgrep.

    python benchmarks/speed/run.py [--clones FOLDER] [--runmedic PYTHON] [PART...]

The parts are `real`, `text`, `large`, `commands`, `reports`, `capture`, `claims` and `scale`.
FOLDER is that of the accuracy benchmark, and PYTHON an interpreter that has runmedic. It exits 1,
and says why, if a part finds a wrong result or passes one of its ceilings.
"""

import argparse
import json
import resource
import statistics
import sys
import tempfile
from contextlib import chdir
from itertools import product
from pathlib import Path

import jobs
import logs
from many_runs import scale
from papers import claims
from reports import reports
from timing import AUDITOR, head, in_turns, once, row
from wrapping import capture

from auditor.formats.recogniser import discover

HERE = Path(__file__).resolve().parent
SMALL = jobs.GOLDEN / "logs" / "trainer.log"
TEXT_MEGABYTES = (2, 20)
LONGER, EVERY_NTH_LOG = 10, 6


def real(scratch, options):
    head("Logs", "MB", "`auditor` s", "runmedic s", "Ratio", "Median log's ratio")
    if options.clones:
        labelled = labelled_logs("development", options.clones, scratch)
        in_one_process(f"{len(labelled)} of the development split", labelled, options)
        longer = list(map(lengthened, labelled[::EVERY_NTH_LOG]))
        in_one_process(f"{len(longer)} of those, {LONGER} times as long", longer, options)
        unseen = labelled_logs("test", options.clones, scratch)
        in_one_process(f"{len(unseen)} of the test split, never profiled", unseen, options)
    if options.logs:
        given = sorted(path for path in options.logs.iterdir() if path.is_file())
        in_one_process(f"{len(given)} in {options.logs.name}", given, options)


def labelled_logs(split, clones, scratch):
    sys.path.append(str(HERE.parent / "accuracy"))
    from score import content, manifest

    paths = []
    for at, labels in enumerate(manifest(split)):
        paths.append(scratch / f"{split}-{at}.log")
        paths[-1].write_bytes(content(labels, clones))
    return paths


def lengthened(path):
    """The middle half of its lines comes again and again."""
    lines = path.read_bytes().splitlines(keepends=True)
    start, end = len(lines) // 4, len(lines) * 3 // 4
    longer = path.with_suffix(".long.log")
    longer.write_bytes(b"".join(lines[:start] + lines[start:end] * (2 * LONGER - 1) + lines[end:]))
    return longer


def in_one_process(name, paths, options):
    """Each log counts with its fastest time. A process sees a log once, since caches would help."""
    tools = {"auditor": sys.executable, "runmedic": options.runmedic}
    rounds = {tool: [] for tool in tools}
    for _ in range(options.repeats):
        for tool, python in tools.items():
            cost = once([python, HERE / "in_one_process.py", tool, SMALL, *paths])
            rounds[tool].append(json.loads(cost.printed))
    own, other = ([*map(min, zip(*rounds[tool], strict=True))] for tool in tools)
    ratios = [mine / theirs for mine, theirs in zip(own, other, strict=True)]
    size = f"{sum(path.stat().st_size for path in paths) / 1e6:.0f}"
    row(name, size, sum(own), sum(other), sum(own) / sum(other), statistics.median(ratios))


def text(scratch, options):
    head("Log", "`auditor audit` s", "`runmedic diagnose` s", "Ratio")
    inputs = {f"`{SMALL.name}`, 16 KB": SMALL}
    for kind, megabytes in product(logs.KINDS_OF_TEXT, TEXT_MEGABYTES):
        inputs[f"`{kind}`, {megabytes} MB"] = path = scratch / f"{kind}-{megabytes}.log"
        logs.write(kind, megabytes, path)
    for name, log in inputs.items():
        commands = [*AUDITOR, "audit", log], [options.runmedic, "-m", "runmedic", "diagnose", log]
        own, other = in_turns(commands, options.repeats)
        row(name, own.seconds, other.seconds, own.seconds / other.seconds)


def large(scratch, options):
    head("Log", "MB", "Losses", "CPU s", "ripgrep s", "Ratio", "Peak MB")
    literals = {trigger for each in discover() for trigger in each.triggers if len(trigger) >= 10}
    wanted = ["-f", options.patterns] if options.patterns else [f"-e{each}" for each in literals]
    log, wrong = scratch / "large.log", []
    for kind in options.kinds:
        written = logs.write(kind, options.megabytes, log)
        commands = [*AUDITOR, "extract", log], ["rg", "-a", "-c", "-F", *wanted, log]
        own, grep = in_turns(commands, options.repeats)
        loss = json.loads(own.printed)["series"]["train/loss"]
        if (read := (loss["points"], loss["value"][-1])) != written:
            wrong.append(f"{kind}: the count of losses and the last one are {written}, not {read}")
        times = own.seconds, grep.seconds, f"{own.seconds / grep.seconds:.1f}"
        row(f"`{kind}`", options.megabytes, f"{written[0]:,}", *times, round(own.megabytes))
    return wrong


def commands(scratch, options):
    """The API is timed in this process, after a first call has imported what it needs."""
    head("Command", "CPU s", "Through the API, s")
    jobs.write_inputs(scratch)
    with chdir(scratch):
        for words, call in jobs.all_jobs().items():
            command = [sys.executable if word == "python" else word for word in words.split()]
            (cost,) = in_turns([[*AUDITOR, *command]], options.repeats)
            through = min(seconds_of(call) for _ in range(1 + options.repeats)) if call else ""
            row(f"`{words}`", cost.seconds, through)


def seconds_of(call):
    def used():
        usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    before = used()
    call()
    return used() - before


def main():
    parts = {
        part.__name__: part
        for part in (real, text, large, commands, reports, capture, claims, scale)
    }
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", metavar="PART", nargs="*", default=parts)
    parser.add_argument("--clones", type=Path, help="the accuracy benchmark's folder of clones")
    parser.add_argument("--logs", type=Path, help="a folder of logs, for `real` and `reports`")
    parser.add_argument("--runmedic", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--python", default=sys.executable, help="the one that `capture` wraps")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--megabytes", type=int, default=200, help="the size of the large logs")
    parser.add_argument("--kinds", nargs="+", choices=logs.KINDS, default=logs.ROUTINE_KINDS)
    parser.add_argument("--runs", nargs="+", type=int, default=[1000, 10_000], help="for `scale`")
    parser.add_argument("--patterns", help="a file of literals for ripgrep to count")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    wrong = []
    for name in options.parts:
        with tempfile.TemporaryDirectory() as scratch:
            wrong += parts[name](Path(scratch), options) or []
    sys.exit("\n".join(wrong) or 0)


if __name__ == "__main__":
    main()
