"""The numbers that a run prints, without those that tell of time, memory or the process."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

_BAR = re.compile(
    r".*?(?P<whole>100%)?(?:\|[^|]*\| *\S+|\d+it) \[[\d:]+[^,\]]*,[^,\]]*(?P<rest>[^\]]*)\]"
)
_MOMENT = re.compile(
    r"\d{4}[-/]\d\d[-/]\d\d|\d+:\d\d(?::\d\d)?(?:[.,]\d+)?(?![\d.])|\d+(?:\.\d+){2,}"
)
_TOKEN = re.compile(
    r"(?P<word>[^\W\d][\w@/%-]*(?:\.[^\W\d][\w-]*)*)"
    r"|(?<![\w./])(?P<number>-?(?:\d+\.\d+|\.\d+|\d+)(?:[eE][-+]?\d+)?)"
)
_DIGEST = re.compile(
    r"(?i)(?:hash|digest|checksum|sha\d*|md5|crc\d*|fingerprint)\W{1,4}([\da-f]{8,})\b"
)
_UNIT = re.compile(
    r"(?i) ?(?:[mµμun]?s|secs?|seconds?|milliseconds|mins?|minutes?|h|hours?|[kmgt]i?b|fps|hz"
    r"|[kmg]? ?[a-z]*(?:/| per )(?:s|sec|second)|m?s/[a-z]+)\b(?![=:])"
)
_OF_THE_PROCESS = re.compile(
    r"(?:(?:run|wall|cpu|up)?times?|timestamp|elapsed|took|spent|durations?|eta|etc|remaining|dt"
    r"|m?s|secs?|seconds?|minutes|speed|throughput|latency|fps|sps|ips|wps|ups|tps|mfu|t?flops"
    r"|wall|mem|memory|rss|ram|[mg]i?b|util|pid|ppid|port|process|thread|id|version|num|date)"
)
_OF_A_RESULT = re.compile(
    r"loss|acc(?:ura|(?![a-z]))|score|reward|err(?:or|\b)|auc|ppl|correct|return"
)
_FILLERS = ("in", "is", "was", "of", "per", "step", "epoch", "batch", "iter", "taken", "used", "at")


class PrintedNumber(NamedTuple):
    label: str
    text: str
    line: int

    @property
    def is_whole(self) -> bool:
        return self.text.lstrip("-").isdecimal()

    @property
    def is_a_count(self) -> bool:
        return self.is_whole and not self.is_named_as_a_result

    @property
    def is_named_as_a_result(self) -> bool:
        return bool(_OF_A_RESULT.search(self.label))

    @property
    def value(self) -> float | None:
        return None if self.label == "digest" else float(self.text)


def printed_numbers(lines: Iterable[tuple[int, str]]) -> list[PrintedNumber]:
    return [PrintedNumber(*found, at) for at, line in lines for found in _numbers(_settled(line))]


def only_in(one: list[PrintedNumber], other: list[PrintedNumber]) -> list[PrintedNumber]:
    """Ranks print in no fixed order, so a number may stand anywhere in the other run."""
    spare = Counter((each.label, each.text) for each in other)
    found = []
    for each in one:
        spare[each.label, each.text] -= 1
        if spare[each.label, each.text] < 0:
            found.append(each)
    return found


def _settled(line: str) -> str:
    """Which states of a progress bar are drawn depends on timing. Only a full bar's last counts."""
    kept: list[str] = []
    for draw in line.split("\r"):
        bar = _BAR.match(draw) if "[" in draw and ("|" in draw or "it " in draw) else None
        if bar:
            kept = [bar["rest"] if bar["whole"] else "", draw[bar.end() :]]
        elif draw.strip():
            kept = [draw]
    return " ".join(kept)


def _numbers(line: str) -> Iterator[tuple[str, str]]:
    for digest in _DIGEST.finditer(line):
        yield "digest", digest[1]
    line = _MOMENT.sub(" ", _DIGEST.sub(" ", line))
    words: list[str] = []
    label_end = -1
    for token in _TOKEN.finditer(line):
        if token["word"]:
            words, label_end = [*words[-2:], token["word"]], token.end()
            continue
        is_named = label_end >= 0 and not line[label_end : token.start()].strip(" :='\"")
        is_whole = token["number"].lstrip("-").isdecimal()
        is_measure = _UNIT.match(line, token.end()) or is_of_the_process(tuple(words))
        if not is_measure and (is_named or not is_whole):
            yield (words[-1].lower() if words else ""), token["number"]
        words, label_end = [], -1


@lru_cache(4096)
def is_of_the_process(words: tuple[str, ...]) -> bool:
    """By the last words before a number, as in `time per step` or `done in`."""
    for word in reversed(words):
        parts = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", word).lower())
        if _OF_A_RESULT.search(word.lower()):
            return False
        if any(map(_OF_THE_PROCESS.fullmatch, parts)) or parts == ["in"]:
            return True
        if word.lower() not in _FILLERS:
            return False
    return False
