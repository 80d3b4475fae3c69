"""An audit as a flat CSV table, one row a run, that is safe to open in a spreadsheet."""

import csv
import io
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from auditor.model import keys
from auditor.model.conclusions.finding import Audit, Finding, Severity
from auditor.model.fact import Value
from auditor.patterns import lazy
from auditor.render.text.wording import literal, printable, shorten
from auditor.study.groups import HYPERPARAMETERS
from auditor.study.summary import ENVIRONMENT, Study
from auditor.study.values import RunValues, reported

_OUTCOME = (keys.STATUS, keys.CAUSE, keys.ERROR, keys.LAST_STEP, keys.DURATION, keys.GPU_HOURS)
_MOST_RESULTS = _MOST_SETTINGS = 200
_CELL_CHARACTERS = 1000
# Where a spreadsheet expects semicolons, it also starts a cell after each of them.
_FORMULA = lazy(r"(^|;)(?=[\s\"]{0,1000}+[-=+@＝＋－＠])")


def render(audit: Audit, study: Study, arguments: Sequence[str] = ()) -> bytes:
    """`arguments` named the runs."""
    return as_csv(_rows(audit, study, arguments))


def as_csv(rows: Iterable[Iterable[Value]]) -> bytes:
    """The byte-order mark tells Excel that this is UTF-8."""
    content = io.BytesIO()
    text = io.TextIOWrapper(content, "utf-8-sig", newline="", write_through=True)
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return content.getvalue()


def _rows(audit: Audit, study: Study, arguments: Sequence[str]) -> Iterator[Iterable[Value]]:
    runs = audit.runs
    uses = Counter(name for run in runs for name in reported(run))
    metrics = sorted(name for name, _ in uses.most_common(_MOST_RESULTS))
    usual = [key for key in (*HYPERPARAMETERS, *ENVIRONMENT) if any(key in r.facts for r in runs)]
    facts = list(dict.fromkeys([keys.SEED, *study.varying[:_MOST_SETTINGS], *usual]))
    group_of = {index: group.id for group in study.groups for index in group.runs}
    raised: defaultdict[int, list[Finding]] = defaultdict(list)
    for finding in audit.findings:
        if finding.waived is None:
            raised[finding.run].append(finding)

    head = ["run", "name", "argument", "group", "left_out", *_OUTCOME, *metrics, *facts]
    head += [*(f"{severity}s" for severity in Severity), "rules", "unreadable"]
    yield head
    for index, run in enumerate(runs):
        points, found = map(RunValues(run).as_logged, metrics), raised[index]
        yield [
            f"R{index + 1}",
            run.name,
            arguments[index] if arguments else None,
            group_of[index],
            study.left_out.get(index),
            *map(run.value, _OUTCOME),
            *(point.number if point else None for point in points),
            *map(run.value, facts),
            *(sum(finding.severity is severity for finding in found) for severity in Severity),
            " ".join(finding.rule for finding in found),
            None,
        ]
    for each in audit.unreadable:
        known = {"argument": each.argument, "left_out": "unreadable", "unreadable": each.message}
        yield map(known.get, head)


def _cell(value: Value) -> str:
    """A number stays a number. Text that could be taken for a formula gets an apostrophe."""
    if value is None or value == "":
        return ""
    if isinstance(value, bool | int) or (isinstance(value, float) and math.isfinite(value)):
        return literal(value)
    text = str(value) if isinstance(value, float) else literal(value)
    return _FORMULA.sub(r"\1'", printable(shorten(text, _CELL_CHARACTERS)))
