"""A clean line, as recognisers see it."""

from msgspec import Struct

from auditor.model import limits
from auditor.model.claim import Claim
from auditor.model.fact import Basis, Evidence, Value


class Line(Struct, frozen=True):
    """A message without its colours, wrappers, logger prefix and secrets. Indentation stays.

    `origin` is the wrapper that names the printing process, such as `[rank3]:`, and `header`
    is the logger's prefix. `is_metrics` says that it was read as a line of metrics.
    """

    text: str
    number: int = 1
    source: int = 0
    origin: str = ""
    header: str = ""
    is_metrics: bool = False

    def cite(self, around: int = 0) -> tuple[Evidence]:
        """Evidence for this line. A long line is cut to the words from offset `around` on."""
        text = self.text.strip()
        if len(text) > limits.EXCERPT_CHARACTERS:
            start = self.text.rfind(" ", max(0, around - 30), around) + 1 or around
            text = self.text[start : start + limits.EXCERPT_CHARACTERS]
            if start + limits.EXCERPT_CHARACTERS < len(self.text) and " " in text[-60:]:
                text = text.rpartition(" ")[0]
        return (Evidence(self.source, self.number, text.strip()),)

    def claim(
        self,
        key: str,
        value: Value,
        basis: Basis = Basis.OBSERVED,
        *,
        around: int = 0,
        weight: int = 0,
    ) -> Claim:
        return Claim(key, value, basis, self.cite(around), weight)
