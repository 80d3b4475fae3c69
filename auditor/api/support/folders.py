"""Reading an argument that may be a folder or an archive of several runs."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from auditor.api.support.naming import shown
from auditor.errors import AuditorError
from auditor.inputs.locate.folder import members_of
from auditor.inputs.locate.globs import only_match
from auditor.inputs.locate.sweeps import FolderOfRunsError
from auditor.inputs.remote.mirror import Mirror, mirrored
from auditor.model import limits
from auditor.model.run import Run

Read = Callable[[Mirror], list[Run]]
# A run that could not be read: its argument, and why.
Failure = tuple[str, str]


def with_folders_opened(arguments: Sequence[str]) -> list[str]:
    """Each folder of several runs on this machine gives way to the arguments of those runs.

    Among many arguments, the workers do the listing, each for its own.
    """
    if len(arguments) > limits.WHOLE_RUNS:
        return list(arguments)
    return [each for argument in arguments for each in _opened(argument)]


def _opened(argument: str) -> list[str]:
    with suppress(AuditorError, OSError):  # reading the argument will say why
        try:
            if os.path.isdir(argument):
                members_of(Path(argument))
        except FolderOfRunsError as several:
            return with_folders_opened(several.arguments)
    return [argument]


def read_each(argument: str, read: Read) -> Iterator[Run | Failure]:
    """An archive is unpacked once for all its runs, each of which is named by its path there."""
    with mirrored(only_match(argument)) as local:
        yield from read_each_of(local, read, argument)


def read_each_of(local: Mirror, read: Read, argument: str) -> Iterator[Run | Failure]:
    """The same, of an argument whose files are at hand."""
    try:
        yield from read(local)
    except FolderOfRunsError as several:
        if not os.path.isdir(local.argument):  # it is joined to other files
            raise
        yield from _inside(several, local, read, argument.rstrip("/"))


def _inside(
    several: FolderOfRunsError, folder: Mirror, read: Read, given: str
) -> Iterator[Run | Failure]:
    for paths, argument in zip(several.runs, several.arguments, strict=True):
        place, local = f"{given}/{paths[0].as_posix()}", replace(folder, argument=argument)
        try:
            runs = read(local)
        except FolderOfRunsError as nested:
            yield from _inside(nested, local, read, place)
        except Exception as error:  # even a fault of ours must cost no other run
            reason = str(error) if isinstance(error, AuditorError) else repr(error)
            yield place, reason.replace(folder.argument, shown(given))
        else:
            above = shown(place).rpartition("/")[0].removeprefix(os.path.dirname(shown(given)))
            yield from (replace(r, name=f"{above.strip('/')}/{r.name}") for r in runs)
