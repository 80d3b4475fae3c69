"""A checked paper in words, which every format then only lays out."""

from collections import Counter
from collections.abc import Iterable

from msgspec import structs

from auditor.model.conclusions.paper_check import (
    STATUSES,
    PaperCell,
    PaperCheck,
    PaperClaim,
    PaperTable,
)
from auditor.render.text.wording import count, listing
from auditor.render.views.study.claim_labels import taken_for
from auditor.render.views.study.table_view import command_line, rule_in_words

TONES = {"supported": "good", "differs": "error", "ambiguous": "warning", "no-log": "note"}
MARKS = {"supported": "✓", "differs": "✗", "ambiguous": "?", "no-log": ""}
_PAPER_CHARACTERS, _PADDING = 120, 4
_HEADLINES = {
    0: "No checked number differs from these logs",
    1: "Some numbers differ from these logs",
    3: "No number could be checked against these logs",
}


def headline(check: PaperCheck) -> str:
    statuses = [claim.status for claim in check.claims]
    if statuses.count("differs") == 1:
        return "One number differs from these logs"
    if check.exit_code == 0 and "ambiguous" in statuses:
        return f"These logs leave {count(statuses.count('ambiguous'), 'number')} unsettled"
    return _HEADLINES[check.exit_code]


def tone(check: PaperCheck) -> str:
    """That of the gravest verdict. A check that supports nothing is no good news."""
    statuses = {claim.status for claim in check.claims}
    gravest = (each for each in ("differs", "ambiguous", "supported") if each in statuses)
    return TONES[next(gravest, "ambiguous")]


def tally(claims: Iterable[PaperClaim]) -> str:
    uses = Counter(claim.status for claim in claims)
    words = {"differs": "differs" if uses["differs"] == 1 else "differ", "no-log": "with no log"}
    return ", ".join(f"{uses[each]:,} {words.get(each, each)}" for each in STATUSES if uses[each])


def claims_of(check: PaperCheck, table: PaperTable) -> list[PaperClaim]:
    return [check.claims[at] for at in table.claims]


def where(claim: PaperClaim) -> str:
    return ", ".join(filter(None, [claim.row, claim.column]))


def sentence(claim: PaperClaim) -> str:
    """What the logs give, by which metric and rule."""
    if claim.value is None:
        return "It could not be tied to a given run."
    opening = {
        "supported": f"{claim.printed} is supported: the logs give",
        "differs": f"{claim.printed} differs from these logs, which give",
    }.get(claim.status, f"{claim.printed} cannot be settled: the logs give")
    value = _finer(claim.value, len(claim.printed.replace(",", ".").partition(".")[2]))
    how = [f"{claim.metric} {rule_in_words(claim.select)}"] if claim.select else []
    if len(claim.runs) > 1:
        how.append(f"mean of {count(len(claim.runs), 'run')}")
    aside = f" ({', '.join(how)})" if how else ""
    return " ".join([f"{opening} {value}{aside}.", *claim.notes])


def _finer(value: float, decimals: int) -> str:
    """With a decimal more than the paper prints, or as many as it takes to carry into none."""
    if abs(value) <= 10.0**-decimals:
        return f"{value:.4g}"
    texts = [f"{value:.{decimals + more}f}" for more in (1, 2, 3, 4)]
    text = next(each for more, each in enumerate(texts, 1) if each[:-more] == texts[-1][:-4])
    return text.removesuffix("0").removesuffix(".")


def places(claim: PaperClaim, most: int = 3) -> str:
    return listing((each.place for each in claim.values), most)


def inferred(table: PaperTable) -> list[str]:
    return [command_line(options) for options in table.inferred]


def chance(table: PaperTable) -> str:
    if table.chance is None:
        return ""
    if table.chance > 0.1:
        return "The numbers alone could match by chance, so the match rests on the labels."
    odds = (
        "less than once in a million"
        if table.chance < 1e-6
        else f"about once in {float(f'{1 / table.chance:.1g}'):,.0f}"
    )
    return f"Unrelated logs would match this well {odds} tables."


def labels(check: PaperCheck, table: PaperTable) -> dict[str, dict[str, str]]:
    return taken_for(claims_of(check, table))


def blocks(table: PaperTable, is_screen: bool) -> list[list[list[PaperCell]]]:
    """The table's rows. On paper, columns that do not fit go on below, with their labels again."""
    placed: list[list[tuple[range, PaperCell]]] = []
    ends: dict[int, int] = {}
    widths = Counter[int]()
    for number, row in enumerate(table.rows):
        placed.append([])
        at = 0
        for cell in row:
            while ends.get(at, 0) > number:
                at += 1
            placed[-1].append((columns := range(at, at + cell.across), cell))
            ends |= dict.fromkeys(columns, number + cell.down)
            text = cell.text if cell.claims else max(cell.text.split() or [""], key=len)
            widths |= Counter(dict.fromkeys(columns, len(text) // cell.across + _PADDING))
            at = columns.stop
    stubs = range(min((at.start for row in placed for at, cell in row if cell.claims), default=0))
    parts = [[*stubs]]
    for column in range(stubs.stop, len(widths)):
        is_full = sum(widths[each] for each in (*parts[-1], column)) > _PAPER_CHARACTERS
        if is_full and not is_screen and parts[-1][stubs.stop :]:
            parts.append([*stubs])
        parts[-1].append(column)

    def within(row: list[tuple[range, PaperCell]], part: set[int]) -> list[PaperCell]:
        spans = ((len(part.intersection(columns)), cell) for columns, cell in row)
        return [structs.replace(cell, across=across) for across, cell in spans if across]

    return [[within(row, {*part}) for row in placed] for part in parts]
