"""Progress bars: tqdm's, Keras's, Rich's and their kin."""

from msgspec import Struct

from auditor.patterns import lazy

Span = tuple[int, int]

_AMOUNT = r"[\d.]{1,15}+[kMGT]?i?B?"
_POSTFIX = r"(?P<postfix>(?:[^\[\]]|\[[^\[\]]{0,200}\])*+)\]?"
_RATE = r"(?:, {0,4}[\d.?]+ ?[\w ]{0,12}/[\w]{1,12})?"
_TQDM = lazy(
    rf"(?:(?<!\d)\d{{1,3}}(?:\.\d+)?% ?(?:\|[^|]{{0,400}}+\|)? *(?P<done>{_AMOUNT})/"
    rf"(?P<total>{_AMOUNT}|\?)|(?<![\w.])(?P<count>\d{{1,15}}+)(?:it|/\?))"
    rf" \[(?P<elapsed>[\d:]++)(?:< ?[\d:?]++)?{_RATE}{_POSTFIX}"
)
# PowerShell reads a program's UTF-8 in the console's code page, and so saves `━` as `Γöü`.
_DRAWN = r"(?:[━─╸╺█▏▎▍▌▋▊▉]{4,400}+|(?<!Γ..)(?:Γ[öòû].){4,400}+|\[[=>.]{8,200}+\])"
_COUNTS = r"(?P<done>\d{1,15}+)/(?P<total>\d{1,15}+)"
_COUNTS_AFTER = lazy(
    rf"(?:(?<!\d)\d{{1,3}}% )?(?<![━─╸╺█]){_DRAWN}(?: ?{_DRAWN})? +{_COUNTS}"
    r"(?: +(?:[\d:.<•?-]++(?:s/it|it/s|s(?:<[\d:.]+s?)?)?)(?= |$))*+"
)
# A `bar_format` of the script's own may show the time without brackets, or not at all.
_RESTYLED = lazy(rf"(?<!\d)\d{{1,3}}%\|[^|]{{0,400}}+\| *{_COUNTS}(?: [\d:<?]++)?")
_COUNTS_BEFORE = lazy(rf"(?<![\d.]){_COUNTS} {_DRAWN}")


class Bar(Struct, frozen=True):
    """Offsets in a line. `drawn` is all that is neither label nor postfix."""

    drawn: Span
    end: int
    done: Span | None
    total: Span | None
    elapsed: Span | None = None


def find(text: str, start: int = 0) -> Bar | None:
    if "/" not in text and "it [" not in text:
        return None
    if match := _TQDM.search(text, start):
        done = "done" if match["done"] else "count"
        return Bar(
            (match.start(), match.start("postfix")),
            match.end(),
            match.span(done) if match[done].isdigit() else None,
            match.span("total") if (match["total"] or "").isdigit() else None,
            match.span("elapsed"),
        )
    for pattern in (_COUNTS_AFTER, _COUNTS_BEFORE, _RESTYLED):
        if match := pattern.search(text, start):
            return Bar(match.span(), len(text), match.span("done"), match.span("total"))
    return None
