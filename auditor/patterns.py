"""Regular expressions that are compiled on first use. A log needs only some of the hundreds."""

import re
from functools import cached_property
from typing import Any, AnyStr, cast


class _Lazy:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    @cached_property
    def _compiled(self) -> re.Pattern[Any]:
        return re.compile(self.pattern, self._flags)

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):  # as pickle and copy ask, before there is a pattern
            raise AttributeError(name)
        found = vars(self)[name] = getattr(self._compiled, name)
        return found


def lazy(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Call its methods, as in `PATTERN.sub(...)`: the functions of `re` do not take it."""
    return cast("re.Pattern[AnyStr]", _Lazy(pattern, flags))
