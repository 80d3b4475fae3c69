"""Python tracebacks: plain, chained, wrapped by a launcher, or drawn by Rich or IPython."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from auditor.formats.recogniser import Found, holds, on_block, on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Event, Mark
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax import argv, tracebacks
from auditor.syntax.tracebacks import Frame, Raised

# These only report that something else failed.
_WRAPPERS = lazy(
    r"ChildFailedError|CalledProcessError|Process(?:Raised|Exited)Exception|RayTaskError"
    r"|ActorDiedError|RayActorError|BrokenProcessPool|InstantiationException|TuneError"
)
_INTERRUPTS = ("KeyboardInterrupt", "SignalException")
_STOPPED_FROM_OUTSIDE = lazy(r"`Termination signal`|terminated with signal SIG(?:TERM|INT|HUP)")
# Handling one of these is ordinary control flow, so what follows is the real error.
_HANDLED = ("KeyError", "AttributeError", "StopIteration", "IndexError", "gaierror")
_RUNNER = lazy(r"runpy|^<|pydev|debugpy")
_NOT_THE_SCRIPT = lazy(
    r"runpy|<|-packages[/\\]|[/\\]lib[/\\]python|[/\\]bin[/\\](?:torchrun|accelerate|deepspeed"
    r"|wandb|pip\d?)$|ipykernel"
)


@on_block(*tracebacks.OPENINGS, extent=tracebacks.extent)
@on_block(", in <module>", extent=tracebacks.extent, when=holds(r'^ *File "'), fallback=True)
def traceback(lines: Sequence[Line]) -> Found:
    chain = tracebacks.read(lines)
    causes = [each for each in chain if not _WRAPPERS.fullmatch(each.name)]
    causes = [each for each in causes if not _is_control_flow(each)] or chain
    causes = [each for each in causes if each.name or tracebacks.starts_at_the_top(each)]
    causes = chain[-1:] if chain and chain[-1].name == "KeyboardInterrupt" else causes
    called = ([frame for frame in each.frames if not _RUNNER.search(frame.path)] for each in chain)
    tops = [frames[0] for frames in called if frames][::-1]
    entry = max(
        tops,
        key=lambda frame: (frame.function == "<module>", frame.function == "main"),
        default=None,
    )
    if entry and entry.function == "<module>" and not _NOT_THE_SCRIPT.search(entry.path):
        yield entry.line.claim(keys.SCRIPT, argv.base_name(entry.path), Basis.INFERRED)
    elif entry and _is_main(entry) and not _NOT_THE_SCRIPT.search(entry.path):
        # Hydra trims a traceback to start at the script's main function.
        yield entry.line.claim(keys.SCRIPT, argv.base_name(entry.path), Basis.INFERRED, weight=-1)
    # A thread's death is survived, unless that thread fed the training.
    feeds = any("dataloader" in frame.path for each in causes for frame in each.frames[:4])
    if not chain and not tracebacks.is_aside(lines):  # the log ends at its first line
        yield Mark(Event.FAILED, lines[0].cite()[0], relayed=True, tentative=True)
    if causes and (not tracebacks.is_aside(lines) or (feeds and "in thread" in lines[0].text)):
        mark = _mark(causes[0], uncaught=any(map(tracebacks.starts_at_the_top, chain)))
        outermost = (frame for each in chain for frame in each.frames[:2])
        yield replace(mark, of_a_worker=any("multiprocessing" in each.path for each in outermost))


@on_block(
    '", line ',
    extent=tracebacks.uncompiled_extent,
    when=holds(tracebacks.PLACE_ALONE),
    fallback=True,
)
def uncompiled_script(lines: Sequence[Line]) -> Found:
    """A script that does not compile never starts, so Python prints no header and no calls."""
    for raised in tracebacks.read(lines):
        if raised.name:
            yield _mark(raised, uncaught=True)


def _is_control_flow(raised: Raised) -> bool:
    """An empty queue is only how a loader learns that its worker has died."""
    return raised.name == "Empty" or (raised.handled and raised.name in _HANDLED)


def _is_main(frame: Frame) -> bool:
    named_alike = argv.base_name(frame.path) == f"{frame.function}.py"
    return frame.function == "main" or (
        named_alike and frame.function in ("train", "run", "experiment")
    )


def _mark(raised: Raised, uncaught: bool) -> Mark:
    own = [frame for frame in raised.frames if not _NOT_THE_SCRIPT.search(frame.path)]
    frames = own or raised.frames
    stopped = raised.name in _INTERRUPTS or _STOPPED_FROM_OUTSIDE.search(raised.message)
    if not raised.name:
        return Mark(Event.FAILED, raised.line.cite()[0], relayed=True, tentative=True)
    return Mark(
        Event.INTERRUPTED if stopped else Event.RAISED,
        raised.line.cite()[0],
        raised.name,
        raised.message,
        relayed=bool(_WRAPPERS.fullmatch(raised.name))
        or raised.name == "SignalException"
        or "because the data reader raises" in raised.message,
        tentative=not uncaught,
        frame=frames[-1].line.cite()[0] if frames else None,
    )


@on_line(
    "Error: ",
    "Exception: ",
    "KeyboardInterrupt",
    pattern=tracebacks.NAMED_ERROR,
    fallback=True,
)
def lone_exception(line: Line, match: re.Match[str]) -> Iterator[Mark]:
    if match["name"] != "Exception":
        yield _mark(Raised(match["name"], match["message"] or "", line, []), uncaught=False)


@on_line(
    "Error(",
    " errored: ",
    pattern=r"^(?:wandb: ERROR Run \w+ errored: )?(?P<name>[A-Z]\w+Error)"
    r"\(['\"](?P<message>.*)['\"]\)$",
)
def exception_repr(line: Line, match: re.Match[str]) -> Iterator[Mark]:
    """Hydra and W&B's agent print what they caught in this form."""
    yield _mark(Raised(match["name"], match["message"], line, []), uncaught=False)


@on_line("Error executing job with overrides", "HYDRA_FULL_ERROR=1 for a complete")
def hydra_failure(line: Line, _: re.Match[str]) -> Iterator[Mark]:
    yield Mark(Event.FAILED, line.cite()[0], relayed=True)
