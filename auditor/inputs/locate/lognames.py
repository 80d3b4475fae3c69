"""What a file's name says: whether it is a log, of which run, and from which process."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from auditor.capture import LAUNCH_LINE
from auditor.patterns import lazy

_COMPRESSED = lazy(r"\.(?:gz|bz2|xz|zst)$")
_LOG = lazy(
    r".+\.(?:log|out|output|err|stdout|stderr|[oe]\d+)(?:\.(?:txt|(?:rank)?\d+))?"
    r"|(?:log|output|stdout|stderr)(?:\.txt)?(?:\.rank\d+)?|workerlog\..+"
    r"|(?:.*[-_. ])?(?:logs?|stdout|stderr|console|rank[-_]?\d+)(?:[-_. \d].*)?\.txt"
    r"|(?:.*[-_])?(?:log|metrics|history)\.jsonl",
    re.IGNORECASE,
)
_NOT_THE_RUNS = lazy(r"/(?:wandb/(?:[^/]+/logs/)?debug[^/]*|logs/debug(?:-\w+)?\.log|a\.out)$")
_SIDE_NOTE = lazy(
    r"/(?:(?:pip[-_]?)?freeze|pip[-_]list|conda[-_]list|env|environment|collect_env|nvidia[-_]smi"
    r"|git[-_]info|args|opt|config|cmd|command|cmdline)\.(?:txt|log)$"
    r"|/files/(?:requirements\.txt|conda-environment\.yaml)$"
)
_RANK = lazy(
    r"[-_.]?(?<![a-z])(?:rank|ddp_process)[-_]?(\d{1,6})(?!\d)"
    r"|(?<=workerlog)\.(?:n0\.c)?(\d{1,6})$"
    r"|(?<=\d)_(\d{1,6})(?=_log\.(?:out|err)$)"
    r"|(?<=/attempt_\d)/(\d{1,6})(?=/std)",
    re.IGNORECASE,
)
_STREAM = lazy(r"(?<![a-z])(?:std(?:out|err)|out(?:put)?|err(?:or)?|logs?|txt)(?![a-z])")
_BATCH_STREAM = lazy(r"\.[oe](?=\d+$)")
_STDERR = lazy(r"(?<![a-z])(?:stderr|err(?:or)?)(?![a-z])|\.e\d+$")


def is_log(path: Path) -> bool:
    name = _COMPRESSED.sub("", path.name)
    return bool(_LOG.fullmatch(name)) and not _NOT_THE_RUNS.search(path.as_posix())


def is_captured(path: Path) -> bool:
    """A file that `auditor run` wrote is a log, even if it is called `train.csv`."""
    try:
        with path.open("rb") as file:
            return bool(LAUNCH_LINE.match(file.read(64)))
    except OSError:
        return False


def is_side_note(path: Path) -> bool:
    """Text that describes a run without being its output, such as a package list."""
    return bool(_SIDE_NOTE.search(path.as_posix()))


def rank_of(name: str) -> int | None:
    found = _RANK.search(_COMPRESSED.sub("", name))
    return int(found[found.lastindex or 1]) if found else None


def runs_of(names: Sequence[str]) -> dict[str, Path]:
    """The run of each log. Ranks count from 0, so `rank8` beside only `rank16` is a setting."""
    runs = _with_lone_errors({name: _run_of(name) for name in names})
    started = {run for name, run in runs.items() if not rank_of(name)}
    return {
        name: run if run in started else run.with_suffix(f".{rank_of(name)}")
        for name, run in runs.items()
    }


def _with_lone_errors(runs: dict[str, Path]) -> dict[str, Path]:
    """`job.err` beside nothing but `train.out` is its standard error, unless job numbers differ."""
    streams: defaultdict[Path, set[tuple[bool, Path]]] = defaultdict(set)
    for name, run in runs.items():
        streams[run.parent].add((_is_stderr(name), run))
    owners = {}
    for found in streams.values():
        if sorted(is_stderr for is_stderr, _ in found) == [False, True]:
            (_, output), (_, errors) = sorted(found)
            ours, theirs = (re.findall(r"\d+", run.name) for run in (output, errors))
            if ours == theirs or not (ours and theirs):
                owners[errors] = output
    return {name: owners.get(run, run) for name, run in runs.items()}


def _is_stderr(name: str) -> bool:
    return bool(_STDERR.search(Path(name).name.lower()))


def _run_of(name: str) -> Path:
    """The name without its rank and stream, which all the logs of one run then share."""
    bare = Path(_RANK.sub("", _COMPRESSED.sub("", name)).lstrip("/") or "log")
    words = _STREAM.sub("", _BATCH_STREAM.sub(".", bare.name.lower()))
    return bare.parent / ("-".join(re.findall(r"[^\W_]+", words)) + ".log")


def reading_order(name: str, run: Path) -> tuple[object, ...]:
    """Runs in natural order, then rank by rank, with standard output before standard error."""
    natural = re.sub(r"\d+", lambda digits: digits[0].zfill(20), run.as_posix())
    return natural, rank_of(name) or 0, _is_stderr(name), name
