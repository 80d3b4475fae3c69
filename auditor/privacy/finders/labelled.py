"""Identity that a label gives away: a setting's name, or the words that a tool prints before it."""

import functools
import re
from collections.abc import Iterator

from auditor.patterns import lazy
from auditor.privacy.clue import Clue, IdentityName, Span
from auditor.privacy.placeholders import IdentityKind, is_masked
from auditor.privacy.vocabulary import (
    PUBLISHERS,
    is_common,
    is_impersonal,
    is_public,
    is_public_work,
    words,
)

_TRACKER = (
    "wandb|mlflow|comet|neptune|clearml|swanlab|trackio|aim|tracker|tracking|logger|tensorboard"
)
_SETTINGS = {
    IdentityKind.USER: r"user(?: ?name)?|logname|login|author|owner|entity"
    r"|account|organi[sz]ation|team"
    r"|orgs?|lab|institution|affiliation|tenant|namespace|maintainer|contact|netid"
    r"|(?:created|submitted|launched|started|run) by|(?:user|account|org|team) id"
    r"|(?:poc|author|full|first|last|team|org) name|submitter|submission org|hub org",
    IdentityKind.HOST: r"host(?: ?names?)?|hosts|node ?(?:names?|list)"
    r"|(?:master|head|main) (?:addr(?:ess)?|node|host)|server(?: name)?"
    r"|(?:computer|machine|cluster) ?name|cluster|userdomain|rdzv endpoint",
    IdentityKind.NAME: r"(?:project|proj|run|exp|experiment|job|sweep|study|display) ?name"
    rf"|(?:{_TRACKER})(?: (?!source)\w+){{0,2}} (?:name|group|id|tags?|notes|run|exp)"
    r"|project|experiment|run id|(?:comet|neptune) workspace|branch|partition|qos"
    r"|pod|reservation|bucket|(?:slurm|pbs|lsb|lsf|sge|job) (?:queue|constraint|comment)"
    r"|(?:(?<=^)|(?<=^config ))(?:group|queue|workspace|node|machine)|(?:aws|cloud) profile|e ?mail"
    r"|conda (?:default env|prompt modifier)|virtual env prompt",
    IdentityKind.COMMIT: r"commit(?: id| hash| sha)?|git (?:sha|hash|rev|revision|head)|sha",
    IdentityKind.OWNER: r"(?:models?|datasets?|data|tokenizer|processor|repo|adapter"
    r"|lora|teacher|encoder"
    r"|vae|hub|pretrain(?:ed)?|checkpoint|weights|base|ref|policy|reward|sft|backbone|name or)"
    r"(?: (?:names?|id|paths?|or|repo|config|mixer))*",
}
_SETTING = lazy(
    "(?:^| )(?:" + "|".join(f"(?P<{kind}>{names})" for kind, names in _SETTINGS.items()) + ")$"
)
_PAIR = lazy(
    r"""(?<![\w.-])(?:--(?P<flag>[\w.-]++)\ |(?P<name>[\w.-]++)["']?+\ *+(?:[=:]|\.{3,}+)\ *+)
    (?=(?:["'](?P<quoted>[^"']{1,200}+)
        |(?P<bare>[^\s,;'"(){}\[\]<>|-][^\s,;'"(){}<>|]{0,200}+)))""",
    re.VERBOSE,
)
_NAME = r"([A-Za-z\d][\w.-]{1,63}+)"
_PHRASES = [
    (lazy(pattern), kind)
    for kind, patterns in {
        IdentityKind.USER: [rf"[Ll]ogged in as:? {_NAME}(?: \({_NAME}\))?"],
        IdentityKind.HOST: [
            r"[A-Z][a-z]{2}\d\d_\d\d-\d\d-\d\d_([A-Za-z\d][A-Za-z\d.-]{1,63}+)",
            r"tfevents\.\d++\.([\w-]{2,63}+)",
            rf"(?:JOB|STEP) [\d.]++ ON {_NAME}",
            rf"\bLinux {_NAME} \d++\.\d",
            rf"\b(?:[Oo]n|[Ff]rom) (?:host|node|machine):? {_NAME}(?<=\d)",
        ],
        IdentityKind.NAME: [
            rf"(?:Syncing|Resuming|View) run (?!at\b){_NAME}",
            r"\brun-\d{8}_\d{6}-(\w{8})",
        ],
    }.items()
    for pattern in patterns
]
_HUB_ID = lazy(r"([A-Za-z\d][\w.-]{1,95}+)/[\w.-]++(?:[@:][\w.-]++)?+")
_HUB_MENTION = lazy(
    r"(?i:checkpoint at|model|dataset|tokenizer|repository|repo|initiali[sz]ed from) ['\"`]?"
    rf"{_HUB_ID.pattern}(?!/)|(?:models|datasets)--([\w.]++(?:-[\w.]++)*+)--"
)
_HEX = lazy(r"\b[\da-f]{7,64}\b")
_UNSET = {"", "none", "null", "true", "false", "n/a", "???"}


@functools.lru_cache(maxsize=1 << 16)
def kind_of(setting: str) -> IdentityKind | None:
    """What a setting of this name holds, if that identifies someone."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", setting[-120:])
    match = _SETTING.search(" ".join(words(spaced)))
    return IdentityKind(match.lastgroup) if match and match.lastgroup else None


def in_value(kind: IdentityKind, value: str, offset: int = 0) -> Iterator[Clue]:
    """The clues in a value whose setting is of that kind."""
    if value.lower() in _UNSET or is_masked(value) or not any(map(str.isalpha, value)):
        return
    if re.fullmatch(r"\$?\{[\w.:]+\}?", value):  # a template, not yet filled in
        return
    if kind is IdentityKind.OWNER:
        if match := _HUB_ID.match(value):
            yield from _owner(match[1])
    elif kind is IdentityKind.COMMIT:
        yield from (IdentityName(commit, kind) for commit in _HEX.findall(value))
    elif value.startswith(("/", "~")) or "://" in value or value[1:3] in (":\\", ":/"):
        last = re.split(r"[\\/]", value.rstrip("/\\"))[-1]
        if kind is IdentityKind.NAME and not is_common(last):
            yield IdentityName(last, kind, sure=False)
    elif not _is_generic(kind, value):
        yield Span(offset, offset + len(value), kind)
        if kind is IdentityKind.NAME:
            yield IdentityName(value.strip("() "), kind, sure=False)
        else:
            pieces = re.findall(r"[^\W\d][\w-]*+", value)
            yield from (IdentityName(name.strip("-"), kind) for name in (value, *pieces[:64]))


def find(text: str) -> Iterator[Clue]:
    for match in _PAIR.finditer(text):
        if kind := kind_of(match["flag"] or match["name"]):
            group = "quoted" if match["quoted"] else "bare"
            if not match["name"] or not text.startswith("//", match.start(group)):
                yield from in_value(kind, match[group], match.start(group))
    for pattern, kind in _PHRASES:
        for match in pattern.finditer(text):
            for number, found in enumerate(match.groups(), 1):
                if found and not _is_counter(name := found.rstrip(".")):
                    yield from _in_place(kind, name, match.start(number))
    for match in _HUB_MENTION.finditer(text):
        yield from _owner(match[1] or match[2])


def _in_place(kind: IdentityKind, name: str, start: int) -> Iterator[Clue]:
    yield IdentityName(name, kind)
    if kind is IdentityKind.USER and not is_impersonal(name):
        yield Span(start, start + len(name), kind)


def _owner(name: str) -> Iterator[IdentityName]:
    if name.lower() not in PUBLISHERS and not is_public(name):
        yield IdentityName(name, IdentityKind.OWNER)


def _is_generic(kind: IdentityKind, value: str) -> bool:
    """`root`, `localhost:29500` and `runs/train` are, but `node12` and `image-models` are not."""
    if not is_common(value):
        return False
    if kind is not IdentityKind.NAME:
        return is_impersonal(value) and (value.partition(":")[0].isalpha() or value == "ec2-user")
    return "/" in value or len(words(value)) == 1 or is_public_work(value)


def _is_counter(name: str) -> bool:
    return (
        re.fullmatch(r"(?i)(?:rank|epoch|step|iter|fold|layer|top|cuda|gpu|python)\W?\d*", name)
        is not None
    )
