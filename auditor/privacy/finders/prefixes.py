"""What a logger puts before a message: any word there may be a host, a login or a job's name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from auditor.model.fact import Evidence
from auditor.patterns import lazy
from auditor.privacy.clue import Clue, IdentityName, Span
from auditor.privacy.placeholders import IdentityKind
from auditor.privacy.vocabulary import (
    english,
    is_common,
    is_file,
    is_numbered_machine,
    is_public,
    is_public_work,
)

_LEVEL = r"\b(?:INFO|WARN(?:ING)?|DEBUG|ERROR|CRITICAL|FATAL|NOTICE)\b"
_PROCESS = r"[\w.-]\[\d++\]|[\w.-]:\d++:\d++|\bpid=\d++|:\stasks?\s\d"
_STAMP = r"(?<![\d:])\d\d:\d\d:\d\d(?:[.,]\d++)?(?:Z|[+-]\d\d:?\d\d)?"
_GROUP = r"[\[(][^\[\]()]{1,80}+[\])]"
# A prefix is a few fields up to each sign of a logger, and then any that are set off as fields.
_PREFIX = lazy(
    rf"""\s*+(?:[^\s='"]{{0,80}}?(?:\s{{1,8}}+(?!--?[A-Za-z])[^\s='"]{{0,80}}?){{0,5}}?
        (?:{_LEVEL}|{_PROCESS}|{_STAMP})[\])]?){{0,4}}+
    (?:\s{{0,8}}+(?:{_GROUP}|[-|]\s++[\w.@:-]++(?=\s++[-|])))*+
    (?:(?<=:\d\d)\ [\w.-]++\ [\w./-]++:(?=\ ))?""",
    re.VERBOSE,
)
_WORD = lazy(r"(?<![\w./\\<-])(?<!\d:)[^\W_][\w.-]*+(?![/\\=])")
_OPENING = lazy(r"\s*+(?:[^\s='\"]++\s++){1,5}")
_FIELD = lazy(r"(?<![\w.-])[^\W\d_][\w.-]{2,63}+(?![:\s|]*+[-+]?\d*+\.\d)")
# `P%(process)d %(levelname)s`, straight after the time.
_PROCESS_ID = lazy(rf"(?<=\d )P(?:ID)?\d{{1,7}} {_LEVEL}")
_BEFORE_A_PROCESS = lazy(r":\d++[:\]]| [\w./-]++\[\d++\]|: task")


def find(text: str) -> Iterator[Clue]:
    prefix = _PREFIX.match(text[:240])
    for match in _WORD.finditer(text, 0, prefix.end() if prefix else 0):
        word = match[0].rstrip(".-")
        if _is_private(word) and not _PROCESS_ID.match(text, match.start()):
            is_host = is_numbered_machine(word) or _BEFORE_A_PROCESS.match(text, match.end())
            kind = IdentityKind.HOST if is_host else IdentityKind.NAME
            if is_host or not _is_a_word_of_the_message(word, text, match):
                yield Span(match.start(), match.start() + len(word), kind, "" if is_host else word)
                yield IdentityName(word, kind, sure=False)


def shared_by(
    excerpts: Iterable[Evidence], of_curves: Iterable[Evidence]
) -> Iterator[IdentityName]:
    """The words of a prefix of any form: they open line after line, whatever the line says.

    One that opens most lines, those of curves and others too, is no fact even if read as one.
    """
    opened = defaultdict(set)
    lines = set()
    for excerpt in excerpts:
        lines.add((excerpt.source, excerpt.line))
        for place, word in enumerate(_opening(excerpt.text)):
            opened[word, place].add((excerpt.source, excerpt.line))
    curves = {(excerpt.source, excerpt.line) for excerpt in of_curves}
    for (word, place), found in opened.items():
        if len(found) < 2 or not _is_private(word):
            continue
        is_in_most = len(found) > 2 and len(found) * 2 > len(lines)
        could_be_host = word.islower() and "_" not in word and not word.endswith(("ing", "ed"))
        if is_in_most or (could_be_host and (place == 0 or (curves and curves <= found))):
            yield IdentityName(
                word, IdentityKind.NAME, sure=is_in_most and bool(found & curves and found - curves)
            )


@lru_cache(4096)
def _opening(excerpt: str) -> list[str]:
    opening = _OPENING.match(excerpt)
    fields = _FIELD.finditer(excerpt[:240]) if opening else ()
    return [field[0].rstrip(".-") for field in fields if opening and field.end() < opening.end()]


def _is_private(word: str) -> bool:
    if is_numbered_machine(word):
        return True
    is_stamp = re.fullmatch(r"[IWEF]?[\d.TZ-]++", word)
    is_library_logger = "." in word and is_public_work(word.partition(".")[0])
    is_code = is_library_logger or is_file(word) or word.endswith("Error")
    return not (is_stamp or is_code or is_public(word))


def _is_a_word_of_the_message(word: str, text: str, match: re.Match[str]) -> bool:
    """A short message may stand before a time, as in "Launched at 10:00:00", or in brackets."""
    is_plain = word.lower() in english() or (word.islower() and is_common(word))
    return is_plain and (not word.islower() or text[: match.start()].strip(" [(") == "")
