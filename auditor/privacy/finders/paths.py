"""Paths and `owner/name` ids. Logins hide at any depth, so a folder stays only if it is public.

An absolute path loses all up to its first private folder, which is usually a home. Each later
private folder is masked alone, so a folder reads the same in every path that goes through it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from auditor.patterns import lazy
from auditor.privacy.clue import Clue, IdentityName, Span
from auditor.privacy.placeholders import PLACEHOLDER, IdentityKind
from auditor.privacy.vocabulary import (
    PUBLISHERS,
    REGISTRIES,
    english,
    is_common,
    is_file,
    is_impersonal,
    is_public,
    words,
)

_PART = r"""[^\s/\\:;,'"`<>|()\[\]{}…]++"""
_START = lazy(
    rf"""(?P<masked>{PLACEHOLDER.pattern}|\$\{{?\w++\}}?|\}})(?=[\\/])
    | (?P<windows>(?<![A-Za-z])[A-Za-z]:(?=[\\/])|(?<=-I)[A-Z]:(?=[\\/])|(?<![\w\\:])\\(?=\\\w))
    | (?P<home>(?<![\w/])~[\w.-]*+)(?=/)
    | (?P<cut>…(?:{_PART})?+)(?=[\\/])
    | (?:(?<![\w./)*<%\]])|(?<=-[ILo])|(?<=://))(?=/)(?!(?<=:)//)
    | (?=/(?:home|Users)/)                      # glued to a progress bar
    | (?<![\w./\\+-])(?!-)(?!\d[\d.]*+[A-Za-z]{{0,9}}+/)
      (?P<relative>[\w.+-]{{1,255}}+)(?=/|(?:\\++[\w.-]++){{1,20}}+(?<=\w))""",
    re.VERBOSE,
)
_STEP = lazy(rf"[\\/]++({_PART})")
_SPACED = lazy(rf"(?: (?!-){_PART}| \(x86\)){{1,3}}(?=[\\/])")
_HOMES = lazy(r"(?i)homes?\d*|users?\d*|u|people|staff|students?")
_PYTHON = lazy(r"python\d\.\d++")
_SYSTEM = {"bin", "dev", "etc", "lib", "lib64", "opt", "proc", "sys", "usr"}
_WINDOWS_SWITCH = lazy(
    r"[A-Z]{1,2}[a-z]{0,2}\d*|D[A-Z_]\S*|F[a-z]\S*|w[de]\d+|showIncludes|bigobj|permissive-|openmp"
)
# A folder of one of these names, such as `library`, may hold anything.
_PUBLISHERS = frozenset(name for name in PUBLISHERS if not is_common(name) or "-" in name)
_HUB_CACHE = lazy(r"(?:models|datasets)--.+?--")
_VERSION = lazy(r"\d\.\d")
_LOGIN = lazy(r"[^\W_]{1,20}+(?:[._-][^\W_]{1,20}+)?+")
_OF_A_METRIC = lazy(r"(?i)train\w*|val(?:id\w*)?|eval\w*|test|dev|metrics?|loss(?:es)?|acc")
_NUMBER = r"[-+]?(?:\.?\d[\d.e+-]*+(?![%\w/])|nan|inf)"
_HOLDS_A_NUMBER = lazy(rf"(?:\(\w\))?(?:[\"']: ?[\"']?|: ++| ?= ?| ++\| ++){_NUMBER}")


class _Part(NamedTuple):
    start: int
    end: int
    name: str


def find(text: str) -> Iterator[Clue]:
    position = 0
    while ("/" in text or "\\" in text) and (start := _START.search(text, position)):
        parts = _parts(text, start)
        position = max(parts[-1].end if parts else 0, start.end(), position + 1)
        if start["relative"]:
            yield from _relative(text, [_Part(*start.span(), start[0]), *parts])
        elif parts:
            yield from _absolute(start, parts)


def _parts(text: str, start: re.Match[str]) -> list[_Part]:
    is_quoted = start.start() > 0 and text[start.start() - 1] in "\"'"
    delimited = bool(start["windows"]) or is_quoted
    parts = []
    position = start.end()
    while step := _STEP.match(text, position):
        position = step.end()
        more = None if start["relative"] else _SPACED.match(text, position)
        is_program = is_file(step[1]) or text.endswith("bin", 0, step.start())
        if more and not is_program and (delimited or more[0][1].isupper()):
            position = more.end()
        name = text[step.start(1) : position]
        if start["relative"]:
            name = name.partition("=")[0] or name
        if not text.startswith(("/", "\\"), position):
            name = name.rstrip(".") or name
        parts.append(_Part(step.start(1), step.start(1) + len(name), name))
        if start["relative"] and parts[-1].end < position:
            break
    return parts


def _private(parts: list[_Part]) -> Iterator[tuple[_Part, str]]:
    """The folders that are not known to be public, each with the name of its parent."""
    parent = ""
    for part in parts:
        is_pythons_own = parent in ("lib", "lib64") and _PYTHON.fullmatch(part.name)
        if is_pythons_own or part.name.endswith("-packages"):
            return
        if _HOMES.fullmatch(parent) and not _HOMES.fullmatch(part.name):
            is_stock = is_impersonal(part.name) and part.name.isalpha()
            is_private = not (is_stock or part.name == "ec2-user")
        elif part is parts[-1] and (is_file(part.name) or parent == "bin"):
            is_private = False
        else:
            is_private = not (
                is_public(part.name)
                or parent == "snapshots"
                or parent.lower() in _PUBLISHERS
                or part.name.lower() in _PUBLISHERS
                or _HUB_CACHE.match(part.name)  # its owner is masked as a name
            )
        if is_private:
            yield part, parent
        # Some sites sort their homes by a number or a letter: /home1/01234/login, /u/l/login.
        is_sorting = _HOMES.fullmatch(parent) and (part.name.isdigit() or len(part.name) == 1)
        is_stock_account = parent == "home" and part.name == "user"
        parent = parent if is_sorting else "" if is_stock_account else part.name


def _absolute(start: re.Match[str], parts: list[_Part]) -> Iterator[Clue]:
    if (start["cut"] or "").endswith("packages"):
        return
    if not start[0] and len(parts) == 1 and _WINDOWS_SWITCH.fullmatch(parts[0].name):
        return
    is_system = parts[0].name in _SYSTEM
    has_head = bool(start["masked"]) or is_system
    if start["home"] not in (None, "~") or not is_common(start["cut"] or ""):
        has_head = True
        yield Span(*start.span(), IdentityKind.FOLDER)
        if start["home"]:
            yield IdentityName(start["home"][1:], IdentityKind.USER)
    guesses = 0 if start["cut"] or start["masked"] or is_system else 2
    for part, parent in _private(parts):
        is_home = bool(_HOMES.fullmatch(parent))
        has_head |= _VERSION.search(start.string, start.end(), part.start) is not None
        first = part.start if has_head else start.start()
        yield Span(first, part.end, IdentityKind.FOLDER, "" if is_home else part.name)
        has_head = True
        if is_home and not part.name.isdigit():
            guesses = 0
            yield from (
                IdentityName(name, IdentityKind.USER) for name in (part.name, *part.name.split())
            )
        elif parent == "envs" or (guesses > 0 and _LOGIN.fullmatch(part.name)):
            yield IdentityName(part.name, IdentityKind.FOLDER, sure=False)
        guesses -= 1


def _relative(text: str, parts: list[_Part]) -> Iterator[Clue]:
    first, last = parts[0], parts[-1]
    if text[first.end] == "\\" and not is_file(last.name):
        return  # escapes in a quoted text
    if len(parts) < 2 or _is_no_path(text, parts):
        return
    if first.name.lower() in REGISTRIES and len(parts) > 2:
        parts = parts[1:]
        first = parts[0]
    if first.name.lower() in PUBLISHERS and (len(parts) == 2 or first.name == "nvidia"):
        return
    is_id = not (is_file(last.name) or first.name.startswith(".") or is_public(first.name))
    for part, parent in _private(parts):
        if is_id and part is first:
            yield Span(part.start, part.end, IdentityKind.OWNER, part.name)
            yield IdentityName(part.name, IdentityKind.OWNER, sure=False)
        elif _HOMES.fullmatch(parent):
            yield Span(part.start, part.end, IdentityKind.FOLDER)
            yield IdentityName(part.name, IdentityKind.USER, sure=False)
        elif not (is_id and part is last and _names_a_product(part.name)):
            yield Span(part.start, part.end, IdentityKind.FOLDER, part.name)


def _is_no_path(text: str, parts: list[_Part]) -> bool:
    """A metric such as `eval/miou`, a rate, a fraction, or prose such as "a shrink/grow step"."""
    first, last = parts[0], parts[-1]
    if _HOLDS_A_NUMBER.match(text, last.end) and not is_file(last.name):
        return len(parts) < 4
    if len(parts) > 2:
        return False
    before, after = text[max(0, first.start - 2) : first.start], text[last.end : last.end + 2]
    is_prose = re.fullmatch(r"[a-z,] [ ,.][ a-z]?", before + after) is not None
    return bool(
        _OF_A_METRIC.fullmatch(first.name)
        or re.fullmatch(r"[\d.]++\w?|s|sec|it|gpu|GPU", last.name)
        or (is_prose and english().issuperset(words(first.name) + words(last.name)))
    )


def _names_a_product(name: str) -> bool:
    """After an owner, `moth-7b` or `birds` is a model or data. Another word may be a login."""
    return bool(re.search(r"[._-]", name)) or name.lower() in english()


def product_in(path: str) -> str | None:
    """The end of a model's or a data set's path, if it cannot be the folder of an owner."""
    *folders, last = re.split(r"[\\/]++", path.rstrip("/\\"))
    if not folders or (len(folders) == 1 and folders[0] and not is_public(folders[0])):
        return last
    if _HOMES.fullmatch(folders[-1]):
        return None
    is_below_an_owner = not all(map(is_public, folders))
    is_in_a_store = re.fullmatch(r"(?i)(?:data|models?|datasets?|zoo|pretrained\w*)", folders[-1])
    has_a_model_number = re.search(r"[A-Z]{2}|[._-]\d++(?:\.\d|[A-Za-z])", last)
    signs = [is_below_an_owner, is_in_a_store, has_a_model_number]
    return last if sum(map(bool, signs)) > 1 else None
