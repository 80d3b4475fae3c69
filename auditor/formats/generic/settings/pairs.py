"""Settings as pairs along a line, such as `lr=0.1, batch=32`."""

import re

from auditor.formats.generic.settings.launches import launch_of
from auditor.formats.recogniser import Found, NoMetrics, on_line
from auditor.lexicon.names import TRAIN, phase_in
from auditor.logtext.line import Line
from auditor.patterns import lazy
from auditor.syntax import code
from auditor.syntax.values import config, pairs
from auditor.syntax.values.literals import NamedValue

_PAIR = lazy(r"(?<![^\s,;|(`])-{0,2}[A-Za-z_][\w.-]{0,60}+(?: [=:] |=[^=]|: ?[\w'\"\[])")
_NOT_SETTINGS = lazy(r"\s*+(?:\(\w+\): |File |\+|\[--?\w|wandb:)|.{0,300}?(?i:warning|error)\b")
_MANY, _WORDS_AROUND = 6, 8


def _holds_pairs(line: Line) -> bool:
    text = line.text
    plausible = _PAIR.search(text) and not (_NOT_SETTINGS.match(text) or code.is_source(text))
    return bool(plausible) and any(map(config.is_telling, pairs.read(text)))


@on_line("=", ":", when=_holds_pairs, fallback=True)
def along_a_line(line: Line, _: re.Match[str]) -> Found:
    entries = pairs.read(line.text)
    known = config.count_known(entry.path[-1] for entry in entries)
    if any(config.is_measured(each) and each.path[-1] == "loss" for each in entries):
        return  # an epoch's means, among them those of its rate and weight decay
    if len(entries) >= _MANY and known > 2:
        yield NoMetrics()
        yield from config.claims([line], entries)
        yield from launch_of(line, entries)
    elif (
        "WARN" not in line.header
        and phase_in(line.text[: entries[0].at].partition(" ")[0]) in ("", TRAIN)
        and len(line.text.split()) <= 3 * len(entries) + _WORDS_AROUND
    ):
        telling = [each for each in config.telling(entries) if _is_assigned(line, each)]
        yield from config.claims([line], telling, weight=config.LOOSE)


def _is_assigned(line: Line, entry: NamedValue) -> bool:
    """In `Keys not initialized: [...]`, the colon ends a sentence rather than a name."""
    after_a_word = re.search(r"[a-z] $|(?<![=:.\d])(?<!: )\d+ $", line.text[: entry.at])
    return not (after_a_word and re.match(r"[a-zA-Z]+: |epochs = ", line.text[entry.at :]))
