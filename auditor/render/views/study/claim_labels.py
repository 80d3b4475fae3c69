"""What the rows and columns of a paper's table were taken for, by the cells that were checked."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePath

from auditor.model.conclusions.paper_check import PaperClaim
from auditor.privacy.placeholders import PLACEHOLDER
from auditor.render.text.wording import count, listing
from auditor.render.views.study.table_view import rule_in_words
from auditor.study.paths import without_suffix, words_in

_SHORTEST_PART = 3  # of a word, that is taken for the word


def taken_for(claims: Sequence[PaperClaim]) -> dict[str, dict[str, str]]:
    """Under "Rows" and "Columns", each label with its runs, and its metric if that is its own."""
    checked = [claim for claim in claims if claim.status in ("supported", "differs")]
    words = {path: _words(path) for claim in checked for path in claim.runs}
    found = {}
    for heading, field in (("Rows", "row"), ("Columns", "column")):
        lines = defaultdict(list)
        for claim in checked:
            lines[getattr(claim, field)].append(claim)
        meanings = {label: _meaning(label, own, checked, words) for label, own in lines.items()}
        found[heading] = {label: text for label, text in meanings.items() if label and text}
    return {heading: meanings for heading, meanings in found.items() if meanings}


def _words(path: str) -> dict[str, str]:
    """Each in lower case, with its spelling."""
    return {word.lower(): word for word in words_in(PLACEHOLDER.sub(" ", without_suffix(path)))}


def _meaning(
    label: str,
    own: Sequence[PaperClaim],
    every: Sequence[PaperClaim],
    words: dict[str, dict[str, str]],
) -> str:
    paths = list(dict.fromkeys(path for claim in own for path in claim.runs))
    values = {(claim.metric, claim.select) for claim in own}
    has_own_runs = len(paths) < len(words)
    has_own_value = any((claim.metric, claim.select) not in values for claim in every)
    runs = _runs(label, paths, words) if has_own_runs or len(values) > 1 else ""
    if len(values) > 1 or (runs and not has_own_value):
        return runs
    ((metric, select),) = values
    has_own_rule = select and any(claim.select != select for claim in every)
    value = f"{metric} {rule_in_words(select or '')}" if has_own_rule else metric or ""
    return " of ".join(filter(None, [value, runs]))


def _runs(label: str, paths: Sequence[str], words: dict[str, dict[str, str]]) -> str:
    """By the words of their paths that the label has too, or else that no other run has."""
    if len(paths) == 1:
        return paths[0]
    spellings = words[paths[0]]
    shared = [word for word in spellings if all(word in words[path] for path in paths)]
    named = [word for each in words_in(label.lower()) for word in _alike(each, shared)[:1]]
    others = {word for path in words.keys() - set(paths) for word in words[path]}
    if chosen := named or ([word for word in shared if word not in others][-2:] if others else []):
        quoted = (f"“{spellings[word]}”" for word in dict.fromkeys(chosen))
        return f"{count(len(paths), 'run')} named {listing(quoted)}"
    return listing(("/".join(PurePath(path).parts[-2:]) for path in paths), 2)


def _alike(word: str, among: Sequence[str]) -> list[str]:
    """The word itself comes first, then those that hold it or that it holds."""
    parts = (each for each in among if min(len(each), len(word)) >= _SHORTEST_PART)
    return [word] if word in among else [each for each in parts if each in word or word in each]
