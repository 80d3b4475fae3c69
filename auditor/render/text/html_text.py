"""Log text in a page, with the places where its lines may and may not break."""

from collections.abc import Iterable

from markupsafe import Markup

from auditor.patterns import lazy
from auditor.privacy.placeholders import PLACEHOLDER
from auditor.render.text.wording import printable, shorten

_CODE = lazy("`([^`]+)`")
# A browser would break each of these after its dash, or between a number and its unit or spread.
_WHOLE_TEXT = (
    rf"{PLACEHOLDER.pattern}|(?<![^\s'\"\[(])--?[A-Za-z]"
    r"(?:\S{0,46}+(?!\S)|[\w-]{0,46}+(?![\w-]))"
    r"|(?<![\w.-])-?\d[\d.,]{0,24}+(?:[eE]-\d{1,3}|-\d\d-\d\d| ± \d++(?:\.\d++)?+\b"
    r"| (?:h \d+ min|min \d+ s|s|GiB|GPU-hours)\b)[.,;)]?"
)
_WHOLE = lazy(f"({_WHOLE_TEXT})")
# And a short path after its slashes, which in a command would change what is copied from a PDF.
_WHOLE_IN_A_COMMAND = lazy(rf"((?<!\S)(?=\S{{0,47}}/)\S{{1,48}}+(?!\S)|{_WHOLE_TEXT})")
_LONG_WORD = lazy(r"(\S{19,})")
# After a folder, an item or a word of a name, and before a dot, though not a suffix's.
_JOINT = lazy(r"(?<=[/,=|\\])(?=[^\W\d])|(?<=[^\W_]_)(?=\w\w)|(?<=\w)(?=\.[A-Za-z]\w{3})")


def wrapped(text: str, joints: bool = True) -> Markup:
    """Flags and numbers stay whole, and a long path or name may break at its joints.

    A command needs `joints=False`, since a copy from a PDF would have a space at each break.
    """
    parts = (_WHOLE if joints else _WHOLE_IN_A_COMMAND).split(printable(text))
    whole = Markup('<span class="whole">%s</span>')
    rest = _jointed if joints else str
    return Markup().join(
        whole % rest(part) if at % 2 else rest(part) for at, part in enumerate(parts)
    )


def highlighted(text: str, spans: Iterable[tuple[int, int]]) -> Markup:
    parts, at = [], 0
    for start, end in (span for span in spans if span[0] >= at):
        parts += [wrapped(text[at:start]), Markup("<b>%s</b>") % wrapped(text[start:end])]
        at = end
    return Markup().join([*parts, wrapped(text[at:])])


def shortened(text: str, length: int) -> str:
    """Cut between words where that costs little, so that no part of a number passes for it."""
    cut = shorten(text, length)
    words, space, rest = cut.rpartition(" ")
    return f"{words} …" if cut != text and space and len(rest) < min(16, length // 3) else cut


def prose(text: str) -> Markup:
    """A rule's wording, in which backticks mark code."""
    parts = map(wrapped, _CODE.split(text))
    return Markup().join(Markup("<code>%s</code>") % p if i % 2 else p for i, p in enumerate(parts))


def _jointed(text: str) -> Markup:
    parts = enumerate(_LONG_WORD.split(text))
    return Markup().join(Markup("<wbr>").join(_JOINT.split(p)) if at % 2 else p for at, p in parts)
