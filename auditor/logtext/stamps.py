"""Timestamps, as loggers print them."""

import re
from datetime import datetime

from auditor.patterns import lazy

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MONTH = "|".join(_MONTHS)
_DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d[-/]\d\d|\d{8}|\d{4}"
    rf"|(?:[A-Z][a-z]{{2}},? )?(?:(?:{_MONTH}) *\d\d?(?:,? \d{{4}})?"
    rf"|\d\d?[ -](?:{_MONTH})(?:[ -]\d++(?!:))?)"
)
_TIME = r"\d\d?:\d\d:\d\d(?:[.,:]\d{1,9})?(?: ?[AP]M)?(?:Z|[+-]\d\d:?\d\d| UTC)?"
_BETWEEN = r"(?:[T_,-]| at |,? {1,2})"
STAMP = rf"(?:(?:{_DATE}){_BETWEEN}(?:{_TIME}|\d\d:\d\d(?![:\d]))|{_TIME})"
# These are known only at the start of a line: C's `ctime`, and those made for the names of files.
OTHER_STAMP = (
    r"[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d(?: [A-Z]{3,4})? \d{4}"
    r"|\d{4}[-_]?\d\d[-_]?\d\d[ _-]\d\d[-_]?\d\d[-_]?\d\d(?![\d.:])|\d{4}年\d\d?月\d\d?日 [\d:]{8}"
)

_PARTS = lazy(rf"({_DATE}){_BETWEEN}(\d\d?):(\d\d):(\d\d)(?:[.,]\d+)? ?([AP]M)?")
_LAYOUTS = ("%Y %m %d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%y %m %d", "%Y%m%d", "%d %b %Y")
_YEARLESS = ("%m %d", "%m%d", "%b %d")


def seconds(header: str) -> tuple[str, float] | None:
    """The layout of a header's date, and its time in seconds. Only like layouts compare."""
    match = _PARTS.search(header)
    if not match:
        return None
    date, hour = re.sub(r"\W+", " ", match[1]), int(match[2])
    if match[5]:
        hour = hour % 12 + 12 * (match[5] == "PM")
    for layout in (*_LAYOUTS, *_YEARLESS):
        dated = (f"{date} 2000", f"{layout} %Y") if layout in _YEARLESS else (date, layout)
        try:
            day = datetime.strptime(*dated).toordinal()
        except ValueError:
            continue
        return layout, ((day * 24 + hour) * 60 + int(match[3])) * 60 + int(match[4])
    return None
