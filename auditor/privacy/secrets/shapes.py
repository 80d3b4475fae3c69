"""Secrets that show by their form: a vendor's prefix, a place in a URL or command, randomness."""

import re
from collections.abc import Iterator
from string import ascii_lowercase, digits

from auditor.patterns import lazy
from auditor.privacy.randomness import looks_random
from auditor.privacy.secrets.found import Secret

_TOKENS = {
    "Hugging Face token": r"(?:hf_|api_org_)[A-Za-z0-9]{34,}",
    "AWS key": r"(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])",
    "GitHub token": r"gh[pour]_[A-Za-z0-9]{36,}|github_pat_\w{60,}|ghs_[\w.-]{36,}",
    "GitLab token": r"glpat-[\w-]{20,}",
    "API key": r"(?<![A-Za-z])sk-(?:(?:proj|svcacct|admin|ant|or)-[\w-]{32,}|[A-Za-z0-9]{32,}"
    r"|[\w-]{20,80}T\dBlbkFJ[\w-]{20,})|AIza[\w-]{35}",
    "W&B key": r"wandb_v\d_[\w-]{40,}",
    "Slack token": r"xox[abprs]-[\w-]{20,}",
    "bot token": r"(?<!\d)\d{8,10}+:AA[\w-]{30,}",
    "web token": r"(?<![\w-])eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]{8,}",
    "private key": r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^\"']*",
}
_TOKEN = lazy("|".join(f"({pattern})" for pattern in _TOKENS.values()))
_KINDS = list(_TOKENS)

_WORD = r"(?<=')[^']++|(?<=\")[^\"]++|[^\s\"']{3,}+"
_REST_OF_URL = r"[^\s\"'<>,)\]}]"
_NOTIFIER = r"(?:[\w-]{1,60}\.){0,3}(?:(?:web)?hooks?|ntfy|hc-ping|ftqq|api\.day)\.[\w.]{2,60}+"
_IN_CONTEXT = tuple(
    (kind, lazy(f"(?i)(?:{before})({secret})"))
    for kind, before, secret in (
        # `host:8080/a@b` holds a port, and no password.
        (
            "password",
            r"://[^\s/:@]{0,200}+:(?!\d{1,5}/|[\\/])",
            r"[^\s\"']{1,500}?(?=@[\w\[][^\s@/\"',]*+(?!@))",
        ),
        ("token", r"://", r"[\w-]{20,200}+(?=@)"),
        ("token", r"authorization\W{1,6}(?:bearer|basic|token) |bearer ", r"[\w+/=.~-]{16,}"),
        ("token", r"[?&][\w-]{0,20}(?:signature|sig|token|credential|key)=", r"[\w%+/=.~-]{12,}"),
        ("webhook", rf"://{_NOTIFIER}/", rf"{_REST_OF_URL}{{6,}}"),
        (
            "webhook",
            rf"://{_REST_OF_URL}{{1,200}}?/(?:(?:incoming)?(?:web)?hooks?|bots?|robot)/",
            rf"(?={_REST_OF_URL}{{0,200}}?(?:\d[a-z]++\d|\d{{9}})){_REST_OF_URL}{{16,}}",
        ),
        ("key", r"(?:wandb login|wandb\.login\()[^\n]{0,40}?", r"(?<!\w)(?:local-)?\w{40}\b"),
        ("password", r"(?:sshpass|\w login(?: \S++){0,4}?) -p ?[\"']?", _WORD),
        ("password", r"curl [^\n]{0,200}?(?<= )(?:-u|--user) [\"']?[\w.@-]{1,99}+:", _WORD),
    )
)

_SHORTEST = 20
_LONG = lazy(rf"(?<![\w+/-])[\w+/-]{{{_SHORTEST},}}+={{0,2}}+", re.ASCII)
_AS_ONE_LETTER = bytes.maketrans(f"{ascii_lowercase}{digits}_+/-".encode(), b"a" * 40)
_STRETCH = lazy(r"[A-Za-z\d]{20,}+")
_HEX_VALUE = lazy(r"[\da-f]{32,}+")
_GIVEN_TO_A_NAME = lazy(r"(?:\w=[\"']?|\w[\"']: [\"']|--[\w-]++ [\"']?)$")
_OF_A_DIGEST = lazy(
    r"(?i)sha(?![a-z]{2})|md\d|hash|digest|sum(?![a-z])|commit|rev|version|git(?!hub|lab)|head\b"
    r"|etag|[ug]uid|fingerprint|gpg|public|pub_|ssh-|base\d\d,|/d/|/folders/"
)
_OF_AN_ID = lazy(
    r"(?i)(?:ids?|name|run|job|host|tag|ref|branch|snapshot|image|container|cache|model|data"
    r"|dataset|checkpoint|ckpt|resume|seed|experiment|dir|path|file|code|symbol|smiles|sequence"
    r"|world.info|moduletable)s?[\W\d_]*+$"
)
_PUBLIC_FORM = lazy(r"_Z|sha\d\d\d-|GPU-|MIG-")
_ENDS_A_NAME = lazy(r"\.[a-z]{1,4}\b|\\\w|:(?: |$)")
_SEGMENT = lazy(r"[\w+-]{20,}+")
_NAME_BEFORE = lazy(r"[\w./+-]*+\W*+$")

# A line with a secret of a known form holds one of these, in lower case.
HINTS = (
    *("hf_", "api_org_", "akia", "asia", "ghp_", "gho_", "ghu_", "ghr_", "ghs_", "github_pat_"),
    *("glpat-", "sk-", "aiza", "wandb", "xox", ":aa", "eyj", "://", "bearer ", "private key"),
    *("authorization", "sig", "token=", "key=", "credential=", "sshpass", " login ", "curl "),
)
_HINT = lazy("|".join(map(re.escape, HINTS)))


def known(text: str) -> Iterator[Secret]:
    if not _HINT.search(text.lower()):
        return
    for match in _TOKEN.finditer(text):
        yield Secret(*match.span(), _KINDS[(match.lastindex or 1) - 1])
    for kind, pattern in _IN_CONTEXT:
        for match in pattern.finditer(text):
            yield Secret(*match.span(1), kind)


def has_a_long_word(lower: bytes) -> bool:
    """Whether `random_strings` has anything to look at. It is many times faster than a pattern."""
    return b"a" * _SHORTEST in lower.translate(_AS_ONE_LETTER)


def random_strings(text: str) -> Iterator[Secret]:
    """Long random strings, less those that a label or a path makes a digest or an id."""
    for match in _LONG.finditer(text):
        before = text[max(0, match.start() - 60) : match.start()]
        if _is_random(match, before) and not _is_labelled_public(before):
            yield Secret(*match.span(), "token")
        elif "/" in match[0] and re.search(r"://[\w.-]*+$", before):
            yield from _in_url(match)


def _is_random(match: re.Match[str], before: str) -> bool:
    found = match[0].rstrip("=")
    if _HEX_VALUE.fullmatch(found):
        return not found.isdigit() and _GIVEN_TO_A_NAME.search(before) is not None
    is_a_name = before.endswith((".", "\\")) or _ENDS_A_NAME.match(match.string, match.end())
    if is_a_name or _PUBLIC_FORM.match(found):
        return False
    if "/" in found:
        return len(found) >= 32 and not re.search(r"(?:^|/)[a-z_-]{3,}/", found) and _mixed(found)
    return any(map(_mixed, [found, *_STRETCH.findall(found)]))


def _mixed(found: str) -> bool:
    """Text in one case must be longer to be taken for random, as short ids are in one case."""
    is_one_case = found in (found.lower(), found.upper())
    return len(found) >= (28 if is_one_case else 20) and looks_random(found)


def _is_labelled_public(before: str) -> bool:
    label = _NAME_BEFORE.search(before)
    return bool(label and (_OF_A_DIGEST.search(label[0]) or _OF_AN_ID.search(label[0])))


def _in_url(match: re.Match[str]) -> Iterator[Secret]:
    for stretch in _SEGMENT.finditer(match.string, *match.span()):
        before = match.string[max(0, stretch.start() - 10) : stretch.start()]
        is_mixed_case = stretch[0] not in (stretch[0].lower(), stretch[0].upper())
        if is_mixed_case and looks_random(stretch[0]) and not _is_labelled_public(before):
            yield Secret(*stretch.span(), "token")
