"""Labelling the rows of a table or CSV by the header above them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from auditor import arrays
from auditor.interpret.columns.lines import Block
from auditor.interpret.scoring import threshold
from auditor.lexicon import names
from auditor.lexicon.words import split, terms_in
from auditor.privacy.secrets import redact
from auditor.scan.labels import Label, LabelledLine, SlotRelation
from auditor.scan.position import LINE, Positions
from auditor.syntax import code, tables
from auditor.syntax.slots import SLOT
from auditor.syntax.tables import Cells

# A row with one of these words alone is of no single class or task.
_OF_THE_WHOLE = {"whole", "negation", *names.PHASES}


def under_headers(blocks: Sequence[Block]) -> Iterator[Block]:
    """Each block, with the rows that have a header labelled by it."""
    headers: dict[int, list[tuple[Cells, Block]]] = defaultdict(list)
    for block in blocks:
        for titles in map(_whole_names, tables.titles(block.layout.template)):
            if _names_numbers(titles) and not code.is_source(block.layout.template.lstrip("# ")):
                headers[len(titles)].append((titles, block))
    by_width: dict[int, list[tuple[Cells, Block]]] = defaultdict(list)
    for block in blocks:
        readings = _readings(block) if headers else ()
        if cells := next((each for each in readings if _width(each, headers)), None):
            by_width[_width(cells, headers)].append((cells, block))
        else:
            yield block
    for width, rows in by_width.items():
        yield from _matched(headers[width], rows)


def _whole_names(titles: Cells) -> Cells:
    """Spaces that part columns also part `Train Loss`."""
    joined: list[str] = []
    for title in titles:
        leads = joined and names.parse(joined[-1]).phase and not names.parse(joined[-1]).head
        name = names.parse(title)
        joined.append(
            f"{joined.pop()} {title}" if leads and name.head and not name.phase else title
        )
    return tuple(joined)


def _names_numbers(titles: Cells) -> bool:
    named = [names.parse(title) for title in titles]
    is_vague = {"metric", "value"} <= {title.lower() for title in titles}
    phases = sum(bool(name.phase) and name.spelling == "value" for name in named)
    is_telling = is_vague or phases > 1 or named[0].counter or any(n.is_result for n in named)
    return len(titles) > 1 and bool(is_telling)


def _readings(block: Block) -> Iterator[Cells]:
    """`loss 0.5 acc 0.9` is no row, and `macro avg 0.8 0.9` has one cell of text."""
    for cells in tables.rows(block.layout.template):
        numeric = [at for at, cell in enumerate(cells) if SLOT.search(cell)]
        between = [names.parse(cell) for cell in cells[numeric[0] :] if not SLOT.search(cell)]
        is_spaced = not any(rule in block.layout.template for rule in "|│┃,;\t")
        if not (is_spaced and any(name.is_known or name.counter for name in between)):
            yield cells
            if is_spaced and numeric[0] > 1:
                yield (" ".join(cells[: numeric[0]]), *cells[numeric[0] :])


def _width(cells: Cells, headers: dict[int, list[tuple[Cells, Block]]]) -> int:
    """The first column may have no title."""
    return next((width for width in (len(cells), len(cells) - 1) if width in headers), 0)


def _in_order(blocks: Sequence[tuple[Cells, Block]]) -> tuple[Positions, Positions, Positions]:
    """The lines' positions, the index of each line's block, and each line's place in the order."""
    positions = np.concatenate([block.positions for _, block in blocks])
    which = np.arange(len(blocks)).repeat([len(block.positions) for _, block in blocks])
    order = np.argsort(positions, kind="stable")
    return positions[order], which[order], np.argsort(order)


def _matched(
    headers: list[tuple[Cells, Block]], rows: list[tuple[Cells, Block]]
) -> Iterator[Block]:
    """Gives each row the nearest header above it. Rows and headers are of one width."""
    header_at, header_of, _ = _in_order(headers)
    row_at, row_of, places = _in_order(rows)
    above = header_at.searchsorted(row_at) - 1
    opens = np.diff(above, prepend=-2) != 0
    first = np.flatnonzero(opens)[opens.cumsum() - 1]
    # A table ends at the first long gap.
    previous_at = np.where(opens, header_at[above], np.roll(row_at, 1))
    far = row_at - previous_at > threshold("table gap") * LINE
    broken = far.cumsum()
    belongs = (above >= 0) & (broken == broken[first]) & ~far[first]
    header = np.where(belongs, header_of[above], -1)
    # A blank first cell means the name in the row above. Under a number, it is a missing value.
    is_filled = np.array([bool(cells[0]) for cells, _ in rows])[row_of]
    lead = row_of[np.maximum.accumulate(np.where(is_filled | opens, np.arange(len(row_at)), 0))]
    texts = [_texts(cells) for cells, _ in rows]
    # Two indices are packed into one number here and below, so that NumPy can group by both.
    kinds = defaultdict(set)
    for pair in arrays.distinct(header * len(rows) + row_of).tolist():
        kinds[pair // len(rows)].add(texts[pair % len(rows)])
    start = 0
    for cells, block in rows:
        own = places[start : start + len(block.positions)]
        start += len(own)
        keys = header[own] * len(rows) + lead[own]
        for key in arrays.distinct(keys).tolist():
            at, led_by = divmod(key, len(rows))
            filled = (cells[0] or "".join(_texts(rows[led_by][0][:1])), *cells[1:])
            fits = at >= 0 and _lines_up(headers[at], cells, block)
            line = _labelled(headers[at][0], filled, block, len(kinds[at]) > 1) if fits else None
            yield replace(block, line=line or block.line).where(keys == key)


def _lines_up(header: tuple[Cells, Block], cells: Cells, row: Block) -> bool:
    """Where rules part only groups of columns, the groups must be alike too."""
    groups = tables.groups(row.layout.template)
    is_grouped = 1 < len(groups) < len(cells)
    return not is_grouped or groups == tables.groups(header[1].layout.template)


def _texts(cells: Cells) -> Cells:
    return tuple(cell for cell in cells if not SLOT.search(cell) and split(cell))


def _labelled(
    titles: Cells, cells: Cells, block: Block, is_one_of_many: bool
) -> LabelledLine | None:
    """A cell of text may name the row's metric, its phase, or what it was measured on."""
    titles = ("",) * (len(cells) - len(titles)) + titles
    # Under a metric's title, text stands for a missing value.
    labelling = (
        cell for title, cell in zip(titles, cells, strict=True) if not names.parse(title).is_known
    )
    texts = [names.parse(redact(cell)) for cell in _texts((*labelling,))]
    metric = next((text for text in texts if text.is_result), None)
    if any(names.parse(title).is_result for title in titles):
        metric = None
    others = [text for text in texts if text is not metric]
    phase = next((text.phase for text in others if text.phase), "")
    words = [text.spelling for text in others if not _is_of_the_whole(text.printed)]
    qualifier = "_".join(words) if is_one_of_many else ""
    labels: list[Label] = []
    carried = ""
    for title, cell in zip(titles, cells, strict=True):
        name = names.parse(redact(title) or "class")
        if metric and (name.spelling == "value" or name.terms & {"spread", "whole", "score"}):
            suffix = "" if title.lower() in ("value", "score") else title
            name = names.parse(f"{metric.printed} {suffix}".strip())
        # In `train_loss  valid_loss  accuracy`, the accuracy is the validation's.
        carried = name.phase if name.spelling == "loss" else carried
        slots, is_a_count = len(SLOT.findall(cell)), "/" in cell and "+/-" not in cell
        unit = cell[1:].strip(" :") if slots == 1 else ""
        own = Label(
            name,
            line_phase=phase,
            earlier_phase=carried,
            cues=name.terms & {"best"},
            unit=unit,
            has_separator=True,
            has_total=is_a_count,
            qualifier=qualifier if name.head else "",
        )
        labels += [
            own,
            replace(own, part=SlotRelation.TOTAL if is_a_count else SlotRelation.SPREAD),
        ][:slots]
    if not any(each.name.is_result or each.name.counter for each in labels):
        return None
    # What follows a bar keeps its own labels.
    return LabelledLine((*labels, *block.line.labels[len(labels) :]), phase)


def _is_of_the_whole(text: str) -> bool:
    return len(split(text)) == 1 and bool(terms_in(text) & _OF_THE_WHOLE)
