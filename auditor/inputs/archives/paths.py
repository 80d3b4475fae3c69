"""Arguments that name an archive, or a path inside one, as in `sweep.zip/seed1`."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from auditor.errors import AuditorError
from auditor.inputs.locate.lognames import is_captured
from auditor.model.run import Diagnostic
from auditor.patterns import lazy

_SUFFIX = r"(?i)\.(?:zip|tar(?:\.(?:gz|bz2|xz|zstd?))?|t(?:gz|bz2?|xz|zst))"
_ARCHIVE = lazy(rf"{_SUFFIX}(?=/|$)")
_MENTIONED = lazy(rf"{_SUFFIX}(?=[/,]|$)")


def is_archive_name(name: str) -> bool:
    return bool(re.search(rf"{_SUFFIX}$", name))


def archive_of(text: str) -> tuple[Path, str] | None:
    """The archive that a path is or leads into, and the rest of the path."""
    for suffix in _ARCHIVE.finditer(text):
        archive = Path(text[: suffix.end()])
        if os.path.isfile(archive) and not is_captured(archive):
            return archive, text[suffix.end() :].strip("/")
    return None


def joined_with_archives(argument: str) -> list[str]:
    """The paths of an argument that names an archive. For any other argument, none."""
    if not _MENTIONED.search(argument):
        return []
    pieces: list[str] = []
    for part in argument.split(","):
        # A comma parts two paths only where the next one exists: sweeps have `lr=1,seed=2`.
        if pieces and not (_exists(pieces[-1]) and _exists(part)):
            pieces[-1] += f",{part}"
        else:
            pieces.append(part)
    return pieces if any(map(archive_of, pieces)) else []


def _exists(text: str) -> bool:
    return os.path.lexists(text) or archive_of(text) is not None


@contextmanager
def unpacked(argument: str, notes: list[Diagnostic]) -> Iterator[str]:
    """The argument with its archives replaced by scratch folders, which errors do not mention."""
    if not (pieces := joined_with_archives(argument)):
        yield argument
        return
    from auditor.inputs.archives.unpacking import unpack

    with tempfile.TemporaryDirectory(prefix="auditor-") as scratch:
        places: dict[Path, Path] = {}
        paths = []
        try:
            for piece in pieces:
                given, inside = archive_of(piece) or (Path(piece), None)
                place = places.setdefault(given, _free_place(Path(scratch).resolve(), given))
                if inside is None:
                    paths.append(_linked(given, place))
                else:
                    paths.append(unpack(given, inside, place, notes))
            yield ",".join(map(str, paths))
        except OSError as error:
            raise AuditorError(f"cannot unpack {argument}: {error.strerror}") from None
        except AuditorError as error:
            message = str(error)
            for given, place in sorted(places.items(), key=lambda pair: -len(pair[1].name)):
                message = message.replace(str(place), str(given))
            raise AuditorError(message) from None


def _free_place(scratch: Path, given: Path) -> Path:
    """Named as the folder would be, since a run is named after its folder."""
    name = re.sub(rf"{_SUFFIX}$", "", given.name).strip(".") or "run"
    while os.path.lexists(scratch / name):
        name = f"_{name}"
    return scratch / name


def _linked(file: Path, place: Path) -> Path:
    """Sources are named from their common folder, so a joined file must lie in the scratch too."""
    if file.is_dir():
        raise AuditorError(f"an archive can be joined to files, but {file} is a folder")
    place.symlink_to(file.resolve())
    return place
