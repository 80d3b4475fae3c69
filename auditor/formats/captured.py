"""The lines of `auditor run` and its probe. Logs keep them, so every release reads them.

`docs/capture.md` specifies them. A kind or a field that is not known here is passed over.
"""

import re
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from auditor.formats import captured_repeats
from auditor.formats.captured_note import WEIGHT, Note
from auditor.formats.generic import commands
from auditor.formats.recogniser import Found, NoMetrics, holds, on_block
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.catalogue import capture_keys
from auditor.model.claim import Claim, Event, Mark
from auditor.model.fact import Basis
from auditor.syntax import argv, extents, versions
from auditor.syntax.values.literals import json_at

# The names of the marks that attempts and outcomes rely on.
LAUNCH, EXIT, UNCAUGHT = "command auditor run", "captured exit", "captured exception"
# The probe's own word, repeated here since importing the probe would slow every start.
OMITTED = "<omitted>"

_START = r"auditor/\d+ ([a-z]+) (?=\{)"
_FROM_OUTSIDE = ("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGXCPU", "SIGUSR1", "SIGUSR2")
_FROM_OUTSIDE_CODES = (124, 129, 130, 143)
_GARBLED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


@on_block("auditor/0 ", "auditor/00 ", extent=extents.one_line, when=holds(_START))
def captured(lines: Sequence[Line]) -> Found:
    yield NoMetrics()
    start = re.search(_START, lines[0].text)
    # A killed job or a paste may leave a line cut short, and then it says less.
    with suppress(*_GARBLED):
        if start and start[1] in _KINDS:
            fields = json_at(lines[0].text, start.end())
            yield from _KINDS[start[1]](Note(lines[0], fields))


def _launch(note: Note) -> Found:
    words = note.fields["command"]
    yield Mark(Event.LAUNCHED, note.line.cite()[0], name=LAUNCH, message=str(note.fields["time"]))
    yield note.claim(capture_keys.CAPTURED, True)
    yield note.claim(keys.COMMAND, shlex.join(words), "command")
    yield from note.claims(folder=capture_keys.FOLDER)
    if command := argv.parse(words):
        yield from _requested(note, command)


def _requested(note: Note, command: argv.Command) -> Iterator[Claim]:
    for each in commands.launch([note.line], command):
        if isinstance(each, Claim) and each.key != keys.COMMAND and OMITTED not in str(each.value):
            yield each


def _gpus(note: Note) -> Found:
    yield from note.claims(driver=keys.DRIVER, driver_cuda=keys.CUDA_DRIVER_API)
    for device in note.fields.get("devices", ()):
        yield from _gpu(replace(note, fields=device))
    if devices := note.fields.get("devices"):
        yield note.claim(keys.GPU_COUNT, len(devices))


def _gpu(note: Note) -> Iterator[Claim]:
    return note.claims(name=keys.GPU_NAME, capability=keys.GPU_CAPABILITY)


def _variables(note: Note) -> Found:
    yield note.claim(keys.VARIABLES_LISTED, True)
    for name, value in note.fields.items():
        known = None if OMITTED in str(value) else str(value)
        yield note.claim(keys.VARIABLES.member(name), known, name)


def _data(note: Note) -> Found:
    """Beside its label, an anonymous report would take the digest for a commit, and mask it."""
    name, path, digest = (note.fields[field] for field in ("name", "path", "sha256"))
    yield Claim(capture_keys.DATA_PATHS, [path], Basis.OBSERVED, note.quote(path))
    yield Claim(capture_keys.DATA_DIGESTS.member(name), digest, Basis.OBSERVED, note.quote(digest))


def _packages(note: Note) -> Found:
    weight = note.weight + bool(note.fields.get("trains"))
    for pin in note.fields["pins"]:
        name, version = pin.split("==")
        yield from versions.package(name, version, note.quote(pin), weight=weight)


def _package(note: Note) -> Found:
    name = versions.index_name(note.fields["name"])
    parts = {
        part: f"{keys.PACKAGES.member(name)}.{part}" for part in ("editable", "commit", "dirty")
    }
    parts["changes"] = capture_keys.PACKAGE_CHANGES.member(name)
    parts["url"] = capture_keys.ORIGINS.member(name)
    return [
        note.claim(key, note.fields[part]) for part, key in parts.items() if part in note.fields
    ]


def _process(note: Note) -> Found:
    """Of several processes, a rank says most, then one with a framework, then the longest lived."""
    fields = note.fields
    rank, frameworks = fields.get("rank"), fields.get("frameworks", {})
    age = int(fields.get("seconds", 0) * 10).bit_length()
    note = replace(note, weight=WEIGHT + 1 + age + 100 * bool(frameworks) + 50 * (rank is not None))
    if uncaught := fields.get("uncaught"):
        cited = note.cite("uncaught")[0]
        event = Event.INTERRUPTED if uncaught == "KeyboardInterrupt" else Event.FAILED
        yield Mark(event, cited, name=UNCAUGHT, message=str(uncaught), relayed=True)
    if rank is not None:
        yield note.claim(capture_keys.RANKS.member(str(rank)), _of_a_rank(fields))
    if rank:  # what it says counts only in a log without rank 0, such as a second node's
        note = replace(note, weight=WEIGHT - 1)
    yield from note.claims(python=keys.PYTHON, world_size=keys.WORLD_SIZE, launcher=keys.LAUNCHER)
    yield from _program(note)
    if "variables" in fields and not rank:
        yield from _variables(note.part("variables"))
    for name in frameworks:
        yield from _framework(note.part("frameworks").part(name), name, is_leader=not rank)
    if not rank:
        yield from _global_seeds(note.part("seeds"), frameworks)
    if len(frameworks) == 1:
        yield note.claim(keys.FRAMEWORK, versions.index_name(*frameworks), "frameworks")
    if frameworks and rank is None and fields.get("ended"):
        yield note.line.claim(keys.WORLD_SIZE, 1, Basis.INFERRED, weight=-WEIGHT)


def _program(note: Note) -> Iterator[Claim]:
    yield from note.claims(module=keys.MODULE, script_digest=capture_keys.SCRIPT_DIGEST)
    if script := note.fields.get("script"):
        yield note.claim(keys.SCRIPT, argv.base_name(script), "script")
    if script or "module" in note.fields:
        words = note.fields.get("arguments", [])
        yield note.claim(keys.ARGUMENTS, words, "arguments")
        yield from _requested(note, argv.Command((), {}, None, {}, None, None, tuple(words)))


def _framework(note: Note, name: str, is_leader: bool) -> Iterator[Claim]:
    yield from note.claims(cudnn=keys.CUDNN, nccl=keys.NCCL, rocm=keys.ROCM, threads=keys.THREADS)
    yield from note.claims(accelerator=keys.ACCELERATOR, cxx11_abi=keys.TORCH_CXX11_ABI)
    yield from _gpu(note.part("gpu"))
    if cuda := note.fields.get("cuda"):
        yield note.claim(keys.CUDA_RUNTIME, versions.major_minor(cuda), "cuda")
    switches = note.part("switches")
    for switch, value in switches.fields.items():
        yield switches.claim(keys.SETTINGS.member(f"{name}.{switch}"), value, switch)
    if is_leader and (seeds := note.fields.get("seeds")):
        # Only a lone seed is surely the run's, and only a number becomes `train.seed`.
        key = keys.SETTINGS.member(f"{name}.manual_seed")
        yield note.claim(key, seeds if len(seeds) > 1 else seeds[0], "seeds")


def _global_seeds(note: Note, frameworks: Mapping[str, Any]) -> Iterator[Claim]:
    """Only a number becomes `train.seed`, and only if every generator got that one alone."""
    given = [*note.fields.values(), *(each.get("seeds", []) for each in frameworks.values())]
    is_the_runs = all(len(seeds) == 1 and seeds == given[0] for seeds in given)
    for name, seeds in note.fields.items():
        key = keys.SETTINGS.member(f"{name}.seed")
        yield note.claim(key, seeds[0] if is_the_runs else seeds, name)


def _of_a_rank(fields: Mapping[str, Any]) -> dict[str, Any]:
    """What the ranks of one run should have in common, and their seeds."""
    common = {name: fields.get(name) for name in ("python", "packages", "script_digest", "ended")}
    for name, state in fields.get("frameworks", {}).items():
        builds = {part: state.get(part) for part in ("version", "cuda", "cudnn", "nccl", "seeds")}
        said = builds | state.get("switches", {}) | {"gpu": state.get("gpu", {}).get("name")}
        common |= {f"{name}.{part}": value for part, value in said.items()}
    return {name: value for name, value in common.items() if value is not None}


def _exit(note: Note) -> Found:
    code, signal, received = (note.fields.get(name) for name in ("code", "signal", "received"))
    yield from note.claims(code=keys.EXIT_CODE, signal=capture_keys.SIGNAL, seconds=keys.DURATION)
    if peak := note.fields.get("peak_bytes"):
        yield note.claim(capture_keys.PEAK_HOST_MEMORY, round(peak / 2**30, 3))
    message = f"ended by {signal}" if signal else f"exited with code {code}"
    if received or signal in _FROM_OUTSIDE or code in _FROM_OUTSIDE_CODES:
        event = Event.INTERRUPTED
        message += f" after {received}" if received and received != signal else ""
    else:
        event = Event.COMPLETED if code == 0 else Event.FAILED
    cited = note.line.cite()[0]
    yield Mark(event, cited, EXIT, f"The command {message}.", relayed=True, tentative=code == 0)


_KINDS: dict[str, Callable[[Note], Found]] = {
    "launch": _launch,
    "code": lambda n: n.claims(commit=keys.COMMIT, dirty=keys.DIRTY, changes=capture_keys.CHANGES),
    "machine": lambda n: n.claims(
        os=keys.OS, cpu=keys.CPU, cpus=capture_keys.CPU_COUNT, container=keys.CONTAINER
    ),
    "gpus": _gpus,
    "tools": lambda n: n.claims(nvcc=keys.CUDA_TOOLKIT, compiler=keys.COMPILER),
    "variables": _variables,
    "data": _data,
    "packages": _packages,
    "package": _package,
    "process": _process,
    "gap": lambda n: n.claims(bytes=capture_keys.LOST_BYTES),
    "exit": _exit,
    **captured_repeats.KINDS,
}
