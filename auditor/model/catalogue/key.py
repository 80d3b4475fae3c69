"""The catalogue's entry type."""

from enum import Enum, auto
from typing import Self


class Merge(Enum):
    """What two different claims of equal strength mean."""

    CONFLICT = auto()
    REFINE = auto()  # "3.10" and "3.10.12" agree, and the longer is kept
    FIRST = auto()
    LAST = auto()
    GREATEST = auto()
    UNION = auto()  # lists, joined in order of appearance


class Key(str):
    """A fact's name. A name that ends in `.*` stands for a family."""

    kind: type
    label: str
    meaning: str
    merge: Merge

    def __new__(
        cls, name: str, kind: type, label: str, meaning: str, merge: Merge = Merge.CONFLICT
    ) -> Self:
        key = super().__new__(cls, name)
        key.kind, key.label, key.meaning, key.merge = kind, label, meaning, merge
        return key

    def member(self, name: str) -> str:
        return self.removesuffix("*") + name
