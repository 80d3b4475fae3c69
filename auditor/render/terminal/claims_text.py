"""A checked paper in a terminal: each table with its marks, then what needs a look."""

from auditor.model.conclusions.paper_check import PaperCheck, PaperTable
from auditor.render.terminal.results_table import add_grid
from auditor.render.terminal.screen import COLOURS, Screen
from auditor.render.text.wording import count, shorten
from auditor.render.views.study import claims_view as view

_LISTED = {"differs": 40, "ambiguous": 5, "supported": 3}
_MEANINGS = 12
_LABELS = {"differs": "Differs", "ambiguous": "Ambiguous", "supported": "Note"}


def render(check: PaperCheck, width: int) -> str:
    screen = Screen(width)
    untouched = 0
    for table in check.tables:
        claims = view.claims_of(check, table)
        if all(claim.status == "no-log" for claim in claims):
            untouched += 1
            continue
        screen.heading(f"{table.file}:{table.line}", view.tally(claims))
        _add_table(screen, check, table)
        for status, most in _LISTED.items():
            noted = [c for c in claims if c.status == status and (c.notes or status == "differs")]
            for claim in noted[:most]:
                text = f"line {claim.line}, {view.where(claim)}: {view.sentence(claim)}"
                screen.entry(_LABELS[status], text, view.TONES[status] * (status != "supported"), 5)
                screen.entry("", view.places(claim))
            if noted[most:]:
                screen.entry("", f"and {len(noted) - most:,} more, which -o claims.html shows")
        for heading, meanings in view.labels(check, table).items():
            said = [f"{label}: {text}" for label, text in meanings.items()]
            said[_MEANINGS:] = [f"and {len(said) - _MEANINGS:,} more"] if said[_MEANINGS:] else []
            for at, text in enumerate(said):
                screen.entry("" if at else heading, text)
        for at, options in enumerate(view.inferred(table)):
            screen.entry("" if at else "Inferred", options)
        screen.entry("Chance", view.chance(table))
    summary = f"{count(len(check.claims), 'number')}: {view.tally(check.claims)}"
    screen.heading(view.headline(check), summary)
    if untouched:
        screen.entry("No log", f"for any number of {count(untouched, 'table')}")
    for problem in check.problems:
        screen.entry("Not read", problem, "warning")
    return "\n".join(screen.lines)


def _add_table(screen: Screen, check: PaperCheck, table: PaperTable) -> None:
    texts: list[list[str]] = []
    colours = {}
    below: dict[int, int] = {}
    for number, row in enumerate(table.rows):
        line: list[str] = []
        for cell in row:
            while below.get(len(line), 0) > number:
                line.append("")
            statuses = [check.claims[at].status for at in cell.claims]
            worst = min(statuses, key=[*_LISTED, "no-log"].index, default="no-log")
            colours[number, len(line)] = {"fg": COLOURS.get(view.TONES[worst])}
            below |= dict.fromkeys(range(len(line), len(line) + cell.across), number + cell.down)
            marks = "".join(view.MARKS[status] for status in statuses)
            line += [f"{shorten(cell.text, 40)} {marks}".strip(), *[""] * (cell.across - 1)]
        texts.append(line)
    width = max(map(len, texts))
    add_grid(screen, [line + [""] * (width - len(line)) for line in texts], 1, colours)
