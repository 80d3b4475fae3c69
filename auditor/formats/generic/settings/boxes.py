"""Settings in a boxed table, a name and a value to each row."""

import re
from collections.abc import Sequence

from auditor.formats.recogniser import Found, NoMetrics, holds, on_block
from auditor.lexicon.names import counter, is_result
from auditor.lexicon.setting_names import is_sure
from auditor.logtext.line import Line
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax import extents
from auditor.syntax.values import config
from auditor.syntax.values.literals import NamedValue, typed

_BORDER = r"^\s*+(?:\+[-=+]{8,}+|[┌┏╒╭][─━═┬┳╤]{8,}+.)$"
_ROW = lazy(
    r"[\s│┃]*+([A-Za-z_][\w.-]*+(?: [a-z]+){0,3}?)(?:\s*+[|│┃]\s*+|\s++(?=\S++$))"
    r"(\S[^|│┃]*?)[\s│┃]*"
)
# A row's outer pipes are already gone, which may leave only padding.
_INSIDE = r"^\s*+[+├┡┝╞└╘╰│┃]|\||^\s{4,}+\S|^\s*+[^\s:=]++\s++[^\s:=]\S*+\s*+$"


@on_block(
    "+--",
    "+==",
    "──",
    "━━",
    "══",
    extent=extents.while_matching(_INSIDE),
    when=holds(_BORDER),
    fallback=True,
)
def boxed_table(lines: Sequence[Line]) -> Found:
    rows = [(line, row) for line in lines if (row := _ROW.fullmatch(line.text))]
    rows = [(line, row) for line, row in rows if not _is_a_title(row)]
    names = [row[1] for _, row in rows]
    measured = sum(map(is_result, names)) * 4 > len(names)
    is_a_status = any(is_result(name) or (counter(name) and not is_sure(name)) for name in names)
    worded = sum(map(is_sure, names)) > 1 and not is_a_status
    familiar = worded or any(map(config.is_identifier, names))
    if len(rows) > 2 and familiar and not (measured or config.is_data(names)):
        yield NoMetrics()
        for line, row in rows:
            yield config.claim(line, NamedValue((row[1],), typed(row[2]), 0), Basis.CONFIGURED)


def _is_a_title(row: re.Match[str]) -> bool:
    return row[2].lower() in ("value", "values") or bool(
        re.fullmatch(r"[A-Z]\w+ [A-Z]\w+", row[0].strip())
    )
