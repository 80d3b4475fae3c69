"""The numbers that a viewer, `cat -n` or `grep -n` puts before every line."""

import re
from itertools import pairwise

from auditor.logtext.chunks import replace_at_starts
from auditor.logtext.wrappers.head import Head, Undo, are_of_every_kind, common_start
from auditor.patterns import lazy

_NUMBERED = lazy(
    rb"(?P<opening> *[\[(L#]?) *(?P<number>\d{1,9})"
    rb"(?P<closing>\]:?|\)(?!:)|:|\.(?= |$)| *(?:\||\xe2\x94\x82|\xe2\x86\x92)|(?=[ \t]|$))"
    rb"(?P<rest>.*)",
    re.DOTALL,
)
_OWN_COUNTER = lazy(rb"(?i)\b(?:step|iter|iteration)\W{1,3}\d+(?![\d.]|m?s)|\d%\|")
_FEWEST_LINES = 4
# A pasted log may have a few lines left out, or written in.
_SHARE = 0.9


def find(head: Head) -> Undo | None:
    lines = head.lines
    if len(lines) < _FEWEST_LINES or not _NUMBERED.match(lines[len(lines) // 2]):
        return None
    found = [match for line in lines if (match := _NUMBERED.match(line))]
    styles = [(each["opening"].strip(), each["closing"].strip()) for each in found]
    opening, closing = style = max(set(styles), key=styles.count)
    found = [each for each, own in zip(found, styles, strict=True) if own == style]
    numbers = [int(each["number"]) for each in found]
    gaps = [after - before for before, after in pairwise(numbers)]
    blanks = head.all_lines.count(b"")
    if not gaps or numbers[0] < 1 or min(gaps) < 1 or len(found) < _SHARE * len(lines):
        return None
    if gaps.count(1) + min(blanks - 1, gaps.count(2)) < _SHARE * len(gaps) - 1:
        return None
    messages = [each["rest"] for each in found if each["rest"].strip()]
    counted = sum(bool(_OWN_COUNTER.search(each)) for each in messages)
    if not messages or not (3 * counted > len(messages) or are_of_every_kind(messages)):
        return None
    gap = common_start([each[: len(each) - len(each.lstrip(b" \t"))] for each in messages])
    pattern = rb"\n(?:\xef\xbb\xbf)? *%b *\d+%b(?:%b|[ \t]*(?=[\r\n]|\Z))" % (
        re.escape(opening),
        b" *" + re.escape(closing) if closing else b"",
        gap or (b"" if closing else b"[ \t]"),
    )
    return lambda chunks, _: replace_at_starts(chunks, pattern, b"\n")
