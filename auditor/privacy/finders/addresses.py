"""URLs, git remotes, e-mail and IP addresses, and host names that show by their shape."""

import ipaddress
import re
from collections.abc import Iterator

from auditor.patterns import lazy
from auditor.privacy.clue import Clue, IdentityName, Span
from auditor.privacy.placeholders import IdentityKind
from auditor.privacy.vocabulary import (
    DOMAINS,
    PUBLIC_SITES,
    PUBLISHERS,
    REGISTRIES,
    is_common,
    is_file,
    is_numbered_machine,
    is_public,
    is_public_work,
    words,
)

_URL = lazy(
    r"""(?<![\w+])(?!(?:file|ext|cfg|pkg|torchvision|mmlab|detectron2):)
    [a-z][a-z\d+]{1,15}+://(?:[^\s/@]{1,200}+@)?+
    (?P<host>[\w.-]++|\[[\da-f:]++\])(?::\d++)?+(?P<path>[^\s'"`<>,)\]}]*+)""",
    re.VERBOSE,
)
_REMOTE = lazy(
    r"(?<![\w.@-])(?:[\w.-]++@)?+(?P<host>[\w.-]++):(?P<path>[\w.-]++/[\w./-]++)(?<=\.git)"
    r"|(?<![\w./@-])(?:git@|www\.)?(?P<forge>github\.com|gitlab\.com|wandb\.ai|huggingface\.co)"
    r"[:/](?P<rest>[\w./-]++)"
)
_FORGES = ("git", "bitbucket", "wandb", "huggingface", "hf.co", "comet", "neptune", "dagshub")
_AT = lazy(r"(?<![\w.+-])([A-Za-z][\w.+-]{1,63}+)@([A-Za-z][\w-]{2,63}+(?:\.[\w-]++)*+)(?!=)")
_IP = lazy(
    r"(?<![\w.])(?<!==)(?:\d{1,3}+\.){3}\d{1,3}+(?!\w|\.\d)"
    r"|(?<![\w:])(?:[\da-fA-F]{1,4}+::?+){2,7}[\da-fA-F]{1,4}+(?![\w:])|\bfe80::[\da-f]{1,4}\b"
)
_DOTTED = lazy(r"(?<![\w.\\-])(?:[A-Za-z\d-]{1,63}+\.){1,8}[A-Za-z]{2,30}+(?![\w(=-]|\.\w)")
_NUMBERED = lazy(r"(?:gpu|cpu|[a-z])-?\d++")
# `host:29500` or `host:/folder`.
_ENDPOINT = lazy(
    r"""(?:^|(?<=[='"])|(?<=[a-z]\ ))([a-z][a-z\d-]{2,62}+)
    :(?:\d{4,5}+(?![^\s'",]|\ \w++[:=])|/(?=\w))""",
    re.VERBOSE,
)
_LOOPBACK = ("localhost", "127.0.0.1", "0.0.0.0")
_HYPHENATED = lazy(r"(?<![\w.-])[A-Za-z][A-Za-z\d]*+(?:-[A-Za-z\d]++)++(?![\w=])")


def find(text: str) -> Iterator[Clue]:
    for match in _URL.finditer(text):
        yield from _location(match, match["host"], match["path"])
    for match in _REMOTE.finditer(text):
        yield from _location(match, match["host"] or match["forge"], match["path"] or match["rest"])
    for match in _AT.finditer(text):
        user, host = match.groups()
        if "." in host and host.rpartition(".")[2].isalpha():
            yield Span(*match.span(), IdentityKind.EMAIL)
            yield IdentityName(match[0], IdentityKind.EMAIL)
            yield IdentityName(user, IdentityKind.USER, sure=not is_common(user))
        elif not (is_common(user) and is_common(host)) and not re.fullmatch(r"[\da-f]{40}", host):
            for group, kind in enumerate((IdentityKind.USER, IdentityKind.HOST), 1):
                yield from _name_at(match, group, kind)
    for match in _ENDPOINT.finditer(text):
        yield from _name_at(match, 1, IdentityKind.HOST)
    for match in _IP.finditer(text):
        if _is_private_detail(match[0]) and not _follows_version(text, match.start()):
            yield Span(*match.span(), IdentityKind.IP)
    for match in _DOTTED.finditer(text):
        yield from _dotted(match)
    for match in _HYPHENATED.finditer(text):
        if is_numbered_machine(match[0]) and (match[0][:3] == "ip-" or not is_common(match[0])):
            yield Span(*match.span(), IdentityKind.HOST)
            yield IdentityName(match[0], IdentityKind.HOST, sure=False)


def _name_at(match: re.Match[str], group: int, kind: IdentityKind) -> Iterator[Clue]:
    name = match[group]
    if is_numbered_machine(name) or not is_public(name):
        yield Span(*match.span(group), kind, name)
        yield IdentityName(name, kind, sure=False)


def _dotted(match: re.Match[str]) -> Iterator[Clue]:
    """A host's name looks like a module's, a setting's or a file's, but for its two ends."""
    name = match[0].lower().removeprefix("www.")
    first, *middle, last = name.split(".")
    if name in PUBLIC_SITES or name in REGISTRIES or not words(first + "".join(middle)):
        return
    is_certain = last in ("com", "edu", "gov", "org") or middle[-1:] in (["ac"], ["edu"])
    is_machine = is_numbered_machine(first) or bool(
        _NUMBERED.fullmatch(first) and (middle or first[1].isalpha())
    )
    if is_file(name) and not (is_certain or (is_machine and middle and last in DOMAINS)):
        return
    is_code = is_common(name.removesuffix(last)) or is_public_work(first) or first == "self"
    is_domain = last in DOMAINS and match[0].endswith(last) and not is_code
    if is_certain or is_domain or (is_machine and (last in DOMAINS or not is_common(name))):
        yield Span(*match.span(), IdentityKind.HOST, "" if is_certain or is_machine else name)
        labels = (label for label in (first, *middle) if not is_common(label))
        yield from (IdentityName(label, IdentityKind.HOST, sure=False) for label in labels)


def _location(match: re.Match[str], host: str, path: str) -> Iterator[Clue]:
    host = host.lower().removeprefix("www.")
    steps = [step for step in path.split("/") if step and step not in ("datasets", "spaces")]
    is_forge = any(forge in host for forge in _FORGES) or path.endswith(".git")
    is_published = (
        (is_forge or host in REGISTRIES) and steps[:1] and steps[0].lower() in {*PUBLISHERS, "docs"}
    )
    if host in PUBLIC_SITES or is_published:
        yield Span(*match.span(), None)
        return
    if host in _LOOPBACK and not steps:
        return
    yield Span(*match.span(), IdentityKind.URL)
    if is_forge and steps:
        yield IdentityName(steps[0], IdentityKind.OWNER)
        yield from (
            IdentityName(step.partition(".git")[0], IdentityKind.NAME, sure=False)
            for step in steps[1:2]
        )
    if host in REGISTRIES and steps:
        yield IdentityName(steps[0], IdentityKind.OWNER, sure=False)
    if "." not in host:
        yield IdentityName(host, IdentityKind.HOST, sure=False)


def _is_private_detail(candidate: str) -> bool:
    try:
        address = ipaddress.ip_address(candidate)
    except ValueError:
        return False
    return not (address.is_loopback or address.is_unspecified)


def _follows_version(text: str, start: int) -> bool:
    return "version" in text[max(0, start - 12) : start].lower()
