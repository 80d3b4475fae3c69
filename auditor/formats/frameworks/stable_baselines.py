"""Stable-Baselines3's tables, and those of Spinning Up and its kin: one metric to a row."""

import re
from collections.abc import Sequence

from auditor.formats.recogniser import Found, Measured, holds, on_block
from auditor.lexicon import names
from auditor.logtext.line import Line
from auditor.syntax import extents
from auditor.syntax.slots import NUMBER

_ROW = r"^\s*+([\w/]++)(?:\s*+\| ++(\S++))?$"
_FLAT_ROW = rf"^([\w/]++) *+\| ++({NUMBER})$"


@on_block(
    "rollout/",
    "time/",
    "eval/",
    extent=extents.while_matching(_ROW),
    when=holds(r"^ *(?:rollout|time|eval)/$"),
)
def table(lines: Sequence[Line]) -> Found:
    rows = [(line, row) for line in lines if (row := re.match(_ROW, line.text))]
    numbers = {row[1]: row[2] for _, row in rows if re.fullmatch(NUMBER, row[2] or "")}
    count = {"round": numbers["total_timesteps"]} if "total_timesteps" in numbers else {}
    section = ""
    for line, row in rows:
        if row[1].endswith("/") and not row[2]:
            section = "train/" if row[1] in ("rollout/", "time/") else row[1]
        elif re.fullmatch(NUMBER, row[2] or "") and not names.parse(row[1]).counter:
            yield Measured(line, {**count, section + row[1]: row[2]})


@on_block("-----", extent=extents.while_matching(_FLAT_ROW), when=holds(r"^-{5,}+$"))
def flat_table(lines: Sequence[Line]) -> Found:
    found = ((line, re.match(_FLAT_ROW, line.text)) for line in lines)
    rows = [(line, names.parse(row[1]), row[2]) for line, row in found if row]
    counts = {name.printed: value for _, name, value in rows if name.counter and not name.head}
    if counts and any(name.is_result for _, name, _ in rows):
        for line, name, value in rows:
            if name.printed not in counts:
                yield Measured(line, {**counts, name.printed: value})
