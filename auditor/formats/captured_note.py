"""One line of `auditor run`, as its readers are given it."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from auditor.logtext.line import Line
from auditor.model.catalogue.key import Key
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Evidence

WEIGHT = 10**12


class Note(Struct, frozen=True):
    line: Line
    fields: Mapping[str, Any]
    weight: int = WEIGHT

    def cite(self, field: str) -> tuple[Evidence]:
        return self.quote(json.dumps({field: self.fields.get(field)}, ensure_ascii=False)[1:-1])

    def quote(self, text: str) -> tuple[Evidence]:
        """Evidence that is only this much of the line."""
        return replace(self.line, text=text).cite() if text in self.line.text else self.line.cite()

    def claim(self, key: str, value: Any, field: str = "") -> Claim:
        return Claim(key, value, Basis.OBSERVED, self.cite(field), self.weight)

    def claims(self, **wanted: Key) -> Iterator[Claim]:
        for name, key in wanted.items():
            if isinstance(self.fields.get(name), key.kind):
                yield self.claim(key, self.fields[name], name)

    def part(self, name: str) -> "Note":
        return replace(self, fields=self.fields.get(name, {}))
