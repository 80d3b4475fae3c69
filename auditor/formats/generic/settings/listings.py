"""Settings printed one to a line."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from auditor.formats.generic.settings.launches import launch_of
from auditor.formats.recogniser import Found, NoMetrics, on_block
from auditor.lexicon.names import counter
from auditor.logtext.line import Line
from auditor.patterns import lazy
from auditor.syntax import versions
from auditor.syntax.values import config, listings
from auditor.syntax.values.literals import NamedValue
from auditor.syntax.values.scalars import scalar

_TITLE_LINE = lazy(
    r"(?i)[\W_]*+(?:\w+[ /]){0,4}?\w*?"
    rf"(?:{config.TITLE.pattern.removeprefix('(?i)')})[\w +]*+[\W_]*+"
)
_ENVIRONMENT = lazy(
    r"(?i) (?:version|info|commit id|install path|flags|compiler|available|compiled w.)$"
    r"|^(?:cpu|gpu|cuda|cudnn|nvcc|gcc|python|pytorch|shared memory|sys\.platform)\b(?!_).*"
    r"(?<!^gpu)(?<!^cuda)(?<!^cpu)|^cuda_home| \d+$|^[^(]*\([^)]*$"
)
_A_TIMING = lazy(r"(?i)ing time$|latency$|flops\b|^time (?:spent|taken|elapsed)")
_A_READING = lazy(r"(?i)(?:\w+ )*(?:time|memory)(?: \w+)*:\d+\.\d+ ?(?:m?s|sec\w*|[MG]i?B)")
_REMARKED_NUMBER = lazy(r"\d[\d.e-]* (?:[x×*] \d|(?:steps )?\(|with )")
_NO_VALUE = lazy(r" at 0x|\($| <-> ")
_SHORT, _LONG = 3, 20


def _opens(line: Line) -> bool:
    is_an_entry = listings.opens(line.text) and not listings.LONE_LOSS.match(line.text)
    return is_an_entry or _is_title(line.text)


def _is_title(text: str) -> bool:
    return (
        len(text.split()) < 9 and not re.search(r"\d", text) and bool(_TITLE_LINE.fullmatch(text))
    )


@on_block(
    *(":", "：", "=", "   ", "\t", " - 0", "--", "('", "...", "──", "|", "│", "->"),
    *("config", "arguments", "param", "setting", "size 0", "rate 0", "lr 0", "epochs 0", "seed 0"),
    extent=listings.extent,
    when=_opens,
    fallback=True,
)
def listing(lines: Sequence[Line]) -> Found:
    entries = [_untitled(entry) for entry in listings.read(lines)]
    if sum(line.text.endswith('"') for line in lines) >= len(entries) > _SHORT:
        # Where every value is quoted, quotes do not mark text.
        entries = [replace(each, value=scalar(str(each.value))) for each in entries]
    values = Counter(path for path, _ in {(entry.path, repr(entry.value)) for entry in entries})
    entries = [
        each for each in entries if not _is_remark(each) and values[each.path] <= config.MOST_VALUES
    ]
    if len(lines) == 1 and re.match(r"  \w[\w.]* = ", lines[0].text):
        return  # the source line that a warning quotes
    while (
        entries
        and counter(entries[-1].path[-1])
        and len(entries[-1].path) == 1
        and entries[-1].value in (0, 1)
    ):
        entries.pop()  # the first line of training
    if config.is_data([entry.path[-1] for entry in entries]):
        # A model's tensors may follow the settings with no line between.
        entries = list(takewhile(lambda each: not config.is_data(each.path[-1:]), entries))
        entries = entries if len(entries) > _SHORT else []
    if not entries:
        return
    known = config.count_known(entry.path[-1] for entry in entries)
    titled = any(_is_title(line.text) for line in lines)
    few_results = sum(map(config.is_measured, entries)) * 4 < len(entries)
    if few_results and (titled or (known > 1 and len(entries) > _SHORT)):
        yield NoMetrics()
        yield from config.claims(lines, entries, weight=-(len(entries) < _LONG))
        yield from launch_of(lines[0], entries)
    else:
        yield from config.claims(lines, config.telling(entries), weight=config.LOOSE)


def _is_remark(entry: NamedValue) -> bool:
    """A timing, a fact of the environment, words on both sides of the colon, or an address."""
    if _A_TIMING.search(entry.path[-1]) or _A_READING.fullmatch(f"{entry.path[-1]}:{entry.value}"):
        return True
    if len(entry.path) == 1 and _ENVIRONMENT.search(entry.path[0]):
        return True
    if (
        re.match(versions.VERSION, str(entry.value))
        and versions.index_name(entry.path[-1]) in versions.WELL_KNOWN
    ):
        return True
    text = entry.value if isinstance(entry.value, str) else ""
    is_wordy = text.count(" ") > 2 and not _REMARKED_NUMBER.match(text)
    return (" " in entry.path[-1] and is_wordy) or bool(_NO_VALUE.search(text))


def _untitled(entry: NamedValue) -> NamedValue:
    """A heading in words, such as `Training settings:`, is no section, and a verb no name."""
    path = tuple(name for name in entry.path[:-1] if " " not in name)
    name = entry.path[-1].rpartition(" - ")[2]
    last = name.rpartition(" ")[2]
    return NamedValue((*path, last if "_" in last else name), entry.value, entry.at)
