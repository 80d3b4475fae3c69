"""Settings in brackets: Namespace and dataclass reprs, dicts and JSON."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from auditor.formats.generic.settings.launches import launch_of
from auditor.formats.recogniser import Found, NoMetrics, on_block
from auditor.lexicon.names import TRAIN, is_result, phase_in
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax import argv
from auditor.syntax.extents import Watch
from auditor.syntax.values import config, literals
from auditor.syntax.values.literals import NamedValue

_OPENING = lazy(
    r"(?P<title>(?:[^(){}\[\]]|\(\)|\[[\w <>:./|-]{1,40}\]|\([\w <>:./-]{1,200}+\)){0,200}?)"
    r"(?:\w*+[\[(](?:<class '\w+'>, )?(?=\{)|dict_items\(|\[[\"'])?"
    r"(?<![\w.])"
    r"(?P<group>(?:(?P<call>(?:\w++\.){0,9}+(?:[A-Z]\w{0,80}+|dict|namespace))\((?=\s*+(?:\w++ ?="
    r"|$|\{|\[\('))"
    r"|\[(?=\('\w+', )|\{(?=\s*+(?:u?['\"]|\w+[:=]|$))))"
)
# What each of those ends in. It is found many times faster.
_BRACKET = lazy(r"\{|\[\('|\(\s*+(?:\w++ ?=|$)")
_CONTENT = lazy(r"\s*+(?:[-'\"(){}\[\]\d<]|[\w.]++(?: ?=|: |\(|,?$))")
_SETTINGS_CLASS = lazy(r"(?:Namespace|Arg(?:s|uments)|Config\w*|Params|Options|Settings)$")
_LIBRARY_CONFIG = lazy(r"(\w+Config|\w+Processor|\w+Extractor) $")
_ADDRESS = lazy(r"<[^<>]* at 0x")
_SET_AT_RUN_TIME = ("rank", "local_rank", "gpu", "distributed", "dist_backend", "world_size")
_STRAYS = 12


def _opens(line: Line) -> bool:
    match = _BRACKET.search(line.text) and _OPENING.match(line.text)
    # `name = dict(` and an indented `name: {` belong to a listing.
    return bool(match) and not re.match(r"\s*+(?:\w++ = |['\"]\w+['\"]: )|\s++\w++: ", line.text)


def _extent(first: Line) -> Watch:
    depth, strays = literals.unclosed(first.text), 0
    while depth > 0 and strays < _STRAYS:
        line = yield strays == 0
        strays = 0 if _CONTENT.match(line.text) and not _interrupts(line, first) else strays + 1
        depth += 0 if strays else literals.unclosed(line.text)
    return strays == 0


def _interrupts(line: Line, first: Line) -> bool:
    """A line that starts afresh with a logger's header or with metrics."""
    return not line.text[:1].isspace() and (
        line.is_metrics or bool(line.header and not first.header)
    )


@on_block("(", "{", extent=_extent, when=_opens, fallback=True)
def dump(lines: Sequence[Line]) -> Found:
    text = config.joined(lines)
    opening = _OPENING.match(text)
    if not opening or re.search(r"(?m)^\s*\(\w+\): ", text):
        return
    entries = [each for each in _entries(text, opening) if not _ADDRESS.match(str(each.value))]
    if "fairseq.models." in lines[0].header:  # the settings with which a loaded model was trained
        saved = [replace(entry, path=("model_config", *entry.path)) for entry in entries]
        yield NoMetrics()
        yield from config.claims(lines, saved)
        return
    title, call = opening["title"], opening["call"] or ""
    names = [entry.path[-1] for entry in entries]
    known = config.count_known(names)
    titled = _SETTINGS_CLASS.search(call) or config.TITLE.search(title)
    if (
        not entries
        or config.is_data(names)
        or (not titled and any(map(is_result, names)) and known < 2)
    ):
        return
    if titled or (known and len(entries) > 3):
        yield NoMetrics()
        yield from config.claims(lines, entries)
        yield from config.claims(lines, _overrides(entries), Basis.CONFIGURED, weight=1)
        yield from launch_of(lines[0], entries)
        if call.endswith("Namespace") and all(len(entry.path) == 1 for entry in entries):
            yield lines[0].claim(keys.ARGUMENTS, list(_as_flags(entries)), Basis.INFERRED)
    elif (
        (known > 1 or (call and known and title))
        and len(lines) == 1
        and len(title.split()) < 5
        and phase_in(title) in ("", TRAIN)
    ):
        yield from config.claims(lines, filter(config.is_telling, entries), weight=config.LOOSE)


def _entries(text: str, opening: re.Match[str]) -> Iterator[NamedValue]:
    """One line may hold several dumps. A library's own config keeps its class as a section."""
    section = _LIBRARY_CONFIG.search(opening["title"])
    at = opening.start("group")
    while group := literals.parse(text, at):
        group.items = literals.as_named(group) or group.items
        yield from literals.entries(group, text, (section[1],) if section else ())
        gap = text[group.end : group.end + 9]
        at = group.end + len(gap) - len(gap.lstrip(",; "))


def _overrides(entries: list[NamedValue]) -> Iterator[NamedValue]:
    """YACS takes `opts=['SOLVER.BASE_LR', '0.1']`, which outranks the file printed later."""
    for entry in entries:
        if entry.path[-1] == "opts" and isinstance(entry.value, list):
            for name, value in argv.options([str(word) for word in entry.value]):
                yield replace(entry, path=(name,), value=value)


def _as_flags(entries: list[NamedValue]) -> Iterator[str]:
    """argparse names each value after its flag."""
    for entry in entries:
        name, value = entry.path[0], entry.value
        if (
            value is not None
            and value is not False
            and value not in ("", [])
            and name not in _SET_AT_RUN_TIME
        ):
            yield f"--{name}"
            yield from (
                () if value is True else map(str, value if isinstance(value, list) else [value])
            )
