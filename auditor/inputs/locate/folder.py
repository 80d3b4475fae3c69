"""Which files of a folder make up its run."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from auditor.errors import AuditorError
from auditor.inputs.locate import lognames
from auditor.inputs.locate.listing import list_files
from auditor.inputs.locate.sweeps import FolderOfRunsError, name_runs, with_the_rest
from auditor.inputs.locate.text_files import is_text_file, shows_training
from auditor.inputs.reader import RESULTS, Reader, discover
from auditor.inputs.several import name_some
from auditor.model.run import Diagnostic

_LOGS = "logs"


class Member(Struct, frozen=True):
    """A file to read: by `reader`, or else as a log. Within a `kind`, each `home` is a run."""

    path: Path
    home: Path
    reader: Reader | None = None
    kind: str | None = None
    pick: str | None = None
    alone: bool = False


def members_of(folder: Path) -> tuple[list[Member], list[Diagnostic]]:
    root = folder.resolve()
    files, notes = list_files(root)
    members = list(_recognise(root, files))
    kinds: defaultdict[str, defaultdict[Path, list[Path]]] = defaultdict(lambda: defaultdict(list))
    for member in members:
        if member.kind:
            kinds[member.kind][member.home.relative_to(root)].append(member.path.relative_to(root))
    # Files of results make runs only where no log or tracker does.
    leading = {kind: homes for kind, homes in kinds.items() if kind != RESULTS} or kinds
    results = [] if RESULTS in leading else [m for m in members if m.kind == RESULTS]
    members = [member for member in members if member.kind != RESULTS or not results]

    crowded = {kind: homes for kind, homes in sorted(leading.items()) if len(homes) > 1}
    if crowded:
        kind = max(crowded, key=lambda kind: len(crowded[kind]))
        runs = name_runs(root, crowded[kind], may_nest=kind != RESULTS)
        if kind == RESULTS or not any(Path() in homes for homes in leading.values()):
            others = (paths for homes in kinds.values() for paths in homes.values())
            raise FolderOfRunsError(folder, with_the_rest(runs, others))
        # The folder is a run itself, and nothing says which of those inside it belongs to it.
        apart = {root / home for homes in crowded.values() for home in homes} - {root}
        members = [m for m in members if apart.isdisjoint((m.home, *m.path.parents))]
        results = [member for member in results if apart.isdisjoint(member.path.parents)]
        names = name_some(
            [",".join(path.as_posix() for path in run) for run in runs if run[0].name]
        )
        notes.append(Diagnostic(f"Other runs inside this folder were not read: {names}."))

    places = {root}.union(*((m.home, m.path.parent) for m in members if m.kind))
    members = [member for member in members if member.kind or member.home in places]
    members += _own_results(root, places, results, notes)
    if not members:
        raise AuditorError(
            f"{folder} holds no log or tracker file by any usual name: name the file"
        )
    return members, notes


def _own_results(
    root: Path, places: set[Path], results: Sequence[Member], notes: list[Diagnostic]
) -> list[Member]:
    """Where several subfolders hold a file of one name, each is of a checkpoint or another run."""
    uses = Counter(member.path.name for member in results)
    own = [m for m in results if m.path.parent in places or uses[m.path.name] == 1]
    if others := sorted({m.path for m in results} - {m.path for m in own}):
        names = name_some([path.relative_to(root).as_posix() for path in others])
        notes.append(Diagnostic(f"Other results inside this folder were not read: {names}."))
    return own


def may_be_read(path: Path) -> bool:
    """By its name alone: whether reading a folder would look at this file."""
    is_text = lognames.is_log(path) or lognames.is_side_note(path)
    return is_text or any(reader.in_folder.search(path.as_posix()) for reader in discover())


def _recognise(root: Path, files: Sequence[Path]) -> Iterator[Member]:
    """Logs come first, then the trackers' files."""
    unread = {path: path.as_posix() for path in files}
    tracked: list[Member] = []
    for reader in discover():
        matching = [path for path, name in unread.items() if reader.in_folder.search(name)]
        for path, home in reader.homes(matching).items():
            del unread[path]
            # A home above the folder, as that of one checkpoint, narrows to the folder.
            home = home if home.is_relative_to(root) else root
            tracked.append(Member(path, home, reader, reader.tracker))

    homes = {member.home for member in tracked if member.kind not in (None, RESULTS)}
    found = [path for path in unread if lognames.is_log(path) or lognames.is_side_note(path)]
    if all(map(lognames.is_side_note, found)) and not any(member.kind for member in tracked):
        found += filter(shows_training, filter(is_text_file, unread))
    logs = _by_name(root, found)
    runs = lognames.runs_of(list(logs))
    for name in sorted(logs, key=lambda name: lognames.reading_order(name, runs[name])):
        path = logs[name]
        owner = next((parent for parent in path.parents if parent in homes), None)
        if owner or lognames.is_side_note(path):
            yield Member(path, owner or path.parent)
        else:
            yield Member(path, root / runs[name], kind=_LOGS)
    yield from tracked


def _by_name(root: Path, logs: Sequence[Path]) -> dict[str, Path]:
    """Without empty files, and without links such as `latest.log` to another of them."""
    targets = set(logs)
    logs = [path for path in logs if not (path.is_symlink() and path.resolve() in targets)]
    logs = [path for path in logs if path.stat().st_size] or logs[:1]
    return {f"/{path.relative_to(root).as_posix()}": path for path in logs}
