"""torchtitan."""

import re

from auditor.formats.recogniser import Found, on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.fact import Basis
from auditor.syntax.families import optimizer_family
from auditor.syntax.values import config, literals
from auditor.syntax.values.literals import NamedValue


@on_line("(model_part=0)", pattern=r"^Optimizer (\w+) \(model_part=\d+\): \d+ params .*\] (?=\{)")
def parameter_group(line: Line, match: re.Match[str]) -> Found:
    """Groups may differ in their rates, so a configured value outweighs these."""
    if family := optimizer_family(match[1]):
        yield line.claim(keys.OPTIMIZER, family, Basis.INFERRED)
    group = literals.parse(line.text, match.end())
    for each in literals.entries(group, line.text) if group else ():
        entry = NamedValue(("optimizer", *each.path), each.value, each.at)
        yield config.claim(line, entry, Basis.INFERRED, around=each.at)
