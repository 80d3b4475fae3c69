"""What the repository in the working folder says of two commits."""

import subprocess

from auditor.patterns import lazy
from auditor.privacy.secrets import redact

_COMMIT = lazy(r"[0-9a-f]{7,64}")
_SECONDS = 10


def changed_files(old: str, new: str) -> list[str]:
    """Empty where git, the repository or either commit is not at hand."""
    if not (_COMMIT.fullmatch(old) and _COMMIT.fullmatch(new)):
        return []
    command = ["git", "diff-tree", "-r", "-z", "--name-only", old, new, "--"]
    try:
        listed = subprocess.run(command, capture_output=True, check=True, timeout=_SECONDS).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    return [redact(name) for name in listed.decode(errors="replace").split("\0") if name]
