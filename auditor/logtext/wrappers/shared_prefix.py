"""What stands before every line of a log, whichever program put it there."""

import re
from functools import partial
from itertools import dropwhile
from operator import not_

from auditor.logtext import clean
from auditor.logtext.chunks import Chunks, replace_at_starts
from auditor.logtext.stamps import OTHER_STAMP, STAMP
from auditor.logtext.wrappers.head import (
    STRAYS,
    Head,
    Undo,
    are_of_every_kind,
    common_start,
    kinds_in,
)
from auditor.patterns import lazy

_FEWEST_LINES = 4
_LONGEST = 200
_NUMBER = lazy(rb" *\d+")
_PREFIX_END = lazy(
    rb"(?:[\]:|>)}#$*~-]|\xe2[\x80-\x9f].|\ds?)(?:\x1b\[0?m)? (?![>|]\W)"
    rb"|[\]>](?:\x1b\[0?m)?:?+(?! |\x1b)|\t"
)
_CLOCK = (
    rf"{OTHER_STAMP}|{STAMP}|\d{{10,19}}(?:\.\d+)?|(?:(?<=[\[+])|^) *\d+\.\d+(?=m?s\b|\])"
).encode()
# These sign their own messages, which readers know by that signature.
_SIGNATURE = (
    r"(?i)\b(?:wandb|comet|srun|sbatch|slurm\w*|nccl|mllog|nvcc|g?make|ninja|lightgbm|copypaste"
    r"|\w*error|warn(?:ing)?|fatal)\b"
)
# A number this long in a prefix is an id, which may change when the program starts again.
_ID_DIGITS = 3
_PROCESS_ID = rb"\w\[\d+\]: $"  # as syslog and the journal print it
_CHANGED = "A number in the prefix that all lines share changes, and what it counts is unknown."


def find(head: Head) -> Undo | None:
    lines = head.lines
    if len(lines) < _FEWEST_LINES:
        return None
    # A few lines rule out most logs: they share nothing, or only a header that `clean` knows.
    if not _prefix(lines[:: len(lines) // 8 + 1][1:], int(len(lines) >= STRAYS)):
        return None
    prefix = _prefix(lines, len(lines) // STRAYS)
    # The messages too may all start alike, as with `Epoch 1: `.
    found = (_undo_of(prefix[:end], lines) for end in reversed(_ends(prefix, len(prefix))))
    return next(filter(None, found), None)


def _undo_of(prefix: bytes, lines: list[bytes]) -> Undo | None:
    known, _ = _known(prefix + b"Message")
    header, label = prefix[:known], prefix[known:]
    if not _is_a_label(label):
        return None
    end = rb"(?:%b|(?=[\r\n]|\Z))" % label[len(label.rstrip()) :]
    start = rb"\n(?:\xef\xbb\xbf)?(%b)" % _pattern(header, 1)
    exact, alike = (start + _pattern(label.rstrip(), digits) + end for digits in (_ID_DIGITS, 1))
    # The command may stand before the output, and the last line may be cut short.
    matches = list(dropwhile(not_, (re.match(alike, b"\n" + line) for line in lines)))
    if not all(matches[:-1]):
        return None
    found = list(filter(None, matches))
    labels = {each.string[each.end(1) : each.end()].strip() for each in found}
    if len({re.sub(_CLOCK, b"", each) for each in labels}) != 1:
        return None  # its number is a counter, or names a process
    messages = [each.string[each.end() :] for each in found]
    if re.search(_SIGNATURE, clean.decode(common_start(messages))):
        return None  # it is part of that program's own header
    if not (re.search(_PROCESS_ID, label) or are_of_every_kind(messages)):
        return None
    # A rank or a logger's level says something of each line, and a stamp only of the ends.
    keeps = _known(header + b"Message")[1] or bool(re.search(rb"INFO|DEBUG", header))
    return partial(_undo, exact, alike, keeps)


def _undo(exact: bytes, alike: bytes, keeps: bool, chunks: Chunks, cuts: set[str]) -> Chunks:
    for chunk in replace_at_starts(chunks, exact, rb"\n\1" if keeps else b"\n", at_ends=rb"\n\1"):
        if exact != alike and re.search(alike, b"\n" + chunk):
            cuts.add(_CHANGED)
        yield chunk


def _prefix(lines: list[bytes], strays: int) -> bytes:
    """One line's text of what all share but for digits, up to any header of the program's own."""
    shaped = sorted((_NUMBER.sub(b"0", line[:_LONGEST] + b" "), line) for line in lines)
    shaped = shaped[strays : len(shaped) - strays]
    shared = common_start([shaped[0][0], shaped[-1][0]]).split(b"\r")[0]
    # Of the lines of ordinary length, the longest is the surest to have a message.
    line = max((line[:_LONGEST] for _, line in shaped), key=len)
    example = shared and re.match(re.escape(shared).replace(b"0", _NUMBER.pattern), line + b" ")
    if not example:
        return b""
    ends = _ends(line, example.end() + shared.endswith((b"]", b":")))
    # `clean` takes a bracketed name before a stamp for a logger's, but not before other text.
    is_tagged = re.match(rb"\[(?!rank|default|INFO|DEBUG)[A-Za-z][^\] ]*\] ", line)
    starts = ends if is_tagged else [0, *ends]
    whole = (at for at in starts if at == ends[-1] or at + _known(line[at:])[0] >= ends[-1])
    return line[: next(whole)] if ends else b""


def _ends(line: bytes, stop: int) -> list[int]:
    """Where a prefix may end: after a delimiter, and outside brackets and quotes."""
    ends = (match.end() for match in _PREFIX_END.finditer(line, 0, stop))
    shown = ((end, clean.visible(clean.decode(line[:end]))) for end in ends)
    return [end for end, text in shown if not re.search(r"[\[({][^\])}]*$|\"", text)]


def _known(line: bytes) -> tuple[int, bool]:
    """How many bytes `clean` takes for prefixes, and whether they name a process."""
    text = clean.decode(line)
    piece = next(iter(clean.pieces(clean.visible(text))), None)
    if not piece or not piece.start:
        return 0, False
    return clean.byte_offsets(text)(piece.start), bool(piece.origin or piece.rank)


def _is_a_label(label: bytes) -> bool:
    """A name or a time, and no phrase or word of training. `train-job` is a name."""
    timeless, clocks = re.subn(_CLOCK, b"", label)
    text = clean.visible(clean.decode(timeless))
    if re.search(rf"{_SIGNATURE}|\d ?/ ?\d|[A-Za-z] [A-Za-z]+ ?:", text):
        return False
    unnamed = re.sub(r"[A-Za-z]{2,}(?:[-_./]\d*[A-Za-z]{2,}\w*)+", "", text)
    if kinds_in(unnamed) & {"metrics", "counters", "phases"}:
        return False
    return bool(clocks or re.search(r"[^\W\d]{2}", text))


def _pattern(example: bytes, digits: int) -> bytes:
    """Matches the example at any time, and with any numbers for those of so many digits or more."""
    parts = re.split(rb"(%b)" % _CLOCK, example)
    for index, part in enumerate(parts):
        if index % 2:
            named = re.sub(rb"[A-Z][a-z]{2}", b"[A-Z][a-z][a-z]", re.escape(part))
            parts[index] = re.sub(rb"(?:\\ )*\d+", rb" *\\d++", re.sub(rb"[AP]M", b"[AP]M", named))
        else:
            parts[index] = re.sub(rb"(?:\\ )*\d{%d,}" % digits, rb" *\\d++", re.escape(part))
    return b"".join(parts)
