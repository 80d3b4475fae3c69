"""Facts that a user's line template names, such as `{train.seed}`."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import LineRecogniser
from auditor.logtext.line import Line
from auditor.model.catalogue.lookup import describe
from auditor.model.claim import Claim
from auditor.syntax.templates import Template
from auditor.syntax.values.literals import typed


def recogniser_for(template: Template) -> LineRecogniser:
    def read(line: Line, match: re.Match[str]) -> Iterator[Claim]:
        for group, name in template.facts.items():
            key = describe(name)
            value = match[group] if key and key.kind is str else typed(match[group])
            yield line.claim(name, value, around=match.start(), weight=10)

    return LineRecogniser((template.trigger,), template.exact, read)
