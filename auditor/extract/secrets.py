"""Secrets that no single line showed: a tracker's, and those that only a name gives away."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from auditor.model import keys, limits
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Evidence, Fact
from auditor.privacy.secrets import MARKER, redact, redact_value

# A shorter value would be found in innocent text.
_SHORTEST = 6


def without_secrets(claims: Iterable[Claim]) -> Iterator[Claim]:
    for claim in claims:
        value = redact_value(claim.key, claim.value)
        if value == claim.value:
            yield claim
            continue
        text = redact(f"{claim.key}: {value}")[: limits.EXCERPT_CHARACTERS]
        evidence = tuple(Evidence(each.source, each.line, text) for each in claim.evidence)
        yield Claim(keys.SECRETS, MARKER.findall(str(value)), Basis.OBSERVED, evidence)
        yield replace(claim, value=value, evidence=evidence)


def scrubbed(facts: dict[str, Fact], claims: Iterable[Claim]) -> dict[str, Fact]:
    """A secret that its name gave away may also stand in a command, or in a neighbour's line."""
    removed = {
        str(claim.value): marker
        for claim in claims
        if MARKER.fullmatch(marker := str(redact_value(claim.key, claim.value)))
        and marker != claim.value
        and len(str(claim.value)) >= _SHORTEST
    }
    if not removed:
        return facts
    pattern = re.compile("|".join(map(re.escape, sorted(removed, key=len, reverse=True))))

    def clean(plain: Any) -> Any:
        if isinstance(plain, dict):
            return {key: each if key == "basis" else clean(each) for key, each in plain.items()}
        if isinstance(plain, list | tuple):
            return [clean(each) for each in plain]
        return pattern.sub(lambda m: removed[m[0]], plain) if isinstance(plain, str) else plain

    return msgspec.convert(clean(msgspec.to_builtins(facts)), dict[str, Fact])


def as_if_scanned(claim: Claim) -> Claim:
    """The scan redacts each line, but a tracker's claims come from no line."""
    evidence = tuple(Evidence(e.source, e.line, redact(e.text), e.end_line) for e in claim.evidence)
    return replace(claim, key=redact(claim.key), evidence=evidence)
