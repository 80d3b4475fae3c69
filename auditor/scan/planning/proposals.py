"""Which lines the scan keeps the numbers of. What they mean is decided later, on the whole log."""

from functools import cache, lru_cache

from auditor.lexicon import names
from auditor.lexicon.setting_names import is_sure
from auditor.lexicon.terms import Term, all_terms
from auditor.lexicon.words import Terms, split, terms_in
from auditor.patterns import lazy
from auditor.scan.labels import label
from auditor.syntax import tables
from auditor.syntax.slots import BAR, DECIMAL, WHOLE

_MOST_SLOTS = 500
_LONGEST_HEADING = 10  # in words
_PARTS_COLUMNS = lazy("  |[|│┃,;\t]")


def is_telling(term: Term) -> bool:
    """Whether a line that has the term is kept, though it has no decimal number."""
    is_a_measure = term.kind == "metrics" and not term.is_system and term.name != names.PARAMETER
    return is_a_measure or (term.kind in ("counters", "phases") and term.name != "rank")


@cache
def _telling() -> Terms:
    return frozenset(term.name for term in all_terms().values() if is_telling(term))


@lru_cache(4096)
def takes_its_number(word: str, number: str) -> bool:
    """`Epoch12` and `loss1.542` do, while `top1`, `F0.5` and `ckpt_step100` do not."""
    name = names.parse(word.rstrip("-_"))
    if "." in number:
        return name.is_known and len(number.partition(".")[2]) > 2 and "@" not in word
    return bool(name.counter) and len(split(word)) == 1 and not word.lower().startswith("rank")


@lru_cache(4096)
def is_proposed(template: str) -> bool:
    """Rows of whole numbers, and the headers and headings above numbers, are kept too."""
    wholes, decimals = template.count(WHOLE), template.count(DECIMAL)
    if decimals or BAR in template:
        return wholes + decimals <= _MOST_SLOTS
    if wholes:
        terms = terms_in(template)
        is_a_row = wholes > 2 and "whole" in terms and bool(tables.rows(template))
        return wholes <= _MOST_SLOTS and (is_a_row or bool(terms & (_telling() | {"setting"})))
    return _is_a_heading(template) or _is_a_header(template)


def _is_a_heading(template: str) -> bool:
    terms = terms_in(template)
    is_telling = "best" in terms or not terms.isdisjoint(_telling())
    return is_telling and len(split(template)) <= _LONGEST_HEADING


def _is_a_header(template: str) -> bool:
    if not _PARTS_COLUMNS.search(template):
        return False
    return bool(terms_in(template) & (_telling() | {"link", "spread"}) and tables.titles(template))


@lru_cache(4096)
def has_measures(template: str) -> bool:
    return DECIMAL in template or any(each.name.is_known for each in label(template).labels)


@lru_cache(4096)
def is_a_metric_line(template: str) -> bool:
    """Whether the readers of settings can skip the line. One pair alone may be of a listing."""
    if not (DECIMAL in template or WHOLE in template):
        return False
    line = label(template)
    named = [(each, each.name) for each in line.labels if each.is_a_value]
    counters = sum(_counts(name) for _, name in named) + (BAR in template)
    counters += any(each.has_total and not each.name.head for each in line.labels)
    results = sum(name.is_result for _, name in named)
    settings = sum("setting" in name.terms and not name.is_result for _, name in named)
    if line.is_code or settings > 2 * bool(counters) or line.text_pairs > 2 + len(named) // 2:
        return False
    has_decimals = DECIMAL in template
    if counters:
        return len(named) + (BAR in template) > 1 and bool(
            results or (has_decimals and not settings)
        )
    return bool(results) and has_decimals and len(named) > 1


def _counts(name: names.Name) -> bool:
    return bool(name.counter) and not name.is_known and not is_sure(name.printed)
