"""Setting a page as PDF/A-3b, with its data attached."""

import contextlib
import hashlib
import io
import os
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

from auditor.errors import AuditorError
from auditor.model import bundle
from auditor.patterns import lazy

_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_LAST_ASCII = 0x7E
_SPACE_BEFORE_A_TAG = lazy(r"(?<=[^\s>])\s++(?=<(?:span|code|a|small|/p|/td)\b)")
_INSTALL = (
    "a PDF needs the Pango library. Install it with `apt install libpango-1.0-0 libpangoft2-1.0-0 "
    "libharfbuzz-subset0 fonts-dejavu-core` on Debian or Ubuntu, or `brew install pango` on macOS"
)

Data = Callable[[Sequence[str]], bytes]


def typeset(page: str, data: Data | None) -> tuple[bytes, int]:
    """The file and its page count. `data` makes the attachment from the pages' digests."""
    try:
        # WeasyPrint explains a missing library on standard output, which is for results.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise AuditorError(_INSTALL) from error

    attachment = partial(
        weasyprint.Attachment,
        string="{}",
        name=bundle.ATTACHMENT,
        description="Run records, for `auditor diff` and `auditor verify`",
        created=_EPOCH,
        modified=_EPOCH,
        relationship="Data",
    )
    # Only data URLs, so that nothing in a page can pull in a local file or reach the network.
    fetcher = weasyprint.URLFetcher(allowed_protocols=("data",))
    # Without HarfBuzz's subsetter, fontTools stamps each font with this time.
    os.environ.setdefault("SOURCE_DATE_EPOCH", str(int(_EPOCH.timestamp())))
    page = _breakable(page)
    while True:
        document = weasyprint.HTML(string=page, url_fetcher=fetcher).render()
        content = document.write_pdf(
            pdf_variant="pdf/a-3b",
            attachments=[attachment()] if data else None,
            finisher=(lambda _, pdf: _attach(pdf, data)) if data else None,
        )
        # Only drawing tells which characters no font has. PDF/A forbids the box that they get.
        missing = {code for font in document.fonts.values() for code in font.missing}
        if (spelt := _spelt_out(page, missing)) == page:
            return content, len(document.pages)
        page = spelt


def _breakable(page: str) -> str:
    """Works around two faults in WeasyPrint's line breaking, with spaces of no width.

    It splits the word after a `<wbr>`. And where a text fits but for the space that ends it, it
    breaks that text after its first word.
    """
    return _SPACE_BEFORE_A_TAG.sub("\\g<0>\u200b", page.replace("<wbr>", "\u200b"))


def _spelt_out(page: str, codes: set[int]) -> str:
    """The head stays as it is, since the title and authors there are stored and not drawn."""
    head, closing, body = page.rpartition("</head>")
    return head + closing + body.translate({c: f"[U+{c:04X}]" for c in codes if c > _LAST_ASCII})


def _attach(pdf: Any, data: Data) -> None:
    """Fill in the attachment, which has to wait until the pages are drawn."""
    import pydyf

    def content(page: Any) -> bytes:
        drawn = pdf.objects[int(page["Contents"].split()[0])]
        plain: bytes = pydyf.Stream(drawn.stream).data
        return plain.partition(b"stream\n")[2].removesuffix(b"endstream")

    pages = [item for item in pdf.objects if isinstance(item, dict) and item.get("Type") == "/Page"]
    payload = data([bundle.digest(content(page)) for page in pages])
    for item in pdf.objects:
        if isinstance(item, pydyf.Stream) and item.extra.get("Type") == "/EmbeddedFile":
            checksum = hashlib.md5(payload, usedforsecurity=False).hexdigest()
            item.stream = [payload]
            item.extra["Params"].update(Size=len(payload), CheckSum=f"<{checksum}>")
