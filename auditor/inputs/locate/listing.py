"""The files of a folder, without its data sets, code and environments."""

import os
from collections import deque
from itertools import islice
from pathlib import Path

from auditor.errors import AuditorError
from auditor.inputs import bounds
from auditor.model.run import Diagnostic
from auditor.patterns import lazy

_SKIPPED_FOLDER = lazy(
    r"\.(?!hydra$|submitit$).*|__pycache__|node_modules|site-packages|code|media|images|data(?:sets?)?"
)
_WEIGHTS_OR_DATA = (
    *(".bin", ".pt", ".pth", ".ckpt", ".safetensors", ".pkl", ".npy", ".npz", ".h5", ".arrow"),
    *(".parquet", ".png", ".jpg", ".jpeg", ".wav", ".flac", ".mp4", ".py"),
)
UNFINISHED = Diagnostic(
    f"Only the nearest {bounds.FOLDER_ENTRIES:,} entries of the folder were listed.", cut=True
)


def list_files(root: Path) -> tuple[list[Path], list[Diagnostic]]:
    """Regular files, nearest first. Links to folders are not followed, so none can loop."""
    files: list[Path] = []
    notes: list[Diagnostic] = []
    pending, budget = deque([root]), bounds.FOLDER_ENTRIES
    while pending and budget > 0:
        folder = pending.popleft()
        name = folder.relative_to(root).as_posix()
        most = _most_entries(root, folder)
        try:
            with os.scandir(folder) as scanned:
                entries = sorted(islice(scanned, most + 1), key=lambda entry: entry.name)
        except OSError as error:
            if folder == root:
                raise AuditorError(f"cannot read {root}: {error.strerror}") from error
            notes.append(Diagnostic(f"Cannot read {name}: {error.strerror}.", cut=True))
            continue
        budget -= len(entries)
        if note := crowded(root, folder, len(entries)):
            notes.append(note)
            continue
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if is_searched(entry.name):
                    pending.append(folder / entry.name)
            elif is_wanted(entry.name) and _is_regular(entry):
                files.append(folder / entry.name)
    if pending:
        notes.append(UNFINISHED)
    return files, notes


def crowded(root: Path, folder: Path, entries: int) -> Diagnostic | None:
    """Why a folder with this many entries is skipped, if it is."""
    most = _most_entries(root, folder)
    if entries <= most:
        return None
    if folder == root:
        raise AuditorError(f"{root} holds over {most:,} entries: name the run's files")
    name = folder.relative_to(root).as_posix()
    return Diagnostic(f"{name} holds over {most:,} entries and was skipped as data.")


def is_searched(folder_name: str) -> bool:
    return not _SKIPPED_FOLDER.fullmatch(folder_name)


def is_wanted(file_name: str) -> bool:
    return not file_name.startswith(".") and not file_name.lower().endswith(_WEIGHTS_OR_DATA)


def _most_entries(root: Path, folder: Path) -> int:
    return bounds.FOLDER_ENTRIES if folder == root else bounds.SUBFOLDER_ENTRIES


def _is_regular(entry: os.DirEntry[str]) -> bool:
    return os.path.isfile(entry) if entry.is_symlink() else entry.is_file()
