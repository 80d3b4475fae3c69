"""What Hugging Face libraries say of what they load."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.logtext.line import Line
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.patterns import lazy

_HEAD = lazy(
    r"(?:^|\.)(?:\w{0,40}(?:classifier|heads?|predictor)|score|qa_outputs|pooler|cls|fc|logits_proj"
    r"|projector|\w{0,40}(?:class|bbox)_embed|sequence_summary)(?:\.|$)"
)
_MOST_LAYERS = 8


@on_line(
    "/snapshots/",
    pattern=r"(?:models|datasets)--([\w.-]{1,200})/snapshots/[0-9a-f]{40}",
)
def snapshot(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(risk_keys.SNAPSHOTS, [match[1].replace("--", "/")], around=match.start())


@on_line(
    "Using the latest cached version",
    pattern=r"(?:since|because) (?:it couldn't be found locally at )?([\w./-]{1,200}?)"
    r"(?:\.?,| couldn't be found)",
)
def stale_cache(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(risk_keys.STALE_CACHE, [match[1]])


@on_line("are newly initialized", pattern=r"are newly initialized: \[")
def newly_initialized(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    names = re.findall(r"'([\w.]+)'", line.text[match.end() :])
    yield from _new_weights(line, names, match.start())


@on_line("| MISSING", pattern=r"^\s*+([\w{][\w.{}, ]{0,200}?) *+\| MISSING\b")
def load_report_row(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    if "." in match[1] and not re.fullmatch(r".*\.(?:py|json|txt|csv)", match[1]):
        yield from _new_weights(line, [match[1]], 0)


def is_a_head(layer: str) -> bool:
    return bool(_HEAD.search(layer))


def _new_weights(line: Line, names: list[str], around: int) -> Iterator[Claim]:
    # The library prints these in the order of a set, which differs from launch to launch.
    layers = sorted({re.sub(r"\.(?:weight|bias)$", "", name) for name in names})
    for key, is_head in ((risk_keys.NEW_HEAD, True), (risk_keys.NEW_BODY, False)):
        if found := [layer for layer in layers if is_a_head(layer) == is_head]:
            yield line.claim(key, found[:_MOST_LAYERS], around=around)
