"""A budget for the work that is done line by line, so that no log can make the scan crawl.

It counts lines and bytes rather than seconds, so the same log always gives the same record.
"""

from msgspec import Struct

from auditor.model import limits


class Effort(Struct):
    """`left` is in lines of ordinary length. Every byte that is scanned earns a little more."""

    left: float

    def spend(self, size: int) -> None:
        self.left -= 1 + size / limits.ORDINARY_LINE_BYTES

    def refund(self, lines: int, size: int) -> None:
        self.left += lines + size / limits.ORDINARY_LINE_BYTES

    def earn(self, size: int) -> None:
        self.left += size / limits.BYTES_PER_SLOW_LINE

    @property
    def is_spent(self) -> bool:
        return self.left <= 0
