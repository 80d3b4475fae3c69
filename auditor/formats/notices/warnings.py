"""Any warning, whatever it says, so that a comparison can tell that only one run printed it."""

import re
import zlib
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.logtext.line import Line
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.patterns import lazy

_LABEL = lazy(
    r"\b[A-Z]\w{0,40}Warning: |^\W{0,4}(?:\w+: )?(?:(?i:warn(?:ing)?|caution)\b(?!s\.)|警告)(?! ?=)"
    r"|^\W{0,4}(?i:note|notice):|^\W{0,2}⚠|^\[W[ \d]"
)
_LEVEL = lazy(r"\bWARN(?:ING)?\b|\bwarning\b|^\[?W\d{4} |\| W \||\[W\]")
_SETBACKS = (
    *("falling back", "fall back", "falls back", "could not", "couldn't", "cannot", "failed to"),
    *("unable to", "skipping", "ignoring", "ignored", "not found", "not available"),
    *("not installed", "not supported", "unsupported", "corrupt", "mismatch", "truncated"),
    *("dropping", "disabling", "instead"),
)
# A sentence of plain words, which a dump of settings or a table is not.
_SETBACK = lazy(
    rf"(?i)^(?![\w.]*(?:error|exception): )\W{{0,4}}(?:[\w'-]+[ ,:;.]+){{0,12}}?"
    rf"(?:{'|'.join(_SETBACKS)})(?:ed)?\b(?!['\"]?\s*[:=])"
)
# What differs between two printings of one warning: places, ids and numbers.
_PARTICULARS = lazy(r"\S*[/\\]\S*|\S*\d\S*|'[^']*'|\"[^\"]*\"|\[[^\]]*\]")
_WORDS_THAT_TELL = 8
_FEWEST_WORDS = 2
_LONGEST = 200


def _is_a_warning(line: Line) -> bool:
    if line.is_metrics or line.text.startswith(("  ", "\t", "auditor/")):
        return False
    return bool(_LEVEL.search(line.header) or _LABEL.search(line.text) or _SETBACK.match(line.text))


@on_line(
    *("warn", "caution", "警告", "⚠", "W0000 ", "[W ", "[W0", "[W]", "| W |"),
    *("note:", "notice:", *_SETBACKS),
    pattern=r"\S",
    when=_is_a_warning,
    by_shape=True,
)
def warning(line: Line, _: re.Match[str]) -> Iterator[Claim]:
    label = _LABEL.search(line.text)
    start = label.start() if label else 0
    said = line.text[start : start + _LONGEST].strip()
    words = re.findall(r"[^\W\d_]+", _PARTICULARS.sub(" ", said).lower())[:_WORDS_THAT_TELL]
    if len(words) >= _FEWEST_WORDS:
        name = f"{zlib.crc32(' '.join(words).encode(errors='replace')):08x}"
        yield line.claim(risk_keys.WARNINGS.member(name), " ".join(words), around=start)
