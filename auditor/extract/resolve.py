"""Settling claims into facts. This is the one place where conflicts are judged."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from auditor.model.catalogue.key import Merge
from auditor.model.catalogue.lookup import describe
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Evidence, Fact, Rival, Value, refines

_STRENGTH = {basis: -rank for rank, basis in enumerate(Basis)}
_MOST_EVIDENCE, _MOST_RIVALS = 3, 5


def resolve(claims: Iterable[Claim]) -> dict[str, Fact]:
    """Claims come in the order of their lines."""
    by_key = defaultdict(list)
    for claim in claims:
        # A record is JSON, which has no infinity. Only a garbled number such as `1e999` gives one.
        if not isinstance(claim.value, float) or math.isfinite(claim.value):
            by_key[claim.key].append(claim)
    return {str(key): _settle(key, found) for key, found in sorted(by_key.items())}


def _strength(claim: Claim) -> tuple[int, int]:
    return _STRENGTH[claim.basis], claim.weight


def _settle(name: str, claims: list[Claim]) -> Fact:
    key = describe(name)
    merge = key.merge if key else Merge.LAST
    if merge is Merge.REFINE:  # a package that is merely seen does not contest its version
        claims = [claim for claim in claims if claim.value is not None] or claims
    ranked = sorted(claims, key=_strength, reverse=True)
    if merge is Merge.UNION:
        items = [item for claim in claims if isinstance(claim.value, list) for item in claim.value]
        joined = list(dict.fromkeys(items))
        is_targets = name in ("build.arch", "build.ptx")
        return Fact(
            sorted(joined) if is_targets else joined, ranked[0].basis, _evidence(claims), ()
        )
    winner = _winner(ranked, merge)
    value = winner.value if winner else None
    agreeing = [claim for claim in ranked if winner and _agree(claim.value, value, merge)]
    if merge is Merge.REFINE and winner:
        winner = max(agreeing, key=lambda claim: len(str(claim.value)))
        agreeing = [winner, *(claim for claim in agreeing if claim is not winner)]
    others: dict[str, Claim] = {}
    for claim in () if merge is Merge.GREATEST else ranked:
        if not (winner and _agree(claim.value, value, merge)):
            others.setdefault(repr(claim.value), claim)
    rivals = list(others.values())
    return Fact(
        winner.value if winner else None,
        (winner or ranked[0]).basis,
        _evidence(agreeing or ranked),
        tuple(Rival(claim.value, claim.basis, claim.evidence) for claim in rivals[:_MOST_RIVALS]),
        tuple(dict.fromkeys(claim.setting for claim in agreeing if claim.setting)),
    )


def _winner(ranked: list[Claim], merge: Merge) -> Claim | None:
    best = [claim for claim in ranked if _strength(claim) == _strength(ranked[0])]
    if merge is Merge.LAST:
        return best[-1]
    if merge is Merge.GREATEST:
        return max(
            best, key=lambda claim: claim.value if isinstance(claim.value, int | float) else 0
        )
    longest = max(best, key=lambda claim: len(str(claim.value)))
    if merge is Merge.FIRST or all(_agree(claim.value, longest.value, merge) for claim in best):
        return best[0]
    # Equals disagree, as ranks do about their seeds. A weaker claim may side with one of them.
    seconded = (
        c for weaker in ranked[len(best) :] for c in best if _agree(c.value, weaker.value, merge)
    )
    return next(seconded, None)


def _agree(one: Value, other: Value, merge: Merge) -> bool:
    if one is other:
        return True
    if merge is Merge.REFINE:
        return one == other or refines(one, other) or refines(other, one)
    if isinstance(one, str) and isinstance(other, str):
        return _plain(one) == _plain(other)
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _plain(text: str) -> str:
    """A flag's `cosine` is the dump's `SchedulerType.COSINE`."""
    member = re.fullmatch(r"[A-Z]\w+\.([A-Z][A-Z0-9_]*)", text)
    return member[1].lower() if member else text.removeprefix("NVIDIA ")


def _evidence(claims: Sequence[Claim]) -> tuple[Evidence, ...]:
    own = claims[0].evidence
    more = (each for claim in claims[1:] for each in claim.evidence)
    return tuple(dict.fromkeys((*own, *more)))[: max(len(own), _MOST_EVIDENCE)]
