"""Findings as a report lists them: each rule once, however many runs raised it."""

import re
from collections import defaultdict

from msgspec import Struct

from auditor.model.conclusions.finding import Audit, Finding, Severity
from auditor.render.text.wording import count, label, listing
from auditor.render.views.spotting import Sought

_FILLERS = frozenset(
    ("a", "an", "the", "is", "are", "was", "were", "in", "of", "to", "by", "for", "with", "its")
) | {"no", "not", "did", "has", "had", "shows", "holds"}


class Concern(Struct, frozen=True):
    """A rule's first finding, and every run in which it was raised alike."""

    finding: Finding
    runs: tuple[int, ...]

    @property
    def level(self) -> str:
        return "waived" if self.finding.waived else self.finding.severity.value

    @property
    def repeats_title(self) -> bool:
        """Whether the message says what the title says, so that it had better stand alone."""
        title, message = map(_stems, (self.finding.title, self.finding.message))
        return 2 * len(title & message) >= len(title)

    @property
    def sought(self) -> Sought:
        """The flags, names and numbers of the message, to highlight on the lines that it cites."""
        words = (word.strip("`(),.:;") for word in self.finding.message.split())
        return Sought([word for word in words if re.search(r"[\d_=/]|^--", word) and word[2:]])


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z\d]+", text.lower()) if word not in _FILLERS}


def concerns(audit: Audit) -> list[Concern]:
    alike = defaultdict(list)
    for finding in audit.findings:
        message = finding.message if len(audit.runs) == 1 else ""
        alike[finding.rule, finding.severity, finding.waived, message].append(finding)
    found = [Concern(same[0], tuple(dict.fromkeys(f.run for f in same))) for same in alike.values()]
    return sorted(found, key=_gravity)


def by_run(audit: Audit) -> dict[int, list[Concern]]:
    found = defaultdict(list)
    for concern in sorted((Concern(each, (each.run,)) for each in audit.findings), key=_gravity):
        found[concern.finding.run].append(concern)
    return found


def _gravity(concern: Concern) -> int:
    return [*Severity, "waived"].index(concern.level)


def tally(found: list[Concern]) -> str:
    levels = [concern.level for concern in found]
    parts = [count(levels.count(level), level) for level in Severity if level in levels]
    waived = [f"{levels.count('waived')} waived"] if "waived" in levels else []
    return listing([*parts, *waived]) or "none raised"


def skipped(rules: int) -> str:
    verb, need = ("was", "it needs") if rules == 1 else ("were", "they need")
    return f"{count(rules, 'rule')} {verb} skipped: the log lacks what {need}"


def unchecked(audit: Audit) -> dict[str, str]:
    """What each rule lacked. Rules that compare with a baseline are no business of an audit."""
    lacking: dict[str, dict[str, None]] = defaultdict(dict)
    for entry in audit.unchecked:
        if "baseline" not in entry.missing:
            lacking[entry.rule].update(dict.fromkeys(entry.missing))
    return {rule: listing(map(label, missing), 3) for rule, missing in lacking.items()}
