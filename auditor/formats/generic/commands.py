"""Echoed command lines: prompts, `set -x` traces, launchers' own echoes and argument lists."""

import re
from collections.abc import Iterator, Sequence

from auditor.formats.recogniser import Found, NoMetrics, holds, on_block, on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim, Event, Mark
from auditor.model.fact import Basis, Value
from auditor.patterns import lazy
from auditor.syntax import argv, extents
from auditor.syntax.extents import Watch
from auditor.syntax.families import precision_of
from auditor.syntax.values import config, literals
from auditor.syntax.values.literals import NamedValue

_LEAD = (
    r"\s*+(?:\++ (?:[A-Z_]+=['\"](?=\S+ ))?|(?:\([\w.-]+\) )?(?:PS [^>]{1,200}"
    r"|\S{0,200})(?:(?: \S{1,80}){1,3}\]| (?:\S{1,80} )?(?=% ))?[$#>%❯] ?|!|➜ .{0,100}? (?=python)"
    r"|(?i:(?:[^\w#]{0,8}|DDP: )[\w ]{0,30}?(?:cmd|command(?: line)?|running|exec|launching"
    r"|starting|argv|invoked with|run(?: sh)?)\w* ?[:=]?) ['\"`]?)?"
)
# The options of these are their own, and no part of the launch.
_CARRIER = r"(?:(?:docker run|conda run|nsys profile|ray job submit)(?: \S+){0,60}? (?=python))?"
_START = (
    r"(?:(?:cd|export|source|conda activate) \S+ ?(?:&&|;) ++|[A-Z_][A-Z0-9_]*+=\S*+ ++"
    r"|(?:nohup|time|exec|(?:/usr/bin/)?env|uv run|poetry run"
    r"|(?:singularity|apptainer) exec(?: \S+){1,12}?(?<=\.sif)) "
    r"|(?:numactl|taskset|stdbuf|nice|timeout|xvfb-run|bindpcie)(?: +[-\d]\S*+)*+ +)*+"
    rf"(?:\S*?(?<![\w.-])(?:{argv.PYTHON.pattern}|pdsh|{'|'.join(argv.PROGRAMS)}) \S"
    r'|"[^"]{1,200}python\.exe" \S'
    r"|[\w./\\-]++(?<=\.py|\.sh) +-)"
)
_COMMAND = lazy(f"{_LEAD}{_CARRIER}(?={_START})")
_PROCESSES = ("nproc_per_node", "num_gpus", "ntasks_per_node")
_NODES = ("nnodes", "num_nodes", "num_machines", "N", "nodes")
_ALL_PROCESSES = ("num_processes", "np", "n", "ntasks")
# A launcher echoes each worker's command, which weighs less than the command it was given.
_WORKER = -1
# Scripts that submitit and Ultralytics run in the place of the user's.
_STAND_IN = lazy(r"submitit|DDP[/\\]_temp_")
_UNEXPANDED = lazy(r"\$\{?[A-Za-z_]|^\{\w+\}$")


def _is_an_echo(line: Line) -> bool:
    """Not advice on what to run next, nor a sentence that starts with a word such as `tune`."""
    is_prose = re.fullmatch(r" +python\d? \S+|[A-Za-z ,']+[.!?]?", line.text)
    return bool(_COMMAND.match(line.text)) and not is_prose


def _continued(first: Line) -> Watch:
    line = first
    while line.text.endswith("\\"):
        line = yield True
    return True


@on_block(
    "python",
    ".py ",
    ".sh ",
    *argv.PROGRAMS,
    extent=_continued,
    when=_is_an_echo,
)
def echoed_command(lines: Sequence[Line]) -> Found:
    lead = _COMMAND.match(lines[0].text)
    text = " ".join(line.text for line in lines)[lead.end() if lead else 0 :]
    if lead and lead[0].endswith(("'", '"', "`")):
        text = text.removesuffix(lead[0][-1])
    if command := argv.parse(argv.split(text)):
        is_a_workers = lines[0].text.startswith("DDP: ")  # Ultralytics starts its own
        yield from _described(lines, command, _WORKER) if is_a_workers else launch(lines, command)


@on_line(
    "['",
    when=holds(r"(?i)(?:command|cmd|argv)\W{1,4}\['|(?:^|: ?)\['\S+python|^\['\S+\.py', '-"),
    pattern=r"\['",
)
def command_as_a_list(line: Line, match: re.Match[str]) -> Found:
    return () if "Command '" in line.text else _of_a_worker(line, match.start())


@on_block('launch.py", line', extent=extents.until("CalledProcessError: Command", most=12))
def failed_worker(lines: Sequence[Line]) -> Found:
    """Any other command that failed, such as a compiler's, is not the run's."""
    before, found, _ = lines[-1].text.partition("CalledProcessError: Command '")
    return _of_a_worker(lines[-1], len(before + found)) if found else ()


def _of_a_worker(line: Line, start: int) -> Found:
    if command := argv.parse(_words(line, start)):
        yield from _described([line], command, _WORKER)


@on_line(
    "args",
    "overrides: [",
    when=holds(r"(?:args|overrides)(?:\[1:\])?[:=] ?\['"),
    pattern=r"(?:args|overrides)\S{0,4}[:=] ?(?=\[')",
)
def argument_list(line: Line, match: re.Match[str]) -> Found:
    words = _words(line, match.end())
    yield line.claim(keys.ARGUMENTS, list(words), Basis.REQUESTED, around=match.start())
    yield from _requested([line], words)


@on_line(
    "args",
    "arguments",
    "flags",
    pattern=r"(?i)^(?:(?:train\w*|command.line|cli|script|with) )?"
    r"(?:args|arguments|flags): +(?=--\w.* --\w)",
)
def argument_words(line: Line, match: re.Match[str]) -> Found:
    return _requested([line], argv.split(line.text[match.end() :]))


def _words(line: Line, start: int) -> list[str]:
    group = literals.parse(line.text, start)
    return [str(word) for _, word, _ in group.items] if group else []


def launch(lines: Sequence[Line], command: argv.Command) -> Found:
    first, target = lines[0], command.script or command.module or ""
    may_be_advice = first.text.startswith(" ")  # on what to run next
    yield Mark(Event.LAUNCHED, first.cite()[0], name=f"command {target}", tentative=may_be_advice)
    yield from _described(lines, command)


def _described(lines: Sequence[Line], command: argv.Command, weight: int = 0) -> Found:
    first = lines[0]
    yield NoMetrics()
    facts: dict[str, Value] = {
        keys.COMMAND: command.text,
        keys.SCRIPT: None if _STAND_IN.search(command.text) else command.script,
        keys.MODULE: command.module,
        keys.LAUNCHER: command.launcher,
        **_processes(command),
        **{keys.VARIABLES.member(name): value for name, value in command.variables.items()},
    }
    for key, value in facts.items():
        if value is not None and not (key.startswith("env.") and _UNEXPANDED.search(str(value))):
            yield first.claim(key, value, Basis.REQUESTED, weight=weight)
    if precision := precision_of(str(command.launcher_options.get("mixed_precision"))):
        yield first.claim(keys.PRECISION, precision, Basis.INFERRED)  # the script's own flags win
    yield from _requested(lines, command.arguments)


def _processes(command: argv.Command) -> dict[str, Value]:
    options = {name.replace("-", "_"): value for name, value in command.launcher_options.items()}
    nodes = next((options[name] for name in _NODES if name in options), None)
    each = next((options[name] for name in _PROCESSES if name in options), None)
    total = next((options[name] for name in _ALL_PROCESSES if name in options), None)
    # DeepSpeed's `--include host:0,1` and Paddle's `--gpus 0,1` list the devices.
    listed = str(
        options.get("include") or (options.get("gpus") if "paddle" in str(command.launcher) else "")
    )
    if each is None and re.fullmatch(r"(?:[\w.-]+:)?\d+(?:,\d+)*", listed):
        each = listed.count(",") + 1
    # Unless told otherwise, a launcher uses one node, but srun all that the job has.
    if type(each) is int and (type(nodes) is int or (nodes is None and command.launcher != "srun")):
        total = each * (nodes or 1)
    return {
        key: value
        for key, value in ((keys.WORLD_SIZE, total), (keys.NODES, nodes))
        if type(value) is int
    }


def _requested(lines: Sequence[Line], words: Sequence[str]) -> Iterator[Claim]:
    text = config.joined(lines)
    entries = [
        NamedValue((name,), value, max(0, text.find(f"-{name}") + 1 or text.find(name)))
        for name, value in argv.options(words)
        if not _UNEXPANDED.search(str(value))
    ]
    return config.claims(lines, entries, Basis.REQUESTED)
