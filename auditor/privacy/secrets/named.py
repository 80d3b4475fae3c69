"""Secrets that their name gives away: any value under a name that ends in key, token or the like.

Machine learning has keys, tokens and passes of its own. Those are told by the rest of the name, or
by a value that is an ordinary word, a number or a path.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from auditor.patterns import lazy
from auditor.privacy.randomness import looks_random
from auditor.privacy.secrets.found import Secret, is_stand_in
from auditor.privacy.vocabulary import english, is_common, name_words

# Every such name holds one of these, in lower case.
HINTS = ("key", "token", "secret", "pass", "pw", "cred", "auth", "_pat", "jwt", "hook", "cookie")
_HEADS = (
    r"(?P<password>password|passwd|passphrase|passcode|secret|pwd)|(?P<pass>pass|(?<![a-z])pw)"
    r"|key|token|credential|(?<![a-z])(?:cred|auth|pat|jwt|cookie)|webhook(?: ur[li])?"
)
_ENDING = lazy(rf"(?P<head>{_HEADS})(?P<tail>s| id| base| value| str| hash)?$")
_OF_A_SERVICE = lazy(
    r"(?:^| )(?:api|access|secret|private|account|auth|oauth|licen[sc]e|storage|subscription|app"
    r"|client|master|session|refresh|bearer|bot|signing|encryption|admin|root|db|sql|mysql|pg|redis"
    r"|smtp|mail|email|ftp|ssh|proxy|user|login|hf|hub|wandb|wb|comet|kaggle|openai|github) ?$"
)
_OF_THE_TRADE = lazy(
    r"\b(?:pad|padding|eos|bos|eot|eod|unk|sep|cls|mask|blank|stop|start|end|special|prefix|suffix"
    r"|placeholder|initializer|image|video|audio|think|lang|next|last|first|second|per|num|n|max"
    r"|min|metric|monitor|score|loss|reward|sort|group|label|target|input|output|text|prompt"
    r"|response|answer|question|column|field|feature|obs|data|dataset|split|model|state|ema|param"
    r"|params|checkpoint|ckpt|cache|primary|json|missing|unexpected|unknown|duplicate|rng|prng"
    r"|random|forward|backward|single|multi|two|low|high|band|test|tests|gpg|public|pub)\b"
)

_NAME = lazy(rf"(?i)(?<![\w.-])(?=[\w.-]{{0,100}}?(?:{'|'.join(HINTS)}))[\w.-]{{2,120}}+", re.ASCII)
# Between a name and its value: `=`, `: `, `': '`, `', '`, leader dots, or a table's bar.
_SIGN = lazy(r"\\?[\"']?\]?(?:\s{0,80}(?:=(?!=)|:(?!:)|\.{3,}+|[|│])|(?<=[\"']),(?= ?[\"']))")
_VALUE = lazy(
    r"""\s{0,80}+(?:
    \[(?P<quote>["'])(?P<list>[^\]]{1,2000})(?P=quote)\]
    | (?:b|Secret(?:Str|Bytes)\(b?)?(?:
        \\"(?P<escaped>.{0,2000}?)\\"
        | "(?P<double>(?:[^"\\]|\\.)*+)" | '(?P<single>(?:[^'\\]|\\.)*+)')
    | ["']?(?P<bare>(?:(?![,;&][\w.-]{1,60}+=[^=\s])\S){1,2000}+))""",
    re.VERBOSE,
)
_REST_OF_LINE = lazy(r"(?: [^\s=:|│#(]++){1,12}+\s*+$")
_PLACE = lazy(r"(?:~|\.{0,2})/[a-z._-]++(?:/|$)|[A-Z]:[\\/]|[A-Z]++_[A-Z\d_]++$")
_NUMBER = lazy(r"[-+]?[\d.,]++(?:e[-+]?\d++)?[a-zA-Z%/]{0,6}")
_OPAQUE = lazy(r"(?=\S*?\d)(?=\S*?[A-Za-z])[\w+][\w+/=.~:-]{15,}")


class Trust(Enum):
    """How surely a name says that its value is a secret."""

    PASSWORD = auto()  # db_password
    CREDENTIAL = auto()  # api_key
    LIKELY = auto()  # acme_key
    UNLIKELY = auto()  # metric_key, or just key


@lru_cache(4096)
def _reading_of(name: str) -> tuple[Trust, str] | None:
    spaced = " ".join(name_words(name))
    if not (ending := _ENDING.search(spaced)):
        return None
    qualifier = spaced[: ending.start()]
    kind = "password" if ending["password"] or ending["pass"] else "key"
    is_service = _OF_A_SERVICE.search(qualifier) or ending["head"].startswith("webhook")
    if ending["password"] or (ending["pass"] and is_service):
        return Trust.PASSWORD, kind
    if is_service:
        return Trust.CREDENTIAL, kind
    if ending["tail"] and ending["head"] != "credential":
        return None
    own_words = " ".join(name_words(name.rpartition(".")[2]))
    is_alone = own_words == ending[0] and not ending["pass"]
    if is_alone or qualifier[-1:].isalpha() or _OF_THE_TRADE.search(own_words):
        return Trust.UNLIKELY, kind
    return Trust.LIKELY, kind


def is_telling(name: str) -> bool:
    return _reading_of(name[-120:]) is not None


def kind_of_secret(name: str, value: str) -> str | None:
    """The kind of secret that a setting holds, if it holds one."""
    if not (reading := _reading_of(name[-120:])) or is_stand_in(value):
        return None
    trust, kind = reading
    if trust is Trust.PASSWORD:
        is_folder = name.lower().endswith("pwd") and re.match(r"/|[A-Z]:[\\/]", value)
        return None if is_folder and re.search(r"(?i)(?:^|\W|old)pwd$", name) else kind
    if _PLACE.match(value) or value.startswith(("<", "[", "{", "(")):
        return None
    if _NUMBER.fullmatch(value):
        return kind if trust is not Trust.UNLIKELY and re.fullmatch(r"\d{6,}", value) else None
    if trust is Trust.UNLIKELY:
        return kind if _is_opaque(value) and "gpg" not in name.lower() else None
    if trust is Trust.LIKELY and len(value) < 6:
        return None
    may_be_a_field = trust is Trust.LIKELY and kind == "key"
    return None if _is_worded(value, name, may_be_a_field) else kind


def _is_worded(value: str, name: str, may_be_a_field: bool) -> bool:
    """Whether a value names something, as in `api_key=default` and `virials_key=virials`."""
    found = name_words(value)
    if _is_opaque(value) or len(re.findall(r"\d++", value)) > 2 or len(found) > 4:
        return False
    if is_common(value) or not may_be_a_field:
        return is_common(value)
    repeats_name = any(len(word) > 3 and word[:5] in name.lower() for word in found)
    is_english = all(word in english() or is_common(word) for word in found)
    return (repeats_name or is_english) and not re.search(r"\d\d", value)


def _is_opaque(value: str) -> bool:
    """Long, of letters and digits, and not a name in words such as `layer4.0.conv1.weight`."""
    if not _OPAQUE.fullmatch(value):
        return False
    return looks_random(value) or any(
        len(re.findall(r"\d++", piece)) > 2 for piece in re.split(r"[\W_]", value)
    )


def find(text: str) -> Iterator[Secret]:
    for name in _NAME.finditer(text):
        if _reading_of(name[0].rstrip(".")) and (secret := _after(name)):
            yield secret


def _after(name: re.Match[str]) -> Secret | None:
    text, label = name.string, name[0].rstrip(".")
    sign = _SIGN.match(text, name.start() + len(label))
    if not sign and not text.startswith(" ", name.end()):
        return None
    value = _VALUE.match(text, sign.end() if sign else name.end())
    if not value or not value.lastgroup:
        return None
    start, end = value.span(value.lastgroup)
    if value.lastgroup == "bare":
        end = start + len(_without_closers(value["bare"]))
    is_flag = label.startswith("--")
    is_spoken = bool(sign and sign[0] == ":" and not is_flag and label.isalpha())
    if is_spoken and (word := re.search(r"([A-Za-z]+) $", text[: name.start()][-20:])):
        # "API key: …" and "first pass: …" are names of two words. "Added key: …" is not.
        is_qualifier = _OF_A_SERVICE.search(word[1].lower()) or label.lower() == "pass"
        label = f"{word[1]} {label}" if is_qualifier else label
    found = text[start:end]
    if not sign and not is_flag and not _is_opaque(found):
        return None
    if value.lastgroup == "bare" and found.startswith("-") and not sign:
        return None
    kind = kind_of_secret(label, found)
    is_listing = value.lastgroup == "bare" and sign and not sign[0].endswith("=")
    if kind == "password" and is_listing and (rest := _REST_OF_LINE.match(text, end)):
        end += len(rest[0].rstrip())
    return Secret(start, end, kind) if kind else None


def _without_closers(value: str) -> str:
    """Less the comma, bracket or quote that belongs to what surrounds a bare value."""
    return value.rstrip(",;)]}\"'\\") if not value.startswith(("[", "{", "$")) else value
