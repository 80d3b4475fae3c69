"""Telling the LaTeX and Markdown that auditor wrote from an author's own, which `-o` must spare.

A file that `-o` writes ends in a comment with the digest of its text, so an edit shows.
"""

import re
from pathlib import Path

from auditor.errors import AuditorError
from auditor.model import bundle, limits
from auditor.patterns import lazy

_COMMENTS = {".tex": "% {}", ".md": "\n<!-- {} -->"}
_WORDS = "auditor may replace this file while it is unedited: "
_STAMP = lazy(rf"(?m)^(?:%|<!--) {_WORDS}([0-9a-f]+)(?: -->)? *$")
_DIGEST_CHARACTERS = 16
_MOST_BYTES = 256 * limits.MIB
# Output without the comment, from the first release or from a redirect, is known by its two ends.
_UNSTAMPED = (
    (r"% Made by auditor ", r"\\par\\endgroup"),
    (r"# Reproducibility report: ", r"\| \*\*.*\*\* \(.* \|"),
    (r"## auditor gate: ", r" *- .*|.*, under the policy .*"),
    (
        r"# Comparison: .*\n\n\*\*(?:Identical|Consistent|Diverged|Inconclusive)\b.*\*\* ",
        r"(?: *-|1\.|No input that|Lesser suspects:|Changed, but cleared:|Only the) .*",
    ),
)


def stamped(path: Path, content: bytes) -> bytes:
    if not (comment := _COMMENTS.get(path.suffix.lower())):
        return content
    stamp = comment.format(_WORDS + _digest(content))
    return b"%b\n%b\n" % (content.rstrip(), stamp.encode())


def refuse_others_text(path: Path) -> None:
    if path.suffix.lower() in _COMMENTS and path.is_file() and not _is_ours(path):
        raise AuditorError(
            f"{path} holds text that auditor did not write, so it will not be replaced: "
            "pick another name, or delete the file"
        )


def _is_ours(path: Path) -> bool:
    if path.stat().st_size > _MOST_BYTES:
        return False
    text = path.read_text("utf-8-sig", "replace").strip()
    if stamp := _STAMP.search(text):
        return stamp[1] == _digest((text[: stamp.start()] + text[stamp.end() :]).encode())
    last = text.rpartition("\n")[2]
    return not text or any(re.match(a, text) and re.fullmatch(z, last) for a, z in _UNSTAMPED)


def _digest(content: bytes) -> str:
    """Blind to the white space that editors and commit hooks tidy."""
    return bundle.digest(b" ".join(content.split()))[:_DIGEST_CHARACTERS]
